/* The week's buttons and the calendar of the daily challenge, which must agree on the day. */

#include "app/start/sp-day-picker.h"
#include "window/harness/sp-test-desktop.h"

static GtkWidget *
find_inside (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_OBJECT_TYPE (widget) == type ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_inside (child, type);
  return found;
}

static void
assert_agree (SpDayPicker *picker, GtkCalendar *calendar)
{
  g_autoptr (GDateTime) shown = gtk_calendar_get_date (calendar);
  g_autofree char *id = g_date_time_format (shown, "daily-%F");

  g_assert_cmpstr (sp_day_picker_get_rules (picker)->id, ==, id);
}

static void
test_calendar_shows_the_picked_day (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "progress", NULL);
  g_autoptr (SpStore) store = sp_store_new_read_only (folder);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) to_come = g_date_time_add_days (now, 40);
  SpDayPicker *picker = g_object_new (SP_TYPE_DAY_PICKER, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", picker, NULL);
  GtkWidget *earlier = find_inside (GTK_WIDGET (picker), GTK_TYPE_MENU_BUTTON);
  GtkWidget *week = gtk_widget_get_next_sibling (earlier);
  g_autofree char *today = NULL;
  GtkCalendar *calendar;

  sp_day_picker_set_store (picker, store);
  today = g_strdup (sp_day_picker_get_rules (picker)->id);
  gtk_window_present (window);
  g_signal_emit_by_name (gtk_widget_get_first_child (week), "clicked");
  g_assert_cmpstr (sp_day_picker_get_rules (picker)->id, !=, today);

  gtk_menu_button_popup (GTK_MENU_BUTTON (earlier));
  calendar = GTK_CALENDAR (find_inside (earlier, GTK_TYPE_CALENDAR));
  sp_test_wait_until (gtk_widget_get_mapped (GTK_WIDGET (calendar)));
  assert_agree (picker, calendar);

  /* Its first button turns back a month. */
  g_signal_emit_by_name (find_inside (GTK_WIDGET (calendar), GTK_TYPE_BUTTON), "clicked");
  assert_agree (picker, calendar);

  gtk_calendar_select_day (calendar, to_come);
  g_signal_emit_by_name (calendar, "day-selected");
  assert_agree (picker, calendar);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  gtk_init ();

  g_test_add_func ("/day-picker/calendar", test_calendar_shows_the_picked_day);
  return g_test_run ();
}
