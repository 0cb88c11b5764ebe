/* An image to draw a part of a board on, in pixels, before it goes to the caller's context.
 *
 * A widget's context only records, and plays back on every repaint, so it is given one image
 * rather than the many strokes that made it.
 */

#pragma once

#include "paint/sp-ink.h"

/* A context on a new, clear image that covers @area. */
static inline cairo_t *
sp_offscreen_new (const cairo_rectangle_int_t *area)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width, area->height);
  cairo_t *offscreen = sp_ink_begin (image);

  cairo_translate (offscreen, -area->x, -area->y);
  return offscreen;
}

/* Paints its image with the top left corner at pixel @x, @y, where @scale pixels make a unit. */
static inline void
sp_offscreen_show (cairo_t *offscreen, cairo_t *cr, int x, int y, double scale)
{
  cairo_surface_t *image = cairo_get_target (offscreen);

  cairo_save (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  cairo_set_source_surface (cr, image, x, y);
  /* A screen at 125% shrinks a picture made at a scale of 2. Cairo's usual filter is eight times as
   * slow, and is better only for shrinking to under a half. */
  if (scale < 4)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint (cr);
  cairo_restore (cr);
}
