#include "paint/path/sp-scenery.h"

/* One world's sky turns into the next over this distance on each side of their border. */
#define BLEND 170
#define STAR_CELL 34
#define CLOUD_CELL 290
#define SUN_SPACING 1500

static double
get_right (const SpScenery *scenery)
{
  return scenery->area.x + scenery->area.width;
}

/* Of the mountain where the star fell. */
static double
get_goal_x (const SpLand *land)
{
  return land->region->left + 800 + 60 * sin (2.4 * land->number);
}

static SpColor
get_sky_color (const SpLand *land, gboolean at_top)
{
  SpSky sky = land->lighting.is_night ? land->look.night : land->look.day;

  return sp_color_unpack (at_top ? sky.top : sky.horizon);
}

static void
set_sky_source (const SpScenery *scenery, gboolean at_top)
{
  const SpLand *first = sp_scenery_find_land (scenery, scenery->area.x - BLEND);
  const SpLand *last = sp_scenery_find_land (scenery, get_right (scenery) + BLEND);
  double left = first->region->right - BLEND;
  double width = last->region->left + BLEND - left;
  g_autoptr (cairo_pattern_t) blend = cairo_pattern_create_linear (left, 0, left + width, 0);

  for (const SpLand *land = first; land < last; land++)
    for (int side = 0; side < 2; side++)
      sp_ink_add_stop (blend, (land->region->right + (2 * side - 1) * BLEND - left) / width,
                       get_sky_color (land + side, at_top), 1);
  /* A plain colour is much quicker to paint. */
  if (first == last)
    sp_ink_set (scenery->cr, get_sky_color (first, at_top), 1);
  else
    cairo_set_source (scenery->cr, blend);
}

/* Lays the horizon's colour over what is there, from nothing at @top to @alpha at the horizon. */
static void
paint_mist (const SpScenery *scenery, double top, double alpha)
{
  cairo_t *cr = scenery->cr;
  g_autoptr (cairo_pattern_t) fade = cairo_pattern_create_linear (0, top, 0, SP_HORIZON);

  sp_ink_add_stop (fade, 0, SP_BLACK, 0);
  sp_ink_add_stop (fade, 0.5, SP_BLACK, 0.36 * alpha);
  sp_ink_add_stop (fade, 1, SP_BLACK, alpha);
  cairo_save (cr);
  cairo_rectangle (cr, scenery->area.x, top, scenery->area.width, SP_HORIZON + 2 - top);
  cairo_clip (cr);
  set_sky_source (scenery, FALSE);
  cairo_mask (cr, fade);
  cairo_restore (cr);
}

static void
paint_stars (const SpScenery *scenery)
{
  for (int column = (int) floor (scenery->area.x / STAR_CELL) - 1;
       column * STAR_CELL < get_right (scenery) + STAR_CELL; column++)
    for (int row = (int) floor (scenery->area.y / STAR_CELL); row < 5; row++)
      {
        double x = (column + sp_noise_3d (column, row, 10)) * STAR_CELL;
        double y = (row + sp_noise_3d (column, row, 11)) * STAR_CELL;
        double strength = sp_noise_3d (column, row, 12);

        if (strength < 0.4 || !sp_scenery_find_land (scenery, x)->lighting.lamps_are_lit)
          continue;
        sp_ink_circle (scenery->cr, x, y, 0.5 + pow (strength, 6));
        sp_ink_fill (scenery->cr, SP_WHITE, 0.8 * strength * sp_saturate ((190 - y) / 130));
      }
}

/* Curtains of thin rays, which fade toward the borders. */
static void
paint_aurora (const SpScenery *scenery, const SpLand *land)
{
  const int ray = 4;

  for (int i = (int) floor (scenery->area.x / ray); i * ray < get_right (scenery); i++)
    {
      double x = i * ray;
      double inside = MIN (x - land->region->left, land->region->right - x);
      double alpha =
          0.42 * sp_saturate (inside / 250) * (0.65 + 0.35 * sin (x / 47) * sin (x / 13));
      double hem = 105 + 26 * sin (x / 120) + 9 * sin (x / 43);
      g_autoptr (cairo_pattern_t) light = cairo_pattern_create_linear (0, hem - 100, 0, hem + 12);

      if (inside <= 0)
        continue;
      sp_ink_add_stop (light, 0, (SpColor){ 0.6, 0.4, 1 }, 0);
      sp_ink_add_stop (light, 0.85, (SpColor){ 0.3, 1, 0.7 }, alpha);
      sp_ink_add_stop (light, 1, (SpColor){ 0.3, 1, 0.7 }, 0);
      cairo_set_source (scenery->cr, light);
      cairo_set_antialias (scenery->cr, CAIRO_ANTIALIAS_NONE);
      cairo_rectangle (scenery->cr, x, hem - 100, ray, 112);
      cairo_fill (scenery->cr);
      cairo_set_antialias (scenery->cr, CAIRO_ANTIALIAS_DEFAULT);
    }
}

