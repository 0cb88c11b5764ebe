/* Runs that involve another: replays, ghosts, rewinding, and matches. */

#include "sp-test-session.h"

#include "play/sp-way-out.h"
#include "progress/sp-standing.h"

static const char corridor[] = "{'difficulties': {'dash': {'board': {'map': "
                               "['..>.............................................', "
                               "'...............................................a']}}}}";

static SpReplay *
finish (Play *play, const char *id, const char *keys)
{
  play_start (play, id);
  play_press (play, keys);
  play_wait (play, G_TIME_SPAN_MINUTE);
  return sp_replay_ref (sp_session_get_report (play->session)->replay);
}

static gboolean
race (Play *play, const SpReplay *ghost)
{
  g_auto (SpLaunch) launch =
      sp_launch_for_race (sp_session_get_catalog (play->session), play->store, ghost);

  return sp_session_start (play->session, &launch, NULL);
}

static gboolean
take_over (Play *play, const SpReplay *replay, guint round, guint tick)
{
  g_auto (SpLaunch) launch =
      sp_launch_for_take_over (sp_session_get_catalog (play->session), replay, round, tick);

  return sp_session_start (play->session, &launch, NULL);
}

static void
test_playback (Play *play, gconstpointer data)
{
  g_autoptr (SpReplay) replay = NULL;
  SpPlayback *playback;

  play_edit (play, corridor);
  replay = finish (play, "dash", " ");
  play_start (play, "loop");
  play_press (play, " ");
  sp_session_watch (play->session, replay, play->now);
  playback = sp_session_get_playback (play->session);
  g_assert_cmpuint (sp_playback_get_length (playback), ==, 46);

  play_wait (play, 1000 * MS);
  g_assert_cmpuint (sp_playback_get_game (playback)->tick, ==, 10);
  sp_playback_set_pace (playback, 2);
  sp_playback_seek (playback, 20, play->now);
  play_wait (play, 500 * MS);
  sp_playback_step (playback, FALSE, play->now);
  play_wait (play, 1000 * MS);
  g_assert_cmpuint (sp_playback_get_game (playback)->tick, ==, 29);

  sp_playback_step (playback, TRUE, play->now);
  sp_playback_set_playing (playback, TRUE, play->now);
  play_wait (play, 800 * MS);
  g_assert_false (sp_playback_is_playing (playback));
  sp_playback_set_playing (playback, TRUE, play->now);
  g_assert_cmpuint (sp_playback_get_game (playback)->tick, ==, 0);

  sp_session_leave (play->session);
  assert_at (play, "game paused loop");
  g_assert_cmpuint (play_game (play)->tick, ==, 0);
}

static void
test_ghost (Play *play, gconstpointer data)
{
  g_autoptr (SpReplay) slow = NULL;
  g_autoptr (SpReplay) quick = NULL;
  SpRun *run;

  play_start (play, "dash");
  play_press (play, " DR");
  play_wait (play, 300 * MS);
  play_press (play, "U");
  play_wait (play, 1000 * MS);
  slow = sp_replay_ref (sp_session_get_report (play->session)->replay);

  g_assert_true (race (play, slow));
  run = sp_session_get_run (play->session);
  g_assert_cmpuint (play_game (play)->seed, ==, slow->rounds[0].seed);
  play_press (play, " ");
  play_wait (play, 1000 * MS);
  g_assert_cmpuint (sp_run_get_ghost (run)->tick, ==, 2);
  g_assert_cmpint (sp_run_get_lead (run), ==, 10);
  g_assert_true (sp_run_beat_ghost (run));
  g_assert_false (sp_session_get_status (play->session).unranked);

  quick = sp_replay_ref (sp_session_get_report (play->session)->replay);
  play_edit (play, corridor);
  race (play, quick);
  play_press (play, " ");
  play_wait (play, 1000 * MS);
  g_assert_false (sp_run_beat_ghost (sp_session_get_run (play->session)));
  g_assert_cmpuint (sp_session_get_report (play->session)->outcome->xp, ==, 0);
}

