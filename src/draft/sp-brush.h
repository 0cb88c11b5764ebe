/* The editor's tools, and what a stroke of each does to a level. */

#pragma once

#include "draft/sp-level.h"

#define SP_MAX_REFLECTIONS 4

/* The snake is never painted over: it moves only with its own tool. */
typedef enum
{
  SP_TOOL_WALL,
  SP_TOOL_BOX, /* the outline of the rectangle between the stroke's ends */
  SP_TOOL_FOOD,
  SP_TOOL_PORTAL, /* one end, which completes a portal that lacks one; a drag places both */
  SP_TOOL_START,  /* faces along a drag; a click on the head turns it */
  SP_TOOL_EXIT,
  SP_TOOL_ERASER,
  SP_N_TOOLS,
} SpTool;

typedef enum
{
  SP_MIRROR_NONE = 0,
  SP_MIRROR_LEFT_RIGHT = 1 << 0,
  SP_MIRROR_TOP_BOTTOM = 1 << 1,
  SP_MIRROR_BOTH = SP_MIRROR_LEFT_RIGHT | SP_MIRROR_TOP_BOTTOM,
} SpMirror;

typedef struct
{
  SpTool tool;
  const SpFoodType *food; /* for SP_TOOL_FOOD; borrowed */
  SpMirror mirror;        /* for all but portals, the start and the exit */
  gboolean straight;      /* one row or column, from the stroke's first spot toward its last */
} SpBrush;

typedef struct
{
  int x;
  int y;
} SpSpot;

/* A new level with the stroke on it. There is at least one spot, and all are on the board; those
 * that lie apart are joined so that no snake slips between them. */
SpRules *sp_brush_apply (const SpBrush *brush, const SpRules *level, const SpSpot *spots,
                         guint n_spots);

/* Lists @spot and its images in the brush's mirrors, and returns how many that is. */
guint sp_brush_reflect (const SpBrush *brush, const SpRules *level, SpSpot spot,
                        SpSpot images[SP_MAX_REFLECTIONS]);

static inline gboolean
sp_spot_equal (SpSpot one, SpSpot other)
{
  return one.x == other.x && one.y == other.y;
}

static inline SpSpot
sp_spot_from_cell (const SpRules *level, SpCell cell)
{
  return (SpSpot){ (int) (cell % level->width), (int) (cell / level->width) };
}

static inline SpSpot
sp_spot_move (SpSpot spot, SpDirection direction, int distance)
{
  return (SpSpot){ spot.x + distance * sp_direction_dx (direction),
                   spot.y + distance * sp_direction_dy (direction) };
}

static inline gboolean
sp_level_contains (const SpRules *level, SpSpot spot)
{
  return (guint) spot.x < level->width && (guint) spot.y < level->height;
}

/* Whether the snake lies on this spot at the start, or would if its body fitted. */
gboolean sp_level_has_snake_at (const SpRules *level, SpSpot spot);
