/* One move: refuse, push, crawl and eat. The solver makes millions a second. */

#include "engine/gravity/sp-gravity-shift.h"

#include <string.h>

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
  return sp_gravity_state_fall (state);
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

  sp_gravity_state_note_shift (state, SP_GRAVITY_STEP_MOVE, index, snake->first, next,
                               snake->length);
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
  sp_gravity_state_note_shift (state, SP_GRAVITY_STEP_EAT, index, snake->first, snake->first,
                               snake->length);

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
    sp_gravity_state_shift (state, n_pushed, step, 1, SP_GRAVITY_STEP_PUSH);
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
  sp_gravity_state_arrive (state, n_pushed + 1);
  if (state->only_mover >= 0 && level->is_plain && is_still_settled (state, snake, tail))
    return SP_GRAVITY_SETTLED;
  return sp_gravity_state_fall (state);
}

gboolean
sp_gravity_state_allows (SpGravityState *state, guint snake, SpDirection way)
{
  int step = state->level->steps[way];

  return (sp_gravity_state_list_moves (state) >> (snake * SP_N_DIRECTIONS + way) & 1) != 0
         && (!sp_gravity_state_has_piece_at (state, state->pieces[snake].first + step)
             || find_pushed_pieces (state, snake, step) > 0);
}
