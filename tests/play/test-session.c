/* The screens, edits to the content, results, and runs that are kept for later. */

#include "sp-test-session.h"

#include "progress/sp-leaderboards.h"
#include "progress/sp-standing.h"

static void
test_screens (Play *play, gconstpointer data)
{
  static const struct
  {
    SpScreen screen;
    const char *where;
  } screens[] = {
    { SP_SCREEN_CHALLENGE_SELECTION, "challenge-selection - -" },
    { SP_SCREEN_VERSUS, "versus - -" },
    { SP_SCREEN_EDITOR, "editor - -" },
  };

  sp_session_set_cursor (play->session, SP_SCREEN_MENU, "loop");
  for (gsize i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      g_assert_true (sp_session_open (play->session, screens[i].screen, NULL));
      assert_at (play, screens[i].where);
      g_assert_false (play_press (play, " "));
      sp_session_leave (play->session);
      assert_at (play, "menu - loop");
    }
}

static void
test_unknown_ids (Play *play, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "dsah", "There is no difficulty or challenge “dsah”. Did you mean “dash”?" },
    { "zzzzzzzzzzzz", "There is no difficulty or challenge “zzzzzzzzzzzz”." },
    { "daily-2026-02-30", "“daily-2026-02-30” is not a day. Write it as daily-YYYY-MM-DD." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (sp_session_play (play->session, cases[i][0], NULL, &error));
      g_assert_error (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNKNOWN_ID);
      g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
  g_assert_false (sp_session_practise (play->session, "dash", NULL));
  assert_at (play, "menu - -");

  play_start (play, " Daily-2026-02-28");
  assert_at (play, "game ready daily-2026-02-28");
  play_start (play, "daily");
  g_assert_true (g_str_has_prefix (play_game (play)->rules->id, "daily-2"));
}

static void
test_a_run_is_never_thrown_away (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  for (const char *key = " pe "; *key != '\0'; key++)
    {
      g_autoptr (GError) error = NULL;

      play_press (play, (char[]){ *key, '\0' });
      g_assert_false (sp_session_play (play->session, "dash", NULL, &error));
      g_assert_error (error, SP_SESSION_ERROR, SP_SESSION_ERROR_BUSY);
      g_assert_false (sp_session_open (play->session, SP_SCREEN_MENU, NULL));
      g_assert_false (sp_session_practise (play->session, "first", NULL));
    }

  sp_session_leave (play->session);
  g_assert_cmpuint (play->n_finished, ==, 1);
}

static void
test_edits_wait_for_the_next_run (Play *play, gconstpointer data)
{
  play_start (play, "loop");
  play_edit (play, "{'difficulties': {'loop': {'board': {'width': 30}}}}");
  g_assert_cmpuint (play_game (play)->board->width, ==, 30);

  play_press (play, " ");
  play_edit (play, "{'difficulties': {'loop': {'board': {'width': 10}}}}");
  play_wait (play, 1000 * MS);
  g_assert_cmpuint (play_game (play)->board->width, ==, 30);

  play_press (play, "!");
  g_assert_cmpuint (play_game (play)->board->width, ==, 10);
}

static void
test_result_is_filed (Play *play, gconstpointer data)
{
  g_autoptr (SpScore) best = NULL;
  const SpRunReport *report;

  play_start (play, "dash");
  play_press (play, " ");
  g_assert_null (sp_session_get_report (play->session));
  play_wait (play, 200 * MS);

  report = sp_session_get_report (play->session);
  g_assert_true (report->won);
  g_assert_cmpuint (report->outcome->xp, ==, 50);
  best = sp_store_get_best (play->store, play_game (play)->rules, FALSE);
  g_assert_cmpstr (best->name, ==, "Tester");
}