static void
test_ghost_outlasts_closing (Play *play, gconstpointer data)
{
  g_autofree char *ghost_file = NULL;
  g_autoptr (SpSuspendedRun) kept = NULL;
  g_autoptr (SpReplay) ghost = NULL;

  play_edit (play, corridor);
  ghost = finish (play, "dash", " ");
  race (play, ghost);
  play_press (play, " ");
  play_wait (play, 500 * MS);
  sp_session_close (play->session, play->now);

  play_relaunch (play);
  kept = sp_store_get_suspended_run (play->store);
  ghost_file = g_strdup_printf ("%s/replays/%s-ghost.json", play->data, kept->id);
  g_assert_true (g_file_test (ghost_file, G_FILE_TEST_EXISTS));
  play_continue (play);
  g_assert_cmpuint (sp_run_get_ghost (sp_session_get_run (play->session))->tick, ==, 5);

  sp_session_restart (play->session, play->now);
  g_assert_cmpuint (sp_run_get_ghost (sp_session_get_run (play->session))->tick, ==, 0);
  g_assert_cmpuint (play_game (play)->seed, ==, ghost->rounds[0].seed);
  g_assert_false (g_file_test (ghost_file, G_FILE_TEST_EXISTS));
}

static void
test_undo_after_a_take_over (Play *play, gconstpointer data)
{
  g_autoptr (SpReplay) won = finish (play, "puzzle", "RRD");

  take_over (play, won, 0, 0);
  g_assert_false (play_press (play, "z"));

  take_over (play, won, 0, 2);
  g_assert_true (sp_session_get_status (play->session).can_undo);
  play_press (play, "z");
  g_assert_cmpuint (play_game (play)->tick, ==, 1);
  play_press (play, "RD");
  g_assert_true (sp_session_get_report (play->session)->won);
}

static void
keep_answer (gpointer place, gpointer answer)
{
  *(gpointer *) place = answer;
}

