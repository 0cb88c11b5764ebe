/* The style of a small liquid-crystal screen: everything is made of square dots. */

#pragma once

#include "paint/sp-ink.h"

/* Dots to the side of a cell, and the side of one. */
#define SP_DOTS 8
#define SP_DOT (1.0 / SP_DOTS)

/* A byte a row, the top row and the left dot first. */
typedef guint8 SpBitmap[SP_DOTS];

gboolean sp_bitmap_has_dot (const SpBitmap bitmap, int column, int row);

void sp_pixels_draw (cairo_t *cr, const SpBitmap bitmap, SpColor color, double alpha);
/* With a margin of the floor's colour, so that the dots show on anything. */
void sp_pixels_draw_clear (cairo_t *cr, const SpTheme *theme, const SpBitmap bitmap, SpColor color);
/* These add to the path. Figures are three dots wide and five high. */
void sp_pixels_dot (cairo_t *cr, double column, double row);
void sp_pixels_figures (cairo_t *cr, const char *text, int left, int top);
