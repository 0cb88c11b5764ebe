#include "paint/path/sp-scenery.h"

#define TRAIL_WIDTH 36
#define PIECE 12
#define N_SWELLS 4
#define LAMPLIGHT 0xe8b070
#define PLANK 0xb98552

const SpLand *
sp_scenery_find_land (const SpScenery *scenery, double x)
{
  const SpLand *land = scenery->lands;

  while (land + 1 < scenery->lands + scenery->n_lands && x >= land->region->right)
    land++;
  return land;
}

void
sp_scenery_place (const SpScenery *scenery, const SpLand *land, const SpProp *prop, SpPoint at,
                  double size, double haze)
{
  /* Glows and shadows go past a prop's reach. */
  double reach = (1.2 * prop->reach + 45) * size;

  if (at.x + reach > scenery->area.x && at.x - reach < scenery->area.x + scenery->area.width)
    sp_prop_draw (scenery->cr, prop, &land->lighting, at, size, haze);
}

double
sp_river_get_x (const SpRegion *region, double y)
{
  return region->left + 0.9 * sp_river_get_reach (y) * sin ((y - region->bridge.y) / 38);
}

double
sp_river_get_reach (double y)
{
  return 7 + 0.1 * (CLAMP (y, SP_HORIZON, 600) - SP_HORIZON);
}

static double
get_bottom (const SpScenery *scenery)
{
  return scenery->area.y + scenery->area.height;
}

/* Adds a line down a river, or up it, at @aside times its reach from the middle. */
static void
follow_river (const SpScenery *scenery, const SpRegion *region, double aside, gboolean down)
{
  int n_pieces = (int) ((get_bottom (scenery) - SP_HORIZON) / 6) + 1;

  for (int i = 0; i <= n_pieces; i++)
    {
      double y = SP_HORIZON + 6 * (down ? i : n_pieces - i);

      cairo_line_to (scenery->cr, sp_river_get_x (region, y) + aside * sp_river_get_reach (y), y);
    }
}

static void
clip_to_land (const SpScenery *scenery, const SpLand *land)
{
  cairo_t *cr = scenery->cr;
  double right = scenery->area.x + scenery->area.width + SP_WIDEST_PROP;

  if (land == scenery->lands)
    return;
  follow_river (scenery, land->region, 0, TRUE);
  cairo_line_to (cr, right, get_bottom (scenery) + PIECE);
  cairo_line_to (cr, right, SP_HORIZON);
  cairo_clip (cr);
}

/* The ground rolls toward the viewer in swells, each lit along its crest. */
static void
paint_swell (const SpScenery *scenery, const SpLand *land, int number)
{
  static const struct
  {
    double y;
    double height;
    int tone;
  } swells[N_SWELLS + 1] = {
    { SP_HORIZON, 0, 22 }, { 258, 15, 24 }, { 345, 26, 17 }, { 450, 22, 8 }, { 540, 22, -3 }
  };
  cairo_t *cr = scenery->cr;
  double top = swells[number].y;
  double end = number < N_SWELLS ? swells[number + 1].y + 32 : get_bottom (scenery);
  int first = (int) floor (scenery->area.x / PIECE);
  int last = (int) ceil ((scenery->area.x + scenery->area.width) / PIECE);
  int tone = swells[number].tone;
  g_autoptr (cairo_pattern_t) shade =
      cairo_pattern_create_linear (0, top - 20, 0, top + 50 + 15 * number);

  for (int i = first; i <= last; i++)
    cairo_line_to (
        cr, i * PIECE,
        top
            + swells[number].height
                  * (0.7 * sin (i * 0.085 + 2.1 * number) + 0.3 * sin (i * 0.2 + number)));
  cairo_line_to (cr, last * PIECE, MAX (end, top + 30));
  cairo_line_to (cr, first * PIECE, MAX (end, top + 30));
  sp_ink_add_stop (shade, 0, sp_lighting_get_color (&land->lighting, SP_INK_GROUND, tone), 1);
  sp_ink_add_stop (shade, 1, sp_lighting_get_color (&land->lighting, SP_INK_GROUND, tone - 25), 1);
  cairo_set_source (cr, shade);
  cairo_fill (cr);
}

