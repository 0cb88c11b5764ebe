/* How many positions of a game can be reached, and how many of them can no longer be won. */

#pragma once

#include "bot/sp-solver.h"

typedef struct
{
  guint n_positions; /* 0 if there are too many to count */
  double dead_share; /* exact if they were counted, and otherwise from a sample */
} SpCensus;

/* @game is one player's, and still playing. @line wins it; the sample is taken round
 * it, with a fixed seed. The result means nothing if the watcher cancelled it. */
SpCensus sp_take_census (const SpGame *game, const char *line, const SpWatcher *watcher);
