/* One tick's worth of positions in a search, and the choice of those to go on with. */

#pragma once

#include "bot/sp-estimate.h"
#include "bot/sp-node-set.h"

typedef struct
{
  SpNode *node;
  SpEstimate estimate;
  guint rank; /* for sp_beam_narrow() to use */
} SpCandidate;

/* Moves the @width that are most worth following to the front of an array of SpCandidate. Each turn
 * taken counts against a line, by @turn_eighths eighths of a tick. */
void sp_beam_narrow (GArray *candidates, guint width, guint turn_eighths);
