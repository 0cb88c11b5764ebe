/* What a board remembers in order to move: when the last tick was, and what happened lately.
 *
 * It reads no clock; all times are passed in, in microseconds. All zero is a board at rest.
 */

#pragma once

#include "engine/sp-game.h"

/* How long an event shows for, at most. */
#define SP_MOTION_LINGER_US 900000
#define SP_MOTION_MAX_EVENTS 48

typedef struct
{
  SpEvent event;
  gint64 time;
  gint64 glide_us; /* of its tick */
} SpPastEvent;

typedef struct
{
  gint64 tick_time;
  gint64 glide_us;
  gint64 fall_us;    /* under gravity, how long after the tick the last piece stops; or 0 */
  gint64 overdue_us; /* what was left of the fall before, when this tick came */
  struct
  {
    gint64 end;
    guint snake;
    SpDirection direction;
  } bump;
  SpPastEvent events[SP_MOTION_MAX_EVENTS]; /* the oldest first */
  guint n_events;
} SpMotion;

/* After each tick of @game. @interval_us is the time to the next, or 0 if none is due. */
void sp_motion_add_tick (SpMotion *motion, const SpGame *game, gint64 time, gint64 interval_us);
/* A move was refused. */
void sp_motion_add_bump (SpMotion *motion, guint snake, SpDirection direction, gint64 time);

/* How long the last move of a game with no clock takes to show, with all that falls. */
gint64 sp_motion_get_move_us (const SpGame *game);
/* A tick that comes in mid-fall waits a moment, while the rest of that fall is rushed through.
 * Meanwhile this is TRUE, and gives the motion with which to show the game @before the tick. */
gboolean sp_motion_hurry (const SpMotion *motion, const SpGame *before, gint64 now,
                          SpMotion *hurried);
/* How much of the last bump has played, from 0 to 1. */
double sp_motion_get_bump (const SpMotion *motion, gint64 now);
/* How far the snakes have come from their last cells, from 0 to 1. */
double sp_motion_get_glide (const SpMotion *motion, gint64 now);
/* Whether all that it remembers has played out. */
gboolean sp_motion_is_over (const SpMotion *motion, gint64 now);
