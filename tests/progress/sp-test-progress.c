#include "progress/sp-test-progress.h"

#include "content/sp-locations.h"
#include "support/sp-test-board.h"
#include "support/sp-test-files.h"
#include "support/sp-test-pilot.h"

static const char row_text[] =
    "{'difficulties': {'my-row': {'name': 'Row', 'start_length': 1, 'board': {'map': "
    "['>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaa..'], 'legend': {'a': 'regular'}}}}}";

/* Single quotes keep the JSON in tests readable. */
static void
write_content (const char *name, const char *text)
{
  g_autofree char *folder = sp_locate_player_content ();
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');

  g_free (sp_test_write_file (folder, name, json));
}

SpCatalog *
sp_test_catalog_new (const char *player_text)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  g_autofree char *player = sp_locate_player_content ();
  const GPtrArray *diagnostics;
  SpCatalog *catalog;

  write_content ("row.json", row_text);
  write_content ("test.json", player_text != NULL ? player_text : "{}");
  catalog = sp_catalog_load (&(SpContentSources){ shipped, player, NULL }, NULL);
  diagnostics = sp_catalog_get_diagnostics (catalog);
  if (diagnostics->len > 0)
    g_error ("%s", sp_diagnostic_to_string (diagnostics->pdata[0]));
  return catalog;
}

char *
sp_test_data_path (const char *relative)
{
  g_autofree char *folder = sp_locate_player_data ();

  return g_build_filename (folder, relative, NULL);
}

static void
copy_folder (const char *from, const char *to)
{
  g_autoptr (GDir) folder = g_dir_open (from, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *target = g_build_filename (to, name, NULL);
      g_autofree char *text =
          g_file_test (source, G_FILE_TEST_IS_DIR) ? NULL : sp_test_read_file (source);

      if (text != NULL)
        g_free (sp_test_write_file (to, name, text));
      else
        copy_folder (source, target);
    }
}

void
sp_test_install_data (const char *source)
{
  g_autofree char *from = sp_test_source_path (source);
  g_autofree char *to = sp_test_data_path (NULL);

  copy_folder (from, to);
}

SpStore *
sp_test_store_new (void)
{
  g_autofree char *folder = sp_locate_player_data ();

  return sp_store_new (folder);
}

GDateTime *
sp_test_date_new (int day)
{
  g_autoptr (GDateTime) first = g_date_time_new_from_iso8601 ("2030-03-01T12:00:00+02:00", NULL);

  return g_date_time_add_days (first, day);
}

static SpReplay *
finish (const SpRecorder *recorder, const SpGame *game, int day)
{
  g_autoptr (GDateTime) date = sp_test_date_new (day);

  return sp_recorder_to_replay (recorder, game, (const char *const[]){ "Ann", NULL }, date);
}

SpReplay *
sp_test_record_keys (const SpRules *rules, SpAssists assists, const char *keys, int day,
                     gboolean suspend)
{
  g_autoptr (SpGame) game = sp_game_new (rules, rules->seed, assists);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  guint snake = 0;

  for (; *keys != '\0'; keys++)
    {
      SpDirection key;

      if (g_ascii_isdigit (*keys))
        {
          snake = *keys - '1';
          continue;
        }
      if (sp_direction_from_letter (*keys, &key))
        sp_game_steer (game, snake, key);
      sp_game_tick (game);
      sp_recorder_note_tick (recorder, game);
    }
  if (!suspend)
    sp_game_forfeit (game);
  return finish (recorder, game, day);
}

SpReplay *
sp_test_record_pilot (const SpRules *rules, guint32 seed, guint eaten)
{
  g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  g_autoptr (SpTestPilot) pilot = sp_test_pilot_new (game);

  while (game->status == SP_STATUS_PLAYING && game->snakes[0].eaten < eaten)
    {
      sp_game_steer (game, 0, sp_test_pilot_choose (pilot, game));
      sp_game_tick (game);
      sp_recorder_note_tick (recorder, game);
    }
  sp_game_forfeit (game);
  return finish (recorder, game, 0);
}

SpOutcome *
sp_test_file_keys (SpStore *store, const SpCatalog *catalog, const char *id, const char *keys)
{
  g_autoptr (SpReplay) replay =
      sp_test_record_keys (sp_catalog_find_rules (catalog, id), SP_ASSIST_NONE, keys, 0, FALSE);

  return sp_store_file_run (store, catalog, replay, NULL);
}

guint
sp_test_file_score (SpStore *store, const SpCatalog *catalog, guint score)
{
  g_autofree char *keys = g_strnfill (score / 10, '.');
  g_autoptr (SpOutcome) outcome = sp_test_file_keys (store, catalog, "my-row", keys);

  return outcome->rank;
}

void
sp_assert_row_scores (SpStore *store, const char *expected)
{
  g_autoptr (GPtrArray) boards = sp_store_list_leaderboards (store, "my-row");
  g_autoptr (GString) scores = g_string_new (NULL);
  const SpLeaderboard *board;

  g_assert_cmpuint (boards->len, ==, 1);
  board = boards->pdata[0];
  for (guint i = 0; i < board->scores->len; i++)
    {
      const SpScore *score = board->scores->pdata[i];
      g_autoptr (GError) error = NULL;
      g_autoptr (SpReplay) replay = sp_store_load_replay (store, score, &error);

      g_assert_no_error (error);
      g_assert_cmpuint (sp_replay_get_result (replay)->snakes[0].score, ==, score->score);
      g_string_append_printf (scores, "%s%u", i > 0 ? " " : "", score->score);
    }
  g_assert_cmpstr (scores->str, ==, expected);
}

guint64
sp_test_count_runs (SpStore *store)
{
  g_autoptr (SpStatistics) statistics = sp_store_get_statistics (store);

  return statistics->runs;
}

guint
sp_test_count_replays (void)
{
  g_autofree char *path = sp_test_data_path ("replays");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  while (folder != NULL && g_dir_read_name (folder) != NULL)
    count++;
  return count;
}
