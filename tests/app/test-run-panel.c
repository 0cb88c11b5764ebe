/* The run's panel in the narrowest window, where no words of the game's own may be cut short. */

#include "app/run/sp-run-page.h"
#include "app/run/sp-run-panel.h"
#include "config.h"
#include "window/harness/sp-test-desktop.h"

#define NARROWEST 350 /* inside the frame of a window of 360 */

static SpContext *context;
static GtkWidget *page;

static graphene_rect_t
find_drawn_text (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t bounds;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_get_bounds (node, &bounds);
  return bounds;
}

static void
assert_inscription_fits (GtkWidget *widget)
{
  const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (widget));
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  graphene_rect_t drawn = find_drawn_text (widget);
  PangoRectangle ink, room;

  pango_layout_get_pixel_extents (layout, &ink, &room);
  /* Or it is drawn in another font than it has room for. */
  g_assert_cmpfloat_with_epsilon (drawn.origin.y + drawn.size.height, ink.y + ink.height, 2);
  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    g_assert_cmpfloat_with_epsilon (drawn.origin.x + drawn.size.width,
                                    gtk_widget_get_width (widget), 5);
  if (room.width > gtk_widget_get_width (widget))
    g_test_fail_printf ("“%s” is cut short", text);
}

static void
assert_whole (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_get_ancestor (widget, SP_TYPE_RUN_PANEL) != NULL
      && pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    g_test_fail_printf ("“%s” is cut short", gtk_label_get_text (GTK_LABEL (widget)));
  if (GTK_IS_INSCRIPTION (widget))
    assert_inscription_fits (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      assert_whole (child);
}

static void
wait_for_layout (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (page);

  /* A change of width is acted on in the frame after. */
  for (int i = 0; i < 2; i++)
    {
      gint64 frame = gdk_frame_clock_get_frame_counter (clock);

      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
      sp_test_wait_until (gdk_frame_clock_get_frame_counter (clock) > frame);
    }
}

static void
test_challenges (void)
{
  const GPtrArray *challenges = sp_catalog_get_challenges (sp_context_get_catalog (context));

  for (guint i = 0; i < challenges->len; i++)
    {
      sp_context_play (context, ((const SpRules *) challenges->pdata[i])->id);
      wait_for_layout ();
      assert_whole (page);
    }
}

static void
test_race (void)
{
  SpSession *session = sp_context_get_session (context);
  g_autoptr (SpReplay) replay = NULL;
  g_auto (SpLaunch) launch = { 0 };

  sp_context_play (context, "medium");
  replay = sp_run_to_replay (sp_session_get_run (session), NULL);
  launch =
      sp_launch_for_race (sp_context_get_catalog (context), sp_context_get_store (context), replay);
  g_assert_true (sp_session_start (session, &launch, NULL));
  g_assert_nonnull (sp_run_get_ghost (sp_session_get_run (session)));
  wait_for_layout ();
  assert_whole (page);
}

static void
test_right_to_left (void)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  sp_context_play (context, "novice");
  wait_for_layout ();
  assert_whole (page);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;
  g_autoptr (SpContentWatcher) watcher = NULL;
  GtkWindow *window;
  int status;

  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_setenv ("XDG_DATA_HOME", sp_test_desktop_get_folder (), TRUE);

  application = adw_application_new (SP_APPLICATION_ID, G_APPLICATION_DEFAULT_FLAGS);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  watcher = sp_watch_content (NULL);
  context = sp_context_new (watcher, NULL);
  g_settings_set_boolean (sp_context_get_settings (context), "assist-half-speed", TRUE);
  g_settings_set_boolean (sp_context_get_settings (context), "splits", TRUE);
  page = sp_run_page_new (context);
  window = g_object_new (GTK_TYPE_WINDOW, "child", page, "default-width", NARROWEST,
                         "default-height", 600, NULL);
  gtk_window_present (window);
  sp_test_wait_until (gtk_widget_get_width (page) > 0);

  g_test_add_func ("/run-panel/race", test_race);
  g_test_add_func ("/run-panel/challenges", test_challenges);
  g_test_add_func ("/run-panel/right-to-left", test_right_to_left);
  status = g_test_run ();

  gtk_window_destroy (window);
  g_object_unref (context);
  return status;
}
