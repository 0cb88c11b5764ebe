/* Builds rules from an entry, and finds the line that is to blame for each of their problems. */

#pragma once

#include "content/sp-loader.h"

SpRules *sp_loader_build_rules (SpLoader *loader, SpEntry *entry);
