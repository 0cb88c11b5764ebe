#include "app/start/sp-start-page.h"

#include "app/common/sp-chooser.h"
#include "app/compat/sp-compat.h"
#include "app/mods/sp-mod-files.h"
#include "app/start/sp-day-picker.h"
#include "app/start/sp-start-modes.h"

#include <glib/gi18n.h>

struct _SpStartPage
{
  AdwBin parent_instance;

  SpContext *context;
  gboolean is_behind_setting;
  SpChoiceList *list;
  gboolean filling;

  SpChooser *chooser;
  GtkWidget *story;
  SpDayPicker *days;
  GtkWidget *preset_buttons;
};

G_DEFINE_FINAL_TYPE (SpStartPage, sp_start_page, ADW_TYPE_BIN)

static gboolean
is_daily (const SpChoice *choice)
{
  return choice->rules == NULL && choice->mode == SP_MODE_ROW_DAILY;
}

/* What Enter would play, or NULL for a mode that has a screen of its own. */
static const SpRules *
get_rules (SpStartPage *self)
{
  const SpChoice *choice = sp_choice_list_get_choice (self->list);

  return is_daily (choice) ? sp_day_picker_get_rules (self->days) : choice->rules;
}

static void
show_choice (SpStartPage *self)
{
  const SpChoice *choice = sp_choice_list_get_choice (self->list);
  SpRulesPreview *preview = sp_chooser_get_preview (self->chooser);
  const SpRules *rules = get_rules (self);

  if (rules != NULL)
    sp_rules_preview_show_rules (preview, rules, _ ("Play"));
  else
    sp_preview_mode (preview, self->context, choice);

  gtk_widget_set_visible (self->story, rules != NULL && rules->kind == SP_KIND_TRIAL);
  gtk_widget_set_visible (GTK_WIDGET (self->days), is_daily (choice));
  gtk_widget_set_visible (self->preset_buttons, choice->rules != NULL);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sp_session_set_cursor (sp_context_get_session (self->context), SP_SCREEN_MENU,
                           rules != NULL ? rules->id : NULL);
}

static void
on_moved (SpStartPage *self)
{
  const SpChoice *choice = sp_choice_list_get_choice (self->list);

  show_choice (self);
  /* A preset that is missing for a moment, while its file is edited, stays the chosen one. */
  if (choice->rules != NULL && !self->filling)
    sp_context_choose_difficulty (self->context, choice->rules);
}

static void
on_activated (SpStartPage *self)
{
  const SpRules *rules = get_rules (self);
  g_autofree char *id = rules != NULL ? g_strdup (rules->id) : NULL;

  if (id != NULL)
    sp_context_play (self->context, id);
  else
    sp_context_open (self->context, sp_choice_list_get_choice (self->list)->mode);
}

static void
follow_setting (SpStartPage *self)
{
  g_autofree char *id =
      g_settings_get_string (sp_context_get_settings (self->context), "difficulty");

  /* Orca follows a selection even in a hidden list, and would leave the board. */
  self->is_behind_setting = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (!self->is_behind_setting)
    sp_choice_list_move_to (self->list, id);
}

static void
catch_up (SpStartPage *self)
{
  if (self->is_behind_setting)
    follow_setting (self);
}

static void
move_to_last_preset (SpStartPage *self, const GPtrArray *choices)
{
  guint n_presets = 0;

  while (SP_CHOICE (choices->pdata[n_presets])->rules != NULL)
    n_presets++;
  if (n_presets > 0)
    sp_choice_list_move_to_position (self->list, n_presets - 1);
}

static void
fill (SpStartPage *self)
{
  g_autoptr (GPtrArray) choices = sp_list_start_choices (sp_context_get_catalog (self->context));
  g_autofree char *id =
      g_settings_get_string (sp_context_get_settings (self->context), "difficulty");
  const SpChoice *choice = sp_choice_list_get_choice (self->list);
  guint mode = choice != NULL && choice->rules == NULL ? choice->mode : SP_SCREEN_MENU;

  self->filling = TRUE;
  sp_choice_list_set_choices (self->list, choices, id);
  for (guint i = 0; mode != SP_SCREEN_MENU && i < choices->len; i++)
    if (SP_CHOICE (choices->pdata[i])->mode == mode)
      sp_choice_list_move_to_position (self->list, i);
  /* If the last preset has gone, the cursor stays among the presets, to find it again later. */
  if (mode == SP_SCREEN_MENU && sp_choice_list_get_choice (self->list)->rules == NULL)
    move_to_last_preset (self, choices);
  self->filling = FALSE;
}

static void
on_edit (SpStartPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-preset", "s", get_rules (self)->id);
}

static void
on_copy (SpStartPage *self)
{
  g_autoptr (SpRules) rules = sp_rules_ref (get_rules (self));
  g_autofree char *id = sp_copy_preset (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                                        sp_context_get_watcher (self->context), rules);

  if (id != NULL)
    sp_choice_list_move_to (self->list, id);
}

static void
sp_start_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_start_page_parent_class)->map (widget);

  show_choice (SP_START_PAGE (widget));
}

static gboolean
sp_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SP_START_PAGE (widget)->chooser));
}

static void
sp_start_page_class_init (SpStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sp_start_page_map;
  widget_class->grab_focus = sp_start_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;

  g_type_ensure (SP_TYPE_CHOOSER);
  g_type_ensure (SP_TYPE_DAY_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/start/sp-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpStartPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, SpStartPage, story);
  gtk_widget_class_bind_template_child (widget_class, SpStartPage, days);
  gtk_widget_class_bind_template_child (widget_class, SpStartPage, preset_buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_edit);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, show_choice);
}

static void
sp_start_page_init (SpStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_start_page_new (SpContext *context)
{
  SpStartPage *self = g_object_new (SP_TYPE_START_PAGE, NULL);

  self->context = context;
  self->list = sp_chooser_get_list (self->chooser);
  sp_chooser_set_up (self->chooser, context, _ ("Difficulties and modes"));
  sp_day_picker_set_store (self->days, sp_context_get_store (context));

  g_signal_connect (self, "map", G_CALLBACK (catch_up), NULL);
  g_signal_connect_swapped (self->list, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_object (sp_context_get_session (context), "catalog-changed", G_CALLBACK (fill),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_settings (context), "changed::difficulty",
                           G_CALLBACK (follow_setting), self, G_CONNECT_SWAPPED);
  fill (self);
  return GTK_WIDGET (self);
}
