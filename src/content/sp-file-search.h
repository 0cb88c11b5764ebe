/* Finds the files that content comes from. */

#pragma once

#include "content/sp-catalog.h"

/* Adds @path to @files or, if it is a folder, every content file below it in path order. Each
 * folder that was searched goes in @folders, unless that is NULL. The arrays own their strings. */
void sp_find_content_files (const char *path, GPtrArray *files, GPtrArray *folders);

/* The same for all the layers above the shipped one. */
void sp_find_player_files (const SpContentSources *sources, GPtrArray *files, GPtrArray *folders);
