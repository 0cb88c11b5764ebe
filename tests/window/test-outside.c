/* The window as other programs meet it: the command line, D-Bus, a screen reader and the kernel. */

#include "bench/paint/sp-probe.h"
#include "support/sp-test-files.h"
#include "window/sp-test-scene.h"

#include <glib/gstdio.h>

#define ERROR_PREFIX "org.serpentspath.Game1.Error."

#define assert_status(app, status, ...)                                                            \
  g_assert_cmpint (sp_test_app_run (app, NULL, __VA_ARGS__, NULL), ==, status)

static void
test_wrong_calls (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  assert_status (app, 2, "--no-such-option");
  assert_status (app, 2, "--play");
  assert_status (app, 2, "--seed", "-1");
  assert_status (app, 2, "--seed", "4294967296");
  assert_status (app, 2, "one", "two");
  assert_status (app, 2, "--content", ".", "list");
  assert_status (app, 1, "--content", "missing.json");
  assert_status (app, 1, "missing.json");
  assert_status (app, 1, "--play", "novise");

  sp_test_app_setenv (app, "DISPLAY", NULL);
  assert_status (app, 1, "--play", "novice");
  assert_status (app, 0, "--version");
  assert_status (app, 0, "--help");
}

static void
test_launch_twice (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *content = sp_test_source_path ("tests/window/content");

  sp_test_app_launch (app, "--content", content, "--play", "my-steps", "--seed", "4294967295",
                      NULL);
  sp_assert_state (app, "id", "my-steps");
  sp_assert_state (app, "phase", "ready");
  sp_assert_state (app, "game.seed", "4294967295");

  g_free (sp_test_write_file (sp_test_app_get_home (app), "more.json",
                              "{\"difficulties\": {\"my-more\": {\"extends\": \"my-steps\"}}}"));
  assert_status (app, 0, "--content", "more.json", "--play", "my-more", "--seed", "5");
  sp_assert_state (app, "id", "my-more");
  sp_assert_state (app, "game.seed", "5");
  assert_status (app, 1, "--play", "novise");

  sp_test_press ("space Down");
  assert_status (app, 1, "--play", "novice");
  g_assert_cmpint (sp_test_app_run (app, NULL, NULL), ==, 0);
  sp_assert_state (app, "game.tick", "1");
  g_assert_cmpuint (sp_test_count_windows (), ==, 1);
}

static void
assert_refused (SpTestApp *app, const char *method, const char *id, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *before = g_strdup (sp_test_app_query (app, ""));
  g_autofree char *remote = NULL;

  g_assert_null (
      sp_test_app_call (app, method, id != NULL ? g_variant_new ("(s)", id) : NULL, &error));
  remote = g_dbus_error_get_remote_error (error);
  g_assert_cmpstr (remote, ==, name);
  sp_assert_state (app, "", before);
}

static void
assert_screen_after (SpTestApp *app, const char *method, const char *id, const char *screen)
{
  sp_test_app_command (app, method, id);
  sp_assert_state (app, "screen", screen);
}

static void
test_bus_members (SpTestApp *app)
{
  g_autoptr (GVariant) list = sp_test_app_call (app, "ListChallenges", NULL, NULL);
  g_autofree char *listed = g_variant_print (list, FALSE);

  g_assert_cmpstr (listed, ==,
                   "([('my-alpha', 'Alpha', 'first', 1), ('my-beta', 'Beta', 'first', 2), "
                   "('my-gamma', 'Gamma', 'second', 1)],)");
  sp_assert_state (app, "",
                   "{\"screen\":\"menu\",\"phase\":null,\"id\":\"novice\",\"streak\":null,"
                   "\"problems\":0,\"game\":null}");

  assert_screen_after (app, "StartChallengeMode", NULL, "challenge-mode");
  sp_assert_signal (app, "ChallengeModeStarted", "()");
  sp_assert_state (app, "streak", "0");
  assert_screen_after (app, "ExitChallengeSelection", NULL, "challenge-mode");
  assert_screen_after (app, "ExitChallengeMode", NULL, "menu");

  assert_screen_after (app, "StartChallengeSelection", NULL, "challenge-selection");
  sp_assert_signal (app, "ChallengeSelectionStarted", "()");
  assert_screen_after (app, "SelectChallenge", "my-beta", "practice");
  sp_assert_state (app, "id", "my-beta");
  sp_assert_state (app, "game.walls.4", "[4,0]");
  assert_screen_after (app, "ExitChallengeSelection", NULL, "menu");

  assert_screen_after (app, "Play", "my-alpha", "game");
  sp_test_press ("space Down");
  sp_assert_signal (app, "RunFinished", "('my-alpha', false, 0)");
  assert_screen_after (app, "Play", "my-duel", "versus");
}

