/* One tick, in the order that docs/rules.md gives. Every snake moves at once. */

#include "engine/sp-game-private.h"

typedef struct
{
  SpCell target;
  guint growth_owed; /* with that of the food on the target */
  gboolean grows;
  gboolean goes; /* until it is known to crash */
} Move;

static guint
add_saturating (guint value, guint64 more)
{
  return (guint) MIN (value + more, G_MAXUINT);
}

static gboolean
has_effect (const SpSnake *snake, SpEffect effect, guint tick)
{
  return snake->effects[effect].last_tick >= tick;
}

/* Passing through itself is the only way in which a snake could outgrow the board. */
static gboolean
can_grow (const SpGame *game, const SpSnake *snake)
{
  return snake->length <= game->board->n_cells;
}

static guint
get_score_after_points (const SpSnake *snake, const SpFoodType *type, guint tick)
{
  guint64 points = type->points;

  if (has_effect (snake, SP_EFFECT_DOUBLE, tick))
    points = points * snake->effects[SP_EFFECT_DOUBLE].factor / SP_MILLION;
  return add_saturating (snake->score, points);
}

static SpFoodCost
get_cost (const SpFoodType *type, guint score, guint length)
{
  guint cut = sp_food_type_get_cut (type, length);

  return (SpFoodCost){
    .points = sp_food_type_get_penalty (type, score),
    .segments = MIN (cut, length - 1),
    .fatal = type->lethal || (cut > 0 && cut >= length - 1),
  };
}

SpFoodCost
sp_game_get_food_cost (const SpGame *game, guint snake, const SpFoodType *food)
{
  const SpSnake *eater = &game->snakes[snake];
  gboolean grows = (eater->growth_owed > 0 || food->grow > 0) && can_grow (game, eater);

  return get_cost (food, get_score_after_points (eater, food, game->tick + 1),
                   eater->length + grows);
}

static void
kill_snake (SpGame *game, guint index, SpCause cause, SpCell fatal_cell)
{
  SpSnake *snake = &game->snakes[index];

  snake->alive = FALSE;
  snake->cause = cause;
  snake->fatal_cell = fatal_cell;
  snake->n_queued = 0;
  game->cause = cause;
  sp_game_add_event (game, SP_EVENT_DIED, index, fatal_cell);
}

static void
take_turn (SpGame *game, guint index)
{
  SpSnake *snake = &game->snakes[index];

  if (snake->n_queued == 0)
    return;

  snake->direction = snake->queue[0];
  snake->n_queued--;
  for (guint i = 0; i < snake->n_queued; i++)
    snake->queue[i] = snake->queue[i + 1];
  snake->turns++;
  sp_game_add_event (game, SP_EVENT_TURNED, index, sp_snake_get_head (snake));
}

static Move
plan_move (SpGame *game, guint index)
{
  const SpSnake *snake = &game->snakes[index];
  const SpBoard *board = game->board;
  Move move = { .target = sp_board_step (board, sp_snake_get_head (snake), snake->direction) };
  const SpFood *food;

  if (move.target == SP_NO_CELL)
    {
      kill_snake (game, index, SP_CAUSE_EDGE, SP_NO_CELL);
      return move;
    }
  if (board->tiles[move.target] == SP_TILE_WALL
      || (move.target == board->exit
          && !(game->rules->goal.exit && sp_game_meets_goals_but_exit (game, snake, game->tick))))
    {
      kill_snake (game, index, SP_CAUSE_WALL, move.target);
      return move;
    }

  food = sp_game_get_food_at (game, move.target);
  move.growth_owed =
      add_saturating (snake->growth_owed, food != NULL ? game->rules->foods[food->type].grow : 0);
  move.grows = move.growth_owed > 0 && can_grow (game, snake);
  move.goes = TRUE;
  return move;
}

static gboolean
meets_a_head (const SpGame *game, const Move *moves, guint index)
{
  for (guint other = 0; other < game->n_snakes; other++)
    {
      if (other == index || moves[other].target == SP_NO_CELL)
        continue;
      if (moves[other].target == moves[index].target && moves[other].goes)
        return TRUE;
      if (moves[other].target == sp_snake_get_head (&game->snakes[index])
          && moves[index].target == sp_snake_get_head (&game->snakes[other]))
        return TRUE;
    }
  return FALSE;
}

