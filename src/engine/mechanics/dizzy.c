#include "engine/sp-placing.h"

#define MAX_NEW_TWINS_A_TICK 32

typedef struct
{
  guint16 ticks_left[SP_MAX_PLAYERS];
} State;

static State *
get_state (const SpGame *game)
{
  return sp_game_get_twist_state (game, SP_TWIST_DIZZY);
}

static gboolean
reverses_keys (const SpGame *game, guint player)
{
  return get_state (game)->ticks_left[player] > 0;
}

static guint
get_ticks_left (const SpGame *game, guint player, guint *length)
{
  *length = sp_game_get_setting (game, SP_TWIST_DIZZY, 0);
  return get_state (game)->ticks_left[player];
}

/* A grey twin gives nothing, so it is not eaten as food is. */
static gboolean
withholds (const SpGame *game, const SpFood *food)
{
  return food->marks.grey;
}

static void
swallow (SpGame *game)
{
  State *state = get_state (game);

  for (guint i = 0; i < game->n_players; i++)
    state->ticks_left[i] -= state->ticks_left[i] > 0;
  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    {
      SpCell head = sp_snake_get_head (snake);
      const SpFood *food = sp_game_get_food_at (game, head);

      if (snake->moved && food != NULL && food->marks.grey)
        {
          sp_game_remove_food (game, head);
          state->ticks_left[snake->player] = sp_game_get_setting (game, SP_TWIST_DIZZY, 0);
          sp_game_announce (game, "dizzy", head);
        }
    }
}

static void
remove_twins (SpGame *game, guint count)
{
  for (guint i = game->n_foods; count > 0 && i-- > 0;)
    if (game->foods[i].marks.grey)
      {
        sp_game_remove_food (game, game->foods[i].cell);
        count--;
      }
}

/* A twin goes with its food, and the next food brings another. */
static void
lose_twin (SpGame *game, guint snake, SpCell meal)
{
  remove_twins (game, 1);
}

static void
tend (SpGame *game)
{
  const SpFood *meal = NULL;
  int n_short = 0;

  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (sp_game_food_is_meal (game, food))
      {
        meal = food;
        n_short++;
      }
    else
      n_short -= food->marks.grey;

  if (n_short < 0)
    remove_twins (game, -n_short);
  for (int i = 0; meal != NULL && i < MIN (n_short, MAX_NEW_TWINS_A_TICK); i++)
    {
      SpCell cell = sp_game_pick_cell (game, NULL);

      if (cell == SP_NO_CELL)
        break;
      sp_game_add_food (game, cell, meal->type, SP_FOOD_EXTRA)->marks.grey = TRUE;
    }
}

static void
stop (SpGame *game)
{
  remove_twins (game, G_MAXUINT);
  *get_state (game) = (State){ 0 };
}

const SpMechanic sp_mechanic_dizzy = {
  .id = "dizzy",
  .name = N_ ("Dizzy"),
  .help = N_ ("Each food has a grey twin, which reverses your keys for a while."),
  .parameters = { { "ticks", SP_PARAMETER_NUMBER, N_ ("Moves That It Lasts"),
                    "For how many moves the keys are reversed.", 1, 10000, 20 } },
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_TURNS,
  .state_size = sizeof (State),
  .on = { [SP_ON_MOVED] = swallow, [SP_ON_REFILLED] = tend, [SP_ON_STOP] = stop },
  .ate = lose_twin,
  .withholds_food = withholds,
  .reverses_keys = reverses_keys,
  .get_ticks_left = get_ticks_left,
};
