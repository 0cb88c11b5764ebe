/* What input means beyond the run itself: leaving, restarting, and going on to the next round. */

#include "play/sp-session-private.h"

gboolean
sp_session_can_undo (SpSession *self)
{
  SpRun *played = self->practised != NULL ? self->practised : self->run;

  /* In Challenge Mode a failure has already cost the streak, and stands. */
  return played != NULL && sp_run_can_undo (played)
         && (self->screen != SP_SCREEN_CHALLENGE_MODE
             || sp_run_get_phase (played) != SP_PHASE_OVER);
}

static gboolean
undo (SpSession *self, const SpInput *input, gint64 now)
{
  if (!sp_session_can_undo (self))
    return FALSE;

  self->notice_until = SP_NO_DEADLINE;
  sp_session_return_to_practised (self);
  return sp_run_handle_input (self->run, input, now);
}

static gboolean
restart (SpSession *self, SpInputType type, SpPhase phase)
{
  gboolean stands_still = phase == SP_PHASE_PAUSED || phase == SP_PHASE_OVER
                          || self->practised != NULL
                          || !sp_game_has_clock (sp_run_get_game (self->run));

  if (type == SP_INPUT_RETRY && !stands_still)
    return FALSE;
  /* Or one challenge could be won over and over for the streak. */
  if (self->screen == SP_SCREEN_CHALLENGE_MODE && phase == SP_PHASE_OVER)
    return FALSE;

  sp_session_return_to_practised (self);
  sp_session_restart (self);
  return TRUE;
}

static gboolean
back_leaves (SpSession *self, SpPhase phase)
{
  /* A test has nothing to lose, and a series has no result to stay for. */
  return !sp_run_is_in_progress (self->run) || self->screen == SP_SCREEN_EDITOR
         || (phase == SP_PHASE_CONFIRM_FORFEIT && sp_session_is_in_series (self));
}

static gboolean
start_by_steering (SpSession *self, const SpInput *input, gint64 now)
{
  if (!self->steering_starts)
    return FALSE;

  sp_run_handle_input (self->run, &(SpInput){ .type = SP_INPUT_START }, now);
  return sp_run_handle_input (self->run, input, now);
}

gboolean
sp_session_handle_input (SpSession *self, const SpInput *input, gint64 now)
{
  SpPhase phase;

  if (self->run == NULL || self->playback != NULL)
    return FALSE;
  /* No key in flight is an undo, and a puzzler's hand is there at once. */
  if (input->type != SP_INPUT_UNDO && sp_run_is_guarding (self->run, now))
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
  if (input->type == SP_INPUT_UNDO)
    return undo (self, input, now);
  if (input->type == SP_INPUT_STEER && phase == SP_PHASE_READY)
    return start_by_steering (self, input, now);
  if (input->type == SP_INPUT_START && phase == SP_PHASE_OVER && sp_run_is_in_progress (self->run))
    {
      sp_run_next_round (self->run, g_rand_int (self->rand), now);
      return TRUE;
    }
  if (!sp_run_handle_input (self->run, input, now))
    return FALSE;

  /* A key can be a tick, after which bots may be left to play on by the clock. */
  sp_session_emit (self, SP_SESSION_DEADLINE_CHANGED, NULL);
  return TRUE;
}
