/* A hole with a lip, and a far wall that fades into the dark. Neighbours join into one. */

#include "paint/sp-look.h"

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *pit)
{
  SpColor lip = theme->colors[SP_COLOR_WALL];

  sp_art_fill_joined (cr, pit->state, 0.02, 0.2,
                      theme->style == SP_THEME_STYLE_SMOOTH ? lip : theme->colors[SP_COLOR_TEXT]);
  for (int depth = 0; depth < 4; depth++)
    {
      sp_art_trace_joined (cr, pit->state, (SpInsets){ 0.07 + 0.1 * depth, 0.07, 0.07, 0.07 },
                           0.15);
      sp_ink_fill (cr, sp_color_mix (lip, (SpColor){ 0.01, 0.01, 0.03 }, 0.46 + 0.18 * depth), 1);
    }
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *pit)
{
  static const SpBitmap hole = { 0x7e, 0xab, 0xd5, 0xff, 0xff, 0xff, 0xff, 0x7e };
  static const SpBitmap lip = { 0x7e, 0xd5, 0xab, 0x81, 0x81, 0x81, 0x81, 0x7e };

  sp_pixels_draw (cr, sp_theme_is_dark (theme) ? lip : hole, theme->colors[SP_COLOR_DANGER], 1);
}

static const SpSpriteKind pit_kind = { draw, draw_pixels, 0.5 };

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_stamps_add (stamps, &(SpSprite){ .kind = &pit_kind, .state = spot->joins }, spot->at, 1,
                 SP_STAMP_IN_FIELD);
}

const SpLook sp_look_pit = { .tile = stamp };
