/* The editor in the real window. A new level is 15 by 11, with its head on [3, 5]. */

#include "paint/sp-layout.h"
#include "support/sp-test-files.h"
#include "window/harness/sp-test-window.h"

#include <signal.h>
#include <string.h>

static void
wait_for (const char *name)
{
  sp_test_a11y_wait_for (SP_TEST_ANY_ROLE, name);
}

static void
open_editor (SpTestApp *app)
{
  sp_test_app_launch (app, NULL);
  sp_test_press ("End Return");
  sp_test_app_wait_for (app, "screen", "editor");
}

static void
locate_cell (SpTestBounds bounds, int column, int row, int *x, int *y)
{
  SpLayout layout = sp_layout_fit (15, 11, bounds.width, bounds.height, 1);
  cairo_rectangle_t cell = sp_layout_get_cell (&layout, column, row);

  *x = bounds.x + (int) (cell.x + cell.width / 2);
  *y = bounds.y + (int) (cell.y + cell.height / 2);
}

static void
click_cell (SpTestBounds bounds, int column, int row, guint button)
{
  int x, y;

  locate_cell (bounds, column, row, &x, &y);
  sp_test_click (x, y, button);
}

static void
drag_cells (SpTestBounds bounds, int from_column, int from_row, int to_column, int to_row)
{
  int from_x, from_y, to_x, to_y;

  locate_cell (bounds, from_column, from_row, &from_x, &from_y);
  locate_cell (bounds, to_column, to_row, &to_x, &to_y);
  sp_test_drag (from_x, from_y, to_x, to_y);
}

static void
drag_by_keys (const char *keys)
{
  sp_test_hold ("Shift_L");
  sp_test_press (keys);
  sp_test_release ("Shift_L");
}

static void
answer (const char *heading, const char *button)
{
  wait_for (heading);
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, button);
  sp_test_wait_until (sp_test_count_windows () <= 1);
}

/* The id of the one level that is saved, or NULL. */
static char *
find_level (SpTestApp *app)
{
  g_autoptr (GDir) folder = g_dir_open (sp_test_app_get_content_folder (app), 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_prefix (name, "my-") && g_str_has_suffix (name, ".json"))
      return g_strndup (name, strlen (name) - strlen (".json"));
  return NULL;
}

static char *
read_level (SpTestApp *app, char **id)
{
  g_autofree char *path = NULL;

  sp_test_wait_until ((*id = find_level (app)) != NULL);
  sp_test_sync ();
  path = g_strdup_printf ("%s/%s.json", sp_test_app_get_content_folder (app), *id);
  return sp_test_read_file (path);
}

static gboolean
has_kept (SpTestApp *app, const char *part)
{
  g_autofree char *path =
      g_build_filename (sp_test_app_get_data_folder (app), "editor-draft.json", NULL);
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL;
}

static void
assert_all_named (void)
{
  g_autofree char *unnamed = sp_test_a11y_list_unnamed ();

  g_assert_cmpstr (unnamed, ==, "");
}

static void
test_draw_prove_save_win (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *id = NULL;
  g_autoptr (GVariant) finished = NULL;
  g_autofree char *text = NULL;
  g_autofree char *result = NULL;
  g_autofree char *expected = NULL;
  SpTestBounds bounds;

  open_editor (app);
  bounds = sp_test_a11y_wait_for_rest (SP_TEST_ANY_ROLE, "*, column *, row *");
  drag_cells (bounds, 7, 0, 7, 10);
  sp_test_press ("x");
  click_cell (bounds, 9, 5, 1);
  wait_for ("The snake cannot get there");
  click_cell (bounds, 7, 5, 3);
  sp_test_press ("f");
  click_cell (bounds, 5, 5, 1);
  wait_for ("Winnable in 6 moves");
  assert_all_named ();

  sp_test_a11y_click (SP_TEST_ANY_ROLE, "Name");
  sp_test_press ("ctrl+a");
  sp_test_type ("Postern <&>");
  sp_test_press ("Tab 1 2"); /* the width, still being typed when it is saved */
  sp_test_press ("ctrl+s");
  text = read_level (app, &id);
  g_assert_true (g_str_has_prefix (id, "my-postern-"));
  g_assert_nonnull (strstr (text, "\".......#....\",\n          \"...>.a...X..\""));
  g_assert_nonnull (strstr (text, "\"solution\": \"RRRRRR\""));

  sp_test_press ("Escape e");
  wait_for ("*Tool: Eraser");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Back");
  sp_test_app_wait_for (app, "screen", "menu");
  sp_test_app_command (app, "StartChallengeSelection", NULL);
  sp_test_app_wait_for (app, "id", id);
  sp_test_press ("Return");
  sp_test_app_wait_for (app, "screen", "practice");
  sp_test_press ("space");
  finished = sp_test_app_take_signal (app, "RunFinished");
  result = g_variant_print (finished, FALSE);
  expected = g_strdup_printf ("('%s', true, 10)", id);
  g_assert_cmpstr (result, ==, expected);
}

