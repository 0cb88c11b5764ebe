#include "app/run/sp-meter-list.h"

#include "app/common/sp-widgets.h"

#define LOW_SHARE 0.25

typedef struct
{
  GtkWidget *box;
  GtkLabel *name;
  GtkLabel *value;
  GtkProgressBar *bar;
  gboolean is_idle;
} Row;

struct _SpMeterList
{
  GtkBox parent_instance;

  Row rows[SP_MAX_METERS]; /* made as they are needed */
};

G_DEFINE_FINAL_TYPE (SpMeterList, sp_meter_list, GTK_TYPE_BOX)

static void
sp_meter_list_class_init (SpMeterListClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "meters");
}

static gboolean
is_horizontal (GBinding *binding, const GValue *orientation, GValue *result, gpointer data)
{
  g_value_set_boolean (result, g_value_get_enum (orientation) == GTK_ORIENTATION_HORIZONTAL);
  return TRUE;
}

static void
sp_meter_list_init (SpMeterList *self)
{
  /* Side by side, each keeps its width whatever its numbers are. */
  g_object_bind_property_full (self, "orientation", self, "homogeneous", G_BINDING_SYNC_CREATE,
                               is_horizontal, NULL, NULL, NULL);
}

static void
build_row (SpMeterList *self, Row *row)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  row->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  row->name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                            PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  row->value = g_object_new (GTK_TYPE_LABEL, "css-classes",
                             (const char *[]){ "numeric", "value", NULL }, NULL);
  row->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row->bar), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  row->name, NULL, -1);

  gtk_box_append (GTK_BOX (words), GTK_WIDGET (row->name));
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (row->value));
  gtk_box_append (GTK_BOX (row->box), words);
  gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (row->bar));
  gtk_box_append (GTK_BOX (self), row->box);
}

static char *
word_value (const SpMeter *meter)
{
  if (meter->state != NULL)
    return g_strdup (meter->state);
  return meter->type == SP_METER_GOAL ? g_strdup_printf ("%u/%u", meter->value, meter->full)
                                      : g_strdup_printf ("%u", meter->value);
}

void
sp_progress_bar_show_meter (GtkProgressBar *bar, const SpMeter *meter)
{
  double fraction = MIN ((double) meter->value / meter->full, 1);

  if (fraction != gtk_progress_bar_get_fraction (bar))
    gtk_progress_bar_set_fraction (bar, fraction);
}

static void
set_idle (Row *row, gboolean is_idle)
{
  if (is_idle == row->is_idle)
    return;

  row->is_idle = is_idle;
  gtk_widget_set_opacity (row->box, is_idle ? 0 : 1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (row->box), GTK_ACCESSIBLE_STATE_HIDDEN, is_idle, -1);
}

static void
show_meter (Row *row, const SpMeter *meter)
{
  set_idle (row, meter->type == SP_METER_EFFECT && meter->value == 0);
  gtk_label_set_text (row->name, meter->label);
  sp_label_take_text (row->value, word_value (meter));
  sp_progress_bar_show_meter (row->bar, meter);
  gtk_widget_set_visible (GTK_WIDGET (row->bar), meter->state == NULL);
  sp_widget_set_css_class (row->box, "goal", meter->type == SP_METER_GOAL);
  sp_widget_set_css_class (row->box, "limit", meter->type == SP_METER_LIMIT);
  sp_widget_set_css_class (row->box, "low",
                           meter->type == SP_METER_LIMIT && meter->value < LOW_SHARE * meter->full);
}

void
sp_meter_list_show (SpMeterList *self, const SpMeter *meters, guint n_meters)
{
  for (guint i = 0; i < SP_MAX_METERS; i++)
    {
      Row *row = &self->rows[i];

      if (i < n_meters && row->box == NULL)
        build_row (self, row);
      if (i < n_meters)
        show_meter (row, &meters[i]);
      if (row->box != NULL)
        gtk_widget_set_visible (row->box, i < n_meters);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), n_meters > 0);
}
