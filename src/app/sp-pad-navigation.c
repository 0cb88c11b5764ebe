#include "app/sp-pad-navigation.h"

#include "app/compat/sp-pad-popover.h"
#include "app/sp-pad-focus.h"
#include "app/sp-window.h"
#include "app/toolkit/sp-widgets.h"

#define DAYS_IN_WEEK 7

static GtkWidget *
find_around (GtkWidget *focus, GType type)
{
  return focus != NULL ? gtk_widget_get_ancestor (focus, type) : NULL;
}

/* Left and Right turn a slider or a number up and down, as there is no other way with a pad. */
static gboolean
adjust (GtkWidget *focus, gboolean up)
{
  GtkWidget *spin_button = find_around (focus, GTK_TYPE_SPIN_BUTTON);

  if (spin_button != NULL)
    gtk_spin_button_spin (GTK_SPIN_BUTTON (spin_button),
                          up ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD, 0);
  else if (GTK_IS_RANGE (focus))
    g_signal_emit_by_name (focus, "move-slider",
                           up ? GTK_SCROLL_PAGE_FORWARD : GTK_SCROLL_PAGE_BACKWARD);
  return spin_button != NULL || GTK_IS_RANGE (focus);
}

/* A calendar moves its day only for keys. */
static void
move_day (GtkCalendar *calendar, GtkDirectionType direction)
{
  int days = (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT)
             + DAYS_IN_WEEK * ((direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP));
  g_autoptr (GDateTime) day = gtk_calendar_get_date (calendar);
  g_autoptr (GDateTime) next = g_date_time_add_days (day, days);

  gtk_calendar_select_day (calendar, next);
}

/* The first of @type that shows, at or inside @widget. */
static GtkWidget *
find_shown (GtkWidget *widget, GType type)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_shown (child, type);
  return found;
}

static void
move_focus (GtkWindow *window, GtkDirectionType direction)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *calendar = find_around (focus, GTK_TYPE_CALENDAR);
  GtkWidget *popover = sp_find_open_popover (window);
  GtkWidget *scope = popover != NULL ? popover : GTK_WIDGET (window);
  gboolean is_sideways = direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT;

  gtk_window_set_focus_visible (window, TRUE);
  if (calendar != NULL)
    move_day (GTK_CALENDAR (calendar), direction);
  else if (!is_sideways || !adjust (focus, direction == GTK_DIR_RIGHT))
    sp_pad_move_focus (scope, direction);
}

static void
press (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *drop_down = find_around (focus, GTK_TYPE_DROP_DOWN);
  GtkWidget *opener = drop_down != NULL ? drop_down : find_around (focus, GTK_TYPE_MENU_BUTTON);
  gboolean is_in_popover = sp_find_open_popover (window) != NULL;

  if (focus == NULL)
    return;
  if (opener != NULL)
    sp_prepare_popover_for_pad (opener);
  /* A drop-down takes the row that is selected, and only keys select as they move. */
  if (drop_down != NULL && is_in_popover)
    gtk_widget_activate_action (focus, "listitem.select", "(bb)", FALSE, FALSE);

  if (is_in_popover
      && (find_around (focus, GTK_TYPE_CALENDAR) != NULL
          || find_around (focus, GTK_TYPE_SPIN_BUTTON) != NULL))
    sp_close_popover (window);
  else
    gtk_widget_activate (focus);
}

static void
turn_page (GtkWindow *window, int step)
{
  GtkWidget *stack = find_shown (GTK_WIDGET (window), ADW_TYPE_VIEW_STACK);
  g_autoptr (GtkSelectionModel) pages =
      stack != NULL ? adw_view_stack_get_pages (ADW_VIEW_STACK (stack)) : NULL;
  guint n_pages = pages != NULL ? g_list_model_get_n_items (G_LIST_MODEL (pages)) : 0;

  for (guint i = 0; i < n_pages; i++)
    if (gtk_selection_model_is_selected (pages, i))
      {
        gtk_selection_model_select_item (pages, (i + n_pages + step) % n_pages, TRUE);
        return;
      }
}

static void
go_back (GtkWindow *window)
{
  GtkWidget *popover = sp_find_open_popover (window);

  if (popover != NULL)
    gtk_popover_popdown (GTK_POPOVER (popover));
  else if (SP_IS_WINDOW (window))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
  else
    gtk_window_close (window);
}

void
sp_pad_navigate (SpPadCommand command)
{
  static const GtkDirectionType directions[] = {
    [SP_PAD_UP] = GTK_DIR_UP,
    [SP_PAD_DOWN] = GTK_DIR_DOWN,
    [SP_PAD_LEFT] = GTK_DIR_LEFT,
    [SP_PAD_RIGHT] = GTK_DIR_RIGHT,
  };
  GtkWindow *window = sp_find_active_window ();

  if (window == NULL)
    return;

  if (command == SP_PAD_CONFIRM)
    press (window);
  else if (command == SP_PAD_BACK)
    go_back (window);
  else if (sp_pad_is_direction (command))
    move_focus (window, directions[command]);
  else if (command == SP_PAD_PREVIOUS_PAGE || command == SP_PAD_NEXT_PAGE)
    turn_page (window, command == SP_PAD_NEXT_PAGE ? 1 : -1);
  else if (command == SP_PAD_START && sp_find_open_popover (window) != NULL)
    sp_close_popover (window);
  else if (command == SP_PAD_START && SP_IS_WINDOW (window))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.main-menu", NULL);
}
