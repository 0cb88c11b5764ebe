/* What players are told of the shipped presets and of a game in progress. */

#include "sp-test-session.h"

#include "daily/sp-daily.h"
#include "play/sp-features.h"
#include "play/sp-meters.h"
#include "play/sp-narration.h"
#include "play/sp-result-words.h"
#include "play/sp-splits.h"
#include "play/sp-words.h"

#include <string.h>

#define assert_words(call, expected)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *words = call;                                                                 \
    g_assert_cmpstr (words, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

static void
test_presets (void)
{
  g_autofree char *folder = sp_test_source_path ("data/content");
  g_autoptr (SpCatalog) catalog = sp_catalog_load (&(SpContentSources){ .shipped = folder }, NULL);
  const SpRules *novice = sp_catalog_find_rules (catalog, "novice");
  const SpRules *hard = sp_catalog_find_rules (catalog, "hard");
  g_autoptr (GPtrArray) foods = sp_list_foods_in_play (hard);
  static const char *const food_words[] = { "+10 points", "+25 points",
                                            "Costs points · Cuts the tail", "Ends the run" };

  assert_words (sp_describe_summary (novice), "20×15, 10 food, 6.7 moves/s");
  assert_words (sp_describe_summary (hard), "25×25, 12 to 22 moves/s");
  assert_words (sp_describe_score (novice, 5), "5/10");
  assert_words (sp_describe_score (hard, 5), "5");
  assert_words (sp_describe_reward (sp_catalog_find_rules (catalog, "master"),
                                    sp_catalog_get_progression (catalog), 4),
                "1200 XP, 2 prestige ranks, 1 fishing rank");
  assert_words (sp_describe_goal (hard), NULL);

  g_assert_cmpuint (foods->len, ==, G_N_ELEMENTS (food_words));
  for (guint i = 0; i < foods->len; i++)
    assert_words (sp_describe_food (foods->pdata[i]), food_words[i]);
}

static char *
list_feature_ids (const SpRules *rules)
{
  g_autoptr (GArray) features = sp_list_features (rules);
  GString *ids = g_string_new (NULL);

  for (guint i = 0; i < features->len; i++)
    g_string_append_printf (ids, "%s ",
                            sp_mechanics[g_array_index (features, SpFeature, i).id]->id);
  return g_string_free (ids, FALSE);
}

static void
test_features (void)
{
  g_autoptr (SpRules) plain = sp_test_rules_new ("..>a#/..>b.");
  g_autoptr (SpRules) busy = sp_test_rules_new ("..>X1/SEq1c");
  g_autoptr (GArray) features = NULL;

  assert_words (list_feature_ids (plain), "");
  sp_rules_add_twist (busy, SP_TWIST_GRAVITY);
  assert_words (list_feature_ids (busy), "gravity key door crate spikes portal exit ");
  features = sp_list_features (busy);
  g_assert_cmpuint (g_array_index (features, SpFeature, 1).tile.group, ==, 2);
  g_assert_cmpstr (g_array_index (features, SpFeature, 4).help, ==,
                   "Deadly to a snake that falls on them.");

  g_assert_true (sp_rules_are_for_a_match (plain));
  sp_rules_add_twist (plain, SP_TWIST_GRAVITY);
  g_assert_false (sp_rules_are_for_a_match (plain));
  assert_words (sp_describe_food_in_match (sp_test_food (plain, 'b')), "+1 segment");
  assert_words (sp_describe_food_in_match (sp_test_food (plain, 't')), "Cuts the tail");
}

static void
test_figures (void)
{
  const SpFoodType toxic = { .penalty.points = 5, .shrink.min = 1 };
  const SpFoodType shears = { .shrink.min = 2 };

  assert_words (sp_describe_speed (150000), "6.7 moves/s");
  assert_words (sp_describe_speed (45455), "22 moves/s");
  assert_words (sp_describe_speed (0), "No clock");
  assert_words (sp_describe_time (59999999), "59.9 s");
  assert_words (sp_describe_time (62300000), "1:02.3");
  assert_words (sp_describe_cost (&toxic, &(SpFoodCost){ 10, 1, FALSE }), "−10 points, −1 segment");
  assert_words (sp_describe_cost (&toxic, &(SpFoodCost){ 0, 1, FALSE }), "0 points, −1 segment");
  assert_words (sp_describe_cost (&shears, &(SpFoodCost){ 0, 2, FALSE }), "−2 segments");
  assert_words (sp_describe_cost (&toxic, &(SpFoodCost){ 10, 1, TRUE }), "Fatal now");
}

static void
test_challenge (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>b..X/a......");
  g_autoptr (GString) seen = g_string_new (NULL);
  g_autoptr (SpGame) game = NULL;
  SpMeter meters[SP_MAX_METERS];

  rules->goal = (SpGoal){ .clear = TRUE, .length = 5, .exit = TRUE };
  rules->limit = (SpLimit){ .ticks = 40, .turns = 1 };
  sp_test_food (rules, 'b')->effect.type = SP_EFFECT_SLOW;
  sp_test_food (rules, 'b')->effect.ticks = 9;
  assert_words (sp_describe_goal (rules),
                "Clear the board of good food. Reach a length of 5. Then leave by the exit.");
  assert_words (sp_describe_limit (rules), "Within 40 moves. With at most 1 turn.");
  assert_words (sp_describe_food (sp_test_food (rules, 'b')), "+25 points · Slow motion");

  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, "..");
  for (guint i = 0; i < sp_read_meters (game, meters); i++)
    g_string_append_printf (seen, "%s %u/%u; ", meters[i].label, meters[i].value, meters[i].full);
  g_assert_cmpstr (
      seen->str, ==,
      "Cleared 1/2; Length 4/5; Exit 0/1; Moves left 38/40; Turns left 1/1; Slow 8/9; ");
  assert_words (sp_narrate_board (game, 0), "Head at column 5, row 1. Heading right. 1 free cell "
                                            "ahead. a at column 1, row 2. Score 25, length 4.");

  sp_test_play (game, "..");
  assert_words (sp_describe_ending (game), "Ran into the closed exit");
}

