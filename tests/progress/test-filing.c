/* What a run pays, where it ranks, and what is kept of it. */

#include "progress/sp-journal.h"
#include "progress/sp-journey.h"
#include "progress/sp-test-progress.h"
#include "support/sp-test-files.h"

#define DOOR_BOARD                                                                                 \
  "'start_length': 1, 'board': {'map': ['>.......X', '.........']}, 'goal': {'exit': true}"
#define DOOR                                                                                       \
  "{'challenges': {'my-door': {" DOOR_BOARD                                                        \
  ", 'solution': 'RRRRRRRR', 'reward': {'xp_percent': 30}}}}"
#define AT_PAR "RRRRRRRR"
#define TWO_OVER "DRURRRRRRR"
#define FOUR_OVER "DRURDRURRRRR"

static void
test_arithmetic (void)
{
  static const guint needed[][2] = { { 1, 100 },  { 2, 282 },   { 3, 519 },          { 4, 800 },
                                     { 9, 2700 }, { 10, 3162 }, { 10000, 100000000 } };
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  const SpProgression *progression = sp_catalog_get_progression (catalog);
  SpRanks ranks = { .player_level = 1, .fishing = 29 };

  for (gsize i = 0; i < G_N_ELEMENTS (needed); i++)
    g_assert_cmpuint (sp_get_xp_needed (progression, needed[i][0]), ==, needed[i][1]);
  sp_ranks_pay (&ranks, progression, (SpReward){ .xp_percent = 382, .prestige = 2, .fishing = 5 },
                79);
  g_assert_cmpmem (((guint[]){ ranks.player_level, ranks.xp, ranks.prestige, ranks.fishing }),
                   4 * sizeof (guint), ((guint[]){ 3, 7, 2, 30 }), 4 * sizeof (guint));
  ranks.xp = G_MAXINT64;
  sp_ranks_pay (&ranks, progression, (SpReward){ .prestige = G_MAXUINT }, 0);
  g_assert_cmpuint (ranks.player_level, ==, SP_MAX_PLAYER_LEVEL);
  g_assert_cmpuint (ranks.prestige, ==, G_MAXUINT);
}

static SpOutcome *
file_pilot (SpStore *store, const SpCatalog *catalog, const char *id, guint32 seed, guint eaten)
{
  g_autoptr (SpReplay) replay =
      sp_test_record_pilot (sp_catalog_find_rules (catalog, id), seed, eaten);

  return sp_store_file_run (store, catalog, replay, NULL);
}

static void
test_trials_pay (void)
{
  static const struct
  {
    const char *id;
    guint eaten;
    const char *expected; /* XP paid, then level, XP, prestige and fishing */
  } runs[] = {
    { "novice", 7, "+0 1 0 0 0" },         { "novice", 10, "+50 1 50 0 0" },
    { "apprentice", 15, "+100 2 50 0 0" }, { "journeyman", 20, "+211 2 261 1 0" },
    { "master", 30, "+423 3 402 3 1" },    { "novice", 10, "+259 4 142 3 1" },
  };
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autoptr (SpStore) store = sp_test_store_new ();
      g_autoptr (SpOutcome) outcome = file_pilot (store, catalog, runs[i].id, 1, runs[i].eaten);
      SpRanks ranks = sp_store_get_ranks (store);
      g_autofree char *got =
          g_strdup_printf ("+%u %u %u %u %u", (guint) outcome->xp, ranks.player_level,
                           (guint) ranks.xp, ranks.prestige, ranks.fishing);

      g_assert_cmpstr (got, ==, runs[i].expected);
      g_assert_cmpuint (outcome->before.player_level + outcome->player_levels, ==,
                        ranks.player_level);
    }
}

