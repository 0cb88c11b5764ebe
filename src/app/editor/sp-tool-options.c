#include "app/editor/sp-tool-options.h"

#include "app/board/sp-piece-icon.h"
#include "app/toolkit/sp-widgets.h"
#include "draft/sp-cell-words.h"
#include "draft/sp-tile-set.h"

#include <glib/gi18n.h>

/* A widget that sets one of the tile's settings. */
typedef struct
{
  GtkWidget *widget; /* a toggle for one value, a check button or a spin button */
  guint setting;
  guint value; /* of a toggle */
} Control;

struct _SpToolOptions
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkLabel *hint;
  GtkBox *settings;

  SpContext *context;
  SpToolPalette *palette;
  SpMechanicId kind; /* that the controls are for; floor has none */
  GArray *controls;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (SpToolOptions, sp_tool_options, GTK_TYPE_BOX)

static void
on_control_changed (SpToolOptions *self, GtkWidget *widget)
{
  const Control *control = &g_array_index (self->controls, Control, 0);
  SpBrush brush = sp_tool_palette_get_brush (self->palette);
  guint16 *value;

  if (self->refreshing)
    return;

  while (control->widget != widget)
    control++;
  value = &brush.tile.settings[control->setting];
  if (GTK_IS_SPIN_BUTTON (widget))
    *value = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (widget));
  else if (GTK_IS_CHECK_BUTTON (widget))
    *value = gtk_check_button_get_active (GTK_CHECK_BUTTON (widget));
  else
    *value = control->value;
  sp_tool_palette_take_brush (self->palette, &brush);
}

static GtkWidget *
add_control (SpToolOptions *self, Control control, const char *signal, const char *name)
{
  g_array_append_val (self->controls, control);
  sp_widget_set_accessible_name (control.widget, name);
  gtk_widget_set_focus_on_click (control.widget, GTK_IS_SPIN_BUTTON (control.widget));
  g_signal_connect_swapped (control.widget, signal, G_CALLBACK (on_control_changed), self);
  return control.widget;
}

static GtkWidget *
make_toggles (SpToolOptions *self, const SpParameter *parameter, guint setting)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  for (guint value = parameter->min; value <= parameter->max; value++)
    {
      g_autofree char *name = sp_describe_tile_setting (parameter, value);
      GtkWidget *toggle =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", sp_piece_icon_new (NULL, NULL),
                        "has-frame", FALSE, "tooltip-text", name, NULL);

      gtk_box_append (GTK_BOX (box),
                      add_control (self, (Control){ toggle, setting, value }, "clicked", name));
    }
  return box;
}

/* In a popover, since a pad cannot move sideways out of a spin button. */
static GtkWidget *
make_number (SpToolOptions *self, const SpParameter *parameter, guint setting)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (parameter->min, parameter->max, 1);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);

  add_control (self, (Control){ spin, setting, 0 }, "value-changed", _ (parameter->title));
  return g_object_new (GTK_TYPE_MENU_BUTTON, "child", label, "always-show-arrow", TRUE,
                       "focus-on-click", FALSE, "popover",
                       g_object_new (GTK_TYPE_POPOVER, "child", spin, NULL), NULL);
}

static GtkWidget *
make_setting (SpToolOptions *self, const SpParameter *parameter, guint setting)
{
  if (parameter->type == SP_PARAMETER_FLAG)
    return add_control (
        self, (Control){ gtk_check_button_new_with_label (_ (parameter->title)), setting, 0 },
        "toggled", _ (parameter->title));
  return sp_parameter_is_choice (parameter) ? make_toggles (self, parameter, setting)
                                            : make_number (self, parameter, setting);
}

static void
show_control (SpToolOptions *self, const Control *control, SpTile tile)
{
  guint value = tile.settings[control->setting];

  if (GTK_IS_SPIN_BUTTON (control->widget))
    {
      GtkWidget *button = gtk_widget_get_ancestor (control->widget, GTK_TYPE_MENU_BUTTON);
      g_autofree char *text =
          sp_describe_tile_setting (&sp_mechanics[tile.kind]->parameters[control->setting], value);

      gtk_spin_button_set_value (GTK_SPIN_BUTTON (control->widget), value);
      gtk_label_set_text (GTK_LABEL (gtk_menu_button_get_child (GTK_MENU_BUTTON (button))), text);
      sp_widget_set_accessible_name (button, text);
    }
  else if (GTK_IS_CHECK_BUTTON (control->widget))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control->widget), value != 0);
  else
    {
      SpPieceIcon *icon = SP_PIECE_ICON (gtk_button_get_child (GTK_BUTTON (control->widget)));

      tile.settings[control->setting] = control->value;
      sp_piece_icon_set_piece (icon, &(SpPiece){ SP_PIECE_TILE, .tile = tile });
      sp_piece_icon_set_theme (icon, sp_context_get_theme (self->context));
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (control->widget), value == control->value);
    }
}

static void
replace_controls (SpToolOptions *self, SpMechanicId kind)
{
  /* Keys reach the editor only while the focus is in it. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-board", NULL);

  self->kind = kind;
  sp_widget_remove_children (GTK_WIDGET (self->settings));
  g_array_set_size (self->controls, 0);
  for (guint i = 0; i < sp_mechanic_count_parameters (sp_mechanics[kind]); i++)
    gtk_box_append (self->settings, make_setting (self, &sp_mechanics[kind]->parameters[i], i));
}

static void
refresh (SpToolOptions *self)
{
  SpBrush brush = sp_tool_palette_get_brush (self->palette);
  SpMechanicId kind = brush.tool == SP_TOOL_TILE ? brush.tile.kind : SP_TILE_FLOOR;

  self->refreshing = TRUE;
  if (kind != self->kind)
    replace_controls (self, kind);
  for (guint i = 0; i < self->controls->len; i++)
    show_control (self, &g_array_index (self->controls, Control, i), brush.tile);
  self->refreshing = FALSE;

  sp_label_show_text (self->name, kind != SP_TILE_FLOOR ? _ (sp_mechanics[kind]->name) : NULL);
  gtk_label_set_text (self->hint, sp_tool_palette_get_hint (self->palette));
  gtk_label_set_lines (self->hint, kind != SP_TILE_FLOOR ? -1 : 2);
  gtk_label_set_wrap (self->hint, kind == SP_TILE_FLOOR);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->hint), sp_tool_palette_get_hint (self->palette));
}

static void
sp_tool_options_finalize (GObject *object)
{
  g_array_unref (SP_TOOL_OPTIONS (object)->controls);

  G_OBJECT_CLASS (sp_tool_options_parent_class)->finalize (object);
}

static void
sp_tool_options_class_init (SpToolOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_tool_options_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-tool-options.ui");
  gtk_widget_class_bind_template_child (widget_class, SpToolOptions, name);
  gtk_widget_class_bind_template_child (widget_class, SpToolOptions, hint);
  gtk_widget_class_bind_template_child (widget_class, SpToolOptions, settings);
}

static void
sp_tool_options_init (SpToolOptions *self)
{
  self->controls = g_array_new (FALSE, FALSE, sizeof (Control));
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_tool_options_bind (SpToolOptions *self, SpContext *context, SpToolPalette *palette)
{
  self->context = context;
  self->palette = palette;
  g_signal_connect_object (palette, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