static void
paint_ground (const SpScenery *scenery, const SpLand *land)
{
  const double widest_river = 100;

  if ((land->region->left - widest_river > scenery->area.x + scenery->area.width)
      || (land + 1 < scenery->lands + scenery->n_lands
          && land->region->right + widest_river < scenery->area.x))
    return;

  cairo_save (scenery->cr);
  clip_to_land (scenery, land);
  for (int i = 0; i <= N_SWELLS; i++)
    paint_swell (scenery, land, i);
  cairo_restore (scenery->cr);
}

double
sp_land_get_shore (const SpLand *land, double x)
{
  double inside = MIN (x - land->region->left, land->region->right - x) - 50;

  if (!land->look.has_sea)
    return SP_HORIZON;
  return SP_HORIZON + sp_ease_out (inside / 240) * (58 + 4 * sin (x / 70));
}

static void
paint_sea (const SpScenery *scenery, const SpLand *land)
{
  static const struct
  {
    double share;
    guint32 ink;
    int tone;
  } layers[] = { { 1.12, SP_INK_GROUND, -8 },
                 { 1, SP_INK_WATER, 80 },
                 { 0.93, SP_INK_WATER, 24 },
                 { 0.72, SP_INK_WATER, 0 },
                 { 0.28, SP_INK_WATER, -10 } };
  cairo_t *cr = scenery->cr;
  int first = (int) floor (scenery->area.x / PIECE) - 3;
  int last = (int) ceil ((scenery->area.x + scenery->area.width) / PIECE);

  for (gsize layer = 0; layer < G_N_ELEMENTS (layers); layer++)
    {
      cairo_move_to (cr, last * PIECE, SP_HORIZON);
      cairo_line_to (cr, first * PIECE, SP_HORIZON);
      for (int i = first; i <= last; i++)
        cairo_line_to (
            cr, i * PIECE,
            sp_lerp (SP_HORIZON, sp_land_get_shore (land, i * PIECE), layers[layer].share));
      sp_ink_fill (
          cr, sp_lighting_get_color (&land->lighting, layers[layer].ink, layers[layer].tone), 1);
    }
  for (int i = first; i <= last; i++)
    {
      double y = SP_HORIZON + 4 + 110 * sp_noise_3d (i, 0, 5);

      if (y < sp_land_get_shore (land, i * PIECE) - 16)
        {
          cairo_move_to (cr, i * PIECE, y);
          cairo_rel_line_to (cr, 6 + 16 * sp_noise_3d (i, 0, 6), 0);
        }
    }
  sp_ink_stroke (cr, sp_lighting_get_color (&land->lighting, SP_INK_WATER, 60), 0.8, 1.4);
}

static void
paint_river (const SpScenery *scenery, const SpLand *land)
{
  static const struct
  {
    double share;
    guint32 ink;
    int tone;
  } layers[] = { { 1.25, SP_INK_ROCK, -12 }, { 1, SP_INK_WATER, 34 }, { 0.8, SP_INK_WATER, 0 } };
  cairo_t *cr = scenery->cr;

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      follow_river (scenery, land->region, -layers[i].share, TRUE);
      follow_river (scenery, land->region, layers[i].share, FALSE);
      sp_ink_fill (cr, sp_lighting_get_color (&land->lighting, layers[i].ink, layers[i].tone), 1);
    }
  for (int y = SP_HORIZON + 20; y < get_bottom (scenery); y += 19)
    {
      double reach = sp_river_get_reach (y);

      cairo_move_to (
          cr, sp_river_get_x (land->region, y) + (0.7 * sp_noise_3d (0, y, 4) - 0.55) * reach, y);
      cairo_rel_line_to (cr, 0.4 * reach, 0);
    }
  sp_ink_stroke (cr, sp_lighting_get_color (&land->lighting, SP_INK_WATER, 60), 0.8, 1.6);
}

static void
paint_footings (const SpScenery *scenery)
{
  SpSpan stops =
      sp_trail_find_stops (scenery->trail, scenery->area.x, scenery->area.x + scenery->area.width);

  for (guint i = stops.first; i < stops.end; i++)
    {
      SpPoint at = sp_trail_locate_stop (scenery->trail, i);
      const SpLand *land = sp_scenery_find_land (scenery, at.x);

      if (land->look.footing != NULL)
        sp_scenery_place (scenery, land, land->look.footing, (SpPoint){ at.x, at.y + 8 }, 1.05, 0);
    }
}

static void
trace_trail (const SpScenery *scenery, const SpLand *land, SpSpan span, double drop)
{
  const SpPoint *points = &g_array_index (scenery->trail->points, SpPoint, 0);

  for (guint i = span.first; i < span.end; i++)
    if (points[i].x >= land->region->left && points[i].x <= land->region->right)
      cairo_line_to (scenery->cr, points[i].x, points[i].y + drop);
}

