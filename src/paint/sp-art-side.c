#include "paint/sp-art-side.h"

#include "paint/sp-art.h"
#include "paint/sp-stamps.h"

/* How far the water comes up the bottom row. */
#define WATER_DEPTH 0.32

static double
get_noise (guint one, guint other)
{
  return (double) (sp_hash_mix (sp_hash_mix (7, one), other) >> 8 & 1023) / 1024;
}

static SpColor
get_water (const SpTheme *theme)
{
  if (theme->style == SP_THEME_STYLE_PIXELS)
    return theme->colors[SP_COLOR_WALL];
  return sp_color_mix (sp_color_unpack (sp_theme_is_dark (theme) ? 0x2468c4 : 0x2689dc),
                       theme->colors[SP_COLOR_FLOOR], 0.12);
}

/* Faint and smooth, so that they are not taken for ground. */
static void
draw_hills (cairo_t *cr, const SpLayout *layout, SpColor color, double alpha)
{
  for (int range = 0; range < 2; range++)
    {
      double height = layout->rows * (0.34 - 0.14 * range);

      cairo_move_to (cr, 0, layout->rows);
      for (int i = 0; i <= 8 * layout->columns; i++)
        {
          double along = i * 0.55 / layout->rows + 2.3 * range;

          cairo_line_to (cr, i / 8.0,
                         layout->rows
                             - height * (1 + 0.28 * sin (along) + 0.14 * sin (2.3 * along + 1)));
        }
      cairo_line_to (cr, layout->columns, layout->rows);
      sp_ink_fill (cr, color, alpha);
    }
}

static void
draw_cloud (cairo_t *cr, const SpTheme *theme)
{
  static const SpBitmap halves[] = { { 0, 0, 0x07, 0x08, 0x70, 0x80, 0x7f },
                                     { 0, 0, 0x80, 0x40, 0x3c, 0x02, 0xfc } };

  if (theme->style == SP_THEME_STYLE_PIXELS)
    for (gsize i = 0; i < G_N_ELEMENTS (halves); i++)
      {
        sp_pixels_draw (cr, halves[i], theme->colors[SP_COLOR_WALL], 0.3);
        cairo_translate (cr, 1, 0);
      }
  else
    {
      sp_ink_trace (cr, "M-60 30 C-98 30 -98 -14 -56 -12 C-54 -52 6 -62 22 -22 "
                        "C46 -38 74 -22 70 -2 C100 0 98 30 70 30 Z");
      sp_ink_fill (cr, SP_WHITE, sp_theme_is_dark (theme) ? 0.07 : 0.75);
    }
}

static void
draw_air (cairo_t *cr, const SpLayout *layout, const SpTheme *theme)
{
  gboolean dark = sp_theme_is_dark (theme);
  SpColor floor_color = theme->colors[SP_COLOR_FLOOR];
  SpColor blue = sp_color_unpack (dark ? 0x2b4a8c : 0x9fd6ff);
  g_autoptr (cairo_pattern_t) air = cairo_pattern_create_linear (0, 0, 0, layout->rows);

  sp_ink_add_stop (
      air, 0, dark ? sp_color_darken (floor_color, 0.5) : sp_color_mix (floor_color, blue, 0.9), 1);
  sp_ink_add_stop (air, 1, sp_color_mix (floor_color, blue, dark ? 0.3 : 0.1), 1);
  cairo_set_source (cr, air);
  cairo_paint (cr);

  for (int star = 0; dark && star < layout->columns * layout->rows / 5; star++)
    sp_ink_circle (cr, layout->columns * get_noise (star, 1),
                   0.6 * layout->rows * get_noise (star, 2), 0.015 + 0.025 * get_noise (star, 3));
  sp_ink_fill (cr, SP_WHITE, 0.45);
  draw_hills (cr, layout, dark ? SP_BLACK : sp_color_mix (theme->colors[SP_COLOR_WALL], blue, 0.6),
              dark ? 0.14 : 0.16);
}

void
sp_art_sky (cairo_t *cr, const SpLayout *layout, const SpTheme *theme)
{
  const int cloud_spacing = 5;

  cairo_save (cr);
  cairo_translate (cr, layout->field.x, layout->field.y);
  cairo_scale (cr, layout->cell, layout->cell);
  sp_ink_set (cr, theme->colors[SP_COLOR_FLOOR], 1);
  cairo_paint (cr);
  if (theme->style == SP_THEME_STYLE_SMOOTH
      || (theme->style == SP_THEME_STYLE_OUTLINED && !sp_theme_is_dark (theme)))
    draw_air (cr, layout, theme);

  for (int column = 1; column < layout->columns; column += cloud_spacing)
    {
      cairo_save (cr);
      cairo_translate (cr, column + floor (2 * get_noise (column, 4)) + 0.5,
                       floor (layout->rows * 0.35 * get_noise (column, 5)) + 0.5);
      draw_cloud (cr, theme);
      cairo_restore (cr);
    }

  /* A puzzle is solved by counting cells. */
  for (int row = 0; row < layout->rows; row++)
    {
      for (int column = row % 2; column < layout->columns; column += 2)
        cairo_rectangle (cr, column, row, 1, 1);
      sp_ink_fill (cr, theme->colors[SP_COLOR_TEXT], sp_theme_is_dark (theme) ? 0.028 : 0.032);
    }
  cairo_restore (cr);
}

