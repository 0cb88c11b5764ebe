/* Foods, and what goes with them. Each shape has an outline of its own, so that none depends on
 * its colour to be known. */

#include "paint/art/sp-art.h"

#define SKULL_POINTS 16

/* Shapes that are not listed here are traced in code. */
static const char *const outlines[SP_N_SHAPES] = {
  [SP_SHAPE_CIRCLE] = "O0 0 36",
  [SP_SHAPE_APPLE] = "M0 -20 C14 -34 41 -28 41 2 C41 26 24 46 11 44 C6 43 4 41 0 41 "
                     "C-4 41 -6 43 -11 44 C-24 46 -41 26 -41 2 C-41 -28 -14 -34 0 -20 Z",
  [SP_SHAPE_STAR] = "M0 -48 C11 -22 22 -11 48 0 C22 11 11 22 0 48 C-11 22 -22 11 -48 0 "
                    "C-22 -11 -11 -22 0 -48 Z",
  [SP_SHAPE_DIAMOND] = "M0 -47 L41 0 L0 47 L-41 0 Z",
  [SP_SHAPE_HOURGLASS] = "M-31 -43 L31 -43 L31 -33 L26 -33 C26 -14 8 -8 8 0 C8 8 26 14 26 33 "
                         "L31 33 L31 43 L-31 43 L-31 33 L-26 33 C-26 14 -8 8 -8 0 "
                         "C-8 -8 -26 -14 -26 -33 L-31 -33 Z",
  [SP_SHAPE_BOLT] = "M-7 -46 L25 -46 L9 -14 L33 -14 L-16 48 L-5 8 L-30 8 Z",
  [SP_SHAPE_GHOST] = "M-35 42 L-35 -6 C-35 -55 35 -55 35 -6 L35 42 C28 42 25 30 18 30 "
                     "C10 30 8 43 0 43 C-8 43 -10 30 -18 30 C-25 30 -28 42 -35 42 Z",
  [SP_SHAPE_CHERRIES] = "O-23 17 22 O23 23 22",
};

static const SpBitmap bitmaps[SP_N_SHAPES] = {
  [SP_SHAPE_CIRCLE] = { 0x00, 0x3c, 0x5e, 0x7e, 0x7e, 0x7e, 0x3c, 0x00 },
  [SP_SHAPE_APPLE] = { 0x0c, 0x10, 0x6c, 0xfe, 0xbe, 0xfe, 0xfe, 0x6c },
  [SP_SHAPE_STAR] = { 0x10, 0x10, 0x38, 0xee, 0x38, 0x10, 0x10, 0x00 },
  [SP_SHAPE_DIAMOND] = { 0x10, 0x38, 0x6c, 0xee, 0xfe, 0x6c, 0x38, 0x10 },
  [SP_SHAPE_SKULL] = { 0x7e, 0xff, 0x99, 0x99, 0xff, 0x66, 0x7e, 0x5a },
  [SP_SHAPE_HOURGLASS] = { 0xfe, 0x44, 0x28, 0x10, 0x38, 0x7c, 0xfe, 0x00 },
  [SP_SHAPE_BOLT] = { 0x1c, 0x38, 0x70, 0x7e, 0x0c, 0x18, 0x30, 0x40 },
  [SP_SHAPE_GHOST] = { 0x38, 0x44, 0x82, 0xaa, 0x82, 0x82, 0xd6, 0xaa },
  [SP_SHAPE_CHERRIES] = { 0x0e, 0x14, 0x24, 0x44, 0xe4, 0xee, 0xee, 0x0e },
};

static void
trace_shape (cairo_t *cr, SpShape shape)
{
  if (shape == SP_SHAPE_SKULL)
    sp_ink_star (cr, SKULL_POINTS, 0.385, 0.5);
  else
    sp_ink_trace (cr, outlines[shape]);
}

static void
draw_flesh (cairo_t *cr, const SpTheme *theme, SpShape shape, SpColor color)
{
  g_autoptr (cairo_pattern_t) shading =
      cairo_pattern_create_radial (-0.14, -0.16, 0, -0.05, -0.05, 0.6);

  trace_shape (cr, shape);
  if (theme->style != SP_THEME_STYLE_SMOOTH)
    sp_ink_set (cr, color, 1);
  else
    {
      sp_ink_add_stop (shading, 0, sp_color_lighten (sp_color_brighten (color, 1), 0.35), 1);
      sp_ink_add_stop (shading, 0.5, sp_color_brighten (color, 0.45), 1);
      sp_ink_add_stop (shading, 1, sp_color_darken (color, 0.2), 1);
      sp_ink_set_gradient (cr, shading);
    }
  cairo_fill_preserve (cr);
  sp_ink_stroke (cr, sp_theme_get_rim (theme, color), 1, shape == SP_SHAPE_SKULL ? 0.03 : 0.055);
}

