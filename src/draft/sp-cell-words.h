/* What is on a level's cells, for a screen reader. Each text is translated, and the caller's. */

#pragma once

#include "draft/sp-level.h"

/* "Group 2" or "Left": one value of a tile's parameter. */
char *sp_describe_tile_setting (const SpParameter *parameter, guint value);
/* "Door, Group 2". Settings that are off are left out. */
char *sp_describe_placed_tile (const SpTile *tile);
/* "Head facing up", "Portal 1" or "Body on Plate, Group 1". */
char *sp_level_describe_spot (const SpRules *level, SpSheetSpot spot);
