/* A player's folders as commit db37da3 wrote them, with keys and keywords added that no release
 * knows. player/shown.txt is what describe() gave for them when built against that commit. */

#include "codec/sp-rules-codec.h"
#include "progress/sp-journal.h"
#include "progress/sp-test-progress.h"
#include "support/sp-test-files.h"
#include "json/sp-json-io.h"

#define SAY(...) g_string_append_printf (text, __VA_ARGS__)

typedef struct
{
  SpCatalog *catalog;
  SpStore *store;
} Player;

static void
set_up (Player *player, gconstpointer data)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  g_autofree char *config = sp_test_source_path ("tests/released/player/config");

  sp_test_install_data ("tests/released/player/data");
  player->catalog = sp_catalog_load (&(SpContentSources){ shipped, config, NULL }, NULL);
  player->store = sp_test_store_new ();
}

static void
tear_down (Player *player, gconstpointer data)
{
  g_assert_cmpuint (sp_store_get_notices (player->store)->len, ==, 0);
  g_object_unref (player->store);
  sp_catalog_unref (player->catalog);
}

static void
describe_scores (GString *text, SpStore *store, const GPtrArray *scores)
{
  for (guint i = 0; i < scores->len; i++)
    {
      const SpScore *score = scores->pdata[i];
      g_autofree char *date = g_date_time_format_iso8601 (score->date);
      g_autoptr (SpReplay) replay = sp_store_load_replay (store, score, NULL);
      g_autofree char *fingerprint = sp_rules_get_fingerprint (replay->rules);

      g_assert_cmpstr (fingerprint, ==, score->fingerprint);
      g_assert_cmpuint (sp_replay_get_result (replay)->ticks, ==, score->ticks);
      SAY ("  #%u %s (%s, %s) modified %d assisted %d won %d, %s %s, %u points %u long %u us, %s\n",
           (guint) score->serial, score->difficulty, score->difficulty_name,
           sp_kind_to_nick (score->kind), score->modified, score->assisted, score->won, score->name,
           date, score->score, score->length, (guint) score->time_us,
           score->cause != SP_CAUSE_NONE ? sp_cause_to_nick (score->cause) : "-");
    }
}

static void
describe_statistics (GString *text, SpStore *store)
{
  g_autoptr (SpStatistics) all = sp_store_get_statistics (store);
  const guint64 totals[] = { all->runs,
                             all->wins,
                             all->score,
                             all->eaten,
                             all->ticks,
                             all->seconds,
                             all->longest,
                             all->days_played,
                             all->challenges_won,
                             all->dailies_won,
                             all->best_daily_streak,
                             all->matches,
                             all->matches_won,
                             all->ghosts_beaten,
                             all->deaths[SP_CAUSE_FORFEIT],
                             all->deaths[SP_CAUSE_EDGE] };

  SAY ("totals");
  for (gsize i = 0; i < G_N_ELEMENTS (totals); i++)
    SAY (" %u", (guint) totals[i]);
  for (guint i = 0; i < all->histories->len; i++)
    {
      const SpHistory *history = all->histories->pdata[i];

      SAY ("\nhistory %s %s modified %d:", history->id, history->name, history->modified);
      for (guint j = 0; j < history->points->len; j++)
        SAY (" %u at %u", g_array_index (history->points, SpHistoryPoint, j).score,
             (guint) g_array_index (history->points, SpHistoryPoint, j).time);
    }
  SAY ("\n");
}

static void
describe_mod (GString *text, SpStore *store, const SpCatalog *catalog)
{
  static const char *const ids[] = {
    "hard", "my-row", "my-door", "my-gate", "my-hatch", "my-yard"
  };
  const GPtrArray *achievements = sp_catalog_get_achievements (catalog);
  const SpTheme *theme = sp_catalog_find_theme (catalog, "my-dusk");

  SAY ("problems %u\n", sp_catalog_get_diagnostics (catalog)->len);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      const SpRules *rules = sp_catalog_find_rules (catalog, ids[i]);
      g_autofree char *fingerprint = sp_rules_get_fingerprint (rules);

      SAY ("%s %s medal %u\n", ids[i], fingerprint, sp_store_get_medal (store, catalog, rules));
    }
  for (guint i = 0; i < achievements->len; i++)
    {
      const SpAchievement *achievement = achievements->pdata[i];
      SpUnlockState state = sp_store_get_achievement_state (store, catalog, achievement);

      if (state.unlocked || !achievement->shipped)
        SAY ("%s %u of %u, won at %u\n", achievement->id, (guint) state.current,
             (guint) state.target, (guint) state.time);
    }
  SAY ("%s unlocked at %u\n", theme->name,
       (guint) sp_store_get_theme_state (store, catalog, theme).time);
}

