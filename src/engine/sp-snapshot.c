#include "engine/sp-snapshot.h"

#include "engine/sp-game-private.h"

#include <string.h>

#define MAX_NUMBER_SIZE 5
#define MAX_TALLY_SIZE (32 * MAX_NUMBER_SIZE + sizeof (SpRandom))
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
  gboolean has_twists;  /* which can move food and change it */
  gboolean lists_cells; /* a body may not follow the board's steps */
  guint64 *first_state; /* of the mechanics, against which only changes are packed; or NULL */
  guint64 *state;       /* room to unpack into */
  gsize n_words;
  gsize max_size;
};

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

/* As if it had this length: the tail's cell, then two bits for each step from there to the head. */
static guint8 *
pack_body (const SpSnake *snake, guint length, guint8 *out)
{
  guint n_steps = length - 1;

  put_number (&out, length * SP_N_DIRECTIONS + snake->direction);
  put_number (&out, sp_snake_get_segment (snake, n_steps)->cell);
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
pack_bodies_by_cell (const SpGame *game, guint8 *out)
{
  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    {
      put_number (&out, (snake->length * 2 + snake->layer) * SP_N_DIRECTIONS + snake->direction);
      put_number (&out, snake->growth_owed);
      for (guint i = snake->length; i-- > 0;)
        {
          const SpSegment *segment = sp_snake_get_segment (snake, i);
          /* Nothing depends on how the tail came to its cell. */
          guint direction = i + 1 < snake->length ? segment->direction : 0;

          put_number (&out, (segment->cell * 2u + segment->layer) * SP_N_DIRECTIONS + direction);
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
      guint first = get_number (&in);

      snake->direction = first % SP_N_DIRECTIONS;
      snake->growth_owed = get_number (&in);
      for (guint i = 0; i < first / SP_N_DIRECTIONS / 2; i++)
        {
          guint segment = get_number (&in);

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

/* In the game's own order, since twists go through them in that. */
static guint8 *
pack_all_foods (const SpGame *game, guint8 *out)
{
  memcpy (out, &game->random, sizeof (SpRandom));
  out += sizeof (SpRandom);
  put_number (&out, game->in_force >> SP_FIRST_TWIST);
  put_number (&out, game->n_foods);
  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    {
      guint8 *marked;

      put_number (&out, food->cell);
      put_number (&out, food->type * (SP_FOOD_EXTRA + 1) + food->origin);
      put_number (&out, food->last_tick == SP_UNLIMITED ? 0 : food->last_tick - game->tick);
      put_number (&out, food->seen_by);
      marked = out++;
      *marked = 0;
      for (guint i = 0; i < SP_N_FOOD_MARKS; i++)
        if (food->marks.all[i] != 0)
          {
            *marked |= 1 << i;
            put_number (&out, food->marks.all[i]);
          }
    }
  return out;
}

static const guint8 *
unpack_all_foods (SpGame *game, const guint8 *in)
{
  memcpy (&game->random, in, sizeof (SpRandom));
  in += sizeof (SpRandom);
  game->in_force &= ~SP_ALL_TWISTS;
  game->in_force |= (SpMechanicSet) get_number (&in) << SP_FIRST_TWIST;
  for (guint n_foods = get_number (&in); n_foods > 0; n_foods--)
    {
      SpCell cell = get_number (&in);
      guint type = get_number (&in);
      guint ticks_left = get_number (&in);
      SpFood *food =
          sp_game_add_food (game, cell, type / (SP_FOOD_EXTRA + 1), type % (SP_FOOD_EXTRA + 1));
      guint marked;

      food->last_tick = ticks_left > 0 ? game->tick + ticks_left : SP_UNLIMITED;
      game->next_expiry_tick = MIN (game->next_expiry_tick, food->last_tick);
      food->seen_by = get_number (&in);
      marked = *in++;
      for (guint i = 0; i < SP_N_FOOD_MARKS; i++)
        food->marks.all[i] = marked >> i & 1 ? get_number (&in) : 0;
    }
  return in;
}

/* Only the bytes that have changed since the search began, each after its distance from the last.
 * Then the crates: one of the map's single ones is as good as another. */
static guint8 *
pack_terrain (const SpSnapshotFormat *format, const SpGame *game, guint8 *out)
{
  const SpCellList *crates = sp_game_list_tiles (game, SP_TILE_CRATE);
  gsize n_words;
  const guint64 *state = sp_game_get_state (game, &n_words);
  guint last = 0;

  for (gsize word = 0; word < n_words; word++)
    for (guint64 changes = state[word] ^ format->first_state[word]; changes != 0;)
      {
        guint byte = __builtin_ctzll (changes) / 8;
        guint place = word * sizeof (guint64) + byte + 1;

        put_number (&out, place - last);
        *out++ = (guint8) (changes >> byte * 8);
        changes &= ~((guint64) G_MAXUINT8 << byte * 8);
        last = place;
      }
  put_number (&out, 0);

  put_number (&out, crates->count);
  for (guint i = 0; i < crates->count; i++)
    {
      const SpOccupancy *there = &game->cells[crates->cells[i]];

      put_number (&out, crates->cells[i] * 2u + (there->crate > game->n_placed_crates));
      *out++ = there->joined;
    }
  return out;
}

static const guint8 *
unpack_terrain (const SpSnapshotFormat *format, SpGame *game, const guint8 *in)
{
  const SpCellList *crates = sp_game_list_tiles (game, SP_TILE_CRATE);
  gsize n_words;
  guint64 *state = sp_game_get_state (game, &n_words);
  guint last_number = game->n_placed_crates;
  guint place = 0;

  memcpy (format->state, format->first_state, n_words * sizeof (guint64));
  for (guint step = get_number (&in); step > 0; step = get_number (&in))
    {
      place += step;
      format->state[(place - 1) / 8] ^= (guint64) *in++ << (place - 1) % 8 * 8;
    }
  for (gsize word = 0; word < n_words; word++)
    if (word >= game->board->n_cells)
      state[word] = format->state[word];
    else if (memcmp (&state[word], &format->state[word], sizeof (SpTile)) != 0)
      {
        SpTile tile;

        memcpy (&tile, &format->state[word], sizeof tile);
        sp_game_set_tile (game, word, tile);
      }

  while (crates->count > 0)
    sp_game_set_crate (game, crates->cells[crates->count - 1], 0, 0);
  for (guint n_crates = get_number (&in); n_crates > 0; n_crates--)
    {
      guint cell = get_number (&in);

      sp_game_set_crate (game, cell / 2, cell % 2 ? ++last_number : 1, *in++);
    }
  return in;
}

static guint8 *
pack_all_but_bodies (const SpSnapshotFormat *format, const SpGame *game, guint8 *out)
{
  const SpRules *rules = game->rules;

  out = pack_tally (format, game, out);
  if (format->first_state != NULL)
    out = pack_terrain (format, game, out);
  out = format->has_twists ? pack_all_foods (game, out) : pack_placed (format, game, out);
  if (format->spawns && !format->has_twists)
    out = pack_spawned (game, out);

  /* Unpacking is told the tick. These only keep apart games that the tick treats differently. */
  if (rules->goal.survive_ticks > 0)
    put_number (&out, MIN (game->tick, rules->goal.survive_ticks));
  if (format->has_specials)
    put_number (&out, game->tick % rules->special_every_ticks);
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

  put_number (&out, game->snakes[0].length);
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
  if (format->first_state != NULL)
    bytes = unpack_terrain (format, game, bytes);
  bytes = format->has_twists ? unpack_all_foods (game, bytes) : unpack_placed (format, game, bytes);
  if (format->spawns && !format->has_twists)
    unpack_spawned (game, bytes);
}
