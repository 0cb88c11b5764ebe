#include "app/compat/sp-pad-popover.h"

#define WATCH_KEY "sp-window-watch"

static void
close_if_left (GtkPopover *popover, GParamSpec *pspec, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (!gtk_window_is_active (window)
      || (focus != NULL && !gtk_widget_is_ancestor (focus, GTK_WIDGET (popover))))
    gtk_popover_popdown (popover);
}

static void
on_window_pressed (GtkPopover *popover, int n_presses, double x, double y, GtkGesture *click)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (click));

  if (gdk_event_get_surface (event) == gtk_native_get_surface (GTK_NATIVE (popover)))
    return;
  gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_popover_popdown (popover);
}

/* Its list would start at the top, and a pad has no quick way down. */
static void
focus_chosen_row (GtkDropDown *drop_down, GtkWidget *first_row)
{
  GtkWidget *row = first_row;

  if (first_row == NULL || gtk_widget_get_prev_sibling (first_row) != NULL)
    return;
  for (guint i = gtk_drop_down_get_selected (drop_down); i > 0 && row != NULL; i--)
    row = gtk_widget_get_next_sibling (row);
  if (row != NULL)
    gtk_widget_grab_focus (row);
}

/* What the grab would have done: it takes the focus, and closes when the player turns elsewhere. */
static void
on_shown (GtkWidget *popover)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (popover));
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  if (gtk_widget_get_focus_child (popover) == NULL
      && !gtk_widget_child_focus (popover, GTK_DIR_TAB_FORWARD))
    {
      /* One that has only words takes the focus itself, so that Back finds it. */
      gtk_widget_set_focusable (gtk_popover_get_child (GTK_POPOVER (popover)), TRUE);
      gtk_root_set_focus (GTK_ROOT (window), gtk_popover_get_child (GTK_POPOVER (popover)));
    }
  if (GTK_IS_DROP_DOWN (gtk_widget_get_parent (popover)))
    focus_chosen_row (GTK_DROP_DOWN (gtk_widget_get_parent (popover)),
                      gtk_window_get_focus (GTK_WINDOW (window)));

  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (close_if_left), popover,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (close_if_left), popover,
                           G_CONNECT_SWAPPED);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect_object (click, "pressed", G_CALLBACK (on_window_pressed), popover,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, click);
  g_object_set_data (G_OBJECT (popover), WATCH_KEY, click);
}

static void
on_hidden (GtkWidget *popover)
{
  GtkEventController *click = g_object_steal_data (G_OBJECT (popover), WATCH_KEY);

  g_signal_handlers_disconnect_by_func (popover, on_shown, NULL);
  g_signal_handlers_disconnect_by_func (popover, on_hidden, NULL);
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (popover), close_if_left, popover);
  gtk_widget_remove_controller (gtk_event_controller_get_widget (click), click);
  gtk_popover_set_autohide (GTK_POPOVER (popover), TRUE);
}

void
sp_prepare_popover_for_pad (GtkWidget *opener)
{
  for (GtkWidget *child = gtk_widget_get_first_child (opener); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_POPOVER (child) && !gtk_widget_get_visible (child)
        && gtk_popover_get_autohide (GTK_POPOVER (child)))
      {
        gtk_popover_set_autohide (GTK_POPOVER (child), FALSE);
        g_signal_connect_after (child, "show", G_CALLBACK (on_shown), NULL);
        g_signal_connect_after (child, "hide", G_CALLBACK (on_hidden), NULL);
      }
}
