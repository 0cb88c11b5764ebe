/* The facts of a run, and how conditions over them unlock and show progress. */

#include "content/sp-snake-style.h"
#include "progress/sp-run-facts.h"
#include "progress/sp-test-progress.h"
#include "support/sp-test-board.h"

static void
test_facts (void)
{
  static const struct
  {
    const char *map;
    const char *keys;
    SpFact fact;
    guint expected;
  } cases[] = {
    { "..>../...../.....", "DLDR", SP_FACT_RIGHT_TURNS, 2 },
    { "..>../...../.....", "DLDR", SP_FACT_LEFT_TURNS, 2 },
    { "..>#./...../..k..", "DRU", SP_FACT_CLOSE_CALLS, 2 },
    { "..>#./..#../.....", "D", SP_FACT_CLOSE_CALLS, 0 },
    { "..>a./...../.....", ".DLURDLUL", SP_FACT_TAIL_CHASE, 5 },
    { "..>../...../.....", "..D.L...U.R...", SP_FACT_CORNERS, 4 },
    { "..>../...../.....", ".......U", SP_FACT_WRAPS, 2 },
    { "..>1./...../1....", "...", SP_FACT_PORTALS, 1 },
    { "..>1./...../1....", "...", SP_FACT_WRAPS, 0 },
    { "..>aa.........a..........a", ".......................", SP_FACT_COMBO, 3 },
    { "..>aaat...", "....", SP_FACT_LONGEST, 6 },
    { "..>aaat...", "....", SP_FACT_COVERAGE, 60 },
    { "..>aaatt..", ".....", SP_FACT_SEGMENTS_LOST, 2 },
    { "..>aaatk..", ".....", SP_FACT_HAZARDS_EATEN, 2 },
    { "..>.......", "................", SP_FACT_SECONDS, 2 },
    { "..>.......", "", SP_FACT_TOP_SPEED, 8 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
      g_autoptr (SpReplay) replay = NULL;
      SpRunFacts *facts;

      rules->edges = SP_EDGES_WRAP;
      replay = sp_test_record_keys (rules, SP_ASSIST_NONE, cases[i].keys, 0, FALSE);
      facts = sp_run_facts_new (replay, &(SpRunContext){ 0 });
      if (facts->numbers[cases[i].fact] != cases[i].expected)
        g_test_fail_printf ("%s is %u on %s", sp_fact_get_info (cases[i].fact)->key,
                            (guint) facts->numbers[cases[i].fact], cases[i].map);
      sp_run_facts_free (facts);
    }
}

static void
test_seconds_without_the_clock (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>.................");
  g_autoptr (SpReplay) replay =
      sp_test_record_keys (rules, SP_ASSIST_ON_KEY, "RRRRRRRRRRRRRRRR", 0, FALSE);
  SpRunFacts *facts = sp_run_facts_new (replay, &(SpRunContext){ 0 });

  g_assert_cmpuint (facts->numbers[SP_FACT_SECONDS], ==, 2);
  sp_run_facts_free (facts);
}

static void
test_keywords (void)
{
  for (SpCause cause = SP_CAUSE_NONE + 1; cause < SP_N_CAUSES; cause++)
    g_assert_cmpstr (sp_fact_get_keyword (SP_FACT_CAUSE, cause - 1), ==, sp_cause_to_nick (cause));
  /* Only a run has facts that are ids, which sp-unlocks.c relies on. */
  for (SpFact fact = 0; fact < SP_N_FACTS; fact++)
    g_assert_true (sp_fact_get_info (fact)->of_run
                   || sp_fact_get_info (fact)->type != SP_FACT_TYPE_ID);
}

/* Each as "current/target", or "won". */
static void
assert_progress (SpStore *store, const SpCatalog *catalog, const char *expected)
{
  const GPtrArray *achievements = sp_catalog_get_achievements (catalog);
  g_autoptr (GString) got = g_string_new (NULL);

  for (guint i = 0; i < achievements->len; i++)
    {
      const SpAchievement *achievement = achievements->pdata[i];
      SpUnlockState state = sp_store_get_achievement_state (store, catalog, achievement);

      if (achievement->shipped)
        g_assert_false (state.unlocked);
      else if (state.unlocked)
        g_string_append (got, "won ");
      else
        g_string_append_printf (got, "%u/%u ", (guint) state.current, (guint) state.target);
    }
  g_assert_cmpstr (g_strchomp (got->str), ==, expected);
}

static void
test_progress (void)
{
  g_autoptr (SpCatalog) catalog =
      sp_test_catalog_new ("{'achievements': {"
                           "'my-count': {'when': {'achievements': 3}},"
                           "'my-score': {'when': {'played': 'my-row', 'score': 100}},"
                           "'my-other': {'when': {'played': 'easy', 'score': 100}},"
                           "'my-total': {'when': {'total_ate': {'regular': 20}}},"
                           "'my-both': {'when': {'runs': 2, 'level': 5}},"
                           "'my-either': {'when': {'any': [{'level': 9}, {'runs': 3}]}},"
                           "'my-little': {'when': {'score': {'at_most': 10}}}}}");
  g_autoptr (SpStore) store = sp_test_store_new ();

  assert_progress (store, catalog, "0/3 0/100 0/100 0/20 0/2 1/9 0/0");
  sp_test_file_score (store, catalog, 70);
  sp_test_file_score (store, catalog, 30);
  assert_progress (store, catalog, "0/3 70/100 0/100 10/20 1/2 2/3 0/0");
  sp_test_file_score (store, catalog, 100);
  assert_progress (store, catalog, "won won 0/100 won 1/2 won 0/0");
}

static void
test_themes (void)
{
  g_autoptr (SpCatalog) catalog =
      sp_test_catalog_new ("{'themes': {'my-run': {'unlock': {'total_score': 50}}}}");
  g_autoptr (SpCatalog) later =
      sp_test_catalog_new ("{'themes': {'my-late': {'unlock': {'runs': 2}}}}");
  const SpTheme *theme = sp_catalog_find_theme (catalog, "my-run");
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (SpOutcome) outcome = NULL;
  g_autoptr (GDateTime) date = sp_test_date_new (0);

  sp_test_file_score (store, catalog, 40);
  g_assert_false (sp_store_get_theme_state (store, catalog, theme).unlocked);
  g_assert_cmpuint (sp_store_get_theme_state (store, catalog, theme).current, ==, 40);
  outcome = sp_test_file_keys (store, catalog, "my-row", ".....");
  g_assert_cmpuint (outcome->themes->len, ==, 1);
  g_assert_cmpint (sp_store_get_theme_state (store, catalog, theme).time, ==,
                   g_date_time_to_unix (date));
  g_assert_true (
      sp_store_get_theme_state (store, later, sp_catalog_find_theme (later, "my-late")).unlocked);
}

/* A colour, a pattern and a theme may share an id, and are still won apart. */
static void
test_snake_styles (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (
      "{'snake_colors': {'my-own': {'body': '#08f', 'unlock': {'score': 40}}},"
      " 'snake_patterns': {'my-own': {'marks': 'stars', 'unlock': {'score': 900}}},"
      " 'themes': {'my-own': {'unlock': {'score': 900}}}}");
  const SpSnakeStyle *color =
      sp_catalog_find_snake_style (catalog, SP_SECTION_SNAKE_COLORS, "my-own");
  const SpSnakeStyle *pattern =
      sp_catalog_find_snake_style (catalog, SP_SECTION_SNAKE_PATTERNS, "my-own");
  g_autoptr (SpStore) store = sp_test_store_new ();

  g_assert_cmpfloat (color->tail.blue, ==, 1);
  g_assert_false (sp_store_get_snake_style_state (store, catalog, color).unlocked);
  sp_test_file_score (store, catalog, 40);
  g_assert_true (sp_store_get_snake_style_state (store, catalog, color).unlocked);
  g_assert_false (sp_store_get_snake_style_state (store, catalog, pattern).unlocked);
  g_assert_cmpuint (sp_store_get_snake_style_state (store, catalog, pattern).current, ==, 40);
  g_assert_false (
      sp_store_get_theme_state (store, catalog, sp_catalog_find_theme (catalog, "my-own"))
          .unlocked);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/conditions/facts", test_facts);
  g_test_add_func ("/conditions/keywords", test_keywords);
  g_test_add_func ("/conditions/progress", test_progress);
  g_test_add_func ("/conditions/themes", test_themes);
  g_test_add_func ("/conditions/snake-styles", test_snake_styles);
  g_test_add_func ("/conditions/seconds-without-the-clock", test_seconds_without_the_clock);
  return g_test_run ();
}
