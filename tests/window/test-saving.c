/* What outlasts the program: a win, a run that was cut short, a name, and a damaged save. */

#include "support/sp-test-files.h"
#include "window/sp-test-scene.h"

#include <glib/gstdio.h>
#include <signal.h>

static void
continue_at (SpTestApp *app, const char *game)
{
  sp_test_app_launch (app, NULL);
  sp_assert_state (app, "screen", "menu");
  sp_test_a11y_press (SP_BUTTON, "Continue*");
  sp_test_app_wait_for (app, "phase", "paused");
  sp_assert_state (app, "game", game);
}

static void
test_continue (void)
{
  g_autoptr (SpTestApp) app = sp_test_scene_new_app ();
  g_autofree char *at_close = NULL;
  g_autofree char *at_signal = NULL;
  g_autofree char *at_logout = NULL;

  sp_test_app_launch (app, "--play", "my-lane", NULL);
  sp_test_press ("space Right Right");
  sp_assert_state (app, "game.snakes.0.eaten", "1");
  at_close = g_strdup (sp_test_app_query (app, "game"));
  sp_test_close_window ();
  sp_test_app_wait_for_exit (app);

  continue_at (app, at_close);
  sp_test_press ("space Right Right");
  sp_assert_state (app, "game.snakes.0.eaten", "2");
  at_signal = g_strdup (sp_test_app_query (app, "game"));
  sp_test_app_send_signal (app, SIGTERM);
  sp_test_app_wait_for_exit (app);
  g_assert_cmpstr (sp_test_scene_read_progress (app, "scores"), ==, "[]");

  /* A player pauses, turns to log out, and the program is given no notice. */
  continue_at (app, at_signal);
  sp_test_press ("space Right p");
  at_logout = g_strdup (sp_test_app_query (app, "game"));
  sp_test_take_focus_away ();
  sp_test_give_focus_back ();
  sp_test_sync ();
  sp_test_app_send_signal (app, SIGKILL);
  sp_test_app_wait_for_exit (app);

  continue_at (app, at_logout);
  sp_test_win (app);
  sp_assert_signal (app, "RunFinished", "('my-lane', true, 30)");
  sp_test_scene_leave (app);
  g_assert_false (sp_test_a11y_exists (SP_BUTTON, "Continue*"));
  sp_test_app_quit (app);
  g_assert_cmpstr (sp_test_scene_read_progress (app, "xp"), ==, "30");
  g_assert_cmpstr (sp_test_scene_read_progress (app, "scores.0.won"), ==, "true");
  g_assert_cmpstr (sp_test_scene_read_progress (app, "scores.1"), ==, "null");
}

static void
rename_on_result (SpTestApp *app)
{
  g_autofree char *setting = NULL;

  sp_test_app_launch (app, "--play", "my-lane", NULL);
  sp_test_win (app);
  sp_test_wait_for_result (app);
  sp_test_a11y_click (SP_TEST_ANY_ROLE, "Your name on the leaderboard");
  sp_test_press ("ctrl+a");
  /* Each of these letters means something to a run. */
  sp_test_type ("<b>Pru</b> wasd");
  sp_test_press ("Return");
  sp_assert_state (app, "phase", "over");
  sp_test_app_quit (app);

  g_assert_cmpstr (sp_test_scene_read_progress (app, "scores.0.name"), ==, "\"<b>Pru</b> wasd\"");
  setting = sp_test_app_get_setting (app, "player-name");
  g_assert_cmpstr (setting, ==, "'<b>Pru</b> wasd'");
}

static void
test_name_and_damage (void)
{
  g_autoptr (SpTestApp) app = sp_test_scene_new_app ();

  rename_on_result (app);

  g_free (sp_test_write_file (sp_test_app_get_data_folder (app), "profile.json",
                              "{\"version\": 1, \"le"));
  sp_test_app_launch (app, NULL);
  sp_test_a11y_wait_for (SP_LABEL, "*profile.json*was damaged*");
  sp_test_a11y_wait_for (SP_LABEL, "30/100 XP");
  sp_test_a11y_press (SP_BUTTON, "*Dismiss");
  sp_test_wait_until (!sp_test_a11y_exists (SP_LABEL, "*was damaged*"));
}

