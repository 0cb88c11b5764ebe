/* Merges the layers of each id, follows extends, and falls back from what has an error. */

#pragma once

#include "content/sp-loader.h"

void sp_loader_resolve (SpLoader *loader);
