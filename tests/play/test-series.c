/* Challenge Mode and practice: what follows a result, and when. */

#include "sp-test-session.h"

#include "play/sp-challenge-order.h"
#include "progress/sp-standing.h"

static void
win (Play *play)
{
  play_press (play, " ");
  play_wait (play, 200 * MS);
}

static void
lose (Play *play)
{
  play_press (play, " U");
  play_wait (play, 100 * MS);
}

static SpPhase
get_phase (Play *play)
{
  return sp_run_get_phase (sp_session_get_run (play->session));
}

static void
test_challenge_mode_timing (Play *play, gconstpointer data)
{
  g_assert_true (sp_session_open (play->session, SP_SCREEN_CHALLENGE_MODE, NULL));
  win (play);
  g_assert_cmpstr (sp_session_get_status (play->session).notice->verdict, ==, "✓ Success!");

  play_wait (play, 999 * MS);
  g_assert_false (play_press (play, "r"));
  g_assert_cmpint (get_phase (play), ==, SP_PHASE_OVER);
  play_wait (play, MS);
  g_assert_cmpint (get_phase (play), ==, SP_PHASE_READY);

  play_wait (play, 999 * MS);
  g_assert_nonnull (sp_session_get_status (play->session).notice);
  play_wait (play, MS);
  g_assert_null (sp_session_get_status (play->session).notice);
  g_assert_cmpint (sp_session_get_deadline (play->session), ==, SP_NO_DEADLINE);
}

static void
test_streak (Play *play, gconstpointer data)
{
  g_autoptr (GString) order = g_string_new (NULL);

  sp_session_open (play->session, SP_SCREEN_CHALLENGE_MODE, NULL);
  for (guint streak = 1; streak <= 6; streak++)
    {
      g_string_append_c (order, play_game (play)->rules->id[0]);
      win (play);
      g_assert_cmpuint (sp_session_get_status (play->session).streak, ==, streak);
      play_wait (play, 1000 * MS);
    }
  /* With three to draw from, each waits for the other two. */
  g_assert_cmpmem (order->str, 3, order->str + 3, 3);
  g_assert_cmpint (order->str[0] + order->str[1] + order->str[2], ==, 'f' + 's' + 't');

  play_press (play, " ");
  sp_session_suspend (play->session, play->now);
  play_relaunch (play);
  play_continue (play);
  g_assert_cmpint (sp_session_get_screen (play->session), ==, SP_SCREEN_CHALLENGE_MODE);
  g_assert_cmpuint (sp_session_get_status (play->session).streak, ==, 6);

  play_press (play, " U");
  play_wait (play, 1000 * MS);
  g_assert_cmpstr (sp_session_get_status (play->session).notice->verdict, ==,
                   "✗ Ran into the edge");
  g_assert_cmpstr (sp_session_get_status (play->session).notice->detail, ==, "Streak of 6 ends");
  g_assert_cmpuint (sp_session_get_status (play->session).streak, ==, 0);
  g_assert_cmpuint (sp_store_get_best_streak (play->store), ==, 6);
}

static void
test_restart_tells_of_the_streak (Play *play, gconstpointer data)
{
  sp_session_open (play->session, SP_SCREEN_CHALLENGE_MODE, NULL);
  play_press (play, " !");
  g_assert_null (sp_session_get_status (play->session).notice);

  win (play);
  play_wait (play, G_TIME_SPAN_MINUTE);
  play_press (play, " !");
  g_assert_cmpint (get_phase (play), ==, SP_PHASE_READY);
  g_assert_cmpstr (sp_session_get_status (play->session).notice->detail, ==, "Streak of 1 ends");
  play_wait (play, 2000 * MS);
  g_assert_null (sp_session_get_status (play->session).notice);

  /* The session hears nothing of the time during a pause. */
  win (play);
  play_wait (play, G_TIME_SPAN_MINUTE);
  play_press (play, " p");
  play->now += G_TIME_SPAN_MINUTE;
  sp_session_restart (play->session, play->now);
  play_wait (play, 100 * MS);
  g_assert_nonnull (sp_session_get_status (play->session).notice);
}

