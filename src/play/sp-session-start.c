/* The ways into a screen, a run or a replay, and the way back. */

#include "play/sp-session-private.h"

#include "play/sp-lookup.h"
#include "replay/sp-cursor.h"

#include <glib/gi18n.h>

#define REWIND_TIME (3 * G_TIME_SPAN_SECOND)
#define REWIND_MOVES_WITHOUT_CLOCK 10

static gboolean
refuse (GError **error, SpSessionError code, const char *message)
{
  g_set_error_literal (error, SP_SESSION_ERROR, (int) code, message);
  return FALSE;
}

static gboolean
check_idle (SpSession *self, GError **error)
{
  if (self->run == NULL || !sp_run_is_in_progress (self->run))
    return TRUE;
  return refuse (error, SP_SESSION_ERROR_BUSY,
                 _ ("A run is in progress. Finish it or leave it first."));
}

static void
enter (SpSession *self, SpScreen screen, SpRun *run)
{
  if (run == NULL || self->launch.taken_over == NULL)
    sp_session_forget_origins (self);
  sp_session_set_screen (self, screen, run);
  g_signal_emit_by_name (self, "entered", screen);
}

static gboolean
start (SpSession *self, const SpLaunch *launch, GError **error)
{
  if (!check_idle (self, error))
    return FALSE;

  if (launch->taken_over != NULL)
    sp_session_push_origin (self);
  sp_session_set_launch (self, launch);
  enter (self, launch->mode->screen, sp_session_new_run (self));
  return TRUE;
}

gboolean
sp_session_start (SpSession *self, const SpLaunch *launch, GError **error)
{
  const char *fault = sp_launch_find_fault (launch);

  return fault != NULL ? refuse (error, SP_SESSION_ERROR_UNSUITABLE, fault)
                       : start (self, launch, error);
}

static SpRules *
look_up (SpSession *self, const char *id, GError **error)
{
  g_autoptr (GError) not_found = NULL;
  SpRules *rules = sp_look_up_rules (self->catalog, id, &not_found);

  if (rules == NULL)
    refuse (error, SP_SESSION_ERROR_UNKNOWN_ID, not_found->message);
  return rules;
}

gboolean
sp_session_play (SpSession *self, const char *id, const guint32 *seed, GError **error)
{
  g_autoptr (SpRules) rules = look_up (self, id, error);
  SpLaunch launch = { .rules = rules,
                      .seed_is_fixed = seed != NULL,
                      .seed = seed != NULL ? *seed : 0 };

  if (rules == NULL)
    return FALSE;

  launch.mode = rules->kind == SP_KIND_ARENA ? &sp_versus_mode : &sp_single_mode;
  return start (self, &launch, error);
}

gboolean
sp_session_practise (SpSession *self, const char *id, GError **error)
{
  g_autoptr (SpRules) rules = look_up (self, id, error);

  if (rules != NULL && rules->kind != SP_KIND_CHALLENGE)
    {
      g_set_error (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNKNOWN_ID,
                   _ ("“%s” is not a challenge."), rules->id);
      return FALSE;
    }
  if (rules == NULL || !check_idle (self, error))
    return FALSE;

  sp_session_set_cursor (self, sp_practice_mode.back_screen, rules->id);
  return start (self, &(SpLaunch){ .mode = &sp_practice_mode, .rules = rules }, error);
}

gboolean
sp_session_play_next (SpSession *self, GError **error)
{
  const SpRunReport *report = sp_session_get_report (self);

  g_return_val_if_fail (report != NULL && report->next != NULL, FALSE);

  if (report->next_world != NULL)
    {
      sp_session_leave (self);
      return TRUE;
    }
  return start (self, &(SpLaunch){ .mode = self->launch.mode, .rules = report->next }, error);
}

gboolean
sp_session_continue (SpSession *self, const SpSuspendedRun *kept, GError **error)
{
  g_auto (SpLaunch) launch = sp_launch_for_suspended (kept);
  g_autoptr (SpRun) run = sp_launch_continue_run (&launch, kept);
  gboolean is_only_a_streak = run != NULL && launch.mode->counts_streak
                              && sp_run_get_game (run)->tick == 0 && !kept->context.hinted;

  if (!check_idle (self, error))
    return FALSE;
  if (run == NULL || is_only_a_streak)
    sp_store_drop_suspended_run (self->store, kept->id);
  if (run == NULL)
    return refuse (error, SP_SESSION_ERROR_UNSUITABLE, _ ("There is no run to continue."));

  /* Its challenge has not begun, so it comes back ready rather than paused. */
  if (is_only_a_streak)
    {
      g_clear_pointer (&launch.suspended_id, g_free);
      sp_launch_update_rules (&launch, self->catalog);
      return start (self, &launch, error);
    }

  /* Leaving then leads to its row of the list. */
  if (launch.mode->back_screen != SP_SCREEN_MENU)
    sp_session_set_cursor (self, launch.mode->back_screen, launch.rules->id);
  sp_session_set_launch (self, &launch);
  enter (self, launch.mode->screen, g_steal_pointer (&run));
  return TRUE;
}

static gboolean
start_streak (SpSession *self, GError **error)
{
  const SpRules *first = sp_session_choose_next (self, &sp_streak_mode);

  if (first == NULL)
    return refuse (error, SP_SESSION_ERROR_UNSUITABLE, _ ("There are no challenges to draw from."));
  return start (self, &(SpLaunch){ .mode = &sp_streak_mode, .rules = first }, error);
}