/* Midnight passes while the run is suspended, twice. */
static void
test_first_day (Play *play, gconstpointer data)
{
  g_autoptr (GDateTime) before = g_date_time_new_now_local ();
  g_autoptr (SpSuspendedRun) kept = NULL;
  guint yesterday;

  play_start (play, "loop");
  play_press (play, " ");
  play_wait (play, 500 * MS);
  sp_session_suspend (play->session, play->now);
  play_relaunch (play);
  kept = sp_store_get_suspended_run (play->store);
  g_assert_cmpuint (kept->context.first_day - sp_get_day_number (before), <=, 1);

  yesterday = --kept->context.first_day;
  g_free (sp_store_suspend_run (play->store, kept->replay, &kept->context));
  for (guint i = 0; i < 2; i++)
    {
      play_relaunch (play);
      g_assert_true (play_continue (play));
      g_assert_cmpuint (sp_run_get_first_day (sp_session_get_run (play->session)), ==, yesterday);
      sp_session_suspend (play->session, play->now);
    }
}

static void
test_continue (Play *play, gconstpointer data)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_false (play_continue (play));
  play_start (play, "dash");
  play_press (play, " ");
  play_wait (play, 100 * MS);
  sp_session_suspend (play->session, play->now);
  sp_session_suspend (play->session, play->now);
  before = sp_session_describe (play->session);

  play_relaunch (play);
  g_assert_true (play_continue (play));
  assert_at (play, "game paused dash");
  after = sp_session_describe (play->session);
  g_assert_cmpstr (after, ==, before);

  play_press (play, " ");
  play_wait (play, 1000 * MS);
  play_relaunch (play);
  g_assert_false (play_continue (play));
  g_assert_cmpuint (sp_store_get_ranks (play->store).xp, ==, 50);
}

static void
test_level_test_is_not_filed (Play *play, gconstpointer data)
{
  const SpRules *level = sp_catalog_find_rules (sp_session_get_catalog (play->session), "first");

  sp_session_set_options (play->session, &(SpPlayerOptions){ .assists = SP_ASSIST_LONG_TIMERS });
  sp_session_fix_seed (play->session, 99);
  g_assert_true (
      sp_session_start (play->session, &(SpLaunch){ .mode = &sp_test_mode, .rules = level }, NULL));
  g_assert_cmpuint (play_game (play)->seed, ==, level->seed);
  g_assert_cmpint (play_game (play)->assists, ==, SP_ASSIST_NONE);

  play_press (play, " ");
  play_wait (play, 1000 * MS);
  g_assert_cmpuint (play->n_finished, ==, 1);
  g_assert_null (sp_session_get_report (play->session)->outcome);

  play_press (play, "r e");
  assert_at (play, "editor - -");
}

static void
test_discovery (Play *play, gconstpointer data)
{
  guint n_offers = 0;

  play_start (play, "first");
  play_press (play, " ");
  play_wait (play, 1000 * MS);
  for (guint i = 0; i < 40; i++)
    {
      const SpRules *offer;

      play_start (play, "dash");
      play_press (play, " ");
      play_wait (play, 200 * MS);
      offer = sp_session_get_report (play->session)->offer;
      if (offer != NULL)
        {
          g_assert_true (g_str_equal (offer->id, "second") || g_str_equal (offer->id, "third"));
          n_offers++;
        }
    }
  g_assert_cmpfloat_with_epsilon (n_offers, 10, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  play_add ("/session/screens", test_screens);
  play_add ("/session/unknown-ids", test_unknown_ids);
  play_add ("/session/a-run-is-never-thrown-away", test_a_run_is_never_thrown_away);
  play_add ("/session/edits-wait-for-the-next-run", test_edits_wait_for_the_next_run);
  play_add ("/session/result-is-filed", test_result_is_filed);
  play_add ("/session/continue", test_continue);
  play_add ("/session/first-day", test_first_day);
  play_add ("/session/level-test-is-not-filed", test_level_test_is_not_filed);
  play_add ("/session/discovery", test_discovery);
  return g_test_run ();
}
