#include "app/editor/sp-number-row.h"

#include "app/common/sp-context.h"
#include "app/compat/sp-compat.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

struct _SpNumberRow
{
  AdwActionRow parent_instance;

  GtkSpinButton *spin;

  gboolean optional;
  gboolean setting;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE (SpNumberRow, sp_number_row, ADW_TYPE_ACTION_ROW)

static double
get_lowest (SpNumberRow *self)
{
  return gtk_adjustment_get_lower (gtk_spin_button_get_adjustment (self->spin));
}

static gboolean
on_output (SpNumberRow *self)
{
  if (!self->optional || sp_number_row_get_value (self) > get_lowest (self))
    return FALSE;

  /* Translators: in place of a number, for a goal or a limit that does not apply. */
  gtk_editable_set_text (GTK_EDITABLE (self->spin), C_ ("number", "Off"));
  return TRUE;
}

/* Text that is no number switches it off, or else changes nothing. */
static int
on_input (SpNumberRow *self, double *value)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->spin));
  double scale = pow (10, gtk_spin_button_get_digits (self->spin));
  char *end;

  *value = round (g_strtod (text, &end) * scale) / scale;
  if (end == text || !isfinite (*value))
    *value = self->optional ? get_lowest (self) : sp_number_row_get_value (self);
  return TRUE;
}

static void
on_value_changed (SpNumberRow *self)
{
  if (!self->setting)
    g_signal_emit (self, edited_signal, 0);
}

static void
on_title_changed (SpNumberRow *self)
{
  sp_widget_set_accessible_name (GTK_WIDGET (self->spin),
                                 adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self)));
}

static void
sp_number_row_class_init (SpNumberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  edited_signal = g_signal_new ("edited", SP_TYPE_NUMBER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-number-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpNumberRow, spin);
  gtk_widget_class_bind_template_callback (widget_class, on_input);
  gtk_widget_class_bind_template_callback (widget_class, on_output);
  gtk_widget_class_bind_template_callback (widget_class, on_title_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_value_changed);
}

static void
sp_number_row_init (SpNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Scrolling the form past a number must not change it. */
  sp_spin_button_ignore_wheel (self->spin);
}

void
sp_number_row_set_range (SpNumberRow *self, double lowest, double highest, guint digits)
{
  self->setting = TRUE;
  gtk_spin_button_set_digits (self->spin, digits);
  gtk_spin_button_set_range (self->spin, lowest, highest);
  self->setting = FALSE;
}

void
sp_number_row_set_optional (SpNumberRow *self, gboolean optional)
{
  self->optional = optional;
  on_output (self);
}

double
sp_number_row_get_value (SpNumberRow *self)
{
  return gtk_spin_button_get_value (self->spin);
}

void
sp_number_row_set_value (SpNumberRow *self, double value)
{
  double scale = pow (10, gtk_spin_button_get_digits (self->spin));
  /* Rounded as it is shown, or leaving the field would read as an edit. */
  double shown = round (value * scale) / scale;

  if (shown == sp_number_row_get_value (self))
    return;

  self->setting = TRUE;
  gtk_spin_button_set_value (self->spin, shown);
  self->setting = FALSE;
}
