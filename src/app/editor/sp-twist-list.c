#include "app/editor/sp-twist-list.h"

#include "app/common/sp-twist-icon.h"
#include "app/editor/sp-number-row.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

#define ICON_SIZE 24

/* A switch or a number, and what it sets. */
typedef struct
{
  SpTwistList *list;
  GtkWidget *row;
  GtkWidget *widget;
  SpMechanicId twist;
  int setting; /* -1 for the twist's own switch */
  guint bit;   /* of a setting that is a flag or a set of twists */
} Control;

struct _SpTwistList
{
  AdwExpanderRow parent_instance;

  SpContext *context;
  SpDraft *draft;
  GPtrArray *controls; /* empty until it is first unfolded */
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (SpTwistList, sp_twist_list, ADW_TYPE_EXPANDER_ROW)

static const SpParameter *
get_parameter (const Control *control)
{
  return &sp_mechanics[control->twist]->parameters[control->setting];
}

static SpMechanicSet
list_switchable_twists (void)
{
  SpMechanicSet twists = 0;

  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    twists |= sp_mechanics[twist]->lasts_all_run ? 0 : SP_BIT (twist);
  return twists;
}

static guint
get_value (const Control *control, const SpRules *level)
{
  guint value = level->twists[sp_twist_index (control->twist)].settings[control->setting];

  if (get_parameter (control)->type == SP_PARAMETER_TWISTS && value == 0)
    return list_switchable_twists () >> SP_FIRST_TWIST;
  return value;
}

static void
show_control (const Control *control, const SpRules *level)
{
  gboolean on = level->twists[sp_twist_index (control->twist)].on;

  if (control->setting < 0)
    {
      gtk_switch_set_active (GTK_SWITCH (control->widget), on);
      gtk_widget_set_sensitive (control->row, on || sp_level_can_add_twist (level, control->twist));
      return;
    }

  gtk_widget_set_visible (control->row, on);
  if (control->bit != 0)
    gtk_switch_set_active (GTK_SWITCH (control->widget),
                           (get_value (control, level) & control->bit) != 0);
  else
    sp_number_row_set_value (SP_NUMBER_ROW (control->widget), get_value (control, level));
}

static void
refresh (SpTwistList *self)
{
  const SpRules *level = sp_draft_get_level (self->draft);
  g_autoptr (GString) names = g_string_new (NULL);

  for (SpMechanicSet left = sp_rules_get_twists (level); left != 0;)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                            _ (sp_mechanics[sp_mechanic_set_pop (&left)]->name));
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), names->str);

  self->refreshing = TRUE;
  for (guint i = 0; i < self->controls->len; i++)
    show_control (self->controls->pdata[i], level);
  self->refreshing = FALSE;
}

static void
on_edited (Control *control)
{
  SpTwistList *self = control->list;
  g_autoptr (SpRules) level = NULL;
  guint *settings;

  if (self->refreshing)
    return;

  level = sp_rules_copy (sp_draft_get_level (self->draft));
  settings = level->twists[sp_twist_index (control->twist)].settings;
  if (control->setting < 0)
    sp_level_set_twist (level, control->twist,
                        gtk_switch_get_active (GTK_SWITCH (control->widget)));
  else if (control->bit != 0)
    settings[control->setting] = get_value (control, level) ^ control->bit;
  else
    settings[control->setting] = (guint) sp_number_row_get_value (SP_NUMBER_ROW (control->widget));
  sp_draft_edit (self->draft, level, GTK_IS_SWITCH (control->widget) ? NULL : control);
}

static void
add_control (SpTwistList *self, Control model, const char *signal)
{
  Control *control = g_memdup2 (&model, sizeof model);

  control->list = self;
  g_ptr_array_add (self->controls, control);
  g_signal_connect_swapped (control->widget, signal, G_CALLBACK (on_edited), control);
  sp_widget_set_css_class (control->row, "twist-setting", control->setting >= 0);
  adw_expander_row_add_row (ADW_EXPANDER_ROW (self), control->row);
}

static AdwActionRow *
add_switch (SpTwistList *self, Control control, const char *title, const char *subtitle)
{
  AdwActionRow *row = sp_text_row_new (title, subtitle);

  control.row = GTK_WIDGET (row);
  control.widget = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  sp_widget_set_accessible_name (control.widget, title);
  adw_action_row_add_suffix (row, control.widget);
  g_object_set (row, "activatable-widget", control.widget, "focusable", FALSE, NULL);
  add_control (self, control, "notify::active");
  return row;
}

static void
add_setting (SpTwistList *self, Control control)
{
  const SpParameter *parameter = get_parameter (&control);

  if (parameter->type == SP_PARAMETER_TWISTS)
    for (SpMechanicSet left = list_switchable_twists (); left != 0;)
      {
        SpMechanicId other = sp_mechanic_set_pop (&left);

        control.bit = 1u << (other - SP_FIRST_TWIST);
        add_switch (self, control, _ (sp_mechanics[other]->name), NULL);
      }
  else if (parameter->type == SP_PARAMETER_FLAG)
    {
      control.bit = 1;
      add_switch (self, control, _ (parameter->title), NULL);
    }
  else
    {
      control.row = control.widget =
          g_object_new (SP_TYPE_NUMBER_ROW, "title", _ (parameter->title), NULL);
      sp_number_row_set_range (SP_NUMBER_ROW (control.row), parameter->min, parameter->max, 0);
      add_control (self, control, "edited");
    }
}

static void
add_twist (SpTwistList *self, SpMechanicId twist)
{
  const SpMechanic *mechanic = sp_mechanics[twist];
  GtkWidget *icon = sp_twist_icon_new (self->context, twist, ICON_SIZE);

  adw_action_row_add_prefix (add_switch (self, (Control){ .twist = twist, .setting = -1 },
                                         _ (mechanic->name), _ (mechanic->help)),
                             icon);
  for (guint i = 0; i < sp_mechanic_count_parameters (mechanic); i++)
    add_setting (self, (Control){ .twist = twist, .setting = (int) i });
}

static void
on_expanded (SpTwistList *self)
{
  if (self->controls->len > 0)
    return;

  /* Gravity has a switch in the form, and the blender goes after those that it blends. */
  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    if (twist != SP_TWIST_GRAVITY && twist != SP_TWIST_BLENDER)
      add_twist (self, twist);
  add_twist (self, SP_TWIST_BLENDER);
  refresh (self);
}

static void
sp_twist_list_finalize (GObject *object)
{
  g_ptr_array_unref (SP_TWIST_LIST (object)->controls);

  G_OBJECT_CLASS (sp_twist_list_parent_class)->finalize (object);
}

static void
sp_twist_list_class_init (SpTwistListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_twist_list_finalize;
}

static void
sp_twist_list_init (SpTwistList *self)
{
  self->controls = g_ptr_array_new_with_free_func (g_free);
}

void
sp_twist_list_bind (SpTwistList *self, SpContext *context, SpDraft *draft)
{
  self->context = context;
  self->draft = draft;
  g_signal_connect (self, "notify::expanded", G_CALLBACK (on_expanded), NULL);
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
