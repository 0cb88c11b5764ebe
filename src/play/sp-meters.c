#include "play/sp-meters.h"

#include <glib/gi18n.h>

static guint
get_longest_effect (const SpRules *rules, SpEffect effect)
{
  guint ticks = 0;

  for (guint i = 0; i < rules->n_foods; i++)
    if (rules->foods[i].effect.type == effect && sp_rules_uses_food (rules, &rules->foods[i]))
      ticks = MAX (ticks, rules->foods[i].effect.ticks);
  return ticks;
}

static SpMeter
read_effect (const SpGame *game, SpEffect effect, const char *label)
{
  return (SpMeter){ SP_METER_EFFECT, label, sp_game_get_effect_ticks_left (game, 0, effect),
                    get_longest_effect (game->rules, effect), NULL };
}

static SpMeter
read_twist (const SpGame *game, SpMechanicId twist)
{
  SpMeter meter = { .type = SP_METER_EFFECT, .label = _ (sp_mechanics[twist]->name) };

  meter.value = sp_mechanics[twist]->get_ticks_left (game, 0, &meter.full);
  if (!sp_game_has (game, twist))
    meter.value = 0;
  return meter;
}

static SpMeter
read_limit (const char *label, guint limit, guint used)
{
  return (SpMeter){ SP_METER_LIMIT, label, limit - MIN (used, limit),
                    limit != SP_UNLIMITED ? MAX (limit, 1) : 0, NULL };
}

guint
sp_read_meters (const SpGame *game, SpMeter meters[SP_MAX_METERS])
{
  const SpGoal *goal = &game->rules->goal;
  const SpSnake *snake = &game->snakes[0];
  gboolean open = sp_game_exit_is_open (game, 0);
  guint n_plates;
  guint n_pressed = sp_game_count_pressed_plates (game, &n_plates);
  const SpMeter all[] = {
    { SP_METER_GOAL, _ ("Food eaten"), snake->eaten, goal->eat, NULL },
    { SP_METER_GOAL, _ ("Cleared"), game->n_placed_good - game->n_placed_good_left,
      goal->clear ? game->n_placed_good : 0, NULL },
    { SP_METER_GOAL, _ ("Points"), snake->score, goal->score, NULL },
    { SP_METER_GOAL, _ ("Length"), snake->length, goal->length, NULL },
    { SP_METER_GOAL, _ ("Moves survived"), game->tick, goal->survive_ticks, NULL },
    { SP_METER_GOAL, _ ("Plates pressed"), n_pressed, goal->plates ? n_plates : 0, NULL },
    { SP_METER_GOAL, _ ("Exit"), open, goal->exit,
      open ? C_ ("exit", "Open") : C_ ("exit", "Closed") },
    read_limit (_ ("Moves left"), game->rules->limit.ticks, game->tick),
    read_limit (_ ("Turns left"), game->rules->limit.turns, snake->turns),
    /* Translators: four timed effects, as short as may be. */
    read_effect (game, SP_EFFECT_SLOW, C_ ("effect", "Slow")),
    read_effect (game, SP_EFFECT_FAST, C_ ("effect", "Fast")),
    read_effect (game, SP_EFFECT_PHASE, C_ ("effect", "Ghostly")),
    read_effect (game, SP_EFFECT_DOUBLE, C_ ("effect", "Lucky")),
  };
  guint count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].full > 0)
      meters[count++] = all[i];
  for (SpMechanicSet left = game->in_force != 0 ? sp_rules_get_mechanics (game->rules) : 0;
       left != 0;)
    {
      SpMechanicId twist = sp_mechanic_set_pop (&left);

      if (sp_mechanics[twist]->get_ticks_left != NULL)
        meters[count++] = read_twist (game, twist);
    }
  return count;
}
