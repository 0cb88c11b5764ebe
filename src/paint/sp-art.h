/* The art of each kind of sprite, and the shape of a snake that its styles share. */

#pragma once

#include "paint/sp-sprite.h"

/* sp-art-snake.c */
SpArt sp_art_body, sp_art_head;

/* sp-art-foods.c */
SpArt sp_art_food, sp_art_trace, sp_art_badge, sp_art_glow, sp_art_dashes, sp_art_crumbs;

/* sp-art-walls.c */
SpArt sp_art_wall;

/* sp-art-marks.c */
SpArt sp_art_points, sp_art_portal, sp_art_exit, sp_art_ring, sp_art_pointer, sp_art_impact,
    sp_art_edge, sp_art_step, sp_art_unknown;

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

/* sp-art-tiles.c */

/* Bits for the neighbours that are one thing with a cell. */
#define SP_SIDE(direction) (1u << (direction))
/* The one clockwise of that side. */
#define SP_CORNER(direction) (16u << (direction))

/* As sp_art_trace_block(), but with the inner corners of a bend too. */
void sp_art_trace_joined (cairo_t *cr, guint joins, const SpInsets insets, double corner);
void sp_art_fill_joined (cairo_t *cr, guint joins, double inset, double corner, SpColor color);
/* Adds the dots along the edge of that shape to the path. */
void sp_pixels_outline (cairo_t *cr, guint joins);

/* The colour of a material, such as 0xd09a52 for wood, made fit for a theme. */
SpColor sp_theme_adapt (const SpTheme *theme, guint32 packed);
/* The nearest colour in which a thin line shows on the floor. */
SpColor sp_theme_get_line (const SpTheme *theme, SpColor color);
/* Fills the path as a solid thing: lit from above, with a rim. */
void sp_art_fill_solid (cairo_t *cr, const SpTheme *theme, SpColor color);
/* Fills the path with the slanting stripes of a warning. */
void sp_art_draw_stripes (cairo_t *cr, SpColor color, double alpha);
void sp_art_draw_shadow (cairo_t *cr, const SpTheme *theme, SpPoint centre, double radius);

/* Groups count from 1. A symbol is added to the path, and is four dots square in pixels. */
SpColor sp_theme_get_group_color (const SpTheme *theme, guint group);
void sp_art_trace_symbol (cairo_t *cr, guint group, SpPoint centre, double size);
void sp_pixels_symbol (cairo_t *cr, guint group, int left, int top);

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

/* sp-art-markings.c */
void sp_art_draw_marking (cairo_t *cr, const SpTheme *theme, const SpSprite *body);

/* With its sign. */
#define SP_POINTS_FORMAT "%+d"
