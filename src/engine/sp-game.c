#include "engine/sp-game-private.h"

#include <string.h>

#define SHORTEST_INTERVAL_US 16667

static SpGame *
allocate (const SpRules *rules, const SpBoard *board)
{
  SpGame *game = g_new0 (SpGame, 1);
  /* The longest body is a cell more than the board, and the tail's last cell is kept behind it. */
  guint ring_size = 1u << g_bit_storage (board->n_cells + 2);

  game->rules = sp_rules_ref (rules);
  game->board = sp_board_ref (board);
  game->n_snakes = board->n_starts;
  for (guint i = 0; i < game->n_snakes; i++)
    {
      game->snakes[i].ring = g_new0 (SpSegment, ring_size);
      game->snakes[i].ring_mask = ring_size - 1;
    }
  game->foods = g_new (SpFood, board->n_cells);
  game->cells = g_new0 (SpOccupancy, board->n_cells);
  game->free_cells =
      g_memdup2 (board->reachable, sp_cell_set_count_words (board->n_cells) * sizeof (SpCellWord));
  game->n_counted = g_new0 (guint, rules->n_foods + 1);
  game->scratch = sp_spawn_scratch_new (board);
  return game;
}

static void
lay_snake (SpGame *game, guint index)
{
  const SpStart *start = &game->board->starts[index];
  int stride = sp_direction_dx (start->direction)
               + sp_direction_dy (start->direction) * (int) game->board->width;
  SpSnake *snake = &game->snakes[index];

  snake->alive = TRUE;
  snake->fatal_cell = SP_NO_CELL;
  snake->direction = start->direction;
  for (int behind = (int) game->rules->start_length - 1; behind >= 0; behind--)
    sp_game_push_head (game, index, (SpCell) (start->head - behind * stride), start->direction);
}

static void
lay_map_foods (SpGame *game)
{
  const SpRules *rules = game->rules;

  for (guint cell = 0; rules->map != NULL && cell < game->board->n_cells; cell++)
    {
      const SpFoodType *type = sp_rules_get_legend_food (rules, rules->map[cell]);

      if (type != NULL)
        sp_game_add_food (game, cell, type - rules->foods, SP_FOOD_PLACED);
    }
  game->n_placed_good = game->n_placed_good_left;
}

SpGame *
sp_game_new (const SpRules *rules, guint32 seed, SpAssists assists)
{
  g_autoptr (SpBoard) board = sp_board_new (rules);
  SpGame *game = allocate (rules, board);

  game->seed = seed;
  game->assists = assists;
  game->winner = -1;
  game->next_expiry_tick = SP_UNLIMITED;
  sp_random_init (&game->random, seed);

  for (guint i = 0; i < game->n_snakes; i++)
    lay_snake (game, i);
  for (guint i = 0; i < rules->n_foods; i++)
    game->n_missing += MIN (rules->foods[i].count, board->n_cells);
  lay_map_foods (game);
  sp_game_refill_foods (game);
  sp_game_update_interval (game);
  return game;
}

SpGame *
sp_game_copy (const SpGame *game)
{
  SpGame *copy = allocate (game->rules, game->board);

  sp_game_assign (copy, game);
  return copy;
}

void
sp_game_assign (SpGame *game, const SpGame *source)
{
  const SpGame own = *game;
  guint n_cells = source->board->n_cells;

  g_return_if_fail (game != source && game->board == source->board);

  *game = *source;
  game->scratch = own.scratch;
  game->foods = memcpy (own.foods, source->foods, source->n_foods * sizeof (SpFood));
  game->cells = memcpy (own.cells, source->cells, n_cells * sizeof (SpOccupancy));
  game->free_cells = memcpy (own.free_cells, source->free_cells,
                             sp_cell_set_count_words (n_cells) * sizeof (SpCellWord));
  game->n_counted =
      memcpy (own.n_counted, source->n_counted, source->rules->n_foods * sizeof (guint));

  for (guint i = 0; i < source->n_snakes; i++)
    {
      SpSnake *snake = &game->snakes[i];

      snake->ring = own.snakes[i].ring;
      for (guint behind = 0; behind <= snake->length; behind++)
        snake->ring[(snake->ring_head - behind) & snake->ring_mask] =
            *sp_snake_get_segment (&source->snakes[i], behind);
    }
}

