#include "bot/sp-solver.h"
#include "cli/sp-command.h"
#include "cli/sp-search-options.h"
#include "engine/sp-line.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define DEFAULT_SECONDS 10
#define PROGRESS_PERIOD_US 250000

static gboolean as_json;
static gboolean thorough;
static char *seconds_text;
static char *seed_text;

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
  guint length = sp_line_count_moves (solution->moves);

  if (solution->verdict != SP_VERDICT_SOLVED)
    sp_print_line ("%s", sp_describe_no_line (solution->verdict));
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

typedef struct
{
  gint64 start;
  gint64 last_shown;
} Progress;

static void
show_progress (guint fewest_moves, guint total, gpointer data)
{
  Progress *progress = data;
  gint64 now = g_get_monotonic_time ();

  if (now < progress->last_shown + PROGRESS_PERIOD_US)
    return;

  progress->last_shown = now;
  fputc ('\r', stderr);
  /* Translators: the first number is seconds so far. */
  fprintf (stderr,
           ngettext ("Searching, %.0f s: a win takes at least %u move…",
                     "Searching, %.0f s: a win takes at least %u moves…", fewest_moves),
           (double) (now - progress->start) / G_USEC_PER_SEC, fewest_moves);
}

static SpSolution *
solve (const SpGame *game, SpSolverBudget budget)
{
  gint64 now = g_get_monotonic_time ();
  Progress progress = { now, now };
  const SpWatcher watcher = { .on_progress = isatty (STDERR_FILENO) ? show_progress : NULL,
                              .data = &progress };
  SpSolution *solution;

  budget.watcher = &watcher;
  solution = sp_solve (game, &budget);
  if (progress.last_shown != progress.start)
    fputs ("\r\033[K", stderr);
  return solution;
}

static SpExitStatus
run (SpInvocation *invocation)
{
  SpSolverBudget budget = { .thorough = thorough };
  g_autoptr (SpRules) rules = NULL;
  g_autoptr (SpGame) game = NULL;
  g_autoptr (SpSolution) solution = NULL;
  guint seed = 1;

  if (!sp_parse_seconds (invocation, seconds_text, DEFAULT_SECONDS, &budget.milliseconds)
      || !sp_invocation_parse_number (invocation, "--seed", seed_text, 0, G_MAXUINT32, &seed))
    return SP_EXIT_USAGE;

  rules = sp_invocation_find_solo_rules (invocation, invocation->operands[0]);
  if (rules == NULL)
    return SP_EXIT_FAILED;
  if (seed_text == NULL && rules->kind == SP_KIND_CHALLENGE)
    seed = rules->seed;

  game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  solution = solve (game, budget);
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
