/* Deaths, goals and limits: when a run is over, and who has won. */

#include "engine/sp-game-private.h"

#include "engine/gravity/sp-gravity-play.h"

void
sp_game_kill (SpGame *game, guint index, SpCause cause, SpCell fatal_cell)
{
  SpSnake *snake = &game->snakes[index];

  snake->alive = FALSE;
  snake->cause = cause;
  snake->fatal_cell = fatal_cell;
  snake->n_queued = 0;
  game->cause = cause;
  sp_game_add_event (game, SP_EVENT_DIED, index, fatal_cell);
}

static gboolean
are_all_plates_pressed (const SpGame *game)
{
  guint n_plates;
  guint n_pressed = sp_game_count_pressed_plates (game, &n_plates);

  return n_pressed == n_plates;
}

gboolean
sp_game_meets_goals_but_exit (const SpGame *game, guint snake, guint tick)
{
  const SpGoal *goal = &game->rules->goal;
  const SpSnake *player = &game->snakes[game->snakes[snake].player];

  return player->eaten >= goal->eat && player->score >= goal->score
         && player->length >= goal->length && tick >= goal->survive_ticks
         && (!goal->clear || game->n_placed_good_left == 0)
         && (!goal->plates || are_all_plates_pressed (game));
}

gboolean
sp_game_exit_is_open (const SpGame *game, guint snake)
{
  if (game->gravity != NULL)
    return sp_gravity_state_is_exit_open (game->gravity->state);
  return game->rules->goal.exit && sp_game_meets_goals_but_exit (game, snake, game->tick + 1);
}

static gboolean
is_board_full (const SpGame *game)
{
  if (game->n_covered < game->n_floor)
    return FALSE;

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    if (sp_cell_set_contains (game->floor, cell) && game->cells[cell].segments == 0)
      return FALSE;
  return game->n_floor > 0;
}

static SpCause
find_win (const SpGame *game, guint player)
{
  if (!sp_rules_has_goal (game->rules))
    return is_board_full (game) ? SP_CAUSE_FULL : SP_CAUSE_NONE;
  if (!game->rules->goal.exit)
    return sp_game_meets_goals_but_exit (game, player, game->tick) ? SP_CAUSE_GOAL : SP_CAUSE_NONE;

  /* Only an open exit lets a head in. */
  for (guint i = player; i < game->n_snakes; i += game->n_players)
    if (sp_snake_get_head (&game->snakes[i]) == game->board->exit)
      return SP_CAUSE_GOAL;
  return SP_CAUSE_NONE;
}

/* A player's snakes die together. */
static void
share_deaths (SpGame *game)
{
  for (guint i = game->n_players; i < game->n_snakes; i++)
    {
      const SpSnake *snake = &game->snakes[i];
      const SpSnake *first = &game->snakes[snake->player];

      if (snake->alive && !first->alive)
        sp_game_kill (game, i, first->cause, SP_NO_CELL);
      else if (first->alive && !snake->alive)
        sp_game_kill (game, snake->player, snake->cause, SP_NO_CELL);
    }
}

static void
end_run (SpGame *game, int winner)
{
  game->winner = winner;
  if (winner >= 0)
    game->status = SP_STATUS_WON;
  else
    game->status = game->n_players > 1 ? SP_STATUS_DRAW : SP_STATUS_LOST;
}

/* Their bodies stay readable, for a painter to show how they ended. */
static void
lift_the_dead (SpGame *game)
{
  for (SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    if (!snake->alive && !snake->lifted)
      {
        snake->lifted = TRUE;
        for (guint i = 0; i < snake->length; i++)
          sp_game_uncover_cell (game, sp_snake_get_segment (snake, i)->cell);
      }
}

void
sp_game_judge (SpGame *game)
{
  const SpLimit *limit = &game->rules->limit;
  SpCause win = SP_CAUSE_NONE;
  guint n_alive = 0;
  guint n_winners = 0;
  int survivor = -1;
  int winner = -1;

  for (guint i = 0; i < game->n_players; i++)
    if (game->snakes[i].alive && game->snakes[i].turns > limit->turns)
      sp_game_kill (game, i, SP_CAUSE_LIMIT, SP_NO_CELL);
  share_deaths (game);

  for (guint i = 0; i < game->n_players; i++)
    if (game->snakes[i].alive)
      {
        SpCause cause = find_win (game, i);

        n_alive++;
        survivor = (int) i;
        if (cause != SP_CAUSE_NONE)
          {
            n_winners++;
            winner = (int) i;
            win = cause;
          }
      }

  if (n_alive == 0 || (n_alive == 1 && game->n_players > 1))
    end_run (game, survivor);
  else if (n_winners > 0)
    {
      game->cause = win;
      end_run (game, n_winners == 1 ? winner : -1);
    }
  else if (game->tick >= limit->ticks)
    {
      for (guint i = 0; i < game->n_snakes; i++)
        if (game->snakes[i].alive)
          sp_game_kill (game, i, SP_CAUSE_LIMIT, SP_NO_CELL);
      end_run (game, -1);
    }
  else
    {
      game->cause = SP_CAUSE_NONE;
      if (n_alive < game->n_players)
        lift_the_dead (game);
    }
}

void
sp_game_forfeit (SpGame *game)
{
  if (game->status != SP_STATUS_PLAYING)
    return;

  end_run (game, -1);
  game->cause = SP_CAUSE_FORFEIT;
  game->n_events = 0;
  for (guint i = 0; game->n_players == 1 && i < game->n_snakes; i++)
    {
      game->snakes[i].alive = FALSE;
      game->snakes[i].cause = SP_CAUSE_FORFEIT;
    }
}
