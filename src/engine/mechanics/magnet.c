#include "engine/sp-placing.h"

/* The living snake whose head is nearest, within reach; or -1. */
static int
find_nearest (const SpGame *game, SpCell cell, guint *distance)
{
  int nearest = -1;

  *distance = sp_game_get_setting (game, SP_TWIST_MAGNET, 0) + 1;
  for (guint i = 0; i < game->n_snakes; i++)
    {
      guint steps = sp_board_get_distance (game->board, cell, sp_snake_get_head (&game->snakes[i]));

      if (game->snakes[i].alive && steps < *distance)
        {
          *distance = steps;
          nearest = (int) i;
        }
    }
  return nearest;
}

static void
draw_into_mouth (SpGame *game, guint snake, const SpFood *food, SpDirection way)
{
  if (sp_game_get_edible_at (game, food->cell) == NULL
      || SP_ANY_TWIST (game, guards_food, food, sp_direction_opposite (way)))
    return;

  sp_game_owe_growth (game, snake, food);
  sp_game_eat (game, snake, food->cell);
  sp_game_update_interval (game);
}

static void
pull (SpGame *game, SpFood *food)
{
  guint distance;
  int snake = find_nearest (game, food->cell, &distance);
  SpCell head = snake >= 0 ? sp_snake_get_head (&game->snakes[snake]) : SP_NO_CELL;

  for (SpDirection way = 0; snake >= 0 && way < SP_N_DIRECTIONS; way++)
    {
      SpCell next = sp_board_get_neighbor (game->board, food->cell, way);

      if (next == head)
        {
          draw_into_mouth (game, snake, food, way);
          return;
        }
      if (next != SP_NO_CELL && sp_board_get_distance (game->board, next, head) < distance
          && sp_game_food_can_drift (game, food, next))
        {
          sp_game_move_food (game, food, next);
          sp_game_announce (game, "magnet", next);
          return;
        }
    }
}

static void
attract (SpGame *game)
{
  /* A meal can take several foods off the board. */
  for (guint i = game->n_foods; i-- > 0;)
    if (i < game->n_foods && sp_game_food_is_meal (game, &game->foods[i]))
      pull (game, &game->foods[i]);
}

const SpMechanic sp_mechanic_magnet = {
  .id = "magnet",
  .name = N_ ("Magnet"),
  .help = N_ ("Good food that is near comes to you."),
  .parameters = { { "reach", SP_PARAMETER_NUMBER, N_ ("Reach"),
                    "Food within this many steps of a head is drawn to it.", 1, 100, 3 } },
  .since_engine = 2,
  .on = { [SP_ON_MOVED] = attract },
};
