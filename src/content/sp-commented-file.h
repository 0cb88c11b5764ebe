/* A preset as a file for a player to read and change: each key is there, under its meaning. */

#pragma once

#include "content/sp-catalog.h"

/* A whole content file with these rules as its one entry. Its last line is a checksum of the rest.
 */
char *sp_rules_to_commented_text (const SpRules *rules, const SpCatalog *catalog);

/* Whether the file is such a one, and nobody has changed a byte of it since. */
gboolean sp_commented_file_is_untouched (const char *path);