static void
paint_sun_or_moon (const SpScenery *scenery, const SpLand *land)
{
  static const double from_goal[] = { -170, 230, -440, 170, -210 };
  cairo_t *cr = scenery->cr;
  const SpColor light = { 1, 0.98, 0.86 };
  double first = get_goal_x (land) + from_goal[land->number % G_N_ELEMENTS (from_goal)];
  double nearest = round ((scenery->area.x + scenery->area.width / 2 - first) / SUN_SPACING);
  SpPoint at = { first + MAX (0, nearest) * SUN_SPACING,
                 62 + 36 * sp_noise_3d (land->number, 0, 13) };

  if (at.x > land->region->right || at.x + 110 < scenery->area.x
      || at.x - 110 > get_right (scenery))
    return;

  sp_draw_glow (cr, at, 110, light, land->lighting.lamps_are_lit ? 0.3 : 0.85);
  sp_ink_circle (cr, at.x, at.y, land->lighting.lamps_are_lit ? 20 : 25);
  sp_ink_fill (cr, light, 1);
  if (land->lighting.lamps_are_lit)
    {
      sp_ink_circle (cr, at.x - 7, at.y - 5, 4.5);
      sp_ink_circle (cr, at.x + 6, at.y + 8, 3.5);
      sp_ink_circle (cr, at.x + 8, at.y - 7, 2.2);
      sp_ink_fill (cr, (SpColor){ 0.5, 0.5, 0.6 }, 0.25);
    }
}

static void
paint_clouds (const SpScenery *scenery)
{
  for (int i = (int) floor (scenery->area.x / CLOUD_CELL) - 1;
       (i - 1) * CLOUD_CELL < get_right (scenery); i++)
    {
      SpPoint at = { (i + 0.7 * sp_noise_3d (i, 0, 14)) * CLOUD_CELL,
                     112 + 52 * sp_noise_3d (i, 0, 15) };
      const SpLand *land = sp_scenery_find_land (scenery, at.x);

      sp_scenery_place (scenery, land, &sp_prop_cloud, at, 0.5 + 0.5 * sp_noise_3d (i, 0, 16),
                        land->lighting.lamps_are_lit ? 0.55 : 0.1);
    }
}

static void
paint_skyline (const SpScenery *scenery, gboolean is_far)
{
  const int spacing = is_far ? 150 : 190;

  /* Every other one stands in front of its neighbours. */
  for (int pass = 0; pass < 2; pass++)
    for (int i = (int) floor ((scenery->area.x - SP_WIDEST_PROP) / spacing);
         i * spacing < get_right (scenery) + SP_WIDEST_PROP; i++)
      {
        double x = (i + 0.4 * sp_noise_3d (i, is_far, 17)) * spacing;
        const SpLand *land = sp_scenery_find_land (scenery, x);
        const SpProp *prop = is_far ? land->look.far : land->look.near;
        double height = (is_far ? 78 : 46) * (0.7 + 0.55 * sp_noise_3d (i, is_far, 18));

        /* Hills part to show the goal. */
        if (is_far && fabs (x - get_goal_x (land)) < spacing)
          height *= 0.62;
        if (prop != NULL && (i & 1) == pass)
          sp_scenery_place (scenery, land, prop, (SpPoint){ x, SP_HORIZON },
                            MIN (height / prop->height, 1.4), (is_far ? 0.56 : 0.3) - 0.08 * pass);
      }
}

/* The mountain where the star fell is in sight all the way, and grows. */
static void
paint_goal (const SpScenery *scenery, const SpLand *land)
{
  SpLandscape landscape = land->region->world->landscape;

  if (landscape != SP_LANDSCAPE_THEME && landscape != SP_LANDSCAPE_SUMMIT)
    sp_scenery_place (scenery, land, &sp_prop_star_peak, (SpPoint){ get_goal_x (land), SP_HORIZON },
                      1 + 0.22 * landscape / SP_N_LANDSCAPES, 0.34);
}

void
sp_scenery_paint_sky (const SpScenery *scenery)
{
  const SpLand *end = scenery->lands + scenery->n_lands;

  set_sky_source (scenery, TRUE);
  cairo_rectangle (scenery->cr, scenery->area.x, scenery->area.y, scenery->area.width,
                   SP_HORIZON + 2 - scenery->area.y);
  cairo_fill (scenery->cr);
  paint_mist (scenery, 0, 1);
  paint_stars (scenery);
  for (const SpLand *land = scenery->lands; land < end; land++)
    {
      if (land->look.has_aurora && land->lighting.lamps_are_lit)
        paint_aurora (scenery, land);
      paint_sun_or_moon (scenery, land);
    }
  paint_clouds (scenery);
  for (const SpLand *land = scenery->lands; land < end; land++)
    paint_goal (scenery, land);
  paint_skyline (scenery, TRUE);
  paint_mist (scenery, SP_HORIZON - 70, 0.55);
  paint_skyline (scenery, FALSE);
}
