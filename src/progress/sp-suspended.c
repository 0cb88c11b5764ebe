/* Runs that were left unfinished. The profile lists them, and each has a replay of the same id.
 * A race also has a copy of its ghost, which may be a friend's file or may leave the leaderboard.
 */

#include "progress/sp-suspended.h"

#include "progress/sp-store-private.h"

#include <glib/gi18n.h>

/* There is more than one only when processes share a folder, or Continue is passed over. */
#define MAX_SUSPENDED 10

static char *
make_ghost_id (const char *id)
{
  return g_strconcat (id, "-ghost", NULL);
}

/* Takes it out of the profile, for the caller to unref. NULL if there is none. */
static SpSavedRun *
take_run (SpProfile *profile, const char *id)
{
  for (guint i = 0; i < profile->suspended->len; i++)
    if (g_strcmp0 (((SpSavedRun *) profile->suspended->pdata[i])->id, id) == 0)
      return g_ptr_array_steal_index (profile->suspended, i);
  return NULL;
}

/* Takes the id. */
static void
forget_replay (SpFolder *folder, char *id)
{
  g_hash_table_remove (folder->replays_to_write, id);
  g_hash_table_add (folder->replays_to_delete, id);
}

gboolean
sp_folder_remove_suspended (SpFolder *folder, const char *id)
{
  SpSavedRun *run = take_run (folder->profile, id);

  if (run == NULL)
    return FALSE;

  forget_replay (folder, g_strdup (id));
  forget_replay (folder, make_ghost_id (id));
  sp_record_unref (run);
  return TRUE;
}

static void
apply_suspension (SpFolder *folder, const SpChange *change, SpOutcome *outcome)
{
  GPtrArray *suspended = folder->profile->suspended;
  SpSavedRun *run = take_run (folder->profile, change->run_id);
  g_autofree char *ghost_id = make_ghost_id (change->run_id);

  if (run == NULL && change->continues != NULL)
    return;
  if (run == NULL)
    {
      run = sp_record_new (&sp_saved_run_form, NULL);
      run->id = g_strdup (change->run_id);
      if (change->context.ghost != NULL)
        sp_folder_add_replay (folder, ghost_id, change->context.ghost);
    }

  g_free (run->mode);
  run->mode = g_strdup (sp_fact_get_keyword (SP_FACT_MODE, change->context.mode));
  run->streak = change->context.streak;
  run->unranked = change->context.unranked != FALSE;
  run->hinted = change->context.hinted != FALSE;
  run->first_day = change->context.first_day;
  g_array_set_size (run->seats, SP_MAX_PLAYERS);
  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    g_array_index (run->seats, gint64, i) = change->context.seats[i];
  g_ptr_array_add (suspended, run);
  sp_folder_add_replay (folder, run->id, change->replay);
  outcome->run_id = g_strdup (run->id);

  if (suspended->len > MAX_SUSPENDED)
    sp_folder_remove_suspended (folder, ((SpSavedRun *) suspended->pdata[0])->id);
}

char *
sp_store_suspend_run (SpStore *self, const SpReplay *replay, const SpRunContext *context)
{
  SpChange change = { .apply = apply_suspension, .replay = sp_replay_ref (replay) };
  g_autoptr (SpOutcome) outcome = NULL;

  sp_change_set_context (&change, context);
  change.run_id =
      change.continues != NULL ? g_strdup (change.continues) : sp_make_run_id (replay->date);
  outcome = sp_store_commit (self, &change);
  return g_steal_pointer (&outcome->run_id);
}

/* Leaves alone a file that cannot be read just now, or that a newer version can play. */
void
sp_store_set_suspended_run_aside (SpStore *self, const char *id, const GError *reason)
{
  SpFolder *folder = &self->folder;
  g_autofree char *path = sp_folder_get_replay_path (folder, id);
  gboolean too_new = g_error_matches (reason, SP_REPLAY_ERROR, SP_REPLAY_ERROR_TOO_NEW);

  if (path == NULL || reason->domain == G_FILE_ERROR)
    return;

  sp_folder_add_notice (folder, too_new ? SP_NOTICE_TOO_NEW : SP_NOTICE_DAMAGED, path,
                        /* Translators: %s is the reason, as a sentence. */
                        _ ("Your unfinished run cannot be continued, but its file is kept. %s"),
                        reason->message);
  if (!too_new && !folder->read_only)
    sp_set_damaged_file_aside (path, NULL);
}

SpSuspendedRun *
sp_store_get_suspended_run (SpStore *self)
{
  const GPtrArray *suspended = self->folder.profile->suspended;

  for (guint i = suspended->len; i-- > 0;)
    {
      const SpSavedRun *saved = suspended->pdata[i];
      g_autoptr (GError) error = NULL;
      SpReplay *replay = sp_folder_read_replay (&self->folder, saved->id, &error);
      g_autofree char *ghost_id = make_ghost_id (saved->id);
      SpSuspendedRun *run;

      if (replay == NULL)
        {
          sp_store_set_suspended_run_aside (self, saved->id, error);
          continue;
        }

      run = g_new0 (SpSuspendedRun, 1);
      run->id = g_strdup (saved->id);
      run->replay = replay;
      run->context = (SpRunContext){
        .mode = MIN (sp_fact_find_keyword (SP_FACT_MODE, saved->mode), SP_MODE_PATH),
        .streak = saved->streak,
        .unranked = saved->unranked,
        .hinted = saved->hinted,
        .first_day = saved->first_day > 0 ? saved->first_day : sp_get_day_number (replay->date),
        .ghost = sp_folder_read_replay (&self->folder, ghost_id, NULL), /* it can do without */
        .continues = run->id,
      };
      for (guint seat = 0; seat < saved->seats->len; seat++)
        run->context.seats[seat] = g_array_index (saved->seats, gint64, seat);
      return run;
    }
  return NULL;
}

gboolean
sp_suspended_run_check (SpSuspendedRun *run, SpChecking *checking, GError **error)
{
  if (run->context.ghost != NULL)
    {
      g_autoptr (SpGame) end = sp_replay_play_through (run->context.ghost, checking, NULL);

      if (end == NULL)
        g_clear_pointer (&run->context.ghost, sp_replay_unref);
    }
  run->game = sp_replay_play_through (run->replay, checking, error);
  return run->game != NULL;
}

void
sp_suspended_run_free (SpSuspendedRun *run)
{
  g_clear_pointer (&run->game, sp_game_free);
  g_clear_pointer (&run->context.ghost, sp_replay_unref);
  sp_replay_unref (run->replay);
  g_free (run->id);
  g_free (run);
}

static void
apply_drop (SpFolder *folder, const SpChange *change, SpOutcome *outcome)
{
  sp_folder_remove_suspended (folder, change->run_id);
}

void
sp_store_drop_suspended_run (SpStore *self, const char *id)
{
  const SpChange change = { .apply = apply_drop, .run_id = g_strdup (id) };

  sp_outcome_free (sp_store_commit (self, &change));
}
