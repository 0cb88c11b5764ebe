/* What happened in one gravity move, in order, for a painter to animate and for sounds.
 *
 * Time is in beats: the move and its pushes are beat 0, and the Nth drop is beat N. Playing the
 * steps on the pieces as they were before the move gives the pieces as they are after it.
 */

#pragma once

#include <glib.h>

#define SP_GRAVITY_MAX_STEPS 256

typedef enum
{
  SP_GRAVITY_STEP_PUSH,    /* the piece shifts by dx, dy */
  SP_GRAVITY_STEP_MOVE,    /* the snake's head goes by dx, dy to x, y; its length is then `count` */
  SP_GRAVITY_STEP_EAT,     /* the snake eats the food at x, y; its length is then `count` */
  SP_GRAVITY_STEP_DROP,    /* the piece falls a cell on each of `count` beats, from this one on */
  SP_GRAVITY_STEP_CARRY,   /* the portal at x, y carries the piece by dx, dy */
  SP_GRAVITY_STEP_LEAVE,   /* the snake leaves by the exit at x, y */
  SP_GRAVITY_STEP_SINK,    /* the crate is gone below the board */
  SP_GRAVITY_STEP_KEY,     /* the snake takes the key at x, y */
  SP_GRAVITY_STEP_OPEN,    /* the door at x, y opens */
  SP_GRAVITY_STEP_CLOSE,   /* the door at x, y closes */
  SP_GRAVITY_STEP_CRUMBLE, /* the crumble at x, y goes */
  SP_GRAVITY_STEP_LOSE,    /* the piece loses the run at x, y */
} SpGravityStepKind;

/* Where the list above gives x, y no meaning, it is the piece's first cell before the step. */
typedef struct
{
  SpGravityStepKind kind;
  guint beat;
  guint piece; /* the snakes count first, then the crates; 0 for a door or crumble */
  guint count;
  gint16 x;
  gint16 y;
  gint16 dx;
  gint16 dy;
} SpGravityStep;

typedef struct
{
  guint n_steps;
  guint n_drops;      /* the last beat */
  gboolean cut_short; /* more happened than there is room for */
  SpGravityStep steps[SP_GRAVITY_MAX_STEPS];
} SpGravityTrace;
