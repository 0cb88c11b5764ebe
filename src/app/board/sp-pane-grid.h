/* Shows a painter's picture in a widget.
 *
 * A GtkDrawingArea always redraws whole, so this is a grid of them, one for each of the painter's
 * panes. GTK then repaints only the few that a frame has changed.
 */

#pragma once

#include "paint/sp-painter.h"

#include <gtk/gtk.h>

typedef struct _SpPaneGrid SpPaneGrid;

/* The drawing areas are children of @parent until the grid is freed. */
SpPaneGrid *sp_pane_grid_new (GtkWidget *parent);
void sp_pane_grid_free (SpPaneGrid *grid);

/* Borrows @painter, which may be NULL. It shows from the next allocation. */
void sp_pane_grid_set_painter (SpPaneGrid *grid, SpPainter *painter);
/* After the painter has taken a scene. */
void sp_pane_grid_queue_draw (SpPaneGrid *grid);

/* For the parent's allocation. @layout is one that the painter serves, if there is a painter. */
void sp_pane_grid_allocate (SpPaneGrid *grid, const SpLayout *layout);
