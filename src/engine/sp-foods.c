/* The foods that are on the board: their bookkeeping and their ageing. */

#include "engine/sp-game-private.h"

#define BLINK_HALF_TICKS 5
/* Half of a third of a second: nothing may blink more than three times a second. */
#define SHORTEST_BLINK_HALF_US 166667

static void
tally (SpGame *game, const SpFood *food, int change)
{
  switch (food->origin)
    {
    case SP_FOOD_PLACED:
      if (!sp_food_type_is_hazard (&game->rules->foods[food->type]))
        game->n_placed_good_left += change;
      break;
    case SP_FOOD_COUNTED:
      game->n_counted[food->type] += change;
      game->n_missing -= change;
      break;
    case SP_FOOD_SPECIAL:
      game->has_special = change > 0;
      break;
    case SP_FOOD_EXTRA:
      break;
    }
}

SpFood *
sp_game_add_food (SpGame *game, SpCell cell, guint type, SpFoodOrigin origin)
{
  guint lifetime = origin == SP_FOOD_PLACED ? 0 : game->rules->foods[type].lifetime_ticks;
  SpFood *food = &game->foods[game->n_foods++];

  if (game->assists & SP_ASSIST_LONG_TIMERS)
    lifetime *= 2;

  *food = (SpFood){
    .cell = cell,
    .type = type,
    .origin = origin,
    .born_tick = game->tick,
    .last_tick = lifetime > 0 ? game->tick + lifetime : SP_UNLIMITED,
    .lifetime = lifetime,
  };
  game->cells[cell].food = game->n_foods;
  game->next_expiry_tick = MIN (game->next_expiry_tick, food->last_tick);
  sp_cell_set_remove (game->free_cells, cell);
  tally (game, food, +1);
  return food;
}

/* @link is 1 + the food's new cell, or 0 if it goes. */
static void
tell_twin (SpGame *game, const SpFood *food, guint link)
{
  if (food->marks.twin > 0)
    game->foods[game->cells[food->marks.twin - 1].food - 1].marks.twin = link;
}

void
sp_game_move_food (SpGame *game, SpFood *food, SpCell cell)
{
  tell_twin (game, food, cell + 1);
  game->cells[cell].food = game->cells[food->cell].food;
  game->cells[food->cell].food = 0;
  sp_cell_set_remove (game->free_cells, cell);
  sp_game_release_cell (game, food->cell);
  food->cell = cell;
}

void
sp_game_remove_food (SpGame *game, SpCell cell)
{
  guint slot = game->cells[cell].food;
  SpFood *food = &game->foods[slot - 1];

  tally (game, food, -1);
  tell_twin (game, food, 0);
  *food = game->foods[--game->n_foods];
  game->cells[food->cell].food = slot;
  game->cells[cell].food = 0;
  sp_game_release_cell (game, cell);
}

void
sp_game_expire_foods (SpGame *game)
{
  if (game->tick < game->next_expiry_tick)
    return;

  game->next_expiry_tick = SP_UNLIMITED;
  for (guint i = game->n_foods; i-- > 0;)
    {
      const SpFood *food = &game->foods[i];

      if (food->last_tick <= game->tick)
        sp_game_remove_food (game, food->cell);
      else
        game->next_expiry_tick = MIN (game->next_expiry_tick, food->last_tick);
    }
}

gboolean
sp_game_food_is_meal (const SpGame *game, const SpFood *food)
{
  return !food->marks.grey && !food->marks.hidden
         && !sp_food_type_is_hazard (&game->rules->foods[food->type]);
}

const SpFood *
sp_game_get_food_at (const SpGame *game, SpCell cell)
{
  guint slot = game->cells[cell].food;

  return slot > 0 ? &game->foods[slot - 1] : NULL;
}

guint
sp_game_get_food_ticks_left (const SpGame *game, const SpFood *food)
{
  /* A tick that ends the run stops before food ages. A forfeit comes between ticks. */
  gboolean has_aged = game->status == SP_STATUS_PLAYING || game->cause == SP_CAUSE_FORFEIT;

  return food->last_tick == SP_UNLIMITED ? SP_UNLIMITED : food->last_tick - game->tick + !has_aged;
}

/* The most ticks that a food can have left and be under a quarter of its lifetime. */
static guint
get_first_expiring_ticks_left (const SpFood *food)
{
  return (food->lifetime - 1) / 4;
}

gboolean
sp_game_food_is_expiring (const SpGame *game, const SpFood *food)
{
  return food->last_tick != SP_UNLIMITED
         && sp_game_get_food_ticks_left (game, food) <= get_first_expiring_ticks_left (food);
}

gboolean
sp_game_food_is_blinked_off (const SpGame *game, const SpFood *food)
{
  guint64 ticks_blinking;
  guint interval = game->next_interval_us;

  if (!sp_game_food_is_expiring (game, food))
    return FALSE;

  /* It starts dark, so that the warning comes as soon as it is due. */
  ticks_blinking = get_first_expiring_ticks_left (food) - sp_game_get_food_ticks_left (game, food);
  if (interval > 0 && interval * BLINK_HALF_TICKS < SHORTEST_BLINK_HALF_US)
    return ticks_blinking * interval / SHORTEST_BLINK_HALF_US % 2 == 0;
  return ticks_blinking / BLINK_HALF_TICKS % 2 == 0;
}
