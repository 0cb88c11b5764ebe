#include "app/compat/sp-compat.h"

#include "app/toolkit/sp-widgets.h"

GtkWidget *
sp_list_item_get_widget (GtkListItem *item)
{
  return gtk_widget_get_parent (gtk_list_item_get_child (item));
}

/* An empty Cairo node draws nothing, and never counts as the same as the last frame's. The nodes
 * go in a container, even an empty one, or GTK would compare them with their neighbours. */
void
sp_snapshot_replay_places (GtkSnapshot *snapshot, const graphene_rect_t *places, guint count)
{
  g_autoptr (GPtrArray) nodes =
      g_ptr_array_new_full (count, (GDestroyNotify) gsk_render_node_unref);
  g_autoptr (GskRenderNode) container = NULL;

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (nodes, gsk_cairo_node_new (&places[i]));
  container = gsk_container_node_new ((GskRenderNode **) nodes->pdata, count);
  gtk_snapshot_append_node (snapshot, container);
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

static gboolean
take_over_once_laid_out (GtkWidget *title, GdkFrameClock *clock, gpointer guess)
{
  g_autoptr (GObject) bar = g_binding_dup_target (guess);

  if (gtk_widget_get_mapped (title) && gtk_widget_get_width (title) == 0)
    return G_SOURCE_CONTINUE;

  g_binding_unbind (guess);
  g_object_bind_property (title, "title-visible", bar, "reveal", G_BINDING_SYNC_CREATE);
  return G_SOURCE_REMOVE;
}

void
sp_view_switcher_title_take_over (AdwViewSwitcherTitle *title, GBinding *guess)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (title), take_over_once_laid_out, g_object_ref (guess),
                                g_object_unref);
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

static void
mend_groups_and_icons (GtkWindow *window)
{
  for (GtkWidget *widget = gtk_window_get_focus (window); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      GtkWidget *group = GTK_IS_LIST_BOX (widget)
                             ? gtk_widget_get_ancestor (widget, ADW_TYPE_PREFERENCES_GROUP)
                             : NULL;
      const char *title =
          group != NULL ? adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group)) : NULL;

      if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
        gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget),
                                       GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      else if (group != NULL)
        sp_widget_set_accessible_name (widget, title != NULL && *title != '\0' ? title : " ");
    }
}

static void
name_menu_items (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));
  gboolean is_item = role == GTK_ACCESSIBLE_ROLE_MENU_ITEM
                     || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
                     || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (is_item && GTK_IS_LABEL (child))
      {
        sp_widget_set_accessible_name (widget, gtk_label_get_text (GTK_LABEL (child)));
        return;
      }
    else
      name_menu_items (child);
}

static void
mend_menu (GtkWindow *window)
{
  GtkWidget *popover = sp_find_open_popover (window);

  if (GTK_IS_POPOVER_MENU (popover))
    name_menu_items (popover);
}

void
sp_window_mend_spoken_names (GtkWindow *window)
{
  if (gtk_check_version (4, 12, 0) != NULL)
    g_signal_connect (window, "notify::focus-widget", G_CALLBACK (mend_groups_and_icons), NULL);
  else
    g_signal_connect (window, "notify::focus-widget", G_CALLBACK (mend_menu), NULL);
}

gboolean
sp_bin_focus_in_order (GtkWidget *bin, GtkDirectionType direction)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (bin)), direction);
}

void
sp_scrolled_window_take_tab (GtkScrolledWindow *scroller, const char *name)
{
  GtkWidget *viewport = gtk_scrolled_window_get_child (scroller);

  g_object_set (viewport, "focusable", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  sp_widget_set_accessible_name (viewport, name);
}

#if GTK_CHECK_VERSION(4, 14, 0)

void
sp_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  /* It is newer than the version that the build pins. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  if (window != NULL)
    gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

#else

/* Only once it is inactive, or the title would be read out too. */
static void
restore_name (GtkWindow *window)
{
  const char *title = gtk_window_get_title (window);

  g_signal_handlers_disconnect_by_func (window, restore_name, NULL);
  sp_widget_set_accessible_name (GTK_WIDGET (window), title != NULL ? title : "");
}

void
sp_announce (GtkWidget *widget, const char *text)
{
  static gboolean has_space;
  GtkWindow *window = sp_find_active_window ();
  g_autofree char *name = NULL;

  if (window == NULL)
    return;

  /* The same words twice must still be a change. */
  has_space = !has_space;
  name = g_strconcat (text, has_space ? " " : "", NULL);
  sp_widget_set_accessible_name (GTK_WIDGET (window), name);
  g_signal_handlers_disconnect_by_func (window, restore_name, NULL);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (restore_name), NULL);
}

#endif
