/* Builds the controls of Custom Game. Private to content/. */

#pragma once

#include "content/sp-loader.h"

gpointer sp_loader_build_control (SpLoader *loader, const SpEntry *entry);
void sp_control_free (gpointer data);
