/* Portals, the exit, and the marks that are laid over a board. */

#include "paint/art/sp-art.h"

#include <string.h>

static void
draw_points (cairo_t *cr, const SpTheme *theme, const SpSprite *points)
{
  g_autofree char *text = g_strdup_printf ("%+d", points->number);

  sp_ink_figures (cr, text, 0.5);
  sp_ink_stroke_clear (cr, theme, sp_color_unpack (points->color), 0.125);
}

static void
draw_points_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *points)
{
  g_autofree char *text = g_strdup_printf ("%+d", points->number);

  sp_pixels_figures (cr, text, SP_DOTS / 2 - 2 * (int) strlen (text), 1);
  sp_ink_stroke_preserve (cr, theme->colors[SP_COLOR_FLOOR], 1, 2 * SP_DOT);
  sp_ink_fill (cr, sp_color_unpack (points->color), 1);
}

static void
draw_portal (cairo_t *cr, const SpTheme *theme, const SpSprite *portal)
{
  const int n_arms = 3;
  const char digit[] = { (char) ('0' + portal->number), '\0' };
  SpColor color = sp_theme_get_portal_color (theme, portal->number);
  g_autoptr (cairo_pattern_t) well = cairo_pattern_create_radial (0, 0, 0.15, 0, 0, 0.44);

  sp_ink_add_stop (well, 0,
                   sp_color_darken (color, theme->style == SP_THEME_STYLE_SMOOTH ? 0.8 : 0.55), 1);
  sp_ink_add_stop (well, 1,
                   sp_color_darken (color, theme->style == SP_THEME_STYLE_SMOOTH ? 0.25 : 0.55), 1);
  sp_ink_circle (cr, 0, 0, 0.44);
  sp_ink_set_gradient (cr, well);
  cairo_fill_preserve (cr);
  sp_ink_stroke (cr, color, 1, 0.09);

  for (int i = 0; i < n_arms; i++)
    {
      sp_ink_trace (cr, "M-22 -39 C4 -56 36 -36 33 -2 C29 -28 4 -46 -22 -39 Z");
      cairo_rotate (cr, SP_TURN / n_arms);
    }
  sp_ink_fill (cr, sp_color_mix (color, SP_WHITE, 0.6), 1);

  sp_ink_figures (cr, digit, 0.33);
  sp_ink_stroke (cr, SP_WHITE, 1, 0.08);
}

static void
draw_portal_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *portal)
{
  static const SpBitmap disc = { 0x38, 0x7c, 0xfe, 0xfe, 0xfe, 0xfe, 0x7c, 0x00 };
  const char digit[] = { (char) ('0' + portal->number), '\0' };

  sp_pixels_draw (cr, disc, theme->colors[SP_COLOR_PORTAL], 1);
  sp_pixels_figures (cr, digit, 2, 1);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
}

static void
draw_exit (cairo_t *cr, const SpTheme *theme, const SpSprite *exit)
{
  static const char arch[] = "M-39 44 L-39 -6 C-39 -57 39 -57 39 -6 L39 44 Z";
  SpColor color = theme->colors[SP_COLOR_EXIT];
  SpColor iron = theme->colors[SP_COLOR_WALL];

  sp_ink_trace (cr, arch);
  if (exit->state)
    {
      sp_ink_fill_preserve (cr, color, 1);
      sp_ink_stroke (cr, sp_theme_get_rim (theme, color), 1, 0.08);
      sp_ink_fill_outline (cr, "M-27 40 L-27 -5 C-27 -41 27 -41 27 -5 L27 40 Z",
                           sp_color_lighten (color, 0.8), 1);
      sp_ink_stroke_outline (cr, "M0 28 L0 -12 M-14 2 L0 -13 L14 2", sp_color_darken (color, 0.55),
                             1, 0.095);
      return;
    }

  sp_ink_fill_preserve (cr, sp_color_darken (iron, 0.82), 1);
  sp_ink_stroke (cr, iron, 1, 0.09);
  sp_ink_stroke_outline (cr, "M-20 -37 L-20 42 M0 -42 L0 42 M20 -37 L20 42",
                         sp_color_lighten (iron, 0.15), 1, 0.055);

  sp_ink_trace (cr, "M-11 2 L-11 -6 C-11 -22 11 -22 11 -6 L11 2 M-16 3 L16 3 L16 26 L-16 26 Z");
  sp_ink_stroke_preserve (cr, sp_color_darken (iron, 0.82), 1, 0.16);
  sp_ink_stroke (cr, sp_color_lighten (color, 0.3), 1, 0.07);
  cairo_rectangle (cr, -0.16, 0.03, 0.32, 0.23);
  sp_ink_fill (cr, sp_color_lighten (color, 0.3), 1);
  sp_ink_stroke_outline (cr, "M0 11 L0 18", sp_color_darken (iron, 0.82), 1, 0.07);
}

static void
draw_exit_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *exit)
{
  static const SpBitmap closed = { 0x7c, 0xaa, 0xaa, 0xfe, 0xaa, 0xaa, 0xfe, 0xaa };
  static const SpBitmap open = { 0x7c, 0x82, 0x92, 0xba, 0x92, 0x92, 0x82, 0x82 };

  sp_pixels_draw (cr, exit->state ? open : closed, theme->colors[SP_COLOR_EXIT], 1);
}