static void
test_streak_outlasts_closing (Play *play, gconstpointer data)
{
  /* In the gap after a result, and with the next one ready. */
  static const gint64 waits[] = { 500 * MS, 1500 * MS };

  sp_session_open (play->session, SP_SCREEN_CHALLENGE_MODE, NULL);
  sp_session_close (play->session, play->now);
  g_assert_null (sp_store_get_suspended_run (play->store));

  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    {
      win (play);
      play_wait (play, waits[i]);
      sp_session_close (play->session, play->now);
      play_relaunch (play);
      g_assert_true (play_continue (play));
      g_assert_cmpint (get_phase (play), ==, SP_PHASE_READY);
      g_assert_cmpuint (sp_session_get_status (play->session).streak, ==, i + 1);
    }
  win (play);
  g_assert_cmpuint (sp_store_get_best_streak (play->store), ==, 3);
  g_assert_null (sp_store_get_suspended_run (play->store));
}

static void
test_continued_practice_returns_to_its_row (Play *play, gconstpointer data)
{
  sp_session_practise (play->session, "puzzle", NULL);
  play_press (play, " R");
  sp_session_close (play->session, play->now);
  play_relaunch (play);
  play_continue (play);
  assert_at (play, "practice paused puzzle");
  sp_session_leave (play->session);
  assert_at (play, "challenge-selection - puzzle");
}

static void
test_leaving_asks_first (Play *play, gconstpointer data)
{
  sp_session_open (play->session, SP_SCREEN_CHALLENGE_MODE, NULL);
  play_press (play, " e");
  g_assert_cmpint (get_phase (play), ==, SP_PHASE_CONFIRM_FORFEIT);
  play_press (play, "e");
  assert_at (play, "menu - -");
  g_assert_cmpuint (play->n_finished, ==, 1);
  g_assert_cmpint (sp_session_get_deadline (play->session), ==, SP_NO_DEADLINE);
}

static void
test_nothing_to_draw (Play *play, gconstpointer data)
{
  play_edit (play, "{'challenges': {'first': {'hidden': true}, 'second': {'hidden': true}, "
                   "'third': {'hidden': true}}}");
  g_assert_false (sp_session_open (play->session, SP_SCREEN_CHALLENGE_MODE, NULL));
  assert_at (play, "menu - -");
}

static void
test_draws_follow_weight (Play *play, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_first = 0;

  play_edit (play, "{'challenges': {'first': {'weight': 60}}}");
  for (guint i = 0; i < 5000; i++)
    n_first += g_str_equal (
        sp_draw_challenge (sp_session_get_challenges (play->session), rand, NULL, NULL)->id,
        "first");
  g_assert_cmpfloat_with_epsilon (n_first, 3000, 140);
}

static void
test_practice_follows_the_list (Play *play, gconstpointer data)
{
  g_assert_true (sp_session_practise (play->session, "second", NULL));
  lose (play);
  play_wait (play, 1999 * MS);
  assert_at (play, "practice over second");
  play_wait (play, MS);
  assert_at (play, "practice ready third");
  g_assert_null (sp_session_get_status (play->session).notice);

  win (play);
  play_wait (play, 2000 * MS);
  play_press (play, " RRD");
  play_wait (play, 2000 * MS);
  assert_at (play, "practice ready first");

  play_press (play, "e");
  assert_at (play, "challenge-selection - second");
  sp_session_leave (play->session);
  assert_at (play, "menu - -");
}

static void
test_retry (Play *play, gconstpointer data)
{
  sp_session_practise (play->session, "first", NULL);
  win (play);
  play_wait (play, 500 * MS);
  play_press (play, "r");
  play_wait (play, G_TIME_SPAN_MINUTE);
  assert_at (play, "practice ready first");

  win (play);
  play_wait (play, 2000 * MS);
  g_assert_cmpstr (sp_session_get_status (play->session).retry->id, ==, "first");
  play_press (play, "r");
  assert_at (play, "practice ready first");

  win (play);
  play_wait (play, 2000 * MS);
  g_assert_false (play_press (play, " r"));
  assert_at (play, "practice playing second");
  g_assert_cmpuint (play->n_finished, ==, 3);
}