void
sp_art_sea (cairo_t *cr, const SpLayout *layout, const SpTheme *theme)
{
  int top = layout->field.y + layout->field.height;
  g_autoptr (cairo_pattern_t) depth = cairo_pattern_create_linear (0, top, 0, top + layout->border);

  sp_ink_add_stop (depth, 0, get_water (theme), 1);
  sp_ink_add_stop (
      depth, 1, sp_color_darken (get_water (theme), 0.3 * (theme->style == SP_THEME_STYLE_SMOOTH)),
      1);
  cairo_save (cr);
  cairo_rectangle (cr, layout->frame.x, top, layout->frame.width, layout->border);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  cairo_set_source (cr, depth);
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_waves (cairo_t *cr, const SpTheme *theme, const SpSprite *waves)
{
  static const char crests[] = "M-100 0 C-85 9 -65 9 -50 0 C-35 9 -15 9 0 0 C15 9 35 9 50 0 "
                               "C65 9 85 9 100 0";
  g_autoptr (cairo_pattern_t) depth = cairo_pattern_create_linear (0, 0, 0, WATER_DEPTH);

  cairo_translate (cr, 0, 0.5 - WATER_DEPTH);
  sp_ink_add_stop (depth, 0, sp_color_mix (get_water (theme), SP_WHITE, 0.2), 0.7);
  sp_ink_add_stop (depth, 1, get_water (theme), 1);
  sp_ink_trace (cr, crests);
  sp_ink_trace (cr, "L100 50 L-100 50 Z");
  cairo_set_source (cr, depth);
  cairo_fill (cr);
  sp_ink_trace (cr, crests);
  sp_ink_stroke (cr,
                 theme->style == SP_THEME_STYLE_SMOOTH
                     ? sp_color_mix (get_water (theme), SP_WHITE, 0.75)
                     : theme->colors[SP_COLOR_TEXT],
                 1, 0.045);
}

static void
draw_waves_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *waves)
{
  static const SpBitmap crests = { 0, 0, 0, 0, 0, 0x88, 0xdd, 0xff };

  sp_pixels_draw (cr, crests, get_water (theme), 1);
}

static void
draw_turf (cairo_t *cr, const SpTheme *theme, guint joins, guint variant)
{
  static const char *const tufts[] = { "", "M-26 -46 L-31 -61 L-21 -52 L-16 -64 L-12 -46 Z", "",
                                       "M12 -46 L12 -60 L19 -52 L28 -61 L26 -46 Z" };
  static const char fringe[] = "M-50 -60 L50 -60 L50 -30 C42 -16 25 -16 17 -29 C9 -14 -9 -14 -17 "
                               "-29 C-25 -16 -42 -16 -50 -30 Z";
  SpColor grass = theme->colors[SP_COLOR_LEAF];

  sp_ink_trace (cr, tufts[variant % G_N_ELEMENTS (tufts)]);
  sp_ink_fill (cr, grass, 1);

  cairo_save (cr);
  sp_art_trace_joined (cr, joins, (SpInsets){ 0.045, 0.045, 0.045, 0.045 }, 0.14);
  cairo_clip (cr);
  cairo_translate (cr, 0, 0.06);
  sp_ink_trace (cr, fringe);
  sp_ink_fill (cr, SP_BLACK, 0.25);
  cairo_translate (cr, 0, -0.06);
  sp_ink_trace (cr, fringe);
  sp_ink_fill (cr, grass, 1);
  cairo_rectangle (cr, -0.5, -0.5, 1, 0.12);
  sp_ink_fill (cr, sp_color_lighten (sp_color_brighten (grass, 0.5), 0.3), 1);
  cairo_restore (cr);
}

static void
draw_earth (cairo_t *cr, const SpTheme *theme, const SpSprite *earth)
{
  static const char *const pebbles[] = { "O-20 8 7 O18 24 5", "O16 4 6 O-8 26 5 O26 16 3",
                                         "O-4 14 8", "O-22 24 5 O8 2 4 O22 22 7" };
  SpColor color = theme->colors[SP_COLOR_WALL];

  sp_art_fill_joined (cr, earth->state, 0, 0.18, sp_theme_get_rim (theme, color));
  sp_art_fill_joined (cr, earth->state, 0.045, 0.14, sp_color_darken (color, 0.06 * earth->in));
  sp_ink_trace (cr, pebbles[earth->number % G_N_ELEMENTS (pebbles)]);
  sp_ink_fill (cr, sp_color_darken (color, 0.3), 1);
  if (!(earth->state & SP_SIDE (SP_DIRECTION_UP)))
    draw_turf (cr, theme, earth->state, earth->number);
}

