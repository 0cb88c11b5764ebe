#include "app/run/sp-meter-list.h"

#include "app/toolkit/sp-widgets.h"

#define LOW_SHARE 0.25
/* With more side by side, a name and its value do not fit on one line. */
#define MOST_ROOMY_METERS 2

typedef struct
{
  GtkWidget *box;
  GtkLabel *name;
  GtkLabel *value;
  GtkProgressBar *bar;
  gboolean is_idle;
  gboolean is_cramped;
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
  row->box = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 4, NULL);
  row->name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                            PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  row->value = g_object_new (GTK_TYPE_LABEL, "css-classes",
                             (const char *[]){ "numeric", "value", NULL }, NULL);
  row->bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row->bar), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  row->name, NULL, -1);

  gtk_grid_attach (GTK_GRID (row->box), GTK_WIDGET (row->name), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (row->box), GTK_WIDGET (row->value), 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (row->box), GTK_WIDGET (row->bar), 0, 1, 2, 1);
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

/* Moves the value down beside the bar, which leaves the name a whole line. */
static void
set_cramped (Row *row, gboolean is_cramped)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (row->box);

  if (is_cramped == row->is_cramped)
    return;

  row->is_cramped = is_cramped;
  g_object_set (gtk_layout_manager_get_layout_child (grid, GTK_WIDGET (row->name)), "column-span",
                is_cramped ? 2 : 1, NULL);
  g_object_set (gtk_layout_manager_get_layout_child (grid, GTK_WIDGET (row->value)), "row",
                is_cramped ? 1 : 0, NULL);
  g_object_set (gtk_layout_manager_get_layout_child (grid, GTK_WIDGET (row->bar)), "column-span",
                is_cramped ? 1 : 2, NULL);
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
  gboolean is_cramped =
      n_meters > MOST_ROOMY_METERS
      && gtk_orientable_get_orientation (GTK_ORIENTABLE (self)) == GTK_ORIENTATION_HORIZONTAL;

  for (guint i = 0; i < SP_MAX_METERS; i++)
    {
      Row *row = &self->rows[i];

      if (i < n_meters && row->box == NULL)
        build_row (self, row);
      if (i < n_meters)
        {
          set_cramped (row, is_cramped && meters[i].state == NULL);
          show_meter (row, &meters[i]);
        }
      if (row->box != NULL)
        gtk_widget_set_visible (row->box, i < n_meters);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), n_meters > 0);
}
