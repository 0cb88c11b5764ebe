#include "paint/sp-props.h"

static void
stamp_icon (SpStamps *stamps)
{
  sp_prop_add_tile_icon (stamps, SP_TILE_MINE, (SpPoint){ 0.32, 0.31 });
}

const SpLook sp_look_mines = {
  .cues = { { "mines", SP_RIPPLE_US, sp_prop_cue_ring } },
  .icon = stamp_icon,
  .dotted_icon = { 0x04, 0x08, 0x38, 0x5c, 0x7c, 0x7c, 0x3b, 0x03 },
};
