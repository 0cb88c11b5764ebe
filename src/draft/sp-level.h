/* A level: the rules of a challenge while they are being edited.
 *
 * It always has a map with exactly one head, but need not be fit to play. It has no solution, and
 * its id means nothing until it is saved. Every level returned is new, and the caller's.
 */

#pragma once

#include "content/sp-catalog.h"
#include "engine/sp-board.h"

/* Bare floor and a snake. */
SpRules *sp_level_new (void);
/* Plays as @rules do, with their first snake alone. It pays no reward. */
SpRules *sp_level_new_from_rules (const SpRules *rules);
/* The same, named as a copy in the player's language. */
SpRules *sp_level_new_copy (const SpRules *rules);
/* Grows or shrinks at the right and the bottom. A frame of walls moves along; the head stays on. */
SpRules *sp_level_new_resized (const SpRules *level, guint width, guint height);

gboolean sp_level_equal (const SpRules *one, const SpRules *other);

/* The goal follows the map: an exit is to be entered, and the first good food is to be eaten. */
void sp_level_set_map (SpRules *level, const char *map);
SpStart sp_level_get_start (const SpRules *level);
gboolean sp_level_places_good_food (const SpRules *level);

/* The first end of a portal that has no twin, or SP_NO_CELL. */
SpCell sp_map_find_lone_portal (const char *map);

/* The ids of the catalogue's foods, then of those that only the level has. */
GStrv sp_level_list_foods (const SpRules *level, const SpCatalog *catalog);
/* The level's own version of a food, or else the catalogue's, or NULL. */
const SpFoodType *sp_level_find_food (const SpRules *level, const SpCatalog *catalog,
                                      const char *id);
/* The level's own food of that id, copied from @food if it has none yet. */
SpFoodType *sp_level_ensure_food (SpRules *level, const SpFoodType *food);
/* The letter that places this food, added to the legend if need be; NUL if all are taken. */
char sp_level_ensure_letter (SpRules *level, const SpFoodType *food);
