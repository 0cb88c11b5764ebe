/* The replay viewer and replay files, in the real program. */

#include "app/records/sp-test-records.h"
#include "support/sp-test-files.h"

static SpReplay *
record_run (SpTestApp *app)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_catalog (app);

  return sp_test_record_run (
      catalog, &(SpTestRun){ .id = "novice", .player = "Ann", .meals = 7, .seed = 3 });
}

/* Opens it from the command line, and stops it at its start. */
static void
launch_viewer (SpTestApp *app, const SpReplay *replay)
{
  g_autofree char *path = sp_test_save_replay (app, replay);

  sp_test_app_launch (app, path, NULL);
  sp_test_wait_until (sp_test_app_query_int (app, "game.tick") > 0);
  sp_test_press ("Home");
  sp_test_app_wait_for (app, "game.tick", "0");
}

static void
assert_tick_after (SpTestApp *app, const char *keys, gint64 tick)
{
  sp_test_press (keys);
  g_assert_cmpint (sp_test_app_query_int (app, "game.tick"), ==, tick);
}

static void
test_controls (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (SpReplay) replay = record_run (app);
  gint64 length = sp_replay_get_result (replay)->ticks;
  g_autofree char *score = g_strdup_printf ("%u", sp_replay_get_result (replay)->snakes[0].score);

  launch_viewer (app, replay);
  sp_test_wait_for_label ("Ann · 1 Mar 2030, 12:00");
  assert_tick_after (app, "Left Right Right Right Left", 2);
  assert_tick_after (app, "shift+Right", 27);
  assert_tick_after (app, "End Right", length);
  sp_test_wait_for_label ("The Serpent Falls · *");
  sp_test_wait_for_label (score);

  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Step Back");
  sp_test_wait_until (sp_test_app_query_int (app, "game.tick") == length - 1);
  sp_test_a11y_click (ATSPI_ROLE_SLIDER, "Position");
  g_assert_cmpint (ABS (sp_test_app_query_int (app, "game.tick") - length / 2), <=, 2);

  sp_test_press ("Down Down Down space");
  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, "*0.25×");
  sp_test_a11y_wait_for (ATSPI_ROLE_PUSH_BUTTON, "Pause");
  sp_test_press ("p");
  sp_test_a11y_wait_for (ATSPI_ROLE_PUSH_BUTTON, "Play");
  sp_test_press ("Up Up Up Up Up Up P");
  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, "*8×");
  sp_test_wait_until (sp_test_app_query_int (app, "game.tick") == length);
  sp_assert_usable_by_all ();

  sp_test_press ("Escape");
  sp_test_app_wait_for (app, "screen", "menu");
}

static void
test_save_and_take_over (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (SpReplay) replay = record_run (app);
  g_autofree char *path = g_build_filename (sp_test_app_get_home (app), "copy.json", NULL);
  g_autofree char *expected = sp_replay_to_string (replay);
  g_autofree char *saved = NULL;

  sp_test_app_excuse_leaks (app);
  launch_viewer (app, replay);
  sp_test_press ("ctrl+s");
  sp_test_wait_until (sp_test_count_windows () == 2);
  sp_test_press ("ctrl+a");
  sp_test_type (path);
  sp_test_press ("Return");
  sp_test_wait_until (g_file_test (path, G_FILE_TEST_EXISTS) && sp_test_count_windows () == 1);
  saved = sp_test_read_file (path);
  g_assert_cmpstr (saved, ==, expected);

  assert_tick_after (app, "shift+Right", 25);
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Take Over Here");
  sp_test_app_wait_for (app, "screen", "game");
  sp_test_app_wait_for (app, "game.tick", "25");
}

/* It has gravity, two snakes and no food. */
static void
test_puzzle_without_points (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (SpCatalog) catalog = sp_test_load_catalog (app);
  const SpRules *rules = sp_catalog_find_rules (catalog, "piggyback");
  g_autoptr (GDateTime) date = g_date_time_new_now_local ();
  g_autoptr (SpReplay) replay =
      sp_replay_new_from_moves (rules, rules->seed, rules->solution, date);

  launch_viewer (app, replay);
  sp_test_wait_for_label ("*no clock · Gravity");
  sp_test_wait_for_label ("Move");
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Score"));
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Length"));

  sp_test_press ("g");
  sp_test_wait_for_label ("0 moves · par *");
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Level with the ghost"));
}

static void
test_match (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (SpCatalog) catalog = sp_test_load_catalog (app);
  g_autoptr (SpReplay) replay = sp_test_record_match (catalog);

  launch_viewer (app, replay);
  sp_test_wait_for_label ("Round 1 of 3");
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "1 win"));
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_PUSH_BUTTON, "Race Ghost"));
  sp_test_press ("End");
  sp_test_wait_for_label ("Ann wins the round");
  sp_test_wait_for_label ("1 win");
  sp_test_press ("End");
  sp_test_wait_for_label ("Round 2 of 3");
  sp_test_press ("Page_Down Page_Down End");
  sp_test_wait_for_label ("Ann wins the match");
  sp_test_wait_for_label ("3 wins");
}

static void
test_false_replay_is_refused (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (SpReplay) replay = record_run (app);
  g_autofree char *path = NULL;

  replay->rounds[0].result.snakes[0].score = 900;
  path = sp_test_save_replay (app, replay);
  sp_test_app_excuse_leaks (app);
  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+o");
  sp_test_type (path);
  sp_test_press ("Return");
  sp_test_wait_for_label ("Cannot Open “shared.json”");
  sp_test_wait_for_label ("The replay gives “score” as 900, but playing it gives *.");
  sp_test_dismiss_window ("Escape");
  g_assert_cmpstr (sp_test_app_query (app, "screen"), ==, "menu");

  g_assert_cmpint (sp_test_app_run (app, NULL, path, NULL), ==, 1);
  sp_test_wait_for_label ("Cannot Open “shared.json”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_test_add_func ("/viewer/controls", test_controls);
  g_test_add_func ("/viewer/save-and-take-over", test_save_and_take_over);
  g_test_add_func ("/viewer/puzzle-without-points", test_puzzle_without_points);
  g_test_add_func ("/viewer/match", test_match);
  g_test_add_func ("/viewer/false-replay-is-refused", test_false_replay_is_refused);
  return g_test_run ();
}
