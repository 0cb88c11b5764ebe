/* One snake: its body, its waiting turns and its tally. Only the engine changes it. */

#pragma once

#include "engine/sp-cell-set.h"
#include "engine/sp-direction.h"
#include "engine/sp-rules.h"

#define SP_MAX_QUEUED_TURNS 3

/* Why a run ended, or a snake died. */
typedef enum
{
  SP_CAUSE_NONE,
  SP_CAUSE_GOAL,
  SP_CAUSE_FULL,
  SP_CAUSE_EDGE,
  SP_CAUSE_WALL,
  SP_CAUSE_SELF,
  SP_CAUSE_RIVAL,
  SP_CAUSE_LETHAL,
  SP_CAUSE_POISON,
  SP_CAUSE_LIMIT,
  SP_CAUSE_FORFEIT,
  SP_N_CAUSES,
} SpCause;

typedef struct
{
  SpCell cell;
  guint8 direction; /* the SpDirection in which the head entered this cell */
  guint8 fed;       /* whether the head ate good food here */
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

  SpDirection direction;
  guint8 queue[SP_MAX_QUEUED_TURNS];
  guint n_queued;

  guint score;
  guint eaten;
  guint turns;
  SpActiveEffect effects[SP_N_EFFECTS];

  gboolean alive;
  SpCause cause;
  SpCell fatal_cell; /* what it hit or ate; SP_NO_CELL for an edge, a limit or a forfeit */

  gboolean moved;      /* on the last tick */
  gboolean tail_moved; /* on the last tick, by one cell: out of the segment at index length */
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

/* "goal", "edge" and so on; NULL for SP_CAUSE_NONE. */
const char *sp_cause_to_nick (SpCause cause);
gboolean sp_cause_from_nick (const char *nick, SpCause *cause);
