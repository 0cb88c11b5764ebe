/* Preferences and the guides, in the real program.
 *
 * A search through AT-SPI is slow in windows this full, so they are worked by keys where possible.
 */

#include "window/sp-test-playing.h"

#define NARROW_WIDTH 360
#define NARROW_HEIGHT 480

static void
open_window (const char *key)
{
  sp_test_press (key);
  sp_test_wait_until (sp_test_count_windows () == 2);
}

static void
close_window (void)
{
  sp_test_press ("Escape");
  sp_test_wait_until (sp_test_count_windows () == 1);
}

static gboolean
has_setting (SpTestApp *app, const char *key, const char *expected)
{
  g_autofree char *value = sp_test_app_get_setting (app, key);

  return g_strcmp0 (value, expected) == 0;
}

#define wait_for_setting(app, key, value) sp_test_wait_until (has_setting (app, key, value))

static gboolean
button_is (const char *name, AtspiStateType state)
{
  return sp_test_a11y_has_state (ATSPI_ROLE_RADIO_BUTTON, name, state);
}

static void
write_content (SpTestApp *app, const char *text)
{
  g_autofree char *path =
      g_build_filename (sp_test_app_get_content_folder (app), "mine.json", NULL);

  g_assert_cmpint (g_mkdir_with_parents (sp_test_app_get_content_folder (app), 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_difficulty (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, NULL);
  sp_test_press ("j");
  open_window ("ctrl+comma");
  sp_test_press ("alt+f Down space");
  sp_test_app_wait_for (app, "id", "journeyman");

  sp_test_app_command (app, "Play", "easy");
  sp_test_wait_until (button_is ("Easy", ATSPI_STATE_CHECKED));
  g_assert_false (button_is ("Hard", ATSPI_STATE_SENSITIVE));
}

static void
test_many_presets (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (GString) text = g_string_new ("{\"version\": 1, \"difficulties\": {");

  for (guint i = 0; i < 2000; i++)
    g_string_append_printf (text, "%s\"my-%u\": {\"extends\": \"zen\", \"name\": \"<b>Mine & %u\"}",
                            i > 0 ? "," : "", i, i);
  /* Its one problem shows when the file has been read. */
  g_string_append (text, "}, \"mistake\": 1}");

  sp_test_app_launch (app, NULL);
  open_window ("ctrl+comma");
  sp_test_press ("alt+f");
  write_content (app, text->str);
  sp_test_app_wait_for (app, "problems", "1");

  /* The first on the next page: fourteen are shipped, and a page has eighteen. */
  sp_test_wait_until (sp_test_a11y_get_bounds (ATSPI_ROLE_PUSH_BUTTON, "Next Page").width > 0);
  sp_test_a11y_click (ATSPI_ROLE_PUSH_BUTTON, "Next Page");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "19–36 of 2014");
  sp_test_press ("Tab space");
  sp_test_app_wait_for (app, "id", "my-4");

  sp_test_press ("shift+Tab shift+Tab shift+Tab");
  sp_test_type ("mine 1999");
  sp_test_a11y_press (ATSPI_ROLE_RADIO_BUTTON, "<b>Mine & 1999");
  sp_test_app_wait_for (app, "id", "my-1999");
}

static void
test_restart (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *condition = NULL;
  g_autofree char *snake_condition = NULL;

  sp_test_app_launch (app, NULL);
  open_window ("ctrl+comma");
  sp_test_press ("alt+a");
  wait_for_setting (app, "animations", "false");
  sp_test_press ("alt+f");
  sp_test_a11y_press (ATSPI_ROLE_RADIO_BUTTON, "Hard");
  sp_test_press ("alt+e");
  sp_test_a11y_press (ATSPI_ROLE_RADIO_BUTTON, "Bluebell");
  sp_test_a11y_press (ATSPI_ROLE_RADIO_BUTTON, "Silver");
  snake_condition = sp_test_a11y_get_description (ATSPI_ROLE_RADIO_BUTTON, "Silver");
  g_assert_cmpstr (snake_condition, ==, "Locked: Win every stop of Slipstream Glacier");
  sp_test_press ("alt+n");
  sp_test_a11y_press (ATSPI_ROLE_RADIO_BUTTON, "Dungeon");
  sp_test_a11y_press (ATSPI_ROLE_RADIO_BUTTON, "Dunes");
  condition = sp_test_a11y_get_description (ATSPI_ROLE_RADIO_BUTTON, "Dunes");
  g_assert_cmpstr (condition, ==, "Locked: Reach level 4");
  sp_test_press ("alt+k");
  wait_for_setting (app, "style", "'dark'");
  g_assert_true (has_setting (app, "snake-color", "'bluebell'"));
  sp_test_app_quit (app);

  sp_test_app_launch (app, NULL);
  sp_test_app_wait_for (app, "id", "hard");
  open_window ("ctrl+comma");
  sp_test_press ("alt+a");
  wait_for_setting (app, "animations", "true");
  sp_test_press ("alt+n");
  sp_test_wait_until (button_is ("Dungeon", ATSPI_STATE_CHECKED));
  sp_test_a11y_press (ATSPI_ROLE_RADIO_BUTTON, "Each World’s Own");
  wait_for_setting (app, "theme", "''");
}

static void
test_pause_key_taken (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_set_setting (app, "keys", "{'up': 'p'}");
  sp_test_app_launch (app, "--play", "zen", NULL);
  sp_test_press ("space");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "* · Pause Pause · *");
  sp_test_press ("Pause");
  sp_test_app_wait_for (app, "phase", "paused");
}