static void
test_trials_rank_by_time (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (SpOutcome) loss = file_pilot (store, catalog, "novice", 1, 9);
  g_autoptr (SpLeaderboard) board = NULL;
  SpScore **scores;

  g_assert_cmpuint (loss->rank, ==, 1);
  g_assert_false (loss->new_best);
  for (guint32 seed = 1; seed <= 4; seed++)
    sp_outcome_free (file_pilot (store, catalog, "novice", seed, 10));

  board = sp_store_get_leaderboard (store, sp_catalog_find_rules (catalog, "novice"), FALSE);
  scores = (SpScore **) board->scores->pdata;
  for (guint i = 0; i < 3; i++)
    g_assert_cmpuint (scores[i]->time_us, <=, scores[i + 1]->time_us);
  g_assert_cmpuint (scores[0]->time_us, ==, scores[0]->ticks * G_GUINT64_CONSTANT (150000));
  g_assert_cmpstr (scores[4]->run_id, ==, loss->run_id);
}

static void
test_medals (void)
{
  static const struct
  {
    const char *keys;
    SpMedal medal;
    gboolean improved;
    guint xp;
    guint rank;
  } runs[] = {
    { "RU", SP_MEDAL_NONE, FALSE, 0, 0 },       { FOUR_OVER, SP_MEDAL_BRONZE, TRUE, 30, 1 },
    { TWO_OVER, SP_MEDAL_SILVER, TRUE, 0, 1 },  { AT_PAR, SP_MEDAL_GOLD, TRUE, 0, 1 },
    { TWO_OVER, SP_MEDAL_SILVER, FALSE, 0, 3 },
  };
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (DOOR);
  g_autoptr (SpStore) store = sp_test_store_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (runs); i++)
    {
      g_autoptr (SpOutcome) outcome = sp_test_file_keys (store, catalog, "my-door", runs[i].keys);

      g_assert_cmpuint (outcome->medal, ==, runs[i].medal);
      g_assert_cmpint (outcome->medal_improved, ==, runs[i].improved);
      g_assert_cmpuint (outcome->xp, ==, runs[i].xp);
      g_assert_cmpuint (outcome->rank, ==, runs[i].rank);
    }
  g_assert_cmpuint (sp_store_get_medal (store, catalog, sp_catalog_find_rules (catalog, "my-door")),
                    ==, SP_MEDAL_GOLD);
}

/* One challenge and one trial as a world, with @changes in both. */
static SpCatalog *
new_own_world (const char *changes)
{
  g_autofree char *text = g_strdup_printf (
      "{'challenges': {'my-door': {" DOOR_BOARD ", 'solution': 'RRRRRRRR', %s}}, "
      "'difficulties': {'my-trial': {" DOOR_BOARD ", 'foods': {'regular': {'count': 0}}, %s}}, "
      "'worlds': {'my-world': {'stops': ['my-door', 'my-trial']}}}",
      changes, changes);

  return sp_test_catalog_new (text);
}

/* The door's medal, and whether the door and the trial are won on the Path. */
static void
assert_standing (SpStore *store, const SpCatalog *catalog, SpMedal medal, gboolean trial_is_won)
{
  g_autoptr (SpJourney) journey = sp_journey_new (catalog, store);
  const SpStop *door = sp_journey_find_stop (journey, "my-door");

  g_assert_cmpuint (door->medal, ==, medal);
  g_assert_cmpint (door->state == SP_STOP_WON, ==, medal != SP_MEDAL_NONE);
  g_assert_cmpint (sp_journey_find_stop (journey, "my-trial")->state == SP_STOP_WON, ==,
                   trial_is_won);
}

static void
test_medals_belong_to_rules (void)
{
  g_autoptr (SpCatalog) first = new_own_world ("'name': 'First'");
  g_autoptr (SpCatalog) renamed = new_own_world ("'name': 'Second'");
  g_autoptr (SpCatalog) changed = new_own_world ("'limit': {'turns': 9}");
  g_autoptr (SpCatalog) twisted = new_own_world ("'twists': {'wings': {}}");
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (SpOutcome) again = NULL;

  sp_outcome_free (sp_test_file_keys (store, first, "my-door", AT_PAR));
  sp_outcome_free (sp_test_file_keys (store, first, "my-trial", AT_PAR));
  assert_standing (store, renamed, SP_MEDAL_GOLD, TRUE);
  assert_standing (store, changed, SP_MEDAL_NONE, FALSE);
  assert_standing (store, twisted, SP_MEDAL_NONE, FALSE);

  again = sp_test_file_keys (store, changed, "my-door", TWO_OVER);
  g_assert_true (again->medal_improved);
  g_object_unref (store);
  store = sp_test_store_new ();
  assert_standing (store, changed, SP_MEDAL_SILVER, FALSE);
  assert_standing (store, first, SP_MEDAL_GOLD, TRUE);
}

