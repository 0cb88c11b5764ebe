/* One move: refuse, push, move, arrive and settle. The solver makes millions a second. */

#include "engine/gravity/sp-gravity-private.h"

#include <string.h>

/* Pieces in separate loops of portals can take longer than anyone would wait to all be back where
 * they were, so a fall with this many carries counts as endless too. */
#define MAX_CARRIES 4096

static inline void
note_shift (SpGravityState *state, SpGravityStepKind kind, guint piece, int from, int to, guint n)
{
  if (G_UNLIKELY (state->trace != NULL))
    sp_gravity_state_add_step (state, kind, piece, from, to, n);
}

static void
remove_piece (SpGravityState *state, guint index)
{
  SpGravityPiece *piece = &state->pieces[index];

  sp_gravity_state_lift (state, index);
  piece->first = 0;
  piece->length = 0;
  piece->owed = 0;
  state->only_mover = -1;
}

/* Notes the portals that a piece, still down where it was, is about to come to cover. */
static void
expect_arrivals (SpGravityState *state, guint index, int step)
{
  const SpGravityPiece *piece = &state->pieces[index];

  for (guint i = 0; i < piece->length; i++)
    {
      int spot = sp_gravity_piece_get_spot (piece, i) + step;
      const SpGravityFixture *fixture = state->level->fixture_at[spot];

      if (fixture != NULL && fixture->twin != 0
          && state->filling[spot] != SP_GRAVITY_FIRST_PIECE + index)
        state->arrivals[state->n_arrivals++] = spot;
    }
}

/* Lifts the first @n_moved pieces of `moved` and shifts them. The caller puts them down. */
static inline void
shift_pieces (SpGravityState *state, guint n_moved, int step, SpGravityStepKind kind)
{
  for (guint i = 0; i < n_moved; i++)
    {
      guint index = state->moved[i];
      SpGravityPiece *piece = &state->pieces[index];

      if (state->level->portals.n > 0)
        expect_arrivals (state, index, step);
      note_shift (state, kind, index, piece->first, piece->first + step, 1);
      sp_gravity_state_lift (state, index);
      piece->origin += step;
      piece->first += step;
    }
  state->only_mover = -1;
}

static gboolean
try_carry (SpGravityState *state, guint index, int portal)
{
  SpGravityPiece *piece = &state->pieces[index];
  const SpGravityLevel *level = state->level;
  int twin = level->fixture_at[portal]->twin;
  int dx = sp_gravity_level_x (level, twin) - sp_gravity_level_x (level, portal);
  int dy = sp_gravity_level_y (level, twin) - sp_gravity_level_y (level, portal);

  for (guint i = 0; i < piece->length; i++)
    {
      int spot = sp_gravity_piece_get_spot (piece, i);

      if ((guint) (sp_gravity_level_x (level, spot) + dx) >= level->width
          || (guint) (sp_gravity_level_y (level, spot) + dy) >= level->height
          || state->filling[spot + twin - portal] != SP_GRAVITY_EMPTY)
        return FALSE;
    }

  note_shift (state, SP_GRAVITY_STEP_CARRY, index, portal, twin, 0);
  sp_gravity_state_lift (state, index);
  piece->origin += twin - portal;
  piece->first += twin - portal;
  sp_gravity_state_put_down (state, index);
  state->only_mover = -1;
  return TRUE;
}

/* By the first of its new portals that has room, in the order of its cells. */
static gboolean
carry (SpGravityState *state, guint index)
{
  for (guint i = 0; i < state->n_arrivals; i++)
    {
      int portal = (int) state->arrivals[i];

      if (state->filling[portal] == SP_GRAVITY_FIRST_PIECE + index
          && try_carry (state, index, portal))
        return TRUE;
    }
  return FALSE;
}

static void
take_key (SpGravityState *state, guint snake)
{
  const SpGravityFixture *key = state->level->fixture_at[state->pieces[snake].first];

  if (key != NULL && key->tile.kind == SP_GRAVITY_TILE_KEY
      && !sp_gravity_state_is_gone (state, key))
    {
      sp_gravity_state_remove_item (state, key);
      sp_gravity_state_note (state, SP_GRAVITY_STEP_KEY, snake, key->spot);
    }
}

