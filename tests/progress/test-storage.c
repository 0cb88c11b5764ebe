/* Nothing is lost: to damage, newer versions, a full disk, other processes or a kill. */

#include "progress/sp-test-progress.h"
#include "support/sp-test-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#define N_KILLS 200

typedef struct
{
  SpCatalog *catalog;
  SpStore *store;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->catalog = sp_test_catalog_new (NULL);
  fixture->store = sp_test_store_new ();
  sp_test_file_score (fixture->store, fixture->catalog, 10);
  sp_test_file_score (fixture->store, fixture->catalog, 20);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_object_unref (fixture->store);
  sp_catalog_unref (fixture->catalog);
}

static void
reopen (Fixture *fixture)
{
  g_object_unref (fixture->store);
  fixture->store = sp_test_store_new ();
}

static char *
read_data (const char *relative)
{
  g_autofree char *path = sp_test_data_path (relative);

  return sp_test_read_file (path);
}

static void
write_data (const char *relative, const char *text)
{
  g_autofree char *folder = sp_test_data_path (NULL);

  g_free (sp_test_write_file (folder, relative, text));
}

static void
assert_data (const char *relative, const char *expected)
{
  g_autofree char *text = read_data (relative);

  g_assert_cmpstr (text, ==, expected);
}

static guint
edit_data (const char *relative, const char *find, const char *replace)
{
  g_autofree char *text = read_data (relative);
  g_autoptr (GString) edited = g_string_new (text);
  guint count = g_string_replace (edited, find, replace, 0);

  write_data (relative, edited->str);
  return count;
}

static char *
find_board_file (void)
{
  g_autofree char *path = sp_test_data_path ("boards");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name = g_dir_read_name (folder);

  return g_strdup_printf ("boards/%.*s.json", (int) strcspn (name, "."), name);
}

static void
assert_notice (SpStore *store, SpNoticeType type)
{
  const GPtrArray *notices = sp_store_get_notices (store);

  g_assert_cmpuint (notices->len, ==, 1);
  g_assert_cmpuint (((SpNotice *) notices->pdata[0])->type, ==, type);
}

static void
test_damaged_profile (Fixture *fixture, gconstpointer data)
{
  g_autofree char *good = read_data ("profile.json");
  g_autofree char *half = g_strndup (good, strlen (good) / 2);
  const char *const damage[] = { "",
                                 half,
                                 "[]",
                                 "{}",
                                 "\xff\xfe",
                                 "{\"version\": 1, \"xp\": \"lots\"}",
                                 "{\"version\": 1, \"recent\": [7]}" };

  for (guint i = 0; i < G_N_ELEMENTS (damage); i++)
    {
      g_autofree char *aside = g_strdup_printf ("profile.json.damaged-%u", i + 1);

      write_data ("profile.json", damage[i]);
      reopen (fixture);
      assert_notice (fixture->store, SP_NOTICE_RESTORED);
      g_assert_cmpuint (sp_store_get_ranks (fixture->store).xp, ==, 3);
      assert_data (aside, damage[i]);
      assert_data ("profile.json", good);
    }
  sp_store_dismiss_notices (fixture->store);
  g_assert_cmpuint (sp_store_get_notices (fixture->store)->len, ==, 0);
}

static void
test_both_copies_damaged (Fixture *fixture, gconstpointer data)
{
  write_data ("profile.json", "{");
  write_data ("profile.json.bak", "}");
  reopen (fixture);
  assert_notice (fixture->store, SP_NOTICE_DAMAGED);
  sp_test_file_score (fixture->store, fixture->catalog, 30);
  sp_assert_row_scores (fixture->store, "30 20 10");
  assert_data ("profile.json.damaged-1", "{");
  assert_data ("profile.json.bak.damaged-1", "}");
}

static void
test_damaged_board (Fixture *fixture, gconstpointer data)
{
  g_autofree char *board = find_board_file ();
  g_autofree char *good = read_data (board);
  g_autofree char *aside = g_strconcat (board, ".damaged-1", NULL);

  write_data (board, "{\"ver");
  sp_assert_row_scores (fixture->store, "20 10");
  assert_notice (fixture->store, SP_NOTICE_RESTORED);
  assert_data (aside, "{\"ver");
  assert_data (board, good);
}

