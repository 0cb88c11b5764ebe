/* What all of the art is drawn with: fills and strokes, outlines written as text, and figures. */

#pragma once

#include "paint/sp-color.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* A context whose lines have round ends and corners. */
cairo_t *sp_ink_begin (cairo_surface_t *surface);
/* With cells of many pixels, this has @cr draw curves and edges in a quicker, rougher way. */
void sp_ink_suit_cell (cairo_t *cr, int cell);
void sp_ink_clip (cairo_t *cr, const cairo_rectangle_int_t *area);
/* The width of a pixel. */
double sp_ink_get_pixel (cairo_t *cr);
void sp_ink_set (cairo_t *cr, SpColor color, double alpha);
void sp_ink_fill (cairo_t *cr, SpColor color, double alpha);
void sp_ink_stroke (cairo_t *cr, SpColor color, double alpha, double width);
/* These two keep the path. */
void sp_ink_fill_preserve (cairo_t *cr, SpColor color, double alpha);
void sp_ink_stroke_preserve (cairo_t *cr, SpColor color, double alpha, double width);
/* Fills where @width is 0. */
void sp_ink_stroke_or_fill (cairo_t *cr, SpColor color, double alpha, double width);
/* Strokes with a margin of the floor's colour, so that the line shows on anything. */
void sp_ink_stroke_clear (cairo_t *cr, const SpTheme *theme, SpColor color, double width);
void sp_ink_add_stop (cairo_pattern_t *gradient, double offset, SpColor color, double alpha);
/* A source that blends between the pixels of @image, laid @step apart from @corner on. */
void sp_ink_set_stretched (cairo_t *cr, cairo_surface_t *image, SpPoint corner, double step);
/* For filling the path, which must be there already. It suits a gradient with no sharp edge. */
void sp_ink_set_gradient (cairo_t *cr, cairo_pattern_t *gradient);

/* These add to the path. @outline has SVG's M, L, C and Z; O and E for the centre and radii of
 * a circle or an ellipse; and R for a rectangle's corner and size. All are in whole hundredths. */
void sp_ink_trace (cairo_t *cr, const char *outline);
void sp_ink_circle (cairo_t *cr, double x, double y, double radius);
void sp_ink_ellipse (cairo_t *cr, double x, double y, double across, double down);
void sp_ink_rounded (cairo_t *cr, cairo_rectangle_t box, double radius);
void sp_ink_star (cairo_t *cr, int n_points, double inner, double outer);
void sp_ink_spiral (cairo_t *cr, double radius, double turns);
/* That share of a circle, clockwise from the top. */
void sp_ink_dial (cairo_t *cr, double radius, double share);
/* Digits, + - and ? as lines to stroke, centred on the origin. */
void sp_ink_figures (cairo_t *cr, const char *text, double height);

/* sp_ink_trace(), and then a fill or a stroke. */
void sp_ink_fill_outline (cairo_t *cr, const char *outline, SpColor color, double alpha);
void sp_ink_stroke_outline (cairo_t *cr, const char *outline, SpColor color, double alpha,
                            double width);

/* The place of one of those characters in a font that has them in this order. */
#define SP_FIGURES "0123456789+-?"
gsize sp_ink_find_figure (char figure);
