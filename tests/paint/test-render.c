/* The render command, run as a user runs it. */

#include "paint/sp-paint.h"
#include "paint/sp-test-picture.h"
#include "replay/sp-recorder.h"
#include "support/sp-test-board.h"
#include "support/sp-test-files.h"

#include <gio/gio.h>
#include <string.h>

static const char corner[] = "{ \"challenges\": { \"my-corner\": {"
                             "  \"board\": { \"map\": [\"..>...\", \"......\", \"....a.\"], "
                             "\"legend\": { \"a\": \"regular\" } },"
                             "  \"goal\": { \"clear\": true }, \"solution\": \"DDRR\" } } }";

static const char *
get_folder (void)
{
  return g_get_user_config_dir ();
}

/* Runs it in the test's own folder, and asserts the exit status and a part of what it said. */
static void
render (const char *arguments, int expected_status, const char *expected_message)
{
  g_autofree char *content = sp_test_write_file (get_folder (), "corner.json", corner);
  g_autofree char *program =
      g_test_build_filename (G_TEST_BUILT, "..", "src", "serpents-path", NULL);
  g_autofree char *line = g_strconcat ("- render --content corner.json ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *said = NULL;

  g_free (argv[0]);
  argv[0] = g_canonicalize_filename (program, NULL);
  g_subprocess_launcher_set_cwd (launcher, get_folder ());
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &said, &error);
  g_assert_no_error (error);

  if (expected_message == NULL)
    g_assert_cmpstr (said, ==, "");
  else if (strstr (said, expected_message) == NULL)
    g_assert_cmpstr (said, ==, expected_message);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, expected_status);
}

/* That out.png has this longer side, and is the game as the window's painter has it. */
static void
assert_shows (const SpGame *game, const SpTheme *theme, int size)
{
  g_autofree char *path = g_build_filename (get_folder (), "out.png", NULL);
  g_auto (SpTestPicture) written = { .image = cairo_image_surface_create_from_png (path) };
  int width = cairo_image_surface_get_width (written.image);
  int height = cairo_image_surface_get_height (written.image);
  g_auto (SpTestPicture) expected = { 0 };

  g_assert_cmpint (MAX (width, height), ==, size);
  expected =
      sp_test_paint (&(SpScene){ .game = game }, theme,
                     sp_layout_fit (game->board->width, game->board->height, width, height, 1));
  g_assert_cmpfloat (sp_test_compare_cells (&expected, &written,
                                            (cairo_rectangle_int_t){ 0, 0, expected.layout.columns,
                                                                     expected.layout.rows }),
                     ==, 0);
}

static const SpTheme *
get_light_theme (void)
{
  return sp_catalog_get_system_theme (sp_test_get_catalog (), SP_SYSTEM_LOOK_LIGHT);
}

static void
test_difficulty (void)
{
  g_autoptr (SpGame) game =
      sp_game_new (sp_catalog_find_rules (sp_test_get_catalog (), "master"), 7, SP_ASSIST_NONE);

  render ("master --output out.png --seed 7", 0, NULL);
  assert_shows (game, get_light_theme (), 800);

  /* Past the end of the run, which no keys lose at the edge. */
  sp_test_play (game, "......");
  render ("master --output out.png --seed 7 --tick 500 --size 201 --theme pocket", 0, NULL);
  assert_shows (game, sp_catalog_find_theme (sp_test_get_catalog (), "pocket"), 201);
}

static SpGame *
new_corner_game (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>.../....../....a.");

  sp_test_food (rules, 'a')->look.animation = SP_ANIMATION_GLOW;
  return sp_game_new (rules, 1, SP_ASSIST_NONE);
}

static void
test_solution (void)
{
  g_autoptr (SpGame) game = new_corner_game ();

  sp_test_play (game, "DDR");
  render ("my-corner --output out.png --tick 3 --size 160", 0, NULL);
  assert_shows (game, get_light_theme (), 160);
}

static void
test_replay (void)
{
  g_autoptr (SpGame) game = new_corner_game ();
  g_autoptr (SpGame) early = sp_game_copy (game);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  g_autoptr (GDateTime) date = g_date_time_new_now_utc ();
  g_autoptr (SpReplay) replay = NULL;
  g_autofree char *text = NULL;
  g_autofree char *path = NULL;

  for (const char *key = "RDDD"; *key != '\0'; key++)
    {
      sp_test_play (game, (char[]){ *key, '\0' });
      sp_recorder_note_tick (recorder, game);
    }
  replay = sp_recorder_to_replay (recorder, game, NULL, date);
  text = sp_replay_to_string (replay);
  path = sp_test_write_file (get_folder (), "run", text);

  render ("run --output out.png --size 160", 0, NULL);
  assert_shows (game, get_light_theme (), 160);

  sp_test_play (early, "RD");
  render ("run --output out.png --size 160 --tick 2", 0, NULL);
  assert_shows (early, get_light_theme (), 160);
}

static void
test_mistakes (void)
{
  g_autofree char *path = g_build_filename (get_folder (), "out.png", NULL);

  render ("easy", 2, "--output");
  render ("easy --output out.png --size 0", 2, "from 16 to 8192");
  render ("easy --output out.png --tick -1", 2, "--tick");
  render ("eesy --output out.png", 1, "eesy");
  render ("easy --output out.png --theme plaid", 1, "meadow, dungeon");
  render ("missing.json --output out.png", 1, "missing.json: ");
  render ("corner.json --output out.png", 1, "corner.json: ");
  render ("easy --output missing/out.png --size 16", 1, "missing/out.png");
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/render/difficulty", test_difficulty);
  g_test_add_func ("/render/solution", test_solution);
  g_test_add_func ("/render/replay", test_replay);
  g_test_add_func ("/render/mistakes", test_mistakes);
  return g_test_run ();
}
