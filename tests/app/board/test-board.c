/* The board's widgets, in a real window. */

#include "app/board/sp-board-picture.h"
#include "app/board/sp-board-view.h"
#include "app/board/sp-piece-icon.h"
#include "app/board/sp-steering.h"
#include "app/board/sp-still-bin.h"
#include "paint/sp-test-picture.h"
#include "support/sp-test-board.h"
#include "window/harness/sp-test-window.h"

#define WIDTH 333
#define HEIGHT 271

typedef struct
{
  GtkWidget *window;
  SpBoardView *view;
  SpGame *game;
  const SpTheme *theme;
  guint n_frames;
  GString *steered;
} Fixture;

static gboolean hides_renderer;

gboolean __real_sp_widget_has_cairo_renderer (GtkWidget *widget);
gboolean __wrap_sp_widget_has_cairo_renderer (GtkWidget *widget);

gboolean
__wrap_sp_widget_has_cairo_renderer (GtkWidget *widget)
{
  return !hides_renderer && __real_sp_widget_has_cairo_renderer (widget);
}

static guint n_panes_recorded;

void __real_sp_painter_paint_pane (SpPainter *painter, cairo_t *cr, guint pane);
void __wrap_sp_painter_paint_pane (SpPainter *painter, cairo_t *cr, guint pane);

void
__wrap_sp_painter_paint_pane (SpPainter *painter, cairo_t *cr, guint pane)
{
  n_panes_recorded++;
  __real_sp_painter_paint_pane (painter, cr, pane);
}

static void
count_frame (Fixture *fixture)
{
  fixture->n_frames++;
}

static void
note_steer (Fixture *fixture, guint direction)
{
  g_string_append_c (fixture->steered, sp_direction_to_letter (direction));
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SpRules) rules =
      sp_test_rules_new ("........./...a...../..>.a..#./........./.........");

  sp_test_food (rules, 'a')->look.animation = SP_ANIMATION_GLOW;
  fixture->game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  fixture->theme = sp_test_get_theme (SP_THEME_STYLE_SMOOTH);
  fixture->steered = g_string_new (NULL);
  fixture->view = SP_BOARD_VIEW (sp_board_view_new ());
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "child", fixture->view,
                                  "default-width", WIDTH, "default-height", HEIGHT, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  sp_board_view_set_theme (fixture->view, fixture->theme);
  sp_board_view_set_game (fixture->view, fixture->game);
  gtk_window_present (GTK_WINDOW (fixture->window));

  g_signal_connect_swapped (fixture->view, "steer", G_CALLBACK (note_steer), fixture);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (fixture->window), "after-paint",
                            G_CALLBACK (count_frame), fixture);
  sp_test_wait_until (fixture->n_frames > 0
                      && gtk_widget_get_width (GTK_WIDGET (fixture->view)) == WIDTH);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (fixture->window), fixture);
  gtk_window_destroy (GTK_WINDOW (fixture->window));
  sp_test_wait_until (sp_test_count_windows () == 0);
  sp_game_free (fixture->game);
  g_string_free (fixture->steered, TRUE);
}

static void
tick (Fixture *fixture)
{
  sp_game_tick (fixture->game);
  sp_board_view_ticked (fixture->view, g_get_monotonic_time ());
}

/* Whether the screen, which is repainted in parts, has just what the painter gives. */
static gboolean
screen_shows (Fixture *fixture, SpScene scene)
{
  GtkWidget *view = GTK_WIDGET (fixture->view);
  SpLayout layout = sp_layout_fit (fixture->game->board->width, fixture->game->board->height,
                                   gtk_widget_get_width (view), gtk_widget_get_height (view), 1);
  g_auto (SpTestPicture) screen = { sp_test_capture (), layout };
  g_auto (SpTestPicture) expected = { 0 };
  const cairo_rectangle_int_t *field = &layout.field;

  if (cairo_image_surface_get_width (screen.image) < field->x + field->width
      || cairo_image_surface_get_height (screen.image) < field->y + field->height)
    return FALSE;

  scene.game = fixture->game;
  expected = sp_test_paint (&scene, fixture->theme, layout);
  for (int y = field->y; y < field->y + field->height; y++)
    for (int x = field->x; x < field->x + field->width; x++)
      if (sp_color_pack (sp_test_get_pixel (&screen, x, y))
          != sp_color_pack (sp_test_get_pixel (&expected, x, y)))
        return FALSE;
  return TRUE;
}