/* Returns whether it was carried. */
static gboolean
arrive (SpGravityState *state, guint index)
{
  const SpGravityLevel *level = state->level;
  gboolean carried;

  if (index >= level->n_snakes)
    return carry (state, index);

  if (state->pieces[index].first == level->exit && sp_gravity_state_is_exit_open (state))
    {
      sp_gravity_state_note (state, SP_GRAVITY_STEP_LEAVE, index, level->exit);
      remove_piece (state, index);
      state->counts.n_snakes--;
      return FALSE;
    }

  take_key (state, index);
  carried = carry (state, index);
  if (carried)
    take_key (state, index);
  return carried;
}

/* The first @n_moved pieces of `moved` arrive, in the order of their numbers. Returns the last that
 * was carried, or -1. */
static inline int
arrive_all (SpGravityState *state, guint n_moved)
{
  const SpGravityLevel *level = state->level;
  gboolean is_eventful = state->n_arrivals + level->keys.n > 0;
  int carried = -1;

  for (guint i = 0; i < n_moved; i++)
    is_eventful |= state->pieces[state->moved[i]].first == level->exit;
  if (G_LIKELY (!is_eventful))
    return -1;

  for (guint i = 0; i < n_moved; i++)
    state->is_moved[state->moved[i]] = TRUE;
  for (guint i = 0; i < level->n_pieces; i++)
    if (state->is_moved[i])
      {
        state->is_moved[i] = FALSE;
        if (arrive (state, i))
          carried = (int) i;
      }
  state->n_arrivals = 0;
  return carried;
}

static inline gboolean
is_held (const SpGravityState *state, guint index)
{
  const SpGravityPiece *piece = &state->pieces[index];
  const guint16 *below = state->filling + piece->origin + state->level->stride;
  guint holds = piece->length == 0 ? SP_GRAVITY_HOLDS_ALL : 0;

  for (guint i = 0; i < piece->length; i++)
    holds |= state->holds[below[piece->offsets[i]]];
  return (holds
          & (index < state->level->n_snakes ? SP_GRAVITY_HOLDS_SNAKE : SP_GRAVITY_HOLDS_CRATE))
         != 0;
}

/* Lists the pieces that are not held in `moved`, and returns how many they are. */
static inline guint
find_loose_pieces (SpGravityState *state)
{
  guint8 *piece_holds = state->holds + SP_GRAVITY_FIRST_PIECE;
  guint *loose = state->moved;
  guint n_loose = state->level->n_pieces;
  guint n_before;

  /* Later crates start lower down, so a pile is best taken from the last. */
  for (guint i = 0; i < n_loose; i++)
    {
      loose[i] = i < state->level->n_snakes ? i : n_loose - 1 - (i - state->level->n_snakes);
      piece_holds[i] = 0;
    }

  do
    {
      n_before = n_loose;
      n_loose = 0;
      for (guint i = 0; i < n_before; i++)
        {
          guint index = loose[i];
          gboolean held = is_held (state, index);

          piece_holds[index] = held ? SP_GRAVITY_HOLDS_ALL : 0;
          loose[n_loose] = index;
          n_loose += !held;
        }
    }
  while (n_loose > 0 && n_loose < n_before);
  return n_loose;
}

/* Puts down a piece that has dropped, and returns what that does to the run. */
static inline SpGravityOutcome
land (SpGravityState *state, guint index)
{
  const SpGravityPiece *piece = &state->pieces[index];
  guint16 *filling = state->filling + piece->origin;
  guint met = 0;

  for (guint i = 0; i < piece->length; i++)
    {
      met |= filling[piece->offsets[i]];
      filling[piece->offsets[i]] = SP_GRAVITY_FIRST_PIECE + index;
    }
  if (met == SP_GRAVITY_EMPTY)
    return SP_GRAVITY_SETTLED;

  if (index >= state->level->n_snakes)
    {
      sp_gravity_state_note (state, SP_GRAVITY_STEP_SINK, index, piece->first);
      remove_piece (state, index);
      return SP_GRAVITY_SETTLED;
    }

  met = met == SP_GRAVITY_WATER ? SP_GRAVITY_WATER : SP_GRAVITY_SPIKES;
  for (guint i = 0; state->trace != NULL && i < piece->length; i++)
    if (state->level->ground[sp_gravity_piece_get_spot (piece, i)] == met)
      {
        sp_gravity_state_note (state, SP_GRAVITY_STEP_LOSE, index,
                               sp_gravity_piece_get_spot (piece, i));
        break;
      }
  return met == SP_GRAVITY_WATER ? SP_GRAVITY_LOST_FELL : SP_GRAVITY_LOST_SPIKES;
}

