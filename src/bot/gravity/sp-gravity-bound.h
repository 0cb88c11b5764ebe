/* A lower bound on the moves that a gravity position still needs.
 *
 * It never falls by more than 1 in a move, so a search in order of moves made plus this bound meets
 * each position first by a shortest way. Threads may share it.
 */

#pragma once

#include "engine/gravity/sp-gravity-state.h"

/* The position cannot be won. */
#define SP_GRAVITY_HOPELESS G_MAXUINT16

typedef struct SpGravityBound SpGravityBound;

SpGravityBound *sp_gravity_bound_new (const SpGravityLevel *level);
void sp_gravity_bound_free (SpGravityBound *bound);

/* For a settled state that is not yet won: at least 1, or SP_GRAVITY_HOPELESS. */
guint sp_gravity_bound_get (const SpGravityBound *bound, const SpGravityState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpGravityBound, sp_gravity_bound_free)
