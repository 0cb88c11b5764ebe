/* Keys, focus, phases and time in a run. */

#include "window/sp-test-scene.h"

#include <signal.h>

#define SLOW_TICK_MS 400
/* X begins to repeat a key after 660 ms. */
#define HOLD_MS 2000
#define STOPPED_MS 5000
/* With no compositor, GTK draws a border of five pixels round the window. */
#define FRAME 10

#define DIRECTION "game.snakes.0.direction"
#define TURNS "game.snakes.0.turns"

static void
start (SpTestApp *app, const char *id)
{
  sp_test_scene_open (app, id);
  sp_test_press ("space");
}

/* The keys are those for up, left, down and right, on a board with no clock. */
static void
assert_keys_steer (SpTestApp *app, const char *keys)
{
  const char *const directions[] = { "up", "left", "down", "right" };
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  g_test_message ("Steering with %s", keys);
  for (gsize i = 0; i < G_N_ELEMENTS (directions); i++)
    {
      sp_test_press (names[i]);
      sp_assert_state (app, DIRECTION, directions[i]);
    }
}

static void
assert_all_keys_steer (SpTestApp *app)
{
  assert_keys_steer (app, "Up Left Down Right");
  assert_keys_steer (app, "#25 #38 #39 #40");
  assert_keys_steer (app, "KP_Up KP_Left KP_Down KP_Right");
}

static void
assert_key_pauses (SpTestApp *app, const char *key)
{
  sp_test_press (key);
  sp_assert_state (app, "phase", "paused");
  sp_test_press (key);
  sp_assert_state (app, "phase", "playing");
}

static void
test_locks (SpTestApp *app)
{
  const char *const locks[] = { "Caps_Lock", "Num_Lock" };

  start (app, "my-steps");
  for (gsize i = 0; i < G_N_ELEMENTS (locks); i++)
    {
      sp_test_press (locks[i]);
      assert_all_keys_steer (app);
      assert_keys_steer (app, "k h j l");
      assert_key_pauses (app, "p");
      sp_test_press (locks[i]);
    }
  assert_keys_steer (app, "shift+w shift+a shift+s shift+d");
  assert_keys_steer (app, "shift+Up shift+h shift+KP_Down shift+Right");
}

static void
test_layouts (SpTestApp *app)
{
  const struct
  {
    const char *layout, *variant, *vi_keys, *pause, *restart;
  } layouts[] = {
    { "fr", NULL, "k h j l", "p", "ctrl+r" },
    { "ru", NULL, "#45 #43 #44 #46", "#33", "ctrl+#27" },
    { "us", "colemak", "k h j l", "p", "ctrl+r" },
    { "us", "dvorak", "k h j l", "p", "ctrl+r" },
    { "us", NULL, "k h j l", "p", "ctrl+r" },
  };

  sp_test_scene_open (app, "my-steps");
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      sp_test_set_layout (layouts[i].layout, layouts[i].variant);
      sp_test_press ("space");
      assert_all_keys_steer (app);
      assert_keys_steer (app, layouts[i].vi_keys);
      assert_key_pauses (app, layouts[i].pause);
      sp_test_press (layouts[i].restart);
      sp_assert_state (app, "phase", "ready");
    }
}

/* A key that steers on this layout is not offered for anything else. */
static void
test_shown_keys (SpTestApp *app)
{
  const struct
  {
    const char *layout, *variant, *row, *keys;
  } cases[] = {
    { "fr", NULL, "Undo a move in a puzzle", "Backspace; Ctrl+Z" },
    { "us", "colemak", "Restart when paused or over", "F5" },
    { "ru", NULL, "Restart when paused or over", "R, F5" },
    { "us", NULL, "Restart when paused or over", "R, F5" },
  };

  sp_test_scene_open (app, "my-steps");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *keys = NULL;

      sp_test_set_layout (cases[i].layout, cases[i].variant);
      sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, "Board. Press Space to Start");
      sp_test_press ("space Up Escape");
      sp_test_a11y_wait_for (ATSPI_ROLE_IMAGE, "Forfeit game?*");
      sp_test_press ("#53 Pause F5");
      sp_assert_state (app, "phase", "ready");

      sp_test_press ("ctrl+question");
      keys = sp_test_a11y_get_description (ATSPI_ROLE_LIST_ITEM, cases[i].row);
      g_assert_cmpstr (keys, ==, cases[i].keys);
      sp_test_close_window ();
      sp_test_wait_until (sp_test_count_windows () == 1);
    }

  /* Ctrl+T and Ctrl+W, with no Latin layout installed. */
  sp_test_set_layout ("ru", NULL);
  sp_test_press ("ctrl+#28");
  sp_test_wait_until (sp_test_count_windows () == 2);
  sp_test_a11y_wait_for_rest (ATSPI_ROLE_LABEL, "Achievements");
  sp_test_press ("ctrl+#25");
  sp_test_wait_until (sp_test_count_windows () == 1);
  sp_test_set_layout ("us", NULL);
}