static void
test_mechanics_are_narrated (void)
{
  static const struct
  {
    const char *map;
    SpMechanicId twist; /* or 0 */
    const char *keys;
    const char *words;
  } cases[] = {
    { "..>ii..", 0, ".", "Ice: you cannot turn." },
    { "..>s.../.......", 0, ".", "Arrow, pointing down: you cannot turn. 1 free cell ahead." },
    { "..>..../....M..", 0, "..", "Mine, lit at column 5, row 2. 2 moves to go." },
    { "..>..Z.", 0, ".", "Spikes, down at column 6, row 1. 1 move to go." },
    { "..>..k.", 0, "", "2 free cells ahead. k at column 6, row 1." },
    { "..>....", SP_TWIST_HUNGER, "..", "Hunger. 58 moves to go." },
    { "..>....", SP_TWIST_TWO_HEADED, "", "Tail at column 1, row 1." },
    { "..>.......", SP_TWIST_LANTERN, "", "Then it is dark." },
    { "a.....a/..>....", SP_TWIST_IN_ORDER, "", "a at column 1, row 1. It is number 1." },
    { "..>..a./.......", SP_TWIST_WINGS, "", "Flying " },
    { "..>.a../.......", SP_TWIST_DIZZY, "", "Grey twin at column " },
    { "......../......../..>mm.../........", SP_TWIST_BEADS, "....UULD", "2 free cells ahead." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
      g_autoptr (SpGame) game = NULL;
      g_autofree char *words = NULL;

      if (cases[i].twist != 0)
        sp_rules_add_twist (rules, cases[i].twist);
      game = sp_game_new (rules, 1, SP_ASSIST_NONE);
      sp_test_play (game, cases[i].keys);
      words = sp_narrate_board (game, 0);
      if (strstr (words, cases[i].words) == NULL)
        g_test_fail_printf ("“%s” lacks “%s”", words, cases[i].words);
    }
}

static void
test_score_has_its_target (void)
{
  for (guint points = 1; points <= 2; points++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new ("..>a.a.");

      rules->goal = (SpGoal){ .eat = 2 };
      sp_test_food (rules, 'a')->points = points;
      assert_words (sp_describe_score (rules, 0), points == 1 ? "0/2" : "0");
    }
}

static void
test_arcade_may_run_its_course (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>.../......");
  static const char *const cases[][2] = { { "..", "The Serpent Rests" },
                                          { ".D", "The Serpent Falls" },
                                          { "U", "The Serpent Falls" } };

  rules->limit = (SpLimit){ .ticks = 2, .turns = 0 };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);

      sp_test_play (game, cases[i][0]);
      g_assert_cmpstr (sp_name_ending (game), ==, cases[i][1]);
    }
}

static void
test_best (Play *play, gconstpointer data)
{
  static const char *const cases[][3] = { { "dash", " U", NULL },
                                          { "dash", " ", "0.2 s" },
                                          { "first", " U", NULL },
                                          { "first", " ", "2 moves" },
                                          { "loop", " ee", NULL } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      play_start (play, cases[i][0]);
      play_press (play, cases[i][1]);
      play_wait (play, 1000 * MS);
      assert_words (sp_describe_best (play->store, play_game (play)->rules, SP_ASSIST_NONE),
                    cases[i][2]);
      assert_words (sp_describe_best (play->store, play_game (play)->rules, SP_ASSIST_HALF_SPEED),
                    NULL);
    }
}

