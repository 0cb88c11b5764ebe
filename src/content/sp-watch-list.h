/* Works out what must be watched to notice any change to content. Safe on any thread. */

#pragma once

#include "content/sp-catalog.h"

/* A new set of absolute paths. One that ends in a slash is a folder, whose files are to be watched;
 * any other is a name to watch in its folder. */
GHashTable *sp_list_paths_to_watch (const SpContentSources *sources);
