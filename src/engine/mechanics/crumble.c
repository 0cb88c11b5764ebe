#include "engine/sp-placing.h"

/* A tile's timer is 1 once it has been trodden on. */
static void
tread (SpGame *game, SpCell cell)
{
  game->tiles[cell].timer = 1;
  sp_game_announce (game, "crumble-cracked", cell);
}

static void
collapse (SpGame *game)
{
  const SpCellList *tiles = sp_game_list_tiles (game, SP_TILE_CRUMBLE);

  for (guint i = tiles->count; i-- > 0;)
    {
      SpCell cell = tiles->cells[i];

      if (game->tiles[cell].timer > 0 && game->cells[cell].segments == 0)
        {
          sp_game_set_tile (game, cell, sp_tile_new (SP_TILE_PIT));
          sp_game_announce (game, "crumble-fell", cell);
        }
    }
}

const SpMechanic sp_mechanic_crumble = {
  .id = "crumble",
  .name = N_ ("Crumbling Floor"),
  .help = N_ ("It becomes a pit once your tail has left it."),
  .letter = 'u',
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .places = SP_BIT (SP_TILE_PIT),
  .bears_crate = sp_tile_bears_any_crate,
  .entered = tread,
  .on = { [SP_ON_END_OF_TICK] = collapse },
};
