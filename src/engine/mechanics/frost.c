#include "engine/sp-placing.h"

/* No more than one cell in this many is frozen. */
#define CELLS_FOR_EACH_FROZEN 4

/* The first setting of its ice: how many patches have frozen since. */
#define AGE 0

/* There is always floor to turn on between the ice and anything that blocks. */
static gboolean
can_freeze (const SpGame *game, SpCell cell)
{
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    {
      SpCell next = sp_board_step (game->board, cell, direction);

      if (!sp_game_is_open (game, next)
          && (next == SP_NO_CELL || game->tiles[next].kind != SP_TILE_ICE))
        return FALSE;
    }
  return TRUE;
}

/* Returns how many cells are frozen, and sets the age of the oldest. */
static guint
count_frozen (const SpGame *game, guint *oldest)
{
  const SpCellList *ice = sp_game_list_tiles (game, SP_TILE_ICE);
  guint count = 0;

  *oldest = 0;
  for (guint i = 0; i < ice->count; i++)
    if (game->tiles[ice->cells[i]].twist == SP_TWIST_FROST)
      {
        *oldest = MAX (*oldest, game->tiles[ice->cells[i]].settings[AGE]);
        count++;
      }
  return count;
}

static void
thaw (SpGame *game, guint age)
{
  const SpCellList *ice = sp_game_list_tiles (game, SP_TILE_ICE);

  for (guint i = ice->count; i-- > 0;)
    if (game->tiles[ice->cells[i]].twist == SP_TWIST_FROST
        && game->tiles[ice->cells[i]].settings[AGE] == age)
      sp_game_clear_tile (game, ice->cells[i]);
}

static void
freeze_patch (SpGame *game, guint snake, SpCell meal)
{
  const SpCellList *all = sp_game_list_tiles (game, SP_TILE_ICE);
  const SpTile ice = { .kind = SP_TILE_ICE, .twist = SP_TWIST_FROST };
  const SpCellWord *clear;
  SpCell ring[SP_RING_SIZE];
  SpCell middle;
  guint oldest;

  for (guint i = 0; i < all->count; i++)
    game->tiles[all->cells[i]].settings[AGE] += game->tiles[all->cells[i]].twist == SP_TWIST_FROST;
  middle = sp_game_place_tile (game, SP_TWIST_FROST, ice, can_freeze);
  if (middle == SP_NO_CELL)
    return;

  clear = sp_game_find_clear_cells (game);
  sp_board_get_ring (game->board, middle, ring);
  for (guint i = 0; i < SP_RING_SIZE; i++)
    if (ring[i] != SP_NO_CELL && sp_cell_set_contains (game->free_cells, ring[i])
        && sp_cell_set_contains (clear, ring[i]) && can_freeze (game, ring[i]))
      sp_game_set_tile (game, ring[i], ice);

  while (count_frozen (game, &oldest) > game->board->n_reachable / CELLS_FOR_EACH_FROZEN)
    thaw (game, oldest);
}

const SpMechanic sp_mechanic_frost = {
  .id = "frost",
  .name = N_ ("Frost"),
  .help = N_ ("Each meal freezes a patch of floor, and you cannot turn on ice."),
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .places = SP_BIT (SP_TILE_ICE),
  .ate = freeze_patch,
};
