/* An arrow painted on the floor. */

#include "paint/scene/sp-look.h"

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *arrow)
{
  SpColor color = sp_theme_get_material (theme, 0xf5862b);

  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.47, -0.47, 0.94, 0.94 }, 0.2);
  sp_ink_fill (cr, color, 0.2);
  cairo_save (cr);
  cairo_rotate (cr, sp_direction_to_angle (arrow->out));
  sp_ink_trace (cr, "M-32 -11 L1 -11 L1 -30 L35 0 L1 30 L1 11 L-32 11 Z");
  cairo_restore (cr);
  sp_art_fill_solid (cr, theme, color);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *arrow)
{
  static const SpBitmap shape = { 0x00, 0x08, 0x0c, 0x7e, 0x7e, 0x0c, 0x08, 0x00 };

  cairo_rotate (cr, sp_direction_to_angle (arrow->out));
  sp_pixels_draw (cr, shape, theme->colors[SP_COLOR_WALL], 1);
}

static const SpSpriteKind arrow_kind = { draw, draw_pixels, 0.5 };

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (spot, stamps, (SpSprite){ .kind = &arrow_kind, .out = spot->tile.direction });
}

static void
stamp_over (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  if (scene->game->cells[spot->cell].crate > 0)
    sp_spot_add (spot, stamps,
                 (SpSprite){ .kind = &arrow_kind, .out = spot->tile.direction, .swell = -0.45F });
}

const SpLook sp_look_arrow = { .tile = stamp, .over_tile = stamp_over };
