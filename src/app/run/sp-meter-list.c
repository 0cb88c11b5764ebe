#include "app/run/sp-meter-list.h"

#include "app/common/sp-widgets.h"
#include "play/sp-meters.h"

#define LOW_SHARE 0.25

typedef struct
{
  GtkWidget *box;
  GtkLabel *name;
  GtkLabel *value;
  GtkProgressBar *bar;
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

static void
sp_meter_list_init (SpMeterList *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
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

static void
show_meter (Row *row, const SpMeter *meter)
{
  double fraction = MIN ((double) meter->value / meter->full, 1);

  gtk_label_set_text (row->name, meter->label);
  sp_label_take_text (row->value, word_value (meter));
  if (fraction != gtk_progress_bar_get_fraction (row->bar))
    gtk_progress_bar_set_fraction (row->bar, fraction);
  sp_widget_set_css_class (row->box, "goal", meter->type == SP_METER_GOAL);
  sp_widget_set_css_class (row->box, "limit", meter->type == SP_METER_LIMIT);
  sp_widget_set_css_class (row->box, "low", meter->type == SP_METER_LIMIT && fraction < LOW_SHARE);
}

void
sp_meter_list_show (SpMeterList *self, const SpGame *game)
{
  SpMeter meters[SP_MAX_METERS];
  guint n_meters = sp_read_meters (game, meters);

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
