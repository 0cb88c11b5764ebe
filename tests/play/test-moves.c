/* Playing with no clock: bumps, slides, dead ends, and keys under twists. */

#include "sp-test-session.h"

#include "play/sp-narration.h"
#include "play/sp-remark.h"

static guint n_bumps;

static void
count_bump (void)
{
  n_bumps++;
}

static SpRun *
get_run (Play *play)
{
  return sp_session_get_run (play->session);
}

static void
start (Play *play, const char *map, const char *more)
{
  play_start_puzzle (play, map, more);
  n_bumps = 0;
  g_signal_connect (get_run (play), "bumped", count_bump, NULL);
}

static void
assert_head (Play *play, int x, int y)
{
  const SpGame *game = play_game (play);

  g_assert_cmpint (sp_board_x (game->board, sp_snake_get_head (&game->snakes[0])), ==, x);
  g_assert_cmpint (sp_board_y (game->board, sp_snake_get_head (&game->snakes[0])), ==, y);
}

static void
assert_remark (Play *play, const char *expected)
{
  g_autofree char *remark = sp_remark_on_run (get_run (play));

  g_assert_cmpstr (remark, ==, expected);
}

static void
test_bumps (Play *play, gconstpointer data)
{
  start (play, "'....>#', '......', '.....a'", "'start_length': 5");
  play_press (play, "URL");
  assert_at (play, "game playing test");
  g_assert_cmpuint (n_bumps, ==, 3);
  g_assert_cmpuint (play_game (play)->tick, ==, 0);

  play_press (play, "DLU");
  g_assert_cmpuint (n_bumps, ==, 4);
  assert_head (play, 3, 1);
  g_assert_cmpuint (play_game (play)->snakes[0].turns, ==, 2);
}

static void
test_no_move_left (Play *play, gconstpointer data)
{
  start (play, "'..>.#', '...#a', '.....'", NULL);
  play_press (play, "RRDU");
  assert_at (play, "game playing test");
  assert_remark (play, "No move is left. Backspace undoes the last.");
  play_press (play, "z");
  assert_remark (play, NULL);
}

static void
test_trapped_without_undo (Play *play, gconstpointer data)
{
  play_edit (play, "{'difficulties': {'dash': {'board': {'map': ['..>.#', '...#a', '.....']}}}}");
  sp_session_set_options (play->session, &(SpPlayerOptions){ .assists = SP_ASSIST_ON_KEY });
  play_start (play, "dash");
  play_press (play, "RL");
  assert_remark (play, "No move is left.");
  play_press (play, "R");
  sp_assert_ended (play_game (play), "lost", "wall");
}

static void
test_slide (Play *play, gconstpointer data)
{
  start (play, "'..>iid', '......', 'a.....'", NULL);
  play_press (play, "R");
  for (int x = 3; x <= 5; x++)
    {
      assert_head (play, x, 0);
      play_wait (play, sp_session_get_deadline (play->session) - play->now);
    }
  assert_head (play, 5, 1);
  g_assert_cmpint (sp_session_get_deadline (play->session), ==, SP_NO_DEADLINE);

  play_press (play, "Lz");
  assert_head (play, 5, 1);
  play_press (play, "z");
  g_assert_cmpuint (play_game (play)->tick, ==, 0);
}

static void
test_keys_during_a_slide (Play *play, gconstpointer data)
{
  start (play, "'..>iid', '......', 'a.....'", NULL);
  play_press (play, "RLDz");
  play_wait (play, G_TIME_SPAN_SECOND);
  g_assert_cmpuint (play_game (play)->tick, ==, 0);

  /* Unhurried, one forced move takes about as long. */
  play_press (play, "RLD");
  play_wait (play, 90 * MS);
  assert_head (play, 4, 2);
}

