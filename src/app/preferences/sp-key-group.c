#include "app/preferences/sp-key-group.h"

#include "app/common/sp-context.h"
#include "app/common/sp-keys.h"
#include "app/preferences/sp-keycaps.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  const SpKeyAction *action;
  AdwActionRow *row;
  GtkBox *caps;
  GtkWidget *remove;
} Entry;

struct _SpKeyGroup
{
  AdwPreferencesGroup parent_instance;

  GSettings *settings;
  Entry *entries;
  guint n_entries;
  Entry *listening;   /* or NULL */
  guint held_keycode; /* so that the key that opens a row is not chosen by repeating */
};

G_DEFINE_FINAL_TYPE (SpKeyGroup, sp_key_group, ADW_TYPE_PREFERENCES_GROUP)

static void
show_entry (SpKeyGroup *self, const Entry *entry)
{
  guint chosen = sp_get_chosen_key (self->settings, entry->action->name);
  g_autofree char *accelerator = chosen != 0 ? gtk_accelerator_name (chosen, 0) : NULL;
  g_autofree char *keys = g_strjoin (" ", entry->action->standard, accelerator, NULL);
  g_autofree char *spoken = NULL;

  sp_widget_remove_children (GTK_WIDGET (entry->caps));
  spoken = sp_keycaps_fill (entry->caps, keys);
  if (chosen != 0)
    gtk_widget_add_css_class (gtk_widget_get_last_child (GTK_WIDGET (entry->caps)), "chosen");
  sp_row_set_accessible_description (GTK_ACCESSIBLE (entry->row), spoken);
  gtk_widget_set_visible (entry->remove, chosen != 0);
}

static void
show_entries (SpKeyGroup *self)
{
  for (guint i = 0; i < self->n_entries; i++)
    show_entry (self, &self->entries[i]);
}

/* Also wipes what was said about the last choice. @listening may be NULL. */
static void
listen_for (SpKeyGroup *self, Entry *listening)
{
  self->listening = listening;
  for (guint i = 0; i < self->n_entries; i++)
    {
      const Entry *entry = &self->entries[i];

      adw_action_row_set_subtitle (entry->row,
                                   entry == listening ? _ ("Press a key, or Esc to cancel") : "");
      sp_widget_set_css_class (GTK_WIDGET (entry->row), "listening", entry == listening);
    }
}

static void
stop_listening (SpKeyGroup *self)
{
  if (self->listening != NULL)
    listen_for (self, NULL);
}

/* A @letter of 0 removes the choice. */
static void
store_key (SpKeyGroup *self, const Entry *changed, guint letter)
{
  GVariantBuilder keys;

  g_variant_builder_init (&keys, G_VARIANT_TYPE ("a{ss}"));
  for (guint i = 0; i < self->n_entries; i++)
    {
      const Entry *entry = &self->entries[i];
      guint chosen =
          entry == changed ? letter : sp_get_chosen_key (self->settings, entry->action->name);

      if (chosen != 0 && (entry == changed || chosen != letter))
        g_variant_builder_add (&keys, "{ss}", entry->action->name, gdk_keyval_name (chosen));
    }
  g_settings_set_value (self->settings, "keys", g_variant_builder_end (&keys));
}

static gboolean
is_standard (const Entry *entry, guint letter)
{
  /* An accelerator with a modifier is the name of no key. */
  return gdk_keyval_from_name (entry->action->standard) == letter;
}

static gboolean
is_reserved (guint letter)
{
  return letter == GDK_KEY_F1 || letter == GDK_KEY_F5 || letter == GDK_KEY_F10
         || letter == GDK_KEY_F11 || letter == GDK_KEY_VoidSymbol
         || gdk_keyval_name (letter) == NULL;
}

/* NULL if the key can be chosen. */
static char *
explain_refusal (SpKeyGroup *self, const SpKeyPress *key)
{
  guint letter = sp_key_get_letter (key);

  if (sp_key_is_chord (key))
    return g_strdup (_ ("Press one key by itself"));
  if (is_reserved (letter))
    return g_strdup (_ ("The window needs that key. Press another."));
  for (guint i = 0; i < self->n_entries; i++)
    if (&self->entries[i] != self->listening && is_standard (&self->entries[i], letter))
      /* Translators: %s is an action, such as "Pause". */
      return g_strdup_printf (_ ("That key is always “%s”. Press another."),
                              _ (self->entries[i].action->label));
  return NULL;
}

/* The action that the key does as things stand, or NULL. */
static const Entry *
find_meaning (SpKeyGroup *self, const SpKeyPress *key)
{
  SpInput input = sp_key_read (key, self->settings, NULL);

  for (guint i = 0; i < self->n_entries; i++)
    if (self->entries[i].action->type == input.type
        && self->entries[i].action->direction == input.direction)
      return &self->entries[i];
  return NULL;
}

