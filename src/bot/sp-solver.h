/* Finds a winning line for one player, playing by the engine's own tick.
 *
 * Lines are as in engine/sp-line.h. A watcher is told a length that no line is under, and a total
 * of 0.
 */

#pragma once

#include "bot/sp-watcher.h"
#include "engine/sp-game.h"

typedef enum
{
  SP_VERDICT_UNKNOWN,
  SP_VERDICT_SOLVED,
  SP_VERDICT_UNSOLVABLE, /* proved */
} SpVerdict;

/* Zero sets no limit, but memory is always kept under 1 GiB. The solver stops early once it has a
 * line and more work has stopped paying. */
typedef struct
{
  guint milliseconds;
  guint64 states;    /* unlike a time, gives the same result on every machine */
  gboolean any_line; /* stop at the first line, however long */
  gboolean thorough; /* use the whole budget to shorten the line or prove it shortest */
  guint n_threads;   /* 0 for one a core. The answer does not depend on it */
  const SpWatcher *watcher;
} SpSolverBudget;

typedef struct
{
  SpVerdict verdict;
  char *moves;       /* NULL unless solved */
  gboolean shortest; /* proved */
  guint64 states;    /* how many were looked at */
} SpSolution;

/* From this state on, ignoring its queued turns. With several players the verdict is unknown. */
SpSolution *sp_solve (const SpGame *game, const SpSolverBudget *budget);
void sp_solution_free (SpSolution *solution);

/* "unknown", "solved" or "unsolvable". */
const char *sp_verdict_to_nick (SpVerdict verdict);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSolution, sp_solution_free)