static void
paint_trail (const SpScenery *scenery, const SpLand *land)
{
  cairo_t *cr = scenery->cr;
  SpSpan span =
      sp_trail_find_points (scenery->trail, scenery->area.x, scenery->area.x + scenery->area.width);
  /* At night it is warm, as if by lamplight, and so easy to follow. */
  SpColor color = sp_color_mix (sp_lighting_get_color (&land->lighting, land->look.trail, 0),
                                sp_color_unpack (LAMPLIGHT), land->lighting.is_night ? 0.3 : 0);
  SpColor edge = sp_color_darken (color, 0.2);

  trace_trail (scenery, land, span, 3);
  sp_ink_stroke (cr, (SpColor){ 0.02, 0.06, 0.18 }, 0.12, TRAIL_WIDTH + 9);
  trace_trail (scenery, land, span, 2);
  sp_ink_stroke (cr, edge, 1, TRAIL_WIDTH + 2);
  trace_trail (scenery, land, span, 0);
  sp_ink_stroke (cr, color, 1, TRAIL_WIDTH - 2);

  for (guint i = span.first; i < span.end; i++)
    {
      SpPoint at = g_array_index (scenery->trail->points, SpPoint, i);

      if (i % 3 == 0 && at.x >= land->region->left && at.x <= land->region->right)
        sp_ink_circle (cr, at.x, at.y, 2.1);
    }
  sp_ink_fill (cr, edge, 0.7);
}

static void
paint_bridge (const SpScenery *scenery, const SpLand *land)
{
  static const SpPropPart parts[] = {
    SP_FILL (PLANK, -42, "R-52 -16 104 42"),
    SP_FILL (PLANK, 16, "R-52 -20 104 40"),
    SP_LINE (PLANK, -12, 1,
             "M-39 -20 L-39 20 M-26 -20 L-26 20 M-13 -20 L-13 20 M0 -20 L0 20 M13 -20 L13 20 "
             "M26 -20 L26 20 M39 -20 L39 20"),
    SP_LINE (PLANK, -8, 3, "M-50 -30 C-20 -38 20 -38 50 -30 M-50 16 C-20 10 20 10 50 16"),
    SP_LINE (PLANK, -26, 5,
             "M-50 -19 L-50 -33 M0 -20 L0 -38 M50 -19 L50 -33 M-50 26 L-50 13 M0 24 L0 10 "
             "M50 26 L50 13"),
    SP_FILL (LAMPLIGHT | SP_GLOWS, 0, "O0 -30 70"),
    SP_FILL (SP_INK_WINDOW, 0, "O0 -42 4"),
    { 0 },
  };

  sp_scenery_place (scenery, land, &(SpProp){ 54, 40, FALSE, parts }, land->region->bridge, 1, 0);
}

void
sp_scenery_paint (cairo_t *cr, const SpTrail *trail, gboolean is_night, cairo_rectangle_t area)
{
  guint first = sp_trail_find_region (trail, area.x - SP_WIDEST_PROP);
  guint n_lands = sp_trail_find_region (trail, area.x + area.width + SP_WIDEST_PROP) - first + 1;
  g_autofree SpLand *lands = g_new (SpLand, n_lands);
  const SpScenery scenery = { cr, trail, area, lands, n_lands };

  for (guint i = 0; i < n_lands; i++)
    {
      lands[i].region = sp_trail_get_region (trail, first + i);
      lands[i].number = (int) (first + i);
      lands[i].look = sp_world_get_look (lands[i].region->world);
      lands[i].lighting = sp_landscape_get_lighting (&lands[i].look, is_night);
    }

  sp_scenery_paint_sky (&scenery);
  for (guint i = 0; i < n_lands; i++)
    paint_ground (&scenery, &lands[i]);
  for (guint i = 0; i < n_lands; i++)
    if (lands[i].look.has_sea)
      paint_sea (&scenery, &lands[i]);
  for (guint i = 1; i < n_lands; i++)
    paint_river (&scenery, &lands[i]);
  paint_footings (&scenery);
  for (guint i = 0; i < n_lands; i++)
    paint_trail (&scenery, &lands[i]);
  for (guint i = 1; i < n_lands; i++)
    paint_bridge (&scenery, &lands[i]);
  sp_scenery_paint_props (&scenery);
}
