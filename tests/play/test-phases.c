/* The phases of a run, and its clock. */

#include "sp-test-session.h"

static void
test_ready (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  g_assert_false (play_press (play, "Upr"));
  play_wait (play, G_TIME_SPAN_MINUTE);
  assert_at (play, "game ready loop");
  g_assert_cmpuint (play_game (play)->snakes[0].n_queued, ==, 0);

  play_press (play, "e");
  assert_at (play, "menu - -");
  g_assert_cmpuint (play->n_finished, ==, 0);
}

static void
test_steering_starts (Play *play, gconstpointer data)
{
  sp_session_set_options (play->session, &(SpPlayerOptions){ .steering_starts = TRUE });
  play_start (play, "loop");
  play_press (play, "U");
  play_wait (play, 125 * MS);
  g_assert_cmpint (play_game (play)->snakes[0].direction, ==, SP_DIRECTION_UP);
}

static void
test_speed_ignores_frame_rate (Play *play, gconstpointer data)
{
  static const guint rates[] = { 30, 60, 144 };

  play_start (play, "loop");
  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++)
    {
      gint64 start = play->now;

      play_press (play, "! ");
      for (guint frame = 1; frame <= 10 * rates[i]; frame++)
        {
          play->now = start + frame * G_TIME_SPAN_SECOND / rates[i];
          sp_session_advance (play->session, play->now);
        }
      g_assert_cmpuint (play_game (play)->tick, ==, 80);
    }
}

static void
test_late_wake_up (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  play_press (play, " ");

  /* The tick that was due, and one more from the 200 ms that may be made up. */
  sp_session_advance (play->session, play->now += 125 * MS + 1000 * MS);
  assert_at (play, "game playing loop");
  g_assert_cmpuint (play_game (play)->tick, ==, 2);

  sp_session_advance (play->session, play->now += 5000 * MS);
  assert_at (play, "game paused loop");
  g_assert_cmpuint (play_game (play)->tick, ==, 2);

  play_press (play, " ");
  sp_session_advance (play->session, play->now += 5000 * MS);
  assert_at (play, "game paused loop");
}

static void
test_pause_stops_game_time (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  play_press (play, " ");
  for (guint i = 0; i < 20; i++)
    {
      play_wait (play, 50 * MS);
      play_press (play, "UpU");
      play_wait (play, G_TIME_SPAN_MINUTE);
      assert_at (play, "game paused loop");
      play_press (play, i % 2 == 0 ? "p" : " ");
      assert_at (play, "game resuming loop");
      play_wait (play, 900 * MS);
      assert_at (play, "game playing loop");
    }
  g_assert_cmpuint (play_game (play)->tick, ==, 8);
  g_assert_cmpuint (play_game (play)->snakes[0].turns, ==, 0);
  g_assert_cmpuint (sp_game_get_food_ticks_left (play_game (play), &play_game (play)->foods[0]), ==,
                    92);
}

static void
test_turns_count_while_resuming (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  play_press (play, " ppU");
  g_assert_cmpuint (sp_run_get_count (sp_session_get_run (play->session)), ==, 3);
  play_wait (play, 900 * MS + 125 * MS);
  g_assert_cmpuint (play_game (play)->tick, ==, 1);
  g_assert_cmpint (play_game (play)->snakes[0].direction, ==, SP_DIRECTION_UP);
}

static void
test_forfeit (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  play_press (play, " ");
  for (const char *key = "Ux pr!z"; *key != '\0'; key++)
    {
      play_press (play, "e");
      play_wait (play, G_TIME_SPAN_MINUTE);
      assert_at (play, "game confirm-forfeit loop");
      play_press (play, (char[]){ *key, '\0' });
      assert_at (play, "game resuming loop");
      g_assert_cmpuint (play_game (play)->snakes[0].n_queued, ==, 0);
    }

  play_press (play, "ee");
  assert_at (play, "game over loop");
  sp_assert_ended (play_game (play), "lost", "forfeit");
  g_assert_cmpuint (play->n_finished, ==, 1);
}

static void
test_looking_away_pauses (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  sp_session_interrupt (play->session, play->now);
  assert_at (play, "game ready loop");

  for (const char *key = " e"; *key != '\0'; key++)
    {
      play_press (play, (char[]){ *key, '\0' });
      sp_session_interrupt (play->session, play->now);
      assert_at (play, "game paused loop");
    }
}

static void
test_keys_in_flight (Play *play, gconstpointer data)
{
  play_start (play, "dash");
  play_press (play, " U");
  play_wait (play, 100 * MS + 399 * MS);
  g_assert_true (play_press (play, "LRe r!p"));
  assert_at (play, "game over dash");
  g_assert_cmpuint (play->n_finished, ==, 1);

  play_wait (play, MS);
  play_press (play, "r");
  assert_at (play, "game ready dash");
}

