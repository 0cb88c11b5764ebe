/* Rules as one line of text for a chat message: "serpent:", then JSON under zlib and Base64.
 *
 * A code holds finished rules, foods and all, so it needs nothing that its sender has.
 */

#pragma once

#include "codec/sp-checking.h"
#include "content/sp-catalog.h"

char *sp_rules_to_share_code (const SpRules *rules);

/* Whether a word of the command line is meant as a code rather than as a file or an id. */
gboolean sp_is_share_code (const char *word);

/* Reads the first code in @text, whatever stands round it or breaks its line. The text is
 * untrusted. With no code in it, the error is G_IO_ERROR_NOT_FOUND. */
SpRules *sp_rules_from_share_code (const char *text, GError **error);

/* Shared rules as a content file for their receiver. */
typedef struct
{
  char *id;   /* one that the catalogue does not have, so that the file changes nothing there */
  char *text; /* without the proof, if that does not win */
  char *note; /* translated: what became of the proof, and whether they have it already; or NULL */
  gboolean is_known; /* the catalogue has the same rules, under the id that they came with */
} SpSharedFile;

/* Plays the proof, so it may take long. @checking may be NULL. */
SpSharedFile sp_shared_file_make (const SpRules *rules, const SpCatalog *catalog,
                                  SpChecking *checking);
void sp_shared_file_clear (SpSharedFile *file);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpSharedFile, sp_shared_file_clear)
