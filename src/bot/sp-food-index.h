/* What the food of some rules can do for their goal, at the very most. */

#pragma once

#include "bot/sp-wanted-food.h"

typedef struct
{
  SpWantedFood *worths;  /* the most that each type of food can give */
  SpWantedFood richest;  /* the most that any can */
  SpWantedFood plainest; /* the least that any does, of those that give something */
  SpWantedFood spawned;  /* not zero where food that gives it can appear */
  gboolean spawns;       /* food of any kind can appear */
  gboolean has_specials;
} SpFoodIndex;

SpFoodIndex *sp_food_index_new (const SpRules *rules);
void sp_food_index_free (SpFoodIndex *food_index);

/* Sets how much of what is on the board the snake can do without. FALSE if there is not enough for
 * its goal, and never will be. */
gboolean sp_food_index_find_spare (const SpFoodIndex *food_index, const SpGame *game,
                                   const SpWantedFood *wanted, SpWantedFood *spare);

gboolean sp_food_index_is_wanted (const SpFoodIndex *food_index, const SpGame *game,
                                  const SpWantedFood *wanted, const SpFood *food);
gboolean sp_food_index_is_required (const SpFoodIndex *food_index, const SpGame *game,
                                    const SpWantedFood *spare, const SpFood *food);

/* The soonest that a food could be eaten which is not yet on the board, with none eaten before. */
guint sp_food_index_get_ticks_to_new_food (const SpFoodIndex *food_index, const SpGame *game);

/* How many foods the goal takes, if each gives this much; times @scale. */
guint64 sp_count_meals (const SpGame *game, const SpWantedFood *wanted, const SpWantedFood *each,
                        guint scale);