static void
wait_for_board (Fixture *fixture, gboolean animated)
{
  const SpMotion at_rest = { 0 };

  sp_test_wait_until (screen_shows (fixture, (SpScene){ .motion = animated ? &at_rest : NULL }));
}

static gboolean
is_at_rest (Fixture *fixture)
{
  guint before = fixture->n_frames;

  sp_test_pass_time (120);
  return fixture->n_frames == before;
}

static void
test_shows_what_it_is_given (Fixture *fixture, gconstpointer data)
{
  wait_for_board (fixture, FALSE);

  sp_board_view_set_animate (fixture->view, FALSE);
  tick (fixture);
  wait_for_board (fixture, FALSE);

  sp_game_steer (fixture->game, 0, SP_DIRECTION_UP);
  sp_board_view_steered (fixture->view);
  wait_for_board (fixture, FALSE);

  sp_board_view_set_mark_head (fixture->view, TRUE);
  sp_board_view_set_path (fixture->view, "ULL");
  sp_test_wait_until (screen_shows (
      fixture, (SpScene){ .mark_heads = TRUE, .path = sp_path_from_game (fixture->game, "ULL") }));

  fixture->theme = sp_test_get_theme (SP_THEME_STYLE_PIXELS);
  sp_board_view_set_mark_head (fixture->view, FALSE);
  sp_board_view_set_game (fixture->view, NULL);
  sp_board_view_set_theme (fixture->view, fixture->theme);
  sp_board_view_set_game (fixture->view, fixture->game);
  wait_for_board (fixture, FALSE);
}

static guint
count_panes_recorded_for_a_tick (Fixture *fixture)
{
  wait_for_board (fixture, TRUE);
  n_panes_recorded = 0;
  tick (fixture);
  wait_for_board (fixture, TRUE);
  return n_panes_recorded;
}

static void
test_only_other_renderers_have_panes_redrawn (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GtkWidget) view = g_object_ref (GTK_WIDGET (fixture->view));

  g_assert_cmpuint (count_panes_recorded_for_a_tick (fixture), ==, 0);

  /* Cairo's renderer still draws, but now repaints only the panes that are redrawn. */
  hides_renderer = TRUE;
  gtk_window_set_child (GTK_WINDOW (fixture->window), NULL);
  gtk_window_set_child (GTK_WINDOW (fixture->window), view);
  sp_test_wait_until (gtk_widget_get_width (view) == WIDTH);
  g_assert_cmpuint (count_panes_recorded_for_a_tick (fixture), >, 0);
  hides_renderer = FALSE;
}

static SpTestPicture
capture_at_rest (Fixture *fixture)
{
  sp_test_wait_until (is_at_rest (fixture));
  return (SpTestPicture){ .image = sp_test_capture () };
}

/* Cells this small are painted at a larger scale, and shrunk. */
static void
test_a_shrunk_picture_leaves_no_trail (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (200, 200);
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  g_auto (SpTestPicture) before = { 0 };
  g_auto (SpTestPicture) repainted = { 0 };
  g_auto (SpTestPicture) fresh = { 0 };

  g_assert_cmpfloat (sp_layout_fit (200, 200, WIDTH, HEIGHT, 1).scale, >, 1);
  sp_board_view_set_animate (fixture->view, FALSE);
  sp_board_view_set_game (fixture->view, game);
  before = capture_at_rest (fixture);
  for (int i = 0; i < 12; i++)
    {
      guint n_frames = fixture->n_frames;

      sp_game_steer (game, 0, i / 3 % 2 == 0 ? SP_DIRECTION_RIGHT : SP_DIRECTION_UP);
      sp_game_tick (game);
      sp_board_view_ticked (fixture->view, g_get_monotonic_time ());
      sp_test_wait_until (fixture->n_frames > n_frames);
    }
  repainted = capture_at_rest (fixture);

  sp_board_view_set_game (fixture->view, NULL);
  sp_board_view_set_game (fixture->view, game);
  fresh = capture_at_rest (fixture);
  g_assert_false (sp_test_pictures_are_equal (&repainted, &before));
  g_assert_true (sp_test_pictures_are_equal (&repainted, &fresh));
  sp_board_view_set_game (fixture->view, NULL);
}

