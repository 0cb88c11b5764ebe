/* A level: the rules of a challenge while they are being edited.
 *
 * It always has a map with at least one head, but need not be fit to play. It has no solution, and
 * its id means nothing until it is saved. Every level returned is new, and the caller's.
 */

#pragma once

#include "content/sp-catalog.h"
#include "draft/sp-sheet.h"

/* Bare floor and a snake. */
SpRules *sp_level_new (void);
/* It has all that @rules have, but is a challenge and is not hidden. */
SpRules *sp_level_new_from_rules (const SpRules *rules);
/* The same, named as a copy in the player's language. */
SpRules *sp_level_new_copy (const SpRules *rules);
/* Grows or shrinks at the right and the bottom. A frame of walls moves along; one snake stays on.
 */
SpRules *sp_level_new_resized (const SpRules *level, guint width, guint height);

/* As it is played and saved. With no goal that is an arcade preset, which always has food. */
SpRules *sp_level_to_rules (const SpRules *level, const SpCatalog *catalog);

gboolean sp_level_equal (const SpRules *one, const SpRules *other);

/* As sp_sheet_write(), and the goal follows the map: a new exit is to be entered, the first good
 * food is to be eaten, and nothing is asked of what has gone. */
gboolean sp_level_set_sheet (SpRules *level, const SpSheet *sheet);
/* Whether it combines with those that are on. */
gboolean sp_level_can_add_twist (const SpRules *level, SpMechanicId twist);
/* Switches it on with its defaults, or off. Gravity sets the rules that it needs. */
void sp_level_set_twist (SpRules *level, SpMechanicId twist, gboolean on);

gboolean sp_level_contains (const SpRules *level, SpSheetSpot spot);
gboolean sp_level_has_tile (const SpRules *level, SpMechanicId kind);
gboolean sp_level_places_good_food (const SpRules *level);
guint sp_level_get_most_snakes (const SpRules *level);

/* The ids of the catalogue's foods, then of those that only the level has. */
GStrv sp_level_list_foods (const SpRules *level, const SpCatalog *catalog);
/* The level's own version of a food, or else the catalogue's, or NULL. */
const SpFoodType *sp_level_find_food (const SpRules *level, const SpCatalog *catalog,
                                      const char *id);
/* The level's own food of that id, copied from @food if it has none yet. */
SpFoodType *sp_level_ensure_food (SpRules *level, const SpFoodType *food);
