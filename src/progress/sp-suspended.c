/* Runs that were left unfinished. The profile lists them, and each has a replay of the same id.
 * A race also has a copy of its ghost, which may be a friend's file or may leave the leaderboard.
 */

#include "progress/sp-store-private.h"

#include <glib/gi18n.h>

/* There is more than one only when processes share a folder, or Continue is passed over. */
#define MAX_SUSPENDED 10

static const SpForm seat_form = { .type = SP_FORM_NUMBER, .max = G_MAXUINT };
static const SpForm suspended_members[] = {
  { "id", SP_FORM_TEXT, .required = TRUE },
  { "seats", SP_FORM_ARRAY, .max = SP_MAX_SNAKES, .inner = &seat_form },
  { 0 },
};
const SpForm sp_suspended_form = { .type = SP_FORM_OBJECT, .inner = suspended_members };

static JsonArray *
get_suspended (SpStore *self)
{
  return sp_member_get_array (self->profile->root, "suspended");
}

static const char *
get_id (JsonArray *suspended, guint index)
{
  return sp_member_get_text (json_array_get_object_element (suspended, index), "id");
}

static char *
make_ghost_id (const char *id)
{
  return g_strconcat (id, "-ghost", NULL);
}

/* Takes the id. */
static void
forget_replay (SpStore *self, char *id)
{
  g_hash_table_remove (self->replays_to_write, id);
  g_hash_table_add (self->replays_to_delete, id);
}

gboolean
sp_store_remove_suspended (SpStore *self, const char *id)
{
  int index = sp_array_find_id (get_suspended (self), id);

  if (index < 0)
    return FALSE;

  forget_replay (self, g_strdup (id));
  forget_replay (self, make_ghost_id (id));
  json_array_remove_element (get_suspended (self), index);
  return TRUE;
}

static void
apply_suspension (SpStore *self, const SpChange *change, SpOutcome *outcome)
{
  JsonArray *suspended = sp_member_ensure_array (self->profile->root, "suspended");
  int index = sp_array_find_id (suspended, change->run_id);
  JsonObject *run;

  if (change->continues != NULL && index < 0)
    return;

  run = index >= 0 ? json_object_ref (json_array_get_object_element (suspended, index))
                   : json_object_new ();
  if (index >= 0)
    json_array_remove_element (suspended, index);
  json_array_add_object_element (suspended, run);
  sp_member_set_text (run, "id", change->run_id);
  sp_member_set_text (run, "mode", sp_fact_get_keyword (SP_FACT_MODE, change->context.mode));
  sp_member_set_number (run, "streak", change->context.streak);
  json_object_set_boolean_member (run, "unranked", change->context.unranked);
  json_object_set_array_member (run, "seats", json_array_new ());
  for (guint i = 0; i < SP_MAX_SNAKES; i++)
    json_array_add_int_element (sp_member_get_array (run, "seats"), change->context.seats[i]);
  g_hash_table_insert (self->replays_to_write, g_strdup (change->run_id),
                       sp_replay_ref (change->replay));
  if (change->context.ghost != NULL && index < 0)
    g_hash_table_insert (self->replays_to_write, make_ghost_id (change->run_id),
                         sp_replay_ref (change->context.ghost));
  outcome->run_id = g_strdup (change->run_id);

  if (json_array_get_length (suspended) > MAX_SUSPENDED)
    sp_store_remove_suspended (self, get_id (suspended, 0));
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
static SpReplay *
load_or_set_aside (SpStore *self, const char *id)
{
  g_autofree char *path = sp_store_get_replay_path (self, id);
  g_autoptr (GError) error = NULL;
  SpReplay *replay = sp_store_load_replay_by_id (self, id, &error);
  gboolean too_new = g_error_matches (error, SP_REPLAY_ERROR, SP_REPLAY_ERROR_TOO_NEW);

  if (replay != NULL || path == NULL || error->domain == G_FILE_ERROR)
    return replay;

  /* Translators: %s is the reason, as a sentence. */
  sp_store_add_notice (
      self, too_new ? SP_NOTICE_TOO_NEW : SP_NOTICE_DAMAGED, path,
      g_strdup_printf (_ ("Your unfinished run cannot be continued, but its file is kept. %s"),
                       error->message));
  if (!too_new && !self->read_only)
    sp_set_damaged_file_aside (path, NULL);
  return NULL;
}

/* A run is worth continuing even if its ghost is lost. */
static SpReplay *
load_ghost (SpStore *self, const char *id)
{
  g_autofree char *ghost_id = make_ghost_id (id);

  return sp_store_load_replay_by_id (self, ghost_id, NULL);
}

SpSuspendedRun *
sp_store_get_suspended_run (SpStore *self)
{
  JsonArray *suspended = get_suspended (self);

  for (guint i = sp_array_get_length (suspended); i-- > 0;)
    {
      JsonObject *object = json_array_get_object_element (suspended, i);
      SpReplay *replay = load_or_set_aside (self, get_id (suspended, i));
      JsonArray *seats = sp_member_get_array (object, "seats");
      SpSuspendedRun *run;

      if (replay == NULL)
        continue;

      run = g_new (SpSuspendedRun, 1);
      run->id = g_strdup (get_id (suspended, i));
      run->replay = replay;
      run->context = (SpRunContext){
        .mode = MIN (sp_fact_find_keyword (SP_FACT_MODE, sp_member_get_text (object, "mode")),
                     SP_MODE_VERSUS),
        .streak = sp_member_get_number (object, "streak"),
        .unranked = sp_member_get_flag (object, "unranked"),
        .ghost = load_ghost (self, run->id),
        .continues = run->id,
      };
      for (guint seat = 0; seat < sp_array_get_length (seats); seat++)
        run->context.seats[seat] = json_array_get_int_element (seats, seat);
      return run;
    }
  return NULL;
}

void
sp_suspended_run_free (SpSuspendedRun *run)
{
  g_clear_pointer (&run->context.ghost, sp_replay_unref);
  sp_replay_unref (run->replay);
  g_free (run->id);
  g_free (run);
}

static void
apply_drop (SpStore *self, const SpChange *change, SpOutcome *outcome)
{
  sp_store_remove_suspended (self, change->run_id);
}

void
sp_store_drop_suspended_run (SpStore *self, const char *id)
{
  const SpChange change = { .apply = apply_drop, .run_id = g_strdup (id) };

  sp_outcome_free (sp_store_commit (self, &change));
}
