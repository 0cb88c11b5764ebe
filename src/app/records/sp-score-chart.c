#include "app/records/sp-score-chart.h"

#include "app/compat/sp-compat.h"
#include "app/records/sp-records.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 5.0
#define LEAST_SPACING_FOR_DOTS 9.0

struct _SpScoreChart
{
  GtkFlowBoxChild parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkDrawingArea *plot;
  GtkLabel *top_label;
  GtkLabel *first_day;
  GtkLabel *last_day;

  GArray *points; /* of SpHistoryPoint */
  guint best;     /* an index in those */
  guint64 top;    /* the score at the top of the plot */
};

G_DEFINE_FINAL_TYPE (SpScoreChart, sp_score_chart, GTK_TYPE_FLOW_BOX_CHILD)

static const SpHistoryPoint *
get_point (SpScoreChart *self, guint index)
{
  return &g_array_index (self->points, SpHistoryPoint, index);
}

/* Runs are evenly spaced: on a time axis, one evening's runs would overlap. */
static double
get_spacing (SpScoreChart *self)
{
  return (gtk_widget_get_width (GTK_WIDGET (self->plot)) - 2 * MARGIN)
         / MAX (self->points->len - 1, 1);
}

static graphene_point_t
locate (SpScoreChart *self, guint index)
{
  double height = gtk_widget_get_height (GTK_WIDGET (self->plot)) - 2 * MARGIN;
  double place = self->points->len > 1 ? index : 0.5;

  return GRAPHENE_POINT_INIT (
      MARGIN + place * get_spacing (self),
      MARGIN + height * (1 - get_point (self, index)->score / (double) self->top));
}

static void
set_color (cairo_t *cr, GtkWidget *widget, double alpha)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, color.alpha * alpha);
}

static void
draw_dot (SpScoreChart *self, cairo_t *cr, guint index, double radius)
{
  graphene_point_t at = locate (self, index);

  cairo_arc (cr, at.x, at.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SpScoreChart *self = data;
  guint n_points = self->points->len;

  set_color (cr, GTK_WIDGET (self), 0.15);
  for (guint half = 0; half <= 2; half++)
    cairo_rectangle (cr, 0, floor (MARGIN + half * (height / 2.0 - MARGIN)), width, 1);
  cairo_fill (cr);

  for (guint i = 0; i < n_points; i++)
    cairo_line_to (cr, locate (self, i).x, locate (self, i).y);
  set_color (cr, GTK_WIDGET (area), 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, locate (self, n_points - 1).x, height - MARGIN);
  cairo_line_to (cr, locate (self, 0).x, height - MARGIN);
  set_color (cr, GTK_WIDGET (area), 0.15);
  cairo_fill (cr);

  set_color (cr, GTK_WIDGET (area), 1);
  if (get_spacing (self) >= LEAST_SPACING_FOR_DOTS)
    for (guint i = 0; i < n_points; i++)
      draw_dot (self, cr, i, 2.5);
  draw_dot (self, cr, self->best, 4.5);
}

static gboolean
on_query_tooltip (SpScoreChart *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  double place = round ((x - MARGIN) / MAX (get_spacing (self), 1));
  const SpHistoryPoint *point = get_point (self, (guint) CLAMP (place, 0, self->points->len - 1));
  g_autofree char *score = sp_format_count (point->score);
  g_autofree char *moment = sp_format_time (point->time, sp_format_moment);
  g_autofree char *text = SP_JOIN_PARTS (score, moment);

  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

static void
sp_score_chart_finalize (GObject *object)
{
  g_clear_pointer (&SP_SCORE_CHART (object)->points, g_array_unref);
  G_OBJECT_CLASS (sp_score_chart_parent_class)->finalize (object);
}

static void
sp_score_chart_class_init (SpScoreChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_score_chart_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/records/sp-score-chart.ui");
  gtk_widget_class_bind_template_child (widget_class, SpScoreChart, title);
  gtk_widget_class_bind_template_child (widget_class, SpScoreChart, summary);
  gtk_widget_class_bind_template_child (widget_class, SpScoreChart, plot);
  gtk_widget_class_bind_template_child (widget_class, SpScoreChart, top_label);
  gtk_widget_class_bind_template_child (widget_class, SpScoreChart, first_day);
  gtk_widget_class_bind_template_child (widget_class, SpScoreChart, last_day);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
sp_score_chart_init (SpScoreChart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_widget_keep_left_to_right (gtk_widget_get_parent (GTK_WIDGET (self->plot)));
  sp_widget_keep_left_to_right (gtk_widget_get_parent (GTK_WIDGET (self->first_day)));
  gtk_drawing_area_set_draw_func (self->plot, draw, self, NULL);
}

/* The least round number that is not under the score. */
static guint64
round_up (guint64 score)
{
  guint64 unit = 5;

  while (unit * 20 < score)
    unit *= 10;
  return MAX ((score + unit - 1) / unit, 1) * unit;
}

static char *
summarize (SpScoreChart *self, guint64 sum)
{
  guint n_runs = self->points->len;
  g_autofree char *best = sp_format_count (get_point (self, self->best)->score);
  g_autofree char *average = sp_format_count ((sum + n_runs / 2) / MAX (n_runs, 1));

  /* Translators: under the title of a chart, as in “12 runs, best 340, average 180”. */
  return g_strdup_printf (
      ngettext ("%u run, best %s, average %s", "%u runs, best %s, average %s", n_runs), n_runs,
      best, average);
}

static void
describe (SpScoreChart *self)
{
  g_autofree char *name =
      SP_JOIN_PARTS (gtk_label_get_text (self->title), gtk_label_get_text (self->summary));
  g_autoptr (GString) scores = g_string_new (NULL);
  g_autofree char *description = NULL;

  for (guint i = 0; i < self->points->len; i++)
    g_string_append_printf (scores, "%s%u", i > 0 ? ", " : "", get_point (self, i)->score);
  /* Translators: a chart, for a screen reader: two dates, then a list of numbers. */
  description =
      g_strdup_printf (_ ("Scores from %s to %s: %s"), gtk_label_get_text (self->first_day),
                       gtk_label_get_text (self->last_day), scores->str);
  sp_widget_set_accessible_name (GTK_WIDGET (self->plot), description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

GtkWidget *
sp_score_chart_new (const SpHistory *history)
{
  SpScoreChart *self = g_object_new (SP_TYPE_SCORE_CHART, NULL);
  guint64 sum = 0;

  self->points = g_array_ref (history->points);
  for (guint i = 0; i < self->points->len; i++)
    {
      sum += get_point (self, i)->score;
      if (get_point (self, i)->score > get_point (self, self->best)->score)
        self->best = i;
    }
  self->top = round_up (get_point (self, self->best)->score);

  sp_label_take_text (self->title, SP_JOIN_PARTS (sp_name_difficulty (history->name),
                                                  history->modified ? _ ("Modified") : NULL));
  sp_label_take_text (self->summary, summarize (self, sum));
  sp_label_take_text (self->top_label, sp_format_count (self->top));
  sp_label_take_text (self->first_day, sp_format_time (get_point (self, 0)->time, sp_format_day));
  sp_label_take_text (self->last_day, sp_format_time (get_point (self, self->points->len - 1)->time,
                                                      sp_format_day));
  gtk_widget_set_visible (
      GTK_WIDGET (self->last_day),
      !g_str_equal (gtk_label_get_text (self->first_day), gtk_label_get_text (self->last_day)));
  describe (self);
  return GTK_WIDGET (self);
}
