#include "bot/sp-lookahead.h"

#include "engine/sp-probe.h"

/* Moves with a choice. A slide counts as one. */
#define DEPTH 4

struct _SpLookahead
{
  SpGame *games[DEPTH];
};

SpLookahead *
sp_lookahead_new (const SpGame *game)
{
  SpLookahead *lookahead = g_new (SpLookahead, 1);

  for (guint i = 0; i < DEPTH; i++)
    lookahead->games[i] = sp_game_copy (game);
  return lookahead;
}

void
sp_lookahead_free (SpLookahead *lookahead)
{
  for (guint i = 0; i < DEPTH; i++)
    sp_game_free (lookahead->games[i]);
  g_free (lookahead);
}

static gboolean
is_led (const SpGame *game, guint player)
{
  SpDirection heading = game->snakes[player].direction;

  return game->in_force != 0
         && sp_game_leads (game, sp_snake_get_head (&game->snakes[player]), &heading);
}

gboolean
sp_can_choose (const SpGame *game, guint player, SpDirection direction)
{
  SpDirection heading = game->snakes[player].direction;

  return direction == heading
         || (direction != sp_direction_opposite (heading) && !is_led (game, player));
}

gboolean
sp_make_move (SpGame *game, guint player, SpDirection direction)
{
  gboolean turns = !is_led (game, player)
                   && sp_game_steer (game, player, sp_game_get_key (game, player, direction));

  sp_game_tick (game);
  return turns;
}

static gboolean
survives (SpLookahead *lookahead, const SpGame *game, guint player, guint depth)
{
  const SpSnake *snake = &game->snakes[player];

  /* Running out of time is no fault of the position. */
  if (!snake->alive || game->status != SP_STATUS_PLAYING || depth == DEPTH)
    return snake->alive || game->tick >= game->rules->limit.ticks;

  for (guint i = 0; i < SP_N_DIRECTIONS; i++)
    {
      SpDirection way = (snake->direction + i) % SP_N_DIRECTIONS;
      SpGame *next = lookahead->games[depth];
      guint slide_left = game->board->width + game->board->height;

      if (!sp_can_choose (game, player, way))
        continue;

      sp_game_assign (next, game);
      sp_make_move (next, player, way);
      while (next->status == SP_STATUS_PLAYING && next->snakes[player].alive
             && is_led (next, player) && slide_left-- > 0)
        sp_game_tick (next);
      if (next->snakes[player].moved && survives (lookahead, next, player, depth + 1))
        return TRUE;
    }
  return FALSE;
}

gboolean
sp_lookahead_survives (SpLookahead *lookahead, const SpGame *game, guint player)
{
  return survives (lookahead, game, player, 0);
}
