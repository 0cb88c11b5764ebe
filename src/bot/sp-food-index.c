#include "bot/sp-food-index.h"

static guint
get_greatest_multiplier (const SpRules *rules)
{
  guint factor = SP_MILLION;

  for (guint i = 0; i < rules->n_foods; i++)
    if (rules->foods[i].effect.type == SP_EFFECT_DOUBLE
        && sp_rules_uses_food (rules, &rules->foods[i]))
      factor = MAX (factor, rules->foods[i].effect.factor);
  return factor;
}

static guint64
get_least_above_zero (guint64 one, guint64 other)
{
  return one == 0 || other == 0 ? MAX (one, other) : MIN (one, other);
}

static void
add_food (SpWantedFood *sum, const SpWantedFood *more)
{
  sum->foods += more->foods;
  sum->points += more->points;
  sum->growth += more->growth;
}

SpFoodIndex *
sp_food_index_new (const SpRules *rules)
{
  SpFoodIndex *food_index = g_new0 (SpFoodIndex, 1);
  guint multiplier = get_greatest_multiplier (rules);

  food_index->worths = g_new0 (SpWantedFood, rules->n_foods);
  for (guint i = 0; i < rules->n_foods; i++)
    {
      const SpFoodType *type = &rules->foods[i];
      SpWantedFood *worth = &food_index->worths[i];

      food_index->spawns |= type->count > 0 || type->chance > 0;
      if (!sp_rules_uses_food (rules, type))
        continue;

      *worth = sp_get_worth (type);
      food_index->plainest.points =
          get_least_above_zero (food_index->plainest.points, worth->points);
      food_index->plainest.growth =
          get_least_above_zero (food_index->plainest.growth, worth->growth);
      worth->points = worth->points * multiplier / SP_MILLION;
      food_index->richest.points = MAX (food_index->richest.points, worth->points);
      food_index->richest.growth = MAX (food_index->richest.growth, worth->growth);
      if (type->count > 0 || type->chance > 0)
        add_food (&food_index->spawned, worth);
      food_index->has_specials |= type->chance > 0;
    }
  return food_index;
}

void
sp_food_index_free (SpFoodIndex *food_index)
{
  g_free (food_index->worths);
  g_free (food_index);
}

static gboolean
find_spare (guint64 supply, guint64 wanted, guint64 spawned, guint64 *spare)
{
  *spare = spawned > 0 ? G_MAXUINT64 : supply - wanted;
  return spawned > 0 || supply >= wanted;
}

gboolean
sp_food_index_find_spare (const SpFoodIndex *food_index, const SpGame *game,
                          const SpWantedFood *wanted, SpWantedFood *spare)
{
  SpWantedFood supply = { 0 };

  for (guint i = 0; i < game->n_foods; i++)
    add_food (&supply, &food_index->worths[game->foods[i].type]);
  return find_spare (supply.foods, wanted->foods, food_index->spawned.foods, &spare->foods)
         && find_spare (supply.points, wanted->points, food_index->spawned.points, &spare->points)
         && find_spare (supply.growth, wanted->growth, food_index->spawned.growth, &spare->growth);
}

static gboolean
must_clear (const SpFoodIndex *food_index, const SpGame *game, const SpFood *food)
{
  return game->rules->goal.clear && food->origin == SP_FOOD_PLACED
         && food_index->worths[food->type].foods > 0;
}

gboolean
sp_food_index_is_wanted (const SpFoodIndex *food_index, const SpGame *game,
                         const SpWantedFood *wanted, const SpFood *food)
{
  return must_clear (food_index, game, food)
         || sp_wanted_food_includes (wanted, &food_index->worths[food->type]);
}

gboolean
sp_food_index_is_required (const SpFoodIndex *food_index, const SpGame *game,
                           const SpWantedFood *spare, const SpFood *food)
{
  const SpWantedFood *worth = &food_index->worths[food->type];

  return must_clear (food_index, game, food) || worth->foods > spare->foods
         || worth->points > spare->points || worth->growth > spare->growth;
}

guint
sp_food_index_get_ticks_to_new_food (const SpFoodIndex *food_index, const SpGame *game)
{
  guint every = game->rules->special_every_ticks;
  guint ticks = game->n_missing > 0 ? 1 : game->next_expiry_tick - game->tick;

  if (food_index->has_specials)
    ticks = MIN (ticks, every - game->tick % every);
  return MIN (ticks, G_MAXUINT16) + 1;
}

static guint64
divide_up (guint64 dividend, guint64 divisor)
{
  return divisor > 0 ? (dividend + divisor - 1) / divisor : 0;
}

guint64
sp_count_meals (const SpGame *game, const SpWantedFood *wanted, const SpWantedFood *each,
                guint scale)
{
  guint64 foods = MAX (wanted->foods, game->rules->goal.clear ? game->n_placed_good_left : 0);
  guint64 for_points = divide_up (wanted->points * scale, each->points);
  guint64 for_growth = divide_up (wanted->growth * scale, each->growth);

  return MAX (foods * scale, MAX (for_points, for_growth));
}