static void
test_keys (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_set_setting (app, "assist-on-key", "true");
  sp_test_app_set_setting (app, "keys", "{'up': 'F5', 'pause': 'F6'}");
  sp_test_app_launch (app, "--play", "easy", NULL);
  open_window ("ctrl+comma");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Remove Your Key for “Up”");
  wait_for_setting (app, "keys", "{'pause': 'F6'}");

  /* None of these can be chosen, so the row is still listening for the last. */
  sp_test_press ("Return Shift_L Caps_Lock Caps_Lock F1 space ctrl+x shift+e");
  wait_for_setting (app, "keys", "{'up': 'e', 'pause': 'F6'}");
  sp_test_press ("Return Escape x shift+Tab space");
  wait_for_setting (app, "keys", NULL);

  sp_test_press ("Tab Return e");
  wait_for_setting (app, "keys", "{'up': 'e'}");
  sp_test_press ("Down Return e");
  wait_for_setting (app, "keys", "{'down': 'e'}");
  close_window ();

  sp_test_press ("space e");
  sp_test_app_wait_for (app, "game.snakes.0.direction", "down");
  sp_test_press ("Left Down");
  sp_test_app_wait_for (app, "game.snakes.0.body.0", "[11,14]");
}

/* Forfeits the run after a move, and checks how it was filed. */
static void
assert_filed (SpTestApp *app, guint n_assisted, guint n_plain)
{
  g_autoptr (GVariant) finished = NULL;
  g_autofree char *output = NULL;
  g_autoptr (JsonNode) progress = NULL;
  JsonArray *scores;
  guint counts[2] = { 0 };

  sp_test_wait_until (sp_test_app_query_int (app, "game.tick") > 0);
  sp_test_press ("ctrl+r");
  finished = sp_test_app_take_signal (app, "RunFinished");
  g_assert_cmpint (sp_test_app_run (app, &output, "progress", "--json", NULL), ==, 0);
  progress = json_from_string (output, NULL);
  scores = json_node_get_array (sp_test_json_find (progress, "scores"));
  for (guint i = 0; i < json_array_get_length (scores); i++)
    {
      JsonObject *score = json_array_get_object_element (scores, i);
      guint rank = ++counts[json_object_get_boolean_member (score, "assisted")];

      /* Each board has its own first place. */
      g_assert_cmpint (json_object_get_int_member (score, "rank"), ==, rank);
    }
  g_assert_cmpuint (counts[TRUE], ==, n_assisted);
  g_assert_cmpuint (counts[FALSE], ==, n_plain);
}