static void
test_held_keys (SpTestApp *app)
{
  gint64 until;

  start (app, "my-steps");
  sp_test_hold ("Right");
  sp_test_pass_time (HOLD_MS);
  sp_assert_state (app, "game.tick", "1");
  sp_test_press ("Up");
  sp_test_release ("Right");
  sp_assert_state (app, "game.tick", "2");
  sp_assert_state (app, DIRECTION, "up");

  sp_test_hold ("p");
  until = g_get_monotonic_time () + HOLD_MS * G_TIME_SPAN_MILLISECOND;
  for (; g_get_monotonic_time () < until; sp_test_pass_time (15))
    sp_assert_state (app, "phase", "paused");
  sp_test_release ("p");
}

static void
test_quick_turns (SpTestApp *app)
{
  sp_test_scene_open (app, "my-slow");
  sp_test_press ("space Up Left");
  sp_test_scene_wait_for_tick (app, 2);
  sp_assert_state (app, "game.snakes.0.body.0.1", "9");
  sp_assert_state (app, DIRECTION, "left");

  /* These are also the first turns after a restart. */
  sp_test_press ("ctrl+r space Down Right Up Left Down Left Up Right Down Left");
  sp_test_scene_wait_for_tick (app, 4);
  sp_assert_state (app, "game.snakes.0.body.0.0", "11");
  sp_assert_state (app, DIRECTION, "up");
  sp_assert_state (app, TURNS, "3");
}

static void
test_pause (SpTestApp *app)
{
  gint64 tick;

  sp_test_scene_open (app, "my-slow");
  sp_test_press ("space Down p");
  tick = sp_test_app_query_int (app, "game.tick");
  for (guint i = 0; i < 20; i++)
    sp_test_press ("Up p p");
  sp_assert_state (app, "phase", "paused");
  g_assert_cmpint (sp_test_app_query_int (app, "game.tick"), ==, tick);

  sp_test_press ("Up space");
  sp_test_scene_wait_for_tick (app, tick + 1);
  sp_assert_state (app, TURNS, "0");
}

static void
test_other_windows (SpTestApp *app)
{
  start (app, "my-steps");
  sp_test_take_focus_away ();
  sp_test_app_wait_for (app, "phase", "paused");
  sp_test_give_focus_back ();
  sp_assert_state (app, "phase", "paused");

  sp_test_press ("space ctrl+l");
  sp_test_wait_until (sp_test_count_windows () == 2);
  sp_assert_state (app, "phase", "paused");
  sp_test_close_window ();
  sp_test_wait_until (sp_test_count_windows () == 1);
  sp_test_give_focus_back ();

  /* Down takes the focus to Restart, which Space must not press. */
  sp_test_press ("Down space Down space");
  sp_assert_state (app, "phase", "playing");
  sp_assert_state (app, DIRECTION, "down");
  g_assert_cmpuint (sp_test_app_count_signals (app, "RunFinished"), ==, 0);
}

static void
test_clicked_buttons (SpTestApp *app)
{
  start (app, "my-steps");
  sp_test_a11y_click (SP_BUTTON, "Pause");
  sp_test_app_wait_for (app, "phase", "paused");
  sp_test_a11y_click (SP_BUTTON, "Resume");
  sp_test_app_wait_for (app, "phase", "playing");
  sp_test_press ("Down space Return");
  sp_assert_state (app, "phase", "playing");
  sp_assert_state (app, DIRECTION, "down");

  sp_test_a11y_click (SP_BUTTON, "Main Menu");
  sp_test_app_wait_for (app, "phase", "paused");
  sp_test_press ("Escape");
  sp_assert_state (app, "phase", "paused");
  sp_test_press ("space Left");
  sp_assert_state (app, DIRECTION, "left");
}

