/* Challenges, versus, and the ways on from a result. Right, Right wins each of the challenges, and
 * Up loses it. */

#include "support/sp-test-files.h"
#include "window/sp-test-scene.h"

#include <glib/gstdio.h>

/* The start screen's last rows, from the end. */
typedef enum
{
  ROW_EDITOR,
  ROW_VERSUS,
  ROW_DAILY,
  ROW_SELECTION,
  ROW_CHALLENGE_MODE,
} Row;

static void
open_mode (SpTestApp *app, Row row, const char *screen)
{
  sp_test_press ("End");
  for (Row each = ROW_EDITOR; each < row; each++)
    sp_test_press ("k");
  sp_test_press ("Return");
  sp_test_app_wait_for (app, "screen", screen);
}

static void
assert_cursor_after (SpTestApp *app, const char *keys, const char *id)
{
  sp_test_press (keys);
  sp_test_app_wait_for (app, "id", id);
}

static void
test_browse (SpTestApp *app)
{
  open_mode (app, ROW_SELECTION, "challenge-selection");
  sp_test_a11y_wait_for (SP_LABEL, "first (2)");
  assert_cursor_after (app, "k k k", "my-alpha");
  assert_cursor_after (app, "j", "my-beta");
  assert_cursor_after (app, "j j", "my-gamma");
  assert_cursor_after (app, "Up", "my-beta");

  assert_cursor_after (app, "slash g a m", "my-gamma");
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LIST_ITEM, "Alpha*"));
  assert_cursor_after (app, "j k", "null");
  sp_test_a11y_wait_for (SP_LABEL, "No Challenges Found");
  sp_test_press ("Return Escape");
  sp_test_a11y_wait_for (ATSPI_ROLE_LIST_ITEM, "Alpha*");
  sp_assert_state (app, "screen", "challenge-selection");

  sp_test_press ("slash b e t Return");
  sp_test_app_wait_for (app, "screen", "practice");
  sp_assert_state (app, "id", "my-beta");

  sp_test_scene_leave (app);
  open_mode (app, ROW_SELECTION, "challenge-selection");
  assert_cursor_after (app, "j", "my-gamma");
}

static void
test_preset_comes_back (SpTestApp *app)
{
  static const char text[] = "{\"difficulties\": {\"my-last\": {}}}";
  g_autofree char *path = sp_test_write_file (sp_test_app_get_content_folder (app), "z.json", text);

  sp_test_app_command (app, "Play", "my-last");
  assert_cursor_after (app, "Escape", "my-last");
  g_assert_no_errno (g_remove (path));
  sp_test_wait_until (!g_str_equal (sp_test_app_query (app, "id"), "my-last"));
  g_assert_cmpstr (sp_test_app_query (app, "id"), !=, "null");

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  sp_test_app_wait_for (app, "id", "my-last");
  g_assert_no_errno (g_remove (path));
  sp_test_wait_until (!g_str_equal (sp_test_app_query (app, "id"), "my-last"));
}

static void
test_list_after_menu (SpTestApp *app)
{
  assert_cursor_after (app, "Home", "novice");
  sp_test_press ("F10");
  sp_test_a11y_wait_for (ATSPI_ROLE_MENU_ITEM, "*");
  sp_test_press ("Escape");
  assert_cursor_after (app, "j", "apprentice");
  sp_test_press ("Return");
  sp_test_app_wait_for (app, "phase", "ready");
}

static void
test_practice (SpTestApp *app)
{
  sp_test_app_command (app, "SelectChallenge", "my-alpha");
  sp_test_press ("Escape");
  assert_cursor_after (app, "j j Return", "my-gamma");
  sp_assert_state (app, "screen", "practice");

  sp_test_press ("space Right Right");
  sp_assert_signal (app, "RunFinished", "('my-gamma', true, 10)");
  sp_test_app_wait_for (app, "id", "my-alpha");
  sp_assert_state (app, "phase", "ready");
  assert_cursor_after (app, "r", "my-gamma");

  assert_cursor_after (app, "Escape", "my-gamma");
  sp_assert_state (app, "screen", "challenge-selection");
  assert_cursor_after (app, "k", "my-beta");
  sp_test_press ("Escape");
  sp_assert_state (app, "screen", "menu");
}

