#include "app/board/sp-pane-grid.h"

#include "app/toolkit/sp-widgets.h"

struct _SpPaneGrid
{
  GtkWidget parent_instance;

  SpPainter *painter;
  GtkWidget *panes[SP_MAX_PANES];
};

G_DEFINE_FINAL_TYPE (SpPaneGrid, sp_pane_grid, GTK_TYPE_WIDGET)

static guint
count_used (SpPaneGrid *self)
{
  return self->painter != NULL ? sp_painter_count_panes (self->painter) : 0;
}

static void
draw_pane (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer index)
{
  SpPaneGrid *self = SP_PANE_GRID (gtk_widget_get_parent (GTK_WIDGET (area)));

  if (self->painter != NULL)
    sp_painter_paint_pane (self->painter, cr, GPOINTER_TO_UINT (index));
}

static void
allocate_pane (SpPaneGrid *self, guint index)
{
  cairo_rectangle_int_t place = sp_painter_get_pane (self->painter, index);
  int scale = (int) sp_painter_get_layout (self->painter)->scale;

  sp_widget_place (self->panes[index],
                   &(GtkAllocation){ place.x / scale, place.y / scale, place.width / scale,
                                     place.height / scale });
}

static void
sp_pane_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpPaneGrid *self = SP_PANE_GRID (widget);

  for (guint i = 0; i < SP_MAX_PANES; i++)
    {
      gtk_widget_set_child_visible (self->panes[i], i < count_used (self));
      if (i < count_used (self))
        allocate_pane (self, i);
    }
}

static void
sp_pane_grid_dispose (GObject *object)
{
  for (guint i = 0; i < SP_MAX_PANES; i++)
    g_clear_pointer (&SP_PANE_GRID (object)->panes[i], gtk_widget_unparent);

  G_OBJECT_CLASS (sp_pane_grid_parent_class)->dispose (object);
}

static void
sp_pane_grid_class_init (SpPaneGridClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_pane_grid_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = sp_pane_grid_size_allocate;
}

static void
sp_pane_grid_init (SpPaneGrid *self)
{
  for (guint i = 0; i < SP_MAX_PANES; i++)
    {
      self->panes[i] = gtk_drawing_area_new ();
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->panes[i]), draw_pane,
                                      GUINT_TO_POINTER (i), NULL);
      gtk_widget_set_parent (self->panes[i], GTK_WIDGET (self));
    }
}

void
sp_pane_grid_set_painter (SpPaneGrid *self, SpPainter *painter)
{
  self->painter = painter;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  sp_pane_grid_redraw_stale (self);
}

void
sp_pane_grid_redraw_stale (SpPaneGrid *self)
{
  for (guint i = 0; i < count_used (self); i++)
    if (sp_painter_pane_is_stale (self->painter, i))
      gtk_widget_queue_draw (self->panes[i]);
}
