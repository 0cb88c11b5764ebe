#include "engine/sp-placing.h"

static void
lay_mine (SpGame *game, guint snake, SpCell meal)
{
  sp_game_place_tile (game, SP_TWIST_MINES, sp_tile_new (SP_TILE_MINE), NULL);
}

const SpMechanic sp_mechanic_mines = {
  .id = "mines",
  .name = N_ ("Minefield"),
  .help = N_ ("Each meal lays a mine, which lights when you come next to it."),
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .places = SP_BIT (SP_TILE_MINE),
  .ate = lay_mine,
};
