/* How input and time move a run from phase to phase. */

#include "play/sp-run-private.h"

#define COUNT_FROM 3
#define COUNT_STEP (300 * G_TIME_SPAN_MILLISECOND)
#define GUARD_TIME (400 * G_TIME_SPAN_MILLISECOND)

static void
set_phase (SpRun *self, SpPhase phase)
{
  self->phase = phase;
  sp_run_emit (self, SP_RUN_PHASE_CHANGED);
}

gboolean
sp_run_is_in_progress (SpRun *self)
{
  if (self->phase == SP_PHASE_OVER)
    return sp_run_get_match (self) != NULL && !sp_match_is_over (&self->match, self->game);
  return self->phase != SP_PHASE_READY;
}

gboolean
sp_run_is_guarding (SpRun *self, gint64 now)
{
  return self->phase == SP_PHASE_OVER && now < self->guard_until;
}

/* For a run in progress. */
static gboolean
is_between_rounds (SpRun *self)
{
  return self->game->status != SP_STATUS_PLAYING;
}

static void
play (SpRun *self, gint64 now)
{
  sp_clock_start (&self->clock, now);
  self->slide_due = now;
  set_phase (self, SP_PHASE_PLAYING);
}

static void
resume (SpRun *self, gint64 now)
{
  /* Where nothing moves by itself, there is nothing to get ready for. */
  if (sp_run_get_interval (self) == 0)
    {
      play (self, now);
      return;
    }

  self->count = COUNT_FROM;
  self->count_due = now + COUNT_STEP;
  set_phase (self, SP_PHASE_RESUMING);
}

static void
freeze (SpRun *self, SpPhase phase, gint64 now)
{
  if (self->phase == SP_PHASE_PLAYING)
    sp_clock_stop (&self->clock, now);
  sp_game_clear_turns (self->game);
  g_array_set_size (self->kept_keys, 0);
  sp_run_emit (self, SP_RUN_STEERED);
  set_phase (self, phase);
}

static void
end (SpRun *self, gint64 guard_until)
{
  self->phase = SP_PHASE_OVER;
  self->guard_until = guard_until;
  /* Whoever files the result does so before anyone is told to show it. */
  if (!sp_run_is_in_progress (self))
    sp_run_emit (self, SP_RUN_FINISHED);
  sp_run_emit (self, SP_RUN_PHASE_CHANGED);
}

static void
give_up (SpRun *self, gint64 guard_until)
{
  if (is_between_rounds (self))
    sp_run_open_round (self, self->game->seed);
  sp_game_forfeit (self->game);
  sp_run_drop_hint (self);
  sp_run_emit (self, SP_RUN_JUMPED);
  end (self, guard_until);
}

void
sp_run_forfeit (SpRun *self)
{
  if (sp_run_is_in_progress (self))
    give_up (self, 0);
}

static void
end_if_over (SpRun *self, gint64 now)
{
  if (self->game->status != SP_STATUS_PLAYING)
    end (self, now + GUARD_TIME);
}

static void
tick (SpRun *self, gint64 due, gint64 now)
{
  sp_run_play_tick (self, due);
  self->clock.due = due + sp_run_get_interval (self);
  end_if_over (self, now);
}

static void
steer (SpRun *self, const SpInput *input, gint64 now)
{
  int index = sp_run_get_match (self) != NULL ? sp_match_find_snake (&self->match, input) : 0;
  SpDirection way;

  if (sp_run_goes_by_moves (self))
    {
      sp_run_take_key (self, input, now);
      end_if_over (self, now);
      return;
    }
  if (index < 0 || !self->game->snakes[index].alive)
    return;

  way = sp_run_read_direction (self, index, input);
  if (sp_game_steer (self->game, index, sp_game_get_key (self->game, index, way)))
    sp_run_emit (self, SP_RUN_STEERED);
  if (sp_run_get_interval (self) == 0 && way == sp_snake_get_intent (&self->game->snakes[index]))
    tick (self, now, now);
}

static gboolean
undo (SpRun *self)
{
  SpGame *earlier;

  if (!sp_run_can_undo (self))
    return FALSE;

  earlier = sp_run_take_back_move (self);
  sp_run_count_undo_toward_hint (self);
  sp_run_replace_game (self, earlier);
  set_phase (self, SP_PHASE_PLAYING);
  return TRUE;
}

static gboolean
handle_while_moving (SpRun *self, const SpInput *input, gint64 now)
{
  switch (input->type)
    {
    case SP_INPUT_STEER:
      steer (self, input, now);
      return TRUE;
    case SP_INPUT_PAUSE:
      freeze (self, SP_PHASE_PAUSED, now);
      return TRUE;
    case SP_INPUT_BACK:
      freeze (self, SP_PHASE_CONFIRM_FORFEIT, now);
      return TRUE;
    case SP_INPUT_UNDO:
      return undo (self);
    default:
      return FALSE;
    }
}