/* The key that opens a menu comes up while the menu has the keyboard. */
static void
test_menu_key (SpTestApp *app)
{
  start (app, "my-steps");
  for (guint i = 0; i < 2; i++)
    {
      sp_test_press ("F10");
      sp_test_app_wait_for (app, "phase", "paused");
      sp_test_press ("Escape");
      sp_test_press ("space");
      sp_assert_state (app, "phase", "playing");
    }
}

static void
test_keys_in_flight (SpTestApp *app)
{
  start (app, "my-lane");
  sp_test_press ("Right Up Up space Return Escape r Down Return");
  sp_test_wait_for_result (app);
  sp_assert_state (app, "phase", "over");
  sp_assert_state (app, "game.cause", "edge");
  g_assert_cmpuint (sp_test_app_count_signals (app, "RunFinished"), ==, 1);

  sp_test_press ("r");
  sp_assert_state (app, "phase", "ready");
  sp_test_press ("Escape");
  sp_assert_state (app, "screen", "menu");
  g_assert_cmpuint (sp_test_app_count_signals (app, "RunFinished"), ==, 1);
}

static void
test_stopped_process (SpTestApp *app)
{
  gint64 started = g_get_monotonic_time ();
  gint64 ticks_due;

  start (app, "my-slow");
  sp_test_app_send_signal (app, SIGSTOP);
  sp_test_pass_time (50);
  ticks_due = (g_get_monotonic_time () - started) / G_TIME_SPAN_MILLISECOND / SLOW_TICK_MS;
  sp_test_pass_time (STOPPED_MS);
  sp_test_app_send_signal (app, SIGCONT);

  sp_test_app_wait_for (app, "phase", "paused");
  g_assert_cmpint (sp_test_app_query_int (app, "game.tick"), <=, ticks_due);
}

static void
test_resize (SpTestApp *app)
{
  g_autofree char *before = NULL;
  int width, height, narrow_width, narrow_height;

  start (app, "my-steps");
  sp_test_press ("Down");
  before = g_strdup (sp_test_app_query (app, "game"));
  sp_test_get_window_size (&width, &height);

  sp_test_resize_window (360, 480);
  sp_test_wait_until (sp_test_a11y_get_bounds (ATSPI_ROLE_IMAGE, "Board*").width <= 360);
  sp_test_get_window_size (&narrow_width, &narrow_height);
  g_assert_cmpint (narrow_width, <=, 360 + FRAME);
  g_assert_cmpint (narrow_height, <=, 480 + FRAME);
  sp_assert_state (app, "game", before);
  sp_test_press ("Right");
  assert_keys_steer (app, "Up Left Down Right");

  sp_test_resize_window (width, height);
  sp_test_wait_until (sp_test_a11y_get_bounds (ATSPI_ROLE_IMAGE, "Board*").width > 360);
  assert_keys_steer (app, "Up Left Down Right");
}

static void
test_toxic_cost (SpTestApp *app)
{
  sp_test_scene_open (app, "medium");
  sp_test_a11y_wait_for (SP_LABEL, "*1 segment");
  sp_test_scene_open (app, "easy");
  sp_test_a11y_wait_for (SP_LABEL, "Bonus Star");
  g_assert_false (sp_test_a11y_exists (SP_LABEL, "Toxic*"));
  g_assert_false (sp_test_a11y_exists (SP_LABEL, "*segment*"));

  start (app, "my-diet");
  sp_test_steer ("R");
  sp_test_a11y_wait_for (SP_LABEL, "−5 points, −1 segment");
  sp_test_steer ("R");
  sp_test_a11y_wait_for (SP_LABEL, "−10 points, −1 segment");
  sp_test_steer ("R");
  sp_test_a11y_wait_for (SP_LABEL, "*atal*");
}