static void
test_rewind_and_way_out (Play *play, gconstpointer data)
{
  GCancellable *search = NULL;
  g_autoptr (SpReplay) lost = NULL;
  g_autoptr (SpRescue) rescue = NULL;

  play_edit (play, corridor);
  lost = finish (play, "dash", " ");
  sp_session_rewind (play->session, NULL);
  assert_at (play, "game ready dash");
  g_assert_cmpuint (play_game (play)->tick, ==, 16);

  /* The second search stops the first, whose answer would crash. */
  sp_job_start (&search, &sp_way_out_job, sp_replay_ref (lost), keep_answer, NULL);
  sp_job_start (&search, &sp_way_out_job, sp_replay_ref (lost), keep_answer, &rescue);
  while (search != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (rescue->moves, ==, "D");

  take_over (play, lost, 0, SP_UNLIMITED);
  g_assert_cmpuint (play_game (play)->tick, ==, rescue->tick);
  play_press (play, " D");
  assert_at (play, "game resuming dash");
  play_wait (play, 1000 * MS);
  g_assert_true (sp_session_get_report (play->session)->won);
  g_assert_false (sp_session_get_status (play->session).can_rewind);
  g_assert_cmpuint (sp_store_get_ranks (play->store).xp, ==, 0);
}

static void
test_playing_again_after_a_rewind_counts (Play *play, gconstpointer data)
{
  g_autoptr (SpReplay) ghost = NULL;

  play_edit (play, corridor);
  ghost = finish (play, "dash", " ");
  race (play, ghost);
  play_press (play, " ");
  play_wait (play, G_TIME_SPAN_MINUTE);
  sp_session_rewind (play->session, NULL);
  g_assert_true (sp_session_get_status (play->session).unranked);
  g_assert_cmpuint (sp_run_get_ghost (sp_session_get_run (play->session))->tick, ==, 16);
  sp_session_restart (play->session, play->now);
  g_assert_false (sp_session_get_status (play->session).unranked);
  g_assert_cmpuint (sp_run_get_ghost (sp_session_get_run (play->session))->tick, ==, 0);

  take_over (play, ghost, 0, 40);
  g_assert_true (sp_session_get_status (play->session).unranked);
  play_press (play, " ");
  play_wait (play, G_TIME_SPAN_MINUTE);
  sp_session_rewind (play->session, NULL);
  sp_session_restart (play->session, play->now);
  g_assert_false (sp_session_get_status (play->session).unranked);

  sp_replay_unref (finish (play, "dash", " "));
  sp_session_rewind (play->session, NULL);
  play_press (play, " ");
  sp_session_close (play->session, play->now);
  play_relaunch (play);
  play_continue (play);
  g_assert_true (sp_session_get_status (play->session).unranked);
  sp_session_restart (play->session, play->now);
  g_assert_false (sp_session_get_status (play->session).unranked);
  g_assert_cmpuint (play_game (play)->tick, ==, 0);
}

static void
test_leaving_a_rewind_returns_to_the_result (Play *play, gconstpointer data)
{
  g_autoptr (SpReplay) lost = NULL;

  play_edit (play, corridor);
  lost = finish (play, "dash", " ");
  for (guint started = 0; started < 2; started++)
    {
      sp_session_rewind (play->session, NULL);
      play_press (play, started ? " ee" : "e");
      assert_at (play, "game over dash");
      g_assert_true (sp_session_get_report (play->session)->replay == lost);
      g_assert_false (sp_session_get_status (play->session).unranked);
    }

  /* However many losses follow, there is only ever the last to go back to. */
  for (guint i = 0; i < 3; i++)
    {
      sp_session_rewind (play->session, NULL);
      play_press (play, " ");
      play_wait (play, G_TIME_SPAN_MINUTE);
    }
  sp_session_rewind (play->session, NULL);
  play_press (play, "e");
  assert_at (play, "game over dash");
  play_press (play, "e");
  g_assert_cmpint (sp_session_get_screen (play->session), ==, SP_SCREEN_MENU);
}

static void
test_leaving_a_take_over_returns_to_the_replay (Play *play, gconstpointer data)
{
  g_autoptr (SpReplay) replay = NULL;

  play_edit (play, corridor);
  replay = finish (play, "dash", " ");
  sp_session_open (play->session, SP_SCREEN_CHALLENGE_SELECTION, NULL);
  sp_session_watch (play->session, replay, play->now);
  play_wait (play, 1000 * MS);
  take_over (play, replay, 0, 10);
  play_press (play, " ");
  play_wait (play, G_TIME_SPAN_MINUTE);

  play_press (play, "e");
  play_wait (play, G_TIME_SPAN_MINUTE);
  assert_at (play, "replay - dash");
  g_assert_cmpuint (sp_playback_get_game (sp_session_get_playback (play->session))->tick, ==, 10);
  sp_session_leave (play->session);
  g_assert_cmpint (sp_session_get_screen (play->session), ==, SP_SCREEN_CHALLENGE_SELECTION);
}

static gboolean
start_match (Play *play, const SpSeat seats[SP_MAX_PLAYERS])
{
  SpLaunch launch = { .mode = &sp_versus_mode,
                      .rules =
                          sp_catalog_find_rules (sp_session_get_catalog (play->session), "pit") };

  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    launch.seats[i] = seats[i];
  return sp_session_start (play->session, &launch, NULL);
}

static void
test_match (Play *play, gconstpointer data)
{
  g_autoptr (SpReplay) replay = NULL;

  g_assert_true (
      start_match (play, (SpSeat[]){ SP_SEAT_ARROWS, SP_SEAT_EMPTY, SP_SEAT_WASD, SP_SEAT_EMPTY }));
  g_assert_cmpint (
      sp_board_y (play_game (play)->board, sp_snake_get_head (&play_game (play)->snakes[1])), ==,
      3);

  for (guint round = 1; round <= SP_ROUNDS_TO_WIN; round++)
    {
      g_assert_cmpuint (play->n_finished, ==, 0);
      play_press (play, " ");
      play_wait (play, G_TIME_SPAN_MINUTE);
      g_assert_cmpuint (sp_run_get_match (sp_session_get_run (play->session))->wins[0], ==, round);

      sp_session_suspend (play->session, play->now);
      if (round == 2)
        {
          play_relaunch (play);
          g_assert_true (play_continue (play));
        }
    }
  replay = sp_replay_ref (sp_session_get_report (play->session)->replay);
  g_assert_cmpuint (replay->n_rounds, ==, 3);
  g_assert_cmpstr (replay->players[1], ==, "Player 2");
  g_assert_false (play_continue (play));
  g_assert_false (race (play, replay));

  sp_session_watch (play->session, replay, play->now);
  play_wait (play, G_TIME_SPAN_MINUTE);
  g_assert_cmpuint (sp_playback_get_round (sp_session_get_playback (play->session)), ==, 2);
  g_assert_true (take_over (play, replay, 2, 2));
  g_assert_cmpuint (play_game (play)->seed, ==, replay->rounds[2].seed);
  g_assert_true (sp_seat_is_bot (sp_run_get_match (sp_session_get_run (play->session))->seats[1]));
}

static void
test_leaving_between_rounds_asks (Play *play, gconstpointer data)
{
  g_assert_true (start_match (play, (SpSeat[SP_MAX_PLAYERS]){ SP_SEAT_ARROWS, SP_SEAT_WASD }));
  play_press (play, " ");
  play_wait (play, G_TIME_SPAN_MINUTE);

  play_press (play, "e");
  assert_at (play, "versus confirm-forfeit pit");
  play_press (play, "xe");
  sp_session_interrupt (play->session, play->now);
  assert_at (play, "versus over pit");
  g_assert_cmpuint (play->n_finished, ==, 0);

  play_press (play, "ee");
  g_assert_cmpint (sp_replay_get_result (sp_session_get_report (play->session)->replay)->cause, ==,
                   SP_CAUSE_FORFEIT);
}

static void
test_each_seat_steers_its_own (Play *play, gconstpointer data)
{
  static const struct
  {
    SpSeat source;
    guint pad;
    int snake;
  } cases[] = { { SP_SEAT_WASD, 0, 1 },
                { SP_SEAT_GAMEPAD, 0, 0 },
                { SP_SEAT_GAMEPAD, 1, 3 },
                { SP_SEAT_ARROWS, 0, -1 },
                { SP_SEAT_EMPTY, 0, 0 } };
  SpMatch match;

  sp_match_init (&match,
                 (SpSeat[]){ SP_SEAT_GAMEPAD, SP_SEAT_WASD, SP_SEAT_BOT_EXPERT, SP_SEAT_GAMEPAD });
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpint (
        sp_match_find_snake (&match, &(SpInput){ .source = cases[i].source, .pad = cases[i].pad }),
        ==, cases[i].snake);

  sp_match_init (&match,
                 (SpSeat[]){ SP_SEAT_BOT_EXPERT, SP_SEAT_WASD, SP_SEAT_EMPTY, SP_SEAT_EMPTY });
  g_assert_cmpint (sp_match_find_snake (&match, &(SpInput){ .source = SP_SEAT_ARROWS }), ==, 1);
}

static void
test_seats_are_checked (Play *play, gconstpointer data)
{
  g_assert_false (start_match (play, (SpSeat[SP_MAX_PLAYERS]){ SP_SEAT_EMPTY }));
  g_assert_false (start_match (play, (SpSeat[SP_MAX_PLAYERS]){ SP_SEAT_ARROWS }));
  g_assert_false (start_match (play, (SpSeat[SP_MAX_PLAYERS]){ SP_SEAT_WASD, SP_SEAT_WASD }));
  for (SpSeat seat = 0; seat < SP_N_SEATS; seat++)
    g_assert_cmpint (sp_seat_from_nick (sp_seat_to_nick (seat)), ==, seat);
}

static void
test_bots_hurry_when_alone (Play *play, gconstpointer data)
{
  g_assert_true (start_match (
      play, (SpSeat[]){ SP_SEAT_ARROWS, SP_SEAT_BOT_EXPERT, SP_SEAT_BOT_EXPERT, SP_SEAT_EMPTY }));
  play_press (play, " U");
  play_wait (play, 250 * MS);
  g_assert_false (play_game (play)->snakes[0].alive);
  g_assert_cmpuint (play_game (play)->tick, ==, 4);

  sp_session_leave (play->session);
  assert_at (play, "versus - -");
  g_assert_cmpuint (play->n_finished, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  play_add ("/joining/playback", test_playback);
  play_add ("/joining/ghost", test_ghost);
  play_add ("/joining/ghost-outlasts-closing", test_ghost_outlasts_closing);
  play_add ("/joining/undo-after-a-take-over", test_undo_after_a_take_over);
  play_add ("/joining/rewind-and-way-out", test_rewind_and_way_out);
  play_add ("/joining/playing-again-after-a-rewind", test_playing_again_after_a_rewind_counts);
  play_add ("/joining/leaving-a-rewind", test_leaving_a_rewind_returns_to_the_result);
  play_add ("/joining/leaving-a-take-over", test_leaving_a_take_over_returns_to_the_replay);
  play_add ("/joining/match", test_match);
  play_add ("/joining/leaving-between-rounds-asks", test_leaving_between_rounds_asks);
  play_add ("/joining/each-seat-steers-its-own", test_each_seat_steers_its_own);
  play_add ("/joining/seats-are-checked", test_seats_are_checked);
  play_add ("/joining/bots-hurry-when-alone", test_bots_hurry_when_alone);
  return g_test_run ();
}