static void
test_slide_outlasts_closing (Play *play, gconstpointer data)
{
  start (play, "'..>iid', '......', 'a.....'", NULL);
  play_press (play, "R");
  sp_session_close (play->session, play->now);
  play_relaunch (play);
  play_continue (play);
  play_wait (play, G_TIME_SPAN_SECOND);
  assert_head (play, 3, 0);
  play_press (play, " ");
  play_wait (play, G_TIME_SPAN_SECOND);
  assert_head (play, 5, 1);
}

static void
test_slide_into_a_wall (Play *play, gconstpointer data)
{
  start (play, "'..>ii#', 'a.....'", NULL);
  play_press (play, "RDD");
  play_wait (play, G_TIME_SPAN_SECOND);
  sp_assert_ended (play_game (play), "lost", "wall");
  play_press (play, "z");
  play_wait (play, G_TIME_SPAN_SECOND);
  g_assert_cmpuint (play_game (play)->tick, ==, 0);
}

static void
test_ring (Play *play, gconstpointer data)
{
  guint tick;

  start (play, "'..>rrd', 'a..ull'", NULL);
  play_press (play, "RD");
  play_wait (play, G_TIME_SPAN_MINUTE);
  tick = play_game (play)->tick;
  g_assert_cmpint (sp_session_get_deadline (play->session), ==, SP_NO_DEADLINE);
  assert_remark (play, "This slide never ends. Backspace undoes it.");

  play_press (play, "U");
  play_wait (play, G_TIME_SPAN_MINUTE);
  g_assert_cmpuint (play_game (play)->tick, ==, tick + 6);
  play_press (play, "z");
  g_assert_cmpuint (play_game (play)->tick, ==, 0);
}

static void
test_twin_bumps (Play *play, gconstpointer data)
{
  start (play, "'.......', '..>...a', '.......', '.......', '....#..'",
         "'twists': {'mirror': true}");
  play_press (play, "U");
  g_assert_cmpuint (n_bumps, ==, 1);
  play_press (play, "RU");
  assert_head (play, 3, 0);
}

/* Leaves the snake in the middle of an open board, with its keys reversed. */
static void
get_dizzy (Play *play, SpAssists assists)
{
  sp_session_set_options (play->session, &(SpPlayerOptions){ .assists = assists });
  play_edit (play, "{'difficulties': {'loop': {'speed': {'on_key': true}, 'twists': {'dizzy': "
                   "true}, 'foods': {'regular': {'count': 200}}}}}");
  play_start (play, "loop");
  for (guint i = 0; sp_game_get_key (play_game (play), 0, SP_DIRECTION_UP) == SP_DIRECTION_UP; i++)
    {
      g_assert_cmpuint (i, <, 1000);
      play_click (play, i % 2 == 0 ? SP_DIRECTION_DOWN : SP_DIRECTION_RIGHT);
    }
  play_click (play, SP_DIRECTION_RIGHT);
}

static void
assert_keys_lead (Play *play, const char *keys, const char *ways)
{
  for (guint i = 0; keys[i] != '\0'; i++)
    {
      guint tick = play_game (play)->tick;

      play_press (play, (char[]){ keys[i], '\0' });
      g_assert_cmpuint (play_game (play)->tick, ==, tick + 1);
      g_assert_cmpint (sp_direction_to_letter (play_game (play)->snakes[0].direction), ==, ways[i]);
    }
}

static void
test_dizzy (Play *play, gconstpointer data)
{
  g_autoptr (SpReplay) replay = NULL;
  g_autoptr (SpRun) taken_over = NULL;

  get_dizzy (play, SP_ASSIST_NONE);
  assert_keys_lead (play, "LUUL", "RDDR");
  play_click (play, SP_DIRECTION_UP);
  g_assert_cmpint (play_game (play)->snakes[0].direction, ==, SP_DIRECTION_UP);

  replay = sp_run_to_replay (get_run (play), NULL);
  taken_over = sp_run_new_taking_over (replay, 0, play_game (play)->tick);
  g_assert_cmpuint (sp_snake_get_head (&sp_run_get_game (taken_over)->snakes[0]), ==,
                    sp_snake_get_head (&play_game (play)->snakes[0]));
}