/* A profile that does not say on which rules they were won. */
static void
test_kept_medals_stay (void)
{
  g_autoptr (SpCatalog) first = new_own_world ("'name': 'First'");
  g_autoptr (SpCatalog) changed = new_own_world ("'limit': {'turns': 9}");
  g_autofree char *folder = sp_test_data_path (NULL);
  g_autoptr (SpStore) store = NULL;

  g_free (sp_test_write_file (folder, "profile.json",
                              "{\"version\": 1, \"tally\": {\"medals\": {\"my-door\": \"silver\"}, "
                              "\"wins_of\": {\"my-trial\": 1}}}"));
  store = sp_test_store_new ();
  assert_standing (store, first, SP_MEDAL_SILVER, TRUE);
  sp_outcome_free (sp_test_file_keys (store, first, "my-door", AT_PAR));
  sp_outcome_free (sp_test_file_keys (store, first, "my-trial", AT_PAR));
  assert_standing (store, first, SP_MEDAL_GOLD, TRUE);
  assert_standing (store, changed, SP_MEDAL_SILVER, TRUE);
}

static void
test_not_ranked (void)
{
  g_autoptr (SpCatalog) catalog =
      sp_test_catalog_new ("{'challenges': {'my-door': {'start_length': 1, 'goal': {'exit': true}, "
                           "'board': {'map': ['>a..X'], 'legend': {'a': 'regular'}}}}}");
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (SpOutcome) untouched = sp_test_file_keys (store, catalog, "hard", ".");
  g_autoptr (SpOutcome) trial = sp_test_file_keys (store, catalog, "novice", ".");
  g_autoptr (SpOutcome) failed = sp_test_file_keys (store, catalog, "my-door", "RU");
  g_autoptr (GPtrArray) boards = sp_store_list_leaderboards (store, NULL);
  g_autoptr (GPtrArray) recent = sp_store_list_recent_runs (store);

  g_assert_cmpuint (untouched->rank + trial->rank + failed->rank, ==, 0);
  g_assert_cmpuint (boards->len, ==, 0);
  g_assert_cmpuint (((SpScore *) recent->pdata[0])->score, ==, 10);
  g_assert_cmpuint (recent->len, ==, 3);
  g_assert_cmpuint (sp_test_count_runs (store), ==, 3);
}

/* A player's numbers hold for their own challenges, but not for the medals of shipped ones. */
static void
test_own_progression (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (
      "{'progression': {'first_level_xp': 10, 'xp_exponent': 2, 'arcade_points_per_xp': 1, "
      "'gold_percent': 130, 'silver_percent': 130}, "
      "'challenges': {'my-door': {" DOOR_BOARD ", 'solution': 'RRRRRRRR'}}}");
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (SpOutcome) arcade = sp_test_file_keys (store, catalog, "my-row", "......");
  g_autoptr (SpOutcome) own = sp_test_file_keys (store, catalog, "my-door", TWO_OVER);
  g_autoptr (SpRules) daily = sp_rules_copy (sp_catalog_find_rules (catalog, "my-door"));
  g_autoptr (SpReplay) replay = NULL;
  g_autoptr (SpOutcome) shipped = NULL;

  g_assert_cmpuint (arcade->after.player_level, ==, 3);
  g_assert_cmpuint (arcade->after.xp, ==, 60 - 10 - 40);
  g_assert_cmpuint (own->medal, ==, SP_MEDAL_GOLD);

  g_free (daily->id);
  daily->id = g_strdup ("daily-2030-03-01");
  replay = sp_test_record_keys (daily, SP_ASSIST_NONE, TWO_OVER, 0, FALSE);
  shipped = sp_store_file_run (store, catalog, replay, NULL);
  g_assert_cmpuint (shipped->medal, ==, SP_MEDAL_SILVER);
}

