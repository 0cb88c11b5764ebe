/* A map in the making, on which every stroke is repeated by its symmetry.
 *
 * Like all of this folder it is frozen: any change to what is drawn, or to the order of random
 * draws, changes challenges that people have played.
 */

#pragma once

#include "engine/sp-random.h"
#include "engine/sp-rules.h"

#define SP_CANVAS_MAX_SIDE 29

#define SP_CANVAS_APPLE 'a'
#define SP_CANVAS_STAR 'b'
#define SP_CANVAS_SKULL 'k'
#define SP_CANVAS_MELON 'm'

/* There is no quarter turn: with bent walls it draws swastikas. */
typedef enum
{
  SP_SYMMETRY_MIRRORS, /* left to right, and top to bottom */
  SP_SYMMETRY_HALF_TURN,
} SpSymmetry;

typedef struct
{
  int width;
  int height;
  SpSymmetry symmetry;
  SpRandom *random;
  char cells[SP_CANVAS_MAX_SIDE * SP_CANVAS_MAX_SIDE + 1]; /* as a map, ending in a zero */
} SpCanvas;

/* Makes it bare floor of this size. */
void sp_canvas_clear (SpCanvas *canvas, int width, int height, SpSymmetry symmetry);

/* From @least to @most inclusive. C leaves the order of a call's arguments open, so never make two
 * draws in one expression. */
int sp_canvas_draw (SpCanvas *canvas, int least, int most);

/* A wall, off the board. */
char sp_canvas_get (const SpCanvas *canvas, int x, int y);
/* These repeat by the symmetry, and ignore what is off the board. */
void sp_canvas_put (SpCanvas *canvas, int x, int y, char tile);
void sp_canvas_fill (SpCanvas *canvas, int x, int y, int width, int height, char tile);
/* A wall that runs all the way round, this far in from the edge. */
void sp_canvas_ring (SpCanvas *canvas, int inset);
/* A pattern of walls, rows separated by "/", around this cell. */
void sp_canvas_stamp (SpCanvas *canvas, int x, int y, const char *pattern);
/* Joins the cell to the one opposite it across the centre, and its other images likewise. */
void sp_canvas_put_portals (SpCanvas *canvas, int x, int y, char first_digit);

/* Puts a food on open floor away from other food, and on that cell's images. FALSE if none fits. */
gboolean sp_canvas_scatter (SpCanvas *canvas, char food);
/* Puts the head where its body fits and it has a clear run. FALSE if there is no such place. */
gboolean sp_canvas_place_head (SpCanvas *canvas, int length);
