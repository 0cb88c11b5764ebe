/* A level's map in a form that is easy to change: tiles, with the snakes lying on top of them. */

#pragma once

#include "engine/sp-board.h"

/* A column and a row, which may be off the board. */
typedef struct
{
  int x;
  int y;
} SpSheetSpot;

typedef struct
{
  SpSheetSpot head;
  SpDirection direction;
  GArray *steps; /* of SpDirection, from the head to the tail */
} SpSheetSnake;

typedef struct
{
  guint width;
  guint height;
  gboolean bodies_wrap;
  SpTile *tiles; /* none is a head */
  SpSheetSnake snakes[SP_MAX_PLAYERS];
  guint n_snakes;
} SpSheet;

/* It has at least one snake, and they are in reading order. */
SpSheet *sp_sheet_new (const SpRules *rules);
void sp_sheet_free (SpSheet *sheet);
/* Replaces their map and bodies. Plain straight snakes need no `bodies`, so such a level still
 * plays in older releases. FALSE, with nothing changed, if the legend has no letter left. */
gboolean sp_sheet_write (const SpSheet *sheet, SpRules *rules);

/* With its body straight behind it. There must be room for one more snake. */
SpSheetSnake *sp_sheet_add_snake (SpSheet *sheet, SpSheetSpot head, SpDirection direction,
                                  guint length);
void sp_sheet_remove_snake (SpSheet *sheet, SpSheetSnake *snake);
/* A new array of SpSheetSpot, from the head back, as far as it is on the board. */
GArray *sp_sheet_trace_snake (const SpSheet *sheet, const SpSheetSnake *snake);
/* The snake that lies on this spot, or would if its body fitted; or NULL. A head comes first. */
SpSheetSnake *sp_sheet_find_snake (SpSheet *sheet, SpSheetSpot spot);

/* The first end of a portal that has no twin, or SP_NO_CELL. */
SpCell sp_sheet_find_lone_portal (const SpSheet *sheet);
gboolean sp_sheet_has_portal (const SpSheet *sheet, guint digit);

static inline gboolean
sp_sheet_contains (const SpSheet *sheet, SpSheetSpot spot)
{
  return (guint) spot.x < sheet->width && (guint) spot.y < sheet->height;
}

static inline SpTile *
sp_sheet_get_tile (const SpSheet *sheet, SpSheetSpot spot)
{
  return &sheet->tiles[spot.y * sheet->width + spot.x];
}

static inline gboolean
sp_sheet_spot_equal (SpSheetSpot one, SpSheetSpot other)
{
  return one.x == other.x && one.y == other.y;
}

static inline SpSheetSpot
sp_sheet_spot_from_cell (const SpRules *level, SpCell cell)
{
  return (SpSheetSpot){ (int) (cell % level->width), (int) (cell / level->width) };
}

static inline SpSheetSpot
sp_sheet_spot_move (SpSheetSpot spot, SpDirection direction, int distance)
{
  return (SpSheetSpot){ spot.x + distance * sp_direction_dx (direction),
                        spot.y + distance * sp_direction_dy (direction) };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSheet, sp_sheet_free)