static void
choose_key (SpKeyGroup *self, const SpKeyPress *key)
{
  const Entry *entry = self->listening;
  const Entry *previous = find_meaning (self, key);
  guint letter = sp_key_get_letter (key);
  g_autofree char *remark = explain_refusal (self, key);

  if (remark == NULL)
    {
      listen_for (self, NULL);
      store_key (self, entry, is_standard (entry, letter) ? 0 : letter);
      if (previous != NULL && previous != entry)
        /* Translators: %s is an action, such as "Pause". */
        remark = g_strdup_printf (_ ("That key is no longer “%s”"), _ (previous->action->label));
    }
  if (remark != NULL)
    adw_action_row_set_subtitle (entry->row, remark);
}

static gboolean
on_key_pressed (SpKeyGroup *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventController *controller)
{
  gboolean repeated = keycode == self->held_keycode;

  self->held_keycode = keycode;
  if (self->listening == NULL)
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Tab || keyval == GDK_KEY_ISO_Left_Tab || keyval == GDK_KEY_KP_Tab)
    {
      stop_listening (self);
      return GDK_EVENT_PROPAGATE;
    }

  if (keyval == GDK_KEY_Escape)
    stop_listening (self);
  else if (!repeated
           && !gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller))
           && gtk_accelerator_valid (keyval, GDK_CONTROL_MASK))
    choose_key (self, &(SpKeyPress){ keyval, keycode, state });
  return GDK_EVENT_STOP;
}

static void
on_key_released (SpKeyGroup *self)
{
  self->held_keycode = 0;
}

static void
on_choose (GtkWidget *widget, const char *action, GVariant *index)
{
  SpKeyGroup *self = SP_KEY_GROUP (widget);
  Entry *entry = &self->entries[g_variant_get_uint32 (index)];
  gboolean was_listening = self->listening == entry;

  gtk_widget_grab_focus (GTK_WIDGET (entry->row));
  listen_for (self, was_listening ? NULL : entry);
}

static void
on_remove (GtkWidget *widget, const char *action, GVariant *index)
{
  SpKeyGroup *self = SP_KEY_GROUP (widget);
  const Entry *entry = &self->entries[g_variant_get_uint32 (index)];

  gtk_widget_grab_focus (GTK_WIDGET (entry->row));
  listen_for (self, NULL);
  store_key (self, entry, 0);
}

static void
on_reset (GtkWidget *widget, const char *action, GVariant *parameter)
{
  listen_for (SP_KEY_GROUP (widget), NULL);
  g_settings_reset (SP_KEY_GROUP (widget)->settings, "keys");
}

static void
add_entry (SpKeyGroup *self, guint index, const SpKeyAction *action)
{
  Entry *entry = &self->entries[index];
  /* Translators: %s is an action, such as "Pause". */
  g_autofree char *removal = g_strdup_printf (_ ("Remove Your Key for “%s”"), _ (action->label));

  entry->action = action;
  entry->row = sp_text_row_new (_ (action->label), NULL);
  entry->caps = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4));
  entry->remove =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "edit-clear-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_CENTER, "tooltip-text", removal, "action-target",
                    g_variant_new_uint32 (index), "action-name", "keys.remove", NULL);
  sp_widget_set_accessible_name (entry->remove, removal);
  g_object_set (entry->row, "activatable", TRUE, "action-target", g_variant_new_uint32 (index),
                "action-name", "keys.choose", NULL);
  adw_action_row_add_suffix (entry->row, GTK_WIDGET (entry->caps));
  adw_action_row_add_suffix (entry->row, entry->remove);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (entry->row));
}

void
sp_key_group_set_up (SpKeyGroup *self, GSettings *settings)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->settings = settings;
  g_signal_connect_object (settings, "changed::keys", G_CALLBACK (show_entries), self,
                           G_CONNECT_SWAPPED);
  show_entries (self);

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-released", G_CALLBACK (on_key_released), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (window, keys);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (stop_listening), self,
                           G_CONNECT_SWAPPED);
}

static void
sp_key_group_dispose (GObject *object)
{
  SP_KEY_GROUP (object)->listening = NULL;

  G_OBJECT_CLASS (sp_key_group_parent_class)->dispose (object);
}

static void
sp_key_group_finalize (GObject *object)
{
  g_free (SP_KEY_GROUP (object)->entries);

  G_OBJECT_CLASS (sp_key_group_parent_class)->finalize (object);
}

static void
sp_key_group_class_init (SpKeyGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_key_group_dispose;
  G_OBJECT_CLASS (klass)->finalize = sp_key_group_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/preferences/sp-key-group.ui");
  gtk_widget_class_install_action (widget_class, "keys.choose", "u", on_choose);
  gtk_widget_class_install_action (widget_class, "keys.remove", "u", on_remove);
  gtk_widget_class_install_action (widget_class, "keys.reset", NULL, on_reset);
}

static void
sp_key_group_init (SpKeyGroup *self)
{
  const SpKeyAction *actions = sp_list_key_actions (&self->n_entries);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->entries = g_new0 (Entry, self->n_entries);
  for (guint i = 0; i < self->n_entries; i++)
    add_entry (self, i, &actions[i]);
}
