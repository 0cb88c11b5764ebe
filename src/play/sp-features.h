/* What a board has beyond walls and food, in a player's words. */

#pragma once

#include "engine/sp-mechanic.h"

typedef struct
{
  SpMechanicId id;
  SpTile tile;      /* the map's first of its kind; unused for a twist */
  const char *name; /* translated, as is the next; neither is to be freed */
  const char *help;
} SpFeature;

/* A new array of SpFeature: the twists, those that the blender may bring, the map's tiles, and last
 * its portals and its exit. */
GArray *sp_list_features (const SpRules *rules);

/* Whether snakes play against each other on it, so that points count for nothing. */
gboolean sp_rules_are_for_a_match (const SpRules *rules);
/* "+1 segment": as sp_describe_food(), with nothing about points. */
char *sp_describe_food_in_match (const SpFoodType *food);
