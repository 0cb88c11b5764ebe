/* The art of each kind of sprite, and the shape of a snake that its styles share. */

#pragma once

#include "paint/sp-sprite.h"

/* sp-art-snake.c */
SpArt sp_art_body, sp_art_head;

/* sp-art-foods.c */
SpArt sp_art_food, sp_art_trace, sp_art_badge, sp_art_glow, sp_art_dashes, sp_art_crumbs;

/* sp-art-marks.c */
SpArt sp_art_wall, sp_art_points, sp_art_portal, sp_art_exit, sp_art_ring, sp_art_pointer,
    sp_art_impact, sp_art_edge, sp_art_step, sp_art_unknown;

/* sp-art-pixels.c */
SpArt sp_pixels_body, sp_pixels_head, sp_pixels_food, sp_pixels_trace, sp_pixels_glow,
    sp_pixels_points, sp_pixels_portal, sp_pixels_exit, sp_pixels_wall;

/* Finer things than a cell are left out below this many pixels. */
#define SP_DETAILED_CELL 8
/* Dots to the side of a cell, in the style of pixels. */
#define SP_DOTS 8

/* A byte a row, the top row and the left dot first. */
typedef guint8 SpBitmap[SP_DOTS];

void sp_pixels_draw (cairo_t *cr, const SpBitmap bitmap, SpColor color, double alpha);
/* These add to the path. Figures are three dots wide and five high. */
void sp_pixels_dot (cairo_t *cr, double column, double row);
void sp_pixels_figures (cairo_t *cr, const char *text, int left, int top);

/* Adds a cell to the path, set back by @insets from the sides that have a bit in @open. A corner
 * is round only where both of its sides are open, so neighbours join into one shape. */
typedef double SpInsets[SP_N_DIRECTIONS];
void sp_art_trace_block (cairo_t *cr, guint open, const SpInsets insets, double corner);

typedef struct
{
  SpColor head;
  SpColor body;
  SpColor tail;
} SpSkin;

SpSkin sp_theme_get_skin (const SpTheme *theme, int snake);

/* A point of a cell by how far it is @along the track, from 0 to 1, and @aside to its right. The
 * track is a line or a quarter circle, and goes straight on past its ends. */
SpPoint sp_track_get_point (SpDirection in, SpDirection out, double along, double aside);

/* The stretch of the track that a piece of body covers, and its half width there. */
double sp_body_get_start (const SpSprite *body);
double sp_body_get_radius (const SpSprite *body, double along);
/* How much a portal has shrunk whatever is here, as a factor. */
double sp_body_get_depth (guint flags, double along);

/* With its sign. */
#define SP_POINTS_FORMAT "%+d"
