#include "app/run/sp-hint-mark.h"

#define LEAST_SIZE 22
/* In cells. It stops short of the next cell's middle, so that what lies there still shows. */
#define SIZE 0.62
#define REACH 0.7

struct _SpHintMark
{
  GtkDrawingArea parent_instance;

  SpCell head;
  SpDirection way;
};

G_DEFINE_FINAL_TYPE (SpHintMark, sp_hint_mark, GTK_TYPE_DRAWING_AREA)

/* On a dark disc with a light rim, so that it shows on any theme and is not taken for a tile. */
static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  static const double outline[][2] = { { 0, -0.42 },   { 0.42, 0.04 }, { 0.17, 0.04 },
                                       { 0.17, 0.4 },  { -0.17, 0.4 }, { -0.17, 0.04 },
                                       { -0.42, 0.04 } };

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, width, height);
  cairo_rotate (cr, SP_HINT_MARK (area)->way * G_PI_2);
  cairo_arc (cr, 0, 0, 0.46, 0, 2 * G_PI);
  cairo_set_source_rgb (cr, 0.1, 0.12, 0.14);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 1, 0.87, 0.25);
  cairo_set_line_width (cr, 0.07);
  cairo_stroke (cr);

  cairo_scale (cr, 0.7, 0.7);
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_fill (cr);
}

static void
sp_hint_mark_class_init (SpHintMarkClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_hint_mark_init (SpHintMark *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

void
sp_hint_mark_point (SpHintMark *self, SpCell head, SpDirection way)
{
  self->head = head;
  self->way = way;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

gboolean
sp_hint_mark_find_place (SpHintMark *self, SpBoardView *view, GdkRectangle *place)
{
  graphene_rect_t head;
  double side, size, x, y;

  if (!sp_board_view_get_cell_bounds (view, self->head, &head))
    return FALSE;

  side = head.size.width;
  size = MAX (side * SIZE, LEAST_SIZE);
  x = head.origin.x + side / 2 + sp_direction_dx (self->way) * size * REACH / SIZE;
  y = head.origin.y + side / 2 + sp_direction_dy (self->way) * size * REACH / SIZE;
  *place = (GdkRectangle){ (int) (x - size / 2), (int) (y - size / 2), (int) size, (int) size };
  return TRUE;
}
