#include "bot/sp-balance.h"
#include "cli/sp-command.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define DEFAULT_GAMES 1000
#define MAX_BINS 10
#define BAR_WIDTH 40
#define PROGRESS_DELAY_US (700 * G_TIME_SPAN_MILLISECOND)
#define PROGRESS_PERIOD_US (100 * G_TIME_SPAN_MILLISECOND)

static gboolean as_json;
static char *games_text;
static char *seed_text;

typedef struct
{
  guint min, low, median, high, max; /* low and high are the 10th and 90th percentiles */
  double mean;
  guint first_bin;
  guint bin_width;
  guint n_bins;
  guint bins[MAX_BINS];
} Spread;

typedef struct
{
  guint n_games;
  guint n_wins;
  guint endings[SP_N_CAUSES]; /* SP_CAUSE_NONE counts the games that were cut short */
  Spread scores;
  Spread lengths;
  Spread ticks;
} Summary;

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

/* The least of 1, 2, 5, 10, 20… with which the range fits the bins. */
static guint
choose_bin_width (guint min, guint max)
{
  static const guint leading[] = { 1, 2, 5 };

  for (guint scale = 1;; scale *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (leading); i++)
      if (max / (leading[i] * scale) - min / (leading[i] * scale) < MAX_BINS)
        return leading[i] * scale;
}

static Spread
measure (const SpBotGame *outcomes, guint count, gsize field)
{
  g_autofree guint *values = g_new (guint, count);
  Spread spread;
  double sum = 0;

  for (guint i = 0; i < count; i++)
    sum += values[i] = G_STRUCT_MEMBER (guint, &outcomes[i], field);
  qsort (values, count, sizeof (guint), compare_numbers);

  spread = (Spread){ .min = values[0],
                     .low = values[count / 10],
                     .median = values[count / 2],
                     .high = values[count * 9 / 10],
                     .max = values[count - 1],
                     .mean = sum / count };
  spread.bin_width = choose_bin_width (spread.min, spread.max);
  spread.first_bin = spread.min / spread.bin_width;
  spread.n_bins = spread.max / spread.bin_width - spread.first_bin + 1;
  for (guint i = 0; i < count; i++)
    spread.bins[values[i] / spread.bin_width - spread.first_bin]++;
  return spread;
}

static gint64
get_bin_start (const Spread *spread, guint bin)
{
  return (gint64) (spread->first_bin + bin) * spread->bin_width;
}

static Summary
summarize (const SpBalance *balance, SpSkill skill)
{
  const SpBotGame *outcomes = balance->outcomes[skill];
  Summary summary = {
    .n_games = balance->n_games,
    .n_wins = sp_balance_count_wins (balance, skill),
    .scores = measure (outcomes, balance->n_games, offsetof (SpBotGame, score)),
    .lengths = measure (outcomes, balance->n_games, offsetof (SpBotGame, length)),
    .ticks = measure (outcomes, balance->n_games, offsetof (SpBotGame, ticks)),
  };

  for (guint i = 0; i < balance->n_games; i++)
    summary.endings[outcomes[i].cause] += outcomes[i].status != SP_STATUS_WON;
  return summary;
}

static JsonObject *
spread_to_json (const Spread *spread)
{
  JsonObject *object = json_object_new ();
  JsonArray *histogram = json_array_new ();

  for (guint i = 0; i < spread->n_bins; i++)
    {
      JsonObject *bin = json_object_new ();

      json_object_set_int_member (bin, "from", get_bin_start (spread, i));
      json_object_set_int_member (bin, "to", get_bin_start (spread, i + 1) - 1);
      json_object_set_int_member (bin, "games", spread->bins[i]);
      json_array_add_object_element (histogram, bin);
    }
  json_object_set_int_member (object, "min", spread->min);
  json_object_set_int_member (object, "p10", spread->low);
  json_object_set_int_member (object, "median", spread->median);
  json_object_set_int_member (object, "p90", spread->high);
  json_object_set_int_member (object, "max", spread->max);
  json_object_set_double_member (object, "mean", spread->mean);
  json_object_set_array_member (object, "histogram", histogram);
  return object;
}

static JsonObject *
summary_to_json (const Summary *summary, SpSkill skill)
{
  JsonObject *object = json_object_new ();
  JsonObject *deaths = json_object_new ();

  for (SpCause cause = SP_CAUSE_NONE + 1; cause < SP_N_CAUSES; cause++)
    if (summary->endings[cause] > 0)
      json_object_set_int_member (deaths, sp_cause_to_nick (cause), summary->endings[cause]);
  json_object_set_string_member (object, "skill", sp_skill_to_nick (skill));
  json_object_set_int_member (object, "wins", summary->n_wins);
  json_object_set_double_member (object, "win_rate", (double) summary->n_wins / summary->n_games);
  json_object_set_int_member (object, "unfinished", summary->endings[SP_CAUSE_NONE]);
  json_object_set_object_member (object, "deaths", deaths);
  json_object_set_object_member (object, "score", spread_to_json (&summary->scores));
  json_object_set_object_member (object, "length", spread_to_json (&summary->lengths));
  json_object_set_object_member (object, "ticks", spread_to_json (&summary->ticks));
  return object;
}

