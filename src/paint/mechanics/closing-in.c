#include "paint/scene/sp-twist-look.h"

/* number: the ticks left. Warning stripes, round a block that grows as the time runs out. */
static void
draw_warning (cairo_t *cr, const SpTheme *theme, const SpSprite *warning)
{
  double due = 1 - 0.08 * MIN (warning->number, 10);

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  sp_ink_fill (cr, theme->colors[SP_COLOR_DANGER], 0.14);
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  sp_art_draw_stripes (cr, theme->colors[SP_COLOR_DANGER], 0.55 + 0.45 * due);
  cairo_rectangle (cr, -0.3 * due, -0.3 * due, 0.6 * due, 0.6 * due);
  sp_art_fill_solid (cr, theme, theme->colors[SP_COLOR_WALL]);
}

static void
draw_warning_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *warning)
{
  for (int row = 0; row < SP_DOTS; row++)
    for (int column = 0; column < SP_DOTS; column++)
      if ((row + column) % 4 < (warning->number > 4 ? 1 : 2))
        sp_pixels_dot (cr, column, row);
  sp_ink_fill (cr, theme->colors[SP_COLOR_DANGER], 1);
}

static const SpSpriteKind warning_kind = { draw_warning, draw_warning_pixels, 0.5 };

static void
stamp_warning (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  /* A whole side is marked at once, which is too much to fade on every frame. */
  if (spot->presence >= 0.5)
    sp_stamps_add (stamps, &(SpSprite){ .kind = &warning_kind, .number = spot->tile.timer },
                   spot->at, 1, SP_STAMP_IN_FIELD);
}

static void
draw_press (cairo_t *cr, const SpTheme *theme, const SpSprite *press)
{
  for (int side = 0; side < SP_N_DIRECTIONS; side++)
    {
      sp_ink_fill_outline (cr, "M-5 -40 L5 -40 L5 -29 L15 -29 L0 -11 L-15 -29 L-5 -29 Z",
                           theme->colors[SP_COLOR_DANGER], 1);
      cairo_rotate (cr, G_PI_2);
    }
  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.46, -0.46, 0.92, 0.92 }, 0.08);
  sp_ink_stroke (cr, theme->colors[SP_COLOR_WALL], 1, 0.13);
}

static const SpSpriteKind press_kind = { draw_press, NULL, 0.56 };

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &press_kind }, SP_ORIGIN, 1);
}

const SpLook sp_look_closing_in = {
  .tile = stamp_warning,
  .icon = stamp_icon,
  .dotted_icon = { 0xff, 0x99, 0x81, 0xc3, 0xc3, 0x81, 0x99, 0xff },
};