static void
test_bus_errors (SpTestApp *app)
{
  const char *const keys_between_phases[] = { "space", "Escape", "x p" };

  assert_refused (app, "Play", "novise", ERROR_PREFIX "UnknownId");
  assert_refused (app, "Play", "", ERROR_PREFIX "UnknownId");
  assert_refused (app, "SelectChallenge", "novice", ERROR_PREFIX "UnknownId");

  sp_test_app_command (app, "SelectChallenge", "my-alpha");
  for (gsize i = 0; i < G_N_ELEMENTS (keys_between_phases); i++)
    {
      sp_test_press (keys_between_phases[i]);
      assert_refused (app, "Play", "novice", ERROR_PREFIX "RunInProgress");
      assert_refused (app, "SelectChallenge", "my-beta", ERROR_PREFIX "RunInProgress");
      assert_refused (app, "StartChallengeMode", NULL, ERROR_PREFIX "RunInProgress");
      assert_refused (app, "StartChallengeSelection", NULL, ERROR_PREFIX "RunInProgress");
      assert_refused (app, "ExitChallengeSelection", NULL, ERROR_PREFIX "RunInProgress");
    }
  sp_test_scene_leave (app);

  sp_test_app_command (app, "StartChallengeMode", NULL);
  sp_test_press ("space");
  assert_refused (app, "ExitChallengeMode", NULL, ERROR_PREFIX "RunInProgress");
}

static void
test_no_challenges (SpTestApp *app)
{
  g_autofree char *path =
      sp_test_write_file (sp_test_app_get_content_folder (app), "without.json",
                          "{\"challenges\": {\"my-alpha\": {\"hidden\": true}, "
                          "\"my-beta\": {\"hidden\": true}, \"my-gamma\": {\"hidden\": true}}}");

  assert_refused (app, "StartChallengeMode", NULL, ERROR_PREFIX "Unsuitable");
  assert_screen_after (app, "StartChallengeSelection", NULL, "challenge-selection");
  sp_test_press ("j Return");
  sp_assert_state (app, "id", "null");
  sp_test_scene_leave (app);

  g_assert_no_errno (g_remove (path));
  assert_screen_after (app, "StartChallengeMode", NULL, "challenge-mode");
}

static void
assert_all_named (const char *landmark)
{
  g_autofree char *unnamed = NULL;

  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, landmark);
  unnamed = sp_test_a11y_list_unnamed ();
  g_assert_cmpstr (unnamed, ==, "");
}

static void
test_names (SpTestApp *app)
{
  assert_all_named ("Copy to My Presets");
  sp_test_press ("End k k");
  assert_all_named ("Earlier Days");
  sp_test_press ("j Return");
  assert_all_named ("Start the Match");
  sp_test_app_command (app, "StartChallengeSelection", NULL);
  assert_all_named ("Practise");

  sp_test_app_command (app, "Play", "my-alpha");
  assert_all_named ("Hint");
  sp_test_press ("space Right");
  assert_all_named ("Undo");
  sp_test_press ("p");
  assert_all_named ("Resume");
  sp_test_press ("Escape");
  assert_all_named ("Keep Playing");
  sp_test_press ("x Right");
  assert_all_named ("Play Again");
  sp_test_app_command (app, "Play", "my-lane");
  assert_all_named ("Press Space to Start");
}

static void
assert_described (AtspiRole role, const char *name, const char *pattern)
{
  g_autofree char *description = sp_test_a11y_get_description (role, name);

  if (!g_pattern_match_simple (pattern, description))
    g_error ("“%s” is described as “%s”, not as “%s”", name, description, pattern);
}

static void
test_descriptions (SpTestApp *app)
{
  sp_test_scene_open (app, "my-alpha");
  assert_described (ATSPI_ROLE_IMAGE, "Board",
                    "Head at column 3, row 2. Heading right. 2 free cells ahead. "
                    "Apple at column 5, row 2. Spikes, up at column 3, row 3. "
                    "Score 0, length 3.");
  sp_test_press ("Right Down");
  assert_described (ATSPI_ROLE_IMAGE, "Board", "Head at column 4, row 3. Heading down. 0 free*");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "2 moves*");
  sp_test_press ("Left");
  assert_described (SP_BUTTON, "Undo", "The Serpent Falls. *pikes*");
  g_assert_true (sp_test_a11y_has_state (SP_BUTTON, "Undo", ATSPI_STATE_FOCUSED));
}

static gboolean
sleeps_for (SpTestApp *app, guint milliseconds)
{
  g_autoptr (GHashTable) before = sp_probe_read_threads (sp_test_app_get_pid (app));

  sp_test_pass_time (milliseconds);
  return sp_probe_count_wakeups (sp_test_app_get_pid (app), before) == 0;
}

static gboolean
sleeps (SpTestApp *app)
{
  return sleeps_for (app, 1100) && (!g_test_slow () || sleeps_for (app, 10000));
}

