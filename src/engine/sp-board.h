/* What never changes in a run: walls, portals, the exit, the starts, and where each step leads.
 *
 * Worked out once from the rules and shared, read-only, by every copy of a game.
 */

#pragma once

#include "engine/sp-cell-set.h"
#include "engine/sp-direction.h"
#include "engine/sp-rules.h"

/* One for each digit of a map. */
#define SP_MAX_PORTALS 10

typedef enum
{
  SP_TILE_FLOOR,
  SP_TILE_WALL,
  SP_TILE_PORTAL,
  SP_TILE_EXIT,
} SpTile;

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

typedef struct
{
  guint width;
  guint height;
  guint n_cells;
  SpEdges edges;
  guint8 *tiles;                    /* an SpTile a cell */
  SpPortal portals[SP_MAX_PORTALS]; /* by rising digit */
  guint n_portals;
  SpCell exit;                   /* or SP_NO_CELL */
  SpStart starts[SP_MAX_SNAKES]; /* in reading order */
  guint n_starts;

  SpCellWord *reachable; /* the floor that a head can get to */
  guint n_reachable;
  gboolean exit_is_reachable;
  SpCell *steps; /* see sp_board_step() */
} SpBoard;

/* The map must have each digit twice or not at all, at most one exit and at most SP_MAX_SNAKES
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

/* Where a head on this floor cell arrives, through any wraps and portals: floor, a wall, the exit,
 * or SP_NO_CELL for an edge that kills. */
static inline SpCell
sp_board_step (const SpBoard *board, SpCell from, SpDirection direction)
{
  return board->steps[from * SP_N_DIRECTIONS + direction];
}

/* The cell next door, across an edge that wraps but not through a portal; or SP_NO_CELL. */
SpCell sp_board_get_neighbor (const SpBoard *board, SpCell from, SpDirection direction);

/* The portal that has an end on this cell, or NULL. */
const SpPortal *sp_board_find_portal (const SpBoard *board, SpCell cell);

/* Whether this snake's body fits straight behind its head, on bare floor, clear of the others. */
gboolean sp_board_start_fits (const SpBoard *board, const SpRules *rules, guint snake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpBoard, sp_board_unref)