/* Brent's way to find a cycle: compare with the position at the last power of two. */
static gboolean
is_endless (SpGravityState *state, guint n_carries)
{
  gsize size = state->level->position_words * sizeof (guint64);

  sp_gravity_state_pack (state, state->scratch);
  if (n_carries == MAX_CARRIES
      || (n_carries > 1 && memcmp (state->scratch, state->landmark, size) == 0))
    return TRUE;
  if ((n_carries & (n_carries - 1)) == 0)
    memcpy (state->landmark, state->scratch, size);
  return FALSE;
}

static SpGravityOutcome
settle (SpGravityState *state)
{
  const SpGravityLevel *level = state->level;
  guint n_carries = 0;

  while (state->counts.n_snakes > 0)
    {
      SpGravityOutcome outcome = SP_GRAVITY_SETTLED;
      guint n_loose;
      int carried;

      if (level->doors.n + level->crumbles.n > 0)
        sp_gravity_state_judge_tiles (state);
      n_loose = find_loose_pieces (state);
      if (n_loose == 0)
        return SP_GRAVITY_SETTLED;

      state->beat++;
      shift_pieces (state, n_loose, level->stride, SP_GRAVITY_STEP_DROP);
      for (guint i = 0; i < n_loose; i++)
        {
          SpGravityOutcome landing = land (state, state->moved[i]);

          if (outcome == SP_GRAVITY_SETTLED)
            outcome = landing;
        }
      if (outcome != SP_GRAVITY_SETTLED)
        return outcome;

      carried = arrive_all (state, n_loose);
      if (carried >= 0 && is_endless (state, ++n_carries))
        {
          sp_gravity_state_note (state, SP_GRAVITY_STEP_LOSE, carried,
                                 state->pieces[carried].first);
          return SP_GRAVITY_LOST_FELL;
        }
    }
  return SP_GRAVITY_WON;
}

static inline void
begin (SpGravityState *state, SpGravityTrace *trace)
{
  state->trace = trace;
  state->beat = 0;
  state->n_arrivals = 0;
  if (trace != NULL)
    {
      trace->n_steps = 0;
      trace->n_drops = 0;
      trace->cut_short = FALSE;
    }
}

SpGravityOutcome
sp_gravity_state_settle (SpGravityState *state, SpGravityTrace *trace)
{
  begin (state, trace);
  return settle (state);
}

/* Lists in `moved` the piece ahead of the snake and all that it would shift. Returns how many they
 * are, or 0 if they cannot go. */
static guint
find_pushed_pieces (SpGravityState *state, guint mover, int step)
{
  const SpGravityPiece *snake = &state->pieces[mover];
  int freed = snake->owed == 0 ? sp_gravity_piece_get_spot (snake, snake->length - 1) : 0;
  gboolean blocked = FALSE;
  guint n_moved = 1;

  state->moved[0] = state->filling[snake->first + step] - SP_GRAVITY_FIRST_PIECE;
  state->is_moved[state->moved[0]] = TRUE;
  for (guint i = 0; i < n_moved && !blocked; i++)
    {
      const SpGravityPiece *piece = &state->pieces[state->moved[i]];

      for (guint j = 0; j < piece->length && !blocked; j++)
        {
          int spot = sp_gravity_piece_get_spot (piece, j) + step;
          guint met = state->filling[spot];
          guint other = met - SP_GRAVITY_FIRST_PIECE;

          if (met < SP_GRAVITY_FIRST_PIECE)
            blocked = met != SP_GRAVITY_EMPTY;
          else if (other == mover)
            blocked = spot != freed;
          else if (!state->is_moved[other])
            {
              state->is_moved[other] = TRUE;
              state->moved[n_moved++] = other;
            }
        }
    }

  for (guint i = 0; i < n_moved; i++)
    state->is_moved[state->moved[i]] = FALSE;
  return blocked ? 0 : n_moved;
}

