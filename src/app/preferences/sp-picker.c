#include "app/preferences/sp-picker.h"

#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

#define PAGE_SIZE 18

struct _SpPicker
{
  GtkBox parent_instance;

  GtkWidget *finder;
  GtkEditable *search;
  GtkLabel *range;
  GtkGrid *grid;

  SpContext *context;
  const SpPickerKind *kind;
  GSimpleAction *choose; /* its state is the chosen id */
  GPtrArray *items;
  GPtrArray *matches;
  guint first; /* of the matches on this page */
  guint columns;
  GtkWidget *buttons[PAGE_SIZE]; /* made as needed, then kept, so that the focus stays */
};

G_DEFINE_FINAL_TYPE (SpPicker, sp_picker, GTK_TYPE_BOX)

static gboolean
find_id (SpPicker *self, const GPtrArray *items, const char *id, guint *position)
{
  for (guint i = 0; i < items->len; i++)
    if (g_str_equal (self->kind->get_id (items->pdata[i]), id))
      {
        *position = i;
        return TRUE;
      }
  return FALSE;
}

static gboolean
can_choose (SpPicker *self, const char *id)
{
  guint position;

  return find_id (self, self->items, id, &position)
         && (self->kind->is_locked == NULL
             || !self->kind->is_locked (self->context, self->items->pdata[position]));
}

static char *
get_chosen_id (SpPicker *self)
{
  g_autofree char *id =
      g_settings_get_string (sp_context_get_settings (self->context), self->kind->key);

  return g_strdup (can_choose (self, id) || self->items->len == 0
                       ? id
                       : self->kind->get_id (self->items->pdata[0]));
}

static void
place_button (SpPicker *self, guint slot)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->grid));

  g_object_set (gtk_layout_manager_get_layout_child (layout, self->buttons[slot]), "column",
                slot % self->columns, "row", slot / self->columns, NULL);
}

static void
on_toggled (GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (button), -1);
}

static void
show_item (SpPicker *self, guint slot, gconstpointer item)
{
  if (self->buttons[slot] == NULL)
    {
      self->buttons[slot] = g_object_new (self->kind->get_button_type (), NULL);
      g_signal_connect (self->buttons[slot], "toggled", G_CALLBACK (on_toggled), NULL);
      gtk_grid_attach (self->grid, self->buttons[slot], 0, 0, 1, 1);
      place_button (self, slot);
    }
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->buttons[slot]), "s",
                                    self->kind->get_id (item));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->buttons[slot]), "picker.choose");
  sp_widget_set_accessible_name (self->buttons[slot], self->kind->get_name (item));
  self->kind->show (self->buttons[slot], self->context, item);
}

static char *
describe_range (guint first, guint count, guint total)
{
  if (total == 0)
    return g_strdup (_ ("No matches"));
  /* Translators: which entries of a long list are showing, as in "19–36 of 250". */
  return g_strdup_printf (_ ("%u–%u of %u"), first + 1, first + count, total);
}

static void
show_page (SpPicker *self)
{
  guint count = MIN (PAGE_SIZE, self->matches->len - self->first);
  g_autofree char *chosen = get_chosen_id (self);

  for (guint slot = 0; slot < PAGE_SIZE; slot++)
    {
      if (slot < count)
        show_item (self, slot, self->matches->pdata[self->first + slot]);
      if (self->buttons[slot] != NULL)
        gtk_widget_set_visible (self->buttons[slot], slot < count);
    }
  g_simple_action_set_state (self->choose, g_variant_new_string (chosen));
  sp_label_take_text (self->range, describe_range (self->first, count, self->matches->len));
}

static void
turn_to_chosen (SpPicker *self)
{
  g_autofree char *chosen = get_chosen_id (self);
  guint position = 0;

  find_id (self, self->matches, chosen, &position);
  self->first = position - position % PAGE_SIZE;
  show_page (self);
}

