/* What a snake still has to eat for its goal. */

#pragma once

#include "engine/sp-game.h"

typedef struct
{
  guint64 foods; /* good ones */
  guint64 points;
  guint64 growth;
} SpWantedFood;

/* The length that wins. With no goal it is that of a full board, unless mechanics can change it. */
static inline guint
sp_get_goal_length (const SpGame *game)
{
  return sp_rules_has_goal (game->rules) || game->in_force != 0 ? game->rules->goal.length
                                                                : game->board->n_reachable;
}

static inline guint64
sp_get_shortfall (guint64 wanted, guint64 had)
{
  return wanted > had ? wanted - had : 0;
}

static inline SpWantedFood
sp_get_wanted_food (const SpGame *game)
{
  const SpSnake *snake = &game->snakes[0];

  return (SpWantedFood){
    sp_get_shortfall (game->rules->goal.eat, snake->eaten),
    sp_get_shortfall (game->rules->goal.score, snake->score),
    sp_get_shortfall (sp_get_goal_length (game), (guint64) snake->length + snake->growth_owed),
  };
}

/* Whether eating a food that gives @worth would go any way toward @wanted. */
static inline gboolean
sp_wanted_food_includes (const SpWantedFood *wanted, const SpWantedFood *worth)
{
  return (wanted->foods > 0 && worth->foods > 0) || (wanted->points > 0 && worth->points > 0)
         || (wanted->growth > 0 && worth->growth > 0);
}

/* What a food gives, leaving aside what it takes. */
static inline SpWantedFood
sp_get_worth (const SpFoodType *type)
{
  if (type->lethal)
    return (SpWantedFood){ 0 };
  return (SpWantedFood){ !sp_food_type_is_hazard (type), type->points, type->grow };
}