static void
test_bad_progression (void)
{
  static const char *const cases[][2] = {
    { "{\"first_level_xp\": 0}", "first_level_xp" },
    { "{\"first_level_xp\": null}", "needs the key “first_level_xp”" },
    { "{\"xp_exponent\": \"steep\"}", "xp_exponent" },
    { "{\"arcade_points_per_xp\": 0}", "arcade_points_per_xp" },
    { "{\"gold_percent\": 99}", "gold_percent" },
    { "{\"silver_percent\": 7}", "silver_percent" },
    { "{\"gold_percent\": 126}", "no win could be silver" },
    { "[]", "progression" },
    { "null", NULL },
  };
  g_autoptr (SpCatalog) plain = sp_test_catalog_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf ("{\n\"progression\": %s}", cases[i][0]);
      g_autoptr (SpCatalog) catalog = sp_catalog_lay_text (plain, "mod.json", text, -1);
      const GPtrArray *problems = sp_catalog_get_diagnostics (catalog);

      g_assert_cmpmem (sp_catalog_get_progression (catalog), sizeof (SpProgression),
                       sp_catalog_get_progression (plain), sizeof (SpProgression));
      g_assert_cmpuint (problems->len, ==, cases[i][1] != NULL);
      if (problems->len == 0)
        continue;
      g_assert_cmpuint (((SpDiagnostic *) problems->pdata[0])->line, ==, 2);
      g_assert_nonnull (strstr (((SpDiagnostic *) problems->pdata[0])->message, cases[i][1]));
    }
}

static void
win_daily_late (SpStore *store, const SpCatalog *catalog, guint day_of_march, int begun_on,
                int played_on)
{
  g_autoptr (GDateTime) begun = sp_test_date_new (begun_on - 1);
  g_autoptr (SpRules) rules = sp_rules_copy (sp_catalog_find_rules (catalog, "my-door"));
  g_autoptr (SpReplay) replay = NULL;

  g_free (rules->id);
  rules->id = g_strdup_printf ("daily-2030-03-%02u", day_of_march);
  replay = sp_test_record_keys (rules, SP_ASSIST_NONE, AT_PAR, played_on - 1, FALSE);
  sp_outcome_free (sp_store_file_run (
      store, catalog, replay,
      &(SpRunContext){ .mode = SP_MODE_DAILY, .first_day = sp_get_day_number (begun) }));
}

static void
win_daily (SpStore *store, const SpCatalog *catalog, guint day_of_march, int played_on)
{
  win_daily_late (store, catalog, day_of_march, played_on, played_on);
}

static guint
get_streak_on (SpStore *store, guint day_of_march)
{
  g_autoptr (GDate) day = g_date_new_dmy (day_of_march, G_DATE_MARCH, 2030);

  return sp_store_get_daily_streak (store, day);
}

static void
test_daily (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (DOOR);
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (GDate) third = g_date_new_dmy (3, G_DATE_MARCH, 2030);
  g_autoptr (SpStatistics) statistics = NULL;

  win_daily (store, catalog, 1, 1);
  win_daily (store, catalog, 2, 2);
  win_daily (store, catalog, 2, 2);
  g_assert_cmpuint (get_streak_on (store, 2), ==, 2);
  g_assert_cmpuint (get_streak_on (store, 3), ==, 2);
  g_assert_cmpuint (get_streak_on (store, 4), ==, 0);
  g_assert_cmpuint (sp_store_get_daily_medal (store, third), ==, SP_MEDAL_NONE);

  win_daily (store, catalog, 3, 4);
  win_daily (store, catalog, 4, 4);
  g_assert_cmpuint (sp_store_get_daily_medal (store, third), ==, SP_MEDAL_GOLD);
  g_assert_cmpuint (get_streak_on (store, 4), ==, 1);
  statistics = sp_store_get_statistics (store);
  g_assert_cmpuint (statistics->dailies_won, ==, 4);
  g_assert_cmpuint (statistics->best_daily_streak, ==, 2);
  g_assert_cmpuint (statistics->days_played, ==, 3);
  g_assert_cmpuint (statistics->challenges_won, ==, 0);
}

