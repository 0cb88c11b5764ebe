#include "engine/sp-placing.h"

/* Diagonals are numbered clockwise from up and to the right. */
static guint
get_place_in_ring (guint diagonal)
{
  return 2 * diagonal + 1;
}

/* It bounces as a ball would: off a floor, off a side, or straight back out of a corner. */
static void
fly (SpGame *game, SpFood *food)
{
  guint diagonal = food->marks.heading - 1;
  guint off_floor = diagonal ^ 1;
  guint off_side = diagonal ^ 3;
  guint ways[] = { diagonal, off_floor, off_side, diagonal ^ 2 };
  SpCell ring[SP_RING_SIZE];
  SpCell beside;

  sp_board_get_ring (game->board, food->cell, ring);
  beside = ring[2 * (diagonal < 2 ? SP_DIRECTION_RIGHT : SP_DIRECTION_LEFT)];
  if (beside == SP_NO_CELL || !sp_cell_set_contains (game->free_cells, beside))
    {
      ways[1] = off_side;
      ways[2] = off_floor;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    if (sp_game_food_can_drift (game, food, ring[get_place_in_ring (ways[i])]))
      {
        food->marks.heading = ways[i] + 1;
        sp_game_move_food (game, food, ring[get_place_in_ring (ways[i])]);
        return;
      }
}

static void
tend (SpGame *game)
{
  guint *ticks = sp_game_get_twist_state (game, SP_TWIST_WINGS);
  gboolean is_due = *ticks == 0;

  *ticks = (*ticks + 1) % sp_game_get_setting (game, SP_TWIST_WINGS, 0);
  for (SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (food->marks.heading == 0)
      {
        food->marks.heading = 1 + sp_random_below (&game->random, SP_N_DIRECTIONS);
        sp_game_announce (game, "wings", food->cell);
      }
    else if (is_due)
      fly (game, food);
}

static void
stop (SpGame *game)
{
  for (guint i = 0; i < game->n_foods; i++)
    game->foods[i].marks.heading = 0;
}

/* It flies only over floor that a head can reach, so that must be one flight away. */
static gboolean
frees_food (const SpBoard *board, SpCell cell)
{
  SpCell ring[SP_RING_SIZE];

  sp_board_get_ring (board, cell, ring);
  for (guint diagonal = 0; diagonal < SP_N_DIRECTIONS; diagonal++)
    {
      SpCell next = ring[get_place_in_ring (diagonal)];

      if (next != SP_NO_CELL && sp_cell_set_contains (board->reachable, next)
          && board->tiles[next].kind == SP_TILE_FLOOR)
        return TRUE;
    }
  return FALSE;
}

const SpMechanic sp_mechanic_wings = {
  .id = "wings",
  .name = N_ ("Wings"),
  .help = N_ ("Food flies about, and bounces off whatever it meets."),
  .parameters = { { "every_ticks", SP_PARAMETER_NUMBER, N_ ("Moves Between"),
                    "Food flies one cell each time this many moves have passed.", 1, 1000, 2 } },
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_TURNS,
  .state_size = sizeof (guint),
  .on = { [SP_ON_REFILLED] = tend, [SP_ON_STOP] = stop },
  .frees_food = frees_food,
};
