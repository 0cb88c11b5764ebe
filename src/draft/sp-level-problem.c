#include "draft/sp-level-problem.h"

#include "codec/sp-rules-build.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *paths; /* how the keys that the loader blames begin */
  const char *title;
  const char *advice;
} Wording;

/* The loader finds the problems, but speaks of keys and letters. The first match counts. */
static const Wording wordings[] = {
  { "start_length", N_ ("The snake does not fit"),
    N_ ("Clear the cells behind its head, turn it, or make it shorter.") },
  { "board.map board.edges speed", N_ ("The snake starts facing a wall"),
    N_ ("It starts facing a wall, with no time to turn.") },
  { "board.map board.edges", N_ ("The snake cannot get there"),
    N_ ("Open a way to the marked cell, or erase it.") },
  { "goal.length board", N_ ("The board is too small"),
    N_ ("Make more room, or lower the length to reach.") },
  { "goal.", N_ ("There is not enough food"),
    N_ ("Place more, add random food, or lower the goal.") },
  { "limit.ticks", N_ ("The moves run out too soon"),
    N_ ("Allow more moves than the snake must survive.") },
};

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
  for (gsize i = 0; i < G_N_ELEMENTS (wordings); i++)
    if (g_str_has_prefix (problem->paths, wordings[i].paths))
      return problem_new (get_flaw (problem), problem->cell, _ (wordings[i].title),
                          _ (wordings[i].advice));
  return problem_new (get_flaw (problem), problem->cell, _ ("The rules have a problem"),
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
  SpCell lone = sp_map_find_lone_portal (level->map);
  g_autoptr (SpLevelProblem) problem = NULL;

  if (lone != SP_NO_CELL)
    return problem_new (SP_FLAW_UNPLAYABLE, lone, _ ("This portal needs a twin"),
                        _ ("Place its other end with the Portal tool."));

  problem = ask_loader (level);
  if (!sp_level_problem_is (problem, SP_FLAW_UNFINISHED) && !sp_rules_has_goal (level))
    return problem_new (SP_FLAW_UNFINISHED, SP_NO_CELL, _ ("The level needs a goal"),
                        _ ("Place some food or an exit, or set a goal in the rules."));
  return g_steal_pointer (&problem);
}

void
sp_level_problem_free (SpLevelProblem *problem)
{
  g_free (problem->advice);
  g_free (problem);
}
