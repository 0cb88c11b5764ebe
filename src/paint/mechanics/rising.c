/* Striped floor, with a block in it that grows as the warning runs out. */

#include "paint/scene/sp-look.h"

#define LONGEST_WARNING 10

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *rising)
{
  SpColor color = theme->colors[SP_COLOR_WALL];
  double half = 0.08 + 0.16 * rising->part;

  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.44, -0.44, 0.88, 0.88 }, 0.12);
  sp_ink_stroke_preserve (cr, color, 1, 0.06);
  sp_art_draw_stripes (cr, color, 0.3 + 0.3 * rising->part);
  sp_ink_rounded (cr, (cairo_rectangle_t){ -half, -half, 2 * half, 2 * half }, 0.04);
  sp_art_fill_solid (cr, theme, color);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *rising)
{
  static const SpBitmap early = { 0xaa, 0x01, 0x80, 0x19, 0x98, 0x01, 0x80, 0x55 };
  static const SpBitmap late = { 0xaa, 0x01, 0xbc, 0x2d, 0xb4, 0x3d, 0x80, 0x55 };

  sp_pixels_draw (cr, rising->part > 0.6 ? late : early, theme->colors[SP_COLOR_WALL], 1);
}

static const SpSpriteKind rising_kind = { draw, draw_pixels, 0.5 };

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  float part = 1 - (float) MIN (spot->tile.timer, LONGEST_WARNING) / LONGEST_WARNING;

  sp_spot_add (spot, stamps, (SpSprite){ .kind = &rising_kind, .part = part });
}

const SpLook sp_look_rising = { .tile = stamp };
