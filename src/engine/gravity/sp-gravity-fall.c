/* Which pieces are held, and how the others drop. */

#include "engine/gravity/sp-gravity-shift.h"

#include <string.h>

/* Pieces in separate loops of portals can take longer than anyone would wait to all be back where
 * they were, so a fall with this many carries counts as endless too. */
#define MAX_CARRIES 4096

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
      sp_gravity_state_remove_piece (state, index);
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

SpGravityOutcome
sp_gravity_state_fall (SpGravityState *state)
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
      sp_gravity_state_shift (state, n_loose, level->stride, depth, SP_GRAVITY_STEP_DROP);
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

      carried = sp_gravity_state_arrive (state, n_loose);
      if (carried >= 0 && is_endless (state, ++n_carries))
        {
          sp_gravity_state_note (state, SP_GRAVITY_STEP_LOSE, carried,
                                 state->pieces[carried].first);
          return SP_GRAVITY_LOST_FELL;
        }
    }
  return SP_GRAVITY_WON;
}