static void
print_json (const SpRules *rules, const SpBalance *balance, guint seed)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  JsonArray *skills = json_array_new ();

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    {
      Summary summary = summarize (balance, skill);

      json_array_add_object_element (skills, summary_to_json (&summary, skill));
    }
  json_object_set_string_member (object, "id", rules->id);
  json_object_set_int_member (object, "games", balance->n_games);
  json_object_set_int_member (object, "seed", seed);
  json_object_set_int_member (object, "max_ticks", balance->max_ticks);
  json_object_set_array_member (object, "skills", skills);
  sp_print_json (root, FALSE);
}

static void
print_histogram (const Spread *spread)
{
  guint tallest = 1;

  for (guint i = 0; i < spread->n_bins; i++)
    tallest = MAX (tallest, spread->bins[i]);
  for (guint i = 0; i < spread->n_bins && spread->n_bins > 1; i++)
    {
      g_autoptr (GString) bar = g_string_new (NULL);

      for (guint filled = 0; filled * tallest < spread->bins[i] * BAR_WIDTH; filled++)
        g_string_append (bar, "█");
      sp_print_line ("  %7" G_GINT64_FORMAT "–%-7" G_GINT64_FORMAT " %s%s%u",
                     get_bin_start (spread, i), get_bin_start (spread, i + 1) - 1, bar->str,
                     bar->len > 0 ? " " : "", spread->bins[i]);
    }
}

static void
print_summary (const Summary *summary, const SpRules *rules, guint max_ticks)
{
  double percent = 100.0 / summary->n_games;

  if (sp_rules_has_goal (rules) || summary->n_wins > 0)
    sp_print_line ("  %5.1f%%  %s", summary->n_wins * percent, _ ("Won"));
  for (SpCause cause = SP_CAUSE_EDGE; cause < SP_N_CAUSES; cause++)
    if (summary->endings[cause] > 0)
      sp_print_line ("  %5.1f%%  %s", summary->endings[cause] * percent,
                     sp_cause_get_label (cause));
  if (summary->endings[SP_CAUSE_NONE] > 0)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Was still playing when stopped at tick %u"), max_ticks);

      sp_print_line ("  %5.1f%%  %s", summary->endings[SP_CAUSE_NONE] * percent, text);
    }

  /* Translators: "most" is the middle 80% of the games. */
  sp_print_line (_ ("  Length: median %u, most from %u to %u, longest %u"), summary->lengths.median,
                 summary->lengths.low, summary->lengths.high, summary->lengths.max);
  sp_print_line (_ ("  Score: median %u, most from %u to %u, best %u"), summary->scores.median,
                 summary->scores.low, summary->scores.high, summary->scores.max);
  print_histogram (&summary->scores);
}

static void
print_text (const SpRules *rules, const SpBalance *balance)
{
  static const char *const skills[SP_N_SKILLS] = { N_ ("Beginner"), N_ ("Intermediate"),
                                                   N_ ("Expert") };

  sp_print_line (
      ngettext ("%s: %u game at each skill", "%s: %u games at each skill", balance->n_games),
      rules->id, balance->n_games);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    {
      Summary summary = summarize (balance, skill);

      sp_print_line ("\n%s", _ (skills[skill]));
      print_summary (&summary, rules, balance->max_ticks);
    }
}

static void
show_progress (guint done, guint total, gpointer data)
{
  gint64 *due = data;

  if (g_get_monotonic_time () < *due)
    return;

  *due = g_get_monotonic_time () + PROGRESS_PERIOD_US;
  fputc ('\r', stderr);
  fprintf (stderr, _ ("Playing game %u of %u…"), done + 1, total);
}

static SpBalance *
play (const SpRules *rules, guint n_games, guint seed)
{
  gint64 first_due = g_get_monotonic_time () + PROGRESS_DELAY_US;
  gint64 due = first_due;
  const SpWatcher watcher = { .on_progress = isatty (STDERR_FILENO) ? show_progress : NULL,
                              .data = &due };
  SpBalance *balance = sp_balance_new (rules, n_games, seed, &watcher);

  if (due != first_due)
    fputs ("\r\033[K", stderr);
  return balance;
}

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autoptr (SpRules) rules = NULL;
  g_autoptr (SpBalance) balance = NULL;
  guint n_games = DEFAULT_GAMES;
  guint seed = 1;

  if (!sp_invocation_parse_number (invocation, "--games", games_text, 1, SP_MILLION, &n_games)
      || !sp_invocation_parse_number (invocation, "--seed", seed_text, 0, G_MAXUINT32, &seed))
    return SP_EXIT_USAGE;

  rules = sp_invocation_find_solo_rules (invocation, invocation->operands[0]);
  if (rules == NULL)
    return SP_EXIT_FAILED;
  if (sp_rules_has_gravity (rules))
    return sp_invocation_fail (invocation, SP_EXIT_FAILED,
                               _ ("The bots do not play under gravity. Try “rate”."));

  balance = play (rules, n_games, seed);
  if (as_json)
    print_json (rules, balance, seed);
  else
    print_text (rules, balance);
  return SP_EXIT_OK;
}

static const GOptionEntry options[] = {
  { "games", 0, 0, G_OPTION_ARG_STRING, &games_text,
    N_ ("Play this many games at each skill, instead of 1000"), "N" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("Play a different set of games"), "N" },
  { "json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_ ("Print JSON"), NULL },
  G_OPTION_ENTRY_NULL,
};

const SpCommand sp_command_balance = {
  .name = "balance",
  .operands = N_ ("ID"),
  .summary = N_ ("See how bots with human reactions fare"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
