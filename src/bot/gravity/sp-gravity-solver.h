/* Finds a shortest winning line for a gravity puzzle, or proves that there is none. */

#pragma once

#include "bot/sp-solver.h"
#include "engine/gravity/sp-gravity-state.h"

/* Zero sets no limit, or picks the default. */
typedef struct
{
  guint max_moves; /* a longer line does not count as a win */
  gsize max_bytes; /* by default, enough less than 1 GiB to leave room for the program */
} SpGravityLimits;

/* From a settled state that is not yet won. A line is always proved shortest, so `any_line` and
 * `thorough` change nothing. Its moves start with snake 1, and a digit switches snake. The watcher
 * is told the length that no line can be under, and a total of 0. */
SpSolution *sp_gravity_solve (const SpGravityState *start, const SpSolverBudget *budget,
                              const SpGravityLimits *limits);
