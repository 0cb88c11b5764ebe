#include "app/preferences/sp-preferences-window.h"

#include "app/common/sp-widgets.h"
#include "app/compat/sp-width-bin.h"
#include "app/preferences/sp-difficulty-segment.h"
#include "app/preferences/sp-key-group.h"
#include "app/preferences/sp-theme-card.h"
#include "config.h"

#include <glib/gi18n.h>

struct _SpPreferencesWindow
{
  AdwWindow parent_instance;

  SpContext *context;

  SpWidthBin *width_bin;
  AdwPreferencesGroup *difficulty_group;
  SpPicker *difficulties;
  SpPicker *themes;
  GtkWidget *sound_group;
  SpKeyGroup *keys;
  GtkWidget *name_row;
  GtkLabel *name_note;
};

G_DEFINE_FINAL_TYPE (SpPreferencesWindow, sp_preferences_window, ADW_TYPE_WINDOW)

/* In the template, each of these keys is the id of its switch. */
static const char *const switches[] = {
  "animations",         "sound",           "steering-starts", "assist-half-speed",
  "assist-long-timers", "assist-two-keys", "assist-on-key",   "splits",
};

static void
follow_session (SpPreferencesWindow *self)
{
  gboolean has_run = sp_session_get_run (sp_context_get_session (self->context)) != NULL;

  gtk_widget_set_sensitive (GTK_WIDGET (self->difficulties), !has_run);
  adw_preferences_group_set_description (self->difficulty_group,
                                         has_run ? _ ("It cannot be changed during a run.") : NULL);
}

static void
show_name (SpPreferencesWindow *self)
{
  /* Translators: %s is the player's name. */
  sp_label_take_text (self->name_note,
                      g_strdup_printf (_ ("Leaderboards show you as “%s”."),
                                       sp_context_get_player_name (self->context)));
}

static void
fit_themes (SpPreferencesWindow *self)
{
  sp_picker_set_columns (self->themes, sp_width_bin_is_narrow (self->width_bin) ? 2 : 3);
}

static void
sp_preferences_window_class_init (SpPreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_KEY_GROUP);
  g_type_ensure (SP_TYPE_PICKER);
  g_type_ensure (SP_TYPE_WIDTH_BIN);
  sp_window_class_add_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH
                                               "/preferences/sp-preferences-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, width_bin);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, difficulty_group);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, difficulties);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, themes);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, sound_group);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, keys);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, name_row);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, name_note);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_widget_class_bind_template_child_full (widget_class, switches[i], FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, fit_themes);
}

static void
sp_preferences_window_init (SpPreferencesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->sound_group, SP_HAVE_SOUND);
  fit_themes (self);
}

GtkWindow *
sp_preferences_window_new (SpContext *context)
{
  SpPreferencesWindow *self = g_object_new (SP_TYPE_PREFERENCES_WINDOW, NULL);
  GSettings *settings = sp_context_get_settings (context);

  self->context = context;
  sp_picker_set_up (self->difficulties, context, &sp_difficulty_picker_kind);
  sp_picker_set_up (self->themes, context, &sp_theme_picker_kind);
  sp_key_group_set_up (self->keys, settings);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    g_settings_bind (
        settings, switches[i],
        gtk_widget_get_template_child (GTK_WIDGET (self), SP_TYPE_PREFERENCES_WINDOW, switches[i]),
        "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "player-name", self->name_row, "text", G_SETTINGS_BIND_DEFAULT);

  g_signal_connect_object (settings, "changed::player-name", G_CALLBACK (show_name), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (sp_context_get_session (context), "changed", G_CALLBACK (follow_session),
                           self, G_CONNECT_SWAPPED);
  show_name (self);
  follow_session (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->difficulties));
  return GTK_WINDOW (self);
}
