#include "bot/sp-solver.h"

#include "bot/gravity/sp-gravity-solver.h"
#include "bot/sp-beam-solver.h"
#include "engine/gravity/sp-gravity-play.h"

SpSolution *
sp_solve (const SpGame *game, const SpSolverBudget *budget)
{
  if (game->gravity == NULL || game->status != SP_STATUS_PLAYING)
    return sp_beam_solve (game, budget);
  return sp_gravity_solve (
      game->gravity->state, budget,
      &(SpGravityLimits){ .max_moves = game->rules->limit.ticks - game->tick });
}

void
sp_solution_free (SpSolution *solution)
{
  g_free (solution->moves);
  g_free (solution);
}

const char *
sp_verdict_to_nick (SpVerdict verdict)
{
  static const char *const nicks[] = { "unknown", "solved", "unsolvable" };

  return nicks[verdict];
}