static inline void
crawl (SpGravityState *state, guint index, SpDirection way)
{
  const SpGravityLevel *level = state->level;
  SpGravityPiece *snake = &state->pieces[index];
  int next = snake->first + level->steps[way];

  if (G_UNLIKELY (snake->offsets == sp_gravity_state_get_body_room (state, index)))
    snake->offsets = memmove (snake->offsets + 1, snake->offsets, snake->length * sizeof (int));

  if (snake->owed > 0)
    {
      snake->owed--;
      snake->length++;
    }
  else
    state->filling[sp_gravity_piece_get_spot (snake, snake->length - 1)] = SP_GRAVITY_EMPTY;

  note_shift (state, SP_GRAVITY_STEP_MOVE, index, snake->first, next, snake->length);
  *--snake->offsets = next - snake->origin;
  snake->first = next;
  snake->trail = snake->trail << 2 | way;
  state->filling[next] = SP_GRAVITY_FIRST_PIECE + index;
  if (level->portals.n > 0 && level->fixture_at[next] != NULL && level->fixture_at[next]->twin != 0)
    state->arrivals[state->n_arrivals++] = next;
}

static SpGravityOutcome
digest (SpGravityState *state, guint index, const SpFoodType *food)
{
  SpGravityPiece *snake = &state->pieces[index];
  SpGravityCounts *counts = &state->counts;
  guint cut = sp_food_type_get_cut (food, snake->length);

  counts->eaten += !sp_food_type_is_hazard (food);
  counts->score += MIN (food->points, G_MAXUINT - counts->score);
  counts->score -= MIN (sp_food_type_get_penalty (food, counts->score), counts->score);
  if (cut > 0)
    {
      sp_gravity_state_lift (state, index);
      snake->length -= MIN (cut, snake->length - 1);
      snake->owed = 0;
      sp_gravity_state_put_down (state, index);
    }
  note_shift (state, SP_GRAVITY_STEP_EAT, index, snake->first, snake->first, snake->length);

  if (!food->lethal && (cut == 0 || snake->length > 1))
    return SP_GRAVITY_SETTLED;
  sp_gravity_state_note (state, SP_GRAVITY_STEP_LOSE, index, snake->first);
  return food->lethal ? SP_GRAVITY_LOST_LETHAL : SP_GRAVITY_LOST_POISON;
}

SpGravityOutcome
sp_gravity_state_move (SpGravityState *state, guint snake, SpDirection way, SpGravityTrace *trace)
{
  const SpGravityLevel *level = state->level;
  SpGravityPiece *piece = &state->pieces[snake];
  int step = level->steps[way];
  const SpFoodType *food = NULL;
  guint n_pushed = 0;
  guint ahead;

  if (piece->length == 0)
    return SP_GRAVITY_REFUSED;
  ahead = state->filling[piece->first + step];
  if (ahead > SP_GRAVITY_FOOD)
    {
      if (ahead < SP_GRAVITY_FIRST_PIECE || ahead == SP_GRAVITY_FIRST_PIECE + snake)
        return SP_GRAVITY_REFUSED;
      n_pushed = find_pushed_pieces (state, snake, step);
      if (n_pushed == 0)
        return SP_GRAVITY_REFUSED;
    }

  begin (state, trace);
  state->only_mover = (int) snake;
  state->counts.moves += state->counts.moves < level->goal.moves;
  if (n_pushed > 0)
    shift_pieces (state, n_pushed, step, SP_GRAVITY_STEP_PUSH);
  else if (ahead == SP_GRAVITY_FOOD)
    {
      food = level->fixture_at[piece->first + step]->tile.food;
      piece->owed += food->grow;
      sp_gravity_state_remove_item (state, level->fixture_at[piece->first + step]);
    }
  crawl (state, snake, way);
  for (guint i = 0; i < n_pushed; i++)
    sp_gravity_state_put_down (state, state->moved[i]);

  if (food != NULL)
    {
      SpGravityOutcome outcome = digest (state, snake, food);

      if (outcome != SP_GRAVITY_SETTLED)
        return outcome;
    }

  state->moved[n_pushed] = snake;
  arrive_all (state, n_pushed + 1);
  return settle (state);
}
