#include "play/sp-session-private.h"

#include "play/sp-challenge-order.h"

#include <glib/gi18n.h>

static guint signals[SP_SESSION_N_SIGNALS];

G_DEFINE_FINAL_TYPE (SpSession, sp_session, G_TYPE_OBJECT)
G_DEFINE_QUARK (sp - session - error - quark, sp_session_error)

static void
sp_session_finalize (GObject *object)
{
  SpSession *self = SP_SESSION (object);

  g_clear_object (&self->practised);
  g_clear_object (&self->run);
  g_clear_object (&self->playback);
  g_queue_clear_full (&self->recent_ids, g_free);
  sp_run_report_clear (&self->report);
  sp_launch_clear (&self->launch);
  g_free (self->suspended_id);
  for (guint i = 0; i < SP_N_SCREENS; i++)
    g_free (self->cursors[i]);
  g_free (self->player_name);
  g_rand_free (self->rand);
  g_object_unref (self->store);
  g_ptr_array_unref (self->challenges);
  sp_catalog_unref (self->catalog);

  G_OBJECT_CLASS (sp_session_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType argument)
{
  return g_signal_new (name, SP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE ? 1 : 0, argument);
}

static void
sp_session_class_init (SpSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_session_finalize;

  signals[SP_SESSION_CHANGED] = add_signal ("changed", G_TYPE_NONE);
  signals[SP_SESSION_DEADLINE_CHANGED] = add_signal ("deadline-changed", G_TYPE_NONE);
  signals[SP_SESSION_CATALOG_CHANGED] = add_signal ("catalog-changed", G_TYPE_NONE);
  signals[SP_SESSION_ENTERED] = add_signal ("entered", G_TYPE_UINT);
  signals[SP_SESSION_RUN_FINISHED] = add_signal ("run-finished", G_TYPE_POINTER);
  signals[SP_SESSION_REWARDED] = add_signal ("rewarded", G_TYPE_POINTER);
}

static void
sp_session_init (SpSession *self)
{
  sp_session_stop_series_timers (self);
}

SpSession *
sp_session_new (const SpCatalog *catalog, SpStore *store, guint32 seed)
{
  SpSession *self = g_object_new (SP_TYPE_SESSION, NULL);

  self->catalog = sp_catalog_ref (catalog);
  self->challenges = sp_list_challenges (catalog);
  self->store = g_object_ref (store);
  self->rand = g_rand_new_with_seed (seed);
  return self;
}

void
sp_session_emit (SpSession *self, SpSessionSignal signal, gconstpointer argument)
{
  g_signal_emit (self, signals[signal], 0, argument);
  if (signal == SP_SESSION_CHANGED)
    g_signal_emit (self, signals[SP_SESSION_DEADLINE_CHANGED], 0);
}

void
sp_session_set_catalog (SpSession *self, const SpCatalog *catalog)
{
  SpCatalog *old_catalog = self->catalog;
  GPtrArray *old_challenges = self->challenges;

  self->catalog = sp_catalog_ref (catalog);
  self->challenges = sp_list_challenges (catalog);
  sp_session_emit (self, SP_SESSION_CATALOG_CHANGED, NULL);
  sp_session_refresh_ready_run (self);
  g_ptr_array_unref (old_challenges);
  sp_catalog_unref (old_catalog);
}

void
sp_session_set_options (SpSession *self, const SpPlayerOptions *options)
{
  g_free (self->player_name);
  self->player_name = g_strdup (options->player_name);
  self->assists = options->assists;
  self->steering_starts = options->steering_starts;
  sp_session_refresh_ready_run (self);
}

const SpCatalog *
sp_session_get_catalog (SpSession *self)
{
  return self->catalog;
}

SpStore *
sp_session_get_store (SpSession *self)
{
  return self->store;
}

SpAssists
sp_session_get_assists (SpSession *self)
{
  return self->assists;
}

const GPtrArray *
sp_session_get_challenges (SpSession *self)
{
  return self->challenges;
}

SpScreen
sp_session_get_screen (SpSession *self)
{
  return self->playback != NULL ? SP_SCREEN_REPLAY : self->screen;
}

SpRun *
sp_session_get_run (SpSession *self)
{
  return self->run;
}

SpPlayback *
sp_session_get_playback (SpSession *self)
{
  return self->playback;
}

const char *
sp_session_get_cursor (SpSession *self, SpScreen screen)
{
  return self->cursors[screen];
}

void
sp_session_set_cursor (SpSession *self, SpScreen screen, const char *id)
{
  char *copy = g_strdup (id);

  g_free (self->cursors[screen]);
  self->cursors[screen] = copy;
}

gboolean
sp_session_check_idle (SpSession *self, GError **error)
{
  if (self->run == NULL || !sp_run_is_in_progress (self->run))
    return TRUE;

  g_set_error_literal (error, SP_SESSION_ERROR, SP_SESSION_ERROR_BUSY,
                       _ ("A run is in progress. Finish it or leave it first."));
  return FALSE;
}

static void
on_phase_changed (SpSession *self)
{
  if (sp_run_get_phase (self->run) != SP_PHASE_READY)
    g_clear_object (&self->practised);
  /* An undo can bring a run back from its end. */
  if (sp_run_get_phase (self->run) != SP_PHASE_OVER)
    self->next_challenge_at = SP_NO_DEADLINE;
  sp_session_emit (self, SP_SESSION_CHANGED, NULL);
}

void
sp_session_set_run (SpSession *self, SpRun *run)
{
  /* Widgets borrow from these until they hear of the change. */
  SpRun *old_run = self->run;
  SpPlayback *old_playback = g_steal_pointer (&self->playback);

  if (old_run != NULL)
    g_signal_handlers_disconnect_by_data (old_run, self);
  if (old_playback != NULL)
    g_signal_handlers_disconnect_by_data (old_playback, self);

  self->run = run;
  self->next_challenge_at = SP_NO_DEADLINE;
  if (run != NULL)
    {
      g_signal_connect_object (run, "phase-changed", G_CALLBACK (on_phase_changed), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (run, "finished", G_CALLBACK (sp_session_file_run), self,
                               G_CONNECT_SWAPPED);
    }
  sp_session_emit (self, SP_SESSION_CHANGED, NULL);
  g_clear_object (&old_playback);
  g_clear_object (&old_run);
}

static void
change_screen (SpSession *self, SpScreen screen, SpRun *run)
{
  self->screen = screen;
  g_clear_object (&self->practised);
  sp_session_stop_series_timers (self);
  sp_session_set_run (self, run);
}

void
sp_session_enter (SpSession *self, SpScreen screen, SpRun *run)
{
  change_screen (self, screen, run);
  g_signal_emit (self, signals[SP_SESSION_ENTERED], 0, screen);
}

gboolean
sp_session_open (SpSession *self, SpScreen screen, GError **error)
{
  g_return_val_if_fail (screen != SP_SCREEN_GAME && screen != SP_SCREEN_PRACTICE
                            && screen != SP_SCREEN_REPLAY,
                        FALSE);

  if (!sp_session_check_idle (self, error))
    return FALSE;
  if (screen == SP_SCREEN_CHALLENGE_MODE)
    return sp_session_start_challenge_mode (self, error);

  sp_session_enter (self, screen, NULL);
  return TRUE;
}

static void
close_playback (SpSession *self)
{
  g_autoptr (SpPlayback) playback = g_steal_pointer (&self->playback);

  g_signal_handlers_disconnect_by_data (playback, self);
  sp_session_emit (self, SP_SESSION_CHANGED, NULL);
}

void
sp_session_leave (SpSession *self)
{
  /* Where the end of a run leads. A screen with no run leads to the start screen. */
  static const SpScreen after_run[SP_N_SCREENS] = {
    [SP_SCREEN_GAME] = SP_SCREEN_MENU,
    [SP_SCREEN_CHALLENGE_MODE] = SP_SCREEN_MENU,
    [SP_SCREEN_PRACTICE] = SP_SCREEN_CHALLENGE_SELECTION,
    [SP_SCREEN_VERSUS] = SP_SCREEN_VERSUS,
    [SP_SCREEN_EDITOR] = SP_SCREEN_EDITOR,
  };

  if (self->playback != NULL)
    close_playback (self);
  else if (self->run != NULL)
    {
      sp_run_forfeit (self->run);
      change_screen (self, after_run[self->screen], NULL);
    }
  else
    change_screen (self, SP_SCREEN_MENU, NULL);
}

static void
on_playback_changed (SpSession *self, SpPlayback *playback)
{
  if (self->watched_to_count && sp_playback_get_game (playback)->status != SP_STATUS_PLAYING)
    {
      self->watched_to_count = FALSE;
      sp_session_note_deed (self, SP_DEED_REPLAY_WATCHED);
    }
  sp_session_emit (self, SP_SESSION_DEADLINE_CHANGED, NULL);
}

void
sp_session_watch (SpSession *self, const SpReplay *replay, gint64 now)
{
  g_autoptr (SpPlayback) old = NULL;

  sp_session_interrupt (self, now);
  old = g_steal_pointer (&self->playback);
  if (old != NULL)
    g_signal_handlers_disconnect_by_data (old, self);

  self->playback = sp_playback_new (replay);
  self->watched_to_count = TRUE;
  sp_playback_set_playing (self->playback, TRUE, now);
  g_signal_connect_object (self->playback, "changed", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "jumped", G_CALLBACK (on_playback_changed), self,
                           G_CONNECT_SWAPPED);
  sp_session_emit (self, SP_SESSION_CHANGED, NULL);
}

void
sp_session_interrupt (SpSession *self, gint64 now)
{
  if (self->run != NULL)
    sp_run_interrupt (self->run, now);
}

static gint64
get_sooner (gint64 first, gint64 second)
{
  return first == SP_NO_DEADLINE || (second != SP_NO_DEADLINE && second < first) ? second : first;
}

gint64
sp_session_get_deadline (SpSession *self)
{
  if (self->playback != NULL)
    return sp_playback_get_deadline (self->playback);
  if (self->run == NULL)
    return SP_NO_DEADLINE;
  return get_sooner (sp_run_get_deadline (self->run),
                     get_sooner (self->notice_until, self->next_challenge_at));
}

void
sp_session_advance (SpSession *self, gint64 now)
{
  self->now = now;
  if (self->playback != NULL)
    sp_playback_advance (self->playback, now);
  else if (self->run != NULL)
    {
      sp_run_advance (self->run, now);
      sp_session_advance_series (self, now);
    }
  sp_session_emit (self, SP_SESSION_DEADLINE_CHANGED, NULL);
}
