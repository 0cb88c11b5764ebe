#include "paint/scene/sp-twist-look.h"

static void
draw_turn (cairo_t *cr, const SpTheme *theme, const SpSprite *turn)
{
  sp_ink_trace (cr, "M-44 46 L-44 4 C-44 -20 -30 -30 -8 -30 L10 -30 L10 -50 L50 -16 L10 18 L10 -2 "
                    "L-4 -2 C-12 -2 -16 2 -16 10 L-16 46 Z");
  sp_art_fill_solid (cr, theme, sp_theme_get_material (theme, 0xf08a24));
}

static const SpSpriteKind turn_kind = { draw_turn, NULL, 0.56 };

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &turn_kind }, SP_ORIGIN, 1);
}

const SpLook sp_look_arrows = {
  .icon = stamp_icon,
  .dotted_icon = { 0x04, 0x06, 0x3f, 0x7f, 0x66, 0x64, 0x60, 0x60 },
};