static void
test_undo_and_solution (SpTestApp *app)
{
  sp_test_app_command (app, "SelectChallenge", "my-alpha");
  sp_test_press ("Up Right Down BackSpace");
  sp_assert_state (app, "game.snakes.0.body.0", "[3,1]");
  sp_test_press ("Down Left ctrl+z");
  sp_assert_state (app, "phase", "playing");
  sp_assert_state (app, "game.tick", "2");
  g_assert_false (sp_test_a11y_exists (SP_BUTTON, "Show Solution"));

  sp_test_press ("Left");
  sp_test_a11y_press (SP_BUTTON, "Show Solution");
  sp_test_app_wait_for (app, "screen", "replay");
  sp_test_app_wait_for (app, "game.status", "won");
  assert_cursor_after (app, "Escape", "my-alpha");
  sp_assert_state (app, "screen", "practice");
  sp_assert_state (app, "phase", "ready");
}

static void
play_drawn_challenge (SpTestApp *app, const char *keys, const char *streak)
{
  g_autofree char *id = g_strdup (sp_test_app_query (app, "id"));

  sp_test_press (keys);
  sp_assert_state (app, "streak", streak);
  sp_test_app_wait_for (app, "phase", "ready");
  g_assert_cmpstr (sp_test_app_query (app, "id"), !=, id);
}

static void
test_streak (SpTestApp *app)
{
  open_mode (app, ROW_CHALLENGE_MODE, "challenge-mode");
  play_drawn_challenge (app, "space Right Right", "1");
  play_drawn_challenge (app, "space Right Right", "2");
  sp_test_a11y_wait_for (SP_LABEL, "Streak: 2 · Best: 2");
  play_drawn_challenge (app, "space Down", "0");
  sp_test_a11y_wait_for (SP_LABEL, "Streak: 0 · Best: 2");

  sp_test_press ("space Escape");
  sp_assert_state (app, "phase", "confirm-forfeit");
  sp_test_press ("Escape");
  sp_assert_state (app, "screen", "menu");
}

/* A loaded machine may take longer to read the window than the notice stays, so it is tried again.
 */
static gboolean
header_says_after (SpTestApp *app, const char *keys, const char *notice)
{
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_press (keys);
  return sp_test_a11y_exists (SP_LABEL, notice);
}

static void
test_notice (SpTestApp *app)
{
  sp_test_app_command (app, "SelectChallenge", "my-alpha");
  g_assert_false (sp_test_a11y_exists (SP_LABEL, "✓*"));
  sp_test_wait_until (header_says_after (app, "space Right Right", "✓ Success!"));
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_wait_until ((sp_test_press ("ctrl+z Down"), sp_test_a11y_exists (SP_LABEL, "✗ *pikes*")));
  sp_test_wait_until (!sp_test_a11y_exists (SP_LABEL, "✗*"));
}

/* On a new profile, where a first win unlocks something. */
static void
test_unlock_covers_nothing (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, NULL);
  sp_test_app_command (app, "SelectChallenge", "not-yet");
  sp_test_win (app);
  sp_test_a11y_wait_for (SP_LABEL, "*chievement* won*");
  sp_test_a11y_wait_for_rest (SP_BUTTON, "Retry Last");
  sp_test_a11y_click (SP_BUTTON, "Retry Last");
  sp_test_app_wait_for (app, "id", "not-yet");
  g_assert_cmpuint (sp_test_count_windows (), ==, 1);

  sp_test_press ("Escape");
  sp_assert_state (app, "screen", "challenge-selection");
  g_assert_false (sp_test_a11y_exists (SP_LABEL, "*chievement* won*"));
}

