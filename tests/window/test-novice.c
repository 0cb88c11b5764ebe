/* A newcomer's first run, on the shipped content at its own speed. It has a program to itself so
 * that the other tests run while it waits for the clock. */

#include "support/sp-test-files.h"
#include "window/sp-test-scene.h"

static void
ask_cancel_pause_and_forfeit (SpTestApp *app)
{
  sp_test_press ("space Escape");
  sp_assert_state (app, "phase", "confirm-forfeit");
  sp_test_a11y_wait_for (SP_LABEL, "Forfeit game? · Esc Confirm · any key Cancel");

  sp_test_press ("Up");
  sp_test_scene_wait_for_tick (app, sp_test_app_query_int (app, "game.tick") + 1);
  sp_test_press ("p");
  sp_assert_state (app, "phase", "paused");
  sp_assert_state (app, "game.snakes.0.turns", "0");
  sp_test_a11y_wait_for (SP_BUTTON, "Resume");

  sp_test_press ("p Escape Escape");
  sp_assert_state (app, "game.cause", "forfeit");
  sp_assert_signal (app, "RunFinished", "('novice', false, 0)");
  sp_test_a11y_wait_for (SP_LABEL, "The Serpent Falls");
  sp_test_wait_for_result (app);
}

static void
test_novice (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, "--seed", "7", NULL);
  sp_test_press ("Return");
  sp_assert_state (app, "id", "novice");
  sp_assert_state (app, "game.interval_us", "150000");
  sp_test_a11y_wait_for (SP_LABEL, "Ready · Space Start · Esc Back");
  sp_test_a11y_wait_for (SP_LABEL, "0/10");
  sp_test_press ("Up");
  sp_assert_state (app, "phase", "ready");

  ask_cancel_pause_and_forfeit (app);
  g_assert_cmpstr (sp_test_scene_read_progress (app, "xp"), ==, "0");

  sp_test_press ("Return");
  sp_test_app_wait_for (app, "phase", "ready");
  g_test_message ("Runs lost to a busy machine: %u", sp_test_win (app));
  sp_assert_state (app, "game.cause", "goal");
  sp_assert_state (app, "game.snakes.0.eaten", "10");
  sp_test_a11y_wait_for (SP_LABEL, "Serpent's Path Conquered!");
  g_assert_cmpstr (sp_test_scene_read_progress (app, "xp"), ==, "50");
  g_assert_nonnull (strstr (sp_test_scene_read_progress (app, "achievements"), "snake-novice"));
  g_assert_true (sp_test_a11y_has_state (SP_BUTTON, "Next", ATSPI_STATE_FOCUSED));
}

static void
assert_focus (AtspiRole role, const char *name)
{
  sp_test_wait_until (sp_test_a11y_has_state (role, name, ATSPI_STATE_FOCUSED));
}

static void
look_round_the_map (SpTestApp *app)
{
  g_autofree char *unnamed = NULL;

  sp_assert_state (app, "id", "novice");
  assert_focus (ATSPI_ROLE_LIST_ITEM, "Novice, Clover Meadow, stop 1, open");
  unnamed = sp_test_a11y_list_unnamed ();
  g_assert_cmpstr (unnamed, ==, "");
  sp_test_press ("Return space");
  sp_test_scene_wait_for_tick (app, 1);
  sp_test_scene_leave (app);

  sp_test_press ("Right j Down l Return");
  sp_assert_state (app, "screen", "menu");
  assert_focus (ATSPI_ROLE_LIST_ITEM, "Far, Clover Meadow, stop 5, locked");
  sp_test_a11y_wait_for (SP_LABEL, "Win 2 more stops here to open this one.");

  /* These move the focus, as a gamepad does. */
  sp_test_press ("Home ctrl+Right ctrl+Right");
  assert_focus (ATSPI_ROLE_LIST_ITEM, "Snare, *");
  sp_test_press ("ctrl+Up");
  assert_focus (SP_BUTTON, "Next World");
  sp_test_press ("ctrl+Down");
  assert_focus (ATSPI_ROLE_LIST_ITEM, "Snare, *");

  sp_test_press ("Home");
  sp_test_a11y_wait_for_rest (ATSPI_ROLE_LIST_ITEM, "Lane, *");
  sp_test_a11y_click (ATSPI_ROLE_LIST_ITEM, "Lane, *");
  sp_test_app_wait_for (app, "id", "my-lane");
  sp_assert_state (app, "screen", "menu");
}

