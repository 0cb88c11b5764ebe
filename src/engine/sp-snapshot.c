#include "engine/sp-snapshot-private.h"

#include <string.h>

#define MAX_NUMBER_SIZE 5
#define MAX_TALLY_SIZE (32 * MAX_NUMBER_SIZE + sizeof (SpRandom))
#define STEPS_A_BYTE 4

/* The others change only how long a tick lasts. */
static const SpEffect deciding_effects[] = { SP_EFFECT_PHASE, SP_EFFECT_DOUBLE };

/* What each cell can cost: a segment of two snakes, a food with its marks, a crate and a tile. */
#define MAX_CELL_SIZE ((12 + SP_N_FOOD_MARKS) * MAX_NUMBER_SIZE + sizeof (SpTile))

SpSnapshotFormat *
sp_snapshot_format_new (const SpGame *game)
{
  SpSnapshotFormat *format = g_new0 (SpSnapshotFormat, 1);

  format->placed = g_new (SpFood, game->n_foods);
  for (guint i = 0; i < game->n_foods; i++)
    if (game->foods[i].origin == SP_FOOD_PLACED)
      format->placed[format->n_placed++] = game->foods[i];

  for (guint i = 0; i < game->rules->n_foods; i++)
    {
      const SpFoodType *type = &game->rules->foods[i];

      format->spawns |= type->count > 0 || type->chance > 0;
      format->has_specials |= type->chance > 0;
      format->has_effects |=
          type->effect.type != SP_EFFECT_NONE && sp_rules_uses_food (game->rules, type);
    }
  format->has_twists = sp_rules_get_twists (game->rules) != 0;
  format->lists_cells = format->has_twists;
  for (guint i = 0; i < game->snakes[0].length; i++)
    format->lists_cells |= !sp_cell_set_contains (game->board->reachable,
                                                  sp_snake_get_segment (&game->snakes[0], i)->cell);
  format->lists_cells |= game->rules->bodies != NULL && game->board->n_portals > 0;
  if (game->terrain != NULL)
    {
      const guint64 *state = sp_game_get_state (game, &format->n_words);

      format->first_state = g_memdup2 (state, format->n_words * sizeof (guint64));
      format->state = g_new (guint64, format->n_words);
    }
  format->max_size = MAX_TALLY_SIZE + (game->board->n_cells + format->n_words) * MAX_CELL_SIZE;
  return format;
}

void
sp_snapshot_format_free (SpSnapshotFormat *format)
{
  g_free (format->state);
  g_free (format->first_state);
  g_free (format->placed);
  g_free (format);
}

gsize
sp_snapshot_format_get_max_size (const SpSnapshotFormat *format)
{
  return format->max_size;
}

/* As if it had this length: the tail's cell, then two bits for each step from there to the head. */
static guint8 *
pack_body (const SpSnake *snake, guint length, guint8 *out)
{
  guint n_steps = length - 1;

  sp_put_varint (&out, length * SP_N_DIRECTIONS + snake->direction);
  sp_put_varint (&out, sp_snake_get_segment (snake, n_steps)->cell);
  for (guint first = 0; first < n_steps; first += STEPS_A_BYTE)
    {
      guint byte = 0;

      for (guint i = first; i < MIN (first + STEPS_A_BYTE, n_steps); i++)
        byte |= (guint) sp_snake_get_segment (snake, n_steps - 1 - i)->direction << (i - first) * 2;
      *out++ = (guint8) byte;
    }
  return out;
}

static const guint8 *
unpack_body (SpGame *game, const guint8 *in)
{
  guint first = sp_get_varint (&in);
  guint n_steps = first / SP_N_DIRECTIONS - 1;
  SpCell cell = (SpCell) sp_get_varint (&in);

  game->snakes[0].direction = first % SP_N_DIRECTIONS;
  sp_game_push_head (game, 0, cell, game->snakes[0].direction);
  for (guint i = 0; i < n_steps; i++)
    {
      SpDirection direction = (in[i / STEPS_A_BYTE] >> i % STEPS_A_BYTE * 2) % SP_N_DIRECTIONS;

      cell = sp_board_step (game->board, cell, direction);
      sp_game_push_head (game, 0, cell, direction);
    }
  return in + (n_steps + STEPS_A_BYTE - 1) / STEPS_A_BYTE;
}

static guint8 *
pack_bodies_by_cell (const SpGame *game, guint8 *out)
{
  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    {
      sp_put_varint (&out, (snake->length * 2 + snake->layer) * SP_N_DIRECTIONS + snake->direction);
      sp_put_varint (&out, snake->growth_owed);
      for (guint i = snake->length; i-- > 0;)
        {
          const SpSegment *segment = sp_snake_get_segment (snake, i);
          /* Nothing depends on how the tail came to its cell. */
          guint direction = i + 1 < snake->length ? segment->direction : 0;

          sp_put_varint (&out, (segment->cell * 2u + segment->layer) * SP_N_DIRECTIONS + direction);
        }
    }
  return out;
}

