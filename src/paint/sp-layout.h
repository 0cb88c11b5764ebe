/* Where a board stands in the room that it is given.
 *
 * Cells are a whole number of pixels wide, which is why nothing on a board has a seam. The fields
 * are in those pixels; the functions take and give the caller's own units.
 */

#pragma once

#include "engine/sp-cell-set.h"
#include "paint/sp-geometry.h"

#include <cairo.h>

typedef struct
{
  int columns;
  int rows;
  double scale; /* pixels to a unit: the screen's, or a multiple of it where cells would be tiny */
  int cell;
  int border;
  cairo_rectangle_int_t field; /* the cells */
  cairo_rectangle_int_t frame; /* the cells and their border */
} SpLayout;

/* The largest board that fits, centred in @width by @height units of @scale pixels each. */
SpLayout sp_layout_fit (guint columns, guint rows, double width, double height, double scale);
/* The width over the height of a board with its border. */
double sp_layout_get_aspect (guint columns, guint rows);

cairo_rectangle_t sp_layout_get_frame (const SpLayout *layout);
cairo_rectangle_t sp_layout_get_cell (const SpLayout *layout, int column, int row);
/* Whether the point is on a cell. If it is not, the nearest cell is given. */
gboolean sp_layout_find_cell (const SpLayout *layout, double x, double y, int *column, int *row);

/* By how much heads and foods outgrow cells that are too small to see them in. */
static inline double
sp_layout_get_boost (const SpLayout *layout)
{
  return CLAMP (5 * layout->scale / layout->cell, 1, 2.5);
}

static inline SpPoint
sp_layout_locate (const SpLayout *layout, SpCell cell)
{
  int row = cell / layout->columns;

  return (SpPoint){ cell % layout->columns, row };
}
