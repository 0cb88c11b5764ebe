#include "paint/path/sp-progress-art.h"

#include "paint/landscape/sp-prop.h"

#define RADIUS 22
#define THICKNESS 5
#define SHADE ((SpColor){ 0.02, 0.05, 0.15 })

/* Each medal has its own edge as well as its own colour. */
static const struct
{
  guint32 rim;
  guint32 face;
  guint32 figure;
  int n_points;
  double size;
} kinds[] = {
  [SP_MARKER_LOCKED] = { 0x8a93a3, 0x737c8e, 0xdfe4ee, 0, 0.74 },
  [SP_MARKER_OPEN] = { 0xf0603f, 0xffffff, 0x33303d, 0, 1 },
  [SP_MARKER_WON] = { 0xffd75e, 0x2b9a5c, 0xffffff, 0, 1 },
  [SP_MARKER_BRONZE] = { 0xc47a42, 0xeab083, 0x552a0e, 0, 0.96 },
  [SP_MARKER_SILVER] = { 0xaebacb, 0xeef2f8, 0x36425a, 4, 1 },
  [SP_MARKER_GOLD] = { 0xf5b01e, 0xffe27a, 0x6b4300, 14, 1 },
};

static void
trace_marker (cairo_t *cr, const SpMarker *marker, double y, double radius, gboolean is_edge)
{
  int n_points = is_edge ? kinds[marker->kind].n_points : 0;

  cairo_save (cr);
  cairo_translate (cr, 0, y);
  cairo_scale (cr, radius, radius);
  if (marker->is_trial)
    sp_ink_trace (cr, "M0 -118 C34 -96 66 -92 100 -92 C108 20 70 84 0 122 "
                      "C-70 84 -108 20 -100 -92 C-66 -92 -34 -96 0 -118 Z");
  else if (n_points > 0)
    sp_ink_star (cr, n_points, n_points > 4 ? 0.97 : 1.08, n_points > 4 ? 1.16 : 1.08);
  else
    sp_ink_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

static void
draw_padlock (cairo_t *cr, SpColor color, SpColor hole)
{
  cairo_save (cr);
  cairo_scale (cr, 100, 100);
  sp_ink_stroke_outline (cr, "M-5 -1 L-5 -5 C-5 -12 5 -12 5 -5 L5 -1", color, 1, 0.028);
  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.085, -0.02, 0.17, 0.125 }, 0.025);
  sp_ink_fill (cr, color, 1);
  sp_ink_fill_outline (cr, "O0 4 2", hole, 1);
  cairo_restore (cr);
}

static void
draw_tick (cairo_t *cr)
{
  sp_ink_circle (cr, 17, 15, 8);
  sp_ink_fill_preserve (cr, sp_color_unpack (0x1f8a4c), 1);
  sp_ink_stroke (cr, SP_WHITE, 1, 1.6);
  cairo_move_to (cr, 13.4, 15.2);
  cairo_line_to (cr, 16, 17.8);
  cairo_line_to (cr, 20.6, 12.4);
  sp_ink_stroke (cr, SP_WHITE, 1, 2);
}

static void
draw_swords (cairo_t *cr)
{
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_rotate (cr, side * G_PI_4);
      cairo_scale (cr, 100, 100);
      sp_ink_trace (cr, "M0 -42 L4 -35 L4 26 L-4 26 L-4 -35 Z");
      sp_ink_fill_preserve (cr, sp_color_unpack (0xe9eef6), 1);
      sp_ink_stroke (cr, sp_color_unpack (0x5b6579), 1, 0.012);
      sp_ink_stroke_outline (cr, "M-7 27 L7 27 M0 27 L0 36", sp_color_unpack (0xc98a2b), 1, 0.04);
      cairo_restore (cr);
    }
}

