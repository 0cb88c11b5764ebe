/* Turns files into layers, and keeps their last good versions at hand. */

#pragma once

#include "content/sp-loader.h"

void sp_content_file_free (SpContentFile *file);
const SpContentFile *sp_catalog_find_file (const SpCatalog *catalog, const char *path);
void sp_loader_read_file (SpLoader *loader, const char *path, gboolean shipped);
void sp_loader_read_text (SpLoader *loader, const char *path, const char *text, gsize length,
                          gboolean shipped);
/* Takes over the good layers of the sections before @end. */
void sp_loader_reuse_files (SpLoader *loader, const SpCatalog *catalog, SpSection end);
/* Swaps a layer that has an error for its last good version, or else drops it. */
void sp_loader_reject_layer (SpLoader *loader, SpLayer *layer);
