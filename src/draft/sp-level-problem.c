#include "draft/sp-level-problem.h"

#include "codec/sp-rules-build.h"

#include <glib/gi18n.h>

/* clang-format off */
static const struct
{
  const char *title;
  const char *advice;
} wordings[SP_N_PROBLEM_KINDS] = {
  [SP_PROBLEM_BODY_MISFITS] = { N_("The snake does not fit"),
    N_("Its body runs into something. Clear the way, or draw it again.") },
  [SP_PROBLEM_FACES_WALL] = { N_("The snake starts facing a wall"),
    N_("It starts facing a wall, with no time to turn.") },
  [SP_PROBLEM_UNREACHABLE] = { N_("The snake cannot get there"),
    N_("Open a way to the marked cell, or erase it.") },
  [SP_PROBLEM_IDLE_EXIT] = { N_("The exit never opens"),
    N_("The exit never opens, since the goal does not ask for it.") },
  [SP_PROBLEM_NO_EXIT] = { N_("The level needs an exit"),
    N_("Place one with the Exit tool.") },
  [SP_PROBLEM_LITTLE_FOOD] = { N_("There is not enough food"),
    N_("Place more, add random food, or lower the goal.") },
  [SP_PROBLEM_LITTLE_ROOM] = { N_("The board is too small"),
    N_("Make more room, or lower the length to reach.") },
  [SP_PROBLEM_FEW_TICKS] = { N_("The moves run out too soon"),
    N_("Allow more moves than the snake must survive.") },
  [SP_PROBLEM_UNSUPPORTED_TILE] = { N_("This tile does not work with gravity"),
    N_("Erase it, or switch gravity off. Spikes work if they are always up.") },
};
/* clang-format on */

static SpLevelProblem *
problem_new (SpFlaw flaw, SpCell cell, const char *title, const char *advice)
{
  return g_memdup2 (&(SpLevelProblem){ flaw, cell, title, g_strdup (advice) },
                    sizeof (SpLevelProblem));
}

static SpFlaw
get_flaw (const SpRulesProblem *problem)
{
  if (problem->unsafe)
    return SP_FLAW_UNPLAYABLE;
  return problem->severity == SP_SEVERITY_ERROR ? SP_FLAW_UNFINISHED : SP_FLAW_WARNING;
}

static SpLevelProblem *
reword (const SpRulesProblem *problem)
{
  if (problem->kind != SP_PROBLEM_OTHER)
    return problem_new (get_flaw (problem), problem->cell, _ (wordings[problem->kind].title),
                        _ (wordings[problem->kind].advice));
  return problem_new (get_flaw (problem), problem->cell,
                      problem->cell != SP_NO_CELL ? _ ("The marked cell has a problem")
                                                  : _ ("The rules have a problem"),
                      problem->message);
}

static SpLevelProblem *
ask_loader (const SpRules *level)
{
  g_autoptr (GArray) problems = sp_rules_find_problems (level);
  const SpRulesProblem *worst = NULL;

  for (guint i = 0; i < problems->len; i++)
    {
      const SpRulesProblem *problem = &g_array_index (problems, SpRulesProblem, i);

      if (worst == NULL || get_flaw (problem) > get_flaw (worst))
        worst = problem;
    }
  return worst != NULL ? reword (worst) : NULL;
}

SpLevelProblem *
sp_level_find_problem (const SpRules *level)
{
  g_autoptr (SpSheet) sheet = sp_sheet_new (level);
  SpCell lone = sp_sheet_find_lone_portal (sheet);
  SpSheetSpot last = sheet->snakes[sheet->n_snakes - 1].head;

  if (lone != SP_NO_CELL)
    return problem_new (SP_FLAW_UNPLAYABLE, lone, _ ("This portal needs a twin"),
                        _ ("Place its other end with the Portal tool."));
  if (sheet->n_snakes > sp_level_get_most_snakes (level))
    return problem_new (SP_FLAW_UNPLAYABLE, last.y * level->width + last.x,
                        _ ("Several snakes need gravity"),
                        _ ("Erase this head, or switch gravity on."));
  return ask_loader (level);
}

void
sp_level_problem_free (SpLevelProblem *problem)
{
  g_free (problem->advice);
  g_free (problem);
}
