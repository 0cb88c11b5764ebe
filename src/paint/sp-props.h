/* What the looks of twists share: small things to put on a board or in an icon. */

#pragma once

#include "paint/sp-look.h"

#define SP_ORIGIN ((SpPoint){ 0, 0 })
#define SP_RIPPLE_US 520000

static inline SpPoint
sp_point_shift (SpPoint from, double across, double down)
{
  return (SpPoint){ from.x + across, from.y + down };
}

static inline SpPoint
sp_stamps_locate (const SpStamps *stamps, SpCell cell)
{
  return sp_layout_locate (sp_stamps_get_layout (stamps), cell);
}

static inline guint32
sp_stamps_get_color (const SpStamps *stamps, SpColorRole role)
{
  return sp_color_pack (sp_stamps_get_theme (stamps)->colors[role]);
}

/* A grey of the same brightness. */
SpColor sp_color_drain (SpColor color);

/* Draws dots with a margin of floor, so that they show on anything. */
void sp_prop_dots (cairo_t *cr, const SpTheme *theme, const SpBitmap bitmap, SpColor color);
/* Adds a spiral of this radius to the path. */
void sp_prop_spiral (cairo_t *cr, double radius, double turns);

/* Lays a sprite at @size times its own. */
void sp_prop_add (SpStamps *stamps, SpSprite sprite, SpPoint at, double size);
/* An apple in the theme's colour for food. */
SpSprite sp_prop_apple (const SpStamps *stamps);
SpSprite sp_prop_head (guint skin, SpDirection facing, SpMood mood);
/* The icon of a twist that places a tile for a meal. */
void sp_prop_add_tile_icon (SpStamps *stamps, SpMechanicId kind, SpPoint meal_at);
/* Shows the way in which a head would set off from a place. */
void sp_prop_add_pointer (SpStamps *stamps, SpPoint at, double angle);

/* Whether a mechanic announced this at the snake's head on the last tick. */
gboolean sp_prop_befell_head (const SpPose *pose, const char *event);

/* Cues. A ring closes on a cell that the player should look at, and dust flies from one. */
void sp_prop_cue_ring (const SpScene *scene, SpStamps *stamps, SpCell cell, double part);
void sp_prop_cue_dust (const SpScene *scene, SpStamps *stamps, SpCell cell, double part);

/* The food that a living snake would eat within a few moves if it went straight on, or NULL. */
const SpFood *sp_prop_find_meal_ahead (const SpPose *pose);
/* Has a food that moved on this tick glide there. */
void sp_prop_glide_food (const SpScene *scene, SpFoodPose *pose);
