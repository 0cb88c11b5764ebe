/* The keys of tiles and twists, made from the engine's table, and their reading and writing. */

#pragma once

#include "codec/sp-setting.h"
#include "engine/sp-mechanic.h"

/* A value of a legend: a food's id, or a tile with its settings. */
extern SpKey sp_legend_item_key;
/* One for each twist, from SP_FIRST_TWIST on. */
extern SpKey sp_twist_keys[SP_N_TWISTS];

/* FALSE if the item is a food's id, or names no tile. */
gboolean sp_tile_from_setting (const SpSetting *item, SpTile *tile);
JsonObject *sp_tile_to_json (const SpTile *tile);
/* The tile that a legend may name in this way, or SP_TILE_UNKNOWN. */
SpMechanicId sp_find_tile_kind (const char *id);

/* @twists may be NULL. */
void sp_rules_fill_twists (SpRules *rules, const SpSetting *twists);
/* With @differences_only, a twist that has its defaults is just true. */
JsonObject *sp_rules_write_twists (const SpRules *rules, gboolean differences_only);
