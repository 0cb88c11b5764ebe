/* What the food of some rules can do for their goal, at the very most. */

#pragma once

#include "bot/sp-appetite.h"

typedef struct
{
  SpAppetite *worths;  /* the most that each type of food can give */
  SpAppetite richest;  /* the most that any can */
  SpAppetite plainest; /* the least that any does, of those that give something */
  SpAppetite spawned;  /* not zero where food that gives it can appear */
  gboolean has_specials;
} SpLarder;

SpLarder *sp_larder_new (const SpRules *rules);
void sp_larder_free (SpLarder *larder);

/* Sets how much of what is on the board the snake can do without. FALSE if there is not enough for
 * its appetite, and never will be. */
gboolean sp_larder_take_stock (const SpLarder *larder, const SpGame *game,
                               const SpAppetite *appetite, SpAppetite *spare);

gboolean sp_larder_is_wanted (const SpLarder *larder, const SpGame *game,
                              const SpAppetite *appetite, const SpFood *food);
gboolean sp_larder_is_required (const SpLarder *larder, const SpGame *game, const SpAppetite *spare,
                                const SpFood *food);

/* The soonest that a food could be eaten which is not yet on the board, with none eaten before. */
guint sp_larder_get_ticks_to_new_food (const SpLarder *larder, const SpGame *game);

/* How many foods the goal takes, if each gives this much; times @scale. */
guint64 sp_count_meals (const SpGame *game, const SpAppetite *appetite, const SpAppetite *each,
                        guint scale);
