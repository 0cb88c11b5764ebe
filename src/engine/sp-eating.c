/* What food gives and takes. */

#include "engine/sp-game-private.h"

static guint
add_saturating (guint value, guint64 more)
{
  return (guint) MIN (value + more, G_MAXUINT);
}

static guint
get_score_after_points (const SpSnake *snake, const SpFoodType *type, guint tick)
{
  const SpActiveEffect *doubling = &snake->effects[SP_EFFECT_DOUBLE];
  guint64 points = type->points;

  if (doubling->last_tick >= tick)
    points = points * doubling->factor / SP_MILLION;
  return add_saturating (snake->score, points);
}

static SpFoodCost
get_cost (const SpFoodType *type, guint score, guint length)
{
  guint cut = sp_food_type_get_cut (type, length);

  return (SpFoodCost){
    .points = sp_food_type_get_penalty (type, score),
    .segments = MIN (cut, length - 1),
    .fatal = type->lethal || (cut > 0 && cut >= length - 1),
  };
}

SpFoodCost
sp_game_get_food_cost (const SpGame *game, guint snake, const SpFoodType *food)
{
  const SpSnake *eater = &game->snakes[snake];

  return get_cost (food,
                   get_score_after_points (&game->snakes[eater->player], food, game->tick + 1),
                   eater->length + sp_game_would_grow (game, snake, food));
}

void
sp_game_owe_growth (SpGame *game, guint snake, const SpFood *food)
{
  guint *owed = &game->snakes[snake].growth_owed;

  *owed = add_saturating (*owed, game->rules->foods[food->type].grow);
}

void
sp_game_eat (SpGame *game, guint snake, SpCell cell)
{
  SpSnake *eater = &game->snakes[snake];
  SpSnake *player = &game->snakes[eater->player];
  const SpFood food = *sp_game_get_food_at (game, cell);
  const SpFoodType *type = &game->rules->foods[food.type];
  guint score = get_score_after_points (player, type, game->tick);
  SpFoodCost cost = get_cost (type, score, eater->length);
  SpEvent *event = sp_game_add_event (game, SP_EVENT_ATE, snake, cell);

  event->food_type = food.type;
  event->points = (gint64) score - cost.points - player->score;
  event->segments_lost = cost.segments;

  sp_game_remove_food (game, cell);
  player->score = score - cost.points;
  if (cost.segments > 0)
    {
      for (guint i = 0; i < cost.segments; i++)
        sp_game_pop_tail (game, eater);
      eater->growth_owed = 0;
      eater->tail_moved = FALSE;
    }
  if (type->effect.type != SP_EFFECT_NONE)
    player->effects[type->effect.type] =
        (SpActiveEffect){ game->tick + type->effect.ticks, type->effect.factor };
  if (cost.fatal)
    sp_game_kill (game, snake, type->lethal ? SP_CAUSE_LETHAL : SP_CAUSE_POISON, cell);
  if (sp_food_type_is_hazard (type))
    return;

  player->eaten++;
  sp_snake_edit_segment (eater, 0)->fed = TRUE;
  for (SpMechanicSet left = game->in_force; left != 0;)
    {
      const SpMechanic *mechanic = sp_mechanics[sp_mechanic_set_pop (&left)];

      if (mechanic->moves_head != NULL)
        mechanic->moves_head (game, snake, &food);
    }
  if (game->in_force != 0)
    game->scratch->meals[game->scratch->n_meals++] = (SpMeal){ cell, snake };
}

void
sp_game_tell_of_meals (SpGame *game)
{
  SpScratch *scratch = game->scratch;

  for (const SpMeal *meal = scratch->meals; meal < scratch->meals + scratch->n_meals; meal++)
    for (SpMechanicSet left = game->in_force; left != 0;)
      {
        const SpMechanic *mechanic = sp_mechanics[sp_mechanic_set_pop (&left)];

        if (mechanic->ate != NULL)
          mechanic->ate (game, meal->snake, meal->cell);
      }
  scratch->n_meals = 0;
}
