/* Gravity in a run and in its record: undo, suspending, replays and seeking. */

#include "sp-test-session.h"

#include "engine/sp-line.h"
#include "replay/sp-cursor.h"
#include "replay/sp-recorder.h"

#include <string.h>

#define KEYS_A_WALK 450

static void
start (Play *play, const char *map)
{
  g_autofree char *text = g_strdup_printf (
      "{'challenges': {'test': {'board': {'map': [%s]}, 'start_length': 2, 'goal': {'exit': true},"
      " 'speed': {'on_key': true}, 'twists': {'gravity': true}}}}",
      map);

  play_edit (play, text);
  play_start (play, "test");
}

static void
assert_board (Play *play, const char *expected)
{
  sp_assert_board (play_game (play), expected);
}

static void
test_undo (Play *play, gconstpointer data)
{
  const guint n_rounds = 100;

  start (play, "'......X', '.>.....', '###..##'");
  for (guint i = 0; i < n_rounds; i++)
    play_press (play, "ULUR");
  g_assert_cmpuint (play_game (play)->tick, ==, 4 * n_rounds);
  play_press (play, "RRR");
  sp_assert_ended (play_game (play), "lost", "fell");

  for (guint i = 0; i < 4 * n_rounds + 3; i++)
    g_assert_true (play_press (play, "z"));
  assert_board (play, "......X/o>...../###..##");
  g_assert_cmpuint (play_game (play)->tick, ==, 0);
}

static void
test_suspend (Play *play, gconstpointer data)
{
  start (play, "'.>....', '##...X', '######'");
  play_press (play, "RR");
  assert_board (play, "....../##o>.X/######");
  sp_session_suspend (play->session, play->now);

  play_relaunch (play);
  g_assert_true (play_continue (play));
  assert_board (play, "....../##o>.X/######");
  play_press (play, " z");
  assert_board (play, ".o>.../##...X/######");
  play_press (play, "RRR");
  sp_assert_ended (play_game (play), "won", "goal");
}

static SpRules *
draw_random_rules (SpRandom *random)
{
  static const char tiles[] = "........................###aatkcJKDPuuS";
  char map[] = "......../......../......../.>....<./###.####";
  SpRules *rules;

  for (guint i = 0; i < 26; i++)
    if (map[i] == '.')
      map[i] = tiles[sp_random_below (random, sizeof tiles - 1)];
  map[30] = map[sp_random_below (random, 8)] = '1';
  map[18 + sp_random_below (random, 8)] = 'X';
  rules = sp_test_rules_new (map);
  rules->start_length = 2;
  rules->speed.on_key = TRUE;
  rules->goal.exit = TRUE;
  sp_rules_add_twist (rules, SP_TWIST_GRAVITY);
  return rules;
}

static char *
describe (const SpGame *game)
{
  g_autofree char *board = sp_test_draw (game);

  return g_strdup_printf ("%s %u %d %d %u %u %u", board, game->tick, game->status, game->cause,
                          game->snakes[0].score, game->snakes[0].length, game->snakes[1].length);
}

/* Takes back most moves that end the run, so that some runs grow long. Notes each tick in @states.
 */
static SpReplay *
wander (const SpRules *rules, SpRandom *random, GPtrArray *states)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (0);
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);

  g_ptr_array_add (states, describe (game));
  for (guint i = 0; i < KEYS_A_WALK && game->status == SP_STATUS_PLAYING; i++)
    {
      if (!sp_game_steer (game, sp_random_below (random, 2),
                          sp_random_below (random, SP_N_DIRECTIONS)))
        continue;
      sp_game_tick (game);
      sp_recorder_note_tick (recorder, game);
      g_ptr_array_add (states, describe (game));
      if (game->status != SP_STATUS_PLAYING && sp_random_below (random, 8) > 0)
        {
          g_autofree char *undone = NULL;

          g_ptr_array_set_size (states, (int) game->tick);
          sp_game_free (game);
          game = sp_recorder_rewind (recorder, states->len - 1);
          undone = describe (game);
          g_assert_cmpstr (undone, ==, states->pdata[game->tick]);
        }
    }
  return sp_recorder_to_replay (recorder, game, NULL, date);
}

static void
check_seeking (const SpReplay *replay, SpRandom *random, const GPtrArray *states)
{
  g_autoptr (SpCursor) cursor = sp_cursor_new (replay, 0);

  g_assert_cmpuint (sp_cursor_get_length (cursor), ==, states->len - 1);
  for (guint i = 0; i < 12; i++)
    {
      guint tick = i % 4 == 0 ? states->len - 1 : sp_random_below (random, states->len);
      g_autofree char *found = NULL;

      sp_cursor_seek (cursor, tick);
      found = describe (sp_cursor_get_game (cursor));
      g_assert_cmpstr (found, ==, states->pdata[tick]);
    }
}

static void
check_line (const SpReplay *replay, const char *expected)
{
  g_autofree char *line = sp_replay_get_moves (replay);
  g_autoptr (SpGame) game = sp_game_new (replay->rules, 1, SP_ASSIST_NONE);
  g_autofree char *found = NULL;

  for (SpLineReader reader = { .rest = line }; sp_line_play_move (&reader, game);)
    continue;
  found = describe (game);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_replays (void)
{
  guint n_ends[3] = { 0 };

  for (guint seed = 0; seed < (g_test_slow () ? 10000 : 200); seed++)
    {
      SpRandom random = { seed };
      g_autoptr (SpRules) rules = draw_random_rules (&random);
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (SpReplay) replay = wander (rules, &random, states);

      g_assert_true (sp_replay_verify (replay, NULL));
      check_seeking (replay, &random, states);
      check_line (replay, states->pdata[states->len - 1]);
      n_ends[sp_replay_get_result (replay)->status]++;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (n_ends); i++)
    g_assert_cmpuint (n_ends[i], >, 2);
}

/* The second snake's moves must come through the file, and into a run that takes it over. */
static void
test_two_snakes (Play *play, gconstpointer data)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (0);
  g_autoptr (SpReplay) made = NULL;
  g_autoptr (SpReplay) read = NULL;
  g_autoptr (SpRun) run = NULL;
  g_autofree char *text = NULL;
  g_autofree char *line = NULL;

  start (play, "'.>..X.<.', '########'");
  made = sp_replay_new_from_moves (play_game (play)->rules, 1, "2L1R2L1RR", date);
  text = sp_replay_to_string (made);
  read = sp_replay_parse (text, strlen (text), NULL);
  g_assert_nonnull (read);
  g_assert_cmpint (sp_replay_get_result (read)->status, ==, SP_STATUS_WON);
  line = sp_replay_get_moves (read);
  g_assert_cmpstr (line, ==, "2L1R2L1RR");

  run = sp_run_new_taking_over (read, 0, 2);
  sp_assert_board (sp_run_get_game (run), ".o>.X<o./########");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  play_add ("/gravity/undo", test_undo);
  play_add ("/gravity/suspend", test_suspend);
  play_add ("/gravity/two-snakes", test_two_snakes);
  g_test_add_func ("/gravity/replays", test_replays);
  return g_test_run ();
}
