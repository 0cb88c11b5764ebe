#include "engine/sp-placing.h"

static gboolean
lets_through (const SpGame *game, guint snake, const SpSegment *segment)
{
  return segment->layer != game->snakes[snake].layer;
}

static void
change_layer (SpGame *game, guint index, SpCell meal)
{
  SpSnake *snake = &game->snakes[index];

  snake->layer = !snake->layer;
  sp_snake_edit_segment (snake, 0)->layer = snake->layer;
  sp_game_announce (game, "shadow", sp_snake_get_head (snake));
}

static void
stop (SpGame *game)
{
  for (SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    {
      snake->layer = 0;
      for (guint i = 0; i < snake->length; i++)
        sp_snake_edit_segment (snake, i)->layer = 0;
    }
}

const SpMechanic sp_mechanic_shadow = {
  .id = "shadow",
  .name = N_ ("Shadow"),
  .help = N_ ("Each meal takes you to the other side, where your old body cannot touch you."),
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .on = { [SP_ON_STOP] = stop },
  .ate = change_layer,
  .lets_through = lets_through,
};
