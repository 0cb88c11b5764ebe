#include "app/custom/sp-control-row.h"

#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "paint/sp-choice-art.h"
#include "play/sp-mix.h"

#include <glib/gi18n.h>

#define CHOICES_IN_A_LINE 6
#define PICTURE_WIDTH 44
#define PICTURE_HEIGHT 38
#define ROOMY_LABEL_CHARS 10

struct _SpControlRow
{
  GtkBox parent_instance;

  SpContext *context;
  const SpControl *control;

  GtkLabel *heading;
  GtkWidget *own_tag;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (SpControlRow, sp_control_row, GTK_TYPE_BOX)

static guint chosen_signal;

static GtkWidget *
get_button (SpControlRow *self, guint index)
{
  return gtk_grid_get_child_at (self->grid, (int) index % CHOICES_IN_A_LINE,
                                (int) index / CHOICES_IN_A_LINE);
}

static void
on_clicked (SpControlRow *self, GtkWidget *button)
{
  for (guint i = 0; i < self->control->n_choices; i++)
    if (get_button (self, i) == button)
      g_signal_emit (self, chosen_signal, 0, &self->control->choices[i]);
}

static void
draw_choice (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer choice)
{
  GtkWidget *widget = GTK_WIDGET (area);
  SpContext *context =
      SP_CONTROL_ROW (gtk_widget_get_ancestor (widget, SP_TYPE_CONTROL_ROW))->context;

  sp_paint_choice (cr, width, height, gtk_widget_get_scale_factor (widget),
                   sp_context_get_theme (context), sp_context_get_catalog (context), choice);
}

static GtkWidget *
new_button (SpControlRow *self, const SpControlChoice *choice)
{
  const char *name = sp_translate_name (choice->name);
  /* Translators: a control of Custom Game and one of its choices, as in “Speed: Fast”. */
  g_autofree char *full_name =
      g_strdup_printf (_ ("%s: %s"), gtk_label_get_text (self->heading), name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height",
                    PICTURE_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "tooltip-text",
                                    sp_translate_name (choice->phrase), NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_choice, (gpointer) choice, NULL);
  g_signal_connect_object (self->context, "theme-changed", G_CALLBACK (gtk_widget_queue_draw),
                           picture, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                                               "max-width-chars", ROOMY_LABEL_CHARS, NULL));
  gtk_widget_add_css_class (button, "pick");
  sp_widget_set_accessible_name (button, full_name);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

static void
sp_control_row_class_init (SpControlRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", SP_TYPE_CONTROL_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/custom/sp-control-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpControlRow, heading);
  gtk_widget_class_bind_template_child (widget_class, SpControlRow, own_tag);
  gtk_widget_class_bind_template_child (widget_class, SpControlRow, grid);
}

static void
sp_control_row_init (SpControlRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_control_row_new (SpContext *context, const SpControl *control)
{
  SpControlRow *self = g_object_new (SP_TYPE_CONTROL_ROW, NULL);

  self->context = context;
  self->control = control;
  sp_label_show_text (self->heading, sp_translate_name (control->name));
  for (int i = 0; i < (int) control->n_choices; i++)
    gtk_grid_attach (self->grid, new_button (self, &control->choices[i]), i % CHOICES_IN_A_LINE,
                     i / CHOICES_IN_A_LINE, 1, 1);
  return GTK_WIDGET (self);
}

void
sp_control_row_show (SpControlRow *self, const SpRules *mix)
{
  const SpControlChoice *choice =
      sp_mix_get_choice (mix, self->control, sp_context_get_catalog (self->context));

  gtk_widget_set_visible (self->own_tag, choice == NULL);
  for (guint i = 0; i < self->control->n_choices; i++)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (get_button (self, i)),
                                  choice == &self->control->choices[i]);
}
