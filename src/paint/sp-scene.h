/* One instant of a game, with all that is shown over it. All of it is borrowed. */

#pragma once

#include "paint/sp-motion.h"
#include "paint/sp-stamps.h"

/* Moves for the first snake, one of U D L R a tick. */
typedef struct
{
  const char *moves; /* or NULL */
  SpCell start;
  SpDirection direction; /* in which the snake faced there */
  guint tick;            /* of the game there; later ticks use the moves up */
} SpPath;

typedef struct
{
  const SpGame *game;
  const SpGame *ghost;    /* or NULL */
  const SpMotion *motion; /* NULL with animation off: snakes step, and every cue is still */
  gint64 now;
  gboolean lively; /* foods glow and pulse, and snakes blink and taste the air */
  gboolean mark_heads;
  SpPath path;
} SpScene;

/* From where the first snake is now. */
SpPath sp_path_from_game (const SpGame *game, const char *moves);

void sp_scene_stamp (const SpScene *scene, SpStamps *stamps);

/* Lays one food as it looks when nothing moves. */
void sp_food_stamp (const SpFoodLook *look, SpPoint at, SpStamps *stamps);
