/* Step 5 of a tick: points, penalties, cuts and timed effects. */

#include "support/sp-test-board.h"

static SpGame *
play (SpRules *rules, const char *keys)
{
  SpGame *game = sp_game_new (rules, 1, SP_ASSIST_NONE);

  sp_test_play (game, keys);
  return game;
}

static void
give_effect (SpRules *rules, char letter, SpEffect effect, guint ticks)
{
  sp_test_food (rules, letter)->effect.type = effect;
  sp_test_food (rules, letter)->effect.ticks = ticks;
}

static void
test_tally (void)
{
  static const struct
  {
    const char *map;
    const char *keys;
    guint score, eaten, length;
    const char *cause;
  } cases[] = {
    { "..>ab..", "..", 35, 2, 5, NULL },      { "..>at..", "..", 5, 1, 3, NULL },
    { "..>t...", ".", 0, 0, 2, NULL },        { "..>bbat..", "....", 50, 3, 5, NULL },
    { "..>tt..", "..", 0, 0, 1, "poison" },   { "..>ak..", "..", 10, 1, 4, "lethal" },
    { "..>mt.....", ".....", 0, 1, 4, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
      g_autoptr (SpGame) game = play (rules, cases[i].keys);

      g_test_message ("%s", cases[i].map);
      g_assert_cmpuint (game->snakes[0].score, ==, cases[i].score);
      g_assert_cmpuint (game->snakes[0].eaten, ==, cases[i].eaten);
      g_assert_cmpuint (game->snakes[0].length, ==, cases[i].length);
      g_assert_cmpstr (sp_cause_to_nick (game->cause), ==, cases[i].cause);
    }
}

static void
test_penalty_and_cut (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (5, 5);
  SpFoodType *toxic = sp_test_food (rules, 't');
  static const guint penalties[][2] = { { 0, 0 },   { 3, 3 },    { 50, 5 },
                                        { 51, 10 }, { 100, 10 }, { 101, 15 } };

  for (gsize i = 0; i < G_N_ELEMENTS (penalties); i++)
    g_assert_cmpuint (sp_food_type_get_penalty (toxic, penalties[i][0]), ==, penalties[i][1]);
  g_assert_cmpuint (sp_food_type_get_cut (toxic, 19), ==, 1);
  g_assert_cmpuint (sp_food_type_get_cut (toxic, 20), ==, 2);

  toxic->shrink.min = 2;
  toxic->shrink.divisor = 5;
  g_assert_cmpuint (sp_food_type_get_cut (toxic, 4), ==, 2);
  g_assert_cmpuint (sp_food_type_get_cut (toxic, 15), ==, 3);
}

static void
test_points_come_before_the_penalty (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>t..");
  g_autoptr (SpGame) game = NULL;

  sp_test_food (rules, 't')->points = 60;
  game = play (rules, ".");
  g_assert_cmpuint (game->snakes[0].score, ==, 50);
  g_assert_cmpuint (game->n_events, ==, 1);
  g_assert_cmpint (game->events[0].points, ==, 50);
  g_assert_cmpuint (game->events[0].segments_lost, ==, 1);
}

static void
test_grow_ten_then_shrink (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>mt.....");
  g_autoptr (SpGame) game = NULL;

  sp_test_food (rules, 'm')->grow = 10;
  game = play (rules, "....");
  sp_assert_board (game, "...ooo>...");
  g_assert_cmpuint (game->snakes[0].growth_owed, ==, 0);
}

static void
test_cost_is_what_eating_takes (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>bmtt..");
  SpFoodType *toxic = sp_test_food (rules, 't');
  g_autoptr (SpGame) game = NULL;
  SpFoodCost cost;

  toxic->shrink.min = 3;
  game = play (rules, "..");
  cost = sp_game_get_food_cost (game, 0, toxic);
  g_assert_cmpuint (cost.points, ==, 5);
  g_assert_cmpuint (cost.segments, ==, 3);
  g_assert_false (cost.fatal);

  sp_test_play (game, ".");
  g_assert_true (sp_game_get_food_cost (game, 0, toxic).fatal);
  sp_test_play (game, ".");
  sp_assert_ended (game, "lost", "poison");
}

static void
test_speed_effects (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>ab........");
  g_autoptr (SpGame) game = NULL;
  static const guint intervals[] = { 250000, 125000, 62500, 62500, 125000 };

  give_effect (rules, 'a', SP_EFFECT_SLOW, 2);
  give_effect (rules, 'b', SP_EFFECT_FAST, 3);
  game = play (rules, "");
  for (gsize i = 0; i < G_N_ELEMENTS (intervals); i++)
    {
      sp_game_tick (game);
      g_assert_cmpuint (sp_game_get_interval_us (game), ==, intervals[i]);
    }
}

static void
test_double_points (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>baaa..");
  g_autoptr (SpGame) game = NULL;

  give_effect (rules, 'b', SP_EFFECT_DOUBLE, 2);
  game = play (rules, "....");
  g_assert_cmpuint (game->snakes[0].score, ==, 25 + 20 + 20 + 10);
}

static void
test_phase (void)
{
  for (guint ticks = 2; ticks <= 3; ticks++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new ("......./....>b./.......");
      g_autoptr (SpGame) game = NULL;

      rules->start_length = 5;
      give_effect (rules, 'b', SP_EFFECT_PHASE, ticks);
      game = play (rules, ".DLU.");
      sp_assert_board (game, ticks == 3 ? "....^../....oo./....oo." : "......./..oooo./....^o.");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/eating/tally", test_tally);
  g_test_add_func ("/eating/penalty-and-cut", test_penalty_and_cut);
  g_test_add_func ("/eating/points-before-penalty", test_points_come_before_the_penalty);
  g_test_add_func ("/eating/grow-ten-then-shrink", test_grow_ten_then_shrink);
  g_test_add_func ("/eating/cost", test_cost_is_what_eating_takes);
  g_test_add_func ("/eating/effects/speed", test_speed_effects);
  g_test_add_func ("/eating/effects/double", test_double_points);
  g_test_add_func ("/eating/effects/phase", test_phase);
  return g_test_run ();
}