static void
test_space_retries_during_the_notice (Play *play, gconstpointer data)
{
  sp_session_practise (play->session, "first", NULL);
  win (play);
  g_assert_cmpstr (sp_session_get_status (play->session).notice->detail, ==,
                   "Gold medal · 2 moves · par 2");
  play_wait (play, 500 * MS);
  play_press (play, " ");
  play_wait (play, G_TIME_SPAN_MINUTE);
  assert_at (play, "practice ready first");
}

static void
test_trial_offers_the_next (Play *play, gconstpointer data)
{
  play_edit (play, "{'difficulties': {'unseen': {'extends': 'dash', 'hidden': true},"
                   " 'sprint': {'extends': 'dash'}}}");
  play_start (play, "dash");
  lose (play);
  g_assert_null (sp_session_get_report (play->session)->next);

  play_start (play, "dash");
  win (play);
  g_assert_true (sp_session_play_next (play->session, NULL));
  assert_at (play, "game ready sprint");
  win (play);
  g_assert_null (sp_session_get_report (play->session)->next);
}

static void
test_lost_puzzle_waits_for_undo (Play *play, gconstpointer data)
{
  sp_session_practise (play->session, "puzzle", NULL);
  play_press (play, "RD");
  play_wait (play, G_TIME_SPAN_MINUTE);
  assert_at (play, "practice over puzzle");

  play_press (play, "z");
  play_wait (play, G_TIME_SPAN_MINUTE);
  assert_at (play, "practice playing puzzle");
  g_assert_cmpuint (play_game (play)->tick, ==, 1);

  play_press (play, "RD");
  play_wait (play, 2000 * MS);
  assert_at (play, "practice ready first");
}

static void
test_show_solution (Play *play, gconstpointer data)
{
  sp_session_practise (play->session, "first", NULL);
  g_assert_false (sp_session_get_status (play->session).can_show_solution);
  lose (play);
  play_wait (play, 2000 * MS);

  sp_session_show_solution (play->session, play->now);
  play_wait (play, G_TIME_SPAN_MINUTE);
  assert_at (play, "replay - first");
  sp_assert_ended (sp_playback_get_game (sp_session_get_playback (play->session)), "won", "goal");

  sp_session_leave (play->session);
  assert_at (play, "practice ready first");
  g_assert_cmpint (sp_store_get_medal (play->store, sp_session_get_catalog (play->session),
                                       play_game (play)->rules),
                   ==, SP_MEDAL_NONE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  play_add ("/series/challenge-mode/timing", test_challenge_mode_timing);
  play_add ("/series/challenge-mode/streak", test_streak);
  play_add ("/series/challenge-mode/restart", test_restart_tells_of_the_streak);
  play_add ("/series/challenge-mode/closing", test_streak_outlasts_closing);
  play_add ("/series/challenge-mode/leaving-asks-first", test_leaving_asks_first);
  play_add ("/series/challenge-mode/nothing-to-draw", test_nothing_to_draw);
  play_add ("/series/challenge-mode/weight", test_draws_follow_weight);
  play_add ("/series/practice/follows-the-list", test_practice_follows_the_list);
  play_add ("/series/practice/continue", test_continued_practice_returns_to_its_row);
  play_add ("/series/practice/retry", test_retry);
  play_add ("/series/practice/space-retries", test_space_retries_during_the_notice);
  play_add ("/series/trial-offers-the-next", test_trial_offers_the_next);
  play_add ("/series/practice/undo", test_lost_puzzle_waits_for_undo);
  play_add ("/series/practice/show-solution", test_show_solution);
  return g_test_run ();
}
