/* rate ID: how hard a challenge is to think out. */

#include "bot/sp-rating.h"
#include "cli/sp-command.h"
#include "cli/sp-search-options.h"

#include <glib/gi18n.h>

#define DEFAULT_SECONDS 60

static gboolean as_json;
static char *seconds_text;

static void
print_json (const SpRating *rating)
{
  g_autofree char *positions = g_strdup_printf ("%u", rating->positions);
  char dead_ends[G_ASCII_DTOSTR_BUF_SIZE];

  if (rating->verdict != SP_VERDICT_SOLVED)
    {
      sp_print_line ("{\"result\": \"%s\", \"shortest\": null, \"proved\": false, "
                     "\"states\": %" G_GUINT64_FORMAT ", \"positions\": null, \"dead_ends\": null, "
                     "\"away_moves\": null, \"difficulty\": null, \"stars\": null}",
                     sp_verdict_to_nick (rating->verdict), rating->states);
      return;
    }

  sp_print_line ("{\"result\": \"solved\", \"shortest\": %u, \"proved\": %s, "
                 "\"states\": %" G_GUINT64_FORMAT ", \"positions\": %s, \"dead_ends\": %s, "
                 "\"away_moves\": %u, \"difficulty\": %u, \"stars\": %u}",
                 rating->shortest, rating->proved ? "true" : "false", rating->states,
                 rating->positions > 0 ? positions : "null",
                 g_ascii_formatd (dead_ends, sizeof dead_ends, "%.4f", rating->dead_ends),
                 rating->away_moves, rating->difficulty, sp_rating_get_stars (rating));
}

static void
print_text (const SpRating *rating)
{
  if (rating->verdict != SP_VERDICT_SOLVED)
    {
      sp_print_line ("%s", sp_describe_no_line (rating->verdict));
      return;
    }

  sp_print_line (_ ("Difficulty: %u of 100"), rating->difficulty);
  sp_print_line (_ ("Stars: %u of 3"), sp_rating_get_stars (rating));
  sp_print_line (rating->proved ? _ ("Moves in the shortest line: %u")
                                : _ ("Moves in the shortest line known: %u"),
                 rating->shortest);
  sp_print_line (_ ("Moves that lead away from the goal: %u"), rating->away_moves);
  sp_print_line (_ ("Positions searched to find a line: %u"),
                 (guint) MIN (rating->states, G_MAXUINT));
  if (rating->positions > 0)
    sp_print_line (_ ("Dead ends: %.0f%% of all positions (%u)"), 100 * rating->dead_ends,
                   rating->positions);
  else
    sp_print_line (_ ("Dead ends: about %.0f%%, from a sample"), 100 * rating->dead_ends);
}

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autoptr (SpRules) rules = NULL;
  SpSolverBudget budget = { 0 };
  SpRating rating;

  if (!sp_parse_seconds (invocation, seconds_text, DEFAULT_SECONDS, &budget.milliseconds))
    return SP_EXIT_USAGE;
  rules = sp_invocation_find_solo_rules (invocation, invocation->operands[0]);
  if (rules == NULL)
    return SP_EXIT_FAILED;
  if (!sp_rules_has_goal (rules))
    return sp_invocation_fail (invocation, SP_EXIT_FAILED,
                               _ ("“%s” has no goal, so it cannot be rated. Try “balance”."),
                               rules->id);

  sp_rate (rules, &budget, &rating);
  if (as_json)
    print_json (&rating);
  else
    print_text (&rating);
  return rating.verdict == SP_VERDICT_SOLVED ? SP_EXIT_OK : SP_EXIT_FAILED;
}

static const GOptionEntry options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  { "seconds", 0, 0, G_OPTION_ARG_STRING, &seconds_text,
    N_ ("Give up looking for a line after this long, instead of 60 seconds"), "N" },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_rate = {
  .name = "rate",
  .operands = N_ ("ID"),
  .summary = N_ ("Say how hard a challenge is to think out"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