static void
draw_ring (cairo_t *cr, const SpTheme *theme, const SpSprite *ring)
{
  if (theme->style == SP_THEME_STYLE_PIXELS)
    cairo_rectangle (cr, -0.68, -0.68, 1.36, 1.36);
  else
    sp_ink_circle (cr, 0, 0, 0.7);
  sp_ink_stroke_clear (cr, theme, sp_color_unpack (ring->color), 0.11);
}

static void
draw_pointer (cairo_t *cr, const SpTheme *theme, const SpSprite *pointer)
{
  cairo_rotate (cr, pointer->angle);
  sp_ink_trace (cr, "M98 -22 L122 0 L98 22");
  sp_ink_stroke_clear (cr, theme, theme->colors[SP_COLOR_TEXT], 0.13);
}

static void
draw_impact (cairo_t *cr, const SpTheme *theme, const SpSprite *impact)
{
  SpColor color = theme->colors[SP_COLOR_DANGER];

  cairo_rotate (cr, 0.2);
  sp_ink_star (cr, 7, 0.2, 0.4);
  sp_ink_fill_preserve (cr, color, 1);
  sp_ink_stroke (cr, theme->colors[SP_COLOR_FLOOR], 1, 0.035);
  sp_ink_star (cr, 7, 0.09, 0.2);
  sp_ink_fill (cr,
               theme->style == SP_THEME_STYLE_PIXELS ? theme->colors[SP_COLOR_FLOOR]
                                                     : sp_color_lighten (color, 0.85),
               1);
}

static void
draw_edge (cairo_t *cr, const SpTheme *theme, const SpSprite *edge)
{
  cairo_rotate (cr, edge->angle);
  sp_ink_trace (cr, "M64 -85 L64 85");
  sp_ink_stroke_clear (cr, theme, theme->colors[SP_COLOR_DANGER], 0.22);
}

static void
draw_step (cairo_t *cr, const SpTheme *theme, const SpSprite *step)
{
  SpColor color = theme->colors[SP_COLOR_TEXT];
  SpPoint middle = sp_track_get_point (step->in, step->out, 0.5, 0);

  for (int i = 0; i <= (step->state ? 3 : 10); i++)
    {
      SpPoint point = sp_track_get_point (step->in, step->out, i / 10.0, 0);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  sp_ink_stroke (cr, color, 0.55, 0.07);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  cairo_translate (cr, middle.x, middle.y);
  cairo_rotate (cr, atan2 (sp_direction_dy (step->in) + sp_direction_dy (step->out),
                           sp_direction_dx (step->in) + sp_direction_dx (step->out)));
  sp_ink_trace (cr, step->state ? "O0 0 20" : "M-5 -9 L10 0 L-5 9 Z");
  sp_ink_stroke_clear (cr, theme, color, 0.11);
}

static void
draw_unknown (cairo_t *cr, const SpTheme *theme, const SpSprite *unknown)
{
  sp_ink_figures (cr, "?", 0.6);
  sp_ink_stroke (cr, theme->colors[SP_COLOR_DANGER], 1, 0.13);
}

static void
draw_sparks (cairo_t *cr, const SpTheme *theme, const SpSprite *sparks)
{
  const int count = 8;
  double out = 0.35 + 0.5 * sp_ease_out (sparks->part);

  for (int i = 0; i < count; i++)
    {
      double size = (i % 2 == 0 ? 0.17 : 0.11) * (1 - sparks->part);
      SpPoint at = { out * sin (SP_TURN * (i + 0.3) / count),
                     out * cos (SP_TURN * (i + 0.3) / count) };

      if (theme->style == SP_THEME_STYLE_PIXELS)
        {
          sp_pixels_dot (cr, round ((at.x + 0.5) * SP_DOTS - 0.5),
                         round ((at.y + 0.5) * SP_DOTS - 0.5));
          continue;
        }
      cairo_save (cr);
      cairo_translate (cr, at.x, at.y);
      sp_ink_star (cr, 4, 0.4 * size, size);
      cairo_restore (cr);
    }
  sp_ink_fill (cr, sp_theme_make_visible (theme, sp_color_unpack (sparks->color)), 1);
}

const SpSpriteKind sp_sprite_points = { draw_points, draw_points_pixels, 0.5 };
const SpSpriteKind sp_sprite_portal = { draw_portal, draw_portal_pixels, 0.5 };
const SpSpriteKind sp_sprite_exit = { draw_exit, draw_exit_pixels, 0.5 };
const SpSpriteKind sp_sprite_ring = { draw_ring, NULL, 0.82 };
const SpSpriteKind sp_sprite_pointer = { draw_pointer, NULL, 1.4 };
const SpSpriteKind sp_sprite_impact = { draw_impact, NULL, 0.5 };
const SpSpriteKind sp_sprite_edge = { draw_edge, NULL, 1.2 };
const SpSpriteKind sp_sprite_step = { draw_step, NULL, 0.62 };
const SpSpriteKind sp_sprite_unknown = { draw_unknown, NULL, 0.5 };
const SpSpriteKind sp_sprite_sparks = { draw_sparks, NULL, 1 };
