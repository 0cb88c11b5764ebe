/* What the solver thinks of a position. Proofs rest on the lower bound alone. */

#pragma once

#include "engine/sp-game.h"

typedef struct
{
  guint lower_bound; /* no win takes fewer ticks from here */
  guint guess;       /* lower is more promising, in ticks */
  guint kind;        /* the same for positions that differ in little but the shape of the body */
  guint family; /* the same for those that also differ in which foods are left, but not how many */
} SpEstimate;

typedef struct _SpEstimator SpEstimator;

/* For this one-snake game's copies, from its present tick on. */
SpEstimator *sp_estimator_new (const SpGame *game);
void sp_estimator_free (SpEstimator *estimator);

/* FALSE if it is proved that the game cannot be won within @ticks_left. */
gboolean sp_estimator_admit (SpEstimator *estimator, const SpGame *game, guint ticks_left);
/* The dearer part of the work, for the game just admitted. */
SpEstimate sp_estimator_finish (SpEstimator *estimator);

/* As in sp-tail.h; or 0 in a game where the whole body always has to count. */
guint sp_estimator_count_segments_that_matter (SpEstimator *estimator, const SpGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpEstimator, sp_estimator_free)