static void
test_versus (SpTestApp *app)
{
  open_mode (app, ROW_VERSUS, "versus");
  assert_cursor_after (app, "End", "my-duel");
  sp_test_a11y_click (SP_TEST_ANY_ROLE, "Snake 2");
  sp_test_a11y_wait_for (SP_LABEL, "W A S D");
  sp_test_press ("Home Down Down Return");
  sp_test_a11y_press (SP_BUTTON, "Start the Match");
  sp_test_app_wait_for (app, "phase", "ready");

  /* Each turns up: the first into the wall, and the second into the open. */
  sp_test_press ("space Up w");
  sp_test_wait_for_result (app);
  sp_assert_state (app, "game.snakes.0.cause", "wall");
  sp_assert_state (app, "game.snakes.1.direction", "up");
  sp_assert_state (app, "game.winner", "1");
  sp_test_a11y_wait_for (SP_LABEL, "Player 2 takes the round*");

  sp_test_press ("space Down s");
  sp_test_app_wait_for (app, "game.winner", "0");
  sp_assert_state (app, "game.snakes.0.direction", "down");
  g_assert_cmpuint (sp_test_app_count_signals (app, "RunFinished"), ==, 0);

  sp_test_wait_for_result (app);
  sp_test_press ("Escape Escape");
  sp_test_a11y_wait_for (SP_LABEL, "Forfeited");
}

static void
choose_after_result (SpTestApp *app, const char *button)
{
  sp_test_wait_for_result (app);
  sp_test_a11y_press (SP_BUTTON, button);
  sp_test_app_wait_for (app, "phase", "ready");
}

static void
test_rewind (SpTestApp *app)
{
  g_autofree char *scores = NULL;

  sp_test_scene_open (app, "my-lane");
  sp_test_press ("space");
  sp_test_steer ("RRRRRRRRRRUU");
  choose_after_result (app, "Rewind a Few Moves");
  scores = g_strdup (sp_test_scene_read_progress (app, "scores"));
  sp_assert_state (app, "game.tick", "2");
  sp_test_a11y_wait_for (SP_LABEL, "*Not ranked");

  sp_test_win (app);
  sp_assert_state (app, "game.status", "won");
  g_assert_cmpstr (sp_test_scene_read_progress (app, "scores"), ==, scores);
  sp_test_a11y_wait_for (SP_LABEL, "Not ranked");
}

static void
test_way_out (SpTestApp *app)
{
  sp_test_scene_open (app, "my-cliff");
  sp_test_press ("space");
  sp_test_scene_wait_for_tick (app, 4);
  choose_after_result (app, "Show the Way Out");
  sp_assert_state (app, "game.snakes.0.body.0", "[5,1]");
  sp_test_a11y_wait_for (SP_LABEL, "The last way out, 1 move before the end");
  sp_test_press ("Escape");
  sp_test_a11y_wait_for (SP_BUTTON, "Show the Way Out");
}

static void
test_ghost (SpTestApp *app)
{
  g_autofree char *seed = NULL;

  sp_test_scene_open (app, "my-lane");
  seed = g_strdup (sp_test_app_query (app, "game.seed"));
  sp_test_press ("space");
  sp_test_steer ("RURRU");
  choose_after_result (app, "Race This Ghost");
  sp_assert_state (app, "game.seed", seed);
  sp_test_a11y_wait_for (SP_LABEL, "Level with the ghost");

  sp_test_press ("space Right Right Right");
  sp_test_a11y_wait_for (SP_LABEL, "10 ahead of the ghost");
  sp_test_win (app);
  sp_test_a11y_wait_for (SP_LABEL, "You beat the ghost!");
}

static char *
get_daily_id (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_format (now, "daily-%F");
}

static void
test_daily (SpTestApp *app)
{
  g_autofree char *before = get_daily_id ();
  g_autofree char *after = NULL;
  const char *id;
  SpTestBounds name;
  int width, height;

  open_mode (app, ROW_DAILY, "game");
  after = get_daily_id ();
  id = sp_test_app_query (app, "id");
  g_assert_true (g_str_equal (id, before) || g_str_equal (id, after));

  /* The day's own speed is not the point, and would take up to a minute. */
  sp_test_app_set_setting (app, "assist-on-key", "true");
  sp_test_app_wait_for (app, "game.interval_us", "null");
  sp_test_get_window_size (&width, &height);
  sp_test_resize_window (360, 560);
  sp_test_win (app);
  sp_assert_state (app, "game.status", "won");
  sp_test_a11y_wait_for (SP_LABEL, "Tomorrow: *");
  name = sp_test_a11y_wait_for_rest (SP_TEST_ANY_ROLE, "Your name on the leaderboard");
  g_assert_cmpint (name.y + name.height, <=, sp_test_a11y_get_bounds (SP_BUTTON, "Play Again").y);
  sp_test_a11y_click (SP_BUTTON, "Copy Result");
  sp_test_a11y_wait_for (SP_BUTTON, "Copied");
  sp_test_resize_window (width, height);
  sp_test_scene_leave (app);
  sp_test_a11y_wait_for (SP_LABEL, "*1 day*");
  sp_test_app_set_setting (app, "assist-on-key", "false");
}

