/* One tick, in the order that docs/rules.md gives. Every snake moves at once. */

#include "engine/sp-game-private.h"

#include "engine/gravity/sp-gravity-play.h"

typedef struct
{
  SpCell target;
  SpDirection heading; /* before its turn */
  gboolean eats;
  gboolean grows;
  gboolean goes;  /* until it is known to crash */
  gboolean waits; /* it would have crashed, and was spared */
} Move;

static void
crash (SpGame *game, Move *moves, guint index, SpCause cause)
{
  moves[index].goes = FALSE;
  if (sp_game_spares_snakes (game))
    moves[index].waits = TRUE;
  else
    sp_game_kill (game, index, cause, moves[index].target);
}

static void
take_turn (SpGame *game, guint index)
{
  SpSnake *snake = &game->snakes[index];
  SpDirection forced = snake->direction;

  if (game->in_force != 0 && sp_game_leads (game, sp_snake_get_head (snake), &forced))
    sp_snake_face (snake, forced);
  else if (snake->n_queued > 0)
    {
      snake->direction = snake->queue[0];
      snake->n_queued--;
      for (guint i = 0; i < snake->n_queued; i++)
        snake->queue[i] = snake->queue[i + 1];
      snake->turns++;
      sp_game_add_event (game, SP_EVENT_TURNED, index, sp_snake_get_head (snake));
    }
  snake->key =
      game->in_force != 0 ? sp_game_get_key (game, index, snake->direction) : snake->direction;
}

static void
plan_move (SpGame *game, Move *moves, guint index)
{
  SpSnake *snake = &game->snakes[index];
  Move *move = &moves[index];
  const SpFood *food = NULL;

  snake->came_from = sp_snake_get_head (snake);
  move->heading = snake->direction;
  take_turn (game, index);
  move->target = sp_board_step (game->board, snake->came_from, snake->direction);
  move->goes = TRUE;
  snake->last_move = snake->direction;

  if (move->target == SP_NO_CELL || !sp_cell_set_contains (game->free_cells, move->target))
    {
      SpCause cause = sp_game_meet_ground (game, index, move->target, snake->direction, 0);

      if (cause == SP_CAUSE_NONE && game->cells[move->target].food > 0)
        food = sp_game_get_edible_at (game, move->target);
      if (food != NULL && sp_game_spares_snakes (game))
        cause = sp_game_meet_food (game, index, move->target);
      if (cause != SP_CAUSE_NONE)
        crash (game, moves, index, cause);
    }
  move->eats = food != NULL;
  move->grows = sp_game_would_grow (game, index, sp_game_get_food_type (game, food));
}

static SpCause
meet_heads (const SpGame *game, const Move *moves, guint index)
{
  const SpSnake *snake = &game->snakes[index];

  for (guint other = 0; other < game->n_snakes; other++)
    {
      if (other == index || moves[other].target == SP_NO_CELL)
        continue;
      if ((moves[other].target == moves[index].target && moves[other].goes)
          || (moves[other].target == snake->came_from
              && moves[index].target == game->snakes[other].came_from))
        return game->snakes[other].player == snake->player ? SP_CAUSE_SELF : SP_CAUSE_RIVAL;
    }
  return SP_CAUSE_NONE;
}

/* Crates may not land where a head is going, and two pushes may have no cell in common. */
static gboolean
can_push (const SpGame *game, const Move *moves, guint index, guint leaving)
{
  SpCellWord *claimed = game->scratch->allowed;
  const SpCellList *crates;

  sp_cell_set_clear (claimed, game->scratch->n_words);
  for (guint i = 0; i < game->n_snakes; i++)
    {
      SpDirection direction = game->snakes[i].direction;

      if (i == index || !moves[i].goes)
        continue;
      sp_cell_set_add (claimed, moves[i].target);
      crates = sp_game_plan_push (game, moves[i].target, direction, leaving);
      for (guint j = 0; crates != NULL && j < crates->count; j++)
        {
          sp_cell_set_add (claimed, crates->cells[j]);
          sp_cell_set_add (claimed,
                           sp_board_get_neighbor (game->board, crates->cells[j], direction));
        }
    }

  crates = sp_game_plan_push (game, moves[index].target, game->snakes[index].direction, leaving);
  for (guint j = 0; crates != NULL && j < crates->count; j++)
    if (sp_cell_set_contains (claimed, crates->cells[j])
        || sp_cell_set_contains (claimed, sp_board_get_neighbor (game->board, crates->cells[j],
                                                                 game->snakes[index].direction)))
      return FALSE;
  return crates != NULL;
}

static SpCause
find_collision (const SpGame *game, const Move *moves, guint index, guint leaving)
{
  const SpOccupancy *there = &game->cells[moves[index].target];
  SpCause cause = SP_CAUSE_NONE;

  if (there->segments > 0)
    cause = sp_game_meet_body (game, index, moves[index].target, leaving, 0);
  if (cause == SP_CAUSE_NONE && game->n_snakes > 1)
    cause = meet_heads (game, moves, index);
  if (cause == SP_CAUSE_NONE && there->crate > 0 && !can_push (game, moves, index, leaving))
    cause = SP_CAUSE_WALL;
  return cause;
}