static void
draw_marker (cairo_t *cr, const SpMarker *marker, gboolean is_chosen)
{
  SpColor rim = sp_color_unpack (kinds[marker->kind].rim);
  SpColor face = sp_color_unpack (kinds[marker->kind].face);
  SpColor figure = sp_color_unpack (kinds[marker->kind].figure);
  double size = (marker->is_trial ? 1.12 : kinds[marker->kind].size) * (is_chosen ? 1.14 : 1);
  char number[16];

  cairo_scale (cr, size, size);
  cairo_translate (cr, 0, -3);
  if (is_chosen)
    sp_draw_glow (cr, (SpPoint){ 0, 2 }, 2.2 * RADIUS, (SpColor){ 1, 0.98, 0.8 }, 1);
  if (marker->is_trial)
    draw_swords (cr);
  trace_marker (cr, marker, THICKNESS + 2, RADIUS + 2, FALSE);
  sp_ink_fill (cr, SHADE, 0.22);
  if (is_chosen)
    {
      trace_marker (cr, marker, THICKNESS, RADIUS, TRUE);
      trace_marker (cr, marker, 0, RADIUS, TRUE);
      sp_ink_stroke (cr, SP_WHITE, 1, 7);
    }
  trace_marker (cr, marker, THICKNESS, RADIUS, TRUE);
  sp_ink_fill (cr, sp_color_darken (rim, 0.36), 1);
  trace_marker (cr, marker, 0, RADIUS, TRUE);
  sp_ink_fill (cr, rim, 1);
  trace_marker (cr, marker, -0.6, RADIUS - 4.4, FALSE);
  sp_ink_fill (cr, sp_color_darken (rim, 0.2), 1);
  trace_marker (cr, marker, 0.4, RADIUS - 5, FALSE);
  sp_ink_fill (cr, face, 1);

  if (marker->kind == SP_MARKER_LOCKED)
    {
      draw_padlock (cr, figure, face);
      return;
    }
  g_snprintf (number, sizeof number, "%u", marker->number);
  sp_ink_figures (cr, number, marker->number < 10 ? 16 : marker->number < 100 ? 13.5 : 8);
  sp_ink_stroke (cr, figure, 1, marker->number < 100 ? 3.1 : 1.8);
  if (marker->kind != SP_MARKER_OPEN)
    draw_tick (cr);
}

static void
draw_pointer (cairo_t *cr)
{
  cairo_scale (cr, 100, 100);
  sp_ink_trace (cr, "M-10 -56 L10 -56 L0 -43 Z");
  sp_ink_stroke_preserve (cr, SP_WHITE, 1, 0.09);
  sp_ink_stroke_preserve (cr, sp_color_unpack (kinds[SP_MARKER_OPEN].rim), 1, 0.035);
  cairo_fill (cr);
}

/* A gate across the bridge into a world that is not open yet. */
static void
draw_barrier (cairo_t *cr)
{
  cairo_save (cr);
  cairo_scale (cr, 100, 100);
  sp_ink_trace (cr, "M-21 -22 L21 6 M-21 6 L21 -22");
  sp_ink_stroke_preserve (cr, sp_color_unpack (0x4d3220), 1, 0.1);
  sp_ink_stroke (cr, sp_color_unpack (0x9c6a3e), 1, 0.07);
  cairo_restore (cr);
  cairo_translate (cr, 0, -9);
  cairo_scale (cr, 1.15, 1.15);
  draw_padlock (cr, sp_color_unpack (0xffd04a), sp_color_unpack (0x4d3220));
}

static void
move_to (cairo_t *cr, const cairo_matrix_t *map, SpPoint at)
{
  cairo_set_matrix (cr, map);
  cairo_translate (cr, at.x, at.y);
}

void
sp_progress_paint (cairo_t *cr, const SpProgressScene *scene, double left, double right)
{
  const SpTrail *trail = scene->trail;
  SpSpan stops = sp_trail_find_stops (trail, left, right);
  guint first = sp_trail_find_region (trail, left - SP_MARKER_REACH);
  guint last = sp_trail_find_region (trail, right + SP_MARKER_REACH);
  cairo_matrix_t map;

  cairo_get_matrix (cr, &map);
  for (guint i = first; i <= last; i++)
    if (sp_trail_get_region (trail, i)->has_nest)
      {
        move_to (cr, &map, sp_trail_get_region (trail, i)->nest);
        sp_nest_paint_light (cr, scene->regions[i].hatching);
      }
  cairo_set_matrix (cr, &map);
  sp_progress_paint_snake (cr, scene, left, right);

  for (guint i = first; i <= last; i++)
    {
      const SpRegion *region = sp_trail_get_region (trail, i);

      move_to (cr, &map, region->bridge);
      if (!scene->regions[i].is_open)
        draw_barrier (cr);
      move_to (cr, &map, region->nest);
      if (region->has_nest)
        sp_nest_paint (cr, scene->theme, scene->regions[i].hatching);
    }
  for (guint i = stops.first; i < stops.end; i++)
    {
      move_to (cr, &map, sp_trail_locate_stop (trail, i));
      draw_marker (cr, &scene->markers[i], i == scene->chosen);
    }
  move_to (cr, &map, sp_trail_locate_stop (trail, scene->chosen));
  if (scene->chosen >= stops.first && scene->chosen < stops.end)
    draw_pointer (cr);
  cairo_set_matrix (cr, &map);
}
