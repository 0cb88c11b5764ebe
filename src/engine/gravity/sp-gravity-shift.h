/* How pieces shift and arrive, which a move and a fall share. Inline, for the solver's sake. */

#pragma once

#include "engine/gravity/sp-gravity-private.h"

/* sp-gravity-arrive.c: the rest of sp_gravity_state_arrive(), for when something may happen. */
int sp_gravity_state_arrive_in_order (SpGravityState *state, guint n_moved);
/* sp-gravity-fall.c: drops the pieces until all are held, or the run has ended. */
SpGravityOutcome sp_gravity_state_fall (SpGravityState *state);

static inline void
sp_gravity_state_note_shift (SpGravityState *state, SpGravityStepKind kind, guint piece, int from,
                             int to, guint n)
{
  if (G_UNLIKELY (state->trace != NULL))
    sp_gravity_state_add_step (state, kind, piece, from, to, n);
}

static inline void
sp_gravity_state_remove_piece (SpGravityState *state, guint index)
{
  SpGravityPiece *piece = &state->pieces[index];

  sp_gravity_state_lift (state, index);
  piece->first = 0;
  piece->length = 0;
  piece->owed = 0;
  state->only_mover = -1;
}

/* Notes the portals that a piece, still down where it was, is about to come to cover. */
static inline void
sp_gravity_state_expect_arrivals (SpGravityState *state, guint index, int step)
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
sp_gravity_state_shift (SpGravityState *state, guint n_moved, int step, guint n_steps,
                        SpGravityStepKind kind)
{
  for (guint i = 0; i < n_moved; i++)
    {
      guint index = state->moved[i];
      SpGravityPiece *piece = &state->pieces[index];

      if (state->level->portals.n > 0)
        sp_gravity_state_expect_arrivals (state, index, step);
      sp_gravity_state_note_shift (state, kind, index, piece->first, piece->first + step, n_steps);
      sp_gravity_state_lift (state, index);
      piece->origin += step * (int) n_steps;
      piece->first += step * (int) n_steps;
      piece->footing = 0;
    }
  state->only_mover = -1;
}

/* The first @n_moved pieces of `moved` arrive, in the order of their numbers. Returns the last that
 * was carried, or -1. */
static inline int
sp_gravity_state_arrive (SpGravityState *state, guint n_moved)
{
  const SpGravityLevel *level = state->level;
  gboolean is_eventful = state->n_arrivals + level->keys.n > 0;

  for (guint i = 0; i < n_moved; i++)
    is_eventful |= state->pieces[state->moved[i]].first == level->exit;
  return G_LIKELY (!is_eventful) ? -1 : sp_gravity_state_arrive_in_order (state, n_moved);
}