static void
test_resize_only_scales (Fixture *fixture, gconstpointer data)
{
  graphene_rect_t board, before, after;

  sp_board_view_set_running (fixture->view, TRUE);
  tick (fixture);
  g_assert_true (sp_board_view_get_cell_bounds (fixture->view, 0, &before));

  gtk_widget_set_direction (GTK_WIDGET (fixture->view), GTK_TEXT_DIR_RTL);
  sp_test_resize_window (2 * WIDTH + 1, HEIGHT + 100);
  sp_test_wait_until (gtk_widget_get_width (GTK_WIDGET (fixture->view)) > WIDTH);
  sp_board_view_set_running (fixture->view, FALSE);
  wait_for_board (fixture, TRUE);

  g_assert_true (sp_board_view_get_cell_bounds (fixture->view, 0, &after));
  g_assert_true (sp_board_view_get_board_bounds (fixture->view, &board));
  g_assert_true (graphene_rect_contains_rect (&board, &after));
  g_assert_cmpfloat (after.size.width, >, 1.8 * before.size.width);
  g_assert_cmpfloat (after.origin.x, <, after.size.width);

  /* More width only moves it. */
  before = after;
  sp_test_resize_window (3 * WIDTH, HEIGHT + 100);
  sp_test_wait_until (gtk_widget_get_width (GTK_WIDGET (fixture->view)) == 3 * WIDTH);
  wait_for_board (fixture, TRUE);
  g_assert_true (sp_board_view_get_cell_bounds (fixture->view, 0, &after));
  g_assert_cmpfloat (after.size.width, ==, before.size.width);
  tick (fixture);
  wait_for_board (fixture, TRUE);
}

static void
test_draws_only_while_running (Fixture *fixture, gconstpointer data)
{
  guint enough;

  sp_test_wait_until (is_at_rest (fixture));
  sp_board_view_set_running (fixture->view, TRUE);
  enough = fixture->n_frames + 10;
  sp_test_wait_until (fixture->n_frames > enough);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  tick (fixture);
  sp_test_wait_until (is_at_rest (fixture));
  g_assert_true (screen_shows (fixture, (SpScene){ 0 }));

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  enough = fixture->n_frames + 10;
  sp_test_wait_until (fixture->n_frames > enough);

  /* A pause in mid-glide, with points in the air. */
  tick (fixture);
  sp_board_view_set_running (fixture->view, FALSE);
  wait_for_board (fixture, TRUE);
  sp_test_wait_until (is_at_rest (fixture));
}

static void
test_death_plays_out_and_stops (Fixture *fixture, gconstpointer data)
{
  guint before = fixture->n_frames;

  sp_board_view_set_running (fixture->view, TRUE);
  while (fixture->game->status == SP_STATUS_PLAYING)
    tick (fixture);
  sp_board_view_set_running (fixture->view, FALSE);

  wait_for_board (fixture, TRUE);
  sp_test_wait_until (is_at_rest (fixture));
  g_assert_cmpuint (fixture->n_frames, >, before + 1);
}

static void
test_swipes_and_clicks (Fixture *fixture, gconstpointer data)
{
  graphene_rect_t head;
  int y;

  g_assert_true (sp_board_view_get_cell_bounds (
      fixture->view, sp_snake_get_head (&fixture->game->snakes[0]), &head));
  y = (int) (head.origin.y + head.size.height / 2);
  sp_test_click (WIDTH - 30, y - (int) head.size.height, 1);
  sp_test_click (WIDTH - 30, y, 1);
  sp_test_click (20, y + (int) head.size.height, 1);
  sp_test_drag (250, 30, 100, 50);
  sp_test_drag (100, 220, 110, 100);
  sp_test_wait_until (fixture->steered->len >= 4);
  g_assert_cmpstr (fixture->steered->str, ==, "UDLU");
}

static void
test_click_beside_another_snake (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>..../......./....<..");
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);

  sp_board_view_set_game (fixture->view, game);
  sp_board_view_set_pointer_snake (fixture->view, 1);
  /* Below the first head, and above the second. */
  sp_test_click (WIDTH / 2, HEIGHT / 2, 1);
  sp_test_wait_until (fixture->steered->len > 0);
  g_assert_cmpstr (fixture->steered->str, ==, "U");
  sp_board_view_set_game (fixture->view, NULL);
}

