/* Says when ticks are due, so that speed depends on neither frame rate nor timer slack.
 *
 * Each tick moves the due time on by its own length, however late the tick was run.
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

/* Limits how much lost time is made up. Returns FALSE, with a whole tick to go from @now, if it is
 * so late that the process must have been frozen. */
gboolean sp_clock_wake (SpClock *clock, gint64 now, gint64 interval);
