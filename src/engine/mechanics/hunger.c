#include "engine/sp-placing.h"

typedef struct
{
  guint16 ticks_unfed[SP_MAX_PLAYERS];
} State;

static State *
get_state (const SpGame *game)
{
  return sp_game_get_twist_state (game, SP_TWIST_HUNGER);
}

static void
start (SpGame *game)
{
  *get_state (game) = (State){ 0 };
}

static void
count_tick (SpGame *game)
{
  for (guint i = 0; i < game->n_players; i++)
    get_state (game)->ticks_unfed[i] += game->snakes[i].alive;
}

static void
feed (SpGame *game, guint snake, SpCell meal)
{
  get_state (game)->ticks_unfed[game->snakes[snake].player] = 0;
}

static void
waste (SpGame *game, guint index)
{
  SpSnake *snake = &game->snakes[index];

  sp_game_announce (game, "hunger", sp_snake_get_tail (snake));
  if (snake->length > 1)
    sp_game_pop_tail (game, snake);
  snake->tail_moved = FALSE;
  if (snake->length == 1)
    sp_game_kill (game, index, SP_CAUSE_STARVED, SP_NO_CELL);
}

static void
gnaw (SpGame *game)
{
  State *state = get_state (game);

  for (guint player = 0; player < game->n_players; player++)
    if (state->ticks_unfed[player] >= sp_game_get_setting (game, SP_TWIST_HUNGER, 0))
      {
        state->ticks_unfed[player] = 0;
        for (guint i = player; i < game->n_snakes; i += game->n_players)
          if (game->snakes[i].alive)
            waste (game, i);
      }
}

static guint
get_ticks_left (const SpGame *game, guint player, guint *length)
{
  *length = sp_game_get_setting (game, SP_TWIST_HUNGER, 0);
  return *length - get_state (game)->ticks_unfed[player];
}

const SpMechanic sp_mechanic_hunger = {
  .id = "hunger",
  .name = N_ ("Hunger"),
  .help = N_ ("Go too long without a meal, and you waste away."),
  .parameters = { { "ticks", SP_PARAMETER_NUMBER, N_ ("Moves Without Food"),
                    "Each time this many moves pass without a meal, a segment is lost.", 1, 10000,
                    60 } },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .state_size = sizeof (State),
  .on = { [SP_ON_START] = start, [SP_ON_TICK] = count_tick, [SP_ON_END_OF_TICK] = gnaw },
  .ate = feed,
  .get_ticks_left = get_ticks_left,
};
