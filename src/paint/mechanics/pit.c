/* A hole with a lip, and a far wall that fades into the dark. Neighbours join into one. */

#include "paint/scene/sp-look.h"

#define DEPTHS 4

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *pit)
{
  SpColor rock = theme->colors[SP_COLOR_WALL];
  SpColor dark = { 0.01, 0.01, 0.03 };

  sp_art_fill_joined (cr, pit->state, 0.01, 0.22,
                      theme->style == SP_THEME_STYLE_SMOOTH
                          ? sp_color_lighten (rock, 0.25 * sp_theme_is_dark (theme))
                          : theme->colors[SP_COLOR_TEXT]);
  for (int depth = 0; depth < DEPTHS; depth++)
    {
      double side = 0.07 + 0.025 * depth;

      sp_art_trace_joined (cr, pit->state, (SpInsets){ 0.07 + 0.12 * depth, side, 0.07, side },
                           0.16);
      sp_ink_fill (cr, sp_color_mix (rock, dark, sp_lerp (0.25, 1, depth / (DEPTHS - 1.0))), 1);
    }
  if (pit->state & SP_SIDE (SP_DIRECTION_UP))
    return;

  sp_ink_fill_outline (
      cr, "M-24 -4 L-19 -36 L-13 -4 Z M-3 -4 L3 -26 L8 -4 Z M17 -4 L22 -38 L27 -4 Z", dark, 0.8);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *pit)
{
  static const SpBitmap far_wall = { 0x00, 0x54, 0x2a, 0x10 };
  static const SpBitmap all = { 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff };
  gboolean dark = sp_theme_is_dark (theme);

  sp_pixels_draw (cr, all, dark ? SP_BLACK : theme->colors[SP_COLOR_DANGER], 1);
  sp_pixels_outline (cr, pit->state);
  sp_ink_fill (cr, theme->colors[SP_COLOR_DANGER], 1);
  if (!(pit->state & SP_SIDE (SP_DIRECTION_UP)))
    sp_pixels_draw (cr, far_wall, theme->colors[dark ? SP_COLOR_WALL : SP_COLOR_FLOOR], 1);
}

static const SpSpriteKind pit_kind = { draw, draw_pixels, 0.5 };

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_stamps_add (stamps, &(SpSprite){ .kind = &pit_kind, .state = spot->joins }, spot->at, 1,
                 SP_STAMP_IN_FIELD);
}

const SpLook sp_look_pit = { .tile = stamp };
