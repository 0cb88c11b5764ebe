/* How much of a snake's body can still matter.
 *
 * A segment that will be gone before the head could get to its cell, and before any food is placed,
 * cannot change what happens. Positions that differ only in such segments count as one.
 */

#pragma once

#include "bot/sp-distances.h"
#include "bot/sp-food-index.h"

/* Whether that holds in this one-snake game, and is cheap enough to work out. */
gboolean sp_tail_can_be_ignored (const SpGame *game);

/* The segments from the head to the last that can matter. @ticks is of SP_METRIC_TICKS. */
guint sp_count_segments_that_matter (const SpGame *game, SpDistances *ticks,
                                     const SpFoodIndex *food_index);
