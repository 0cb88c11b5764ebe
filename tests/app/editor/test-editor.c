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
answer (const char *heading, const char *button)
{
  wait_for (heading);
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, button);
  sp_test_wait_until (sp_test_count_windows () <= 1);
}

static char *
read_level (SpTestApp *app, const char *name)
{
  g_autofree char *path = g_build_filename (sp_test_app_get_content_folder (app), name, NULL);

  sp_test_wait_until (g_file_test (path, G_FILE_TEST_EXISTS));
  sp_test_sync ();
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
  g_autoptr (GVariant) finished = NULL;
  g_autofree char *text = NULL;
  g_autofree char *result = NULL;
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
  sp_test_press ("Tab Tab 2"); /* the stars, still being typed when it is saved */
  sp_test_press ("ctrl+s");
  text = read_level (app, "my-postern.json");
  g_assert_nonnull (strstr (text, "\".......#.......\",\n          \"...>.a...X.....\""));
  g_assert_nonnull (strstr (text, "\"solution\": \"RRRRRR\""));
  g_assert_nonnull (strstr (text, "\"stars\": 2"));

  sp_test_press ("Escape e");
  wait_for ("*Tool: Eraser");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Back");
  sp_test_app_wait_for (app, "screen", "menu");
  sp_test_app_command (app, "StartChallengeSelection", NULL);
  sp_test_app_wait_for (app, "id", "my-postern");
  sp_test_press ("Return");
  sp_test_app_wait_for (app, "screen", "practice");
  sp_test_press ("space");
  finished = sp_test_app_take_signal (app, "RunFinished");
  result = g_variant_print (finished, FALSE);
  g_assert_cmpstr (result, ==, "('my-postern', true, 10)");
}

static void
test_keyboard_alone (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  open_editor (app);
  wait_for ("Floor, column 8, row 6. Tool: Wall");
  sp_test_press ("Page_Up");
  sp_test_hold ("Shift_L");
  sp_test_press ("Down Down Right");
  sp_test_release ("Shift_L");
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
  g_free (read_level (app, "my-level.json"));
  g_assert_false (has_kept (app, "level"));
}

static void
test_unsaved_work (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  open_editor (app);
  sp_test_press ("space ctrl+n");
  answer ("Discard Unfinished Level?", "*Cancel");
  wait_for ("Wall, column 8, row 6*");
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
  g_assert_cmpint (sp_test_app_run (app, NULL, "show", "my-level", NULL), ==, 0);
}

static void
test_kept_level_is_asked_about_once (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  open_editor (app);
  sp_test_press ("space");
  sp_test_close_window ();
  wait_for ("Keep Unfinished Level?");
  sp_test_press ("Return");
  sp_test_app_wait_for_exit (app);

  open_editor (app);
  wait_for ("Wall, column 8, row 6*");
  sp_test_press ("Escape");
  sp_test_app_wait_for (app, "screen", "menu");
  g_assert_true (has_kept (app, "#"));
}

static void
test_saved_level_is_edited_in_place (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *text = NULL;

  open_editor (app);
  sp_test_press ("x space");
  wait_for ("Winnable in 4 moves");
  sp_test_press ("ctrl+s ctrl+n");
  wait_for ("The level needs a goal");

  sp_test_press ("ctrl+shift+o");
  wait_for ("Open a Saved Level");
  sp_test_press ("Return");
  sp_test_wait_until (sp_test_count_windows () == 1);
  wait_for ("Exit, column 8, row 6*");
  sp_test_press ("Right space");
  wait_for ("Winnable in 5 moves");
  sp_test_press ("ctrl+s");
  text = read_level (app, "my-level.json");
  g_assert_nonnull (strstr (text, "\"solution\": \"RRRRR\""));

  sp_test_press ("ctrl+n Escape");
  sp_test_app_wait_for (app, "screen", "menu");
  sp_test_app_command (app, "StartChallengeSelection", NULL);
  sp_test_app_wait_for (app, "id", "my-level");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Open in the Editor");
  wait_for ("Winnable in 5 moves");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "My Level");
}

/* Each refusal is a toast, and libadwaita crashes over those that cut one another short. */
static void
test_toasts_in_a_hurry (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  open_editor (app);
  for (guint i = 0; i < 30; i++)
    {
      sp_test_press ("ctrl+s");
      sp_test_pass_time (40);
    }
  sp_test_pass_time (600);
  g_assert_cmpstr (sp_test_app_query (app, "screen"), ==, "editor");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_test_add_func ("/editor/draw-prove-save-win", test_draw_prove_save_win);
  g_test_add_func ("/editor/keyboard-alone", test_keyboard_alone);
  g_test_add_func ("/editor/unsaved-work", test_unsaved_work);
  g_test_add_func ("/editor/kept-level-is-asked-about-once", test_kept_level_is_asked_about_once);
  g_test_add_func ("/editor/saved-level-is-edited-in-place", test_saved_level_is_edited_in_place);
  g_test_add_func ("/editor/toasts-in-a-hurry", test_toasts_in_a_hurry);
  return g_test_run ();
}