static void
draw_shine (cairo_t *cr, const char *outline)
{
  sp_ink_stroke_outline (cr, outline, SP_WHITE, 0.7, 0.065);
}

static void
draw_sprig (cairo_t *cr, const SpTheme *theme, const char *stem, const char *leaf)
{
  SpColor green = theme->colors[SP_COLOR_LEAF];
  SpColor wood = { 0.58, 0.39, 0.22 };

  sp_ink_stroke_outline (
      cr, stem, theme->style == SP_THEME_STYLE_SMOOTH ? wood : theme->colors[SP_COLOR_TEXT], 1,
      0.07);
  sp_ink_trace (cr, leaf);
  sp_ink_fill_preserve (cr, green, 1);
  sp_ink_stroke (cr, sp_theme_get_rim (theme, green), 1, 0.03);
}

static void
draw_skull (cairo_t *cr, SpColor color)
{
  SpColor dark = sp_color_darken (color, 0.85);

  sp_ink_trace (cr,
                "M-17 17 C-42 0 -32 -31 0 -31 C32 -31 42 0 17 17 L16 26 C14 33 -14 33 -16 26 Z");
  sp_ink_fill_preserve (cr, SP_WHITE, 1);
  sp_ink_stroke (cr, dark, 0.7, 0.025);
  sp_ink_stroke_outline (cr, "M-19 -12 L-7 0 M-19 0 L-7 -12 M19 -12 L7 0 M19 0 L7 -12 M-8 19 L8 19",
                         dark, 1, 0.055);
}

static void
draw_details (cairo_t *cr, const SpTheme *theme, SpShape shape, SpColor color)
{
  switch (shape)
    {
    case SP_SHAPE_APPLE:
      draw_sprig (cr, theme, "M0 -19 C0 -30 -2 -37 -8 -44",
                  "M2 -31 C4 -46 18 -51 32 -47 C29 -33 16 -27 2 -31 Z");
      draw_shine (cr, "M-28 3 C-29 -6 -25 -13 -18 -15");
      break;
    case SP_SHAPE_STAR:
      sp_ink_star (cr, 4, 0.15, 0.35);
      sp_ink_fill (cr, sp_color_lighten (sp_color_brighten (color, 1), 0.2), 0.8);
      sp_ink_star (cr, 4, 0.06, 0.2);
      sp_ink_fill (cr, SP_WHITE, 0.8);
      break;
    case SP_SHAPE_DIAMOND:
      sp_ink_fill_outline (cr, "M-7 -22 C-7 -30 7 -30 7 -22 L4 5 C4 10 -4 10 -4 5 Z O0 21 7",
                           sp_color_get_legible (color), 1);
      break;
    case SP_SHAPE_SKULL:
      draw_skull (cr, color);
      break;
    case SP_SHAPE_HOURGLASS:
      sp_ink_fill_outline (cr,
                           "M-15 -22 L15 -22 C11 -13 2 -9 1 -2 L1 17 C8 20 15 25 18 32 L-18 32 "
                           "C-15 25 -8 20 -1 17 L-1 -2 C-2 -9 -11 -13 -15 -22 Z",
                           SP_WHITE, 0.92);
      sp_ink_stroke_outline (cr, "M-27 -33 L27 -33 M-27 33 L27 33", sp_color_darken (color, 0.45),
                             1, 0.035);
      break;
    case SP_SHAPE_BOLT:
      draw_shine (cr, "M0 -36 L-14 -3");
      break;
    case SP_SHAPE_GHOST:
      sp_ink_fill_outline (cr, "O-13 -10 8 O13 -10 8 O0 10 5", sp_color_get_legible (color), 1);
      break;
    case SP_SHAPE_CHERRIES:
      draw_sprig (cr, theme, "M-20 -2 C-16 -20 -6 -34 6 -42 C14 -28 20 -14 22 4",
                  "M6 -42 C16 -52 32 -48 41 -36 C28 -28 14 -31 6 -42 Z");
      draw_shine (cr, "M-34 15 C-34 11 -32 8 -29 6 M12 21 C12 17 14 14 17 12");
      break;
    default:
      draw_shine (cr, "M-23 -3 C-22 -13 -15 -21 -6 -23");
      break;
    }
}

static void
draw_food (cairo_t *cr, const SpTheme *theme, const SpSprite *food)
{
  SpColor color = sp_color_unpack (food->color);

  if (theme->style == SP_THEME_STYLE_SMOOTH)
    {
      cairo_save (cr);
      cairo_translate (cr, 0, 0.07);
      trace_shape (cr, food->number);
      sp_ink_fill (cr, SP_BLACK, 0.2);
      cairo_restore (cr);
    }
  draw_flesh (cr, theme, food->number, color);
  draw_details (cr, theme, food->number, color);
}

