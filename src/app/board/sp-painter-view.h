/* Shows a painter's frames, and has GTK repaint as little of them as its renderer allows. */

#pragma once

#include "paint/sp-painter.h"

#include <gtk/gtk.h>

#define SP_TYPE_PAINTER_VIEW (sp_painter_view_get_type ())
G_DECLARE_FINAL_TYPE (SpPainterView, sp_painter_view, SP, PAINTER_VIEW, GtkWidget)

/* @painter may be NULL. Otherwise it must serve the size that the view is given next, and needs a
 * scene before it is drawn. */
void sp_painter_view_take_painter (SpPainterView *self, SpPainter *painter);
const SpPainter *sp_painter_view_get_painter (SpPainterView *self);

/* Does nothing without a painter. */
void sp_painter_view_show (SpPainterView *self, const SpScene *scene);
