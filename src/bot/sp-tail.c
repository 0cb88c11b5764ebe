#include "bot/sp-tail.h"

/* It takes a table of distances for every cell, and a look at every food. */
#define MAX_CELLS 1024
#define MAX_FOODS 32

/* One that acts by itself might look at the body, and a crate can be pushed against it. */
static gboolean
meets_only_the_head (SpMechanicId id)
{
  const SpMechanic *mechanic = sp_mechanics[id];

  for (SpMoment moment = 0; moment < SP_N_MOMENTS; moment++)
    if (mechanic->on[moment] != NULL)
      return FALSE;
  return id < SP_FIRST_TWIST && id != SP_TILE_CRATE && mechanic->threatens == NULL
         && (mechanic->keeps & SP_KEEPS_PACE) && (mechanic->keeps & SP_KEEPS_FOOD);
}

gboolean
sp_tail_can_be_ignored (const SpGame *game)
{
  for (SpMechanicSet left = game->in_force; left != 0;)
    if (!meets_only_the_head (sp_mechanic_set_pop (&left)))
      return FALSE;
  return game->board->n_cells <= MAX_CELLS && game->n_foods <= MAX_FOODS;
}

static guint
measure (const SpGame *game, SpDistances *ticks, SpCell cell)
{
  const SpSnake *snake = &game->snakes[0];

  return sp_distances_get (ticks, sp_snake_get_head (snake), snake->direction, cell);
}

/* The growth from every food that could be eaten within @within ticks. Sets @next to the distance
 * of the nearest of the others. */
static guint64
add_up_growth (const SpGame *game, SpDistances *ticks, guint64 within, guint *next)
{
  guint64 growth = 0;

  *next = G_MAXUINT;
  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    {
      guint distance = measure (game, ticks, food->cell);

      if (distance <= within)
        growth += game->rules->foods[food->type].grow;
      else
        *next = MIN (*next, distance);
    }
  return growth;
}

guint
sp_count_segments_that_matter (const SpGame *game, SpDistances *ticks,
                               const SpFoodIndex *food_index)
{
  const SpSnake *snake = &game->snakes[0];
  guint64 gone_in = (guint64) snake->growth_owed + 1;
  guint64 growth = 0;
  guint first_placing = G_MAXUINT;
  guint next_meal;
  guint count;

  add_up_growth (game, ticks, 0, &next_meal);
  if (food_index->spawns)
    first_placing = MIN (next_meal, sp_food_index_get_ticks_to_new_food (food_index, game) - 1);

  for (count = snake->length; count > 1 && gone_in < first_placing; count--, gone_in++)
    {
      /* A meal holds the tail back, which can leave time for another. */
      while (next_meal <= gone_in + growth)
        growth = add_up_growth (game, ticks, gone_in + growth, &next_meal);
      if (measure (game, ticks, sp_snake_get_segment (snake, count - 1)->cell) < gone_in + growth)
        break;
    }
  return count;
}
