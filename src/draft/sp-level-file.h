/* A draft on disk: an ordinary content file, in the player's folder or to share. */

#pragma once

#include "draft/sp-draft.h"

/* Which file a draft belongs to: ID.json in the player's folder. Both are NULL while none does. */
typedef struct
{
  char *id;
  char *digest; /* of the bytes that were written, to tell whether they were changed by hand */
} SpLevelFile;

typedef enum
{
  SP_SAVE_FAILED,
  SP_SAVE_CREATED,
  SP_SAVE_REPLACED,
  SP_SAVE_BESIDE, /* as a new level, since its file was changed by hand */
} SpSaveResult;

void sp_level_file_clear (SpLevelFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpLevelFile, sp_level_file_clear)

/* Writes the draft and its proof, and never over bytes that it did not write. A level with no proof
 * has a weight of 0, so that no streak depends on it. One with no goal is a preset, and an
 * unfinished one is refused. */
SpSaveResult sp_level_file_save (SpLevelFile *file, SpDraft *draft, const SpCatalog *catalog,
                                 const char *folder, GError **error);

/* Saves again if all that the file lacks is a proof found since. Returns whether it did. */
gboolean sp_level_file_add_proof (SpLevelFile *file, SpDraft *draft, const SpCatalog *catalog,
                                  const char *folder);

/* New rules as saving would write them, with their id and their proof. */
SpRules *sp_level_file_get_rules (const SpLevelFile *file, SpDraft *draft, const SpCatalog *catalog,
                                  const char *folder);

/* Whether these rules come from a file that is just as saving left it, and so may be replaced.
 * If they do, @file becomes that one. */
gboolean sp_level_file_adopt (SpLevelFile *file, const SpRules *rules, const SpCatalog *catalog,
                              const char *folder);
