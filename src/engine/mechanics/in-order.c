#include "engine/sp-placing.h"

/* The lowest number on the board, or 0 between sets. */
static guint
find_lowest (const SpGame *game)
{
  guint lowest = 0;

  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (food->marks.number > 0 && (lowest == 0 || food->marks.number < lowest))
      lowest = food->marks.number;
  return lowest;
}

static gboolean
withholds (const SpGame *game, const SpFood *food)
{
  return food->marks.number > 1 && food->marks.number > find_lowest (game);
}

static gboolean
has_set (const SpGame *game)
{
  return find_lowest (game) > 0;
}

/* Numbers the food that is there, then makes up the set with more of the kind that is refilled. */
static void
deal_set (SpGame *game)
{
  guint size = sp_game_get_setting (game, SP_TWIST_IN_ORDER, 0);
  const SpFood *refilled = NULL;
  guint number = 0;

  for (SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (sp_game_food_is_meal (game, food) && food->origin != SP_FOOD_SPECIAL
        && food->origin != SP_FOOD_EXTRA)
      {
        food->marks.number = ++number;
        if (food->marks.twin > 0)
          game->foods[game->cells[food->marks.twin - 1].food - 1].marks.number = number;
        refilled = food->origin == SP_FOOD_COUNTED ? food : refilled;
      }

  while (refilled != NULL && number < size)
    {
      SpCell cell = sp_game_pick_cell (game, NULL);

      if (cell == SP_NO_CELL)
        break;
      sp_game_add_food (game, cell, refilled->type, SP_FOOD_EXTRA)->marks.number = ++number;
    }
  if (number > 0)
    sp_game_announce (game, "in-order", game->foods[0].cell);
}

static void
tend (SpGame *game)
{
  guint lowest = find_lowest (game);

  if (lowest == 0)
    deal_set (game);
  for (SpFood *food = game->foods; lowest > 0 && food < game->foods + game->n_foods; food++)
    if (food->marks.number > lowest && !food->marks.hidden && food->marks.key == 0)
      sp_food_keep_fresh (food);
}

static void
stop (SpGame *game)
{
  for (guint i = game->n_foods; i-- > 0;)
    if (game->foods[i].marks.number > 0 && game->foods[i].origin == SP_FOOD_EXTRA)
      sp_game_remove_food (game, game->foods[i].cell);
    else
      game->foods[i].marks.number = 0;
}

const SpMechanic sp_mechanic_in_order = {
  .id = "in-order",
  .name = N_ ("In Order"),
  .help = N_ ("Food comes numbered, and only the lowest number can be eaten."),
  .parameters = { { "count", SP_PARAMETER_NUMBER, N_ ("Foods in a Set"),
                    "How many foods make a set, at the least.", 1, 99, 5 } },
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_TURNS,
  .on = { [SP_ON_REFILLED] = tend, [SP_ON_STOP] = stop },
  .withholds_food = withholds,
  .delays_refill = has_set,
};
