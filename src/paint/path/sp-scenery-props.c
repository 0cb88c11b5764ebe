/* Props are scattered over a grid, at most one to a cell, wherever they hide nothing. */

#include "paint/path/sp-scenery.h"

#define CELL_WIDTH 46
#define CELL_HEIGHT 22
#define LANDMARK_Y 262
#define LANDMARK_SPACING 470
/* From the middle of the trail: enough for a stop, and the pointer over it. */
#define CLEARANCE 30
#define TALLEST_PROP 120
#define WIDEST_SCATTERED 150

typedef struct
{
  const SpProp *prop;
  SpPoint at;
} Landmark;

static int
count_landmarks (const SpLand *land)
{
  return MAX (1, (int) ((land->region->right - land->region->left - 100) / LANDMARK_SPACING));
}

/* They are evenly spaced between the rivers. */
static double
get_landmark_spacing (const SpLand *land)
{
  return (land->region->right - land->region->left - 240) / count_landmarks (land);
}

static int
find_landmark (const SpLand *land, double x)
{
  int number = (int) floor ((x - land->region->left - 120) / get_landmark_spacing (land));

  return CLAMP (number, 0, count_landmarks (land) - 1);
}

/* The first is right of the middle of its space, to stand clear of the world's name. */
static Landmark
get_landmark (const SpLand *land, int number)
{
  double x = 120 + (number + (number == 0 ? 0.72 : 0.55)) * get_landmark_spacing (land);

  return (Landmark){ land->look.landmarks[number % 2], { land->region->left + x, LANDMARK_Y } };
}

static void
paint_landmarks (const SpScenery *scenery)
{
  for (const SpLand *land = scenery->lands; land < scenery->lands + scenery->n_lands; land++)
    for (int i = find_landmark (land, scenery->area.x - SP_WIDEST_PROP);
         i <= find_landmark (land, scenery->area.x + scenery->area.width + SP_WIDEST_PROP); i++)
      {
        Landmark landmark = get_landmark (land, i);

        sp_scenery_place (scenery, land, landmark.prop, landmark.at, 0.92, 0);
      }
}

static gboolean
hides_landmark (const SpLand *land, SpPoint at, double reach, double height)
{
  int nearest = find_landmark (land, at.x);

  for (int i = MAX (0, nearest - 1); i <= MIN (nearest + 1, count_landmarks (land) - 1); i++)
    {
      Landmark landmark = get_landmark (land, i);

      if (fabs (at.x - landmark.at.x) < 0.9 * landmark.prop->reach + 0.5 * reach
          && at.y - 0.6 * height < LANDMARK_Y + 12)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_in_river (const SpScenery *scenery, SpPoint at, double reach)
{
  for (guint i = 1; i < scenery->n_lands; i++)
    if (fabs (at.x - sp_river_get_x (scenery->lands[i].region, at.y))
        < 1.4 * sp_river_get_reach (at.y) + reach)
      return TRUE;
  return FALSE;
}

static gboolean
hides_trail (const SpTrail *trail, SpPoint at, double reach, double height)
{
  SpSpan span = sp_trail_find_points (trail, at.x - reach, at.x + reach);

  for (guint i = (span.first + 1) / 2 * 2; i < span.end; i += 2)
    {
      SpPoint point = g_array_index (trail->points, SpPoint, i);
      double across = MAX (0, fabs (point.x - at.x) - 0.7 * reach);
      double along = MAX (0, MAX (point.y - at.y, at.y - 0.9 * height - point.y));

      if (across * across + along * along < CLEARANCE * CLEARANCE)
        return TRUE;
    }
  return FALSE;
}

static const SpProp *
choose (const SpPropChoice choice, double chance)
{
  int count = 0;

  while (choice[count] != NULL)
    count++;
  return choice[(int) (chance * count)];
}

static gboolean
try_prop (const SpScenery *scenery, const SpLand *land, const SpProp *prop, SpPoint at, double size)
{
  double depth = (at.y - SP_HORIZON) / (SP_TRAIL_HEIGHT - SP_HORIZON);

  if (prop == NULL || at.y < sp_land_get_shore (land, at.x) + 6 + 16 * land->look.has_sea
      || hides_landmark (land, at, prop->reach * size, prop->height * size)
      || is_in_river (scenery, at, prop->reach * size)
      || (land->region->has_nest
          && hypot (at.x - land->region->nest.x, at.y - land->region->nest.y) < 60)
      || hides_trail (scenery->trail, at, prop->reach * size, prop->height * size))
    return FALSE;

  sp_scenery_place (scenery, land, prop, at, size,
                    depth < 1 ? 0.3 * MAX (0, 1 - 3 * depth) : MAX (-0.12, 0.25 * (1 - depth)));
  return TRUE;
}

static void
fill_cell (const SpScenery *scenery, int column, int row)
{
  /* Neighbours alternate between the halves of a row, so the order of painting is by depth. */
  SpPoint at = {
    (column + 0.5 * (row & 1) + 0.8 * sp_noise_3d (column, row, 20)) * CELL_WIDTH,
    SP_HORIZON + 6 + (row + 0.5 * (column & 1) + 0.5 * sp_noise_3d (column, row, 21)) * CELL_HEIGHT
  };
  const SpLand *land = sp_scenery_find_land (scenery, at.x);
  double nearness = MIN (0.5 + (at.y - SP_HORIZON) / 400, 1.35);
  double size = nearness * (0.85 + 0.3 * sp_noise_3d (column, row, 22));
  /* Large props gather in groves, and thin out as they come nearer and grow. */
  double grove = 1 + 0.9 * sin (at.x / 83 + 2 * sin (at.y / 61)) * sin (at.x / 211 + at.y / 47);
  double chance = land->look.crowding * grove / MAX (1, 1.5 * nearness * nearness);
  double pick = sp_noise_3d (column, row, 23);

  if (sp_noise_3d (column, row, 24) < chance
      && try_prop (scenery, land, choose (land->look.large, pick), at, size))
    return;
  if (sp_noise_3d (column, row, 25) < 0.14 + 0.5 * land->look.crowding)
    try_prop (scenery, land, choose (land->look.small, pick), at, 0.9 * size);
  else if (land->lighting.is_night && land->look.has_fireflies && pick < 0.09)
    try_prop (scenery, land, &sp_prop_firefly, at, size);
}

void
sp_scenery_paint_props (const SpScenery *scenery)
{
  const cairo_rectangle_t *area = &scenery->area;
  int first = (int) floor ((area->x - WIDEST_SCATTERED) / CELL_WIDTH / 2) * 2 - 2;

  for (int row = 0; SP_HORIZON + row * CELL_HEIGHT < area->y + area->height + TALLEST_PROP; row++)
    {
      if (row == (LANDMARK_Y - SP_HORIZON) / CELL_HEIGHT)
        paint_landmarks (scenery);
      for (int half = 0; half < 2; half++)
        for (int column = first + half;
             column * CELL_WIDTH < area->x + area->width + WIDEST_SCATTERED; column += 2)
          fill_cell (scenery, column, row);
    }
}