/* Drops the suspended runs, since that is the way to the next of them. */
static char *
describe (SpStore *store, const SpCatalog *catalog)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GPtrArray) recent = sp_store_list_recent_runs (store);
  g_autoptr (GPtrArray) boards = sp_store_list_leaderboards (store, NULL);
  g_autoptr (GPtrArray) journal = sp_store_list_journal (store);
  g_autoptr (GDate) day = g_date_new_dmy (2, G_DATE_MARCH, 2030);
  g_auto (GStrv) won = sp_store_list_won_achievements (store);
  g_autofree char *won_ids = g_strjoinv (" ", won);
  SpRanks ranks = sp_store_get_ranks (store);
  SpSuspendedRun *run;

  SAY ("level %u xp %u prestige %u fishing %u\n", ranks.player_level, (guint) ranks.xp,
       ranks.prestige, ranks.fishing);
  SAY ("streak %u daily streak %u medal %u\nwon %s\n", sp_store_get_best_streak (store),
       sp_store_get_daily_streak (store, day), sp_store_get_daily_medal (store, day), won_ids);
  describe_statistics (text, store);
  describe_mod (text, store, catalog);
  describe_scores (g_string_append (text, "recent\n"), store, recent);
  for (guint i = 0; i < boards->len; i++)
    describe_scores (g_string_append (text, "board\n"), store,
                     ((SpLeaderboard *) boards->pdata[i])->scores);
  for (guint i = 0; i < journal->len; i++)
    {
      const SpJournalEntry *entry = journal->pdata[i];

      SAY ("%u %s: %s\n", (guint) entry->time, entry->subject != NULL ? entry->subject : "-",
           entry->text);
    }
  while ((run = sp_store_get_suspended_run (store)) != NULL)
    {
      SAY ("suspended %s, %u rounds, tick %u, mode %s streak %u unranked %d seat %u ghost %d\n",
           run->replay->rules->id, run->replay->n_rounds, sp_replay_get_result (run->replay)->ticks,
           sp_fact_get_info (SP_FACT_MODE)->keywords[run->context.mode], run->context.streak,
           run->context.unranked, run->context.seats[1], run->context.ghost != NULL);
      sp_store_drop_suspended_run (store, run->id);
      sp_suspended_run_free (run);
    }
  return g_string_free (text, FALSE);
}

static void
test_opens_whole (Player *player, gconstpointer data)
{
  g_autofree char *path = sp_test_source_path ("tests/released/player/shown.txt");
  g_autofree char *expected = sp_test_read_file (path);
  g_autofree char *shown = describe (player->store, player->catalog);

  g_assert_cmpstr (shown, ==, expected);
}

static void
assert_same_data (const char *relative)
{
  g_autofree char *folder = sp_test_source_path ("tests/released/player/data");
  g_autofree char *old_path = g_build_filename (folder, relative, NULL);
  g_autofree char *new_path = sp_test_data_path (relative);
  g_autofree char *spare_path = g_strconcat (new_path, ".bak", NULL);
  g_autoptr (JsonNode) before = sp_json_load (old_path, NULL);
  g_autoptr (JsonNode) after = sp_json_load (new_path, NULL);
  g_autofree char *before_text = sp_json_to_string (before, TRUE);
  g_autofree char *after_text = sp_json_to_string (after, TRUE);

  /* The folder came with no spare copies, so this shows that the file was written. */
  g_assert_true (g_file_test (spare_path, G_FILE_TEST_EXISTS));
  g_assert_cmpstr (after_text, ==, before_text);
}

/* Renaming a run rewrites the profile, the run's board and its replay. */
static void
test_writes_the_same_back (Player *player, gconstpointer data)
{
  g_autoptr (GPtrArray) recent = sp_store_list_recent_runs (player->store);

  for (guint i = 0; i < recent->len; i++)
    {
      const SpScore *score = recent->pdata[i];
      g_autofree char *board =
          score->board != NULL ? g_strdup_printf ("boards/%s.json", score->board) : NULL;
      g_autofree char *before = sp_test_read_file (score->replay_path);
      g_autofree char *after = NULL;

      sp_store_rename_run (player->store, score->run_id, "Someone else");
      sp_store_rename_run (player->store, score->run_id, score->name);
      after = sp_test_read_file (score->replay_path);
      g_assert_cmpstr (after, ==, before);
      if (board != NULL)
        assert_same_data (board);
    }
  assert_same_data ("profile.json");
}

/* That release had ⌊100 × L^1.5⌋ XP a level, gold at par and silver a quarter over it. */
static void
test_progression (Player *player, gconstpointer data)
{
  const SpProgression *progression = sp_catalog_get_progression (player->catalog);

  for (guint64 level = 1; level <= 10000; level++)
    {
      guint64 needed = sp_get_xp_needed (progression, level);

      g_assert_cmpuint (needed * needed, <=, 10000 * level * level * level);
      g_assert_cmpuint ((needed + 1) * (needed + 1), >, 10000 * level * level * level);
    }
  for (guint par = 0; par <= 400; par++)
    {
      g_autofree char *solution = par > 0 ? g_strnfill (par, 'R') : NULL;
      const SpRules rules = { .kind = SP_KIND_CHALLENGE, .solution = solution };

      for (guint ticks = 1; ticks <= 2 * par + 1; ticks++)
        g_assert_cmpuint (sp_medal_for_win (progression, &rules, ticks), ==,
                          SP_MEDAL_BRONZE + (ticks <= par + par / 4) + (ticks <= par));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/player/opens-whole", Player, NULL, set_up, test_opens_whole, tear_down);
  g_test_add ("/player/writes-the-same-back", Player, NULL, set_up, test_writes_the_same_back,
              tear_down);
  g_test_add ("/player/progression", Player, NULL, set_up, test_progression, tear_down);
  return g_test_run ();
}