static void
test_keyboard_alone (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *id = NULL;

  open_editor (app);
  wait_for ("Floor, column 8, row 6. Tool: Wall");
  sp_test_press ("Page_Up");
  drag_by_keys ("Down Down Right");
  sp_test_press ("Left Up");
  wait_for ("Wall, column 8, row 2. Tool: Wall");
  sp_test_press ("ctrl+z");
  wait_for ("Floor, column 8, row 2. Tool: Wall");
  sp_test_press ("ctrl+shift+z p space");
  wait_for ("Portal 1, column 8, row 2. Tool: Portal");
  wait_for ("This portal needs a twin");
  sp_test_press ("t");
  g_assert_cmpstr (sp_test_app_query (app, "phase"), ==, "null");

  sp_test_press ("Delete Down Down Down Down x space t");
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_press ("space");
  /* The solver rests during a test, so this line is the player's. */
  sp_test_wait_until (has_kept (app, "\"solution\": \"RRRR\""));
  sp_test_press ("Escape");
  sp_test_app_wait_for (app, "phase", "null");
  wait_for ("Winnable in 4 moves");
  sp_test_press ("ctrl+s");
  g_free (read_level (app, &id));
  g_assert_false (has_kept (app, "level"));
}

static void
choose (const char *name)
{
  sp_test_a11y_click (SP_TEST_ANY_ROLE, name);
}

/* I goes along the tiles in the order of their table, and R varies one. */
static void
paint (SpTestBounds bounds, const char *keys, int column, int row)
{
  sp_test_press (keys);
  click_cell (bounds, column, row, 1);
}

static void
set_tile_number (const char *button, const char *number)
{
  choose (button);
  sp_test_a11y_wait_for (ATSPI_ROLE_SPIN_BUTTON, "*");
  sp_test_press ("ctrl+a");
  sp_test_press (number);
  sp_test_press ("Return Escape");
}

/* A corridor, along which each tile is in the way. */
static void
draw_ten_tiles (SpTestBounds bounds)
{
  sp_test_press ("s Left Left Left Left");
  drag_by_keys ("Left Up Left");
  sp_test_press ("b");
  drag_cells (bounds, 0, 4, 14, 6);
  choose ("Door");
  click_cell (bounds, 5, 5, 1);
  wait_for ("Nothing opens this door*(Column 6, row 6)");
  paint (bounds, "shift+i shift+i", 4, 5);
  choose ("Group 2");
  paint (bounds, "i", 13, 5);
  paint (bounds, "i", 12, 6);
  paint (bounds, "i", 11, 5);
  paint (bounds, "i", 8, 5);
  paint (bounds, "i r", 12, 7);
  wait_for ("Arrow, Down, column 13, row 8. Tool: Arrow, Down");
  paint (bounds, "i r r r", 7, 5);
  paint (bounds, "i", 6, 5);
  paint (bounds, "i i i", 11, 7);
  paint (bounds, "x", 12, 8);

  choose ("Spikes");
  set_tile_number ("Moves Up and Down 0", "2");
  click_cell (bounds, 10, 5, 1);
  wait_for ("Cannot be won");
  set_tile_number ("Head Start 0", "2");
  click_cell (bounds, 10, 5, 1);
}

static void
test_ten_tiles (void)
{
  static const char *const tiles[] = { "key",   "plate", "door",    "crate",  "ice",
                                       "arrow", "gate",  "crumble", "spikes", "mine" };
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (GVariant) finished = NULL;
  g_autofree char *id = NULL;
  g_autofree char *text = NULL;
  gboolean won;

  open_editor (app);
  draw_ten_tiles (sp_test_a11y_wait_for_rest (SP_TEST_ANY_ROLE, "*, column *, row *"));
  choose ("No Clock");
  choose ("Press Every Plate");
  wait_for ("Winnable in 12 moves");
  wait_for ("Difficulty * of 100");
  assert_all_named ();
  choose ("Share");
  wait_for ("Code copied*");

  sp_test_press ("ctrl+s");
  text = read_level (app, &id);
  for (gsize i = 0; i < G_N_ELEMENTS (tiles); i++)
    {
      g_autofree char *entry = g_strdup_printf ("\"tile\": \"%s\"", tiles[i]);

      g_assert_nonnull (strstr (text, entry));
    }
  g_assert_nonnull (strstr (text, "\"LUL\""));
  g_assert_nonnull (strstr (text, "\"plates\": true"));

  choose ("Back");
  sp_test_app_wait_for (app, "screen", "menu");
  sp_test_app_command (app, "StartChallengeSelection", NULL);
  sp_test_app_wait_for (app, "id", id);
  sp_test_press ("Return");
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_press ("Right Right Right Right Right");
  sp_test_app_wait_for (app, "game.snakes.0.body.0", "[9,5]"); /* off the ice by itself */
  sp_test_press ("Right Right Right Down Down");
  finished = sp_test_app_take_signal (app, "RunFinished");
  g_variant_get_child (finished, 1, "b", &won);
  g_assert_true (won);
}

