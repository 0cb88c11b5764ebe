#include "app/preferences/sp-preferences-window.h"

#include "app/compat/sp-compat.h"
#include "app/compat/sp-width-bin.h"
#include "app/preferences/sp-difficulty-segment.h"
#include "app/preferences/sp-key-group.h"
#include "app/preferences/sp-snake-pickers.h"
#include "app/preferences/sp-theme-card.h"
#include "app/toolkit/sp-widgets.h"
#include "config.h"

#include <glib/gi18n.h>

struct _SpPreferencesWindow
{
  AdwWindow parent_instance;

  SpContext *context;
  gboolean has_cards;

  AdwViewStack *pages;
  SpWidthBin *width_bin;
  AdwPreferencesGroup *difficulty_group;
  SpPicker *difficulties;
  AdwPreferencesGroup *snake_group;
  SpPicker *snake_colors;
  SpPicker *snake_patterns;
  SpPicker *themes;
  GtkWidget *sound_row;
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
fit_cards (SpPreferencesWindow *self)
{
  gboolean narrow = sp_width_bin_is_narrow (self->width_bin);

  sp_picker_set_columns (self->snake_colors, narrow ? 2 : 4);
  sp_picker_set_columns (self->snake_patterns, narrow ? 2 : 4);
  sp_picker_set_columns (self->themes, narrow ? 2 : 3);
}

static void
show_snake_note (SpPreferencesWindow *self)
{
  gboolean is_dotted = sp_context_get_theme (self->context)->style == SP_THEME_STYLE_PIXELS;

  adw_preferences_group_set_description (
      self->snake_group, is_dotted
                             ? _ ("The chosen theme is made of dots, so it keeps its own snake.")
                             : _ ("More colors and patterns are won along the Path."));
}

/* The cards are made when they are first looked at, which keeps the window quick to open. */
static void
on_page_changed (SpPreferencesWindow *self)
{
  const char *page =
      self->context != NULL ? adw_view_stack_get_visible_child_name (self->pages) : NULL;

  if (g_strcmp0 (page, "difficulty") == 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->difficulties));
  if (self->has_cards || (g_strcmp0 (page, "appearance") != 0 && g_strcmp0 (page, "snake") != 0))
    return;

  self->has_cards = TRUE;
  sp_picker_set_up (self->snake_colors, self->context, &sp_snake_color_picker_kind);
  sp_picker_set_up (self->snake_patterns, self->context, &sp_snake_pattern_picker_kind);
  sp_picker_set_up (self->themes, self->context, &sp_theme_picker_kind);
  g_signal_connect_object (self->context, "theme-changed", G_CALLBACK (show_snake_note), self,
                           G_CONNECT_SWAPPED);
  show_snake_note (self);
}

static void
add_style_action (SpPreferencesWindow *self, GSettings *settings)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) style = g_settings_create_action (settings, "style");

  g_action_map_add_action (G_ACTION_MAP (actions), style);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "preferences", G_ACTION_GROUP (actions));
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
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, snake_group);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, snake_colors);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, snake_patterns);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, themes);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, sound_row);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, keys);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, name_row);
  gtk_widget_class_bind_template_child (widget_class, SpPreferencesWindow, name_note);
  for (gsize i = 0; i < G_N_ELEMENTS (switches); i++)
    gtk_widget_class_bind_template_child_full (widget_class, switches[i], FALSE, 0);
  gtk_widget_class_bind_template_callback (widget_class, fit_cards);
  gtk_widget_class_bind_template_callback (widget_class, on_page_changed);
}

static void
sp_preferences_window_init (SpPreferencesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_visible (self->sound_row, SP_HAVE_SOUND);
  sp_view_stack_hide_covered_pages (self->pages);
  sp_view_switchers_take_clicks (GTK_WIDGET (self));
  fit_cards (self);
}

GtkWindow *
sp_preferences_window_new (SpContext *context)
{
  SpPreferencesWindow *self = g_object_new (SP_TYPE_PREFERENCES_WINDOW, NULL);
  GSettings *settings = sp_context_get_settings (context);

  self->context = context;
  sp_picker_set_up (self->difficulties, context, &sp_difficulty_picker_kind);
  add_style_action (self, settings);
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
  return GTK_WINDOW (self);
}
