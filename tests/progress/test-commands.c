/* The commands progress and verify, and the folder that version 1 wrote, which must always open. */

#include "progress/sp-journal.h"
#include "progress/sp-test-progress.h"
#include "support/sp-test-files.h"
#include "json/sp-json-io.h"

#include <glib/gstdio.h>

#define VERSION_1 "tests/progress/version-1"

/* Returns its standard output. @complaint is part of its standard error, or NULL for none. */
static char *
run (const char *command, const char *argument, int expected_status, const char *complaint)
{
  g_autofree char *program =
      g_test_build_filename (G_TEST_BUILT, "..", "src", "serpents-path", NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *errors = NULL;
  char *output;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  process = g_subprocess_launcher_spawn (launcher, NULL, program, command, argument, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output, &errors, NULL));
  if (complaint == NULL || strstr (errors, complaint) == NULL)
    g_assert_cmpstr (errors, ==, complaint != NULL ? complaint : "");
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, expected_status);
  return output;
}

static void
test_version_1 (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  g_autoptr (GDate) day = g_date_new_dmy (2, G_DATE_MARCH, 2030);
  g_autoptr (SpStore) store = NULL;
  g_autoptr (SpStatistics) statistics = NULL;
  g_autoptr (SpSuspendedRun) suspended = NULL;
  g_autoptr (GPtrArray) recent = NULL;
  g_autoptr (GPtrArray) journal = NULL;
  g_autoptr (SpScore) best = NULL;

  sp_test_install_data (VERSION_1);
  store = sp_test_store_new ();
  statistics = sp_store_get_statistics (store);
  suspended = sp_store_get_suspended_run (store);
  recent = sp_store_list_recent_runs (store);
  journal = sp_store_list_journal (store);
  best = sp_store_get_best (store, sp_catalog_find_rules (catalog, "master"), FALSE);

  g_assert_cmpuint (best->time_us, ==, 17780000);
  g_assert_cmpuint (statistics->score, ==, 450);
  g_assert_cmpuint (statistics->histories->len, ==, 3);
  g_assert_cmpuint (sp_store_get_best_streak (store), ==, 3);
  g_assert_cmpuint (sp_store_get_daily_medal (store, day), ==, SP_MEDAL_GOLD);
  g_assert_cmpuint (sp_store_get_daily_streak (store, day), ==, 1);
  g_assert_cmpuint (sp_replay_get_result (suspended->replay)->ticks, ==, 2);
  g_assert_cmpuint (journal->len, ==, 24);
  g_assert_cmpuint (recent->len, ==, 7);
  for (guint i = 0; i < recent->len; i++)
    {
      g_autoptr (SpReplay) replay = sp_store_load_replay (store, recent->pdata[i], NULL);

      g_assert_cmpuint (sp_replay_get_result (replay)->ticks, ==,
                        ((SpScore *) recent->pdata[i])->ticks);
    }

  g_assert_cmpuint (sp_test_file_score (store, catalog, 50), ==, 2);
  g_assert_cmpuint (sp_store_get_ranks (store).xp, ==, 153);
  g_assert_cmpuint (sp_store_get_notices (store)->len, ==, 0);
}

static void
test_progress_of_nobody (void)
{
  g_autofree char *output = run ("progress", "--json", 0, NULL);
  g_autofree char *folder = sp_test_data_path (NULL);

  g_assert_cmpstr (output, ==,
                   "{\"level\":1,\"xp\":0,\"xp_needed\":100,\"prestige\":0,\"fishing\":0,"
                   "\"achievements\":[],\"scores\":[]}\n");
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

static void
test_progress (void)
{
  g_autofree char *folder = sp_test_data_path (NULL);
  g_autofree char *json = NULL;
  g_autofree char *text = NULL;
  g_autofree char *damaged = NULL;
  g_autofree char *after = NULL;
  g_autoptr (JsonNode) root = NULL;
  JsonArray *scores;

  sp_test_install_data (VERSION_1);
  text = run ("progress", NULL, 0, NULL);
  g_assert_true (g_str_has_prefix (
      text, "Level 2, with 148 of 282 XP toward the next\nPrestige rank 2, fishing rank 1\n"));
  g_assert_nonnull (strstr (text, "\nMaster\n   1         17.78 s  2030-03-01  Ann\n"));
  g_assert_nonnull (strstr (text, "\nHard · modified\n"));

  damaged = sp_test_write_file (folder, "profile.json", "{");
  json = run ("progress", "--json", 0, "was damaged");
  after = sp_test_read_file (damaged);
  g_assert_cmpstr (after, ==, "{");
  g_assert_nonnull (strstr (json, "\"achievements\":[\"snake-master\",\"three-stars\","));
  g_assert_nonnull (
      strstr (json, "{\"difficulty\":\"master\",\"fingerprint\":\"b94343131cc27ebf\",\"modified\":"
                    "false,\"assisted\":false,\"name\":\"Ann\",\"date\":\"2030-03-01T12:00:00+02:"
                    "00\",\"score\":30,\"won\":true,\"ticks\":254,\"replay\":\"/"));

  root = sp_json_parse (json, strlen (json), NULL);
  scores = json_object_get_array_member (json_node_get_object (root), "scores");
  g_assert_cmpuint (json_array_get_length (scores), ==, 6);
  g_free (run ("verify",
               json_object_get_string_member (json_array_get_object_element (scores, 5), "replay"),
               0, NULL));
}

static void
test_names_cannot_steer_the_terminal (void)
{
  g_autofree char *folder = sp_test_data_path (NULL);
  g_autofree char *text = NULL;

  sp_test_install_data (VERSION_1);
  g_free (
      sp_test_write_file (g_get_user_config_dir (), "serpents-path/mod.json",
                          "{\"achievements\": {\"snake-master\": {\"name\": \"a\\u001b[2J\"}}}"));
  g_free (
      sp_test_write_file (folder, "boards/mod.json",
                          "{\"version\": 1, \"scores\": [{\"score\": 5, \"difficulty\": \"my-b\", "
                          "\"difficulty_name\": \"b\\u001b[2J\"}]}"));
  text = run ("progress", NULL, 0, NULL);
  g_assert_nonnull (strstr (text, "\n  a\ufffd[2J\n"));
  g_assert_nonnull (strstr (text, "\nb\ufffd[2J\n"));
}

static void
test_verify (void)
{
  g_autofree char *path = sp_test_source_path ("tests/replay/recorded/novice.json");
  g_autofree char *text = sp_test_read_file (path);
  g_autofree char *output = run ("verify", path, 0, NULL);
  g_autoptr (GString) boast = g_string_new (text);
  g_autofree char *forged = NULL;

  g_assert_true (g_str_has_prefix (output, "novice: won (goal), score 10, ticks 107, seed 2030\n"));
  g_string_replace (boast, "\"score\": 10", "\"score\": 11", 1);
  forged = sp_test_write_file (g_get_user_data_dir (), "forged.json", boast->str);
  g_free (run ("verify", forged, 1,
               "forged.json: The replay gives “score” as 11, but playing it gives 10."));
  g_assert_no_errno (g_unlink (forged));
  g_free (run ("verify", forged, 1, "cannot be read"));
  g_free (run ("verify", NULL, 2, "FILE"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/commands/version-1", test_version_1);
  g_test_add_func ("/commands/progress-of-nobody", test_progress_of_nobody);
  g_test_add_func ("/commands/progress", test_progress);
  g_test_add_func ("/commands/names-cannot-steer-the-terminal",
                   test_names_cannot_steer_the_terminal);
  g_test_add_func ("/commands/verify", test_verify);
  return g_test_run ();
}
