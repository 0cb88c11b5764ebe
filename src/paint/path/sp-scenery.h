/* The part of the map that never changes: sky, land, rivers, props and the trail itself.
 *
 * Nothing is kept, and any part comes out as it does in the whole. So a view paints only the strips
 * that it shows, and the cost does not depend on the length of the Path.
 */

#pragma once

#include "paint/landscape/sp-landscapes.h"
#include "paint/path/sp-trail.h"

/* Covers @area. It and the context, which is from sp_ink_begin(), are in the map's units. */
void sp_scenery_paint (cairo_t *cr, const SpTrail *trail, gboolean is_night,
                       cairo_rectangle_t area);

/* The rest is for the files that paint it. */

/* A region near the area. */
typedef struct
{
  const SpRegion *region;
  int number;
  SpLandscapeLook look;
  SpLighting lighting;
} SpLand;

typedef struct
{
  cairo_t *cr;
  const SpTrail *trail;
  cairo_rectangle_t area;
  const SpLand *lands; /* from left to right */
  guint n_lands;
} SpScenery;

/* No prop reaches further than this from where it stands. */
#define SP_WIDEST_PROP 400

const SpLand *sp_scenery_find_land (const SpScenery *scenery, double x);
/* Draws it, unless it lies outside the area. */
void sp_scenery_place (const SpScenery *scenery, const SpLand *land, const SpProp *prop, SpPoint at,
                       double size, double haze);
/* The middle and half the width of the river on a region's left border. */
double sp_river_get_x (const SpRegion *region, double y);
double sp_river_get_reach (double y);
/* Where dry ground begins. */
double sp_land_get_shore (const SpLand *land, double x);

/* sp-scenery-sky.c: all above the horizon. */
void sp_scenery_paint_sky (const SpScenery *scenery);
/* sp-scenery-props.c: what stands on the ground. */
void sp_scenery_paint_props (const SpScenery *scenery);
