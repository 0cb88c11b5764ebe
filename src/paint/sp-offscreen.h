/* An image to draw a board on, in pixels, before it goes to the caller's context.
 *
 * A widget's context only records, and plays back on every repaint, so it is given one image
 * rather than the many strokes that made it.
 */

#pragma once

#include "paint/sp-ink.h"

/* A context on a new, clear image that covers @area. */
cairo_t *sp_offscreen_new (const cairo_rectangle_int_t *area);
/* The same for a caller that will set every pixel. */
cairo_t *sp_offscreen_new_uncleared (const cairo_rectangle_int_t *area);

/* Has @paint draw @area of it, through a context that reaches no further. A large area is cut into
 * bands, each with its own call and thread. */
typedef void SpPaintFunc (cairo_t *cr, const cairo_rectangle_int_t *area, gpointer user_data);
void sp_offscreen_paint (cairo_t *offscreen, const cairo_rectangle_int_t *area, SpPaintFunc *paint,
                         gpointer user_data);

/* Paints its image with the top left corner at pixel @x, @y, where @scale pixels make a unit. */
void sp_offscreen_show (cairo_t *offscreen, cairo_t *cr, int x, int y, double scale);
/* Paints @part of it at the origin. A context that records takes no copy, and so plays back what is
 * there by then. */
void sp_offscreen_share (cairo_t *offscreen, const cairo_rectangle_int_t *part, cairo_t *cr,
                         double scale);
