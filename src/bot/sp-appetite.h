/* What a snake still has to eat for its goal. */

#pragma once

#include "engine/sp-game.h"

typedef struct
{
  guint64 foods; /* good ones */
  guint64 points;
  guint64 growth;
} SpAppetite;

/* The length that wins; with no goal at all, that of a full board. */
static inline guint
sp_get_goal_length (const SpGame *game)
{
  return sp_rules_has_goal (game->rules) ? game->rules->goal.length : game->board->n_reachable;
}

static inline guint64
sp_get_shortfall (guint64 wanted, guint64 had)
{
  return wanted > had ? wanted - had : 0;
}

static inline SpAppetite
sp_get_appetite (const SpGame *game)
{
  const SpSnake *snake = &game->snakes[0];

  return (SpAppetite){
    sp_get_shortfall (game->rules->goal.eat, snake->eaten),
    sp_get_shortfall (game->rules->goal.score, snake->score),
    sp_get_shortfall (sp_get_goal_length (game), (guint64) snake->length + snake->growth_owed),
  };
}

/* Whether eating a food that gives @worth would go any way toward @appetite. */
static inline gboolean
sp_appetite_wants (const SpAppetite *appetite, const SpAppetite *worth)
{
  return (appetite->foods > 0 && worth->foods > 0) || (appetite->points > 0 && worth->points > 0)
         || (appetite->growth > 0 && worth->growth > 0);
}

/* What a food gives, leaving aside what it takes. */
static inline SpAppetite
sp_get_worth (const SpFoodType *type)
{
  if (type->lethal)
    return (SpAppetite){ 0 };
  return (SpAppetite){ !sp_food_type_is_hazard (type), type->points, type->grow };
}
