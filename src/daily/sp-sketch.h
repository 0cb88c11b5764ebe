/* A map in the making, on which every stroke is repeated by its symmetry.
 *
 * Like all of this folder it is frozen: any change to what is drawn, or to the order of random
 * draws, changes challenges that people have played.
 */

#pragma once

#include "engine/sp-map.h"
#include "engine/sp-random.h"

#define SP_SKETCH_MAX_SIDE 29

#define SP_SKETCH_APPLE 'a'
#define SP_SKETCH_STAR 'b'
#define SP_SKETCH_SKULL 'k'
#define SP_SKETCH_MELON 'm'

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
  char cells[SP_SKETCH_MAX_SIDE * SP_SKETCH_MAX_SIDE + 1]; /* as a map, ending in a zero */
} SpSketch;

/* Makes it bare floor of this size. */
void sp_sketch_clear (SpSketch *sketch, int width, int height, SpSymmetry symmetry);

/* From @least to @most inclusive. C leaves the order of a call's arguments open, so never make two
 * draws in one expression. */
int sp_sketch_draw (SpSketch *sketch, int least, int most);

/* A wall, off the board. */
char sp_sketch_get (const SpSketch *sketch, int x, int y);
/* These repeat by the symmetry, and ignore what is off the board. */
void sp_sketch_put (SpSketch *sketch, int x, int y, char letter);
void sp_sketch_fill (SpSketch *sketch, int x, int y, int width, int height, char letter);
/* A wall that runs all the way round, this far in from the edge. */
void sp_sketch_ring (SpSketch *sketch, int inset);
/* A pattern of walls, rows separated by "/", around this cell. */
void sp_sketch_stamp (SpSketch *sketch, int x, int y, const char *pattern);
/* Joins the cell to the one opposite it across the centre, and its other images likewise. */
void sp_sketch_put_portals (SpSketch *sketch, int x, int y, char first_digit);

/* Puts a food on open floor away from other food, and on that cell's images. FALSE if none fits. */
gboolean sp_sketch_scatter (SpSketch *sketch, char food);
/* Puts the head where its body fits and it has a clear run. FALSE if there is no such place. */
gboolean sp_sketch_place_head (SpSketch *sketch, int length);
