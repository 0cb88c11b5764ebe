/* Hints: what they say, that following them wins, and what they cost. */

#include "sp-test-session.h"

#include "engine/sp-line.h"
#include "play/sp-remark.h"

/* Far more than these boards need, so that a busy machine gets the same answers. */
#define AMPLE_TIME 100000

/* A step to the right leads into a passage with no way back. */
#define TRAP "'..>....', '#..####', '#.....a'"

static SpRun *
get_run (Play *play)
{
  return sp_session_get_run (play->session);
}

static SpHint *
find (Play *play, const char *known, guint milliseconds)
{
  g_autoptr (SpReplay) played = sp_run_to_replay (get_run (play), NULL);

  return sp_hint_find (played, known, milliseconds, NULL);
}

static void
assert_hint (Play *play, guint milliseconds, guint n_undos, char way)
{
  g_autoptr (SpHint) hint = find (play, NULL, milliseconds);

  g_assert_nonnull (hint);
  g_assert_cmpuint (hint->n_undos, ==, n_undos);
  g_assert_cmpint (sp_direction_to_letter (hint->way), ==, way);
}

static void
ask (Play *play)
{
  g_assert_true (play_press (play, "?"));
  while (sp_run_get_hint_state (get_run (play)) == SP_HINT_SEEKING)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_remark (Play *play, const char *pattern)
{
  g_autofree char *remark = sp_remark_on_run (get_run (play));

  g_assert_nonnull (remark);
  if (!g_pattern_match_simple (pattern, remark))
    g_assert_cmpstr (remark, ==, pattern);
}

static void
test_searches (Play *play, gconstpointer data)
{
  g_autoptr (SpHint) hint = NULL;

  play_start_puzzle (play, TRAP, NULL);
  assert_hint (play, AMPLE_TIME, 0, 'D');
  g_assert_null (find (play, NULL, 0));

  play_press (play, "RRR");
  hint = find (play, NULL, AMPLE_TIME);
  g_assert_cmpuint (hint->n_undos, ==, 3);
  g_assert_true (hint->is_lost);
  g_assert_cmpstr (hint->line, ==, "DDRRRR");
}

static void
test_needs_no_time_on_the_solution (Play *play, gconstpointer data)
{
  g_autoptr (SpHint) hint = NULL;

  play_start_puzzle (play, TRAP, "'solution': 'DDRRRR'");
  play_press (play, "DL");
  /* It can still be won from here, but there is no time to find that out. */
  hint = find (play, NULL, 0);
  g_assert_cmpuint (hint->n_undos, ==, 1);
  g_assert_false (hint->is_lost);
  assert_hint (play, AMPLE_TIME, 0, 'D');

  play_press (play, "DRRR");
  assert_hint (play, 0, 0, 'R');
}

static void
test_distrusts_a_wrong_line (Play *play, gconstpointer data)
{
  play_start_puzzle (play, TRAP, NULL);
  g_assert_null (find (play, "RRRR", 0));
}

static void
test_minds_the_limit (Play *play, gconstpointer data)
{
  play_start_puzzle (play, TRAP, "'solution': 'DDRRRR', 'limit': {'ticks': 7}");
  play_press (play, "DLDRRR");
  assert_hint (play, 0, 5, 'D');
}

static void
test_counts_a_slide_as_one (Play *play, gconstpointer data)
{
  play_start_puzzle (play, "'..>iii#', '..a....'", "'solution': 'D'");
  play_press (play, "R");
  play_wait (play, G_TIME_SPAN_SECOND);
  assert_at (play, "game over test");
  assert_hint (play, AMPLE_TIME, 1, 'D');
}

static void
test_undos_count_down (Play *play, gconstpointer data)
{
  play_start_puzzle (play, TRAP, "'solution': 'DDRRRR'");
  play_press (play, "RR");
  ask (play);
  assert_remark (play, "*Hint: undo 2 moves.");
  play_press (play, "z");
  assert_remark (play, "Hint: undo 1 move.");
  play_press (play, "z");
  assert_remark (play, "Hint: go down.");
  play_press (play, "D");
  g_assert_null (sp_run_get_hint (get_run (play)));
}

static void
test_a_move_ends_the_search (Play *play, gconstpointer data)
{
  play_start_puzzle (play, TRAP, "'solution': 'DDRRRR'");
  play_press (play, "?DD?");
  /* The run goes while its search is under way. */
  play_press (play, "!DD");
  ask (play);
  assert_remark (play, "Hint: go right.");

  play_press (play, "!?DDRRRR");
  g_assert_cmpint (sp_session_get_report (play->session)->outcome->medal, ==, SP_MEDAL_GOLD);
}

static void
test_win_is_bronze (Play *play, gconstpointer data)
{
  for (guint suspends = 0; suspends < 2; suspends++)
    {
      play_start (play, "puzzle");
      ask (play);
      if (suspends)
        {
          sp_session_close (play->session, play->now);
          play_relaunch (play);
          g_assert_true (play_continue (play));
        }
      play_press (play, " RRD");
      g_assert_cmpint (sp_session_get_report (play->session)->outcome->medal, ==, SP_MEDAL_BRONZE);
    }
}

static void
test_right_after_a_loss (Play *play, gconstpointer data)
{
  play_start_puzzle (play, "'..>.a', '..s..'", "'solution': 'RR'");
  play_press (play, "D");
  g_assert_true (sp_run_is_guarding (get_run (play), play->now));
  ask (play);
  g_assert_nonnull (sp_run_get_hint (get_run (play)));
  g_assert_cmpuint (sp_run_get_hint (get_run (play))->n_undos, ==, 1);
}

static void
test_only_in_puzzles (Play *play, gconstpointer data)
{
  play_start (play, "first");
  g_assert_false (play_press (play, "?"));
  assert_at (play, "game ready first");
}

static void
test_leads_two_snakes_out (Play *play, gconstpointer data)
{
  g_autoptr (SpHint) hint = NULL;
  guint n_moves;

  play_start_gravity (play, "'........X', '.........', '..>...>.#', '#########'");
  hint = find (play, NULL, AMPLE_TIME);
  n_moves = sp_line_count_moves (hint->line);
  g_assert_cmpuint (n_moves, >, 2);
  for (guint i = 0; i < n_moves; i++)
    {
      g_autoptr (SpHint) next = find (play, hint->line, 0);

      g_assert_cmpuint (next->n_undos, ==, 0);
      sp_run_choose_snake (get_run (play), next->snake);
      play_click (play, next->way);
    }
  sp_assert_ended (play_game (play), "won", "goal");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  play_add ("/hints/searches", test_searches);
  play_add ("/hints/needs-no-time-on-the-solution", test_needs_no_time_on_the_solution);
  play_add ("/hints/distrusts-a-wrong-line", test_distrusts_a_wrong_line);
  play_add ("/hints/minds-the-limit", test_minds_the_limit);
  play_add ("/hints/counts-a-slide-as-one", test_counts_a_slide_as_one);
  play_add ("/hints/undos-count-down", test_undos_count_down);
  play_add ("/hints/a-move-ends-the-search", test_a_move_ends_the_search);
  play_add ("/hints/win-is-bronze", test_win_is_bronze);
  play_add ("/hints/right-after-a-loss", test_right_after_a_loss);
  play_add ("/hints/only-in-puzzles", test_only_in_puzzles);
  play_add ("/hints/leads-two-snakes-out", test_leads_two_snakes_out);
  return g_test_run ();
}
