#include "play/sp-clock.h"

#define MOST_MADE_UP (200 * G_TIME_SPAN_MILLISECOND)
#define FROZEN_AFTER G_TIME_SPAN_SECOND

void
sp_clock_reset (SpClock *clock, gint64 interval)
{
  clock->remaining = interval;
}

void
sp_clock_start (SpClock *clock, gint64 now)
{
  clock->due = now + clock->remaining;
}

void
sp_clock_stop (SpClock *clock, gint64 now)
{
  clock->remaining = MAX (clock->due - now, 0);
}

gboolean
sp_clock_wake (SpClock *clock, gint64 now, gint64 interval)
{
  if (now - clock->due > FROZEN_AFTER)
    {
      clock->due = now + interval;
      return FALSE;
    }
  clock->due = MAX (clock->due, now - MOST_MADE_UP);
  return TRUE;
}
