/* The art of a theme's SpDecor. It is still, and follows from where a cell is and nothing else. */

#pragma once

#include "paint/sp-ink.h"
#include "paint/sp-layout.h"
#include "paint/sp-noise.h"

/* Finer things than a cell are left out below this many pixels. */
#define SP_DETAILED_CELL 8
/* Walls of one material come in this many forms, so that a long one does not repeat. */
#define SP_WALL_VARIANTS 4
/* Nothing on the floor has more contrast with it than this. A thing in play has at least 3. */
#define SP_FAINT_CONTRAST 1.6

/* sp-art-walls.c. Gives the kerb along the path, @width pixels wide, the grain of the walls. */
void sp_art_trim_kerb (cairo_t *cr, const SpTheme *theme, double width);

/* sp-art-floor.c. Adds the pattern and the decoration to a cell that is filled with @ground, on a
 * context scaled to cells. */
void sp_art_decorate_cell (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, int column,
                           int row, SpColor ground);
