#include "app/common/sp-latin-shortcuts.h"

#include "app/common/sp-keys.h"

static gboolean
matches (GtkShortcutTrigger *trigger, const SpKeyPress *key)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return matches (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), key)
           || matches (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), key);
  return GTK_IS_KEYVAL_TRIGGER (trigger)
         && gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == key->keyval
         && gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == key->state;
}

static gboolean
activate_one_of (GListModel *shortcuts, GtkWidget *widget, const SpKeyPress *key)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (matches (gtk_shortcut_get_trigger (shortcut), key)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                           GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                           gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
activate_on (GtkWidget *widget, const SpKeyPress *key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && activate_one_of (G_LIST_MODEL (controller), widget, key))
        return TRUE;
    }
  return FALSE;
}

/* It gets only the keys that no widget has taken. */
static gboolean
on_key_pressed (GtkWindow *window, guint keyval, guint keycode, GdkModifierType state)
{
  const SpKeyPress latin = { sp_key_get_letter (&(SpKeyPress){ keyval, keycode, state }), keycode,
                             state & gtk_accelerator_get_default_mod_mask () };
  GtkWidget *focus = gtk_window_get_focus (window);

  if (latin.keyval == gdk_keyval_to_lower (keyval))
    return GDK_EVENT_PROPAGATE;
  for (GtkWidget *widget = focus != NULL ? focus : GTK_WIDGET (window); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    if (activate_on (widget, &latin))
      return GDK_EVENT_STOP;
  return GDK_EVENT_PROPAGATE;
}

void
sp_window_add_latin_shortcuts (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