static SpCause
find_collision (const SpGame *game, const Move *moves, guint index)
{
  SpCell target = moves[index].target;
  const SpOccupancy *there = &game->cells[target];

  if (there->segments > 0)
    {
      const Move *owner = &moves[there->snake];
      gboolean vacated = there->segments == 1 && owner->goes && !owner->grows
                         && sp_snake_get_tail (&game->snakes[there->snake]) == target;

      if (!vacated && there->snake != index)
        return SP_CAUSE_RIVAL;
      if (!vacated && !has_effect (&game->snakes[index], SP_EFFECT_PHASE, game->tick))
        return SP_CAUSE_SELF;
    }
  return meets_a_head (game, moves, index) ? SP_CAUSE_RIVAL : SP_CAUSE_NONE;
}

/* A snake that crashes stays where it was, tail and all, which can stop another in its turn. Each
 * round judges all snakes before it stops any, so that their order does not matter. */
static void
resolve_collisions (SpGame *game, Move *moves)
{
  gboolean any_crashed;

  do
    {
      SpCause causes[SP_MAX_SNAKES] = { SP_CAUSE_NONE };

      any_crashed = FALSE;
      for (guint i = 0; i < game->n_snakes; i++)
        if (moves[i].goes)
          causes[i] = find_collision (game, moves, i);
      for (guint i = 0; i < game->n_snakes; i++)
        if (causes[i] != SP_CAUSE_NONE)
          {
            kill_snake (game, i, causes[i], moves[i].target);
            moves[i].goes = FALSE;
            any_crashed = TRUE;
          }
    }
  while (any_crashed);
}

static void
move_snakes (SpGame *game, const Move *moves)
{
  /* All tails first, since a head may take the cell that another's tail leaves. */
  for (guint i = 0; i < game->n_snakes; i++)
    {
      SpSnake *snake = &game->snakes[i];

      snake->moved = moves[i].goes;
      snake->tail_moved = moves[i].goes && !moves[i].grows;
      if (snake->tail_moved)
        sp_game_pop_tail (game, snake);
    }
  for (guint i = 0; i < game->n_snakes; i++)
    if (moves[i].goes)
      {
        game->snakes[i].growth_owed = moves[i].growth_owed - moves[i].grows;
        sp_game_push_head (game, i, moves[i].target, game->snakes[i].direction);
      }
}

static void
eat (SpGame *game, guint index, SpCell cell)
{
  SpSnake *snake = &game->snakes[index];
  guint type_index = sp_game_get_food_at (game, cell)->type;
  const SpFoodType *type = &game->rules->foods[type_index];
  guint score = get_score_after_points (snake, type, game->tick);
  SpFoodCost cost = get_cost (type, score, snake->length);
  SpEvent *event = sp_game_add_event (game, SP_EVENT_ATE, index, cell);

  event->food_type = type_index;
  event->points = (gint64) score - cost.points - snake->score;
  event->segments_lost = cost.segments;

  sp_game_remove_food (game, cell);
  snake->score = score - cost.points;
  if (cost.segments > 0)
    {
      for (guint i = 0; i < cost.segments; i++)
        sp_game_pop_tail (game, snake);
      snake->growth_owed = 0;
      snake->tail_moved = FALSE;
    }
  if (!sp_food_type_is_hazard (type))
    {
      snake->eaten++;
      snake->ring[snake->ring_head & snake->ring_mask].fed = TRUE;
    }
  if (type->effect.type != SP_EFFECT_NONE)
    snake->effects[type->effect.type] =
        (SpActiveEffect){ game->tick + type->effect.ticks, type->effect.factor };
  if (cost.fatal)
    kill_snake (game, index, type->lethal ? SP_CAUSE_LETHAL : SP_CAUSE_POISON, cell);
}

