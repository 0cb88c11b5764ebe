#include "app/board/sp-painter-view.h"

#include "app/board/sp-pane-grid.h"
#include "app/compat/sp-compat.h"
#include "app/toolkit/sp-renderer.h"
#include "app/toolkit/sp-widgets.h"

struct _SpPainterView
{
  GtkWidget parent_instance;

  SpPainter *painter;
  GtkWidget *grid;
  GtkAllocation place; /* of the grid */
  gboolean has_cairo_renderer;
};

G_DEFINE_FINAL_TYPE (SpPainterView, sp_painter_view, GTK_TYPE_WIDGET)

static void
sp_painter_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpPainterView *self = SP_PAINTER_VIEW (widget);

  self->place = (GtkAllocation){ 0, 0, width, height };
  /* A painter goes on serving a board that has only moved, as in most steps of a resize. */
  if (self->painter != NULL)
    {
      const SpLayout *painted = sp_painter_get_layout (self->painter);
      SpLayout moved = sp_layout_fit (painted->columns, painted->rows, width, height,
                                      gtk_widget_get_scale_factor (widget));

      self->place.x = (moved.field.x - painted->field.x) / (int) painted->scale;
      self->place.y = (moved.field.y - painted->field.y) / (int) painted->scale;
    }
  sp_widget_place (self->grid, &self->place);
}

/* Brings the painter's picture up to date, and gives the places that have changed. */
static guint
paint_changes (SpPainterView *self, graphene_rect_t places[SP_MAX_CHANGES])
{
  float scale = (float) sp_painter_get_layout (self->painter)->scale;
  guint count = 0;

  for (cairo_rectangle_int_t area;
       count < SP_MAX_CHANGES && sp_painter_paint_change (self->painter, &area);)
    {
      graphene_rect_t *place = &places[count++];

      graphene_rect_init (place, (float) area.x, (float) area.y, (float) area.width,
                          (float) area.height);
      graphene_rect_scale (place, 1 / scale, 1 / scale, place);
      graphene_rect_offset (place, (float) self->place.x, (float) self->place.y);
      /* A screen at a fractional scale shrinks the picture, and blends each pixel into the next. */
      if (scale > 1)
        graphene_rect_inset (place, -1, -1);
    }
  return count;
}

/* The panes' recordings share the painter's picture. So under the Cairo renderer they are never
 * made again, and GTK repaints just the places that have changed. */
static void
sp_painter_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpPainterView *self = SP_PAINTER_VIEW (widget);
  graphene_rect_t places[SP_MAX_CHANGES];
  guint count =
      self->painter != NULL && self->has_cairo_renderer ? paint_changes (self, places) : 0;

  gtk_widget_snapshot_child (widget, self->grid, snapshot);
  sp_snapshot_replay_places (snapshot, places, count);
}

static void
sp_painter_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_painter_view_parent_class)->realize (widget);
  SP_PAINTER_VIEW (widget)->has_cairo_renderer = sp_widget_has_cairo_renderer (widget);
}

static void
sp_painter_view_dispose (GObject *object)
{
  SpPainterView *self = SP_PAINTER_VIEW (object);

  g_clear_pointer (&self->grid, gtk_widget_unparent);
  g_clear_pointer (&self->painter, sp_painter_free);

  G_OBJECT_CLASS (sp_painter_view_parent_class)->dispose (object);
}

static void
sp_painter_view_class_init (SpPainterViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_painter_view_dispose;
  widget_class->size_allocate = sp_painter_view_size_allocate;
  widget_class->snapshot = sp_painter_view_snapshot;
  widget_class->realize = sp_painter_view_realize;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_painter_view_init (SpPainterView *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  self->grid = g_object_new (SP_TYPE_PANE_GRID, NULL);
  gtk_widget_set_parent (self->grid, GTK_WIDGET (self));
}

void
sp_painter_view_take_painter (SpPainterView *self, SpPainter *painter)
{
  g_clear_pointer (&self->painter, sp_painter_free);
  self->painter = painter;
  sp_pane_grid_set_painter (SP_PANE_GRID (self->grid), painter);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

const SpPainter *
sp_painter_view_get_painter (SpPainterView *self)
{
  return self->painter;
}

void
sp_painter_view_show (SpPainterView *self, const SpScene *scene)
{
  if (self->painter == NULL)
    return;

  sp_painter_set_scene (self->painter, scene);
  if (!self->has_cairo_renderer)
    sp_pane_grid_redraw_stale (SP_PANE_GRID (self->grid));
  else if (sp_painter_has_changes (self->painter))
    gtk_widget_queue_draw (GTK_WIDGET (self));
}