static void
test_restart_is_a_first_run (Play *play, gconstpointer data)
{
  g_autofree char *first = NULL;
  g_autofree char *again = NULL;

  play_edit (play, "{'foods': {'bolt': {'effect': {'type': 'fast', 'ticks': 50}}}, 'difficulties': "
                   "{'dash': {'board': {'map': ['..>b..a', '.......'], 'legend': {'b': 'bolt'}}, "
                   "'goal': {'eat': 1, 'score': 10}}}}");
  sp_session_fix_seed (play->session, 5);
  play_start (play, "dash");
  first = sp_session_describe (play->session);

  play_press (play, " ");
  play_wait (play, 100 * MS);
  g_assert_cmpuint (sp_game_get_interval_us (play_game (play)), ==, 50 * MS);
  g_assert_false (play_press (play, "Ur"));
  play_press (play, "!");
  again = sp_session_describe (play->session);
  g_assert_cmpstr (again, ==, first);
  g_assert_cmpuint (play->n_finished, ==, 1);

  play_press (play, " D");
  play_wait (play, 100 * MS);
  g_assert_cmpint (play_game (play)->snakes[0].direction, ==, SP_DIRECTION_DOWN);
}

static void
test_two_keys (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  sp_session_set_options (play->session, &(SpPlayerOptions){ .assists = SP_ASSIST_TWO_KEYS });
  play_press (play, " UDRR");
  play_wait (play, 250 * MS);
  g_assert_cmpint (play_game (play)->snakes[0].direction, ==, SP_DIRECTION_LEFT);
  g_assert_cmpuint (play_game (play)->snakes[0].turns, ==, 2);
}

static void
test_no_clock (Play *play, gconstpointer data)
{
  play_start (play, "puzzle");
  play_press (play, " RL");
  g_assert_cmpint (sp_session_get_deadline (play->session), ==, SP_NO_DEADLINE);
  sp_assert_board (play_game (play), ".oo>./...sr");

  play_press (play, "Rzzz");
  sp_assert_board (play_game (play), "oo>../...sr");
  play_press (play, "RD");
  assert_at (play, "game over puzzle");
  play_press (play, "zRD");
  sp_assert_ended (play_game (play), "won", "goal");
  g_assert_cmpuint (sp_session_get_report (play->session)->outcome->medal, ==, SP_MEDAL_GOLD);
}

/* Any commands, at any times, on every screen that has a run. */
static void
test_every_command_in_every_phase (Play *play, gconstpointer data)
{
  static const char *const ids[] = { "loop", "dash", "puzzle", "pit" };
  static const char keys[] = "UDLR  ppeer!zx";
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  guint phases_seen = 0;

  for (guint step = 0; step < 1500; step++)
    {
      SpRun *run = sp_session_get_run (play->session);
      guint n_finished = play->n_finished;
      SpPhase phase;

      if (run == NULL && step % 3 == 0)
        sp_session_open (play->session, SP_SCREEN_CHALLENGE_MODE, NULL);
      else if (run == NULL && step % 3 == 1)
        sp_session_practise (play->session, "puzzle", NULL);
      else if (run == NULL)
        play_start (play, ids[g_rand_int_range (rand, 0, G_N_ELEMENTS (ids))]);

      play_press (play, (char[]){ keys[g_rand_int_range (rand, 0, sizeof keys - 1)], '\0' });
      g_assert_cmpuint (play->n_finished, <=, n_finished + 1);
      play_wait (play, g_rand_int_range (rand, 0, 500) * MS);

      run = sp_session_get_run (play->session);
      phase = run != NULL ? sp_run_get_phase (run) : SP_PHASE_READY;
      phases_seen |= 1u << phase;
      if (phase != SP_PHASE_CONFIRM_FORFEIT)
        g_assert_cmpint (phase == SP_PHASE_OVER, ==,
                         run != NULL && play_game (play)->status != SP_STATUS_PLAYING);
      if (phase != SP_PHASE_PLAYING && phase != SP_PHASE_RESUMING
          && sp_session_get_status (play->session).notice == NULL)
        g_assert_cmpint (sp_session_get_deadline (play->session), ==, SP_NO_DEADLINE);
    }
  g_assert_cmphex (phases_seen, ==, (1u << (SP_PHASE_OVER + 1)) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  play_add ("/phases/ready", test_ready);
  play_add ("/phases/steering-starts", test_steering_starts);
  play_add ("/phases/speed-ignores-frame-rate", test_speed_ignores_frame_rate);
  play_add ("/phases/late-wake-up", test_late_wake_up);
  play_add ("/phases/pause-stops-game-time", test_pause_stops_game_time);
  play_add ("/phases/turns-count-while-resuming", test_turns_count_while_resuming);
  play_add ("/phases/forfeit", test_forfeit);
  play_add ("/phases/looking-away-pauses", test_looking_away_pauses);
  play_add ("/phases/keys-in-flight", test_keys_in_flight);
  play_add ("/phases/restart-is-a-first-run", test_restart_is_a_first_run);
  play_add ("/phases/two-keys", test_two_keys);
  play_add ("/phases/no-clock", test_no_clock);
  play_add ("/phases/every-command-in-every-phase", test_every_command_in_every_phase);
  return g_test_run ();
}
