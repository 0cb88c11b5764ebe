#include "paint/sp-sample.h"

static SpFoodType *
add_food (SpRules *rules, const char *letter, SpShape shape, const char *color,
          SpAnimation animation)
{
  SpFoodType *food = sp_rules_add_food (rules, letter);

  food->look = (SpFoodLook){ .shape = shape, .color = g_strdup (color), .animation = animation };
  sp_map_set_food_letter (rules, *letter, food);
  return food;
}

static SpGame *
play (SpRules *rules, const char *moves)
{
  SpGame *game;

  rules->speed = (SpSpeed){ .rate = SP_MILLION, .max = SP_MILLION };
  rules->special_every_ticks = 1;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  for (const char *move = moves; *move != '\0'; move++)
    {
      SpDirection direction;

      if (sp_direction_from_letter (*move, &direction))
        sp_game_steer (game, 0, direction);
      sp_game_tick (game);
    }
  return game;
}

SpGame *
sp_sample_snake_new (void)
{
  g_autoptr (SpRules) rules = sp_rules_new ();

  rules->width = 5;
  rules->height = 3;
  rules->map = g_ref_string_new ("....."
                                 "....."
                                 ">m...");
  rules->start_length = 1;
  add_food (rules, "m", SP_SHAPE_CIRCLE, "food", SP_ANIMATION_NONE)->grow = 10;
  return play (rules, "RRRRULLLURR");
}

SpGame *
sp_sample_game_new (void)
{
  g_autoptr (SpRules) rules = sp_rules_new ();

  rules->width = 8;
  rules->height = 5;
  rules->map = g_ref_string_new ("##......"
                                 "#.....a."
                                 "........"
                                 ".>m.t..b"
                                 "......##");
  rules->start_length = 2;
  add_food (rules, "a", SP_SHAPE_APPLE, "food", SP_ANIMATION_GLOW);
  add_food (rules, "b", SP_SHAPE_STAR, "bonus_food", SP_ANIMATION_PULSE);
  add_food (rules, "t", SP_SHAPE_DIAMOND, "poison_food", SP_ANIMATION_GLOW);
  add_food (rules, "m", SP_SHAPE_CIRCLE, "food", SP_ANIMATION_NONE)->grow = 5;
  return play (rules, "RUURR");
}
