#include "engine/sp-placing.h"

#define ALL_SIDES ((1u << SP_N_DIRECTIONS) - 1)

static gboolean
guards (const SpGame *game, const SpFood *food, SpDirection direction)
{
  return food->marks.shields >> sp_direction_opposite (direction) & 1;
}

/* A bit for each side from which a head could come. */
static guint
find_open_sides (const SpGame *game, SpCell cell)
{
  guint sides = 0;

  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    sides |= (guint) sp_game_is_open (game, sp_board_step (game->board, cell, side)) << side;
  return sides;
}

static void
raise_shields (SpGame *game, SpFood *food)
{
  guint open;

  if (food->origin != SP_FOOD_PLACED && !sp_game_settle_food (game, food, sp_game_can_block))
    return;

  open = find_open_sides (game, food->cell);
  while (open != 0 && (food->marks.shields == 0 || (open & ~food->marks.shields) == 0))
    food->marks.shields = sp_random_below (&game->random, ALL_SIDES);
  sp_game_announce (game, "shields", food->cell);
}

static void
tend (SpGame *game)
{
  /* The food may have moved, or a wall risen, since they were raised. */
  for (SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (food->marks.shields != 0)
      {
        guint open = find_open_sides (game, food->cell);

        if ((open & ~food->marks.shields) == 0)
          food->marks.shields &= ~(open & -open);
      }
  sp_game_tend_new_meals (game, SP_TWIST_SHIELDS, raise_shields);
}

static void
stop (SpGame *game)
{
  for (guint i = 0; i < game->n_foods; i++)
    game->foods[i].marks.shields = 0;
  sp_game_forget_meals (game, SP_TWIST_SHIELDS);
}

const SpMechanic sp_mechanic_shields = {
  .id = "shields",
  .name = N_ ("Shields"),
  .help = N_ ("Food is armored. Come at it from an open side."),
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_TURNS,
  .on = { [SP_ON_REFILLED] = tend, [SP_ON_STOP] = stop },
  .guards_food = guards,
};
