#include "paint/scene/sp-twist-look.h"

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_tile_and_apple (stamps, SP_TILE_GATE, (SpPoint){ 0.32, 0.31 });
}

const SpLook sp_look_gates = {
  .cues = { { "gates", SP_RIPPLE_US, sp_cue_ring } },
  .icon = stamp_icon,
  .dotted_icon = { 0xff, 0x00, 0x48, 0x24, 0x24, 0x48, 0x00, 0xff },
};