static void
test_damaged_suspended_run (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SpReplay) replay = sp_test_record_keys (
      sp_catalog_find_rules (fixture->catalog, "my-row"), SP_ASSIST_NONE, ".", 0, TRUE);
  g_autofree char *id = sp_store_suspend_run (fixture->store, replay, NULL);
  g_autofree char *file = g_strdup_printf ("replays/%s.json", id);
  g_autofree char *aside = g_strconcat (file, ".damaged-1", NULL);

  write_data (file, "{");
  g_assert_null (sp_store_get_suspended_run (fixture->store));
  assert_notice (fixture->store, SP_NOTICE_DAMAGED);
  assert_data (aside, "{");

  reopen (fixture);
  g_assert_null (sp_store_get_suspended_run (fixture->store));
  g_assert_cmpuint (sp_store_get_notices (fixture->store)->len, ==, 0);
}

static void
test_false_suspended_run (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SpReplay) replay = sp_test_record_keys (
      sp_catalog_find_rules (fixture->catalog, "my-row"), SP_ASSIST_NONE, ".", 0, TRUE);
  g_autofree char *id = sp_store_suspend_run (fixture->store, replay, NULL);
  g_autofree char *file = g_strdup_printf ("replays/%s.json", id);
  g_autoptr (SpSuspendedRun) run = NULL;
  g_autoptr (GError) error = NULL;

  edit_data (file, "\"score\": 10", "\"score\": 90");
  run = sp_store_get_suspended_run (fixture->store);
  g_assert_false (sp_suspended_run_check (run, NULL, &error));
  sp_store_set_suspended_run_aside (fixture->store, id, error);
  assert_notice (fixture->store, SP_NOTICE_DAMAGED);
  g_assert_null (sp_store_get_suspended_run (fixture->store));
}

static void
test_newer_profile (Fixture *fixture, gconstpointer data)
{
  g_autofree char *spare = read_data ("profile.json.bak");
  const char *const newer[] = { "{\"version\": 2, \"xp\": 3}",
                                "{\"version\": 2, \"xp\": {\"pool\": 9}}" };

  for (guint i = 0; i < G_N_ELEMENTS (newer); i++)
    {
      write_data ("profile.json", newer[i]);
      reopen (fixture);
      sp_test_file_score (fixture->store, fixture->catalog, 30);
      assert_notice (fixture->store, SP_NOTICE_TOO_NEW);
      g_assert_false (sp_store_sync (fixture->store));
      g_assert_cmpuint (sp_store_get_ranks (fixture->store).xp, ==, 6);
      sp_assert_row_scores (fixture->store, "30 20 10");
      assert_data ("profile.json", newer[i]);
      assert_data ("profile.json.bak", spare);
      g_assert_cmpuint (sp_test_count_replays (), ==, 2);
    }
}

static void
test_newer_board (Fixture *fixture, gconstpointer data)
{
  g_autofree char *board = find_board_file ();

  write_data (board, "{\"version\": 2}");
  sp_test_file_score (fixture->store, fixture->catalog, 30);
  reopen (fixture);
  sp_assert_row_scores (fixture->store, "30 20 10");
  assert_notice (fixture->store, SP_NOTICE_TOO_NEW);
  assert_data (board, "{\"version\": 2}");
}

static void
test_unknown_keys (Fixture *fixture, gconstpointer data)
{
  g_autofree char *board = find_board_file ();
  guint in_profile = edit_data ("profile.json", "{\"", "{\"later\": [\"kept\"], \"");
  guint in_board = edit_data (board, "{\"", "{\"later\": [\"kept\"], \"");
  g_auto (GStrv) won = NULL;

  edit_data ("profile.json",
             "\"xp\":", "\"achievements\": {\"unheard-of\": \"2031-01-01T00:00:00Z\"}, \"xp\":");
  reopen (fixture);
  sp_test_file_score (fixture->store, fixture->catalog, 30);
  reopen (fixture);
  won = sp_store_list_won_achievements (fixture->store);
  g_assert_cmpstrv (won, ((const char *[]){ "unheard-of", NULL }));
  g_assert_cmpuint (in_profile, >, 8);
  g_assert_cmpuint (edit_data ("profile.json", "kept", "seen"), ==, in_profile);
  g_assert_cmpuint (edit_data (board, "kept", "seen"), ==, in_board);
}

