/* Lets a player keep an id that they used before the game did. Private to content/. */

#pragma once

#include "content/sp-catalog-private.h"

/* The list of the first release's ids in the shipped @folder. Empty if there is none. */
GKeyFile *sp_read_first_ids (const char *folder);
/* Notes each id that the game has shipped since then and that a player's file defines anew. */
void sp_catalog_find_takeovers (SpCatalog *catalog);
gboolean sp_catalog_is_taken_over (const SpCatalog *catalog, SpSection section, const char *id);
