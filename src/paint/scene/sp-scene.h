/* One instant of a game, with all that is shown over it. All of it is borrowed. */

#pragma once

#include "paint/scene/sp-stamps.h"
#include "paint/sp-motion.h"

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
  guint chosen_snake; /* of several that one player moves in turn: from 1, or 0 for the last to move
                       */
  SpMechanicId viewer; /* the painter sets this, from sp_rules_find_viewer() */
  /* And this: the game a tick ago while that tick is being shown, or else the game. */
  const SpGame *before;
  /* And this, if there is a crowd of foods: for each cell, the look of one that is left to the
   * ground. No food of a crowd glows or pulses. */
  const SpFoodLook *const *crowd;
} SpScene;

/* From where the first snake is now. */
SpPath sp_path_from_game (const SpGame *game, const char *moves);

/* How much of the last tick has been shown, from 0 to 1. */
double sp_scene_get_glide (const SpScene *scene);
/* Between -1 and 1, or 0 when nothing is lively. */
double sp_scene_get_wave (const SpScene *scene, gint64 period_us);

void sp_scene_stamp (const SpScene *scene, SpStamps *stamps);

/* Lays one food as it looks when nothing moves. */
void sp_food_stamp (const SpFoodLook *look, SpPoint at, SpStamps *stamps);