static const guint8 *
unpack_bodies_by_cell (SpGame *game, const guint8 *in)
{
  for (guint index = 0; index < game->n_snakes; index++)
    {
      SpSnake *snake = &game->snakes[index];
      guint first = sp_get_varint (&in);

      snake->direction = first % SP_N_DIRECTIONS;
      snake->growth_owed = sp_get_varint (&in);
      for (guint i = 0; i < first / SP_N_DIRECTIONS / 2; i++)
        {
          guint segment = sp_get_varint (&in);

          snake->layer = segment / SP_N_DIRECTIONS % 2;
          sp_game_push_head (game, index, segment / SP_N_DIRECTIONS / 2, segment % SP_N_DIRECTIONS);
        }
      snake->layer = first / SP_N_DIRECTIONS % 2;
    }
  return in;
}

static guint8 *
pack_tally (const SpSnapshotFormat *format, const SpGame *game, guint8 *out)
{
  const SpSnake *snake = &game->snakes[0];
  const SpRules *rules = game->rules;

  sp_put_varint (&out, snake->growth_owed);
  if (rules->goal.eat > 0)
    sp_put_varint (&out, MIN (snake->eaten, rules->goal.eat));
  if (rules->goal.score > 0)
    sp_put_varint (&out, snake->score);
  if (rules->limit.turns != SP_UNLIMITED)
    sp_put_varint (&out, snake->turns);
  for (gsize i = 0; format->has_effects && i < G_N_ELEMENTS (deciding_effects); i++)
    {
      guint ticks_left = sp_game_get_effect_ticks_left (game, 0, deciding_effects[i]);

      sp_put_varint (&out, ticks_left);
      if (ticks_left > 0)
        sp_put_varint (&out, snake->effects[deciding_effects[i]].factor);
    }
  return out;
}

static const guint8 *
unpack_tally (const SpSnapshotFormat *format, SpGame *game, const guint8 *in)
{
  SpSnake *snake = &game->snakes[0];
  const SpRules *rules = game->rules;

  snake->growth_owed = sp_get_varint (&in);
  snake->eaten = rules->goal.eat > 0 ? sp_get_varint (&in) : 0;
  snake->score = rules->goal.score > 0 ? sp_get_varint (&in) : 0;
  snake->turns = rules->limit.turns != SP_UNLIMITED ? sp_get_varint (&in) : 0;
  memset (snake->effects, 0, sizeof snake->effects);
  for (gsize i = 0; format->has_effects && i < G_N_ELEMENTS (deciding_effects); i++)
    {
      guint ticks_left = sp_get_varint (&in);

      if (ticks_left > 0)
        snake->effects[deciding_effects[i]] =
            (SpActiveEffect){ game->tick + ticks_left, sp_get_varint (&in) };
    }
  return in;
}

static guint8 *
pack_all_but_bodies (const SpSnapshotFormat *format, const SpGame *game, guint8 *out)
{
  const SpRules *rules = game->rules;

  out = sp_snapshot_pack_board (format, game, pack_tally (format, game, out));

  /* Unpacking is told the tick. These only keep apart games that the tick treats differently. */
  if (rules->goal.survive_ticks > 0)
    sp_put_varint (&out, MIN (game->tick, rules->goal.survive_ticks));
  if (format->has_specials)
    sp_put_varint (&out, game->tick % rules->special_every_ticks);
  return out;
}

gsize
sp_snapshot_pack (const SpSnapshotFormat *format, const SpGame *game, guint8 *bytes)
{
  const SpSnake *snake = &game->snakes[0];
  guint8 *out = format->lists_cells ? pack_bodies_by_cell (game, bytes)
                                    : pack_body (snake, snake->length, bytes);

  return pack_all_but_bodies (format, game, out) - bytes;
}

gsize
sp_snapshot_pack_front (const SpSnapshotFormat *format, const SpGame *game, guint n_segments,
                        guint8 *bytes)
{
  guint8 *out = bytes;

  if (format->lists_cells)
    return sp_snapshot_pack (format, game, bytes);

  sp_put_varint (&out, game->snakes[0].length);
  return pack_all_but_bodies (format, game, pack_body (&game->snakes[0], n_segments, out)) - bytes;
}

/* Leaves at most the food that the map placed. */
static void
clear_board (const SpSnapshotFormat *format, SpGame *game)
{
  for (SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    {
      while (snake->length > 0)
        sp_game_pop_tail (game, snake);
      snake->alive = TRUE;
      snake->cause = SP_CAUSE_NONE;
      snake->n_queued = 0;
    }
  for (guint i = format->spawns || format->has_twists ? game->n_foods : 0; i-- > 0;)
    if (format->has_twists || game->foods[i].origin != SP_FOOD_PLACED)
      sp_game_remove_food (game, game->foods[i].cell);
  game->next_expiry_tick = SP_UNLIMITED;
}

void
sp_snapshot_unpack (const SpSnapshotFormat *format, const guint8 *bytes, guint tick, SpGame *game)
{
  clear_board (format, game);
  game->tick = tick;
  game->status = SP_STATUS_PLAYING;
  game->cause = SP_CAUSE_NONE;
  game->winner = -1;

  bytes = format->lists_cells ? unpack_bodies_by_cell (game, bytes) : unpack_body (game, bytes);
  bytes = unpack_tally (format, game, bytes);
  sp_snapshot_unpack_board (format, game, bytes);
}
