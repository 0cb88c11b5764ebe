/* The last move under gravity, spread out in time: when each thing in its trace happens, and where
 * each piece is meanwhile. Times are in microseconds from the move.
 */

#pragma once

#include "engine/gravity/sp-gravity-play.h"
#include "paint/scene/sp-stamps.h"

/* The move itself, with its pushes. */
#define SP_FALL_MOVE_US 110000
/* Squashes and splashes go on this long after the last piece has stopped. */
#define SP_FALL_AFTERMATH_US 600000
/* A longer fall skips to its end. */
#define SP_FALL_MOST_BEATS 48

typedef struct
{
  const SpGame *game;
  guint n_beats;
  int starts[SP_FALL_MOST_BEATS + 1];
  /* Before the next starts if a piece is carried or leaves, so that there is time to see it. */
  int ends[SP_FALL_MOST_BEATS + 1];
} SpFall;

typedef struct
{
  SpShift shift; /* from the cells that sp_fall_list_cells() gives */
  double opacity;
  double swallowed; /* how many of its cells have gone into the exit */
  double splash;    /* from 0 to 1 while it splashes, and otherwise 0 */
} SpFallPose;

/* @game has gravity, and is borrowed. */
SpFall sp_fall_plan (const SpGame *game);
/* When the last piece stops. */
int sp_fall_get_length (const SpFall *fall);
int sp_fall_get_time (const SpFall *fall, const SpGravityStep *step);
/* A new array of SpCell: the piece after its own crawl, but before anything shifted it. */
GArray *sp_fall_list_cells (const SpFall *fall, guint piece, gint64 time);
SpFallPose sp_fall_get_pose (const SpFall *fall, guint piece, gint64 time);
