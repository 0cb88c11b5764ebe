/* What never changes in a run: the floor, the border, walls and portals. */

#pragma once

#include "paint/sp-paint.h"

/* Draws in the layout's pixels, on a context from sp_ink_begin(). */
void sp_ground_draw (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpMap *map);
/* The walls alone, in cells from the map's top left corner. */
void sp_ground_draw_walls (cairo_t *cr, const SpTheme *theme, const SpMap *map);

/* SP_MAP_FLOOR anywhere off the map. */
static inline char
sp_map_get (const SpMap *map, int column, int row)
{
  if (map->cells == NULL || (guint) column >= map->width || (guint) row >= map->height)
    return SP_MAP_FLOOR;
  return map->cells[row * map->width + column];
}
