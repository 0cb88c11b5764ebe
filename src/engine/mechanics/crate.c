#include "engine/sp-placing.h"

/* A crate lies on top of a tile, so a game keeps it with the snakes and the food. */

static void
add_cell (const SpGame *game, SpCell cell)
{
  sp_cell_set_add (game->scratch->marks, cell);
  game->scratch->found.cells[game->scratch->found.count++] = cell;
}

/* Adds the crate on this cell to those that shift, if there is one. */
static void
add_crate (const SpGame *game, SpCell cell)
{
  const SpCellList *all = sp_game_list_tiles (game, SP_TILE_CRATE);
  guint joined = game->cells[cell].joined;

  if (game->cells[cell].crate == 0 || sp_cell_set_contains (game->scratch->marks, cell))
    return;

  if (joined == 0)
    add_cell (game, cell);
  for (guint i = 0; joined != 0 && i < all->count; i++)
    if (game->cells[all->cells[i]].joined == joined)
      add_cell (game, all->cells[i]);
}

const SpCellList *
sp_game_plan_push (const SpGame *game, SpCell cell, SpDirection direction, guint leaving)
{
  SpCellList *shifted = &game->scratch->found;

  shifted->count = 0;
  sp_cell_set_clear (game->scratch->marks, game->scratch->n_words);
  add_crate (game, cell);
  for (guint i = 0; i < shifted->count; i++)
    {
      SpCell next = sp_board_get_neighbor (game->board, shifted->cells[i], direction);

      if (next == cell || !sp_game_bears_crate (game, next)
          || !sp_game_is_vacated (game, next, leaving))
        return NULL;
      add_crate (game, next);
    }
  return shifted;
}

void
sp_game_push (SpGame *game, SpCell cell, SpDirection direction)
{
  const SpCellList *shifted = sp_game_plan_push (game, cell, direction, 0);
  SpOccupancy *lifted = game->scratch->lifted;

  for (guint i = 0; i < shifted->count; i++)
    {
      lifted[i] = game->cells[shifted->cells[i]];
      sp_game_set_crate (game, shifted->cells[i], 0, 0);
    }
  for (guint i = 0; i < shifted->count; i++)
    sp_game_set_crate (game, sp_board_get_neighbor (game->board, shifted->cells[i], direction),
                       lifted[i].crate, lifted[i].joined);
  sp_game_announce (game, "crate-pushed", cell);
}

const SpMechanic sp_mechanic_crate = {
  .id = "crate",
  .name = N_ ("Crate"),
  .help = N_ ("Push it. With no room behind it, it is as hard as a wall."),
  .letter = 'c',
  .parameters = { { "joined", SP_PARAMETER_FLAG, N_ ("Joined"),
                    "With true, all cells of this letter are one rigid crate.", 0, 1, 0 } },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
};
