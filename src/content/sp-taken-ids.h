/* Keeps someone else's file from merging with the player's own entries. Private to content/. */

#pragma once

#include "content/sp-catalog.h"

/* The bytes of a file, with a new id for each of its foods and rules that one of the files at
 * @own_paths also defines and that @shipped does not. The same bytes always get the same new ids.
 */
GBytes *sp_rename_taken_ids (GBytes *bytes, const GPtrArray *own_paths, const SpCatalog *shipped);
