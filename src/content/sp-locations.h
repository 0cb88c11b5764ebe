/* Where the game's files are: in a build folder, or under whatever prefix the program now stands.
 *
 * Every path returned is newly allocated, and need not exist.
 */

#pragma once

#include <glib.h>

/* A file or folder that is data/NAME in the source tree, such as "content". */
char *sp_locate_shipped (const char *name);
/* A file or folder that the build makes as data/NAME, such as "sounds". */
char *sp_locate_built (const char *name);

/* For the "$schema" of a content file. */
char *sp_locate_schema_uri (void);

char *sp_locate_translations (void);

char *sp_locate_player_content (void);
char *sp_locate_player_data (void);
