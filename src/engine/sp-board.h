/* The board as a run begins: its tiles, the starts, and where each step leads.
 *
 * Worked out once from the rules and shared, read-only, by every copy of a game.
 */

#pragma once

#include "engine/sp-map.h"
#include "engine/sp-mechanic.h"
#include "engine/sp-snake.h"

typedef struct
{
  guint digit;
  SpCell ends[2];
} SpPortal;

typedef struct
{
  SpCell head;
  SpDirection direction;
} SpStart;

typedef struct _SpBoard
{
  guint width;
  guint height;
  guint n_cells;
  SpEdges edges;
  SpTile *tiles;                    /* a game has its own, which change */
  SpPortal portals[SP_MAX_PORTALS]; /* by rising digit */
  guint n_portals;
  SpCell exit;                    /* or SP_NO_CELL */
  SpStart starts[SP_MAX_PLAYERS]; /* in reading order */
  guint n_starts;

  SpCellWord *reachable; /* where a head could ever stand, the exit aside */
  guint n_reachable;
  gboolean exit_is_reachable;
  SpCell *steps; /* see sp_board_step() */
} SpBoard;

/* The map must have each digit twice or not at all, at most one exit and at most SP_MAX_PLAYERS
 * heads. Whether bodies fit and food can be reached may be asked of the result. */
SpBoard *sp_board_new (const SpRules *rules);
SpBoard *sp_board_ref (const SpBoard *board);
void sp_board_unref (SpBoard *board);

static inline SpCell
sp_board_cell (const SpBoard *board, guint x, guint y)
{
  return (SpCell) (y * board->width + x);
}

static inline int
sp_board_x (const SpBoard *board, SpCell cell)
{
  return (int) (cell % board->width);
}

static inline int
sp_board_y (const SpBoard *board, SpCell cell)
{
  return (int) (cell / board->width);
}

/* Where a head on this cell arrives, through any wraps and portals; SP_NO_CELL for an edge that
 * kills. No step leads from a portal, the exit or a wall of the map. */
static inline SpCell
sp_board_step (const SpBoard *board, SpCell from, SpDirection direction)
{
  return board->steps[from * SP_N_DIRECTIONS + direction];
}

/* The cell next door, across an edge that wraps but not through a portal; or SP_NO_CELL. */
SpCell sp_board_get_neighbor (const SpBoard *board, SpCell from, SpDirection direction);

#define SP_RING_SIZE 8

/* The cells round this one, clockwise from the one above, so that even places hold the neighbours.
 * Those past an edge that kills are SP_NO_CELL. */
void sp_board_get_ring (const SpBoard *board, SpCell cell, SpCell ring[SP_RING_SIZE]);
/* Along rows and columns, across edges that wrap. */
guint sp_board_get_distance (const SpBoard *board, SpCell one, SpCell other);

/* The portal that has an end on this cell, or NULL. */
const SpPortal *sp_board_find_portal (const SpBoard *board, SpCell cell);

/* A new array of SpSegment: a starting body from its head back, as far as it fits clear of walls,
 * food, tiles, itself and earlier snakes. All of it fits if it has sp_rules_get_start_length(). */
GArray *sp_board_trace_start (const SpBoard *board, const SpRules *rules, guint snake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpBoard, sp_board_unref)
