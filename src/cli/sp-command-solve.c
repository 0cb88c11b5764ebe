#include "bot/sp-solver.h"
#include "cli/sp-command.h"

#include <glib/gi18n.h>
#include <string.h>

#define DEFAULT_SECONDS 10
#define MAX_SECONDS 86400

static gboolean as_json;
static gboolean thorough;
static char *seconds_text;
static char *seed_text;

static gboolean
parse_seconds (SpInvocation *invocation, guint *milliseconds)
{
  char *end = NULL;
  double seconds = seconds_text != NULL ? g_ascii_strtod (seconds_text, &end) : DEFAULT_SECONDS;

  if (seconds > 0 && seconds <= MAX_SECONDS && (end == NULL || *end == '\0'))
    {
      *milliseconds = MAX ((guint) (seconds * 1000), 1);
      return TRUE;
    }
  sp_invocation_fail (invocation, SP_EXIT_USAGE,
                      _ ("%s takes a number above 0 and up to %u, not “%s”."), "--seconds",
                      MAX_SECONDS, seconds_text);
  return FALSE;
}

static void
print_json (const SpSolution *solution, guint seed)
{
  sp_print_line ("{\"result\": \"%s\", \"moves\": \"%s\", \"shortest\": %s, \"seed\": %u, "
                 "\"states\": %" G_GUINT64_FORMAT "}",
                 sp_verdict_to_nick (solution->verdict),
                 solution->moves != NULL ? solution->moves : "",
                 solution->shortest ? "true" : "false", seed, solution->states);
}

static void
print_text (const SpSolution *solution)
{
  guint length = solution->moves != NULL ? strlen (solution->moves) : 0;

  if (solution->verdict == SP_VERDICT_UNSOLVABLE)
    sp_print_line ("%s", _ ("Cannot be won."));
  else if (solution->verdict == SP_VERDICT_UNKNOWN)
    sp_print_line ("%s",
                   _ ("Not known: no winning line was found in the time and memory allowed."));
  else if (solution->shortest)
    sp_print_line (ngettext ("Winnable in %u move, and no fewer:",
                             "Winnable in %u moves, and no fewer:", length),
                   length);
  else
    sp_print_line (ngettext ("Winnable in %u move, perhaps fewer:",
                             "Winnable in %u moves, perhaps fewer:", length),
                   length);

  if (solution->moves != NULL)
    sp_print_line ("%s", solution->moves);
}

static SpExitStatus
run (SpInvocation *invocation)
{
  SpSolverBudget budget = { .thorough = thorough };
  g_autoptr (SpRules) rules = NULL;
  g_autoptr (SpGame) game = NULL;
  g_autoptr (SpSolution) solution = NULL;
  guint seed = 1;

  if (!parse_seconds (invocation, &budget.milliseconds)
      || !sp_invocation_parse_number (invocation, "--seed", seed_text, 0, G_MAXUINT32, &seed))
    return SP_EXIT_USAGE;

  rules = sp_invocation_find_solo_rules (invocation, invocation->operands[0]);
  if (rules == NULL)
    return SP_EXIT_FAILED;
  if (seed_text == NULL && rules->kind == SP_KIND_CHALLENGE)
    seed = rules->seed;

  game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  solution = sp_solve (game, &budget);
  if (as_json)
    print_json (solution, seed);
  else
    print_text (solution);
  return solution->verdict == SP_VERDICT_SOLVED ? SP_EXIT_OK : SP_EXIT_FAILED;
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text,
    N_ ("Give up after this long, instead of 10 seconds"), "N" },
  { "thorough", 0, 0, G_OPTION_ARG_NONE, &thorough,
    N_ ("Use all of the time to look for a shorter line"), NULL },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
    N_ ("Use this seed, instead of the challenge’s own or 1"), "N" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_solve = {
  .name = "solve",
  .operands = N_ ("ID"),
  .summary = N_ ("Find a winning line, or prove that there is none"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
