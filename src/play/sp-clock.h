/* Says when ticks are due, so that speed depends on neither frame rate nor timer slack.
 *
 * The accumulator is kept as the time at which it will next be full: each tick moves that on by
 * its own length, however late it was run.
 */

#pragma once

#include <glib.h>

typedef struct
{
  gint64 due;       /* while running */
  gint64 remaining; /* of the present tick, while stopped */
} SpClock;

/* Stops it with a whole tick to go. */
void sp_clock_reset (SpClock *clock, gint64 interval);
void sp_clock_start (SpClock *clock, gint64 now);
void sp_clock_stop (SpClock *clock, gint64 now);

/* Forgives lateness beyond what may be made up. FALSE, with a whole tick to go from @now, if it is
 * so late that the process must have been frozen. */
gboolean sp_clock_wake (SpClock *clock, gint64 now, gint64 interval);
