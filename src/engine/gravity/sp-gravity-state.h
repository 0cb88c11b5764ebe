/* A gravity puzzle in play, and the one function that makes a move. docs/gravity.md has the rules.
 *
 * A state is laid out for moving. A position is the same thing packed into the level's
 * `position_words` words, to store and compare. Nothing allocates after sp_gravity_state_new().
 */

#pragma once

#include "engine/gravity/sp-gravity-level.h"
#include "engine/gravity/sp-gravity-trace.h"

typedef enum
{
  SP_GRAVITY_REFUSED, /* nothing changed */
  SP_GRAVITY_SETTLED,
  SP_GRAVITY_WON,
  SP_GRAVITY_LOST_SPIKES,
  SP_GRAVITY_LOST_FELL,
  SP_GRAVITY_LOST_LETHAL,
  SP_GRAVITY_LOST_POISON,
} SpGravityOutcome;

typedef struct
{
  int *offsets;  /* its spots less `origin`, a snake's from the head */
  int origin;    /* so that shifting it changes one number */
  int first;     /* the spot of its head or first cell; 0 once it has gone */
  guint length;  /* 0 once it has gone */
  guint owed;    /* growth still to come */
  guint32 trail; /* the last ways that a snake went, two bits each, the latest lowest */
  /* A bit for each of its first cells that is known to rest on something other than a piece. */
  guint32 footing;
} SpGravityPiece;

typedef struct
{
  guint n_snakes; /* still on the board */
  guint eaten;    /* good foods */
  guint score;    /* a position keeps it only if the goal asks for one */
  guint moves;    /* counted no further than the goal asks */
} SpGravityCounts;

/* Others may read the first group. */
typedef struct
{
  SpGravityLevel *level;
  SpGravityPiece *pieces;
  SpGravityCounts counts;
  guint16 *filling; /* for each spot, SP_GRAVITY_EMPTY or what is there */
  guint64 *gone;    /* a bit for each of the level's items */

  /* As loaded, and how far the state has come from that. */
  SpGravityPiece *loaded_pieces;
  SpGravityCounts loaded_counts;
  guint64 *loaded_gone;
  int only_mover; /* the snake, if one has crawled and nothing else has changed; otherwise -1 */

  /* Room to work in. */
  int *bodies;
  guint16 *holds;   /* for each filling, what it holds up */
  guint8 *is_moved; /* for each piece */
  guint *moved;
  guint *arrivals; /* portals that the moved pieces have just come to cover */
  guint n_arrivals;
  guint8 *stood_on; /* for each crumble */
  guint64 *landmark;
  guint64 *scratch;
  SpGravityTrace *trace;
  guint beat;
} SpGravityState;

/* The pieces as the description has them, not yet settled. */
SpGravityState *sp_gravity_state_new (const SpGravityLevel *level);
void sp_gravity_state_free (SpGravityState *state);
/* Both must be of the same level. */
void sp_gravity_state_copy_into (SpGravityState *state, const SpGravityState *source);

/* Settles a new state, as before the first move. @trace may be NULL, here and below. */
SpGravityOutcome sp_gravity_state_settle (SpGravityState *state, SpGravityTrace *trace);
/* Only for a settled state. A refused move leaves @trace alone too. After a loss the pieces are
 * where it happened, which may be on spikes or a row below the board. But with no trace a fatal
 * fall is not played out, and counts as SP_GRAVITY_LOST_FELL whatever it would end in. */
SpGravityOutcome sp_gravity_state_move (SpGravityState *state, guint snake, SpDirection way,
                                        SpGravityTrace *trace);

/* Whether that move would not be refused. It uses the state's room, but changes nothing. */
gboolean sp_gravity_state_allows (SpGravityState *state, guint snake, SpDirection way);

void sp_gravity_state_pack (const SpGravityState *state, guint64 *position);
/* As above, but the same for states that differ only in which of two like pieces is where. Loading
 * it may therefore renumber the pieces. */
void sp_gravity_state_pack_sorted (const SpGravityState *state, guint64 *position);
/* The same, but quicker, for a state that is one move on from the sorted position it loaded. */
void sp_gravity_state_pack_child (const SpGravityState *state, const guint64 *parent,
                                  guint64 *position);
void sp_gravity_state_load (SpGravityState *state, const guint64 *position);
/* Takes back a move made straight after loading, or after taking one back. Quicker than loading. */
void sp_gravity_state_take_back (SpGravityState *state);

gboolean sp_gravity_state_is_exit_open (const SpGravityState *state);

static inline int
sp_gravity_piece_get_spot (const SpGravityPiece *piece, guint index)
{
  return piece->origin + piece->offsets[index];
}

/* @item is a food, key or crumble of the level. */
static inline gboolean
sp_gravity_state_is_gone (const SpGravityState *state, const SpGravityFixture *item)
{
  gsize index = item - state->level->fixtures;

  return (state->gone[index / 64] >> (index % 64) & 1) != 0;
}

static inline gboolean
sp_gravity_state_has_piece_at (const SpGravityState *state, int spot)
{
  return state->filling[spot] >= SP_GRAVITY_FIRST_PIECE;
}

/* A bit, at 4 * snake + way, for each move that is not plainly refused. A push still may be. */
static inline guint
sp_gravity_state_list_moves (const SpGravityState *state)
{
  guint moves = 0;

  for (guint i = 0; i < state->level->n_snakes; i++)
    for (guint way = 0; way < SP_N_DIRECTIONS && state->pieces[i].length > 0; way++)
      {
        guint ahead = state->filling[state->pieces[i].first + state->level->steps[way]];
        guint is_open = (ahead <= SP_GRAVITY_FOOD) | (ahead >= SP_GRAVITY_FIRST_PIECE);

        moves |= (is_open & (ahead != SP_GRAVITY_FIRST_PIECE + i)) << (i * SP_N_DIRECTIONS + way);
      }
  return moves;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpGravityState, sp_gravity_state_free)