static void
draw_earth_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *earth)
{
  static const SpBitmap soil = { 0x88, 0x22, 0x88, 0x22, 0x88, 0x22, 0x88, 0x22 };
  static const SpBitmap turf = { 0xff, 0xff, 0xaa };

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  sp_ink_fill (cr, sp_color_mix (theme->colors[SP_COLOR_FLOOR], theme->colors[SP_COLOR_WALL], 0.2),
               1);
  sp_pixels_outline (cr, earth->state);
  sp_pixels_draw (cr, soil, theme->colors[SP_COLOR_WALL], 1);
  if (!(earth->state & SP_SIDE (SP_DIRECTION_UP)))
    sp_pixels_draw (cr, turf, theme->colors[SP_COLOR_WALL], 1);
}

static void
draw_stakes (cairo_t *cr, const SpTheme *theme, const SpSprite *stakes)
{
  SpColor steel = sp_color_unpack (sp_theme_is_dark (theme) ? 0xc9d1dd : 0x8792a6);
  SpColor danger = theme->colors[SP_COLOR_DANGER];

  if (stakes->state)
    {
      cairo_rotate (cr, sp_direction_to_angle (stakes->out) + G_PI_2);
      sp_ink_trace (cr,
                    "M-42 42 L-31 -30 L-15 42 Z M-14 42 L0 -43 L14 42 Z M15 42 L31 -30 L42 42 Z");
    }
  else
    sp_ink_spikes (cr, 8, 0.21, 0.45);
  sp_art_fill_solid (cr, theme, steel);
  sp_ink_trace (cr, stakes->state ? "M-44 36 L44 36 L44 46 L-44 46 Z" : "O0 0 13");
  sp_art_fill_solid (cr, theme, danger);
}

static void
draw_stakes_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *stakes)
{
  static const SpBitmap standing = { 0x10, 0x10, 0x10, 0x92, 0xba, 0xba, 0xfe, 0xfe };
  static const SpBitmap loose = { 0x10, 0x54, 0x38, 0xfe, 0x38, 0x54, 0x10, 0x00 };

  cairo_rotate (cr, sp_direction_to_angle (stakes->out) + G_PI_2);
  sp_pixels_draw (cr, stakes->state ? standing : loose, theme->colors[SP_COLOR_DANGER], 1);
}

/* Drops or shards, thrown up from the middle. */
static void
draw_spray (cairo_t *cr, const SpTheme *theme, const SpSprite *spray)
{
  const int count = 7;
  SpColor color = spray->state ? get_water (theme) : sp_theme_adapt (theme, 0xc4a070);
  double time = spray->part;

  for (int i = 0; i < count; i++)
    {
      double aside = (i - (count - 1) / 2.0) / count;
      double lift = (spray->state ? 3 : 0.4) + 1.6 * get_noise (i, 9) - 2 * fabs (aside);
      SpPoint at = { aside * (0.8 + 1.4 * time),
                     (spray->state ? 4.2 : 1.8) * time * time - lift * time };
      double size = (spray->state ? 0.1 : 0.17) * (1 - time * time) * (0.7 + get_noise (i, 8) / 2);

      if (theme->style == SP_THEME_STYLE_PIXELS)
        sp_pixels_dot (cr, round ((at.x + 0.5) * SP_DOTS), round ((at.y + 0.5) * SP_DOTS));
      else if (spray->state)
        sp_ink_circle (cr, at.x, at.y, size);
      else
        cairo_rectangle (cr, at.x - size, at.y - size + 0.2 * (i % 3 - 1), 2 * size, 2 * size);
    }
  sp_ink_set (cr, sp_color_mix (color, SP_WHITE, 0.25 * (theme->style != SP_THEME_STYLE_PIXELS)),
              1);
  cairo_fill_preserve (cr);
  sp_ink_stroke (cr, sp_theme_get_line (theme, color), 1, 0.03);
}

const SpSpriteKind sp_sprite_waves = { draw_waves, draw_waves_pixels, 0.5 };
const SpSpriteKind sp_sprite_earth = { draw_earth, draw_earth_pixels, 0.5 + 1.0 / 6 };
const SpSpriteKind sp_sprite_stakes = { draw_stakes, draw_stakes_pixels, 0.52 };
const SpSpriteKind sp_sprite_spray = { draw_spray, NULL, 1.7 };
