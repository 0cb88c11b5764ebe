/* The search behind sp_solve(), for every game but one that is playing under gravity. */

#pragma once

#include "bot/sp-solver.h"

SpSolution *sp_beam_solve (const SpGame *game, const SpSolverBudget *budget);