static void
test_daily_past_midnight (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (DOOR);
  g_autoptr (SpStore) store = sp_test_store_new ();

  win_daily (store, catalog, 1, 1);
  win_daily_late (store, catalog, 2, 2, 3);
  g_assert_cmpuint (get_streak_on (store, 3), ==, 2);

  /* The third's run stays suspended while two more days are won, and then fills the gap. */
  win_daily (store, catalog, 4, 4);
  win_daily (store, catalog, 5, 5);
  g_assert_cmpuint (get_streak_on (store, 5), ==, 2);
  win_daily_late (store, catalog, 3, 3, 5);
  g_assert_cmpuint (get_streak_on (store, 5), ==, 5);
  win_daily_late (store, catalog, 1, 1, 5);
  win_daily_late (store, catalog, 6, 7, 8);
  g_assert_cmpuint (get_streak_on (store, 6), ==, 5);
}

static void
test_retention_and_bounds (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (SpStatistics) statistics = NULL;
  g_autoptr (GPtrArray) journal = NULL;
  g_autoptr (GPtrArray) recent = NULL;
  const SpHistory *history;

  for (guint score = 100; score <= 210; score += 10)
    g_assert_cmpuint (sp_test_file_score (store, catalog, score), ==, 1);
  for (guint i = 0; i < SP_HISTORY_LENGTH; i++)
    g_assert_cmpuint (sp_test_file_score (store, catalog, 120), ==, 0);
  g_assert_cmpuint (sp_test_count_replays (), ==, SP_BOARD_SIZE + SP_RECENT_RUNS);

  /* One replay goes as it leaves the board, and one as it leaves the last fifty. */
  g_assert_cmpuint (sp_test_file_score (store, catalog, 200), ==, 3);
  g_assert_cmpuint (sp_test_count_replays (), ==, SP_BOARD_SIZE + SP_RECENT_RUNS - 1);

  g_object_unref (store);
  store = sp_test_store_new ();
  sp_assert_row_scores (store, "210 200 200 190 180 170 160 150 140 130");
  recent = sp_store_list_recent_runs (store);
  g_assert_cmpuint (recent->len, ==, SP_RECENT_RUNS);
  for (guint i = 0; i < recent->len; i++)
    g_assert_true (sp_file_is_replay (((SpScore *) recent->pdata[i])->replay_path));

  journal = sp_store_list_journal (store);
  statistics = sp_store_get_statistics (store);
  history = statistics->histories->pdata[0];
  g_assert_cmpuint (journal->len, ==, SP_JOURNAL_LENGTH);
  g_assert_cmpuint (history->points->len, ==, SP_HISTORY_LENGTH);
  g_assert_cmpuint (g_array_index (history->points, SpHistoryPoint, SP_HISTORY_LENGTH - 1).score,
                    ==, 200);
  g_assert_cmpuint (statistics->deaths[SP_CAUSE_FORFEIT], ==, 113);
  g_assert_cmpuint (statistics->eaten, ==, 186 + 1200 + 20);
}

static void
test_journal (void)
{
  static const char *const expected[] = {
    "Your prestige rises to rank 1.", "You reach level 2.", "You gain 100 XP.",
    "The serpent conquers the path.", "You gain 7 XP.",     "The serpent falls after 7 food."
  };
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (
      "{'difficulties': {'my-door': {" DOOR_BOARD
      ", 'foods': {'regular': {'count': 0}}, 'reward': {'xp_percent': 100, 'prestige': 1}}}}");
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (GPtrArray) journal = NULL;

  sp_test_file_score (store, catalog, 70);
  sp_outcome_free (sp_test_file_keys (store, catalog, "my-door", AT_PAR));
  journal = sp_store_list_journal (store);
  /* Which themes a rank unlocks is for the content to say. */
  while (((SpJournalEntry *) journal->pdata[0])->type == SP_JOURNAL_THEME)
    g_ptr_array_remove_index (journal, 0);
  g_assert_cmpuint (journal->len, ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < journal->len; i++)
    g_assert_cmpstr (((SpJournalEntry *) journal->pdata[i])->text, ==, expected[i]);
  g_assert_cmpstr (((SpJournalEntry *) journal->pdata[5])->subject, ==, "Row");
}