void
sp_game_free (SpGame *game)
{
  for (guint i = 0; i < game->n_snakes; i++)
    g_free (game->snakes[i].ring);
  sp_spawn_scratch_free (game->scratch);
  g_free (game->n_counted);
  g_free (game->free_cells);
  g_free (game->cells);
  g_free (game->foods);
  sp_board_unref (game->board);
  sp_rules_unref (game->rules);
  g_free (game);
}

gboolean
sp_game_steer (SpGame *game, guint snake, SpDirection direction)
{
  SpSnake *steered;
  SpDirection intent;

  g_return_val_if_fail (snake < game->n_snakes, FALSE);

  steered = &game->snakes[snake];
  intent = sp_snake_get_intent (steered);
  if (game->status != SP_STATUS_PLAYING || !steered->alive
      || steered->n_queued == SP_MAX_QUEUED_TURNS || direction == intent
      || direction == sp_direction_opposite (intent))
    return FALSE;

  steered->queue[steered->n_queued++] = direction;
  return TRUE;
}

void
sp_game_clear_turns (SpGame *game)
{
  for (guint i = 0; i < game->n_snakes; i++)
    game->snakes[i].n_queued = 0;
}

void
sp_game_forfeit (SpGame *game)
{
  if (game->status != SP_STATUS_PLAYING)
    return;

  game->status = game->n_snakes > 1 ? SP_STATUS_DRAW : SP_STATUS_LOST;
  game->cause = SP_CAUSE_FORFEIT;
  game->n_events = 0;
  if (game->n_snakes == 1)
    {
      game->snakes[0].alive = FALSE;
      game->snakes[0].cause = SP_CAUSE_FORFEIT;
    }
}

gboolean
sp_game_has_clock (const SpGame *game)
{
  return !game->rules->speed.on_key && !(game->assists & SP_ASSIST_ON_KEY);
}

/* Snakes share one clock, so the strongest effect on any of them counts. */
static guint
get_shared_factor (const SpGame *game, SpEffect effect)
{
  guint factor = SP_MILLION;

  for (guint i = 0; i < game->n_snakes; i++)
    if (game->snakes[i].alive && sp_game_get_effect_ticks_left (game, i, effect) > 0)
      factor = MAX (factor, game->snakes[i].effects[effect].factor);
  return factor;
}

void
sp_game_update_interval (SpGame *game)
{
  guint64 slow = get_shared_factor (game, SP_EFFECT_SLOW);
  guint64 fast = get_shared_factor (game, SP_EFFECT_FAST);
  guint best_score = 0;
  guint64 interval;

  for (guint i = 0; i < game->n_snakes; i++)
    best_score = MAX (best_score, game->snakes[i].score);

  interval = (sp_speed_get_interval_us (&game->rules->speed, best_score) * slow + fast / 2) / fast;
  interval = MAX (interval, SHORTEST_INTERVAL_US);
  if (game->assists & SP_ASSIST_HALF_SPEED)
    interval *= 2;
  game->next_interval_us = sp_game_has_clock (game) ? (guint) interval : 0;
}

guint
sp_game_get_interval_us (const SpGame *game)
{
  return game->next_interval_us;
}

guint
sp_game_get_effect_ticks_left (const SpGame *game, guint snake, SpEffect effect)
{
  guint last_tick = game->snakes[snake].effects[effect].last_tick;

  return last_tick > game->tick ? last_tick - game->tick : 0;
}

gboolean
sp_game_meets_goals_but_exit (const SpGame *game, const SpSnake *snake, guint tick)
{
  const SpGoal *goal = &game->rules->goal;

  return snake->eaten >= goal->eat && snake->score >= goal->score && snake->length >= goal->length
         && tick >= goal->survive_ticks && (!goal->clear || game->n_placed_good_left == 0);
}

gboolean
sp_game_exit_is_open (const SpGame *game, guint snake)
{
  return game->rules->goal.exit
         && sp_game_meets_goals_but_exit (game, &game->snakes[snake], game->tick + 1);
}

const char *
sp_status_to_nick (SpStatus status)
{
  static const char *const nicks[] = { "playing", "won", "lost", "draw" };

  return nicks[status];
}
