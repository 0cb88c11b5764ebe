/* Neighbours freeze into one sheet. */

#include "paint/scene/sp-look.h"

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *ice)
{
  SpColor blue = sp_color_unpack (0x62bdf0);
  SpColor sheet = sp_color_mix (theme->colors[SP_COLOR_FLOOR], blue, 0.42);

  if (!sp_theme_is_dark (theme))
    sheet = sp_color_mix (SP_WHITE, blue, 0.45);
  sp_art_fill_joined (cr, ice->state, 0.01, 0.2, sp_theme_make_visible (theme, blue));
  sp_art_fill_joined (cr, ice->state, 0.085, 0.14, sp_color_mix (sheet, SP_WHITE, 0.4));
  sp_art_fill_joined (cr, ice->state, 0.13, 0.1, sp_color_mix (sheet, SP_WHITE, 0.1 * ice->number));
  sp_ink_stroke_outline (cr,
                         ice->number ? "M-26 6 L6 -26 M-8 12 L2 2 M10 26 L26 10"
                                     : "M-26 -8 L-10 -24 M-16 22 L22 -16 M12 18 L20 10",
                         SP_WHITE, sp_theme_is_dark (theme) ? 0.6 : 0.95, 0.06);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *ice)
{
  static const SpBitmap glints = { 0x00, 0x10, 0x20, 0x44, 0x08, 0x10, 0x24, 0x00 };

  sp_pixels_outline (cr, ice->state);
  sp_ink_fill (cr, theme->colors[SP_COLOR_WALL], 0.35);
  sp_pixels_draw (cr, glints, theme->colors[SP_COLOR_WALL], 1);
}

static const SpSpriteKind ice_kind = { draw, draw_pixels, 0.5 };

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  int parity = (int) (spot->at.x + spot->at.y) % 2;

  sp_spot_add (spot, stamps, (SpSprite){ &ice_kind, .state = spot->joins, .number = parity });
}

const SpLook sp_look_ice = { .tile = stamp };
