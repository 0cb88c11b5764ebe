#include "app/records/sp-test-records.h"

#include "bot/sp-rival.h"
#include "play/sp-match.h"
#include "replay/sp-recorder.h"
#include "support/sp-test-files.h"
#include "support/sp-test-pilot.h"

#define MAX_TICKS_STEERED 2000
#define MAX_TICKS_ASTRAY 30

SpCatalog *
sp_test_load_catalog (SpTestApp *app)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  SpCatalog *catalog = sp_catalog_load (
      &(SpContentSources){ shipped, sp_test_app_get_content_folder (app), NULL }, NULL);

  g_assert_cmpuint (sp_catalog_get_diagnostics (catalog)->len, ==, 0);
  return catalog;
}

void
sp_test_write_content (SpTestApp *app, const char *text)
{
  g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "mine.json", text));
}

static GDateTime *
new_date (int day)
{
  g_autoptr (GDateTime) first = g_date_time_new_local (2030, 3, 1, 12, 0, 0);

  return g_date_time_add_days (first, day);
}

SpReplay *
sp_test_record_run (const SpCatalog *catalog, const SpTestRun *run)
{
  g_autoptr (SpGame) game =
      sp_game_new (sp_catalog_find_rules (catalog, run->id), run->seed, run->assists);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  g_autoptr (SpTestPilot) pilot = sp_test_pilot_new (game);
  g_autoptr (GDateTime) date = new_date (run->day);

  for (guint astray = 0; game->status == SP_STATUS_PLAYING && astray < MAX_TICKS_ASTRAY;)
    {
      if (game->snakes[0].eaten < run->meals && game->tick < MAX_TICKS_STEERED)
        sp_game_steer (game, 0, sp_test_pilot_choose (pilot, game));
      else
        astray++;
      sp_game_tick (game);
      sp_recorder_note_tick (recorder, game);
    }
  sp_game_forfeit (game);
  return sp_recorder_to_replay (recorder, game, (const char *[]){ run->player, NULL }, date);
}

static void
play_round (SpGame *game, SpRecorder *recorder)
{
  g_autoptr (SpRival) expert = sp_rival_new (game, SP_SKILL_EXPERT, game->seed);

  while (game->status == SP_STATUS_PLAYING)
    {
      sp_game_steer (game, 0, sp_rival_choose (expert, game, 0));
      sp_game_tick (game);
      sp_recorder_note_tick (recorder, game);
    }
  g_assert_cmpint (game->winner, ==, 0);
}

SpReplay *
sp_test_record_match (const SpCatalog *catalog)
{
  g_autoptr (SpRules) rules = sp_arena_seat (sp_catalog_get_arenas (catalog)->pdata[0], 2);
  g_autoptr (SpGame) game = sp_game_new (rules, 0, SP_ASSIST_NONE);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  g_autoptr (GDateTime) date = new_date (0);

  play_round (game, recorder);
  for (guint round = 1; round < SP_ROUNDS_TO_WIN; round++)
    {
      g_autoptr (SpGame) ended = g_steal_pointer (&game);

      game = sp_game_new (rules, round, SP_ASSIST_NONE);
      sp_recorder_next_round (recorder, ended, game);
      play_round (game, recorder);
    }
  return sp_recorder_to_replay (recorder, game, (const char *[]){ "Ann", "Bob", NULL }, date);
}

void
sp_test_file_runs (SpTestApp *app, const SpTestRun *runs, gsize n_runs)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_catalog (app);
  g_autoptr (SpStore) store = sp_store_new (sp_test_app_get_data_folder (app));

  for (gsize i = 0; i < n_runs; i++)
    {
      g_autoptr (SpReplay) replay = sp_test_record_run (catalog, &runs[i]);

      sp_outcome_free (sp_store_file_run (store, catalog, replay, NULL));
    }
}

char *
sp_test_save_replay (SpTestApp *app, const SpReplay *replay)
{
  g_autofree char *text = sp_replay_to_string (replay);

  return sp_test_write_file (sp_test_app_get_home (app), "shared.json", text);
}

void
sp_test_open_window (const char *accelerator)
{
  sp_test_press (accelerator);
  sp_test_wait_until (sp_test_count_windows () == 2);
}

void
sp_test_dismiss_window (const char *keys)
{
  sp_test_press (keys);
  sp_test_wait_until (sp_test_count_windows () == 1);
}

void
sp_test_wait_for_row (const char *name)
{
  sp_test_a11y_wait_for (ATSPI_ROLE_LIST_ITEM, name);
}

void
sp_test_wait_for_no_row (const char *name)
{
  sp_test_wait_until (!sp_test_a11y_exists (ATSPI_ROLE_LIST_ITEM, name));
}

void
sp_test_wait_for_focused_row (const char *name)
{
  sp_test_wait_until (sp_test_a11y_has_state (ATSPI_ROLE_LIST_ITEM, name, ATSPI_STATE_FOCUSED));
}

void
sp_test_wait_for_label (const char *text)
{
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, text);
}

void
sp_assert_usable_by_all (void)
{
  g_autofree char *unnamed = sp_test_a11y_list_unnamed ();
  int width;
  int height;

  g_assert_cmpstr (unnamed, ==, "");
  sp_test_resize_window (360, 480);
  sp_test_get_window_size (&width, &height);
  g_assert_cmpint (width, <=, 360);
  g_assert_cmpint (height, <=, 480);
}