static void
find_matches (SpPicker *self)
{
  const char *words =
      gtk_widget_get_visible (self->finder) ? gtk_editable_get_text (self->search) : "";

  g_ptr_array_set_size (self->matches, 0);
  for (guint i = 0; i < self->items->len; i++)
    if (*words == '\0'
        || g_str_match_string (words, self->kind->get_name (self->items->pdata[i]), TRUE))
      g_ptr_array_add (self->matches, self->items->pdata[i]);
  turn_to_chosen (self);
}

static void
reload (SpPicker *self)
{
  g_ptr_array_set_size (self->items, 0);
  self->kind->list (self->context, self->items);
  gtk_widget_set_visible (self->finder, self->items->len > PAGE_SIZE);
  find_matches (self);
}

/* Past either end, it goes round. */
static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpPicker *self = SP_PICKER (widget);
  guint n_pages = MAX (1, (self->matches->len + PAGE_SIZE - 1) / PAGE_SIZE);
  guint step = g_str_equal (action, "pages.next") ? 1 : n_pages - 1;

  self->first = (self->first / PAGE_SIZE + step) % n_pages * PAGE_SIZE;
  show_page (self);
}

static void
on_choose (SpPicker *self, GVariant *id)
{
  if (can_choose (self, g_variant_get_string (id, NULL)))
    g_settings_set_value (sp_context_get_settings (self->context), self->kind->key, id);
  else
    gtk_widget_error_bell (GTK_WIDGET (self));
}

static gboolean
sp_picker_grab_focus (GtkWidget *widget)
{
  SpPicker *self = SP_PICKER (widget);

  for (guint slot = 0; slot < PAGE_SIZE && self->buttons[slot] != NULL; slot++)
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->buttons[slot])))
      return gtk_widget_grab_focus (self->buttons[slot]);
  return FALSE;
}

void
sp_picker_set_columns (SpPicker *self, guint columns)
{
  self->columns = columns;
  for (guint slot = 0; slot < PAGE_SIZE && self->buttons[slot] != NULL; slot++)
    place_button (self, slot);
}

void
sp_picker_set_up (SpPicker *self, SpContext *context, const SpPickerKind *kind)
{
  g_autofree char *changed = g_strconcat ("changed::", kind->key, NULL);

  self->context = context;
  self->kind = kind;
  g_signal_connect_object (sp_context_get_settings (context), changed, G_CALLBACK (turn_to_chosen),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_session (context), "catalog-changed", G_CALLBACK (reload),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_store (context), "changed", G_CALLBACK (show_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (show_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_page), self,
                           G_CONNECT_SWAPPED);
  reload (self);
}

static void
sp_picker_finalize (GObject *object)
{
  SpPicker *self = SP_PICKER (object);

  g_object_unref (self->choose);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->matches);

  G_OBJECT_CLASS (sp_picker_parent_class)->finalize (object);
}

static void
sp_picker_class_init (SpPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_picker_finalize;
  widget_class->grab_focus = sp_picker_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "picker");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/preferences/sp-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPicker, finder);
  gtk_widget_class_bind_template_child (widget_class, SpPicker, search);
  gtk_widget_class_bind_template_child (widget_class, SpPicker, range);
  gtk_widget_class_bind_template_child (widget_class, SpPicker, grid);
  gtk_widget_class_bind_template_callback (widget_class, find_matches);
  gtk_widget_class_install_action (widget_class, "pages.previous", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "pages.next", NULL, turn_page);
}

static void
sp_picker_init (SpPicker *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  self->items = g_ptr_array_new ();
  self->matches = g_ptr_array_new ();
  self->columns = 1;
  self->choose =
      g_simple_action_new_stateful ("choose", G_VARIANT_TYPE_STRING, g_variant_new_string (""));
  g_signal_connect_object (self->choose, "activate", G_CALLBACK (on_choose), self,
                           G_CONNECT_SWAPPED);
  /* GTK does not tell a screen reader that a button is insensitive through its parent. */
  g_object_bind_property (self, "sensitive", self->choose, "enabled", G_BINDING_DEFAULT);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->choose));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "picker", G_ACTION_GROUP (actions));
  gtk_widget_init_template (GTK_WIDGET (self));
}
