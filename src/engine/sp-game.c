#include "engine/sp-game-private.h"

#include "engine/gravity/sp-gravity-play.h"

#include <string.h>

#define SHORTEST_INTERVAL_US 16667

static SpScratch *
scratch_new (const SpBoard *board)
{
  SpScratch *scratch = g_new0 (SpScratch, 1);

  scratch->n_words = sp_cell_set_count_words (board->n_cells);
  scratch->allowed = g_new (SpCellWord, scratch->n_words);
  scratch->candidates = g_new (SpCellWord, scratch->n_words);
  scratch->marks = g_new (SpCellWord, scratch->n_words);
  scratch->distances = g_new (guint16, board->n_cells);
  scratch->found.cells = g_new (SpCell, board->n_cells);
  scratch->lifted = g_new (SpOccupancy, board->n_cells);
  scratch->meals = g_new (SpMeal, board->n_cells);
  return scratch;
}

static void
scratch_free (SpScratch *scratch)
{
  g_free (scratch->meals);
  g_free (scratch->lifted);
  g_free (scratch->found.cells);
  g_free (scratch->distances);
  g_free (scratch->marks);
  g_free (scratch->candidates);
  g_free (scratch->allowed);
  g_free (scratch);
}

static guint
count_most_snakes (const SpRules *rules, const SpBoard *board)
{
  for (SpMechanicSet twists = sp_rules_get_twists (rules); twists != 0;)
    if (sp_mechanics[sp_mechanic_set_pop (&twists)]->doubles_snakes)
      return 2 * board->n_starts;
  return board->n_starts;
}

static SpGame *
allocate (const SpRules *rules, const SpBoard *board)
{
  SpGame *game = g_new0 (SpGame, 1);
  /* The longest body is a cell more than the board, and the tail's last cell is kept behind it. */
  guint ring_size = 1u << g_bit_storage (board->n_cells + 2);

  game->rules = sp_rules_ref (rules);
  game->board = sp_board_ref (board);
  game->n_snakes = board->n_starts;
  game->n_players = sp_rules_has_gravity (rules) ? 1 : board->n_starts;
  for (guint i = count_most_snakes (rules, board); i-- > 0;)
    game->snakes[i] = (SpSnake){ .ring = g_new0 (SpSegment, ring_size),
                                 .ring_mask = ring_size - 1,
                                 .player = i % game->n_players,
                                 .alive = TRUE,
                                 .fatal_cell = SP_NO_CELL };
  game->events = g_new (SpEvent, SP_MAX_EVENTS + 1);
  game->foods = g_new (SpFood, board->n_cells);
  game->cells = g_new0 (SpOccupancy, board->n_cells);
  game->free_cells =
      g_memdup2 (board->reachable, sp_cell_set_count_words (board->n_cells) * sizeof (SpCellWord));
  game->n_counted = g_new0 (guint, rules->n_foods + 1);
  game->scratch = scratch_new (board);
  sp_game_init_terrain (game);
  return game;
}

static void
lay_snake (SpGame *game, guint index)
{
  g_autoptr (GArray) body = sp_board_trace_start (game->board, game->rules, index);

  game->snakes[index].direction = game->board->starts[index].direction;
  for (guint i = body->len; i-- > 0;)
    sp_game_push_head (game, index, g_array_index (body, SpSegment, i).cell,
                       g_array_index (body, SpSegment, i).direction);
}

static void
lay_foods_and_crates (SpGame *game)
{
  guint joined_numbers[G_MAXINT8 + 1] = { 0 };
  guint n_crates = 0;

  for (guint cell = 0; game->rules->map != NULL && cell < game->board->n_cells; cell++)
    {
      SpTile tile = sp_map_get_tile (game->rules, cell);

      if (tile.kind == SP_TILE_FOOD)
        sp_game_add_food (game, cell, tile.food, SP_FOOD_PLACED);
      else if (tile.kind == SP_TILE_CRATE)
        {
          if (!tile.joined || joined_numbers[tile.joined] == 0)
            joined_numbers[tile.joined] = ++n_crates;
          sp_game_set_crate (game, cell, joined_numbers[tile.joined], tile.joined);
        }
    }
  game->n_placed_good = game->n_placed_good_left;
  game->n_placed_crates = n_crates;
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
  lay_foods_and_crates (game);
  if (sp_rules_has_gravity (rules))
    sp_gravity_play_start (game);
  else
    {
      sp_game_call_mechanics (game, SP_ON_START);
      sp_game_refill_foods (game);
      sp_game_call_mechanics (game, SP_ON_REFILLED);
    }
  sp_game_update_interval (game);
  game->n_events = 0;
  return game;
}