static void
test_gravity_and_twists (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *id = NULL;
  g_autofree char *text = NULL;

  open_editor (app);
  sp_test_press ("Page_Down Home");
  drag_by_keys ("End");
  choose ("Gravity");
  wait_for ("The level needs an exit");
  sp_test_press ("Home Up Right Right Right Right x space Right s");
  drag_by_keys ("Right Up");
  wait_for ("Snake 2: Body, column 7, row 9*");
  wait_for ("Difficulty * of 100");
  wait_for ("Winnable in 2 moves");
  sp_test_press ("period period period comma");
  wait_for ("Move 1");

  sp_test_press ("ctrl+n");
  answer ("Save Changes?", "*Discard");
  choose ("Name");
  sp_test_press ("Tab Tab Tab Tab Tab Tab Tab Return");
  sp_test_a11y_wait_for_rest (SP_TEST_ANY_ROLE, "Rubble");
  assert_all_named ();
  sp_test_press ("Tab space");
  sp_test_a11y_wait_for (ATSPI_ROLE_SPIN_BUTTON, "Meals Between");
  sp_test_press ("Tab 5 ctrl+s");
  text = read_level (app, &id);
  g_assert_nonnull (strstr (text, "\"difficulties\""));
  g_assert_nonnull (strstr (text, "\"rubble\": { \"every\": 5 }"));
}

static void
test_unsaved_work (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *id = NULL;

  open_editor (app);
  sp_test_press ("p space ctrl+n");
  answer ("Discard Unfinished Level?", "*Cancel");
  wait_for ("Portal 1, column 8, row 6*");
  sp_test_press ("Escape");
  answer ("Keep Unfinished Level?", "*Discard");
  sp_test_app_wait_for (app, "screen", "menu");

  sp_test_press ("Return");
  wait_for ("Floor, column 8, row 6*");
  sp_test_press ("x space");
  sp_test_app_send_signal (app, SIGTERM);
  sp_test_app_wait_for_exit (app);

  open_editor (app);
  wait_for ("Exit, column 8, row 6*");
  sp_test_close_window ();
  wait_for ("Save Changes?");
  sp_test_press ("Return");
  sp_test_app_wait_for_exit (app);
  id = find_level (app);
  g_assert_nonnull (id);
  g_assert_cmpint (sp_test_app_run (app, NULL, "show", id, NULL), ==, 0);
}

static void
test_kept_level_is_asked_about_once (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  open_editor (app);
  sp_test_press ("p space");
  sp_test_close_window ();
  wait_for ("Keep Unfinished Level?");
  sp_test_press ("Return");
  sp_test_app_wait_for_exit (app);

  open_editor (app);
  wait_for ("Portal 1, column 8, row 6*");
  sp_test_press ("Escape");
  sp_test_app_wait_for (app, "screen", "menu");
  g_assert_true (has_kept (app, "digit"));
}

static void
test_saved_level_is_edited_in_place (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *id = NULL;
  g_autofree char *text = NULL;

  open_editor (app);
  sp_test_press ("x space");
  wait_for ("Winnable in 4 moves");
  sp_test_press ("ctrl+s ctrl+n");
  wait_for ("No goal yet");

  sp_test_press ("ctrl+shift+o");
  wait_for ("Open a Saved Level");
  sp_test_press ("Return");
  sp_test_wait_until (sp_test_count_windows () == 1);
  wait_for ("Exit, column 8, row 6*");
  sp_test_press ("Right space");
  wait_for ("Winnable in 5 moves");
  sp_test_press ("ctrl+s");
  text = read_level (app, &id);
  g_assert_nonnull (strstr (text, "\"solution\": \"RRRRR\""));

  sp_test_press ("ctrl+n Escape");
  sp_test_app_wait_for (app, "screen", "menu");
  sp_test_app_command (app, "StartChallengeSelection", NULL);
  sp_test_app_wait_for (app, "id", id);
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Open in the Editor");
  wait_for ("Winnable in 5 moves");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "My Level");
}

/* Each refusal is a toast, which cuts the one before it short. */
static void
test_toasts_in_a_hurry (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  open_editor (app);
  sp_test_press ("p space");
  for (guint i = 0; i < 30; i++)
    {
      sp_test_press ("ctrl+s");
      sp_test_pass_time (40);
    }
  sp_test_pass_time (600);
  sp_test_press ("ctrl+z");
  g_assert_cmpstr (sp_test_app_query (app, "screen"), ==, "editor");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_test_add_func ("/editor/draw-prove-save-win", test_draw_prove_save_win);
  g_test_add_func ("/editor/keyboard-alone", test_keyboard_alone);
  g_test_add_func ("/editor/ten-tiles", test_ten_tiles);
  g_test_add_func ("/editor/gravity-and-twists", test_gravity_and_twists);
  g_test_add_func ("/editor/unsaved-work", test_unsaved_work);
  g_test_add_func ("/editor/kept-level-is-asked-about-once", test_kept_level_is_asked_about_once);
  g_test_add_func ("/editor/saved-level-is-edited-in-place", test_saved_level_is_edited_in_place);
  g_test_add_func ("/editor/toasts-in-a-hurry", test_toasts_in_a_hurry);
  return g_test_run ();
}
