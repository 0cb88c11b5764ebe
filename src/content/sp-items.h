/* Builds what the catalogue hands out from the merged settings of an entry. */

#pragma once

#include "content/sp-loader.h"

/* Reports the entry's problems, and gives an item all the same. */
gpointer sp_loader_build_item (SpLoader *loader, SpEntry *entry);
GDestroyNotify sp_section_get_free_func (SpSection section);
void sp_loader_add_named_categories (SpLoader *loader);
const char *sp_item_get_name (SpSection section, gconstpointer item);
/* @setting is NULL for the default colours. */
SpTheme *sp_theme_new (const char *id, const SpSetting *setting);
