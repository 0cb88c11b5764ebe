/* What the looks of twists share: small things to put on a board or in an icon. */

#pragma once

#include "paint/scene/sp-look.h"

#define SP_RIPPLE_US 520000

/* Lays a sprite at @size times its own. */
void sp_stamps_add_scaled (SpStamps *stamps, SpSprite sprite, SpPoint at, double size);
/* An apple in the theme's colour for food. */
SpSprite sp_stamps_get_apple (const SpStamps *stamps);
/* The icon of a twist that places a tile for a meal. */
void sp_stamps_add_tile_and_apple (SpStamps *stamps, SpMechanicId kind, SpPoint meal_at);
/* Shows the way in which a head would set off from a place. */
void sp_stamps_add_pointer (SpStamps *stamps, SpPoint at, double angle);

/* Whether a mechanic announced this at the snake's head on the last tick. */
gboolean sp_pose_has_event_at_head (const SpPose *pose, const char *event);

/* Cues. A ring closes on a cell that the player should look at, and dust flies from one. */
void sp_cue_ring (const SpScene *scene, SpStamps *stamps, SpCell cell, double part);
void sp_cue_dust (const SpScene *scene, SpStamps *stamps, SpCell cell, double part);
void sp_cue_add_dust (SpStamps *stamps, SpCell cell, SpColorRole role, double part);

/* The food that a living snake would eat within a few moves if it went straight on, or NULL. */
const SpFood *sp_pose_find_meal_ahead (const SpPose *pose);
/* Has a food that moved on this tick glide there. */
void sp_food_pose_glide (const SpScene *scene, SpFoodPose *pose);
