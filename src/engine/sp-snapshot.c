#include "engine/sp-snapshot.h"

#include "engine/sp-game-private.h"

#include <string.h>

#define MAX_NUMBER_SIZE 5
#define MAX_TALLY_SIZE (16 * MAX_NUMBER_SIZE + sizeof (SpRandom))
#define STEPS_A_BYTE 4

/* The others change only how long a tick lasts. */
static const SpEffect deciding_effects[] = { SP_EFFECT_PHASE, SP_EFFECT_DOUBLE };

struct _SpSnapshotFormat
{
  SpFood *placed;
  guint n_placed;
  gboolean spawns;
  gboolean has_specials;
  gboolean has_effects;
  gsize max_size;
};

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
  format->max_size = MAX_TALLY_SIZE + (gsize) game->board->n_cells * (3 * MAX_NUMBER_SIZE + 1);
  return format;
}

void
sp_snapshot_format_free (SpSnapshotFormat *format)
{
  g_free (format->placed);
  g_free (format);
}

gsize
sp_snapshot_format_get_max_size (const SpSnapshotFormat *format)
{
  return format->max_size;
}

/* Seven bits a byte, lowest first; the eighth says that more follow. */
static void
put_number (guint8 **out, guint number)
{
  for (; number >= 0x80; number >>= 7)
    *(*out)++ = (guint8) (number | 0x80);
  *(*out)++ = (guint8) number;
}

static guint
get_number (const guint8 **in)
{
  guint number = 0;

  for (guint shift = 0;; shift += 7)
    {
      guint byte = *(*in)++;

      number |= (byte & 0x7f) << shift;
      if (byte < 0x80)
        return number;
    }
}

