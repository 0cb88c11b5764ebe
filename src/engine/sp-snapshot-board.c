/* The part of a snapshot that is not snake. */

#include "engine/sp-snapshot-private.h"

#include <string.h>

static inline void
put_ticks_left (guint8 **out, const SpGame *game, const SpFood *food)
{
  sp_put_varint (out, food->last_tick == SP_UNLIMITED ? 0 : food->last_tick - game->tick);
}

static inline void
get_ticks_left (const guint8 **in, SpGame *game, SpFood *food)
{
  guint ticks_left = sp_get_varint (in);

  food->last_tick = ticks_left > 0 ? game->tick + ticks_left : SP_UNLIMITED;
  game->next_expiry_tick = MIN (game->next_expiry_tick, food->last_tick);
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
        sp_put_varint (&out, food->cell + 1);
        sp_put_varint (&out, food->type * 2 + (food->origin == SP_FOOD_SPECIAL));
        put_ticks_left (&out, game, food);
      }
  sp_put_varint (&out, 0);
  return out;
}

static void
unpack_spawned (SpGame *game, const guint8 *in)
{
  memcpy (&game->random, in, sizeof (SpRandom));
  in += sizeof (SpRandom);
  for (guint cell = sp_get_varint (&in); cell > 0; cell = sp_get_varint (&in))
    {
      guint type = sp_get_varint (&in);
      SpFoodOrigin origin = type % 2 ? SP_FOOD_SPECIAL : SP_FOOD_COUNTED;

      get_ticks_left (&in, game, sp_game_add_food (game, cell - 1, type / 2, origin));
    }
}

/* In the game's own order, since twists go through them in that. */
static guint8 *
pack_all_foods (const SpGame *game, guint8 *out)
{
  memcpy (out, &game->random, sizeof (SpRandom));
  out += sizeof (SpRandom);
  sp_put_varint (&out, game->in_force >> SP_FIRST_TWIST);
  sp_put_varint (&out, game->n_foods);
  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    {
      guint8 *marked;

      sp_put_varint (&out, food->cell);
      sp_put_varint (&out, food->type * (SP_FOOD_EXTRA + 1) + food->origin);
      put_ticks_left (&out, game, food);
      sp_put_varint (&out, food->seen_by);
      marked = out++;
      *marked = 0;
      for (guint i = 0; i < SP_N_FOOD_MARKS; i++)
        if (food->marks.all[i] != 0)
          {
            *marked |= 1 << i;
            sp_put_varint (&out, food->marks.all[i]);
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
  game->in_force |= (SpMechanicSet) sp_get_varint (&in) << SP_FIRST_TWIST;
  for (guint n_foods = sp_get_varint (&in); n_foods > 0; n_foods--)
    {
      SpCell cell = sp_get_varint (&in);
      guint type = sp_get_varint (&in);
      SpFood *food =
          sp_game_add_food (game, cell, type / (SP_FOOD_EXTRA + 1), type % (SP_FOOD_EXTRA + 1));
      guint marked;

      get_ticks_left (&in, game, food);
      food->seen_by = sp_get_varint (&in);
      marked = *in++;
      for (guint i = 0; i < SP_N_FOOD_MARKS; i++)
        food->marks.all[i] = marked >> i & 1 ? sp_get_varint (&in) : 0;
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

        sp_put_varint (&out, place - last);
        *out++ = (guint8) (changes >> byte * 8);
        changes &= ~((guint64) G_MAXUINT8 << byte * 8);
        last = place;
      }
  sp_put_varint (&out, 0);

  sp_put_varint (&out, crates->count);
  for (guint i = 0; i < crates->count; i++)
    {
      const SpOccupancy *there = &game->cells[crates->cells[i]];

      sp_put_varint (&out, crates->cells[i] * 2u + (there->crate > game->n_placed_crates));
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
  for (guint step = sp_get_varint (&in); step > 0; step = sp_get_varint (&in))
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
  for (guint n_crates = sp_get_varint (&in); n_crates > 0; n_crates--)
    {
      guint cell = sp_get_varint (&in);

      sp_game_set_crate (game, cell / 2, cell % 2 ? ++last_number : 1, *in++);
    }
  return in;
}

guint8 *
sp_snapshot_pack_board (const SpSnapshotFormat *format, const SpGame *game, guint8 *out)
{
  if (format->first_state != NULL)
    out = pack_terrain (format, game, out);
  out = format->has_twists ? pack_all_foods (game, out) : pack_placed (format, game, out);
  if (format->spawns && !format->has_twists)
    out = pack_spawned (game, out);
  return out;
}

void
sp_snapshot_unpack_board (const SpSnapshotFormat *format, SpGame *game, const guint8 *in)
{
  if (format->first_state != NULL)
    in = unpack_terrain (format, game, in);
  in = format->has_twists ? unpack_all_foods (game, in) : unpack_placed (format, game, in);
  if (format->spawns && !format->has_twists)
    unpack_spawned (game, in);
}
