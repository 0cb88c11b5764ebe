#include "app/board/sp-pane-grid.h"

typedef struct
{
  SpPaneGrid *grid;
  GtkWidget *area;
} Pane;

struct _SpPaneGrid
{
  SpPainter *painter;
  Pane panes[SP_MAX_PANES];
};

static guint
count_used (const SpPaneGrid *grid)
{
  return grid->painter != NULL ? sp_painter_count_panes (grid->painter) : 0;
}

static void
draw_pane (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Pane *pane = user_data;

  if (pane->grid->painter != NULL)
    sp_painter_paint_pane (pane->grid->painter, cr, pane - pane->grid->panes);
}

SpPaneGrid *
sp_pane_grid_new (GtkWidget *parent)
{
  SpPaneGrid *grid = g_new0 (SpPaneGrid, 1);

  for (Pane *pane = grid->panes; pane < grid->panes + SP_MAX_PANES; pane++)
    {
      pane->grid = grid;
      pane->area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-target", FALSE, NULL);
      gtk_accessible_update_state (GTK_ACCESSIBLE (pane->area), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE,
                                   -1);
      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (pane->area), draw_pane, pane, NULL);
      gtk_widget_set_parent (pane->area, parent);
    }
  return grid;
}

void
sp_pane_grid_free (SpPaneGrid *grid)
{
  for (Pane *pane = grid->panes; pane < grid->panes + SP_MAX_PANES; pane++)
    gtk_widget_unparent (pane->area);
  g_free (grid);
}

void
sp_pane_grid_set_painter (SpPaneGrid *grid, SpPainter *painter)
{
  grid->painter = painter;
}

void
sp_pane_grid_queue_draw (SpPaneGrid *grid)
{
  guint n_used = count_used (grid);

  for (guint i = 0; i < n_used; i++)
    if (sp_painter_pane_is_stale (grid->painter, i))
      gtk_widget_queue_draw (grid->panes[i].area);
}

static void
allocate_pane (SpPaneGrid *grid, guint index, const SpLayout *layout)
{
  const SpLayout *painted = sp_painter_get_layout (grid->painter);
  cairo_rectangle_int_t place = sp_painter_get_pane (grid->painter, index);
  Pane *pane = &grid->panes[index];
  int scale = (int) layout->scale;

  /* A painter goes on serving a board that has only moved, as in most steps of a resize. */
  place.x += layout->field.x - painted->field.x;
  place.y += layout->field.y - painted->field.y;
  gtk_widget_measure (pane->area, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (pane->area,
                            &(GtkAllocation){ place.x / scale, place.y / scale, place.width / scale,
                                              place.height / scale },
                            -1);
}

void
sp_pane_grid_allocate (SpPaneGrid *grid, const SpLayout *layout)
{
  for (guint i = 0; i < SP_MAX_PANES; i++)
    {
      gtk_widget_set_child_visible (grid->panes[i].area, i < count_used (grid));
      if (i < count_used (grid))
        allocate_pane (grid, i, layout);
    }
}