static void
test_changed_rules (void)
{
  g_autoptr (SpCatalog) slowed = sp_test_catalog_new (
      "{'difficulties': {'hard': {'name': 'Soft', 'speed': {'moves_per_second': 6}}}}");
  g_autoptr (SpCatalog) painted = sp_test_catalog_new ("{'foods': {'regular': {'color': '#00f'}}}");
  g_autoptr (SpCatalog) plain = sp_test_catalog_new (NULL);
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (SpOutcome) record = file_pilot (store, slowed, "hard", 1, 60);
  g_autoptr (SpOutcome) first = file_pilot (store, plain, "hard", 1, 2);
  g_autoptr (SpOutcome) second = file_pilot (store, painted, "hard", 1, 1);
  g_autoptr (GPtrArray) boards = sp_store_list_leaderboards (store, "hard");
  const SpScore *of_slowed;

  g_assert_cmpuint (record->xp, >=, 60);
  g_assert_cmpuint (record->achievements->len + first->achievements->len, ==, 0);
  g_assert_true (first->new_best);
  g_assert_cmpuint (second->rank, ==, 2);
  g_assert_cmpuint (boards->len, ==, 2);
  of_slowed = ((SpLeaderboard *) boards->pdata[1])->latest;
  g_assert_true (of_slowed->modified);
  g_assert_cmpstr (of_slowed->difficulty_name, ==, "Soft");
  g_assert_false (((SpLeaderboard *) boards->pdata[0])->latest->modified);
}

static void
test_assisted_and_unranked (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  g_autoptr (SpStore) store = sp_test_store_new ();
  const SpRules *novice = sp_catalog_find_rules (catalog, "novice");
  g_autoptr (SpReplay) win = sp_test_record_pilot (novice, novice->seed, 10);
  g_autofree char *moves = sp_replay_get_moves (win);
  g_autoptr (SpReplay) slow_win =
      sp_test_record_keys (novice, SP_ASSIST_HALF_SPEED, moves, 0, FALSE);
  g_autoptr (SpOutcome) rewound =
      sp_store_file_run (store, catalog, win, &(SpRunContext){ .unranked = TRUE });
  g_autoptr (SpOutcome) assisted = sp_store_file_run (store, catalog, slow_win, NULL);
  g_autoptr (SpScore) best = sp_store_get_best (store, novice, TRUE);

  g_assert_cmpuint (rewound->xp + rewound->rank, ==, 0);
  g_assert_cmpuint (rewound->achievements->len, ==, 1);
  g_assert_cmpstr (((SpAchievement *) rewound->achievements->pdata[0])->id, ==, "second-chance");
  g_assert_cmpstr (((SpAchievement *) assisted->achievements->pdata[0])->id, ==, "snake-novice");
  g_assert_null (sp_store_get_best (store, novice, FALSE));
  g_assert_true (best->assisted);
  g_assert_cmpuint (sp_test_count_runs (store), ==, 1);
}

static void
count_change (SpStore *store, guint *n_changes)
{
  (*n_changes)++;
}

static void
test_rename (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autoptr (SpOutcome) outcome = sp_test_file_keys (store, catalog, "my-row", "...");
  g_autoptr (SpStore) later = NULL;
  g_autoptr (SpScore) best = NULL;
  g_autoptr (SpReplay) replay = NULL;
  guint n_changes = 0;

  g_signal_connect (store, "changed", G_CALLBACK (count_change), &n_changes);
  sp_store_rename_run (store, outcome->run_id, " ../<i>%n\n");
  g_assert_cmpuint (n_changes, ==, 1);

  later = sp_test_store_new ();
  best = sp_store_get_best (later, sp_catalog_find_rules (catalog, "my-row"), FALSE);
  replay = sp_replay_load (best->replay_path, NULL);
  g_assert_cmpstr (best->name, ==, "../<i>%n");
  g_assert_cmpstr (replay->players[0], ==, best->name);
  g_assert_cmpint (g_date_time_get_hour (best->date), ==, 12);
}