static gboolean
ask_for_hint (SpRun *self, gint64 now)
{
  /* From here on it is a run that is kept, and so is the fact of the hint. */
  if (self->phase == SP_PHASE_READY)
    play (self, now);
  sp_run_ask_for_hint (self);
  return TRUE;
}

gboolean
sp_run_handle_input (SpRun *self, const SpInput *input, gint64 now)
{
  if (input->type == SP_INPUT_HINT && sp_run_can_hint (self))
    return ask_for_hint (self, now);
  if ((input->type == SP_INPUT_NEXT_SNAKE || input->type == SP_INPUT_PREVIOUS_SNAKE)
      && (self->phase == SP_PHASE_READY || self->phase == SP_PHASE_PLAYING))
    return sp_run_choose_another_snake (self, input->type == SP_INPUT_NEXT_SNAKE ? 1 : -1);

  switch (self->phase)
    {
    case SP_PHASE_READY:
      if (input->type != SP_INPUT_START)
        return input->type == SP_INPUT_UNDO && undo (self);
      /* A run that is taken over may be a move from death, and the count takes turns. */
      if (self->game->tick > 0)
        resume (self, now);
      else
        play (self, now);
      return TRUE;

    case SP_PHASE_PLAYING:
    case SP_PHASE_RESUMING:
      return handle_while_moving (self, input, now);

    case SP_PHASE_CONFIRM_FORFEIT:
      if (input->type == SP_INPUT_BACK)
        give_up (self, now + GUARD_TIME);
      else if (is_between_rounds (self))
        set_phase (self, SP_PHASE_OVER);
      else
        resume (self, now);
      return TRUE;

    case SP_PHASE_PAUSED:
      if (input->type == SP_INPUT_START || input->type == SP_INPUT_PAUSE)
        resume (self, now);
      else if (input->type == SP_INPUT_BACK)
        set_phase (self, SP_PHASE_CONFIRM_FORFEIT);
      return self->phase != SP_PHASE_PAUSED;

    case SP_PHASE_OVER:
      if (input->type != SP_INPUT_BACK || !sp_run_is_in_progress (self))
        return input->type == SP_INPUT_UNDO && undo (self);
      set_phase (self, SP_PHASE_CONFIRM_FORFEIT);
      return TRUE;
    }
  g_return_val_if_reached (FALSE);
}

void
sp_run_interrupt (SpRun *self, gint64 now)
{
  if (self->phase == SP_PHASE_PLAYING || self->phase == SP_PHASE_RESUMING
      || self->phase == SP_PHASE_CONFIRM_FORFEIT)
    freeze (self, is_between_rounds (self) ? SP_PHASE_OVER : SP_PHASE_PAUSED, now);
}

void
sp_run_next_round (SpRun *self, guint32 seed, gint64 now)
{
  g_return_if_fail (self->phase == SP_PHASE_OVER && sp_run_is_in_progress (self));

  sp_run_open_round (self, seed);
  resume (self, now);
}

gint64
sp_run_get_deadline (SpRun *self)
{
  if (self->phase == SP_PHASE_RESUMING)
    return self->count_due;
  if (self->phase == SP_PHASE_PLAYING && sp_run_get_interval (self) > 0)
    return self->clock.due;
  if (self->phase == SP_PHASE_PLAYING && sp_run_is_sliding (self))
    return self->slide_due;
  return SP_NO_DEADLINE;
}

static void
count_down (SpRun *self, gint64 now)
{
  SpClock count_clock = { .due = self->count_due };

  if (!sp_clock_wake (&count_clock, now, COUNT_STEP))
    sp_run_interrupt (self, now);
  else if (--self->count == 0)
    play (self, now);
  else
    {
      self->count_due = count_clock.due + COUNT_STEP;
      set_phase (self, SP_PHASE_RESUMING);
    }
}

void
sp_run_advance (SpRun *self, gint64 now)
{
  gint64 deadline = sp_run_get_deadline (self);

  if (deadline == SP_NO_DEADLINE || now < deadline)
    return;

  if (self->phase == SP_PHASE_RESUMING)
    count_down (self, now);
  else if (sp_run_goes_by_moves (self))
    {
      sp_run_slide (self, now);
      end_if_over (self, now);
    }
  else if (!sp_clock_wake (&self->clock, now, sp_run_get_interval (self)))
    sp_run_interrupt (self, now);
  else
    while (self->phase == SP_PHASE_PLAYING && self->clock.due <= now)
      tick (self, self->clock.due, now);
}
