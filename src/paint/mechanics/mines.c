#include "paint/scene/sp-twist-look.h"

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_tile_and_apple (stamps, SP_TILE_MINE, (SpPoint){ 0.32, 0.31 });
}

const SpLook sp_look_mines = {
  .cues = { { "mines", SP_RIPPLE_US, sp_cue_ring } },
  .icon = stamp_icon,
  .dotted_icon = { 0x04, 0x08, 0x38, 0x5c, 0x7c, 0x7c, 0x3b, 0x03 },
};
