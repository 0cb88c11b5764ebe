/* The editor's tools, and what a stroke of each does to a level. */

#pragma once

#include "draft/sp-level.h"

#define SP_MAX_REFLECTIONS 4

/* Nothing paints over a snake, but what a body may lie on goes under it. */
typedef enum
{
  SP_TOOL_WALL,
  SP_TOOL_BOX, /* the outline of the rectangle between the stroke's ends */
  SP_TOOL_FOOD,
  SP_TOOL_PORTAL, /* one end, which completes a portal that lacks one; a drag places both */
  SP_TOOL_SNAKE,  /* a drag draws it from head to tail; a click moves it, or turns its head */
  SP_TOOL_EXIT,
  SP_TOOL_ERASER, /* also takes away a snake by its head, but not the last */
  SP_TOOL_TILE,   /* a stroke of joined crate adds to the one that it starts on, or makes one */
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
  SpTile tile;            /* for SP_TOOL_TILE */
  SpMirror mirror;        /* for all but portals, snakes and the exit */
  gboolean straight;      /* one row or column, from the stroke's first spot toward its last */
} SpBrush;

/* A new level with the stroke on it, or NULL if the legend has no letter left for it. There is at
 * least one spot, and all are on the board; those that lie apart are joined so that no snake slips
 * between them. */
SpRules *sp_brush_apply (const SpBrush *brush, const SpRules *level, const SpSheetSpot *spots,
                         guint n_spots);

/* Lists @spot and its images in the brush's mirrors, and returns how many that is. */
guint sp_brush_reflect (const SpBrush *brush, const SpRules *level, SpSheetSpot spot,
                        SpSheetSpot images[SP_MAX_REFLECTIONS]);

/* The brush that paints what is on @spot. Its food is the level's. */
SpBrush sp_brush_pick (const SpRules *level, SpSheetSpot spot);

/* Whether a drag makes something that clicks cannot. */
gboolean sp_brush_needs_drag (const SpBrush *brush);
