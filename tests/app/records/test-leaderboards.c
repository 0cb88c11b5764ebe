/* The leaderboards window, in the real program. */

#include "app/records/sp-test-records.h"
#include "support/sp-test-files.h"

static const SpTestRun runs[] = {
  { .id = "novice", .player = "Ann", .meals = 10, .seed = 11 },
  { .id = "novice", .player = "<i>Bob", .meals = 4, .seed = 12 },
  { .id = "easy", .player = "Cy", .meals = 2, .seed = 13, .assists = SP_ASSIST_HALF_SPEED },
};

static SpTestApp *
new_app_with_runs (void)
{
  SpTestApp *app = sp_test_app_new ();

  sp_test_file_runs (app, runs, G_N_ELEMENTS (runs));
  return app;
}

static void
test_watch_and_race (void)
{
  g_autoptr (SpTestApp) app = new_app_with_runs ();

  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+l");
  sp_test_wait_for_focused_row ("Rank 1 · Ann · * s · Novice · Length 13 · 1 Mar 2030, 12:00");
  sp_assert_usable_by_all ();
  sp_test_press ("j");
  sp_test_wait_for_focused_row ("Rank 2 · <i>Bob · 4 points · Novice · Length 7 · *");
  sp_test_press ("Return");
  sp_test_app_wait_for (app, "screen", "replay");
  sp_test_app_wait_for (app, "game.seed", "12");
  sp_test_wait_until (sp_test_count_windows () == 1);

  sp_test_press ("Escape");
  sp_test_open_window ("ctrl+l");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Race Ghost");
  sp_test_app_wait_for (app, "screen", "game");
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_app_wait_for (app, "game.seed", "11");
  sp_test_wait_until (sp_test_count_windows () == 1);
}

static void
test_from_the_pause_screen (void)
{
  g_autoptr (SpTestApp) app = new_app_with_runs ();

  sp_test_app_launch (app, "--play", "easy", "--seed", "5", NULL);
  sp_test_press ("space p");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Leaderboard");
  sp_test_wait_for_label ("Leaderboard: Easy");
  sp_test_wait_for_row ("Rank 1 · Cy · *");
  sp_test_wait_for_label ("Assisted");
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LIST_ITEM, "* · Ann · *"));

  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Race Ghost");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Cancel");
  sp_test_wait_until (sp_test_count_windows () == 2);
  g_assert_cmpstr (sp_test_app_query (app, "phase"), ==, "paused");

  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Race Ghost");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Forfeit");
  sp_test_app_wait_for (app, "game.seed", "13");
  sp_test_wait_until (sp_test_count_windows () == 1);
  g_assert_cmpuint (sp_test_app_count_signals (app, "RunFinished"), ==, 1);
}

static void
test_new_entry_is_marked (void)
{
  g_autoptr (SpTestApp) app = new_app_with_runs ();

  sp_test_write_content (
      app, "{\"difficulties\": {\"my-bite\": {\"name\": \"Bite\", \"board\": {\"map\": "
           "[\"..>a\"], \"legend\": {\"a\": \"regular\"}}}}}");
  sp_test_app_launch (app, "--play", "my-bite", NULL);
  sp_test_press ("space");
  sp_test_app_wait_for (app, "phase", "over");
  sp_test_open_window ("ctrl+l");
  sp_test_wait_for_focused_row ("Rank 1 · * · Bite · * · New");
  sp_test_wait_for_row ("Rank 1 · Ann · *");
  sp_test_dismiss_window ("Escape");
}

static void
add_entry_with_no_difficulty (SpTestApp *app)
{
  g_autofree char *boards = g_build_filename (sp_test_app_get_data_folder (app), "boards", NULL);

  g_free (sp_test_write_file (boards, "old.json",
                              "{\"version\": 1, \"scores\": [{\"id\": \"old\", \"name\": \"Eve\", "
                              "\"score\": 70, \"length\": 9}]}"));
}

static void
test_changed_and_missing_difficulties (void)
{
  const SpTestRun changed[] = { { .id = "hard", .player = "Dan", .meals = 1 },
                                { .id = "my-gone", .player = "Flo", .meals = 1 } };
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_write_content (app, "{\"difficulties\": {\"hard\": {\"board\": {\"width\": 20}}, "
                              "\"my-gone\": {\"extends\": \"medium\", \"name\": \"Long Gone\"}}}");
  sp_test_file_runs (app, changed, G_N_ELEMENTS (changed));
  sp_test_write_content (app, "{}");
  add_entry_with_no_difficulty (app);

  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+l");
  sp_test_wait_for_label ("Modified · Earlier rules");
  sp_test_wait_for_row ("Rank 1 · Flo · * · Long Gone · *");
  sp_test_wait_for_row ("Rank 1 · Eve · 70 · — · Length 9");

  sp_test_a11y_click (ATSPI_ROLE_COMBO_BOX, "Difficulty");
  sp_test_press ("Down Return");
  sp_test_wait_for_no_row ("* · Flo · *");
  sp_test_press ("alt+r");
  sp_test_wait_for_row ("Dan · * · Hard · Modified · *");
  sp_test_dismiss_window ("Escape");
}

static void
test_older_boards (void)
{
  g_autoptr (SpTestApp) app = new_app_with_runs ();

  for (guint i = 0; i < 60; i++)
    {
      g_autofree char *name = g_strdup_printf ("boards/old-%u.json", i);
      g_autofree char *text = g_strdup_printf (
          "{\"version\": 1, \"scores\": [{\"score\": 7, \"difficulty\": \"old-%02u\"}]}", i);

      g_free (sp_test_write_file (sp_test_app_get_data_folder (app), name, text));
    }
  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+l");
  sp_test_wait_for_focused_row ("Rank 1 · Ann · *");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Show 10 *Older Leaderboards");
  sp_test_wait_until (!sp_test_a11y_exists (ATSPI_ROLE_PUSH_BUTTON, "*Older*"));
  sp_test_press ("End");
  sp_test_wait_for_focused_row ("* · old-59 · *");
  sp_test_dismiss_window ("Escape");
}

static void
test_empty (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+l");
  sp_test_wait_for_label ("The Top Spot Is Free");
  sp_test_dismiss_window ("j Escape");
}

static void
test_closed_with_its_filter_open (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_file_runs (app, &(SpTestRun){ .id = "novice", .meals = 3 }, 1);
  sp_test_app_launch (app, NULL);
  sp_test_open_window ("ctrl+l");
  sp_test_a11y_click (ATSPI_ROLE_COMBO_BOX, "Difficulty");
  sp_test_close_window ();
  sp_test_wait_until (sp_test_count_windows () == 1);
  sp_test_press ("j");
  sp_test_app_wait_for (app, "id", "apprentice");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_test_add_func ("/leaderboards/watch-and-race", test_watch_and_race);
  g_test_add_func ("/leaderboards/from-the-pause-screen", test_from_the_pause_screen);
  g_test_add_func ("/leaderboards/new-entry-is-marked", test_new_entry_is_marked);
  g_test_add_func ("/leaderboards/changed-and-missing-difficulties",
                   test_changed_and_missing_difficulties);
  g_test_add_func ("/leaderboards/empty", test_empty);
  g_test_add_func ("/leaderboards/closed-with-its-filter-open", test_closed_with_its_filter_open);
  g_test_add_func ("/leaderboards/older-boards", test_older_boards);
  return g_test_run ();
}
