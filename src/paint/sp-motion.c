#include "paint/sp-motion.h"

#include <string.h>

#define SHORT_GLIDE_US 110000
#define LONGEST_LAST_GLIDE_US 200000

static void
drop_oldest (SpMotion *motion)
{
  memmove (motion->moments, motion->moments + 1, --motion->n_moments * sizeof (SpPastEvent));
}

void
sp_motion_add_tick (SpMotion *motion, const SpGame *game, gint64 time, gint64 interval_us)
{
  motion->tick_time = time;
  motion->glide_us = interval_us > 0 ? interval_us : SHORT_GLIDE_US;
  if (game->status != SP_STATUS_PLAYING)
    motion->glide_us = MIN (motion->glide_us, LONGEST_LAST_GLIDE_US);

  while (motion->n_moments > 0 && time - motion->moments[0].time >= SP_MOTION_LINGER_US)
    drop_oldest (motion);
  for (guint i = 0; i < game->n_events; i++)
    if (game->events[i].type != SP_EVENT_TURNED)
      {
        if (motion->n_moments == SP_MOTION_MAX_MOMENTS)
          drop_oldest (motion);
        motion->moments[motion->n_moments++] =
            (SpPastEvent){ game->events[i], time, motion->glide_us };
      }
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
  return sp_motion_get_glide (motion, now) == 1
         && (motion->n_moments == 0
             || now - motion->moments[motion->n_moments - 1].time >= SP_MOTION_LINGER_US);
}
