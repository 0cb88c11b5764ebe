#include "paint/path/sp-trail.h"

#define HIGH_BEND 302
#define LOW_BEND 418
#define STOP_SPACING 128
/* The straight part before a world's first bend, and after its last. */
#define APPROACH 90
#define START_X 40
#define LEAST_WORLD_LENGTH 950
#define NEST_WIDTH 76
#define NEST_DEPTH 52
/* The trail never doubles back further than this. */
#define OVERHANG (2 * NEST_WIDTH + 10)
#define CURVE_PIECES 24

typedef struct
{
  SpTrail *trail;
  SpPoint at;
  double length;
  int n_bends;
} Pen;

/* Leaves a point at every step of the way. */
static void
line_to (Pen *pen, SpPoint to)
{
  GArray *points = pen->trail->points;
  double length = hypot (to.x - pen->at.x, to.y - pen->at.y);

  while (points->len * SP_TRAIL_STEP < pen->length + length)
    {
      SpPoint point =
          sp_point_mix (pen->at, to, (points->len * SP_TRAIL_STEP - pen->length) / length);

      g_array_append_val (points, point);
    }
  pen->at = to;
  pen->length += length;
}

static void
go_straight (Pen *pen, double length)
{
  line_to (pen, (SpPoint){ pen->at.x + length, pen->at.y });
}

/* An S from the high side of the ground to the low, or back. */
static void
bend (Pen *pen)
{
  int number = pen->n_bends++;
  double width = sp_lerp (135, 215, sp_noise_3d (number, 0, 1));
  double pull = sp_lerp (95, 135, sp_noise_3d (number, 0, 2));
  SpPoint from = pen->at;
  SpPoint to = { from.x + width, (number % 2 == 0 ? HIGH_BEND : LOW_BEND)
                                     + 30 * (sp_noise_3d (number, 0, 3) - 0.5) };

  for (int i = 1; i <= CURVE_PIECES; i++)
    {
      double t = (double) i / CURVE_PIECES;
      double eased = sp_ease_in_out (t);

      line_to (pen, (SpPoint){ from.x + width * eased + 3 * pull * t * (1 - t) * (1 - 2 * t),
                               sp_lerp (from.y, to.y, eased) });
    }
}

static void
circle_nest (Pen *pen, SpRegion *region)
{
  go_straight (pen, 1.7 * NEST_WIDTH);
  region->has_nest = TRUE;
  region->nest = (SpPoint){ pen->at.x, pen->at.y - NEST_DEPTH };
  for (int i = 1; i <= 2 * CURVE_PIECES; i++)
    line_to (pen, (SpPoint){ region->nest.x + NEST_WIDTH * sin (i * G_PI / CURVE_PIECES),
                             region->nest.y + NEST_DEPTH * cos (i * G_PI / CURVE_PIECES) });
  region->round_nest = pen->length;
}

static void
add_region (Pen *pen, const SpWorld *world)
{
  SpTrail *trail = pen->trail;
  guint n_stops = world->stops->len;
  gboolean has_ending = *world->ending != '\0';
  SpRegion region = { .world = world, .left = trail->width, .bridge = pen->at };
  double start;
  double spacing;

  go_straight (pen, APPROACH);
  start = pen->length + (trail->regions->len == 0 ? APPROACH + 20 : 36);
  /* A nest needs the room above a low bend. */
  while (pen->length - start < MAX ((n_stops - 1.5) * STOP_SPACING, LEAST_WORLD_LENGTH)
         || (has_ending && pen->n_bends % 2 == 1))
    bend (pen);

  spacing = (pen->length - start) / MAX (n_stops - 1, 1);
  for (guint i = 0; i < n_stops; i++)
    {
      double place = n_stops > 1 ? start + i * spacing : start + spacing / 2;

      g_array_append_val (trail->stops, place);
    }

  if (has_ending)
    circle_nest (pen, &region);
  region.right = trail->width = pen->at.x + (has_ending ? 3 * APPROACH : APPROACH + 30);
  g_array_append_val (trail->regions, region);
}

SpTrail *
sp_trail_new (const GPtrArray *worlds)
{
  SpTrail *trail = g_new0 (SpTrail, 1);
  Pen pen = { .trail = trail, .at = { START_X, LOW_BEND } };

  trail->regions = g_array_new (FALSE, FALSE, sizeof (SpRegion));
  trail->points = g_array_new (FALSE, FALSE, sizeof (SpPoint));
  trail->stops = g_array_new (FALSE, FALSE, sizeof (double));
  for (guint i = 0; i < worlds->len; i++)
    {
      const SpWorld *world = worlds->pdata[i];

      if (world->stops->len == 0)
        continue;
      if (trail->regions->len > 0)
        line_to (&pen, (SpPoint){ trail->width, pen.at.y });
      add_region (&pen, world);
    }
  go_straight (&pen, SP_TRAIL_STEP);
  return trail;
}

void
sp_trail_free (SpTrail *trail)
{
  g_array_unref (trail->regions);
  g_array_unref (trail->points);
  g_array_unref (trail->stops);
  g_free (trail);
}

SpPoint
sp_trail_get_point (const SpTrail *trail, double place)
{
  const SpPoint *points = &g_array_index (trail->points, SpPoint, 0);
  double steps = place / SP_TRAIL_STEP;
  guint before = (guint) CLAMP (steps, 0, trail->points->len - 2);

  return sp_point_mix (points[before], points[before + 1], steps - before);
}

double
sp_trail_get_angle (const SpTrail *trail, double place)
{
  SpPoint behind = sp_trail_get_point (trail, place - 2 * SP_TRAIL_STEP);
  SpPoint ahead = sp_trail_get_point (trail, place + 2 * SP_TRAIL_STEP);

  return atan2 (ahead.y - behind.y, ahead.x - behind.x);
}

SpPoint
sp_trail_locate_stop (const SpTrail *trail, guint stop)
{
  return sp_trail_get_point (trail, g_array_index (trail->stops, double, stop));
}

/* How many of @count things come before @x, where @get_x does not fall by much. */
static guint
count_before (const SpTrail *trail, guint count, double (*get_x) (const SpTrail *, guint), double x)
{
  guint low = 0;

  while (low < count)
    {
      guint middle = low + (count - low) / 2;

      if (get_x (trail, middle) < x)
        low = middle + 1;
      else
        count = middle;
    }
  return low;
}

static double
get_point_x (const SpTrail *trail, guint index)
{
  return g_array_index (trail->points, SpPoint, index).x;
}

static double
get_stop_x (const SpTrail *trail, guint index)
{
  return sp_trail_locate_stop (trail, index).x;
}

static double
get_border_x (const SpTrail *trail, guint index)
{
  return sp_trail_get_region (trail, index)->right;
}

SpSpan
sp_trail_find_points (const SpTrail *trail, double left, double right)
{
  return (SpSpan){ count_before (trail, trail->points->len, get_point_x, left - OVERHANG),
                   count_before (trail, trail->points->len, get_point_x, right + OVERHANG) };
}

SpSpan
sp_trail_find_stops (const SpTrail *trail, double left, double right)
{
  return (SpSpan){ count_before (trail, trail->stops->len, get_stop_x, left - APPROACH),
                   count_before (trail, trail->stops->len, get_stop_x, right + APPROACH) };
}

guint
sp_trail_find_region (const SpTrail *trail, double x)
{
  return count_before (trail, trail->regions->len - 1, get_border_x, x);
}
