/* The queue of turns, and the length of a tick. */

#include "support/sp-test-board.h"

static SpGame *
start (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (25, 25);

  return sp_game_new (rules, 1, SP_ASSIST_NONE);
}

static void
test_queue (void)
{
  static const struct
  {
    const char *keys_in_one_tick;
    const char *moves;
  } cases[] = {
    { "UL", "ULLLL" },      { "ULDRULDRUL", "ULDDD" }, { "L", "RRRRR" },
    { "RRRRRRU", "UUUUU" }, { "UUD", "UUUUU" },        { "UDR", "URRRR" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpGame) game = start ();
      char moves[6] = "";

      for (const char *key = cases[i].keys_in_one_tick; *key != '\0'; key++)
        {
          SpDirection direction;

          g_assert_true (sp_direction_from_letter (*key, &direction));
          sp_game_steer (game, 0, direction);
        }
      for (gsize tick = 0; tick < sizeof moves - 1; tick++)
        {
          sp_game_tick (game);
          moves[tick] = sp_direction_to_letter (game->snakes[0].direction);
        }
      g_assert_cmpstr (moves, ==, cases[i].moves);
      sp_assert_playing (game);
    }
}

static void
test_clearing (void)
{
  g_autoptr (SpGame) game = start ();

  g_assert_true (sp_game_steer (game, 0, SP_DIRECTION_UP));
  g_assert_cmpint (sp_snake_get_intent (&game->snakes[0]), ==, SP_DIRECTION_UP);
  sp_game_clear_turns (game);
  sp_game_tick (game);
  g_assert_cmpint (game->snakes[0].direction, ==, SP_DIRECTION_RIGHT);
  g_assert_cmpuint (game->snakes[0].turns, ==, 0);
}

static void
test_rate_follows_score (void)
{
  const SpSpeed speed = {
    .rate = 8 * SP_MILLION, .every_points = 80, .step = SP_MILLION, .max = 14 * SP_MILLION
  };

  g_assert_cmpuint (sp_speed_get_interval_us (&speed, 0), ==, 125000);
  g_assert_cmpuint (sp_speed_get_interval_us (&speed, 79), ==, 125000);
  g_assert_cmpuint (sp_speed_get_interval_us (&speed, 80), ==, 111111);
  g_assert_cmpuint (sp_speed_get_interval_us (&speed, 240), ==, 90909);
  g_assert_cmpuint (sp_speed_get_interval_us (&speed, 480), ==, 71429);
  g_assert_cmpuint (sp_speed_get_interval_us (&speed, G_MAXUINT), ==, 71429);
}

static void
test_interval_as_start (void)
{
  SpSpeed speed = {
    .interval_us = 70000, .every_points = 10, .step = SP_MILLION / 2, .max = 60 * SP_MILLION
  };

  g_assert_cmpuint (sp_speed_get_interval_us (&speed, 0), ==, 70000);
  g_assert_cmpuint (sp_speed_get_interval_us (&speed, 10), ==, 67633);

  speed.max = 10 * SP_MILLION;
  g_assert_cmpuint (sp_speed_get_interval_us (&speed, 1000), ==, 70000);
}

static void
test_rate_falls_with_score (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>at..");
  g_autoptr (SpGame) game = NULL;

  rules->speed.every_points = 10;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (game, ".");
  g_assert_cmpuint (sp_game_get_interval_us (game), ==, 111111);
  sp_test_play (game, ".");
  g_assert_cmpuint (sp_game_get_interval_us (game), ==, 125000);
  g_assert_cmpuint (game->elapsed_us, ==, 125000 + 111111);
}

static void
test_assisted_clocks (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (9, 9);
  g_autoptr (SpGame) slow = sp_game_new (rules, 1, SP_ASSIST_HALF_SPEED);
  g_autoptr (SpGame) on_key = sp_game_new (rules, 1, SP_ASSIST_ON_KEY);

  g_assert_cmpuint (sp_game_get_interval_us (slow), ==, 250000);
  g_assert_true (sp_game_has_clock (slow));
  g_assert_cmpuint (sp_game_get_interval_us (on_key), ==, 0);
  g_assert_false (sp_game_has_clock (on_key));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/turning/queue", test_queue);
  g_test_add_func ("/turning/clearing", test_clearing);
  g_test_add_func ("/speed/rate-follows-score", test_rate_follows_score);
  g_test_add_func ("/speed/interval-as-start", test_interval_as_start);
  g_test_add_func ("/speed/rate-falls-with-score", test_rate_falls_with_score);
  g_test_add_func ("/speed/assists", test_assisted_clocks);
  return g_test_run ();
}
