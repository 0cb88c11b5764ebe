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

/* Lifts the first @n_moved pieces of `moved` and shifts them @n_steps times. The caller puts them
 * down. */
static inline void
shift_pieces (SpGravityState *state, guint n_moved, int step, guint n_steps, SpGravityStepKind kind)
{
  for (guint i = 0; i < n_moved; i++)
    {
      guint index = state->moved[i];
      SpGravityPiece *piece = &state->pieces[index];

      if (state->level->portals.n > 0)
        expect_arrivals (state, index, step);
      note_shift (state, kind, index, piece->first, piece->first + step, n_steps);
      sp_gravity_state_lift (state, index);
      piece->origin += step * (int) n_steps;
      piece->first += step * (int) n_steps;
      piece->footing = 0;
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
  piece->footing = 0;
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

/* What all the spots @depth below a piece would do to it, as the bits of `holds`. */
static inline guint
look_below (const SpGravityState *state, guint index, guint depth)
{
  const SpGravityPiece *piece = &state->pieces[index];
  const guint16 *below = state->filling + piece->origin + (gsize) depth * state->level->stride;
  guint holds = 0;

  for (guint i = 0; i < piece->length; i++)
    holds |= state->holds[below[piece->offsets[i]]];
  return holds
         & (index < state->level->n_snakes
                ? SP_GRAVITY_HOLDS_SNAKE | SP_GRAVITY_KILLS_SNAKE | SP_GRAVITY_MAY_HOLD
                : SP_GRAVITY_HOLDS_CRATE | SP_GRAVITY_SINKS_CRATE | SP_GRAVITY_MAY_HOLD);
}

/* Lists in `moved` the pieces that are not known to be held, and returns how many they are. */
static inline guint
list_doubtful_pieces (SpGravityState *state)
{
  const SpGravityLevel *level = state->level;
  guint n = 0;

  for (guint i = 0; i < level->n_pieces; i++)
    {
      /* Later crates start lower down, so a pile is best taken from the last. */
      guint index = i < level->n_snakes ? i : level->n_pieces - 1 - (i - level->n_snakes);
      gboolean is_doubtful =
          (state->pieces[index].footing == 0) & (state->pieces[index].length > 0);

      state->holds[SP_GRAVITY_FIRST_PIECE + index] =
          is_doubtful ? SP_GRAVITY_MAY_HOLD : SP_GRAVITY_HOLDS_ALL;
      state->moved[n] = index;
      n += is_doubtful;
    }
  return n;
}

/* Keeps those of the first @n_loose in `moved` that are not held, and returns how many they are.
 * @below gets what is below them. */
static inline guint
keep_loose_pieces (SpGravityState *state, guint n_loose, guint *below)
{
  guint16 *piece_holds = state->holds + SP_GRAVITY_FIRST_PIECE;
  guint n_before;

  do
    {
      n_before = n_loose;
      n_loose = 0;
      *below = 0;
      for (guint i = 0; i < n_before; i++)
        {
          guint index = state->moved[i];
          guint holds;
          gboolean is_loose;

          piece_holds[index] = 0;
          holds = look_below (state, index, 1);
          is_loose = (holds & SP_GRAVITY_HOLDS_ALL) == 0;
          piece_holds[index] = is_loose ? SP_GRAVITY_MAY_HOLD : SP_GRAVITY_HOLDS_ALL;
          *below |= is_loose ? holds : 0;
          state->moved[n_loose] = index;
          n_loose += is_loose;
        }
    }
  while ((*below & SP_GRAVITY_MAY_HOLD) && n_loose < n_before);
  return n_loose;
}

/* How many cells the loose pieces drop before anything can happen to one of them. @below is what
 * is below them, and becomes what the last of those drops takes them into. */
static inline guint
measure_fall (const SpGravityState *state, guint n_loose, guint *below)
{
  const SpGravityLevel *level = state->level;
  guint depth = 1;

  if (!level->is_plain)
    return 1;

  for (; (*below & (SP_GRAVITY_KILLS_SNAKE | SP_GRAVITY_SINKS_CRATE)) == 0; depth++)
    {
      gboolean is_at_exit = FALSE;
      guint holds = 0;

      for (guint i = 0; i < n_loose; i++)
        {
          is_at_exit |=
              state->pieces[state->moved[i]].first + (int) depth * level->stride == level->exit;
          holds |= look_below (state, state->moved[i], depth + 1);
        }
      if (is_at_exit || (holds & SP_GRAVITY_HOLDS_ALL))
        break;
      *below = holds;
    }
  return depth;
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
      guint below;
      guint depth;
      int carried;

      if (level->doors.n + level->crumbles.n > 0)
        sp_gravity_state_judge_tiles (state);
      n_loose = keep_loose_pieces (state, list_doubtful_pieces (state), &below);
      if (n_loose == 0)
        return SP_GRAVITY_SETTLED;

      depth = measure_fall (state, n_loose, &below);
      if ((below & SP_GRAVITY_KILLS_SNAKE) && state->trace == NULL)
        return SP_GRAVITY_LOST_FELL;

      state->beat++;
      shift_pieces (state, n_loose, level->stride, depth, SP_GRAVITY_STEP_DROP);
      state->beat += depth - 1;
      for (guint i = 0; i < n_loose; i++)
        {
          SpGravityOutcome landing = land (state, state->moved[i]);

          if (outcome == SP_GRAVITY_SETTLED)
            outcome = landing;
        }
      if (outcome != SP_GRAVITY_SETTLED)
        return outcome;

      /* A lone piece that has stopped short of the exit, and of anything worse, has landed. */
      if (n_loose == 1 && (below & SP_GRAVITY_SINKS_CRATE) == 0 && level->is_plain
          && state->pieces[state->moved[0]].first != level->exit)
        return SP_GRAVITY_SETTLED;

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
  snake->footing =
      (snake->footing << 1 | sp_gravity_is_footing (state->filling[next + level->stride], FALSE))
      & G_MAXUINT32 >> (32 - MIN (snake->length, 32));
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
      snake->footing = 0;
      sp_gravity_state_put_down (state, index);
    }
  note_shift (state, SP_GRAVITY_STEP_EAT, index, snake->first, snake->first, snake->length);

  if (!food->lethal && (cut == 0 || snake->length > 1))
    return SP_GRAVITY_SETTLED;
  sp_gravity_state_note (state, SP_GRAVITY_STEP_LOSE, index, snake->first);
  return food->lethal ? SP_GRAVITY_LOST_LETHAL : SP_GRAVITY_LOST_POISON;
}

/* After a crawl that changed nothing else, support can have been lost only where the tail was. */
static inline gboolean
is_still_settled (const SpGravityState *state, guint snake, int tail)
{
  guint itself = SP_GRAVITY_FIRST_PIECE + snake;
  guint above = state->filling[tail - state->level->stride];
  guint below = state->filling[tail + state->level->stride];

  return ((above < SP_GRAVITY_FIRST_PIECE) | (above == itself))
         & ((state->pieces[snake].footing != 0) | (below == SP_GRAVITY_EMPTY) | (below == itself));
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
  int tail;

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
  tail = sp_gravity_piece_get_spot (piece, piece->length - 1);
  state->counts.moves += state->counts.moves < level->goal.moves;
  if (n_pushed > 0)
    shift_pieces (state, n_pushed, step, 1, SP_GRAVITY_STEP_PUSH);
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
  if (state->only_mover >= 0 && level->is_plain && is_still_settled (state, snake, tail))
    return SP_GRAVITY_SETTLED;
  return settle (state);
}

gboolean
sp_gravity_state_allows (SpGravityState *state, guint snake, SpDirection way)
{
  int step = state->level->steps[way];

  return (sp_gravity_state_list_moves (state) >> (snake * SP_N_DIRECTIONS + way) & 1) != 0
         && (!sp_gravity_state_has_piece_at (state, state->pieces[snake].first + step)
             || find_pushed_pieces (state, snake, step) > 0);
}