static void
test_dizzy_with_two_keys (Play *play, gconstpointer data)
{
  get_dizzy (play, SP_ASSIST_TWO_KEYS);
  assert_keys_lead (play, "ULUR", "RDDR");
}

static void
test_blender_names_its_twist (Play *play, gconstpointer data)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  start (play, "'..>a.a'", "'twists': {'blender': {'twists': ['beads', 'shadow']}}");
  play_press (play, " ");
  first = sp_remark_on_run (get_run (play));
  play_press (play, "R");
  second = sp_remark_on_run (get_run (play));
  g_assert_true (g_str_has_prefix (sp_game_has (play_game (play), SP_TWIST_BEADS) ? second : first,
                                   "Beads! "));
  g_assert_cmpstr (first, !=, second);
}

static void
assert_chosen_after (Play *play, const char *keys, guint snake)
{
  play_press (play, keys);
  g_assert_cmpuint (sp_run_get_chosen_snake (get_run (play)), ==, snake);
}

static void
test_choosing_snakes (Play *play, gconstpointer data)
{
  play_start_gravity (play, "'............', '..>...>...>X', '############'");
  assert_chosen_after (play, "<", 2);
  assert_chosen_after (play, ">>", 1);
  assert_at (play, "game ready test");

  /* The third leaves, and is passed over until that is undone. */
  assert_chosen_after (play, "R>R", 0);
  assert_chosen_after (play, ">>", 0);
  assert_chosen_after (play, "z", 2);
  assert_chosen_after (play, "z", 1);

  play_press (play, "U");
  sp_session_close (play->session, play->now);
  play_relaunch (play);
  play_continue (play);
  assert_chosen_after (play, " ", 1);
}

static void
test_gravity_bumps_and_falls (Play *play, gconstpointer data)
{
  g_autofree char *narration = NULL;

  play_start_gravity (play, "'......X', '..>#...', '###....'");
  n_bumps = 0;
  g_signal_connect (get_run (play), "bumped", count_bump, NULL);
  g_assert_false (play_press (play, ">"));
  play_press (play, "RDL");
  g_assert_cmpuint (n_bumps, ==, 3);
  narration = sp_narrate_board (play_game (play), 0);
  g_assert_cmpstr (narration, ==,
                   "Head at column 3, row 2. Tail at column 1, row 2. Held up at column 3, row 2. "
                   "Blocked to the right. Blocked below. Blocked to the left. "
                   "Exit at column 7, row 1. Length 3.");

  play_press (play, "URRDR");
  sp_assert_ended (play_game (play), "lost", "fell");
  g_assert_false (sp_session_get_status (play->session).can_rewind);
  play_press (play, "zzzzz");
  g_assert_cmpuint (play_game (play)->tick, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  play_add ("/moves/bumps", test_bumps);
  play_add ("/moves/no-move-left", test_no_move_left);
  play_add ("/moves/trapped-without-undo", test_trapped_without_undo);
  play_add ("/moves/slide", test_slide);
  play_add ("/moves/keys-during-a-slide", test_keys_during_a_slide);
  play_add ("/moves/slide-outlasts-closing", test_slide_outlasts_closing);
  play_add ("/moves/slide-into-a-wall", test_slide_into_a_wall);
  play_add ("/moves/ring", test_ring);
  play_add ("/moves/twin-bumps", test_twin_bumps);
  play_add ("/moves/dizzy", test_dizzy);
  play_add ("/moves/dizzy-with-two-keys", test_dizzy_with_two_keys);
  play_add ("/moves/blender-names-its-twist", test_blender_names_its_twist);
  play_add ("/moves/choosing-snakes", test_choosing_snakes);
  play_add ("/moves/gravity-bumps-and-falls", test_gravity_bumps_and_falls);
  return g_test_run ();
}
