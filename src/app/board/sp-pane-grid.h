/* Shows a painter's picture, in the units of its layout.
 *
 * A GtkDrawingArea always redraws whole, so this is a grid of them, one for each of the painter's
 * panes. A renderer that keeps a copy of each then needs only the changed ones again.
 */

#pragma once

#include "paint/sp-painter.h"

#include <gtk/gtk.h>

#define SP_TYPE_PANE_GRID (sp_pane_grid_get_type ())
G_DECLARE_FINAL_TYPE (SpPaneGrid, sp_pane_grid, SP, PANE_GRID, GtkWidget)

/* Borrows @painter, which may be NULL. It shows from the next allocation. */
void sp_pane_grid_set_painter (SpPaneGrid *self, SpPainter *painter);
/* After the painter has taken a scene. */
void sp_pane_grid_redraw_stale (SpPaneGrid *self);