static void
draw_food_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *food)
{
  sp_pixels_draw (cr, bitmaps[food->number], sp_color_unpack (food->color), 1);
}

static void
draw_faded (cairo_t *cr, const SpTheme *theme, const SpSprite *food)
{
  trace_shape (cr, food->number);
  sp_ink_fill_preserve (cr, sp_color_unpack (food->color), 0.12);
  sp_ink_stroke (cr, sp_color_unpack (food->color), 0.75, 0.055);
}

static void
draw_faded_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *food)
{
  sp_pixels_draw (cr, bitmaps[food->number], sp_color_unpack (food->color), 0.3);
}

static void
draw_badge (cairo_t *cr, const SpTheme *theme, const SpSprite *badge)
{
  SpSprite food = {
    .kind = &sp_sprite_food, .number = badge->number, .color = badge->color, .swell = -0.32F
  };

  sp_ink_circle (cr, 0, 0, 0.52);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
  sp_ink_circle (cr, 0, 0, 0.44);
  sp_ink_stroke (cr, sp_color_unpack (badge->color), 0.25, 0.1);
  sp_ink_dial (cr, 0.44, badge->part);
  sp_ink_stroke (cr, sp_color_unpack (badge->color), 1, 0.1);
  sp_sprite_draw (cr, theme, &food);
}

static void
draw_glow (cairo_t *cr, const SpTheme *theme, const SpSprite *glow)
{
  g_autoptr (cairo_pattern_t) halo = cairo_pattern_create_radial (0, 0.03, 0.25, 0, 0.03, 0.92);
  SpColor color = sp_color_unpack (glow->color);
  double strength = sp_theme_is_dark (theme) ? 0.8 : 0.62;

  if (theme->style != SP_THEME_STYLE_SMOOTH)
    {
      sp_ink_circle (cr, 0, 0, 0.64);
      sp_ink_fill (cr, color, 0.25);
      return;
    }

  for (int i = 0; i <= 4; i++)
    sp_ink_add_stop (halo, i / 4.0, sp_color_brighten (color, 1),
                     strength * (1 - sp_ease_out (i / 4.0)));
  cairo_rectangle (cr, -1, -1, 2, 2);
  sp_ink_set_gradient (cr, halo);
  cairo_fill (cr);
}

static void
draw_glow_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *glow)
{
  for (int row = -1; row <= SP_DOTS; row += SP_DOTS + 1)
    for (int column = -1; column <= SP_DOTS; column += SP_DOTS + 1)
      sp_pixels_dot (cr, column, row);
  sp_ink_fill (cr, sp_color_unpack (glow->color), 0.5);
}

static void
draw_dashes (cairo_t *cr, const SpTheme *theme, const SpSprite *dashes)
{
  const int n_dashes = 10;

  for (int i = 0; i < n_dashes; i++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0, 0, 0.62, SP_TURN * i / n_dashes, SP_TURN * (i + 0.45) / n_dashes);
    }
  sp_ink_stroke (cr, sp_color_unpack (dashes->color), 1, 0.075);
}

static void
draw_crumbs (cairo_t *cr, const SpTheme *theme, const SpSprite *crumbs)
{
  const int n_crumbs = 10;

  for (int i = 0; i < n_crumbs; i++)
    {
      double angle = SP_TURN * (i + 0.25) / n_crumbs;
      double distance = sp_lerp (0.56, i % 2 == 0 ? 1 : 0.82, sp_ease_out (crumbs->part));
      double radius = (i % 2 == 0 ? 0.11 : 0.075) * (1 - crumbs->part);
      SpPoint at = { distance * cos (angle), distance * sin (angle) };

      if (theme->style == SP_THEME_STYLE_PIXELS)
        cairo_rectangle (cr, at.x - radius, at.y - radius, 2 * radius, 2 * radius);
      else
        sp_ink_circle (cr, at.x, at.y, radius);
    }
  sp_ink_fill (cr, sp_color_unpack (crumbs->color), 1);
}

const SpSpriteKind sp_sprite_food = { draw_food, draw_food_pixels, 0.6 };
const SpSpriteKind sp_sprite_trace = { draw_faded, draw_faded_pixels, 0.6 };
const SpSpriteKind sp_sprite_badge = { draw_badge, NULL, 0.56 };
const SpSpriteKind sp_sprite_glow = { draw_glow, draw_glow_pixels, 0.95 };
const SpSpriteKind sp_sprite_dashes = { draw_dashes, NULL, 0.7 };
const SpSpriteKind sp_sprite_crumbs = { draw_crumbs, NULL, 1.05 };
