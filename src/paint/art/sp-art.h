/* What the art of sprites shares: cells that join, materials, symbols and the shape of a snake. */

#pragma once

#include "paint/art/sp-sprite.h"
#include "paint/sp-pixels.h"

/* sp-art-tiles.c */

/* Bits for the neighbours that are one thing with a cell. */
#define SP_SIDE(direction) (1u << (direction))
/* The one clockwise of that side. */
#define SP_CORNER(direction) (16u << (direction))
#define SP_JOINS_ALL_BUT(sides) ((guint8) ~(sides))

/* Adds a cell to the path, set back by @insets from the sides that do not join. A corner is round
 * only where neither of its sides joins, so neighbours make one shape. */
typedef double SpInsets[SP_N_DIRECTIONS];
void sp_art_trace_joined (cairo_t *cr, guint joins, const SpInsets insets, double corner);
void sp_art_fill_joined (cairo_t *cr, guint joins, double inset, double corner, SpColor color);
/* Adds the dots along the edge of that shape to the path. */
void sp_pixels_outline (cairo_t *cr, guint joins);

/* Fills the path as a solid thing: lit from above, with a rim. */
void sp_art_fill_solid (cairo_t *cr, const SpTheme *theme, SpColor color);
/* Fills the path with the slanting stripes of a warning. */
void sp_art_draw_stripes (cairo_t *cr, SpColor color, double alpha);
void sp_art_draw_shadow (cairo_t *cr, const SpTheme *theme, SpPoint centre, double radius);

/* Groups count from 1. A symbol is added to the path, and is four dots square in pixels. */
void sp_art_trace_symbol (cairo_t *cr, guint group, SpPoint centre, double size);
void sp_pixels_symbol (cairo_t *cr, guint group, int left, int top);

/* sp-art-body.c */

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

/* What reaches past the square of a sprite's kind. */
void sp_body_add_ends (const SpSprite *body, SpExtent *extent);
void sp_head_add_tongue (const SpSprite *head, SpExtent *extent);
void sp_wall_add_shadow (const SpSprite *wall, SpExtent *extent);
void sp_earth_add_turf (const SpSprite *earth, SpExtent *extent);

/* sp-art-markings.c */
void sp_art_draw_marking (cairo_t *cr, const SpTheme *theme, const SpSprite *body);
