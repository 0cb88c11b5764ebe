/* A bare board, in the layout's pixels. */

#pragma once

#include "paint/art/sp-sprite.h"
#include "paint/sp-layout.h"

/* Covers the field too, so clip it to the border. */
void sp_art_border (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, SpEdges edges);
/* The floor of these cells, seen from above. Clip it to them. */
void sp_art_floor (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, SpEdges edges,
                   cairo_rectangle_int_t cells);