/* The tail's cell, then two bits for each step from there to the head. */
static guint8 *
pack_body (const SpSnake *snake, guint8 *out)
{
  guint n_steps = snake->length - 1;

  put_number (&out, snake->length * SP_N_DIRECTIONS + snake->direction);
  put_number (&out, sp_snake_get_tail (snake));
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
  guint first = get_number (&in);
  guint n_steps = first / SP_N_DIRECTIONS - 1;
  SpCell cell = (SpCell) get_number (&in);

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
pack_tally (const SpSnapshotFormat *format, const SpGame *game, guint8 *out)
{
  const SpSnake *snake = &game->snakes[0];
  const SpRules *rules = game->rules;

  put_number (&out, snake->growth_owed);
  if (rules->goal.eat > 0)
    put_number (&out, MIN (snake->eaten, rules->goal.eat));
  if (rules->goal.score > 0)
    put_number (&out, snake->score);
  if (rules->limit.turns != SP_UNLIMITED)
    put_number (&out, snake->turns);
  for (gsize i = 0; format->has_effects && i < G_N_ELEMENTS (deciding_effects); i++)
    {
      guint ticks_left = sp_game_get_effect_ticks_left (game, 0, deciding_effects[i]);

      put_number (&out, ticks_left);
      if (ticks_left > 0)
        put_number (&out, snake->effects[deciding_effects[i]].factor);
    }
  return out;
}

static const guint8 *
unpack_tally (const SpSnapshotFormat *format, SpGame *game, const guint8 *in)
{
  SpSnake *snake = &game->snakes[0];
  const SpRules *rules = game->rules;

  snake->growth_owed = get_number (&in);
  snake->eaten = rules->goal.eat > 0 ? get_number (&in) : 0;
  snake->score = rules->goal.score > 0 ? get_number (&in) : 0;
  snake->turns = rules->limit.turns != SP_UNLIMITED ? get_number (&in) : 0;
  memset (snake->effects, 0, sizeof snake->effects);
  for (gsize i = 0; format->has_effects && i < G_N_ELEMENTS (deciding_effects); i++)
    {
      guint ticks_left = get_number (&in);

      if (ticks_left > 0)
        snake->effects[deciding_effects[i]] =
            (SpActiveEffect){ game->tick + ticks_left, get_number (&in) };
    }
  return in;
}

/* A bit for each that is uneaten. */
static guint8 *
pack_placed (const SpSnapshotFormat *format, const SpGame *game, guint8 *out)
{
  for (guint i = 0; i < format->n_placed; i++)
    {
      guint slot = game->cells[format->placed[i].cell].food;

      if (i % 8 == 0)
        *out++ = 0;
      if (slot > 0 && game->foods[slot - 1].origin == SP_FOOD_PLACED)
        out[-1] |= 1 << i % 8;
    }
  return out;
}

static const guint8 *
unpack_placed (const SpSnapshotFormat *format, SpGame *game, const guint8 *in)
{
  for (guint i = 0; i < format->n_placed; i++)
    {
      const SpFood *food = &format->placed[i];
      gboolean wanted = (in[i / 8] >> i % 8) & 1;
      gboolean there = game->cells[food->cell].food > 0;

      if (wanted && !there)
        sp_game_add_food (game, food->cell, food->type, SP_FOOD_PLACED);
      else if (there && !wanted)
        sp_game_remove_food (game, food->cell);
    }
  return in + (format->n_placed + 7) / 8;
}

/* In reading order, so that the order in which they came leaves no trace. */
static guint8 *
pack_spawned (const SpGame *game, guint8 *out)
{
  guint n_words = sp_cell_set_count_words (game->board->n_cells);

  memcpy (out, &game->random, sizeof (SpRandom));
  out += sizeof (SpRandom);
  for (guint i = 0; i < n_words; i++)
    for (SpCellWord taken = game->board->reachable[i] & ~game->free_cells[i]; taken != 0;
         taken &= taken - 1)
      {
        guint slot = game->cells[i * SP_CELLS_A_WORD + __builtin_ctzll (taken)].food;
        const SpFood *food = slot > 0 ? &game->foods[slot - 1] : NULL;

        if (food == NULL || food->origin == SP_FOOD_PLACED)
          continue;
        put_number (&out, food->cell + 1);
        put_number (&out, food->type * 2 + (food->origin == SP_FOOD_SPECIAL));
        put_number (&out, food->last_tick == SP_UNLIMITED ? 0 : food->last_tick - game->tick);
      }
  put_number (&out, 0);
  return out;
}

static void
unpack_spawned (SpGame *game, const guint8 *in)
{
  memcpy (&game->random, in, sizeof (SpRandom));
  in += sizeof (SpRandom);
  for (guint cell = get_number (&in); cell > 0; cell = get_number (&in))
    {
      guint type = get_number (&in);
      guint ticks_left = get_number (&in);
      guint last_tick = ticks_left > 0 ? game->tick + ticks_left : SP_UNLIMITED;

      sp_game_add_food (game, cell - 1, type / 2, type % 2 ? SP_FOOD_SPECIAL : SP_FOOD_COUNTED);
      game->foods[game->n_foods - 1].last_tick = last_tick;
      game->next_expiry_tick = MIN (game->next_expiry_tick, last_tick);
    }
}

gsize
sp_snapshot_pack (const SpSnapshotFormat *format, const SpGame *game, guint8 *bytes)
{
  const SpRules *rules = game->rules;
  guint8 *out = pack_body (&game->snakes[0], bytes);

  out = pack_tally (format, game, out);
  out = pack_placed (format, game, out);
  if (format->spawns)
    out = pack_spawned (game, out);

  /* Unpacking is told the tick. These only keep apart games that the tick treats differently. */
  if (rules->goal.survive_ticks > 0)
    put_number (&out, MIN (game->tick, rules->goal.survive_ticks));
  if (format->has_specials)
    put_number (&out, game->tick % rules->special_every_ticks);
  return out - bytes;
}

/* Leaves only what the map placed. */
static void
clear_board (const SpSnapshotFormat *format, SpGame *game)
{
  while (game->snakes[0].length > 0)
    sp_game_pop_tail (game, &game->snakes[0]);
  for (guint i = format->spawns ? game->n_foods : 0; i-- > 0;)
    if (game->foods[i].origin != SP_FOOD_PLACED)
      sp_game_remove_food (game, game->foods[i].cell);
  game->next_expiry_tick = SP_UNLIMITED;
}

void
sp_snapshot_unpack (const SpSnapshotFormat *format, const guint8 *bytes, guint tick, SpGame *game)
{
  SpSnake *snake = &game->snakes[0];

  clear_board (format, game);
  game->tick = tick;
  game->status = SP_STATUS_PLAYING;
  game->cause = snake->cause = SP_CAUSE_NONE;
  game->winner = -1;
  snake->alive = TRUE;
  snake->n_queued = 0;

  bytes = unpack_body (game, bytes);
  bytes = unpack_tally (format, game, bytes);
  bytes = unpack_placed (format, game, bytes);
  if (format->spawns)
    unpack_spawned (game, bytes);
}