static void
test_pointer (SpTestApp *app)
{
  SpTestBounds board;
  int x, y;

  sp_test_scene_open (app, "my-steps");
  sp_test_a11y_click (SP_BUTTON, "Press Space to Start");
  sp_test_app_wait_for (app, "phase", "playing");
  board = sp_test_a11y_get_bounds (ATSPI_ROLE_IMAGE, "Board*");
  x = board.x + board.width / 2;
  y = board.y + board.height / 2;

  sp_test_drag (x, y, x, y - 100);
  sp_test_app_wait_for (app, DIRECTION, "up");
  sp_test_drag (x, y, x - 100, y);
  sp_test_app_wait_for (app, DIRECTION, "left");
  sp_test_click (x, y + 150, 1);
  sp_test_app_wait_for (app, DIRECTION, "down");
  sp_test_click (x + 150, y, 1);
  sp_test_app_wait_for (app, DIRECTION, "right");
  sp_assert_state (app, "game.tick", "4");
}

static void
test_click_starts (SpTestApp *app)
{
  SpTestBounds board;

  sp_test_scene_open (app, "my-slow");
  board = sp_test_a11y_wait_for_rest (ATSPI_ROLE_IMAGE, "Board*");
  sp_test_click (board.x + board.width / 2, board.y + board.height - 40, 1);
  sp_test_app_wait_for (app, "phase", "playing");
  sp_test_scene_wait_for_tick (app, 1);
  sp_assert_state (app, TURNS, "0");
}

static void
test_hint (SpTestApp *app)
{
  sp_test_scene_open (app, "my-alpha");
  sp_test_press ("ctrl+h");
  sp_test_a11y_wait_for (ATSPI_ROLE_IMAGE, "Hint: go right.");
  sp_test_press ("Down");
  sp_test_a11y_press (SP_BUTTON, "Hint");
  sp_test_a11y_wait_for (SP_LABEL, "*Hint: undo 1 move.");
  sp_test_press ("BackSpace Right Right");
  sp_test_a11y_wait_for (SP_LABEL, "Bronze medal");
}

static void
test_choosing_snakes (SpTestApp *app)
{
  SpTestBounds board;

  sp_test_scene_open (app, "my-pair");
  sp_test_press ("Tab Right");
  sp_assert_state (app, "game.snakes.1.body.0", "[7,1]");

  /* The first snake lies along the middle row, at the left. */
  board = sp_test_a11y_get_bounds (ATSPI_ROLE_IMAGE, "Board, snake 2");
  sp_test_click (board.x + board.width / 6, board.y + board.height / 2, 1);
  sp_test_a11y_wait_for (ATSPI_ROLE_IMAGE, "Board, snake 1");
  sp_test_press ("Right");
  sp_assert_state (app, "game.snakes.0.body.0", "[3,1]");
}

static void
test_right_to_left (void)
{
  g_autoptr (SpTestApp) app = sp_test_scene_new_app ();

  sp_test_app_setenv (app, "GTK_DEBUG", "invert-text-dir");
  sp_test_app_launch (app, NULL);
  /* With no window manager, later GTK opens it to the left of the screen. */
  sp_test_move_window (0, 0);
  test_pointer (app);
  assert_all_keys_steer (app);
  g_assert_cmpint (sp_test_a11y_get_bounds (SP_LABEL, "Steps").x, <,
                   sp_test_a11y_get_bounds (ATSPI_ROLE_IMAGE, "Board*").x);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  g_test_add_func ("/runs/right-to-left", test_right_to_left);
  sp_test_scene_add ("/runs/locks", test_locks);
  sp_test_scene_add ("/runs/layouts", test_layouts);
  sp_test_scene_add ("/runs/shown-keys", test_shown_keys);
  sp_test_scene_add ("/runs/held-keys", test_held_keys);
  sp_test_scene_add ("/runs/quick-turns", test_quick_turns);
  sp_test_scene_add ("/runs/pause", test_pause);
  sp_test_scene_add ("/runs/other-windows", test_other_windows);
  sp_test_scene_add ("/runs/clicked-buttons", test_clicked_buttons);
  sp_test_scene_add ("/runs/menu-key", test_menu_key);
  sp_test_scene_add ("/runs/keys-in-flight", test_keys_in_flight);
  sp_test_scene_add ("/runs/stopped-process", test_stopped_process);
  sp_test_scene_add ("/runs/toxic-cost", test_toxic_cost);
  sp_test_scene_add ("/runs/pointer", test_pointer);
  sp_test_scene_add ("/runs/click-starts", test_click_starts);
  sp_test_scene_add ("/runs/hint", test_hint);
  sp_test_scene_add ("/runs/choosing-snakes", test_choosing_snakes);
  sp_test_scene_add ("/runs/resize", test_resize);
  return sp_test_scene_run ();
}
