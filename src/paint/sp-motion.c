#include "paint/sp-motion.h"

#include "paint/scene/sp-fall.h"

#include <string.h>

#define SHORT_GLIDE_US SP_FALL_MOVE_US
#define HURRY_US 70000
#define BUMP_US 200000
#define LONGEST_LAST_GLIDE_US 200000

static void
drop_oldest (SpMotion *motion)
{
  memmove (motion->events, motion->events + 1, --motion->n_events * sizeof (SpPastEvent));
}

static void
remember (SpMotion *motion, SpEvent event, gint64 delay_us)
{
  if (motion->n_events == SP_MOTION_MAX_EVENTS)
    drop_oldest (motion);
  /* What comes later than the move itself has no glide to wait for. */
  motion->events[motion->n_events++] =
      (SpPastEvent){ event, motion->tick_time + delay_us, delay_us == 0 ? motion->glide_us : 0 };
}

/* The game lists each kind of event once, and not when it happened. The trace has both. */
static void
add_fall (SpMotion *motion, const SpGame *game)
{
  static const char *const names[SP_GRAVITY_STEP_LOSE + 1] = {
    [SP_GRAVITY_STEP_CARRY] = "carried",     [SP_GRAVITY_STEP_LEAVE] = "snake-left",
    [SP_GRAVITY_STEP_KEY] = "key-taken",     [SP_GRAVITY_STEP_OPEN] = "door-opened",
    [SP_GRAVITY_STEP_CLOSE] = "door-closed", [SP_GRAVITY_STEP_CRUMBLE] = "crumble-fell",
  };
  const SpGravityTrace *trace = &game->gravity->trace;
  SpFall fall = sp_fall_plan (game);

  motion->fall_us = sp_fall_get_length (&fall);
  for (const SpGravityStep *step = trace->steps; step < trace->steps + trace->n_steps; step++)
    if (names[step->kind] != NULL && step->beat < fall.n_beats)
      remember (motion,
                (SpEvent){ .type = SP_EVENT_MECHANIC,
                           .cell = sp_board_cell (game->board, step->x, step->y),
                           .name = names[step->kind] },
                sp_fall_get_time (&fall, step));

  for (const SpEvent *event = game->events; event < game->events + game->n_events; event++)
    if (event->type == SP_EVENT_ATE || event->type == SP_EVENT_EXIT_OPENED)
      remember (motion, *event, 0);
    else if (event->type == SP_EVENT_DIED)
      remember (motion, *event, motion->fall_us);
    else if (event->type == SP_EVENT_MECHANIC && game->tiles[event->cell].kind == SP_TILE_PLATE
             && g_str_has_prefix (event->name, sp_mechanic_plate.id))
      remember (motion, *event, game->tiles[event->cell].active ? motion->fall_us : 0);
}

void
sp_motion_add_tick (SpMotion *motion, const SpGame *game, gint64 time, gint64 interval_us)
{
  gboolean fell = motion->fall_us > SP_FALL_MOVE_US;

  motion->overdue_us =
      fell ? CLAMP (motion->tick_time + motion->fall_us - time, 0, motion->fall_us) : 0;
  motion->tick_time = time + MIN (motion->overdue_us, HURRY_US);
  motion->glide_us = interval_us > 0 ? interval_us : SHORT_GLIDE_US;
  /* The snakes stand still for a twist's pause, so that the player sees where they are. */
  if (interval_us > 0 && game->pause_us < game->next_interval_us)
    motion->glide_us -= interval_us * game->pause_us / game->next_interval_us;
  motion->bump.end = 0;
  if (game->status != SP_STATUS_PLAYING)
    motion->glide_us = MIN (motion->glide_us, LONGEST_LAST_GLIDE_US);

  while (motion->n_events > 0 && time - motion->events[0].time >= SP_MOTION_LINGER_US)
    drop_oldest (motion);
  for (guint i = 0; i < motion->n_events; i++)
    motion->events[i].time = MIN (motion->events[i].time, motion->tick_time);

  if (game->gravity != NULL)
    add_fall (motion, game);
  for (guint i = 0; i < game->n_events && game->gravity == NULL; i++)
    if (game->events[i].type != SP_EVENT_TURNED)
      remember (motion, game->events[i], 0);
}

void
sp_motion_add_bump (SpMotion *motion, guint snake, SpDirection direction, gint64 time)
{
  motion->bump.end = time + BUMP_US;
  motion->bump.snake = snake;
  motion->bump.direction = direction;
}

gint64
sp_motion_get_move_us (const SpGame *game)
{
  SpFall fall;

  if (game->gravity == NULL)
    return SHORT_GLIDE_US;
  fall = sp_fall_plan (game);
  return sp_fall_get_length (&fall);
}

gboolean
sp_motion_hurry (const SpMotion *motion, const SpGame *before, gint64 now, SpMotion *hurried)
{
  gint64 left = MIN (motion->tick_time - now, MIN (motion->overdue_us, HURRY_US));

  if (left <= 0)
    return FALSE;

  *hurried = *motion;
  hurried->tick_time = now - sp_motion_get_move_us (before)
                       + motion->overdue_us * left / MIN (motion->overdue_us, HURRY_US);
  return TRUE;
}

double
sp_motion_get_bump (const SpMotion *motion, gint64 now)
{
  return motion->bump.end == 0 ? 1 : sp_saturate (1 - (double) (motion->bump.end - now) / BUMP_US);
}

double
sp_motion_get_glide (const SpMotion *motion, gint64 now)
{
  if (motion->glide_us == 0)
    return 1;
  return CLAMP ((double) (now - motion->tick_time) / (double) motion->glide_us, 0, 1);
}

gboolean
sp_motion_is_over (const SpMotion *motion, gint64 now)
{
  for (guint i = 0; i < motion->n_events; i++)
    if (now - motion->events[i].time < SP_MOTION_LINGER_US)
      return FALSE;
  return sp_motion_get_glide (motion, now) == 1 && sp_motion_get_bump (motion, now) == 1
         && (motion->fall_us <= SP_FALL_MOVE_US
             || now - motion->tick_time >= motion->fall_us + SP_FALL_AFTERMATH_US);
}
