/* A position is a string of bits: for each snake its head, length, growth owed and two bits a
 * segment; for each crate its first spot; a bit for each item; then the score and the moves, where
 * the goal needs them. Doors, plates and what stands on crumble follow from those.
 */

#include "engine/gravity/sp-gravity-private.h"

#include <string.h>

typedef struct
{
  guint64 *next;
  guint64 word;
  guint used;
} Writer;

typedef struct
{
  const guint64 *words;
  gsize used;
} Reader;

/* Fields are under 64 bits wide. */
static inline void
put (Writer *writer, guint64 value, guint n_bits)
{
  writer->word |= value << writer->used;
  writer->used += n_bits;
  if (writer->used >= 64)
    {
      *writer->next++ = writer->word;
      writer->used -= 64;
      writer->word = value >> (n_bits - writer->used);
    }
}

static inline guint64
keep_low_bits (guint64 value, guint n_bits)
{
  return value & ((G_GUINT64_CONSTANT (1) << n_bits) - 1);
}

static inline guint64
take (Reader *reader, guint n_bits)
{
  const guint64 *word = reader->words + reader->used / 64;
  guint shift = reader->used % 64;
  guint64 value;

  if (n_bits == 0)
    return 0;
  value = word[0] >> shift;
  if (shift + n_bits > 64)
    value |= word[1] << (64 - shift);
  reader->used += n_bits;
  return keep_low_bits (value, n_bits);
}

static inline guint
count_trail_steps (guint length)
{
  return MIN (length - (length > 0), SP_GRAVITY_TRAIL_STEPS);
}

G_ALWAYS_INLINE static inline void
put_snake (Writer *writer, const SpGravityLevel *level, const SpGravityPiece *snake)
{
  guint n_bits = level->bits.spot + level->bits.length;
  guint64 trail = keep_low_bits (snake->trail, 2 * count_trail_steps (snake->length));

  put (writer, (guint) snake->first | snake->length << level->bits.spot | trail << n_bits,
       n_bits + 2 * count_trail_steps (level->max_length));
  for (guint i = SP_GRAVITY_TRAIL_STEPS + 1; i < level->max_length; i++)
    put (writer,
         i < snake->length ? sp_gravity_get_way (snake->offsets[i], snake->offsets[i - 1]) : 0, 2);
  if (level->bits.owed > 0)
    put (writer, snake->owed, level->bits.owed);
}

static inline void
take_snake (Reader *reader, SpGravityState *state, guint index)
{
  const SpGravityLevel *level = state->level;
  SpGravityPiece *snake = &state->pieces[index];
  int *offsets = sp_gravity_state_get_body_room (state, index) + 1;
  guint n_steps = count_trail_steps (level->max_length);
  guint64 fields = take (reader, level->bits.spot + level->bits.length + 2 * n_steps);
  guint32 trail = fields >> (level->bits.spot + level->bits.length);

  snake->offsets = offsets;
  snake->origin = snake->first = (int) keep_low_bits (fields, level->bits.spot);
  snake->length = keep_low_bits (fields >> level->bits.spot, level->bits.length);
  snake->trail = trail;
  offsets[0] = 0;
  for (guint i = 1; i <= n_steps; i++, trail >>= 2)
    offsets[i] = offsets[i - 1] - level->steps[trail & 3];
  for (guint i = n_steps + 1; i < level->max_length; i++)
    offsets[i] = offsets[i - 1] - level->steps[take (reader, 2)];
  snake->owed = take (reader, level->bits.owed);
}

/* Inserts @value among the @n_sorted before it. The few pieces there are make branches dearer than
 * comparing them all. */
static inline void
insert_sorted (guint *values, guint n_sorted, guint value)
{
  for (guint i = 0; i < n_sorted; i++)
    {
      guint other = values[i];

      values[i] = MIN (other, value);
      value = MAX (other, value);
    }
  values[n_sorted] = value;
}

G_ALWAYS_INLINE static inline void
put_snakes (Writer *writer, const SpGravityState *state, gboolean sorted)
{
  const SpGravityLevel *level = state->level;
  guint snakes[SP_MAX_PLAYERS];

  for (guint i = 0; i < level->n_snakes; i++)
    if (sorted && level->snakes_are_alike)
      insert_sorted (snakes, i, state->pieces[i].first * SP_MAX_PLAYERS + i);
    else
      snakes[i] = i;
  for (guint i = 0; i < level->n_snakes; i++)
    put_snake (writer, level, &state->pieces[snakes[i] % SP_MAX_PLAYERS]);
}

static inline void
pack (const SpGravityState *state, gboolean sorted, guint64 *position)
{
  const SpGravityLevel *level = state->level;
  guint n_crates = level->n_pieces - level->n_snakes;
  guint *spots = state->moved;
  Writer writer = { position, 0, 0 };

  put_snakes (&writer, state, sorted);
  for (guint i = 0, first_like = 0; i < n_crates; i++)
    {
      if (!sorted || !level->follows_like[i])
        first_like = i;
      insert_sorted (spots + first_like, i - first_like,
                     state->pieces[level->crate_order[i]].first);
    }
  for (guint i = 0; i < n_crates; i++)
    put (&writer, spots[i], level->bits.spot);

  for (guint i = 0; i < level->n_items; i += 32)
    put (&writer, (guint32) (state->gone[i / 64] >> (i % 64)), MIN (level->n_items - i, 32));
  if (level->bits.score > 0)
    put (&writer, state->counts.score, level->bits.score);
  if (level->bits.moves > 0)
    put (&writer, state->counts.moves, level->bits.moves);
  if (writer.used > 0)
    *writer.next = writer.word;
}

