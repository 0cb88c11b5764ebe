/* The presets, levels and arenas that the player's own files add: listing, saving and deleting. */

#pragma once

#include "content/sp-catalog.h"

typedef struct
{
  SpRules *rules;
  char *path;     /* of the file that adds it */
  guint n_others; /* further entries of that file, not counting the foods that it uses */
} SpCreation;

/* Of SpCreation, the last changed first. Hidden ones are left out. */
GPtrArray *sp_list_creations (const SpCatalog *catalog, const char *folder);

/* Whether saving this preset again would replace it. That is so only while its file is just as the
 * game wrote it, and no other file changes it. */
gboolean sp_preset_is_replaceable (const SpCatalog *catalog, const char *folder, const char *id);

/* Writes the rules as a commented preset: in place of @preset_id, which may be NULL, if that is
 * replaceable, and otherwise in a new file under a new id. Returns the id. */
char *sp_save_preset (const SpCatalog *catalog, const char *folder, const SpRules *rules,
                      const char *name, const char *preset_id, GError **error);

/* A file that was moved to the bin, with what it takes to bring it back. */
typedef struct _SpBinnedFile SpBinnedFile;

SpBinnedFile *sp_bin_file (const char *path, GError **error);
/* Writes it again where it was, or beside whatever has taken its name. */
gboolean sp_binned_file_restore (const SpBinnedFile *binned, GError **error);
void sp_binned_file_free (SpBinnedFile *binned);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpBinnedFile, sp_binned_file_free)