static SpCause
find_win (const SpGame *game, const SpSnake *snake)
{
  if (!sp_rules_has_goal (game->rules))
    return game->n_covered == game->board->n_reachable ? SP_CAUSE_FULL : SP_CAUSE_NONE;
  if (game->rules->goal.exit && sp_snake_get_head (snake) != game->board->exit)
    return SP_CAUSE_NONE;
  return sp_game_meets_goals_but_exit (game, snake, game->tick) ? SP_CAUSE_GOAL : SP_CAUSE_NONE;
}

static void
end_run (SpGame *game, int winner)
{
  game->winner = winner;
  if (winner >= 0)
    game->status = SP_STATUS_WON;
  else
    game->status = game->n_snakes > 1 ? SP_STATUS_DRAW : SP_STATUS_LOST;
}

static void
judge (SpGame *game)
{
  const SpLimit *limit = &game->rules->limit;
  SpCause win = SP_CAUSE_NONE;
  guint n_alive = 0;
  guint n_winners = 0;
  int survivor = -1;
  int winner = -1;

  for (guint i = 0; i < game->n_snakes; i++)
    {
      const SpSnake *snake = &game->snakes[i];
      SpCause cause;

      if (snake->alive && snake->turns > limit->turns)
        kill_snake (game, i, SP_CAUSE_LIMIT, SP_NO_CELL);
      if (!snake->alive)
        continue;

      n_alive++;
      survivor = (int) i;
      cause = find_win (game, snake);
      if (cause != SP_CAUSE_NONE)
        {
          n_winners++;
          winner = (int) i;
          win = cause;
        }
    }

  if (n_alive == 0 || (n_alive == 1 && game->n_snakes > 1))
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
          kill_snake (game, i, SP_CAUSE_LIMIT, SP_NO_CELL);
      end_run (game, -1);
    }
  else
    game->cause = SP_CAUSE_NONE;
}

/* Their bodies stay readable, for a painter to show how they ended. */
static void
lift_the_dead (SpGame *game)
{
  for (guint i = 0; i < game->n_events; i++)
    if (game->events[i].type == SP_EVENT_DIED)
      {
        const SpSnake *snake = &game->snakes[game->events[i].snake];

        for (guint behind = 0; behind < snake->length; behind++)
          sp_game_uncover_cell (game, sp_snake_get_segment (snake, behind)->cell);
      }
}

void
sp_game_tick (SpGame *game)
{
  Move moves[SP_MAX_SNAKES];
  gboolean exit_was_open;
  gboolean rate_may_change = FALSE;

  if (game->status != SP_STATUS_PLAYING)
    return;

  exit_was_open = sp_game_exit_is_open (game, 0);
  game->n_events = 0;
  game->elapsed_us += game->next_interval_us;
  game->tick++;

  for (guint i = 0; i < game->n_snakes; i++)
    {
      const SpSnake *snake = &game->snakes[i];

      moves[i] = (Move){ .target = SP_NO_CELL };
      if (snake->alive)
        {
          take_turn (game, i);
          moves[i] = plan_move (game, i);
          rate_may_change |= has_effect (snake, SP_EFFECT_SLOW, game->tick)
                             || has_effect (snake, SP_EFFECT_FAST, game->tick);
        }
    }
  resolve_collisions (game, moves);
  move_snakes (game, moves);
  for (guint i = 0; i < game->n_snakes; i++)
    if (moves[i].goes && game->cells[moves[i].target].food > 0)
      {
        eat (game, i, moves[i].target);
        rate_may_change = TRUE;
      }
  if (rate_may_change)
    sp_game_update_interval (game);

  judge (game);
  if (game->status != SP_STATUS_PLAYING)
    return;

  lift_the_dead (game);
  sp_game_expire_foods (game);
  sp_game_refill_foods (game);
  if (!game->has_special && game->tick % game->rules->special_every_ticks == 0)
    sp_game_draw_special (game);
  if (!exit_was_open && sp_game_exit_is_open (game, 0))
    sp_game_add_event (game, SP_EVENT_EXIT_OPENED, 0, game->board->exit);
}
