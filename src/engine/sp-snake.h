/* One snake: its body, its waiting turns and its tally. Only the engine changes it. */

#pragma once

#include "engine/sp-cause.h"
#include "engine/sp-cell-set.h"
#include "engine/sp-direction.h"
#include "engine/sp-rules.h"

#define SP_MAX_QUEUED_TURNS 3

typedef struct _SpSegment
{
  SpCell cell;
  guint8 direction; /* the SpDirection in which the head entered this cell */
  guint8 fed : 1;   /* whether the head ate good food here */
  guint8 layer : 1; /* the snake's, when it was laid down */
} SpSegment;

typedef struct
{
  guint last_tick; /* the last on which it works */
  guint factor;
} SpActiveEffect;

typedef struct
{
  SpSegment *ring; /* see sp_snake_get_segment() */
  guint ring_mask;
  guint ring_head;
  guint length;
  guint growth_owed;
  guint layer;  /* 0 or 1; only the twist shadow changes it */
  guint player; /* also the index of the snake that holds its score, turns and effects */

  SpDirection direction;
  guint8 queue[SP_MAX_QUEUED_TURNS];
  guint n_queued;

  guint score;
  guint eaten;
  guint turns;
  SpActiveEffect effects[SP_N_EFFECTS];

  gboolean alive;
  gboolean lifted; /* dead, and no longer in anyone's way */
  SpCause cause;
  SpCell fatal_cell; /* what it hit or ate; SP_NO_CELL for an edge, a limit or a forfeit */

  SpDirection key;       /* the one that stands for the last tick in a line of moves */
  SpCell came_from;      /* where the head was before the last tick */
  SpDirection last_move; /* the way that it went from there, or tried to */
  gboolean moved;        /* on the last tick */
  gboolean tail_moved;   /* on the last tick, by one cell: out of the segment at index length */
} SpSnake;

/* Index 0 is the head. */
static inline const SpSegment *
sp_snake_get_segment (const SpSnake *snake, guint index)
{
  return &snake->ring[(snake->ring_head - index) & snake->ring_mask];
}

static inline SpCell
sp_snake_get_head (const SpSnake *snake)
{
  return sp_snake_get_segment (snake, 0)->cell;
}

static inline SpCell
sp_snake_get_tail (const SpSnake *snake)
{
  return sp_snake_get_segment (snake, snake->length - 1)->cell;
}

/* The way it will face once all of its waiting turns are taken. */
static inline SpDirection
sp_snake_get_intent (const SpSnake *snake)
{
  return snake->n_queued > 0 ? snake->queue[snake->n_queued - 1] : snake->direction;
}

/* FALSE if the turn is dropped. */
gboolean sp_snake_queue_turn (SpSnake *snake, SpDirection direction);
/* Turns it at no cost, and drops the waiting turns that no longer make sense. */
void sp_snake_face (SpSnake *snake, SpDirection direction);
