/* The picture on a choice of Custom Game. It follows from the keys that the choice changes, so a
 * mod's choices have pictures too. */

#pragma once

#include "content/sp-control.h"

#include <cairo.h>

/* Fills @width by @height units at the origin, each of @scale pixels. */
void sp_paint_choice (cairo_t *cr, double width, double height, double scale, const SpTheme *theme,
                      const SpCatalog *catalog, const SpControlChoice *choice);
