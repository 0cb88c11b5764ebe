/* The part of the map that shows how far the player is: stops, barriers, the nest and the snake. */

#pragma once

#include "paint/path/sp-trail.h"

/* How far a stop and all that belongs to it reach from its middle, and so does the snake's head. */
#define SP_MARKER_REACH 64
/* The snake waits with its head this far before a stop. */
#define SP_WAITING_DISTANCE 60

typedef enum
{
  SP_MARKER_LOCKED,
  SP_MARKER_OPEN,
  SP_MARKER_WON, /* with no medal */
  SP_MARKER_BRONZE,
  SP_MARKER_SILVER,
  SP_MARKER_GOLD,
} SpMarkerKind;

typedef struct
{
  SpMarkerKind kind;
  guint number;
  gboolean is_trial;
} SpMarker;

typedef struct
{
  gboolean is_open;
  double hatching; /* of the egg in its nest, from 0 to 1 */
} SpRegionState;

/* All borrowed. */
typedef struct
{
  const SpTrail *trail;
  const SpMarker *markers;      /* one for each stop */
  const SpRegionState *regions; /* one for each region */
  const SpTheme *theme;         /* of the snake */
  guint chosen;
  double head; /* its place on the trail */
} SpProgressScene;

/* Paints what lies between @left and @right. The context is as for sp_scenery_paint(). */
void sp_progress_paint (cairo_t *cr, const SpProgressScene *scene, double left, double right);

/* sp-trail-snake.c: it lies from the start of the trail to its head. */
void sp_progress_paint_snake (cairo_t *cr, const SpProgressScene *scene, double left, double right);
/* sp-nest.c: at the origin. */
#define SP_NEST_REACH 170
void sp_nest_paint_light (cairo_t *cr, double hatching);
void sp_nest_paint (cairo_t *cr, const SpTheme *theme, double hatching);