/* Flips switches by their mnemonics, the last of which turns @key on. */
static void
flip (SpTestApp *app, const char *mnemonics, const char *key)
{
  open_window ("ctrl+comma");
  sp_test_press (mnemonics);
  wait_for_setting (app, key, "true");
  close_window ();
}

static void
test_assists (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  /* It scores on its first move, and the edges wrap, so there is no hurry. The map's apple, which
   * has no timer, is listed last. */
  write_content (app, "{\"version\": 1, \"difficulties\": {\"my-lane\": {\"extends\": \"easy\", "
                      "\"board\": {\"legend\": {\"a\": \"regular\"}, \"map\": [\".........\", "
                      "\".........\", \".........\", \".........\", \".......>a\"]}}}}");
  sp_test_app_launch (app, "--play", "my-lane", NULL);
  sp_test_app_wait_for (app, "game.interval_us", "125000");
  sp_test_app_wait_for (app, "game.foods.0.ticks_left", "100");
  sp_test_press ("space");
  assert_filed (app, 0, 1);

  flip (app, "alt+h", "assist-half-speed");
  sp_test_app_wait_for (app, "game.interval_us", "250000");
  sp_test_press ("space");
  assert_filed (app, 1, 1);

  flip (app, "alt+h alt+d", "assist-long-timers");
  sp_test_app_wait_for (app, "game.foods.0.ticks_left", "200");
  sp_test_press ("space");
  assert_filed (app, 2, 1);

  flip (app, "alt+d alt+o", "assist-on-key");
  sp_test_app_wait_for (app, "game.interval_us", "null");
  sp_test_press ("space Right");
  assert_filed (app, 3, 1);

  flip (app, "alt+o alt+t", "assist-two-keys");
  sp_test_press ("space");
  sp_test_wait_until (sp_test_app_query_int (app, "game.tick") > 0);
  sp_test_press ("Left");
  sp_test_app_wait_for (app, "game.snakes.0.direction", "up");
  assert_filed (app, 4, 1);
}

static void
assert_accessible (const char *key, const char *text)
{
  g_autofree char *unnamed = NULL;
  int width;
  int height;

  open_window (key);
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, text);
  unnamed = sp_test_a11y_list_unnamed ();
  g_assert_cmpstr (unnamed, ==, "");
  sp_test_resize_window (NARROW_WIDTH, NARROW_HEIGHT);
  sp_test_get_window_size (&width, &height);
  g_assert_cmpint (width, ==, NARROW_WIDTH);
  g_assert_cmpint (height, ==, NARROW_HEIGHT);
  close_window ();
}

static void
test_accessible (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  write_content (
      app,
      "{\"version\": 1, \"foods\": {\"bonus\": {\"name\": \"<i>Fish & Chips\", \"points\": 77}}}");
  sp_test_app_set_setting (app, "player-name", "'<b>Tom & Jerry'");
  sp_test_app_set_setting (app, "keys", "{'pause': 'F5', 'up': 'no such key'}");
  sp_test_app_launch (app, NULL);
  assert_accessible ("ctrl+comma", "Leaderboards show you as “<b>Tom & Jerry”.");
  assert_accessible ("F1", "+77 points");
  assert_accessible ("ctrl+question", "Your Keys");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  g_test_add_func ("/preferences/difficulty-is-the-start-screens", test_difficulty);
  g_test_add_func ("/preferences/thousands-of-presets", test_many_presets);
  g_test_add_func ("/preferences/choices-last-but-not-a-locked-theme", test_restart);
  g_test_add_func ("/preferences/a-chosen-key-steers", test_keys);
  g_test_add_func ("/preferences/the-pause-key-shown-is-free", test_pause_key_taken);
  g_test_add_func ("/preferences/assists-act-and-rank-apart", test_assists);
  g_test_add_func ("/preferences/windows-are-named-plain-and-narrow", test_accessible);
  return g_test_run ();
}
