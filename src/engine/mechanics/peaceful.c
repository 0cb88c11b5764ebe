#include "engine/sp-placing.h"

/* Whether a player's snakes could all move, if the first went this way. */
static gboolean
can_move (const SpGame *game, guint player, SpDirection way)
{
  SpCell taken = SP_NO_CELL;

  for (guint i = player; i < game->n_snakes; i += game->n_players)
    {
      const SpSnake *snake = &game->snakes[i];
      SpDirection heading = snake->direction;
      SpProbe probe;

      if (!sp_game_leads (game, sp_snake_get_head (snake), &heading)
          && way != sp_direction_opposite (heading))
        heading = way;
      probe = sp_game_probe (game, i, heading);
      if ((probe.cause != SP_CAUSE_NONE && probe.cause != SP_CAUSE_MINE) || probe.cell == taken)
        return FALSE;

      taken = probe.cell;
      way = sp_direction_opposite (heading);
    }
  return TRUE;
}

static void
find_trapped (SpGame *game)
{
  for (guint player = 0; player < game->n_players; player++)
    {
      const SpSnake *snake = &game->snakes[player];
      gboolean *was_waiting =
          (gboolean *) sp_game_get_twist_state (game, SP_TWIST_PEACEFUL) + player;

      if (snake->alive && !snake->moved && !*was_waiting)
        sp_game_announce (game, "peaceful", sp_snake_get_head (snake));
      *was_waiting = !snake->moved;
      if (snake->alive && !can_move (game, player, snake->direction)
          && !can_move (game, player, sp_direction_clockwise (snake->direction))
          && !can_move (game, player, sp_direction_anticlockwise (snake->direction)))
        sp_game_kill (game, player, SP_CAUSE_TRAPPED, SP_NO_CELL);
    }
}

const SpMechanic sp_mechanic_peaceful = {
  .id = "peaceful",
  .name = N_ ("Peaceful"),
  .help = N_ ("You wait instead of crashing. Only being trapped ends the run."),
  .since_engine = 2,
  .keeps = SP_KEEPS_FOOD,
  .spares_snakes = TRUE,
  .state_size = SP_MAX_PLAYERS * sizeof (gboolean),
  .on = { [SP_ON_END_OF_TICK] = find_trapped },
};