static void
test_bare_entry (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) boards = NULL;
  const SpScore *score;

  write_data ("boards/old.json",
              "{\"version\": 1, \"scores\": [{\"id\": \"../profile\", \"score\": 5}]}");
  boards = sp_store_list_leaderboards (fixture->store, NULL);
  g_assert_cmpuint (boards->len, ==, 2);
  score = ((SpLeaderboard *) boards->pdata[0])->latest;
  g_assert_cmpuint (score->score, ==, 5);
  g_assert_null (score->difficulty);
  g_assert_null (score->replay_path);
}

static void
set_disk_full (gboolean full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = full ? 100 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

/* Root writes anywhere unless it puts its capabilities down; other users have none to put down. */
static void
set_read_only (gboolean read_only)
{
  struct __user_cap_header_struct header = { .version = _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct capabilities[_LINUX_CAPABILITY_U32S_3] = { 0 };
  g_autofree char *folder = sp_test_data_path (NULL);

  g_assert_no_errno (g_chmod (folder, read_only ? 0500 : 0700));
  g_assert_no_errno (syscall (SYS_capget, &header, capabilities));
  capabilities[0].effective = read_only ? 0 : capabilities[0].permitted;
  g_assert_no_errno (syscall (SYS_capset, &header, capabilities));
}

static void
check_blocked_saving (Fixture *fixture, void (*block) (gboolean blocked))
{
  g_autofree char *before = read_data ("profile.json");
  g_autoptr (SpStore) other = sp_test_store_new ();
  const SpNotice *notice;
  gboolean saved;

  block (TRUE);
  sp_test_file_score (fixture->store, fixture->catalog, 30);
  sp_test_file_score (fixture->store, fixture->catalog, 40);
  saved = sp_store_sync (fixture->store);
  block (FALSE);

  g_assert_false (saved);
  assert_notice (fixture->store, SP_NOTICE_CANNOT_SAVE);
  notice = sp_store_get_notices (fixture->store)->pdata[0];
  g_assert_null (strchr (notice->message, '/'));
  assert_data ("profile.json", before);
  sp_assert_row_scores (fixture->store, "40 30 20 10");

  sp_test_file_score (other, fixture->catalog, 50);
  g_assert_true (sp_store_sync (fixture->store));
  g_assert_cmpuint (sp_store_get_notices (fixture->store)->len, ==, 0);
  reopen (fixture);
  sp_assert_row_scores (fixture->store, "50 40 30 20 10");
  g_assert_cmpuint (sp_store_get_ranks (fixture->store).xp, ==, 15);
}

static void
test_full_disk (Fixture *fixture, gconstpointer data)
{
  check_blocked_saving (fixture, set_disk_full);
}

static void
test_read_only_folder (Fixture *fixture, gconstpointer data)
{
  check_blocked_saving (fixture, set_read_only);
}

static void
test_copy_elsewhere (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "copy", NULL);
  g_autoptr (SpReplay) begun = sp_test_record_keys (
      sp_catalog_find_rules (fixture->catalog, "my-row"), SP_ASSIST_NONE, ".", 0, TRUE);
  g_autoptr (SpSuspendedRun) run = NULL;
  g_autoptr (SpStore) copy = NULL;

  g_assert_null (sp_store_get_saving_fault (fixture->store));
  set_disk_full (TRUE);
  sp_test_file_score (fixture->store, fixture->catalog, 30);
  g_free (sp_store_suspend_run (fixture->store, begun, NULL));
  set_disk_full (FALSE);
  g_assert_nonnull (strstr (sp_store_get_saving_fault (fixture->store), g_strerror (EFBIG)));

  g_assert_true (sp_store_save_copy (fixture->store, path, NULL));
  g_assert_false (sp_store_save_copy (fixture->store, path, NULL));
  copy = sp_store_new (path);
  sp_assert_row_scores (copy, "30 20 10");
  run = sp_store_get_suspended_run (copy);
  g_assert_true (sp_suspended_run_check (run, NULL, NULL));
  g_assert_cmpuint (sp_store_get_notices (copy)->len, ==, 0);
}

static void
test_frozen_process (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = sp_test_data_path ("lock");
  int lock = g_open (path, O_RDWR, 0);

  g_assert_no_errno (flock (lock, LOCK_EX));
  sp_test_file_score (fixture->store, fixture->catalog, 30);
  assert_notice (fixture->store, SP_NOTICE_CANNOT_SAVE);
  close (lock);
  g_assert_true (sp_store_sync (fixture->store));
}

static void
test_read_only_store (Fixture *fixture, gconstpointer data)
{
  g_autofree char *folder = sp_test_data_path (NULL);
  g_autoptr (SpStore) store = NULL;

  write_data ("profile.json", "{");
  store = sp_store_new_read_only (folder);
  sp_test_file_score (store, fixture->catalog, 30);
  sp_assert_row_scores (store, "30 20 10");
  assert_data ("profile.json", "{");
  g_assert_cmpuint (sp_test_count_replays (), ==, 2);
}

static void
test_two_processes (Fixture *fixture, gconstpointer data)
{
  pid_t child = fork ();
  int status;

  g_assert_no_errno (child);
  for (guint i = 0; i < 30; i++)
    sp_test_file_score (fixture->store, fixture->catalog, 10 * (i % 15) + (child == 0 ? 10 : 20));
  while (!sp_store_sync (fixture->store))
    continue;
  if (child == 0)
    _exit (0);

  g_assert_no_errno (waitpid (child, &status, 0));
  g_assert_cmpint (status, ==, 0);
  sp_store_sync (fixture->store);
  g_assert_cmpuint (sp_test_count_runs (fixture->store), ==, 62);
  sp_assert_row_scores (fixture->store, "160 160 150 150 150 150 140 140 140 140");
}

/* A player's life is a row of saves, three for each two results: a run is filed, the next is
 * suspended, and that one is continued and filed. The folder shows how many have been made. */
static guint64
count_saves (SpStore *store)
{
  g_autoptr (SpSuspendedRun) kept = sp_store_get_suspended_run (store);
  guint64 runs = sp_test_count_runs (store);

  /* Or it has been paid and could be continued again. */
  if (kept != NULL)
    g_assert_cmpuint (kept->context.streak, ==, runs);
  return runs / 2 * 3 + runs % 2 + (kept != NULL);
}

static void
save_once (Fixture *fixture)
{
  g_autoptr (SpSuspendedRun) kept = sp_store_get_suspended_run (fixture->store);
  guint runs = sp_test_count_runs (fixture->store);
  gboolean suspends = runs % 2 == 1 && kept == NULL;
  g_autoptr (SpReplay) replay = sp_test_record_keys (
      sp_catalog_find_rules (fixture->catalog, "my-row"), SP_ASSIST_NONE, ".", 0, suspends);

  if (suspends)
    g_free (sp_store_suspend_run (fixture->store, replay, &(SpRunContext){ .streak = runs }));
  else
    sp_outcome_free (sp_store_file_run (fixture->store, fixture->catalog, replay,
                                        kept != NULL ? &kept->context : NULL));
}

/* Says on @pipe when it is about to begin, and then whenever it has saved. */
static G_NORETURN void
save_for_ever (Fixture *fixture, int pipe)
{
  while (write (pipe, "!", 1) == 1)
    save_once (fixture);
  _exit (1);
}

/* Returns how many saves the process saw done. */
static guint
kill_while_saving (Fixture *fixture, gulong after_us)
{
  guint n_done = 0;
  int ends[2];
  pid_t child;
  int status;
  char word;

  g_assert_no_errno (pipe (ends));
  child = fork ();
  g_assert_no_errno (child);
  if (child == 0)
    save_for_ever (fixture, ends[1]);

  close (ends[1]);
  g_assert_cmpint (read (ends[0], &word, 1), ==, 1);
  g_usleep (after_us);
  g_assert_no_errno (kill (child, SIGKILL));
  g_assert_no_errno (waitpid (child, &status, 0));
  g_assert_cmpint (WTERMSIG (status), ==, SIGKILL);
  while (read (ends[0], &word, 1) == 1)
    n_done++;
  close (ends[0]);
  return n_done;
}

static guint64
get_total_xp (SpStore *store, const SpCatalog *catalog)
{
  SpRanks ranks = sp_store_get_ranks (store);

  while (--ranks.player_level > 0)
    ranks.xp += sp_get_xp_needed (sp_catalog_get_progression (catalog), ranks.player_level);
  return ranks.xp;
}

/* Each result is worth one XP, and has its replay. */
static void
assert_results_are_whole (Fixture *fixture)
{
  g_autoptr (GPtrArray) recent = sp_store_list_recent_runs (fixture->store);
  guint64 runs = sp_test_count_runs (fixture->store);

  g_assert_cmpuint (sp_store_get_notices (fixture->store)->len, ==, 0);
  g_assert_cmpuint (get_total_xp (fixture->store, fixture->catalog), ==, runs + 1);
  g_assert_cmpuint (recent->len, ==, MIN (runs, SP_RECENT_RUNS));
  for (guint run = 0; run < recent->len; run++)
    g_assert_true (g_file_test (((SpScore *) recent->pdata[run])->replay_path, G_FILE_TEST_EXISTS));
}

/* build-aux/kill-saves runs this with a larger SP_KILLS. */
static void
test_kills (Fixture *fixture, gconstpointer data)
{
  const char *wanted = g_getenv ("SP_KILLS");
  guint n_kills = wanted != NULL ? g_ascii_strtoull (wanted, NULL, 10) : N_KILLS;
  g_autoptr (GRand) random = g_rand_new_with_seed (200);
  double window_us = 2000;
  guint n_unannounced = 0;

  for (guint i = 0; i < n_kills; i++)
    {
      guint64 saves = count_saves (fixture->store);
      guint n_done = kill_while_saving (fixture, (gulong) (g_rand_double (random) * window_us));
      guint64 beyond;

      /* On any machine, the window settles where it spans all of one save. */
      window_us *= n_done > 0 ? 0.85 : 1.1;

      reopen (fixture);
      beyond = count_saves (fixture->store) - saves - n_done;
      g_assert_cmpuint (beyond, <=, 1);
      n_unannounced += beyond;
      assert_results_are_whole (fixture);
    }
  g_test_message (
      "%u kills, %u of them after the save's point of no return; %u results, each paid once",
      n_kills, n_unannounced, (guint) sp_test_count_runs (fixture->store));
  while (sp_test_count_runs (fixture->store) < SP_BOARD_SIZE)
    save_once (fixture);
  sp_assert_row_scores (fixture->store, "20 10 10 10 10 10 10 10 10 10");

  /* However short each process's life, the profile does not grow. */
  sp_test_file_score (fixture->store, fixture->catalog, 10);
  g_assert_cmpuint (edit_data ("profile.json", "\"board\"", "\"board\""), <=, SP_RECENT_RUNS + 1);
}

static void
test_sweep (Fixture *fixture, gconstpointer data)
{
  g_autofree char *left = sp_test_data_path ("replays/.0badf00d-77.half-written");

  write_data ("replays/.0badf00d-77.half-written", "{");
  write_data ("profile.json.BACKUP", "mine");
  reopen (fixture);
  sp_test_file_score (fixture->store, fixture->catalog, 30);

  g_assert_false (g_file_test (left, G_FILE_TEST_EXISTS));
  assert_data ("profile.json.BACKUP", "mine");
}

static void
add (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("/storage/damaged-profile", test_damaged_profile);
  add ("/storage/both-copies-damaged", test_both_copies_damaged);
  add ("/storage/damaged-board", test_damaged_board);
  add ("/storage/damaged-suspended-run", test_damaged_suspended_run);
  add ("/storage/false-suspended-run", test_false_suspended_run);
  add ("/storage/newer-profile", test_newer_profile);
  add ("/storage/newer-board", test_newer_board);
  add ("/storage/unknown-keys", test_unknown_keys);
  add ("/storage/bare-entry", test_bare_entry);
  add ("/storage/full-disk", test_full_disk);
  add ("/storage/read-only-folder", test_read_only_folder);
  add ("/storage/copy-elsewhere", test_copy_elsewhere);
  add ("/storage/read-only-store", test_read_only_store);
  add ("/storage/frozen-process", test_frozen_process);
  add ("/storage/two-processes", test_two_processes);
  add ("/storage/kills", test_kills);
  add ("/storage/sweep", test_sweep);
  return g_test_run ();
}
