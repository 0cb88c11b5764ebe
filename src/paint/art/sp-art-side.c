#include "paint/art/sp-art-side.h"

#include "paint/art/sp-art-decor.h"
#include "paint/art/sp-art.h"

/* How far the water comes up the bottom row. */
#define WATER_DEPTH 0.32
/* How far what grows on earth reaches into the cell above. */
#define TURF_HEIGHT (1.0 / 6)

static SpColor
get_water (const SpTheme *theme)
{
  if (theme->style == SP_THEME_STYLE_PIXELS)
    return theme->colors[SP_COLOR_WALL];
  return sp_color_mix (sp_color_unpack (sp_theme_is_dark (theme) ? 0x2468c4 : 0x2689dc),
                       theme->colors[SP_COLOR_FLOOR], 0.12);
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
  sp_ink_stroke_outline (cr, crests,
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
  static const char *const blooms[] = { "O-22 -50 7", "O22 -40 6", "O6 -51 7 O-28 -38 5", "" };
  gboolean snowy = theme->decor.soil == SP_SOIL_SNOW;
  SpColor grass = snowy ? sp_color_unpack (0xeef3ff) : theme->colors[SP_COLOR_LEAF];

  sp_ink_fill_outline (cr, snowy ? "" : tufts[variant % G_N_ELEMENTS (tufts)], grass, 1);

  cairo_save (cr);
  sp_art_trace_joined (cr, joins, (SpInsets){ 0.045, 0.045, 0.045, 0.045 }, 0.14);
  cairo_clip (cr);
  cairo_translate (cr, 0, 0.06);
  sp_ink_fill_outline (cr, fringe, SP_BLACK, 0.25);
  cairo_translate (cr, 0, -0.06);
  sp_ink_fill_outline (cr, fringe, grass, 1);
  cairo_rectangle (cr, -0.5, -0.5, 1, 0.12);
  sp_ink_fill (cr, sp_color_lighten (sp_color_brighten (grass, 0.5), snowy ? 0 : 0.3), 1);
  cairo_restore (cr);

  if (theme->decor.soil == SP_SOIL_BLOSSOM)
    {
      sp_ink_fill_outline (cr, blooms[variant % G_N_ELEMENTS (blooms)], sp_color_unpack (0xffc2dc),
                           1);
    }
}

static void
draw_soil (cairo_t *cr, const SpTheme *theme, const SpSprite *earth)
{
  /* For each variant, what is darker than the rest and what is lighter. */
  static const char *const marks[SP_N_SOILS][4][2] = {
    [SP_SOIL_EARTH] = { { "O-20 8 7 O18 24 5", "" },
                        { "O16 4 6 O-8 26 5 O26 16 3", "" },
                        { "O-4 14 8", "" },
                        { "O-22 24 5 O8 2 4 O22 22 7", "" } },
    [SP_SOIL_STRATA] = { { "M-50 26 L-14 20 L-10 -18 L-6 20 L50 26 L50 32 L-50 32 Z",
                           "M-2 -12 L38 -8 L36 4 L0 2 Z" },
                         { "M-50 26 L18 32 L50 26 L50 32 L24 38 L22 50 L17 38 L-50 32 Z",
                           "M-36 -6 L4 -10 L8 8 L-34 10 Z" },
                         { "M-50 26 L22 22 L28 -6 L28 22 L50 26 L50 32 L-10 28 L-50 32 Z",
                           "M-24 0 L12 -4 L10 8 L-22 10 Z" },
                         { "M-50 26 L-20 31 L50 26 L50 32 L-20 38 L-50 32 Z O14 2 5 O-16 -8 3",
                           "M2 38 L38 36 L36 46 L4 46 Z" } },
    [SP_SOIL_BLOSSOM] = { { "M-22 -30 C-26 -4 -8 4 -14 30 C0 4 -16 -6 -14 -30 Z", "E20 18 9 6" },
                          { "O-18 22 4", "E10 8 11 7" },
                          { "M20 -30 C26 -6 6 2 12 26 C-2 0 16 -8 12 -30 Z", "E-22 16 7 5" },
                          { "O22 6 4 O12 26 3", "E-14 14 10 7" } },
    [SP_SOIL_SNOW] = { { "M-6 -8 L34 10 L18 40 L-14 22 Z", "M-40 4 L-6 -8 L-14 22 Z" },
                       { "M-38 12 L-4 2 L6 36 Z", "M-4 2 L30 -14 L36 16 L6 36 Z" },
                       { "M2 6 L38 -6 L28 34 Z", "M-34 -16 L2 6 L-26 30 Z" },
                       { "M-30 30 L-8 -4 L26 34 Z", "M-8 -4 L32 -22 L26 34 Z" } },
  };
  const char *const *own = marks[theme->decor.soil][earth->number % G_N_ELEMENTS (marks[0])];

  cairo_save (cr);
  sp_art_trace_joined (cr, earth->state, (SpInsets){ 0.045, 0.045, 0.045, 0.045 }, 0.14);
  cairo_clip (cr);
  sp_ink_fill_outline (
      cr, own[0], sp_color_darken (theme->colors[SP_COLOR_WALL], *own[1] == '\0' ? 0.3 : 0.2), 1);
  sp_ink_fill_outline (cr, own[1], sp_color_lighten (theme->colors[SP_COLOR_WALL], 0.16), 1);
  cairo_restore (cr);
}

static void
draw_earth (cairo_t *cr, const SpTheme *theme, const SpSprite *earth)
{
  SpColor color = theme->colors[SP_COLOR_WALL];

  sp_art_fill_joined (cr, earth->state, 0, 0.18, sp_theme_get_rim (theme, color));
  sp_art_fill_joined (cr, earth->state, 0.045, 0.14, sp_color_darken (color, 0.06 * earth->in));
  draw_soil (cr, theme, earth);
  if (!(earth->state & SP_SIDE (SP_DIRECTION_UP)))
    draw_turf (cr, theme, earth->state, earth->number);
}

void
sp_earth_add_turf (const SpSprite *earth, SpExtent *extent)
{
  if (!(earth->state & SP_SIDE (SP_DIRECTION_UP)))
    extent->top -= TURF_HEIGHT;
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
    sp_ink_star (cr, 8, 0.21, 0.45);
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
  SpColor color = spray->state ? get_water (theme) : sp_theme_get_material (theme, 0xc4a070);
  double time = spray->part;

  for (int i = 0; i < count; i++)
    {
      double aside = (i - (count - 1) / 2.0) / count;
      double lift = (spray->state ? 3 : 0.4) + 1.6 * sp_noise_2d (i, 9) - 2 * fabs (aside);
      SpPoint at = { aside * (0.8 + 1.4 * time),
                     (spray->state ? 4.2 : 1.8) * time * time - lift * time };
      double size =
          (spray->state ? 0.1 : 0.17) * (1 - time * time) * (0.7 + sp_noise_2d (i, 8) / 2);

      if (theme->style == SP_THEME_STYLE_PIXELS)
        sp_pixels_dot (cr, round ((at.x + 0.5) * SP_DOTS), round ((at.y + 0.5) * SP_DOTS));
      else if (spray->state)
        sp_ink_circle (cr, at.x, at.y, size);
      else
        cairo_rectangle (cr, at.x - size, at.y - size + 0.2 * (i % 3 - 1), 2 * size, 2 * size);
    }
  sp_ink_fill_preserve (
      cr, sp_color_mix (color, SP_WHITE, 0.25 * (theme->style != SP_THEME_STYLE_PIXELS)), 1);
  sp_ink_stroke (cr, sp_theme_make_visible (theme, color), 1, 0.03);
}

const SpSpriteKind sp_sprite_waves = { draw_waves, draw_waves_pixels, 0.5 };
const SpSpriteKind sp_sprite_earth = { draw_earth, draw_earth_pixels, 0.5 };
const SpSpriteKind sp_sprite_stakes = { draw_stakes, draw_stakes_pixels, 0.52 };
const SpSpriteKind sp_sprite_spray = { draw_spray, NULL, 1.7 };