static void
assert_fits (const char *label)
{
  SpTestBounds bounds = sp_test_a11y_get_bounds (SP_LABEL, label);
  int width, height;

  sp_test_get_window_size (&width, &height);
  g_assert_cmpint (bounds.x + bounds.width, <=, width);
}

static void
test_large_text (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  g_free (sp_test_write_file (sp_test_app_get_home (app), "config/gtk-4.0/settings.ini",
                              "[Settings]\ngtk-font-name=Cantarell 22\n"));
  sp_test_app_set_setting (app, "window-width", "360");
  sp_test_app_launch (app, NULL);
  sp_test_press ("End k k");
  assert_fits ("Streak: *");
  sp_test_app_command (app, "StartChallengeSelection", NULL);
  assert_fits ("Movement · *");
}

/* A click beside the scrollbar's slider starts a glide, which lasts longer than the search waits.
 */
static void
test_emptied_while_gliding (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  SpTestBounds list;

  sp_test_app_launch (app, NULL);
  sp_test_app_command (app, "StartChallengeSelection", NULL);
  list = sp_test_a11y_wait_for_rest (ATSPI_ROLE_LIST, "Challenges");
  sp_test_press ("slash z z z");
  sp_test_click (list.x + list.width - 2, list.y + list.height - 40, 1);
  sp_test_a11y_wait_for_rest (SP_LABEL, "No Challenges Found");
  assert_cursor_after (app, "ctrl+f Escape", "round-the-block");
}

/* The run is won with the very meal that makes its first split. */
static void
test_splits_outlast_the_run (void)
{
  g_autoptr (SpTestApp) app = sp_test_scene_new_app ();

  g_free (sp_test_write_file (
      sp_test_app_get_content_folder (app), "row.json",
      "{\"difficulties\": {\"my-row\": {\"extends\": \"my-cliff\", \"board\": {\"map\": "
      "[\"..>aaaaaaaaaaaaaaaaaaaaaaaaa\"]}, \"foods\": {\"regular\": {\"count\": 0}}}}}"));
  sp_test_app_set_setting (app, "splits", "true");
  sp_test_app_launch (app, "--play", "my-row", NULL);
  sp_test_press ("space");
  sp_test_scene_wait_for_tick (app, 25);
  sp_test_wait_for_result (app);
  sp_test_a11y_wait_for (SP_BUTTON, "Race This Ghost");
  sp_test_a11y_wait_for (SP_LABEL, "25 food");
  g_assert_false (sp_test_a11y_exists (SP_LABEL, "50 food"));

  sp_test_scene_open (app, "my-cliff");
  sp_test_press ("space");
  sp_test_wait_for_result (app);
  sp_test_a11y_wait_for (SP_BUTTON, "Race This Ghost");
  g_assert_false (sp_test_a11y_exists (SP_LABEL, "25 food"));
}

static void
click (guint *n_clicks, const char *name)
{
  sp_test_a11y_click (SP_TEST_ANY_ROLE, name);
  (*n_clicks)++;
}

