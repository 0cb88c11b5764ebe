/* The harness, tried on a window of this process: other tests rely on what it reports. */

#include "window/harness/sp-test-window.h"

#include <adwaita.h>

static const char interface[] =
    "<interface><object class='GtkWindow' id='window'>"
    "<property name='title'>Sample</property>"
    "<child><object class='GtkBox'><property name='orientation'>vertical</property>"
    "<child><object class='GtkToggleButton' id='toggle'>"
    "<property name='label'>Toggle</property></object></child>"
    "<child><object class='GtkEntry' id='entry'>"
    "<accessibility><property name='label'>Field</property></accessibility></object></child>"
    "<child><object class='GtkScale' id='scale'><property name='adjustment'>"
    "<object class='GtkAdjustment'><property name='upper'>100</property></object>"
    "</property></object></child>"
    "<child><object class='GtkStack' id='stack'>"
    "<child><object class='GtkLabel'><property name='label'>Front</property></object></child>"
    "<child><object class='GtkLabel' id='back'><property "
    "name='label'>Back</property></object></child>"
    "</object></child></object></child></object></interface>";

typedef struct
{
  GtkBuilder *builder;
  GtkWindow *window;
  GString *keys;
} Fixture;

static gboolean
note_key (Fixture *fixture, guint keyval)
{
  g_string_append_printf (fixture->keys, "%s ", gdk_keyval_name (keyval));
  return GDK_EVENT_PROPAGATE;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  fixture->builder = gtk_builder_new_from_string (interface, -1);
  fixture->window = GTK_WINDOW (gtk_builder_get_object (fixture->builder, "window"));
  fixture->keys = g_string_new (NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (note_key), fixture);
  gtk_widget_add_controller (GTK_WIDGET (fixture->window), keys);
  gtk_window_present (fixture->window);
  sp_test_wait_until (gtk_window_is_active (fixture->window));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (fixture->window);
  g_object_unref (fixture->builder);
  g_string_free (fixture->keys, TRUE);
  sp_test_wait_until (sp_test_count_windows () == 0);
}

static gpointer
get (Fixture *fixture, const char *id)
{
  return gtk_builder_get_object (fixture->builder, id);
}

static void
test_keys (Fixture *fixture, gconstpointer data)
{
  sp_test_press ("F5 ctrl+q question #25");
  sp_test_set_layout ("fr", NULL);
  sp_test_press ("#25 w");
  sp_test_set_layout ("ru", NULL);
  sp_test_press ("#25");
  sp_test_set_layout ("us", NULL);
  g_assert_cmpstr (fixture->keys->str, ==, "F5 Control_L q Shift_L question w z w Cyrillic_tse ");

  sp_test_hold ("x");
  sp_test_wait_until (g_str_has_suffix (fixture->keys->str, "x x "));
  sp_test_release ("x");
}

static void
test_pointer (Fixture *fixture, gconstpointer data)
{
  SpTestBounds scale = sp_test_a11y_get_bounds (ATSPI_ROLE_SLIDER, "*");
  int y = scale.y + scale.height / 2;

  sp_test_a11y_click (SP_TEST_ANY_ROLE, "Toggle");
  g_assert_true (gtk_toggle_button_get_active (get (fixture, "toggle")));
  sp_test_drag (scale.x + scale.width / 2, y, scale.x + scale.width + 40, y);
  g_assert_cmpfloat (gtk_range_get_value (get (fixture, "scale")), ==, 100);
}

static void
test_focus (Fixture *fixture, gconstpointer data)
{
  GtkWindow *dialog = GTK_WINDOW (gtk_window_new ());

  sp_test_take_focus_away ();
  sp_test_press ("a");
  g_assert_false (gtk_window_is_active (fixture->window));
  sp_test_give_focus_back ();
  g_assert_true (gtk_window_is_active (fixture->window));

  gtk_window_present (dialog);
  sp_test_wait_until (gtk_window_is_active (dialog));
  g_assert_cmpuint (sp_test_count_windows (), ==, 2);
  sp_test_press ("b");
  sp_test_close_window ();
  sp_test_press ("c");
  g_assert_cmpstr (fixture->keys->str, ==, "c ");
}

static void
test_resize_and_capture (Fixture *fixture, gconstpointer data)
{
  cairo_surface_t *image;
  int width, height;

  sp_test_resize_window (500, 400);
  sp_test_wait_until (gtk_widget_get_width (GTK_WIDGET (fixture->window)) > 480);
  image = sp_test_capture ();
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 500);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, 400);
  cairo_surface_destroy (image);

  sp_test_resize_window (1, 1);
  sp_test_get_window_size (&width, &height);
  g_assert_cmpint (height, >, 50);
}

static void
test_a11y (Fixture *fixture, gconstpointer data)
{
  g_autofree char *unnamed = sp_test_a11y_list_unnamed ();
  g_autofree char *text = NULL;

  g_assert_true (g_regex_match_simple ("^slider .* in “Sample”.*\n$", unnamed, 0, 0));

  sp_test_a11y_press (SP_TEST_ANY_ROLE, "Tog*");
  sp_test_wait_until (gtk_toggle_button_get_active (get (fixture, "toggle")));

  sp_test_a11y_click (SP_TEST_ANY_ROLE, "Field");
  sp_test_type ("Hi there!");
  text = sp_test_a11y_get_text (SP_TEST_ANY_ROLE, "Field");
  g_assert_cmpstr (text, ==, "Hi there!");
  g_assert_true (sp_test_a11y_has_state (SP_TEST_ANY_ROLE, "Field", ATSPI_STATE_FOCUSED));

  g_assert_true (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Front"));
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Back"));
  gtk_stack_set_visible_child (get (fixture, "stack"), get (fixture, "back"));
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "Back");
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Front"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  adw_init ();

  g_test_add ("/harness/keys", Fixture, NULL, set_up, test_keys, tear_down);
  g_test_add ("/harness/pointer", Fixture, NULL, set_up, test_pointer, tear_down);
  g_test_add ("/harness/focus", Fixture, NULL, set_up, test_focus, tear_down);
  g_test_add ("/harness/resize-and-capture", Fixture, NULL, set_up, test_resize_and_capture,
              tear_down);
  g_test_add ("/harness/a11y", Fixture, NULL, set_up, test_a11y, tear_down);
  return g_test_run ();
}