/* Nothing can be redrawn without a wake-up. Fades and toasts may end first. */
static void
test_idle (SpTestApp *app)
{
  sp_test_wait_until (sleeps (app));
  sp_test_scene_open (app, "hard");
  sp_test_wait_until (sleeps (app));
  sp_test_press ("space p");
  sp_test_wait_until (sleeps (app));
  sp_assert_state (app, "phase", "paused");
  sp_test_press ("Escape Escape");
  sp_test_wait_until (sleeps (app));
  sp_assert_state (app, "phase", "over");
}

static void
run_example (SpTestApp *app, const char *file, int expected_status)
{
  g_autofree char *script = sp_test_source_path ("docs/examples/play-challenge");
  g_autofree char *config = g_path_get_dirname (sp_test_app_get_content_folder (app));
  g_autofree char *built = g_test_build_filename (G_TEST_BUILT, "..", "src", NULL);
  g_autofree char *path = g_strconcat (built, ":", g_getenv ("PATH"), NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GSubprocess) process = NULL;

  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", config, TRUE);
  g_subprocess_launcher_setenv (launcher, "PATH", path, TRUE);
  process = g_subprocess_launcher_spawn (launcher, NULL, script, file, NULL);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, expected_status);
}

static void
test_example (SpTestApp *app)
{
  g_autofree char *example = sp_test_source_path ("docs/examples/my-side-door.json");
  g_autofree char *broken =
      sp_test_write_file (sp_test_app_get_home (app), "my-side-door.json", "{");

  run_example (app, example, 0);
  sp_assert_state (app, "screen", "practice");
  sp_assert_state (app, "id", "my-side-door");
  run_example (app, broken, 1);
  sp_assert_state (app, "problems", "0");

  sp_test_win (app);
  sp_assert_signal (app, "RunFinished", "('my-side-door', true, 20)");
}

static void
assert_fits_a_phone (void)
{
  int width;
  int height;

  sp_test_resize_window (360, 640);
  sp_test_sync ();
  sp_test_get_window_size (&width, &height);
  g_assert_cmpint (width, ==, 360);
  g_assert_cmpint (height, ==, 640);
}

static void
test_long_text (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *wide = g_strnfill (10000, 'W');
  g_autoptr (GString) text =
      g_string_new ("{'foods': {'regular': {'name': '@'}}, 'worlds': {'meadow': {'name': '@', "
                    "'story': '@', 'stops': 'my-a'}},"
                    " 'challenges': {'my-a': {'name': '@', 'description': '@', 'speed': {'on_key': "
                    "true}, 'goal': {'clear': true},"
                    " 'board': {'map': ['..>a.'], 'legend': {'a': 'regular'}}}}}");

  g_strdelimit (text->str, "'", '"');
  g_string_replace (text, "@", wide, 0);
  g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "long.json", text->str));
  sp_test_app_set_setting (app, "home-page", "'path'");
  sp_test_app_launch (app, NULL);
  assert_fits_a_phone ();
  sp_test_app_command (app, "Play", "my-a");
  assert_fits_a_phone ();
  sp_test_press ("Right");
  sp_test_wait_until (sp_test_app_query_int (app, "game.tick") == 1);
  assert_fits_a_phone ();
  sp_test_press ("ctrl+l");
  sp_test_wait_until (sp_test_count_windows () == 2);
  assert_fits_a_phone ();
}

/* It is narrower than it would be if cut short, and a warning is fatal here. */
static void
test_short_text (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  g_free (sp_test_write_file (
      sp_test_app_get_content_folder (app), "short.json",
      "{\"difficulties\": {\"my-a\": {\"name\": \"z+\", \"description\": \"/t\"}}}"));
  sp_test_app_set_setting (app, "home-page", "'quick-play'");
  sp_test_app_set_setting (app, "difficulty", "'my-a'");
  sp_test_app_launch (app, NULL);
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "/t");
  assert_fits_a_phone ();
  sp_test_app_command (app, "Play", "my-a");
  assert_fits_a_phone ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  g_test_add_func ("/outside/wrong-calls", test_wrong_calls);
  g_test_add_func ("/outside/long-text", test_long_text);
  g_test_add_func ("/outside/short-text", test_short_text);
  g_test_add_func ("/outside/launch-twice", test_launch_twice);
  sp_test_scene_add ("/outside/bus-members", test_bus_members);
  sp_test_scene_add ("/outside/idle", test_idle);
  sp_test_scene_add ("/outside/bus-errors", test_bus_errors);
  sp_test_scene_add ("/outside/no-challenges", test_no_challenges);
  sp_test_scene_add ("/outside/names", test_names);
  sp_test_scene_add ("/outside/descriptions", test_descriptions);
  sp_test_scene_add ("/outside/example", test_example);
  return sp_test_scene_run ();
}
