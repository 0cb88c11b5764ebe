/* Loading a profile, and saving a result, after 100,000 runs.
 *
 * The runs are really filed: a hundred a day for a thousand days, over every shipped difficulty and
 * challenge and a new daily challenge each day. An argument gives another number of days.
 */

#include "daily/sp-daily.h"
#include "progress/sp-test-progress.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <time.h>

#define RUNS_A_DAY 100
#define N_SAMPLES 101

static int n_days = 1000;

static GPtrArray *
record_games (const SpCatalog *catalog)
{
  GPtrArray *replays = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_replay_unref);
  const GPtrArray *difficulties = sp_catalog_get_difficulties (catalog);
  const GPtrArray *challenges = sp_catalog_get_challenges (catalog);

  for (guint i = 0; i < difficulties->len; i++)
    for (guint32 seed = 1; seed <= 3; seed++)
      g_ptr_array_add (replays, sp_test_record_pilot (difficulties->pdata[i], seed, 10 * seed));
  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];

      g_ptr_array_add (replays,
                       sp_test_record_keys (rules, SP_ASSIST_NONE, rules->solution, 0, FALSE));
    }
  return replays;
}

static void
file_daily (SpStore *store, const SpCatalog *catalog, int day)
{
  g_autoptr (GDate) date = g_date_new_dmy (1, G_DATE_MARCH, 2030);
  g_autoptr (SpRules) rules = NULL;
  g_autoptr (SpReplay) replay = NULL;

  g_date_add_days (date, day);
  rules = sp_daily_new_rules (date);
  replay = sp_test_record_keys (rules, SP_ASSIST_NONE, rules->solution, day, FALSE);
  sp_outcome_free (sp_store_file_run (store, catalog, replay, NULL));
}

static void
move_to_data_folder (const char *from)
{
  g_autofree char *to = sp_test_data_path (NULL);
  g_autoptr (GSubprocess) move = NULL;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  move = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "mv", from, to, NULL);
  g_assert_true (g_subprocess_wait_check (move, NULL, NULL));
}

/* To get through them sooner, the years pass in memory, and the result is then moved to the disk.
 * A folder in the lock's place makes a day's runs wait, to be saved together. */
static void
play_for_years (const SpCatalog *catalog, const GPtrArray *replays)
{
  char folder[] = "/dev/shm/bench-progress-XXXXXX";
  g_autoptr (SpStore) store = sp_store_new (g_mkdtemp (folder));
  g_autofree char *lock = g_build_filename (folder, "lock", NULL);
  guint next = 0;

  for (int day = 0; day < n_days; day++)
    {
      g_mkdir_with_parents (lock, 0700);
      file_daily (store, catalog, day);
      for (guint i = 1; i < RUNS_A_DAY; i++)
        sp_outcome_free (
            sp_store_file_run (store, catalog, replays->pdata[next++ % replays->len], NULL));
      g_rmdir (lock);
      g_assert_true (sp_store_sync (store));
      g_unlink (lock);
    }
  move_to_data_folder (folder);
}

typedef struct
{
  gint64 wall[N_SAMPLES];
  gint64 cpu[N_SAMPLES];
} Samples;

/* Called before and after what is timed. */
static void
read_clocks (Samples *samples, guint index)
{
  samples->wall[index] = g_get_monotonic_time () - samples->wall[index];
  samples->cpu[index] = (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC - samples->cpu[index];
}

static int
compare_times (const void *a, const void *b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static void
report (const char *what, Samples *samples, guint count)
{
  guint middle = count / 2;

  qsort (samples->wall, count, sizeof (gint64), compare_times);
  qsort (samples->cpu, count, sizeof (gint64), compare_times);
  g_test_message ("%s: median %.1f ms (%.1f ms of CPU), slowest %.1f ms", what,
                  (double) samples->wall[middle] / 1000, (double) samples->cpu[middle] / 1000,
                  (double) samples->wall[count - 1] / 1000);
}

static void
measure (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  g_autoptr (GPtrArray) replays = record_games (catalog);
  g_autoptr (GPtrArray) boards = NULL;
  g_autoptr (SpStore) store = NULL;
  Samples loads = { 0 };
  Samples saves = { 0 };
  Samples listing = { 0 };
  Samples writes = { 0 };
  g_autofree char *probe = sp_test_data_path ("probe");

  play_for_years (catalog, replays);
  for (guint i = 0; i < N_SAMPLES; i++)
    {
      g_clear_object (&store);
      read_clocks (&loads, i);
      store = sp_test_store_new ();
      read_clocks (&loads, i);

      read_clocks (&saves, i);
      sp_outcome_free (sp_store_file_run (store, catalog, replays->pdata[i % replays->len], NULL));
      read_clocks (&saves, i);
      g_assert_false (sp_store_has_unsaved_changes (store));

      /* A save is up to five such writes, so this tells a slow disk from slow code. */
      read_clocks (&writes, i);
      g_assert_true (sp_write_durably (probe, "x", 1, NULL));
      read_clocks (&writes, i);
    }
  read_clocks (&listing, 0);
  boards = sp_store_list_leaderboards (store, NULL);
  read_clocks (&listing, 0);

  g_test_message ("%" G_GUINT64_FORMAT " runs, %u leaderboards, %u replays",
                  sp_test_count_runs (store), boards->len, sp_test_count_replays ());
  report ("load the profile", &loads, N_SAMPLES);
  report ("save a result", &saves, N_SAMPLES);
  report ("write one byte durably", &writes, N_SAMPLES);
  report ("list every leaderboard", &listing, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  if (argc > 1)
    n_days = (int) g_ascii_strtoll (argv[1], NULL, 10);
  g_test_add_func ("/progress/after-years-of-play", measure);
  return g_test_run ();
}