/* One program, from a new player's first screen: a mix is made, played, saved, shared and kept. */
static void
test_custom_game (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *saved =
      g_build_filename (sp_test_app_get_content_folder (app), "my-storm.jsonc", NULL);
  g_autofree char *kept =
      g_build_filename (sp_test_app_get_content_folder (app), "my-storm-2.json", NULL);
  g_autofree char *mix_id = NULL;
  g_autofree char *unnamed = NULL;
  guint n_clicks = 0;

  sp_test_app_set_setting (app, "home-page", "''");
  sp_test_app_set_setting (app, "animations", "false");
  sp_test_app_launch (app, NULL);
  click (&n_clicks, "Create");
  click (&n_clicks, "Custom Game");
  click (&n_clicks, "Board: Big");
  click (&n_clicks, "Apples: Five");
  click (&n_clicks, "Speed: Fast");
  click (&n_clicks, "Rubble");
  click (&n_clicks, "Frost");
  click (&n_clicks, "Play");
  sp_test_app_wait_for (app, "phase", "ready");
  g_assert_cmpuint (n_clicks, <, 10);
  sp_assert_state (app, "game.width", "25");
  sp_assert_state (app, "game.twists", "[\"rubble\",\"frost\"]");
  g_assert_cmpstr (sp_test_app_query (app, "game.foods.4"), !=, "null");
  mix_id = g_strdup (sp_test_app_query (app, "id"));

  sp_test_press ("Escape");
  sp_test_app_wait_for (app, "screen", "custom-game");
  sp_test_press ("Escape");
  sp_test_app_wait_for (app, "screen", "menu");
  assert_cursor_after (app, "Return", mix_id);
  sp_test_a11y_wait_for (SP_LABEL, "Big board · 5 apples · Fast · Rubble · Frost");
  unnamed = sp_test_a11y_list_unnamed ();
  g_assert_cmpstr (unnamed, ==, "");
  sp_test_a11y_press (SP_TEST_ANY_ROLE, "Mirror");
  sp_test_a11y_wait_for (SP_LABEL, "Does not combine with Mirror.");

  sp_test_press ("ctrl+s");
  sp_test_wait_until (sp_test_count_windows () == 2);
  sp_test_a11y_wait_for_rest (SP_BUTTON, "*Cancel");
  sp_test_type ("Storm");
  sp_test_press ("Return");
  sp_test_a11y_wait_for (SP_LABEL, "Saved in*");
  sp_test_scene_leave (app);

  sp_test_a11y_press (SP_BUTTON, "Share Storm");
  sp_test_a11y_wait_for (SP_LABEL, "Code copied*");
  sp_test_press ("ctrl+v");
  sp_test_a11y_wait_for (SP_LABEL, "You have this already.");
  g_assert_false (g_file_test (kept, G_FILE_TEST_EXISTS));
  sp_test_a11y_press (SP_BUTTON, "*Keep a Copy");
  sp_test_wait_until (g_file_test (kept, G_FILE_TEST_EXISTS));

  sp_test_a11y_press (SP_BUTTON, "Delete Storm");
  sp_test_a11y_wait_for (SP_LABEL, "Moved to the trash: Storm");
  g_assert_false (g_file_test (kept, G_FILE_TEST_EXISTS)
                  && g_file_test (saved, G_FILE_TEST_EXISTS));
  sp_test_a11y_press (SP_BUTTON, "Undo");
  sp_test_wait_until (g_file_test (kept, G_FILE_TEST_EXISTS)
                      && g_file_test (saved, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  g_test_add_func ("/modes/large-text", test_large_text);
  g_test_add_func ("/modes/emptied-while-gliding", test_emptied_while_gliding);
  g_test_add_func ("/modes/unlock-covers-nothing", test_unlock_covers_nothing);
  g_test_add_func ("/modes/splits-outlast-the-run", test_splits_outlast_the_run);
  g_test_add_func ("/modes/custom-game", test_custom_game);
  sp_test_scene_add ("/modes/browse", test_browse);
  sp_test_scene_add ("/modes/list-after-menu", test_list_after_menu);
  sp_test_scene_add ("/modes/practice", test_practice);
  sp_test_scene_add ("/modes/undo-and-solution", test_undo_and_solution);
  sp_test_scene_add ("/modes/streak", test_streak);
  sp_test_scene_add ("/modes/notice", test_notice);
  sp_test_scene_add ("/modes/versus", test_versus);
  sp_test_scene_add ("/modes/rewind", test_rewind);
  sp_test_scene_add ("/modes/way-out", test_way_out);
  sp_test_scene_add ("/modes/ghost", test_ghost);
  sp_test_scene_add ("/modes/daily", test_daily);
  sp_test_scene_add ("/modes/preset-comes-back", test_preset_comes_back);
  return sp_test_scene_run ();
}
