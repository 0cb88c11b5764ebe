/* What a board remembers in order to move: when the last tick was, and what happened lately.
 *
 * It reads no clock; all times are passed in, in microseconds. All zero is a board at rest.
 */

#pragma once

#include "engine/sp-game.h"

/* How long an event shows for, at most. */
#define SP_MOTION_LINGER_US 900000
#define SP_MOTION_MAX_MOMENTS 48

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
  SpPastEvent moments[SP_MOTION_MAX_MOMENTS]; /* the oldest first */
  guint n_moments;
} SpMotion;

/* After each tick of @game. @interval_us is the time to the next, or 0 if none is due. */
void sp_motion_add_tick (SpMotion *motion, const SpGame *game, gint64 time, gint64 interval_us);

/* How far the snakes have come from their last cells, from 0 to 1. */
double sp_motion_get_glide (const SpMotion *motion, gint64 now);
/* Whether all that it remembers has played out. */
gboolean sp_motion_is_over (const SpMotion *motion, gint64 now);