static void
test_click_ahead_without_a_clock (void)
{
  SpDirection direction;

  g_assert_true (sp_steering_for_click (1, -3, SP_DIRECTION_UP, TRUE, &direction));
  g_assert_cmpint (direction, ==, SP_DIRECTION_UP);
  g_assert_true (sp_steering_for_click (1, -3, SP_DIRECTION_UP, FALSE, &direction));
  g_assert_cmpint (direction, ==, SP_DIRECTION_RIGHT);
  g_assert_false (sp_steering_for_click (0.2, 3, SP_DIRECTION_UP, TRUE, &direction));
}

static void
test_picture (Fixture *fixture, gconstpointer data)
{
  GtkWidget *picture = sp_board_picture_new ();
  GtkWidget *overlay = gtk_overlay_new ();
  g_autoptr (GtkWidget) view = g_object_ref (GTK_WIDGET (fixture->view));
  int height;

  /* The view stays, empty, only to tell the size. */
  sp_board_view_set_game (fixture->view, NULL);
  gtk_window_set_child (GTK_WINDOW (fixture->window), overlay);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), view);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), picture);

  sp_board_picture_set_sample (SP_BOARD_PICTURE (picture));
  sp_board_picture_set_rules (SP_BOARD_PICTURE (picture), fixture->game->rules);
  sp_board_picture_set_theme (SP_BOARD_PICTURE (picture), fixture->theme);
  sp_test_wait_until (gtk_widget_get_width (picture) == WIDTH);
  wait_for_board (fixture, TRUE);

  gtk_widget_measure (picture, GTK_ORIENTATION_VERTICAL, 900, NULL, &height, NULL, NULL);
  g_assert_cmpfloat_with_epsilon (height, 530, 10);
}

static guint32
get_color_on_screen (int x, int y)
{
  g_auto (SpTestPicture) screen = { .image = sp_test_capture () };

  return sp_color_pack (sp_test_get_pixel (&screen, x, y));
}

static void
test_icon_keeps_its_own_copies (Fixture *fixture, gconstpointer data)
{
  SpTheme theme = sp_theme_copy_look (sp_test_get_theme (SP_THEME_STYLE_OUTLINED));
  SpFoodLook look = { .shape = SP_SHAPE_CIRCLE, .color = g_strdup ("#123456") };
  GtkWidget *icon = sp_piece_icon_new (&(SpPiece){ .kind = SP_PIECE_FOOD, .food = &look }, &theme);

  g_free (look.color);
  look.shape = SP_SHAPE_SKULL;
  theme.style = SP_THEME_STYLE_SMOOTH;
  gtk_window_set_child (GTK_WINDOW (fixture->window), icon);
  sp_test_wait_until (get_color_on_screen (WIDTH / 2, HEIGHT / 2) == 0x123456);
}

static void
test_still_bin_shows_changes (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GtkWidget) view = g_object_ref (GTK_WIDGET (fixture->view));
  AdwBin *bin = g_object_new (SP_TYPE_STILL_BIN, NULL);

  gtk_window_set_child (GTK_WINDOW (fixture->window), GTK_WIDGET (bin));
  adw_bin_set_child (bin, view);
  fixture->theme = sp_test_get_theme (SP_THEME_STYLE_OUTLINED);
  sp_board_view_set_theme (fixture->view, fixture->theme);
  sp_test_wait_until (gtk_widget_get_width (view) == WIDTH);
  wait_for_board (fixture, TRUE);

  tick (fixture);
  wait_for_board (fixture, TRUE);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *, gconstpointer);
  } tests[] = {
    { "/board/shows-what-it-is-given", test_shows_what_it_is_given },
    { "/board/only-other-renderers-have-panes-redrawn",
      test_only_other_renderers_have_panes_redrawn },
    { "/board/a-shrunk-picture-leaves-no-trail", test_a_shrunk_picture_leaves_no_trail },
    { "/board/resize-only-scales", test_resize_only_scales },
    { "/board/draws-only-while-running", test_draws_only_while_running },
    { "/board/death-plays-out-and-stops", test_death_plays_out_and_stops },
    { "/board/swipes-and-clicks", test_swipes_and_clicks },
    { "/board/click-beside-another-snake", test_click_beside_another_snake },
    { "/board/picture", test_picture },
    { "/board/still-bin-shows-changes", test_still_bin_shows_changes },
    { "/board/icon-keeps-its-own-copies", test_icon_keeps_its_own_copies },
  };

  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  gtk_init ();

  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].run, tear_down);
  g_test_add_func ("/board/click-ahead-without-a-clock", test_click_ahead_without_a_clock);
  return g_test_run ();
}
