/* Reads and writes the map of some rules. Everything else sees tiles, not characters. */

#pragma once

#include "engine/sp-cell-set.h"
#include "engine/sp-direction.h"
#include "engine/sp-rules.h"

#define SP_MAP_FLOOR '.'
#define SP_MAP_WALL '#'
#define SP_MAP_EXIT 'X'
/* Those that a legend can have: v is a head, and X the exit. */
#define SP_MAP_LETTERS "abcdefghijklmnopqrstuwxyzABCDEFGHIJKLMNOPQRSTUVWYZ"

/* What a character stands for. With no @rules, every letter is SP_TILE_UNKNOWN. */
SpTile sp_map_read_character (const SpRules *rules, char character);
/* Floor, if the rules have no map. */
SpTile sp_map_get_tile (const SpRules *rules, SpCell cell);
/* A new array of all its cells. */
SpTile *sp_map_read (const SpRules *rules);

/* Replaces the map. A cell that has not changed keeps its letter, and new tiles get letters in the
 * legend. FALSE, with nothing changed, if those run out. */
gboolean sp_map_write (SpRules *rules, const SpTile *tiles, guint width, guint height);

void sp_map_set_letter (SpRules *rules, char letter, SpTile tile);
void sp_map_set_food_letter (SpRules *rules, char letter, const SpFoodType *food);
/* The food that a character stands for, or NULL. */
const SpFoodType *sp_rules_get_legend_food (const SpRules *rules, char letter);
gboolean sp_map_uses_letter (const SpRules *rules, char letter);

/* The kinds of tile that the map places through its legend, food aside. */
SpMechanicSet sp_map_get_legend_tiles (const SpRules *rules);
/* Whether a run can ever have this food on its board. */
gboolean sp_rules_uses_food (const SpRules *rules, const SpFoodType *food);
/* Whether any such food is worth points. */
gboolean sp_rules_has_points (const SpRules *rules);
/* Those with a player of their own: the heads on the map, or 1 if there are none or under gravity.
 */
guint sp_rules_count_snakes (const SpRules *rules);
