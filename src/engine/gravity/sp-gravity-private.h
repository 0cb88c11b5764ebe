/* What the files behind sp-gravity-state.h share. */

#pragma once

#include "engine/gravity/sp-gravity-state.h"

enum
{
  SP_GRAVITY_HOLDS_SNAKE = 1 << 0,
  SP_GRAVITY_HOLDS_CRATE = 1 << 1,
  SP_GRAVITY_HOLDS_ALL = SP_GRAVITY_HOLDS_SNAKE | SP_GRAVITY_HOLDS_CRATE,
  SP_GRAVITY_KILLS_SNAKE = 1 << 2,
  SP_GRAVITY_SINKS_CRATE = 1 << 3,
  SP_GRAVITY_MAY_HOLD = 1 << 4, /* a piece that is not yet known to be held */
};

/* How many steps of a snake's `trail` are used: with its head and length, under 64 bits. */
#define SP_GRAVITY_TRAIL_STEPS 15

static inline guint
sp_gravity_level_count_item_words (const SpGravityLevel *level)
{
  return (level->n_items + 63) / 64;
}

/* A snake's offsets start one place into its share of `bodies`, to leave room for a new head. */
static inline int *
sp_gravity_state_get_body_room (const SpGravityState *state, guint snake)
{
  return state->bodies + (gsize) snake * (state->level->max_length + 1);
}

/* Takes a piece out of `filling`. */
static inline void
sp_gravity_state_lift (SpGravityState *state, guint index)
{
  const SpGravityPiece *piece = &state->pieces[index];
  const guint16 *ground = state->level->ground + piece->origin;
  guint16 *filling = state->filling + piece->origin;

  for (guint i = 0; i < piece->length; i++)
    filling[piece->offsets[i]] = ground[piece->offsets[i]];
}

static inline void
sp_gravity_state_put_down (SpGravityState *state, guint index)
{
  const SpGravityPiece *piece = &state->pieces[index];
  guint16 *filling = state->filling + piece->origin;

  for (guint i = 0; i < piece->length; i++)
    filling[piece->offsets[i]] = SP_GRAVITY_FIRST_PIECE + index;
}

/* Whether what fills a spot holds up the piece, whatever the other pieces do. */
static inline gboolean
sp_gravity_is_footing (guint filling, gboolean is_crate)
{
  return filling - SP_GRAVITY_FOOD <= (guint) (SP_GRAVITY_SOLID - SP_GRAVITY_FOOD + is_crate);
}

/* The way from a spot to one next to it. */
static inline SpDirection
sp_gravity_get_way (int from, int to)
{
  if (to > from)
    return to == from + 1 ? SP_DIRECTION_RIGHT : SP_DIRECTION_DOWN;
  return to == from - 1 ? SP_DIRECTION_LEFT : SP_DIRECTION_UP;
}

/* Makes `gone` and `filling` agree with @gone. No piece may be down. */
void sp_gravity_state_set_gone (SpGravityState *state, const guint64 *gone);
/* Opens and closes doors and lets crumble go, by where the pieces are now. */
void sp_gravity_state_judge_tiles (SpGravityState *state);
/* The same for pieces that were put in place, and did not move there. */
void sp_gravity_state_reset_tiles (SpGravityState *state);
void sp_gravity_state_remove_item (SpGravityState *state, const SpGravityFixture *item);

/* Adds a step to the trace, which must not be NULL. @to gives its dx and dy. */
void sp_gravity_state_add_step (SpGravityState *state, SpGravityStepKind kind, guint piece,
                                int spot, int to, guint count);

static inline void
sp_gravity_state_note (SpGravityState *state, SpGravityStepKind kind, guint piece, int spot)
{
  if (G_UNLIKELY (state->trace != NULL))
    sp_gravity_state_add_step (state, kind, piece, spot, spot, 0);
}
