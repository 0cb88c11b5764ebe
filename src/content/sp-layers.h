/* Turns files into layers, and keeps their last good versions at hand. */

#pragma once

#include "content/sp-loader.h"

/* @catalog may be NULL. */
const SpContentFile *sp_catalog_find_file (const SpCatalog *catalog, const char *path);
/* Takes a file that has no layers yet, and makes them. */
void sp_loader_take_file (SpLoader *loader, SpContentFile *file, gboolean shipped);
/* Takes over the good layers of the sections before @end. */
void sp_loader_reuse_files (SpLoader *loader, const SpCatalog *catalog, SpSection end);
/* Swaps a layer that has an error for its last good version, or else drops it. */
void sp_loader_reject_layer (SpLoader *loader, SpLayer *layer);