/* When one of a player's snakes waits, so does the other. Neither takes its turn. */
static void
hold_waiting_snakes (SpGame *game, Move *moves)
{
  for (guint i = 0; i < game->n_snakes; i++)
    for (guint same = game->snakes[i].player; moves[i].waits && same < game->n_snakes;
         same += game->n_players)
      {
        moves[same].goes = FALSE;
        sp_snake_face (&game->snakes[same], moves[same].heading);
      }
}

/* A snake that crashes stays where it was, tail and all, which can stop another in its turn. Each
 * round judges all snakes before it stops any, so that their order does not matter. */
static void
resolve_collisions (SpGame *game, Move *moves)
{
  for (gboolean any_crashed = TRUE; any_crashed;)
    {
      SpCause causes[SP_MAX_SNAKES] = { SP_CAUSE_NONE };
      guint leaving = 0;

      hold_waiting_snakes (game, moves);
      for (guint i = 0; i < game->n_snakes; i++)
        leaving |= (guint) (moves[i].goes && !moves[i].grows) << i;
      for (guint i = 0; i < game->n_snakes; i++)
        if (moves[i].goes)
          causes[i] = find_collision (game, moves, i, leaving);

      any_crashed = FALSE;
      for (guint i = 0; i < game->n_snakes; i++)
        if (causes[i] != SP_CAUSE_NONE)
          {
            crash (game, moves, i, causes[i]);
            any_crashed = TRUE;
          }
    }
}

static void
move_snakes (SpGame *game, const Move *moves)
{
  /* All tails first, since a head or a crate may take the cell that another's tail leaves. */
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
        SpSnake *snake = &game->snakes[i];

        if (moves[i].eats)
          sp_game_owe_growth (game, i, sp_game_get_food_at (game, moves[i].target));
        if (game->cells[moves[i].target].crate > 0)
          sp_game_push (game, moves[i].target, snake->direction);
        snake->growth_owed -= moves[i].grows;
        sp_game_push_head (game, i, moves[i].target, snake->direction);
      }
}

static void
enter_tiles (SpGame *game, const Move *moves)
{
  for (guint i = 0; i < game->n_snakes; i++)
    if (moves[i].goes && sp_mechanics[game->tiles[moves[i].target].kind]->entered != NULL)
      sp_mechanics[game->tiles[moves[i].target].kind]->entered (game, moves[i].target);
}

static gboolean
changes_speed (const SpSnake *snake, guint tick)
{
  return snake->effects[SP_EFFECT_SLOW].last_tick >= tick
         || snake->effects[SP_EFFECT_FAST].last_tick >= tick;
}

/* Returns whether the speed may have changed. */
static gboolean
play_moves (SpGame *game)
{
  Move moves[SP_MAX_SNAKES];
  gboolean rate_may_change = FALSE;
  gboolean is_clear = game->n_snakes == 1;

  for (guint i = 0; i < game->n_snakes; i++)
    {
      moves[i] = (Move){ .target = SP_NO_CELL };
      if (game->snakes[i].alive)
        {
          rate_may_change |= changes_speed (&game->snakes[i], game->tick);
          plan_move (game, moves, i);
        }
      is_clear =
          is_clear && moves[i].goes && sp_cell_set_contains (game->free_cells, moves[i].target);
    }
  if (!is_clear)
    resolve_collisions (game, moves);
  move_snakes (game, moves);
  if (game->in_force != 0)
    enter_tiles (game, moves);

  /* One snake's meal can take away another's. */
  for (guint i = 0; i < game->n_snakes; i++)
    if (moves[i].goes && moves[i].eats && game->cells[moves[i].target].food > 0)
      {
        sp_game_eat (game, i, moves[i].target);
        rate_may_change = TRUE;
      }
  return rate_may_change;
}

void
sp_game_tick (SpGame *game)
{
  gboolean exit_was_open;

  if (game->status != SP_STATUS_PLAYING)
    return;
  if (game->gravity != NULL)
    {
      sp_gravity_play_tick (game);
      return;
    }

  exit_was_open = game->rules->goal.exit && sp_game_exit_is_open (game, 0);
  game->n_events = 0;
  game->elapsed_us += game->next_interval_us;
  game->tick++;
  if (game->pause_us > 0)
    sp_game_pause (game, 0);

  sp_game_call_mechanics (game, SP_ON_TICK);
  if (play_moves (game))
    sp_game_update_interval (game);
  if (game->in_force != 0)
    {
      sp_game_run_hooks (game, SP_ON_MOVED);
      sp_game_tell_of_meals (game);
    }
  sp_game_judge (game);
  if (game->status != SP_STATUS_PLAYING)
    return;

  sp_game_call_mechanics (game, SP_ON_END_OF_TICK);
  if (game->cause != SP_CAUSE_NONE)
    sp_game_judge (game);
  if (game->status != SP_STATUS_PLAYING)
    return;

  sp_game_expire_foods (game);
  sp_game_refill_foods (game);
  if (!game->has_special && game->tick % game->rules->special_every_ticks == 0)
    sp_game_draw_special (game);
  sp_game_call_mechanics (game, SP_ON_REFILLED);
  if (!exit_was_open && game->rules->goal.exit && sp_game_exit_is_open (game, 0))
    sp_game_add_event (game, SP_EVENT_EXIT_OPENED, 0, game->board->exit);
}
