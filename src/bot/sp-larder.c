#include "bot/sp-larder.h"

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
add_appetite (SpAppetite *sum, const SpAppetite *more)
{
  sum->foods += more->foods;
  sum->points += more->points;
  sum->growth += more->growth;
}

SpLarder *
sp_larder_new (const SpRules *rules)
{
  SpLarder *larder = g_new0 (SpLarder, 1);
  guint multiplier = get_greatest_multiplier (rules);

  larder->worths = g_new0 (SpAppetite, rules->n_foods);
  for (guint i = 0; i < rules->n_foods; i++)
    {
      const SpFoodType *type = &rules->foods[i];
      SpAppetite *worth = &larder->worths[i];

      if (!sp_rules_uses_food (rules, type))
        continue;

      *worth = sp_get_worth (type);
      larder->plainest.points = get_least_above_zero (larder->plainest.points, worth->points);
      larder->plainest.growth = get_least_above_zero (larder->plainest.growth, worth->growth);
      worth->points = worth->points * multiplier / SP_MILLION;
      larder->richest.points = MAX (larder->richest.points, worth->points);
      larder->richest.growth = MAX (larder->richest.growth, worth->growth);
      if (type->count > 0 || type->chance > 0)
        add_appetite (&larder->spawned, worth);
      larder->has_specials |= type->chance > 0;
    }
  return larder;
}

void
sp_larder_free (SpLarder *larder)
{
  g_free (larder->worths);
  g_free (larder);
}

static gboolean
find_spare (guint64 supply, guint64 wanted, guint64 spawned, guint64 *spare)
{
  *spare = spawned > 0 ? G_MAXUINT64 : supply - wanted;
  return spawned > 0 || supply >= wanted;
}

gboolean
sp_larder_take_stock (const SpLarder *larder, const SpGame *game, const SpAppetite *appetite,
                      SpAppetite *spare)
{
  SpAppetite supply = { 0 };

  for (guint i = 0; i < game->n_foods; i++)
    add_appetite (&supply, &larder->worths[game->foods[i].type]);
  return find_spare (supply.foods, appetite->foods, larder->spawned.foods, &spare->foods)
         && find_spare (supply.points, appetite->points, larder->spawned.points, &spare->points)
         && find_spare (supply.growth, appetite->growth, larder->spawned.growth, &spare->growth);
}

static gboolean
must_clear (const SpLarder *larder, const SpGame *game, const SpFood *food)
{
  return game->rules->goal.clear && food->origin == SP_FOOD_PLACED
         && larder->worths[food->type].foods > 0;
}

gboolean
sp_larder_is_wanted (const SpLarder *larder, const SpGame *game, const SpAppetite *appetite,
                     const SpFood *food)
{
  return must_clear (larder, game, food)
         || sp_appetite_wants (appetite, &larder->worths[food->type]);
}

gboolean
sp_larder_is_required (const SpLarder *larder, const SpGame *game, const SpAppetite *spare,
                       const SpFood *food)
{
  const SpAppetite *worth = &larder->worths[food->type];

  return must_clear (larder, game, food) || worth->foods > spare->foods
         || worth->points > spare->points || worth->growth > spare->growth;
}

guint
sp_larder_get_ticks_to_new_food (const SpLarder *larder, const SpGame *game)
{
  guint every = game->rules->special_every_ticks;
  guint ticks = game->n_missing > 0 ? 1 : game->next_expiry_tick - game->tick;

  if (larder->has_specials)
    ticks = MIN (ticks, every - game->tick % every);
  return MIN (ticks, G_MAXUINT16) + 1;
}

static guint64
divide_up (guint64 dividend, guint64 divisor)
{
  return divisor > 0 ? (dividend + divisor - 1) / divisor : 0;
}

guint64
sp_count_meals (const SpGame *game, const SpAppetite *appetite, const SpAppetite *each, guint scale)
{
  guint64 foods = MAX (appetite->foods, game->rules->goal.clear ? game->n_placed_good_left : 0);
  guint64 for_points = divide_up (appetite->points * scale, each->points);
  guint64 for_growth = divide_up (appetite->growth * scale, each->growth);

  return MAX (foods * scale, MAX (for_points, for_growth));
}