void
sp_gravity_state_pack (const SpGravityState *state, guint64 *position)
{
  pack (state, FALSE, position);
}

void
sp_gravity_state_pack_sorted (const SpGravityState *state, guint64 *position)
{
  pack (state, TRUE, position);
}

void
sp_gravity_state_pack_child (const SpGravityState *state, const guint64 *parent, guint64 *position)
{
  guint64 *end = position + state->level->position_words;
  Writer writer = { position, 0, 0 };

  if (state->only_mover < 0 || state->level->bits.moves > 0)
    {
      pack (state, TRUE, position);
      return;
    }

  put_snakes (&writer, state, TRUE);
  for (; writer.next < end; writer = (Writer){ writer.next + 1, 0, 0 })
    *writer.next = writer.word | parent[writer.next - position] >> writer.used << writer.used;
}

static inline void
find_footing (SpGravityState *state, guint index)
{
  SpGravityPiece *piece = &state->pieces[index];
  const guint16 *below = state->filling + piece->origin + state->level->stride;
  gboolean is_crate = index >= state->level->n_snakes;
  guint32 footing = 0;

  for (guint i = MIN (piece->length, 32); i-- > 0;)
    footing = footing << 1 | sp_gravity_is_footing (below[piece->offsets[i]], is_crate);
  piece->footing = footing;
}

static inline void
restore_items (SpGravityState *state)
{
  if (state->level->n_items > 64 || state->gone[0] != state->loaded_gone[0])
    sp_gravity_state_set_gone (state, state->loaded_gone);
}

void
sp_gravity_state_load (SpGravityState *state, const guint64 *position)
{
  const SpGravityLevel *level = state->level;
  Reader reader = { position, 0 };

  for (guint i = 0; i < level->n_pieces; i++)
    sp_gravity_state_lift (state, i);
  state->counts.n_snakes = 0;
  for (guint i = 0; i < level->n_snakes; i++)
    {
      take_snake (&reader, state, i);
      state->counts.n_snakes += state->pieces[i].length > 0;
    }
  for (guint i = 0; i < level->n_pieces - level->n_snakes; i++)
    {
      guint index = level->crate_order[i];
      SpGravityPiece *crate = &state->pieces[index];

      crate->origin = crate->first = (int) take (&reader, level->bits.spot);
      crate->length = crate->first != 0 ? level->pieces[index].length : 0;
    }
  for (guint i = 0; i < level->n_items; i += 32)
    {
      guint64 half = take (&reader, MIN (level->n_items - i, 32));

      state->loaded_gone[i / 64] = i % 64 == 0 ? half : state->loaded_gone[i / 64] | half << 32;
    }
  state->counts.score = take (&reader, level->bits.score);
  state->counts.moves = take (&reader, level->bits.moves);

  restore_items (state);
  for (guint i = 0; i < level->n_pieces; i++)
    sp_gravity_state_put_down (state, i);
  if (level->doors.n + level->crumbles.n > 0)
    sp_gravity_state_reset_tiles (state);
  for (guint i = 0; i < level->n_pieces; i++)
    find_footing (state, i);

  memcpy (state->loaded_pieces, state->pieces, level->n_pieces * sizeof (SpGravityPiece));
  state->loaded_counts = state->counts;
}

static void
restore_all (SpGravityState *state)
{
  const SpGravityLevel *level = state->level;
  guint n_moved = 0;

  for (guint i = 0; i < level->n_pieces; i++)
    {
      const SpGravityPiece *now = &state->pieces[i];
      const SpGravityPiece *then = &state->loaded_pieces[i];

      state->moved[n_moved] = i;
      n_moved += (now->first != then->first) | (now->offsets != then->offsets);
    }
  for (guint i = 0; i < n_moved; i++)
    sp_gravity_state_lift (state, state->moved[i]);
  memcpy (state->pieces, state->loaded_pieces, level->n_pieces * sizeof (SpGravityPiece));
  restore_items (state);
  for (guint i = 0; i < n_moved; i++)
    sp_gravity_state_put_down (state, state->moved[i]);
  if (level->doors.n + level->crumbles.n > 0)
    sp_gravity_state_reset_tiles (state);
}

void
sp_gravity_state_take_back (SpGravityState *state)
{
  if (state->only_mover >= 0)
    {
      SpGravityPiece *snake = &state->pieces[state->only_mover];

      state->filling[snake->first] = SP_GRAVITY_EMPTY;
      *snake = state->loaded_pieces[state->only_mover];
      state->filling[sp_gravity_piece_get_spot (snake, snake->length - 1)] =
          SP_GRAVITY_FIRST_PIECE + state->only_mover;
    }
  else
    restore_all (state);
  state->counts = state->loaded_counts;
}
