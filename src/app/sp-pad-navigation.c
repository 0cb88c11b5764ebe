#include "app/sp-pad-navigation.h"

#include "app/common/sp-widgets.h"
#include "app/sp-window.h"

static GtkWindow *
find_active_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_is_active (window))
        return window;
    }
  return NULL;
}

/* Left and Right turn a slider or a number up and down, as there is no other way with a pad. */
static gboolean
adjust (GtkWidget *focus, gboolean up)
{
  GtkWidget *spin_button =
      focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin_button != NULL)
    gtk_spin_button_spin (GTK_SPIN_BUTTON (spin_button),
                          up ? GTK_SPIN_STEP_FORWARD : GTK_SPIN_STEP_BACKWARD, 0);
  else if (GTK_IS_RANGE (focus))
    g_signal_emit_by_name (focus, "move-slider",
                           up ? GTK_SCROLL_PAGE_FORWARD : GTK_SCROLL_PAGE_BACKWARD);
  return spin_button != NULL || GTK_IS_RANGE (focus);
}

static void
move_focus (GtkWindow *window, GtkDirectionType direction)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GtkWidget *popover = sp_find_open_popover (window);
  GtkWidget *scope = popover != NULL ? popover : GTK_WIDGET (window);

  gtk_window_set_focus_visible (window, TRUE);
  if ((direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT)
      && adjust (focus, direction == GTK_DIR_RIGHT))
    return;
  gtk_widget_child_focus (scope, direction);
}

static void
press (GtkWidget *focus)
{
  if (focus != NULL)
    gtk_widget_activate (focus);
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
  GtkWindow *window = find_active_window ();

  if (window == NULL || command == SP_PAD_NONE)
    return;

  if (command == SP_PAD_CONFIRM)
    press (gtk_window_get_focus (window));
  else if (command == SP_PAD_BACK)
    go_back (window);
  else if (command != SP_PAD_START)
    move_focus (window, directions[command]);
  else if (SP_IS_WINDOW (window))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.main-menu", NULL);
}
