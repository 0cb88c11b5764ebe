/* What is wrong with a level, in the words of the editor rather than those of a file. */

#pragma once

#include "draft/sp-level.h"

/* Each is worse than the one before. */
typedef enum
{
  SP_FLAW_WARNING,
  SP_FLAW_UNFINISHED, /* it cannot be saved */
  SP_FLAW_UNPLAYABLE, /* nor may the engine be given it */
} SpFlaw;

typedef struct
{
  SpFlaw flaw;
  SpCell cell;       /* to point at, or SP_NO_CELL */
  const char *title; /* translated */
  char *advice;
} SpLevelProblem;

/* The worst, or NULL if there is none. */
SpLevelProblem *sp_level_find_problem (const SpRules *level);
void sp_level_problem_free (SpLevelProblem *problem);

/* Whether there is a problem, and it is at least that bad. */
static inline gboolean
sp_level_problem_is (const SpLevelProblem *problem, SpFlaw flaw)
{
  return problem != NULL && problem->flaw >= flaw;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpLevelProblem, sp_level_problem_free)
