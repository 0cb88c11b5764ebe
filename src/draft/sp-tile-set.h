/* The tiles that the editor paints, each with the settings that were last chosen for it. */

#pragma once

#include "engine/sp-mechanic.h"

typedef struct
{
  SpTile tiles[SP_FIRST_TWIST]; /* by kind */
} SpTileSet;

void sp_tile_set_init (SpTileSet *set);
/* Kinds that have a parameter of the same name take its value too, so that a door follows its key.
 */
void sp_tile_set_choose (SpTileSet *set, SpTile tile);

/* Whether a map can have this kind through its legend. */
gboolean sp_tile_kind_is_paintable (SpMechanicId kind);
/* The paintable kind after this one, or with a @step of -1 before it, going round. */
SpMechanicId sp_tile_kind_step (SpMechanicId kind, int step);

/* Whether its values are few enough to be shown side by side. */
gboolean sp_parameter_is_choice (const SpParameter *parameter);
/* With the next value of its first setting, going round, if that is a choice. */
SpTile sp_tile_vary (SpTile tile);
