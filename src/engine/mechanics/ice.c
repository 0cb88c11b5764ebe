#include "engine/sp-placing.h"

static SpDirection
lead (const SpTile *tile, SpDirection heading)
{
  return heading;
}

static void
slide (SpGame *game, SpCell cell)
{
  sp_game_announce (game, "ice-entered", cell);
}

const SpMechanic sp_mechanic_ice = {
  .id = "ice",
  .name = N_ ("Ice"),
  .help = N_ ("You cannot turn until you are off it."),
  .letter = 'i',
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .lead = lead,
  .bears_crate = sp_tile_bears_any_crate,
  .entered = slide,
};
