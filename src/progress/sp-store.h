/* The player's progress in its folder, and every way to change it. For one thread.
 *
 * A change is on disk when its function returns. If it cannot be, it holds in memory all the same,
 * there is a notice, and the next change or sp_store_sync() saves it. Nothing here reads the clock.
 * The store emits "changed", with no arguments, whenever anything that can be read from it may
 * have.
 *
 * For reading, see sp-leaderboards.h, sp-standing.h, sp-statistics.h and sp-journal.h.
 */

#pragma once

#include "content/sp-achievement.h"
#include "progress/sp-folder.h"
#include "progress/sp-run-facts.h"

#include <glib-object.h>

#define SP_TYPE_STORE (sp_store_get_type ())
G_DECLARE_FINAL_TYPE (SpStore, sp_store, SP, STORE, GObject)

/* Neither fails: what is wrong becomes a notice. The folder is made when it is first needed. */
SpStore *sp_store_new (const char *folder);
/* Never writes, whatever it finds or is asked. */
SpStore *sp_store_new_read_only (const char *folder);

/* Takes up what another process saved, and saves what waits. FALSE if something still waits. */
gboolean sp_store_sync (SpStore *self);
gboolean sp_store_has_unsaved_changes (SpStore *self);
/* Writes a whole folder of progress, with what waits, to @path, which must not exist yet. */
gboolean sp_store_save_copy (SpStore *self, const char *path, GError **error);
/* The reason why something waits that could be saved once that is put right; or NULL. */
const char *sp_store_get_saving_fault (SpStore *self);

/* Of SpNotice, oldest first. It belongs to the store, and any other call may change it. */
const GPtrArray *sp_store_get_notices (SpStore *self);
/* Drops those that only tell of the past: SP_NOTICE_RESTORED and SP_NOTICE_DAMAGED. */
void sp_store_dismiss_notices (SpStore *self);

typedef struct
{
  char *run_id; /* NULL after a deed, and for a continued run that was filed already */
  SpRanks before;
  SpRanks after;
  guint64 xp;
  guint player_levels; /* gained, as are the next two */
  guint prestige;
  guint fishing;
  guint rank; /* on its leaderboard, from 1; 0 if it is not on it */
  gboolean new_best;
  SpMedal medal; /* of this run */
  gboolean medal_improved;
  GPtrArray *achievements; /* of SpAchievement, newly won */
  GPtrArray *themes;       /* of SpTheme, newly unlocked */
  GPtrArray *snake_styles; /* of SpSnakeStyle, the same */
  SpCatalog *catalog;      /* which owns those */
} SpOutcome;

void sp_outcome_free (SpOutcome *outcome);

/* Files a finished run under the name and date of its replay. @context may be NULL. A daily
 * challenge is known by its id, in any mode. */
SpOutcome *sp_store_file_run (SpStore *self, const SpCatalog *catalog, const SpReplay *replay,
                              const SpRunContext *context);
/* @skills has, for each snake, 0 for a person or 1 to 3 for a bot. A match that was given up, so
 * that its last round is a forfeit, has no winner. @continues is as in SpRunContext. */
SpOutcome *sp_store_file_match (SpStore *self, const SpCatalog *catalog, const SpReplay *replay,
                                const guint skills[SP_MAX_PLAYERS], const char *continues);
/* For one of the last fifty runs. It writes to disk, so is not for every key press. */
void sp_store_rename_run (SpStore *self, const char *run_id, const char *name);

typedef enum
{
  SP_DEED_LEVEL_SAVED,
  SP_DEED_REPLAY_WATCHED,
  SP_DEED_REWOUND,
} SpDeed;

SpOutcome *sp_store_note_deed (SpStore *self, const SpCatalog *catalog, SpDeed deed,
                               GDateTime *date);

typedef struct
{
  char *id;
  SpReplay *replay;
  SpGame *game;         /* at the end of the replay; NULL until the run is checked */
  SpRunContext context; /* as it was kept, with "continues" pointing at the id; owns its ghost */
} SpSuspendedRun;

/* Plays it and its ghost through, on any thread. A false ghost is dropped. @checking may be NULL.
 */
gboolean sp_suspended_run_check (SpSuspendedRun *run, SpChecking *checking, GError **error);
void sp_suspended_run_free (SpSuspendedRun *run);

/* Keeps an unfinished run until it is filed or dropped; one that "continues" replaces itself.
 * Returns its id, or NULL if another process has filed or dropped it meanwhile. */
char *sp_store_suspend_run (SpStore *self, const SpReplay *replay, const SpRunContext *context);
/* The one that was kept last, not yet checked; or NULL. It stays in the store. */
SpSuspendedRun *sp_store_get_suspended_run (SpStore *self);
/* For one that failed its check: keeps the file under another name, and adds a notice. */
void sp_store_set_suspended_run_aside (SpStore *self, const char *id, const GError *reason);
void sp_store_drop_suspended_run (SpStore *self, const char *id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpOutcome, sp_outcome_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSuspendedRun, sp_suspended_run_free)
