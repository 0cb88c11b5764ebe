#include "app/compat/sp-compat.h"

#include "app/common/sp-widgets.h"

GtkWidget *
sp_list_item_get_widget (GtkListItem *item)
{
  return gtk_widget_get_parent (gtk_list_item_get_child (item));
}

void
sp_scrollable_stop (GtkScrollable *scrollable)
{
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (scrollable);

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment));
}

static void
name_choice (GtkWidget *drop_down)
{
  GtkStringObject *choice = gtk_drop_down_get_selected_item (GTK_DROP_DOWN (drop_down));
  GtkWidget *button = gtk_widget_get_first_child (drop_down);
  g_autofree char *name = NULL;

  if (choice == NULL || button == NULL)
    return;

  name = g_strjoin (" · ", gtk_widget_get_tooltip_text (drop_down),
                    gtk_string_object_get_string (choice), NULL);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  sp_widget_set_accessible_name (button, name);
}

void
sp_drop_down_keep_named (GtkDropDown *drop_down)
{
  g_signal_connect (drop_down, "notify::selected-item", G_CALLBACK (name_choice), NULL);
  name_choice (GTK_WIDGET (drop_down));
}

static void
mark_covered_pages (AdwViewStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                 page != adw_view_stack_get_visible_child (stack), -1);
}

void
sp_view_stack_hide_covered_pages (AdwViewStack *stack)
{
  g_signal_connect (stack, "notify::visible-child", G_CALLBACK (mark_covered_pages), NULL);
  mark_covered_pages (stack);
}

void
sp_view_switchers_take_clicks (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (ADW_IS_VIEW_SWITCHER (parent))
      gtk_widget_set_can_target (child, FALSE);
    else
      sp_view_switchers_take_clicks (child);
}

void
sp_spin_button_ignore_wheel (GtkSpinButton *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (spin));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

void
sp_widget_keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    sp_widget_keep_left_to_right (child);
}