gboolean
sp_session_open (SpSession *self, SpScreen screen, GError **error)
{
  g_return_val_if_fail (screen != SP_SCREEN_GAME && screen != SP_SCREEN_PRACTICE
                            && screen != SP_SCREEN_REPLAY,
                        FALSE);

  if (!check_idle (self, error))
    return FALSE;
  if (screen == sp_streak_mode.screen)
    return start_streak (self, error);

  enter (self, screen, NULL);
  return TRUE;
}

static guint
find_rewind_tick (const SpReplay *replay)
{
  const SpResult *result = sp_replay_get_result (replay);
  g_autoptr (SpCursor) cursor = sp_cursor_new (replay, 0);
  const SpGame *game = sp_cursor_get_game (cursor);

  if (!sp_game_has_clock (game))
    return result->ticks - MIN (result->ticks, REWIND_MOVES_WITHOUT_CLOCK);

  while (game->elapsed_us + sp_game_get_interval_us (game) + REWIND_TIME <= result->elapsed_us)
    sp_cursor_step (cursor);
  return game->tick;
}

void
sp_session_rewind (SpSession *self, const guint *tick)
{
  SpLaunch launch = self->launch;

  g_return_if_fail (sp_session_get_status (self).can_rewind);

  launch.taken_over = self->report.replay;
  launch.taken_in_round = 0;
  launch.taken_at_tick = tick != NULL ? *tick : find_rewind_tick (self->report.replay);
  launch.rewound = TRUE;
  start (self, &launch, NULL);
  if (tick == NULL)
    sp_session_note_deed (self, SP_DEED_REWOUND);
}

void
sp_session_restart (SpSession *self, gint64 now)
{
  guint streak = self->launch.streak;
  gint64 notice_until;

  g_return_if_fail (self->run != NULL);

  self->now = now;
  sp_run_forfeit (self->run);
  notice_until = self->notice_until;
  if (self->launch.rewound)
    {
      g_clear_pointer ((SpReplay **) &self->launch.taken_over, sp_replay_unref);
      sp_session_forget_origins (self);
    }
  sp_launch_update_rules (&self->launch, self->catalog);
  sp_session_set_screen (self, self->screen, sp_session_new_run (self));

  /* Only a restart that has cost a streak is worth the forfeit's notice. */
  if (self->launch.streak < streak)
    {
      self->notice_until = notice_until;
      sp_session_emit_changed (self);
    }
}

static void
on_playback_changed (SpSession *self, SpPlayback *playback)
{
  if (self->playback_counts && sp_playback_get_game (playback)->status != SP_STATUS_PLAYING)
    {
      self->playback_counts = FALSE;
      sp_session_note_deed (self, SP_DEED_REPLAY_WATCHED);
    }
  g_signal_emit_by_name (self, "deadline-changed");
}

/* Takes @playback, which may be NULL. */
static void
set_playback (SpSession *self, SpPlayback *playback)
{
  g_autoptr (SpPlayback) old = self->playback;

  if (old != NULL)
    g_signal_handlers_disconnect_by_data (old, self);
  self->playback = playback;
  if (playback != NULL)
    g_object_connect (playback, "swapped-object-signal::changed", G_CALLBACK (on_playback_changed),
                      self, "swapped-object-signal::jumped", G_CALLBACK (on_playback_changed), self,
                      NULL);
  sp_session_emit_changed (self);
}

void
sp_session_watch (SpSession *self, const SpReplay *replay, gint64 now)
{
  SpPlayback *playback = sp_playback_new (replay);

  sp_session_interrupt (self, now);
  sp_playback_set_playing (playback, TRUE, now);
  self->playback_counts = TRUE;
  set_playback (self, playback);
}

void
sp_session_show_solution (SpSession *self, gint64 now)
{
  g_autoptr (GDateTime) date = g_date_time_new_now_local ();
  g_autoptr (SpReplay) solution = NULL;
  const SpRules *rules;

  g_return_if_fail (sp_session_get_status (self).can_show_solution);

  sp_session_return_to_previous (self);
  rules = self->launch.rules;
  solution = sp_replay_new_from_moves (rules, rules->seed, rules->solution, date);

  /* Whoever has seen how it is done wants to try it next. */
  sp_session_restart (self, now);
  sp_session_watch (self, solution, now);
  self->playback_counts = FALSE;
}

static void
return_to (SpSession *self, SpSessionOrigin *origin)
{
  if (origin->run != NULL)
    {
      sp_session_set_launch (self, &origin->launch);
      sp_run_report_clear (&self->report);
      self->report = origin->report;
      origin->report = (SpRunReport){ 0 };
    }
  sp_session_set_screen (self, origin->screen, g_steal_pointer (&origin->run));
  self->next_challenge_at = self->run != NULL ? origin->next_challenge_at : SP_NO_DEADLINE;
  if (origin->playback != NULL)
    sp_playback_set_playing (origin->playback, FALSE, self->now);
  self->playback_counts = FALSE;
  set_playback (self, g_steal_pointer (&origin->playback));
}

static void
leave_run (SpSession *self)
{
  g_autoptr (SpSessionOrigin) origin = sp_session_pop_origin (self);

  sp_run_forfeit (self->run);
  if (origin != NULL)
    return_to (self, origin);
  else
    sp_session_set_screen (self, self->launch.mode->back_screen, NULL);
}

void
sp_session_leave (SpSession *self)
{
  if (self->playback != NULL)
    set_playback (self, NULL);
  else if (self->run != NULL)
    leave_run (self);
  else
    sp_session_set_screen (self, SP_SCREEN_MENU, NULL);
}