SpGame *
sp_game_copy (const SpGame *game)
{
  SpGame *copy = allocate (game->rules, game->board);

  if (game->gravity != NULL)
    copy->gravity = sp_gravity_play_new (game->gravity->state->level);
  sp_game_assign (copy, game);
  return copy;
}

void
sp_game_assign (SpGame *game, const SpGame *source)
{
  guint n_cells = source->board->n_cells;
  SpGame own;

  g_return_if_fail (game != source && game->board == source->board);

  memcpy (&own, game, offsetof (SpGame, snakes));
  memcpy (game, source, offsetof (SpGame, snakes));
  game->scratch = own.scratch;
  game->terrain = own.terrain;
  game->gravity = own.gravity;
  game->events = memcpy (own.events, source->events, source->n_events * sizeof (SpEvent));
  game->foods = memcpy (own.foods, source->foods, source->n_foods * sizeof (SpFood));
  game->cells = memcpy (own.cells, source->cells, n_cells * sizeof (SpOccupancy));
  game->free_cells = memcpy (own.free_cells, source->free_cells,
                             sp_cell_set_count_words (n_cells) * sizeof (SpCellWord));
  game->n_counted =
      memcpy (own.n_counted, source->n_counted, source->rules->n_foods * sizeof (guint));
  if (game->terrain != NULL)
    sp_game_assign_terrain (game, source);
  if (game->gravity != NULL)
    sp_gravity_play_assign (game->gravity, source->gravity);

  for (guint i = 0; i < source->n_snakes; i++)
    {
      SpSnake *snake = &game->snakes[i];
      SpSegment *ring = snake->ring;

      *snake = source->snakes[i];
      snake->ring = ring;
      for (guint behind = 0; behind <= snake->length; behind++)
        *sp_snake_edit_segment (snake, behind) = *sp_snake_get_segment (&source->snakes[i], behind);
    }
}

void
sp_game_free (SpGame *game)
{
  for (guint i = 0; i < SP_MAX_SNAKES; i++)
    g_free (game->snakes[i].ring);
  g_clear_pointer (&game->terrain, sp_terrain_free);
  g_clear_pointer (&game->gravity, sp_gravity_play_free);
  scratch_free (game->scratch);
  g_free (game->n_counted);
  g_free (game->free_cells);
  g_free (game->cells);
  g_free (game->foods);
  g_free (game->events);
  sp_board_unref (game->board);
  sp_rules_unref (game->rules);
  g_free (game);
}

SpDirection
sp_game_get_key (const SpGame *game, guint snake, SpDirection direction)
{
  gboolean is_reversed = SP_ANY_TWIST (game, reverses_keys, game->snakes[snake].player);

  return is_reversed ? sp_direction_opposite (direction) : direction;
}

gboolean
sp_game_steer (SpGame *game, guint snake, SpDirection key)
{
  g_return_val_if_fail (snake < game->n_snakes, FALSE);

  if (game->gravity != NULL)
    return game->status == SP_STATUS_PLAYING && sp_gravity_play_steer (game, snake, key);
  return game->status == SP_STATUS_PLAYING && game->snakes[snake].alive
         && sp_snake_queue_turn (&game->snakes[snake], sp_game_get_key (game, snake, key));
}

void
sp_game_clear_turns (SpGame *game)
{
  for (guint i = 0; i < game->n_snakes; i++)
    game->snakes[i].n_queued = 0;
}

gboolean
sp_game_spares_snakes (const SpGame *game)
{
  for (SpMechanicSet left = game->in_force & SP_ALL_TWISTS; left != 0;)
    if (sp_mechanics[sp_mechanic_set_pop (&left)]->spares_snakes)
      return TRUE;
  return FALSE;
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
  game->next_interval_us = sp_game_has_clock (game) ? (guint) interval + game->pause_us : 0;
}

void
sp_game_pause (SpGame *game, guint milliseconds)
{
  game->pause_us = milliseconds * 1000;
  sp_game_update_interval (game);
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

const char *
sp_status_to_nick (SpStatus status)
{
  static const char *const nicks[] = { "playing", "won", "lost", "draw" };

  return nicks[status];
}
