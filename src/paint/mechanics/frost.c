#include "paint/scene/sp-twist-look.h"

static void
draw_flake (cairo_t *cr, const SpTheme *theme, const SpSprite *flake)
{
  for (int i = 0; i < 6; i++)
    {
      sp_ink_trace (cr, "M0 0 L0 -48 M-13 -39 L0 -27 L13 -39");
      cairo_rotate (cr, SP_TURN / 6);
    }
  sp_ink_stroke_clear (cr, theme, theme->colors[SP_COLOR_EFFECT_FOOD], 0.085);
}

static void
draw_flake_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *flake)
{
  sp_pixels_draw_clear (cr, theme, sp_look_frost.dotted_icon, theme->colors[SP_COLOR_EFFECT_FOOD]);
}

static const SpSpriteKind flake_kind = { draw_flake, draw_flake_pixels, 0.63 };

static void
cue_flake (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  sp_cue_add (stamps, (SpSprite){ .kind = &flake_kind }, sp_stamps_locate (stamps, cell),
              0.8 + sp_ease_out (part), sp_quantize (sp_ease_out (2 - 2 * part), 8));
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &flake_kind }, SP_ORIGIN, 1);
}

const SpLook sp_look_frost = {
  .cues = { { "frost", SP_RIPPLE_US, cue_flake } },
  .icon = stamp_icon,
  .dotted_icon = { 0x10, 0x54, 0x38, 0xee, 0x38, 0x54, 0x10, 0x00 },
};