/* A folder in the lock's place stops every save, as a full disk does. */
static void
test_quit_unsaved (void)
{
  g_autoptr (SpTestApp) app = sp_test_scene_new_app ();
  g_autofree char *lock = g_build_filename (sp_test_app_get_data_folder (app), "lock", NULL);
  g_autofree char *at_close = NULL;

  g_assert_no_errno (g_mkdir_with_parents (lock, 0700));
  sp_test_app_launch (app, "--play", "my-lane", NULL);
  sp_test_press ("space Right Right");
  at_close = g_strdup (sp_test_app_query (app, "game"));
  sp_test_close_window ();
  sp_test_a11y_wait_for (SP_BUTTON, "*Save Elsewhere*");
  sp_test_a11y_wait_for (SP_LABEL, "*will be lost*Is a directory");
  g_assert_no_errno (g_rmdir (lock));
  sp_test_press ("Return");
  sp_test_app_wait_for_exit (app);
  continue_at (app, at_close);
}

/* Playing this one through would take days. */
static char *
write_long_replay (SpTestApp *app)
{
  return sp_test_write_file (
      sp_test_app_get_home (app), "long.json",
      "{\"format\": \"serpents-path-replay\", \"version\": 2, \"engine\": 1, \"id\": \"long\", "
      "\"kind\": \"arcade\", \"date\": \"2030-01-01T00:00:00Z\", \"rounds\": [{\"seed\": 1, "
      "\"status\": \"playing\", \"ticks\": 1000000000, \"time_us\": 0, \"snakes\": [{\"score\": 0, "
      "\"length\": 3, \"eaten\": 0, \"turns\": \"\"}]}], \"rules\": {\"board\": {\"edges\": "
      "\"wrap\"}, "
      "\"foods\": {\"a\": {\"count\": 200, \"grow\": 0, \"lifetime_ticks\": 1}}}}");
}

static gpointer
hand_over_long_replay (gpointer app)
{
  g_autofree char *path = write_long_replay (app);

  g_assert_cmpint (sp_test_app_run (app, NULL, path, NULL), ==, 0);
  return NULL;
}

static void
cancel_check (void)
{
  sp_test_a11y_wait_for (ATSPI_ROLE_PROGRESS_BAR, "Opening Replay");
  sp_test_a11y_press (SP_BUTTON, "*Cancel");
  sp_test_wait_until (!sp_test_a11y_exists (ATSPI_ROLE_PROGRESS_BAR, "Opening Replay"));
}

static void
test_cancel_check (void)
{
  g_autoptr (SpTestApp) app = sp_test_scene_new_app ();
  g_autofree char *path = write_long_replay (app);
  GThread *caller;

  sp_test_app_launch (app, path, NULL);
  cancel_check ();
  sp_assert_state (app, "screen", "menu");

  /* A second process ends well at Cancel, and when the window quits. */
  caller = g_thread_new ("caller", hand_over_long_replay, app);
  cancel_check ();
  g_thread_join (caller);

  caller = g_thread_new ("caller", hand_over_long_replay, app);
  sp_test_a11y_wait_for (ATSPI_ROLE_PROGRESS_BAR, "Opening Replay");
  sp_test_app_quit (app);
  g_thread_join (caller);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  g_test_add_func ("/saving/continue", test_continue);
  g_test_add_func ("/saving/name-and-damage", test_name_and_damage);
  g_test_add_func ("/saving/quit-unsaved", test_quit_unsaved);
  g_test_add_func ("/saving/cancel-check", test_cancel_check);
  return sp_test_scene_run ();
}
