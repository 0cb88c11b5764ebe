/* Series of challenges: Challenge Mode, which draws them, and practice, which follows the list. */

#include "play/sp-session-private.h"

#include "codec/sp-rules-build.h"
#include "play/sp-challenge-order.h"
#include "play/sp-lookup.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>

#define NOTICE_TIME (2 * G_TIME_SPAN_SECOND)
#define CHALLENGE_MODE_DELAY G_TIME_SPAN_SECOND
#define N_RECENT 5
#define DISCOVER_ONE_IN 4

gboolean
sp_session_is_in_series (SpSession *self)
{
  return self->screen == SP_SCREEN_CHALLENGE_MODE || self->screen == SP_SCREEN_PRACTICE;
}

void
sp_session_stop_series_timers (SpSession *self)
{
  self->notice_until = SP_NO_DEADLINE;
  self->next_challenge_at = SP_NO_DEADLINE;
}

guint
sp_session_get_streak (SpSession *self)
{
  return self->streak;
}

const SpRunReport *
sp_session_get_notice (SpSession *self)
{
  return self->notice_until != SP_NO_DEADLINE ? &self->report : NULL;
}

const SpRules *
sp_session_get_retry (SpSession *self)
{
  return self->practised != NULL ? sp_run_get_game (self->practised)->rules : NULL;
}

static SpRun *
launch (SpSession *self, const SpRules *challenge)
{
  return sp_session_launch (self, &(SpLaunch){ .rules = (SpRules *) challenge });
}

static gboolean
is_not_recent (const SpRules *challenge, gpointer recent_ids)
{
  return g_queue_find_custom (recent_ids, challenge->id, (GCompareFunc) g_strcmp0) == NULL;
}

static const SpRules *
draw_fresh_challenge (SpSession *self)
{
  const SpRules *drawn;

  /* A small library forgets its oldest sooner. */
  while (
      (drawn = sp_draw_challenge (self->challenges, self->rand, is_not_recent, &self->recent_ids))
      == NULL)
    {
      if (g_queue_is_empty (&self->recent_ids))
        return NULL;
      g_free (g_queue_pop_head (&self->recent_ids));
    }

  g_queue_push_tail (&self->recent_ids, g_strdup (drawn->id));
  if (self->recent_ids.length > N_RECENT)
    g_free (g_queue_pop_head (&self->recent_ids));
  return drawn;
}

gboolean
sp_session_start_challenge_mode (SpSession *self, GError **error)
{
  const SpRules *first = draw_fresh_challenge (self);

  if (first == NULL)
    {
      g_set_error_literal (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNSUITABLE,
                           _ ("There are no challenges to draw from."));
      return FALSE;
    }
  self->streak = 0;
  sp_session_enter (self, SP_SCREEN_CHALLENGE_MODE, launch (self, first));
  return TRUE;
}

gboolean
sp_session_practise (SpSession *self, const char *id, GError **error)
{
  g_autoptr (GError) not_found = NULL;
  g_autoptr (SpRules) challenge = sp_look_up_rules (self->catalog, id, &not_found);

  if (challenge == NULL)
    {
      g_set_error_literal (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNKNOWN_ID,
                           not_found->message);
      return FALSE;
    }
  if (challenge->kind != SP_KIND_CHALLENGE)
    {
      g_set_error (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNKNOWN_ID,
                   _ ("“%s” is not a challenge."), challenge->id);
      return FALSE;
    }
  if (!sp_session_check_idle (self, error))
    return FALSE;

  sp_session_set_cursor (self, SP_SCREEN_CHALLENGE_SELECTION, challenge->id);
  sp_session_enter (self, SP_SCREEN_PRACTICE, launch (self, challenge));
  return TRUE;
}

void
sp_session_note_series_result (SpSession *self, gboolean won)
{
  gboolean endless = self->screen == SP_SCREEN_CHALLENGE_MODE;

  if (endless)
    self->streak = won ? self->streak + 1 : 0;
  self->notice_until = self->now + NOTICE_TIME;
  self->next_challenge_at = self->now + (endless ? CHALLENGE_MODE_DELAY : NOTICE_TIME);
}

void
sp_session_load_next_challenge (SpSession *self)
{
  const SpRules *next;

  if (self->screen == SP_SCREEN_PRACTICE)
    {
      next = sp_find_next_challenge (self->challenges, self->launch.rules->id);
      g_set_object (&self->practised, self->run);
    }
  else
    next = draw_fresh_challenge (self);

  if (next != NULL)
    sp_session_set_run (self, launch (self, next));
  else
    sp_session_leave (self);
}

static gboolean
has_come (gint64 deadline, gint64 now)
{
  return deadline != SP_NO_DEADLINE && deadline <= now;
}

void
sp_session_advance_series (SpSession *self, gint64 now)
{
  gboolean notice_ends = has_come (self->notice_until, now);

  if (notice_ends)
    self->notice_until = SP_NO_DEADLINE;

  if (has_come (self->next_challenge_at, now))
    sp_session_load_next_challenge (self);
  else if (notice_ends)
    sp_session_emit (self, SP_SESSION_CHANGED, NULL);
}

void
sp_session_return_to_practised (SpSession *self)
{
  if (self->practised == NULL)
    return;

  g_object_unref (launch (self, sp_session_get_retry (self)));
  sp_session_set_run (self, g_steal_pointer (&self->practised));
}

gboolean
sp_session_can_show_solution (SpSession *self)
{
  SpRun *played = self->practised != NULL ? self->practised : self->run;
  const SpGame *game = played != NULL ? sp_run_get_game (played) : NULL;

  return (self->screen == SP_SCREEN_PRACTICE || self->screen == SP_SCREEN_GAME) && game != NULL
         && game->status == SP_STATUS_LOST && sp_rules_solution_wins (game->rules);
}

void
sp_session_show_solution (SpSession *self, gint64 now)
{
  g_autoptr (GDateTime) date = g_date_time_new_now_local ();
  g_autoptr (SpReplay) solution = NULL;
  const SpRules *rules;

  g_return_if_fail (sp_session_can_show_solution (self));

  sp_session_return_to_practised (self);
  rules = self->launch.rules;
  solution = sp_replay_new_from_moves (rules, rules->seed, rules->solution, date);

  /* Whoever has seen how it is done wants to try it next. */
  sp_session_restart (self);
  sp_session_watch (self, solution, now);
  self->watched_to_count = FALSE;
}

static gboolean
is_still_to_win (const SpRules *challenge, gpointer data)
{
  SpSession *self = data;

  return !g_str_equal (challenge->id, self->launch.rules->id)
         && sp_store_get_medal (self->store, self->catalog, challenge) == SP_MEDAL_NONE;
}

SpRules *
sp_session_discover_challenge (SpSession *self)
{
  const SpRules *drawn = NULL;

  if (g_rand_int_range (self->rand, 0, DISCOVER_ONE_IN) == 0)
    drawn = sp_draw_challenge (self->challenges, self->rand, is_still_to_win, self);
  return drawn != NULL ? sp_rules_ref (drawn) : NULL;
}
