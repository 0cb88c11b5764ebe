/* The end of the Path: the fallen star is an egg, which hatches once the snake lies round it. */

#include "paint/path/sp-progress-art.h"

#include "paint/art/sp-art.h"
#include "paint/landscape/sp-prop.h"

#define N_RAYS 14
#define N_SPARKS 26
#define STARLIGHT ((SpColor){ 1, 0.86, 0.42 })
#define LIGHT_Y (-12)
#define LIGHT_RADIUS 122
/* The share of the hatching for which the egg only rocks. */
#define ROCKING 0.4

static double
get_opening (double hatching)
{
  return sp_ease_out ((hatching - ROCKING) / (1 - ROCKING));
}

void
sp_nest_paint_light (cairo_t *cr, double hatching)
{
  double opening = get_opening (hatching);
  g_autoptr (cairo_pattern_t) light =
      cairo_pattern_create_radial (0, LIGHT_Y, 20, 0, LIGHT_Y, LIGHT_RADIUS);

  sp_draw_glow (cr, (SpPoint){ 0, LIGHT_Y }, LIGHT_RADIUS, STARLIGHT, 0.8);
  for (int i = 0; i < N_RAYS; i++)
    {
      double angle = (i + opening) * SP_TURN / N_RAYS;

      cairo_move_to (cr, 0, LIGHT_Y);
      cairo_arc (cr, 0, LIGHT_Y, LIGHT_RADIUS, angle, angle + G_PI / N_RAYS);
    }
  sp_ink_add_stop (light, 0, STARLIGHT, opening);
  sp_ink_add_stop (light, 1, STARLIGHT, 0);
  cairo_set_source (cr, light);
  cairo_fill (cr);
}

static void
draw_shell (cairo_t *cr, const char *outline, const char *spots)
{
  sp_ink_trace (cr, outline);
  sp_ink_fill_preserve (cr, sp_color_unpack (0xfff4cf), 1);
  sp_ink_stroke (cr, sp_color_unpack (0xe0a02c), 1, 0.015);
  sp_ink_fill_outline (cr, spots, sp_color_unpack (0xffc23e), 1);
}

static void
draw_hatchling (cairo_t *cr, const SpTheme *theme, double height)
{
  SpSkin skin = sp_theme_get_skin (theme, 0);

  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, 0.08, -0.4 * height, -0.08, -0.7 * height, 0, -height);
  sp_ink_stroke_preserve (cr, sp_theme_get_rim (theme, skin.body), 1, 0.17);
  sp_ink_stroke (cr, skin.head, 1, 0.14);
  cairo_save (cr);
  cairo_translate (cr, 0, -height);
  cairo_scale (cr, 0.28, 0.28);
  sp_sprite_head.art (
      cr, theme, &(SpSprite){ .kind = &sp_sprite_head, .out = SP_DIRECTION_LEFT, .angle = G_PI_2 });
  cairo_restore (cr);
}

static void
draw_sparks (cairo_t *cr, double opening)
{
  static const guint32 colors[] = { 0xffd04a, 0xffffff, 0xff8fb8, 0x7fe3f5 };

  for (int i = 0; i < N_SPARKS; i++)
    {
      double angle = G_PI * (0.92 + 1.16 * i / N_SPARKS);
      double distance = opening * sp_lerp (62, 124, sp_noise_3d (i, 0, 30));
      double size = opening * sp_lerp (4, 9, sp_noise_3d (i, 0, 31));

      cairo_save (cr);
      cairo_translate (cr, 1.2 * distance * cos (angle), LIGHT_Y + distance * sin (angle));
      sp_ink_star (cr, 4, 0.36 * size, size);
      cairo_restore (cr);
      sp_ink_fill (cr, sp_color_unpack (colors[i % G_N_ELEMENTS (colors)]), 1);
    }
}

void
sp_nest_paint (cairo_t *cr, const SpTheme *theme, double hatching)
{
  double opening = get_opening (hatching);

  cairo_save (cr);
  cairo_scale (cr, 100, 100);
  sp_ink_fill_outline (cr, "E0 14 40 15", sp_color_unpack (0xb9803a), 1);
  sp_ink_fill_outline (cr, "E0 11 33 10", sp_color_unpack (0x7d5226), 1);
  if (hatching < ROCKING)
    {
      cairo_rotate (cr, 0.16 * sin (hatching / ROCKING * 3 * SP_TURN));
      draw_shell (cr, "M-24 -10 C-22 -60 22 -60 24 -10 C26 28 -26 28 -24 -10 Z",
                  "O-8 -30 4 O9 -22 3 O-10 4 4 O11 2 5");
    }
  else
    {
      draw_hatchling (cr, theme, 0.06 + 0.3 * opening);
      draw_shell (cr,
                  "M-24 -10 L-16 -3 L-8 -12 L0 -3 L8 -12 L16 -3 L24 -10 C26 28 -26 28 -24 -10 Z",
                  "O-10 5 4 O11 5 4");
      cairo_translate (cr, 0.14 * opening, -0.36 * opening);
      cairo_rotate (cr, 0.5 * opening);
      cairo_scale (cr, 1 - 0.3 * opening, 1 - 0.3 * opening);
      draw_shell (cr, "M-24 -10 C-22 -60 22 -60 24 -10 L16 -3 L8 -12 L0 -3 L-8 -12 L-16 -3 Z",
                  "O-8 -30 4 O9 -22 3");
    }
  cairo_restore (cr);
  if (opening > 0)
    draw_sparks (cr, opening);
}
