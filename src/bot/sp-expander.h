/* Makes every move from positions of a search, and judges where each leads. It plays in a game of
 * its own, so each thread of a search has one. */

#pragma once

#include "bot/sp-estimate.h"
#include "bot/sp-node-set.h"

typedef struct
{
  gsize offset; /* of its node in the brood */
  gboolean wins;
  SpEstimate estimate; /* unless it wins */
} SpChild;

/* What the moves from some positions led to, in their order. */
typedef struct
{
  GArray *children; /* of SpChild */
  GByteArray *nodes;
  guint n_states; /* looked at */
  guint64 work;   /* a state costs a unit for each segment and food, and some more */
} SpBrood;

/* The positions to move on from, and what is not worth keeping of their children. */
typedef struct
{
  const SpNode *const *nodes;
  guint n_nodes;
  guint tick;
  guint ticks_left; /* after the move */
  const SpNodeSet *seen;
} SpParents;

typedef struct _SpExpander SpExpander;

SpExpander *sp_expander_new (const SpGame *start);
void sp_expander_free (SpExpander *expander);

/* The node of the game that it was made for, until its next call. */
const SpNode *sp_expander_pack_start (SpExpander *expander, const SpGame *start);
/* Replaces what is in @brood, which may be all zeros at first. */
void sp_expander_expand (SpExpander *expander, const SpParents *parents, SpBrood *brood);

void sp_brood_clear (SpBrood *brood);

static inline const SpNode *
sp_brood_get_node (const SpBrood *brood, const SpChild *child)
{
  return (gconstpointer) (brood->nodes->data + child->offset);
}
