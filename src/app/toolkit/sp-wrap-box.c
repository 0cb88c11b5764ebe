#include "app/toolkit/sp-wrap-box.h"

struct _SpWrapBox
{
  GtkWidget parent_instance;

  int column_width;
  int spacing;
};

enum
{
  PROP_COLUMN_WIDTH = 1,
  PROP_SPACING,
};

G_DEFINE_FINAL_TYPE (SpWrapBox, sp_wrap_box, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

/* What a child gets before its line is filled out. */
static int
get_base_width (SpWrapBox *self, GtkWidget *child, int width)
{
  int minimum;
  int wanted;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &wanted, NULL, NULL);
  if (self->column_width > 0)
    {
      int n_columns = MAX (1, (width + self->spacing) / (self->column_width + self->spacing));

      wanted = (width + self->spacing) / n_columns - self->spacing;
    }
  return MAX (minimum, MIN (wanted, width));
}

typedef struct
{
  GtkWidget *first;
  GtkWidget *end; /* the first of the next line, or NULL */
  int filling;    /* added to the width of each child */
  int height;
} Line;

static Line
measure_line (SpWrapBox *self, GtkWidget *first, int width)
{
  Line line = { .first = first, .end = get_next (first) };
  int used = get_base_width (self, first, width);
  int count = 1;

  for (; line.end != NULL; line.end = get_next (line.end), count++)
    {
      int more = self->spacing + get_base_width (self, line.end, width);

      if (used + more > width)
        break;
      used += more;
    }
  line.filling = self->column_width > 0 ? 0 : MAX (0, width - used) / count;

  for (GtkWidget *child = first; child != line.end; child = get_next (child))
    {
      int natural;

      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL,
                          get_base_width (self, child, width) + line.filling, NULL, &natural, NULL,
                          NULL);
      line.height = MAX (line.height, natural);
    }
  return line;
}

static void
place_line (SpWrapBox *self, const Line *line, int y, int width)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  int x = 0;

  for (GtkWidget *child = line->first; child != line->end; child = get_next (child))
    {
      int own = get_base_width (self, child, width) + line->filling;

      gtk_widget_size_allocate (
          child, &(GtkAllocation){ mirrored ? width - x - own : x, y, own, line->height }, -1);
      x += own + self->spacing;
    }
}

/* Returns the height. */
static int
lay_out (SpWrapBox *self, int width, gboolean place)
{
  int y = 0;

  for (GtkWidget *first = skip_hidden (gtk_widget_get_first_child (GTK_WIDGET (self)));
       first != NULL;)
    {
      Line line = measure_line (self, first, width);

      if (place)
        place_line (self, &line, y, width);
      y += line.height + self->spacing;
      first = line.end;
    }
  return MAX (0, y - self->spacing);
}

static GtkSizeRequestMode
sp_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sp_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  SpWrapBox *self = SP_WRAP_BOX (widget);

  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = lay_out (self, for_size >= 0 ? for_size : G_MAXINT16, FALSE);
  else
    for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget)); child != NULL;
         child = get_next (child))
      *minimum = MAX (*minimum, get_base_width (self, child, 0));
  *natural = *minimum;
}

static void
sp_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (SP_WRAP_BOX (widget), width, TRUE);
}

static void
sp_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SpWrapBox *self = SP_WRAP_BOX (object);

  *(id == PROP_SPACING ? &self->spacing : &self->column_width) = g_value_get_int (value);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
sp_wrap_box_dispose (GObject *object)
{
  sp_wrap_box_remove_all (SP_WRAP_BOX (object));

  G_OBJECT_CLASS (sp_wrap_box_parent_class)->dispose (object);
}

static void
sp_wrap_box_class_init (SpWrapBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = sp_wrap_box_set_property;
  object_class->dispose = sp_wrap_box_dispose;
  widget_class->get_request_mode = sp_wrap_box_get_request_mode;
  widget_class->measure = sp_wrap_box_measure;
  widget_class->size_allocate = sp_wrap_box_size_allocate;

  g_object_class_install_property (
      object_class, PROP_COLUMN_WIDTH,
      g_param_spec_int ("column-width", NULL, NULL, 0, G_MAXINT16, 0, flags));
  g_object_class_install_property (
      object_class, PROP_SPACING,
      g_param_spec_int ("spacing", NULL, NULL, 0, G_MAXINT16, 0, flags));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
sp_wrap_box_init (SpWrapBox *self)
{
}

void
sp_wrap_box_append (SpWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

void
sp_wrap_box_remove_all (SpWrapBox *self)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
}
