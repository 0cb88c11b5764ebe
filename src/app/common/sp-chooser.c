#include "app/common/sp-chooser.h"

#include "app/common/sp-keys.h"
#include "app/compat/sp-compat.h"
#include "app/compat/sp-width-bin.h"

struct _SpChooser
{
  AdwBin parent_instance;

  SpWidthBin *width_bin;
  GtkBox *columns;
  GtkBox *sidebar;
  SpChoiceList *list;
  SpRulesPreview *preview;
};

enum
{
  PROP_HEADER = 1,
  PROP_DETAILS,
  PROP_EXTRA,
  PROP_ACTION,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (SpChooser, sp_chooser, ADW_TYPE_BIN)

static void
on_narrow_changed (SpChooser *self)
{
  gboolean narrow = sp_width_bin_is_narrow (self->width_bin);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->columns),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  sp_rules_preview_set_compact (self->preview, narrow);
}

static void
activate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpChooser *self = SP_CHOOSER (widget);

  if (sp_choice_list_get_choice (self->list) != NULL)
    g_signal_emit_by_name (self->list, "activated");
}

static gboolean
on_key_pressed (SpChooser *self, guint keyval, guint keycode, GdkModifierType state)
{
  const SpKeyPress key = { keyval, keycode, state };
  guint letter = sp_key_get_letter (&key);

  if (sp_key_is_chord (&key) || (letter != GDK_KEY_j && letter != GDK_KEY_k))
    return GDK_EVENT_PROPAGATE;

  gtk_widget_grab_focus (GTK_WIDGET (self->list));
  sp_choice_list_move_by (self->list, letter == GDK_KEY_j ? 1 : -1);
  return GDK_EVENT_STOP;
}

static gboolean
sp_chooser_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SP_CHOOSER (widget)->list));
}

static void
sp_chooser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SpChooser *self = SP_CHOOSER (object);

  if (id == PROP_HEADER)
    gtk_box_prepend (self->sidebar, g_value_get_object (value));
  else if (id == PROP_DETAILS)
    sp_rules_preview_set_details (self->preview, g_value_get_object (value));
  else if (id == PROP_EXTRA)
    sp_rules_preview_set_extra (self->preview, g_value_get_object (value));
  else if (id == PROP_ACTION)
    sp_rules_preview_add_action (self->preview, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sp_chooser_class_init (SpChooserClass *klass)
{
  static const char *const slots[N_PROPS] = { NULL, "header", "details", "extra", "action" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sp_chooser_set_property;
  widget_class->grab_focus = sp_chooser_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;
  gtk_widget_class_install_action (widget_class, "chooser.activate", NULL, activate);
  for (guint id = PROP_HEADER; id < N_PROPS; id++)
    g_object_class_install_property (
        object_class, id,
        g_param_spec_object (slots[id], NULL, NULL, GTK_TYPE_WIDGET,
                             G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (SP_TYPE_CHOICE_LIST);
  g_type_ensure (SP_TYPE_RULES_PREVIEW);
  g_type_ensure (SP_TYPE_WIDTH_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/common/sp-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SpChooser, width_bin);
  gtk_widget_class_bind_template_child (widget_class, SpChooser, columns);
  gtk_widget_class_bind_template_child (widget_class, SpChooser, sidebar);
  gtk_widget_class_bind_template_child (widget_class, SpChooser, list);
  gtk_widget_class_bind_template_child (widget_class, SpChooser, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
sp_chooser_init (SpChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_chooser_set_up (SpChooser *self, SpContext *context, const char *name)
{
  sp_choice_list_set_up (self->list, context, name);
  sp_rules_preview_set_context (self->preview, context);
}

SpChoiceList *
sp_chooser_get_list (SpChooser *self)
{
  return self->list;
}

SpRulesPreview *
sp_chooser_get_preview (SpChooser *self)
{
  return self->preview;
}
