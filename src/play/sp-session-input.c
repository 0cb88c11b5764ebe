/* What input, time and the end of the program mean beyond the run itself. */

#include "play/sp-session-private.h"

static gboolean
undo (SpSession *self, const SpInput *input, gint64 now)
{
  if (!sp_session_get_status (self).can_undo)
    return FALSE;

  self->notice_until = SP_NO_DEADLINE;
  return sp_run_handle_input (self->run, input, now);
}

static gboolean
restart (SpSession *self, SpInputType type, SpPhase phase)
{
  gboolean stands_still = phase == SP_PHASE_PAUSED || phase == SP_PHASE_OVER
                          || self->previous != NULL
                          || !sp_game_has_clock (sp_run_get_game (self->run));

  if (type == SP_INPUT_RETRY && !stands_still)
    return FALSE;
  /* Otherwise one challenge could be won over and over for the streak. */
  if (self->launch.mode->counts_streak && phase == SP_PHASE_OVER)
    return FALSE;

  sp_session_return_to_previous (self);
  sp_session_restart (self, self->now);
  return TRUE;
}

static gboolean
back_leaves (SpSession *self, SpPhase phase)
{
  /* A test has nothing to lose. A series has no result card to stay for, and that of a run that was
   * taken over has nothing on it. */
  return !sp_run_is_in_progress (self->run) || self->launch.mode->is_test
         || (phase == SP_PHASE_CONFIRM_FORFEIT
             && (self->launch.mode->next_delay > 0 || sp_session_has_origin (self)));
}

gboolean
sp_session_handle_input (SpSession *self, const SpInput *input, gint64 now)
{
  SpPhase phase;

  if (self->run == NULL || self->playback != NULL)
    return FALSE;
  /* A key just after the end was meant for the snake, unless it asks for an undo or a hint. */
  if (input->type != SP_INPUT_UNDO && input->type != SP_INPUT_HINT
      && sp_run_is_guarding (self->run, now))
    return TRUE;

  self->now = now;
  phase = sp_run_get_phase (self->run);
  if (input->type == SP_INPUT_BACK && back_leaves (self, phase))
    {
      sp_session_leave (self);
      return TRUE;
    }
  if (phase == SP_PHASE_CONFIRM_FORFEIT)
    return sp_run_handle_input (self->run, input, now);

  if (input->type == SP_INPUT_RESTART || input->type == SP_INPUT_RETRY)
    return restart (self, input->type, phase);
  if (input->type == SP_INPUT_START && phase == SP_PHASE_OVER
      && sp_session_get_status (self).retry != NULL)
    return restart (self, SP_INPUT_RETRY, phase);
  if (input->type == SP_INPUT_HINT && !sp_session_get_status (self).can_hint)
    return FALSE;
  if (input->type == SP_INPUT_UNDO)
    return undo (self, input, now);
  if (input->type == SP_INPUT_START && phase == SP_PHASE_OVER && sp_run_is_in_progress (self->run))
    {
      sp_run_next_round (self->run, g_rand_int (self->rand), now);
      return TRUE;
    }
  if (input->type == SP_INPUT_STEER && phase == SP_PHASE_READY
      && (self->steering_starts || !sp_game_has_clock (sp_run_get_game (self->run))))
    sp_run_handle_input (self->run, &(SpInput){ .type = SP_INPUT_START }, now);
  if (!sp_run_handle_input (self->run, input, now))
    return FALSE;

  /* A key can be a tick, after which a slide, or the bots that are left, go on by themselves. */
  g_signal_emit_by_name (self, "deadline-changed");
  return TRUE;
}

static void
load_next_challenge (SpSession *self)
{
  const SpPlayMode *mode = self->launch.mode;
  SpLaunch next = { mode, sp_session_choose_next (self, mode), .streak = self->launch.streak };

  if (next.rules == NULL)
    {
      sp_session_leave (self);
      return;
    }

  if (!mode->counts_streak)
    g_set_object (&self->previous, self->run);
  sp_session_set_launch (self, &next);
  sp_session_set_run (self, sp_session_new_run (self));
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

static void
advance_series (SpSession *self, gint64 now)
{
  gboolean notice_ends = self->notice_until != SP_NO_DEADLINE && self->notice_until <= now;

  if (notice_ends)
    self->notice_until = SP_NO_DEADLINE;

  if (self->next_challenge_at != SP_NO_DEADLINE && self->next_challenge_at <= now)
    load_next_challenge (self);
  else if (notice_ends)
    sp_session_emit_changed (self);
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
      advance_series (self, now);
    }
  g_signal_emit_by_name (self, "deadline-changed");
}

void
sp_session_suspend (SpSession *self, gint64 now)
{
  sp_session_interrupt (self, now);
  if (self->run != NULL && sp_run_is_in_progress (self->run) && !self->launch.mode->is_test)
    sp_keep_run (self->run, &self->launch, self->player_name, self->store);
}

void
sp_session_close (SpSession *self, gint64 now)
{
  sp_session_suspend (self, now);
  if (self->run == NULL || self->launch.streak == 0 || sp_run_is_in_progress (self->run))
    return;

  /* A player is likely to stop between two challenges. The next one is kept, for the streak. */
  if (sp_run_get_phase (self->run) == SP_PHASE_OVER)
    load_next_challenge (self);
  if (self->run != NULL)
    sp_keep_run (self->run, &self->launch, self->player_name, self->store);
}