static void
test_continue (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  const SpRules *row = sp_catalog_find_rules (catalog, "my-row");
  g_autoptr (SpReplay) begun = sp_test_record_keys (row, SP_ASSIST_NONE, "..", 0, TRUE);
  g_autoptr (SpReplay) ended = sp_test_record_keys (row, SP_ASSIST_NONE, ".....", 0, FALSE);
  g_autoptr (SpStore) one = sp_test_store_new ();
  g_autofree char *older = sp_store_suspend_run (one, begun, NULL);
  g_autofree char *id = sp_store_suspend_run (
      one, begun, &(SpRunContext){ .mode = SP_MODE_CHALLENGE, .streak = 4, .seats = { 0, 7 } });
  g_autoptr (SpStore) other = sp_test_store_new ();
  g_autoptr (SpSuspendedRun) run = sp_store_get_suspended_run (other);
  g_autofree char *again = sp_store_suspend_run (other, begun, &run->context);
  g_autoptr (SpOutcome) paid = sp_store_file_run (one, catalog, ended, &run->context);
  g_autoptr (SpOutcome) unpaid = sp_store_file_run (other, catalog, ended, &run->context);
  g_autoptr (SpSuspendedRun) left = sp_store_get_suspended_run (other);

  g_assert_cmpstr (again, ==, id);
  g_assert_cmpuint (run->context.seats[1], ==, 7);
  g_assert_cmpuint (sp_replay_get_result (run->replay)->ticks, ==, 2);
  g_assert_cmpuint (paid->xp, ==, 5);
  g_assert_null (unpaid->run_id);
  g_assert_cmpuint (sp_store_get_ranks (other).xp, ==, 5);
  g_assert_cmpuint (sp_store_get_best_streak (other), ==, 4);
  g_assert_null (sp_store_suspend_run (other, begun, &run->context));

  g_assert_cmpstr (left->id, ==, older);
  sp_store_drop_suspended_run (other, older);
  g_assert_null (sp_store_get_suspended_run (other));
  g_assert_cmpuint (sp_test_count_replays (), ==, 1);
}

static void
test_match_is_filed_once (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (
      "{'arenas': {'my-pit': {'start_length': 1, 'board': {'map': ['>....', '....<']}}}}");
  const SpRules *pit = sp_catalog_find_rules (catalog, "my-pit");
  g_autoptr (SpReplay) begun = sp_test_record_keys (pit, SP_ASSIST_NONE, "", 0, TRUE);
  g_autoptr (SpReplay) ended = sp_test_record_keys (pit, SP_ASSIST_NONE, "U", 0, FALSE);
  g_autoptr (SpStore) store = sp_test_store_new ();
  g_autofree char *id = sp_store_suspend_run (store, begun, NULL);
  g_autoptr (SpStatistics) statistics = NULL;

  for (guint i = 0; i < 2; i++)
    sp_outcome_free (sp_store_file_match (store, catalog, ended, (guint[SP_MAX_PLAYERS]){ 0 }, id));
  statistics = sp_store_get_statistics (store);
  g_assert_cmpuint (statistics->matches, ==, 1);
  g_assert_null (sp_store_get_suspended_run (store));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/filing/arithmetic", test_arithmetic);
  g_test_add_func ("/filing/trials-pay", test_trials_pay);
  g_test_add_func ("/filing/trials-rank-by-time", test_trials_rank_by_time);
  g_test_add_func ("/filing/medals", test_medals);
  g_test_add_func ("/filing/own-progression", test_own_progression);
  g_test_add_func ("/filing/bad-progression", test_bad_progression);
  g_test_add_func ("/filing/daily", test_daily);
  g_test_add_func ("/filing/retention-and-bounds", test_retention_and_bounds);
  g_test_add_func ("/filing/journal", test_journal);
  g_test_add_func ("/filing/changed-rules", test_changed_rules);
  g_test_add_func ("/filing/assisted-and-unranked", test_assisted_and_unranked);
  g_test_add_func ("/filing/rename", test_rename);
  g_test_add_func ("/filing/continue", test_continue);
  g_test_add_func ("/filing/medals-belong-to-rules", test_medals_belong_to_rules);
  g_test_add_func ("/filing/kept-medals-stay", test_kept_medals_stay);
  g_test_add_func ("/filing/not-ranked", test_not_ranked);
  g_test_add_func ("/filing/daily-past-midnight", test_daily_past_midnight);
  g_test_add_func ("/filing/match-is-filed-once", test_match_is_filed_once);
  return g_test_run ();
}
