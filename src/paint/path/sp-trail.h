/* Where things lie on the Path's map: the trail, the stops on it and the worlds round it.
 *
 * The map is a long picture, in units that are about a pixel in a window of the usual size. The
 * sky goes on above 0 and the ground below SP_TRAIL_HEIGHT, for as far as they are painted.
 * A place on the trail is its distance from the start.
 */

#pragma once

#include "content/sp-world.h"
#include "paint/sp-ink.h"
#include "paint/sp-noise.h"

#define SP_TRAIL_HEIGHT 470
#define SP_HORIZON 215
/* The distance between two points of the trail. */
#define SP_TRAIL_STEP 5

/* A world's part of the map. A river runs down each border, and the trail crosses by a bridge. */
typedef struct
{
  const SpWorld *world; /* borrowed */
  double left;
  double right;
  SpPoint bridge; /* on its left border; the first region has none */
  /* A world with an ending has a nest after its last stop, and the trail goes once round it. */
  gboolean has_nest;
  SpPoint nest;
  double round_nest; /* the place where that loop closes */
} SpRegion;

typedef struct
{
  GArray *regions; /* of SpRegion */
  GArray *points;  /* of SpPoint */
  GArray *stops;   /* of double: their places, through all the worlds */
  double width;
} SpTrail;

/* @worlds, of SpWorld, has at least one with stops. The others are passed over. */
SpTrail *sp_trail_new (const GPtrArray *worlds);
void sp_trail_free (SpTrail *trail);

SpPoint sp_trail_get_point (const SpTrail *trail, double place);
double sp_trail_get_angle (const SpTrail *trail, double place);
SpPoint sp_trail_locate_stop (const SpTrail *trail, guint stop);

/* Indices from @first to before @end. */
typedef struct
{
  guint first;
  guint end;
} SpSpan;

/* The points that lie between @left and @right, and some more on each side. */
SpSpan sp_trail_find_points (const SpTrail *trail, double left, double right);
/* The same for stops. */
SpSpan sp_trail_find_stops (const SpTrail *trail, double left, double right);
/* The first and the last region go on past the ends of the map. */
guint sp_trail_find_region (const SpTrail *trail, double x);

static inline const SpRegion *
sp_trail_get_region (const SpTrail *trail, guint index)
{
  return &g_array_index (trail->regions, SpRegion, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpTrail, sp_trail_free)