static void
win_lane (SpTestApp *app)
{
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_steer ("RR");
  sp_test_wait_for_result (app);
}

/* The suggested button is filled with the accent colour, and the panel round it is grey. */
static gboolean
is_filled_with_color (const char *button)
{
  SpTestBounds bounds = sp_test_a11y_wait_for_rest (SP_BUTTON, button);
  cairo_surface_t *screen;
  const guint8 *pixel;
  int spread;

  sp_test_move_window (0, 0);
  screen = sp_test_capture ();
  pixel = cairo_image_surface_get_data (screen)
          + (gsize) (bounds.y + bounds.height / 2) * cairo_image_surface_get_stride (screen)
          + (gsize) (bounds.x + bounds.width * 9 / 10) * sizeof (guint32);
  spread = ABS (pixel[1] - pixel[2]);
  cairo_surface_destroy (screen);
  return spread > 32;
}

static void
test_path (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *content = sp_test_source_path ("tests/window/content/path.json");

  sp_test_app_set_setting (app, "home-page", "''");
  sp_test_app_launch (app, "--content", content, NULL);
  look_round_the_map (app);

  sp_test_a11y_click (SP_BUTTON, "Play");
  win_lane (app);
  assert_focus (SP_BUTTON, "Next*");
  sp_test_press ("Return");
  sp_test_app_wait_for (app, "id", "my-snare");
  sp_test_press ("space");
  sp_test_wait_for_result (app);
  assert_focus (SP_BUTTON, "Retry*");
  sp_test_press ("Escape");
  assert_focus (ATSPI_ROLE_LIST_ITEM, "Snare, Clover Meadow, stop 3, open");
  sp_test_a11y_wait_for (ATSPI_ROLE_LIST_ITEM, "Lane, Clover Meadow, stop 2, gold medal");

  sp_test_press ("Left Return");
  win_lane (app);
  sp_test_press ("Escape");
  sp_test_app_wait_for (app, "id", "my-snare");
  sp_test_press ("Right");
  sp_test_a11y_wait_for (SP_LABEL, "New: Ice");

  sp_test_press ("Page_Down Return");
  win_lane (app);
  sp_test_wait_until (is_filled_with_color ("Back to the Map*"));
  sp_test_press ("Return");
  sp_test_a11y_wait_for (SP_LABEL, "That was all.");
}

static void
continue_a_mix_from_create (SpTestApp *app)
{
  sp_test_press ("alt+3 Return");
  sp_test_app_wait_for (app, "screen", "custom-game");
  sp_test_a11y_press (SP_TEST_ANY_ROLE, "Speed: No Clock");
  sp_test_wait_until (sp_test_a11y_exists (SP_LABEL, "No clock"));
  sp_test_press ("p Up");
  sp_assert_state (app, "game.tick", "1");
  sp_test_app_quit (app);

  sp_test_app_launch (app, NULL);
  sp_test_a11y_wait_for (SP_LABEL, "Made by You");
  sp_test_press ("c");
  sp_assert_state (app, "phase", "paused");
  sp_assert_state (app, "game.tick", "1");
  sp_test_press ("ctrl+r Escape");
  sp_test_app_wait_for (app, "screen", "custom-game");
  sp_test_scene_leave (app);
}

static void
test_home (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  SpTestBounds last, first, second;

  sp_test_app_launch (app, NULL);
  last = sp_test_a11y_wait_for_rest (ATSPI_ROLE_LIST_ITEM, "Level Editor");
  g_assert_cmpint (last.y + last.height, <=, sp_test_a11y_get_bounds (SP_BUTTON, "Achievements").y);

  /* A twist's row in the legend is no taller than its words. */
  sp_test_scene_open (app, "fireflies");
  first = sp_test_a11y_wait_for_rest (SP_LABEL, "Food flies about*");
  second = sp_test_a11y_get_bounds (SP_LABEL, "Magnet");
  g_assert_cmpint (second.y - first.y, <, 3 * second.height);
  sp_test_scene_leave (app);

  continue_a_mix_from_create (app);
  sp_test_press ("F10");
  sp_test_a11y_press (SP_TEST_ANY_ROLE, "Challenge Selection");
  sp_test_app_wait_for (app, "screen", "challenge-selection");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  g_test_add_func ("/novice/forfeit-pause-and-win", test_novice);
  g_test_add_func ("/novice/path", test_path);
  g_test_add_func ("/novice/home", test_home);
  return sp_test_scene_run ();
}
