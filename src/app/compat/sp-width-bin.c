#include "app/compat/sp-width-bin.h"

#include "app/toolkit/sp-widgets.h"

/* Leaves room for the border that a window has where there is no compositor. */
#define PHONE_WIDTH 340
#define DEFAULT_THRESHOLD 700
#define NORMAL_DPI (96 * 1024)

struct _SpWidthBin
{
  AdwBin parent_instance;

  int threshold;
  gboolean narrow;
  gboolean adapting;
};

enum
{
  PROP_THRESHOLD = 1,
  PROP_NARROW,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SpWidthBin, sp_width_bin, ADW_TYPE_BIN)

static int
get_scaled_threshold (SpWidthBin *self)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-xft-dpi", &dpi, NULL);
  return dpi > 0 ? (int) ((gint64) self->threshold * dpi / NORMAL_DPI) : self->threshold;
}

static void
set_narrow (SpWidthBin *self, gboolean narrow)
{
  if (self->narrow == narrow)
    return;

  self->narrow = narrow;
  sp_widget_set_css_class (GTK_WIDGET (self), "narrow", narrow);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NARROW]);
}

static gboolean
adapt (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpWidthBin *self = SP_WIDTH_BIN (widget);

  self->adapting = FALSE;
  set_narrow (self, gtk_widget_get_width (widget) < get_scaled_threshold (self));
  return G_SOURCE_REMOVE;
}

/* The bin has no width yet, but it cannot be wider than its window. */
static void
sp_width_bin_map (GtkWidget *widget)
{
  SpWidthBin *self = SP_WIDTH_BIN (widget);
  int width;
  int height;

  gtk_window_get_default_size (GTK_WINDOW (gtk_widget_get_root (widget)), &width, &height);
  width = MAX (width, gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget))));
  if (width > 0)
    set_narrow (self, width < get_scaled_threshold (self));

  GTK_WIDGET_CLASS (sp_width_bin_parent_class)->map (widget);
}

/* The child's size is left out, since it depends on the layout that this bin chooses. */
static void
sp_width_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? PHONE_WIDTH : 0;
}

static void
sp_width_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpWidthBin *self = SP_WIDTH_BIN (widget);
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int least_width;
  int least_height;

  /* Styles cannot change in the middle of a layout, so that waits for the next frame. */
  if (!self->adapting && self->narrow != (width < get_scaled_threshold (self)))
    {
      self->adapting = TRUE;
      gtk_widget_add_tick_callback (widget, adapt, NULL, NULL);
    }
  if (child == NULL || !gtk_widget_should_layout (child))
    return;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  width = MAX (width, least_width);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &least_height, NULL, NULL, NULL);
  gtk_widget_allocate (child, width, MAX (height, least_height), baseline, NULL);
}

static void
sp_width_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SpWidthBin *self = SP_WIDTH_BIN (object);

  if (id == PROP_THRESHOLD)
    g_value_set_int (value, self->threshold);
  else if (id == PROP_NARROW)
    g_value_set_boolean (value, self->narrow);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sp_width_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_THRESHOLD)
    SP_WIDTH_BIN (object)->threshold = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
}

static void
sp_width_bin_class_init (SpWidthBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sp_width_bin_get_property;
  object_class->set_property = sp_width_bin_set_property;
  widget_class->map = sp_width_bin_map;
  widget_class->measure = sp_width_bin_measure;
  widget_class->size_allocate = sp_width_bin_size_allocate;

  properties[PROP_THRESHOLD] =
      g_param_spec_int ("threshold", NULL, NULL, 0, G_MAXINT, DEFAULT_THRESHOLD,
                        G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_NARROW] =
      g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
sp_width_bin_init (SpWidthBin *self)
{
  self->threshold = DEFAULT_THRESHOLD;
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

gboolean
sp_width_bin_is_narrow (SpWidthBin *self)
{
  return self->narrow;
}
