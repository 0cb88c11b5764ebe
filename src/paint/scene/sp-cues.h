/* What is laid over a board to tell the player something: points, a death, a path, a head. */

#pragma once

#include "paint/scene/sp-scene.h"

#define SP_LONGEST_CUE_US 780000

void sp_cues_stamp (const SpScene *scene, SpStamps *stamps);
/* Lays a sprite at @size times its own, or larger where cells are too small to read it. */
void sp_cue_add (SpStamps *stamps, SpSprite sprite, SpPoint at, double size, double opacity);
void sp_cue_add_sparks (SpStamps *stamps, SpCell cell, SpColor color, double part);

/* How much of @duration_us has passed since a mechanic's event on this cell; 1 if there was none.
 */
double sp_scene_get_progress (const SpScene *scene, const char *event, SpCell cell,
                              int duration_us);
/* How far this snake's death has played: below 0 until it strikes, and 1 when it is over. */
double sp_scene_get_dying (const SpScene *scene, guint snake);
/* Whether a snake is on the board for good: it lives, or the run ended with its death. */
gboolean sp_game_keeps_snake (const SpGame *game, guint snake);