static void
assert_kept_as (Play *play, const char *expected)
{
  g_autoptr (SpSuspendedRun) kept = NULL;

  sp_session_close (play->session, play->now);
  kept = sp_store_get_suspended_run (play->store);
  assert_words (sp_describe_suspended_run (kept), expected);
  sp_session_leave (play->session);
}

static void
test_suspended (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  play_press (play, " ");
  assert_kept_as (play, "loop, 0 points");

  play_start (play, "puzzle");
  play_press (play, "R");
  assert_kept_as (play, "puzzle · 1 move");

  play_start (play, "pit");
  play_press (play, " ");
  assert_kept_as (play, "pit · Round 1");

  sp_session_open (play->session, SP_SCREEN_CHALLENGE_MODE, NULL);
  play_press (play, " ");
  play_wait (play, 200 * MS);
  assert_kept_as (play, "Streak: 1");
}

static void
test_medals (Play *play, gconstpointer data)
{
  const SpProgression *progression;
  const SpRules *rules;

  play_start_puzzle (play, "'..>.......a'", "'solution': 'RRRRRRRR'");
  progression = sp_catalog_get_progression (sp_session_get_catalog (play->session));
  rules = play_game (play)->rules;
  assert_words (sp_describe_next_medal (progression, rules, SP_MEDAL_BRONZE),
                "Win in 10 moves for silver.");
  assert_words (sp_describe_next_medal (progression, rules, SP_MEDAL_SILVER),
                "Win in 8 moves for gold.");
  assert_words (sp_describe_next_medal (progression, rules, SP_MEDAL_GOLD), NULL);

  play_press (play, "R");
  assert_words (sp_describe_moves_and_par (play_game (play)), "1 move · par 8");
  play_press (play, "RRRRRRR");
  g_assert_cmpstr (sp_name_ending (play_game (play)), ==, "Solved!");
}

static void
test_daily (void)
{
  g_autoptr (GDate) day = g_date_new_dmy (1, G_DATE_MARCH, 2025);
  g_autoptr (GDate) eve = g_date_new_dmy (28, G_DATE_FEBRUARY, 2025);
  g_autoptr (SpRules) rules = sp_daily_new_rules (day);
  g_autoptr (SpGame) game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  g_autofree char *tomorrow = g_strconcat ("Tomorrow: ", rules->name, NULL);
  g_autofree char *line = NULL;

  assert_words (sp_describe_tomorrow (eve), tomorrow);
  sp_test_play (game, rules->solution);
  line = g_strdup_printf (
      "Serpent's Path 2025-03-01 · Gold medal · %u moves · par %u · Streak: 4 days", game->tick,
      game->tick);
  assert_words (sp_describe_daily_win (game, SP_MEDAL_GOLD, 4), line);
}

static void
test_splits (Play *play, gconstpointer data)
{
  g_autofree char *row = g_strnfill (60, 'a');
  g_autofree char *text = g_strdup_printf (
      "{'difficulties': {'feast': {'board': {'map': ['..>.%s.'], 'legend': {'a': 'regular'}},"
      " 'speed': {'interval_ms': 100}}}}",
      row);
  SpSplits splits;

  play_edit (play, text);
  play_start (play, "feast");
  g_assert_true (sp_game_has_splits (play_game (play)));
  play_press (play, " ");
  play_wait (play, G_TIME_SPAN_MINUTE);
  splits = sp_splits_from_replay (sp_session_get_report (play->session)->replay, NULL);
  g_assert_cmpuint (splits.n_reached, ==, 2);
  g_assert_cmpuint (splits.times_us[0], ==, 2600 * MS);
  g_assert_cmpuint (splits.times_us[1], ==, 5100 * MS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/words/presets", test_presets);
  g_test_add_func ("/words/figures", test_figures);
  g_test_add_func ("/words/features", test_features);
  g_test_add_func ("/words/challenge", test_challenge);
  g_test_add_func ("/words/arcade-may-run-its-course", test_arcade_may_run_its_course);
  g_test_add_func ("/words/mechanics-are-narrated", test_mechanics_are_narrated);
  g_test_add_func ("/words/score-has-its-target", test_score_has_its_target);
  play_add ("/words/best", test_best);
  play_add ("/words/suspended", test_suspended);
  play_add ("/words/medals", test_medals);
  g_test_add_func ("/words/daily", test_daily);
  play_add ("/words/splits", test_splits);
  return g_test_run ();
}
