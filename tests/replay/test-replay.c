/* Recording, the file, what is refused, and the cursor. */

#include "codec/sp-state-codec.h"
#include "replay/sp-cursor.h"
#include "replay/sp-recorder.h"
#include "support/sp-test-board.h"
#include "support/sp-test-files.h"
#include "json/sp-json-io.h"

#define DATE "2030-05-06T07:08:09+02:00"

static SpRules *
set_kind (SpRules *rules)
{
  rules->kind = sp_rules_count_snakes (rules) > 1 ? SP_KIND_ARENA : SP_KIND_ARCADE;
  return rules;
}

static void
play (SpGame *game, SpRecorder *recorder, const char *keys)
{
  for (; *keys != '\0'; keys++)
    {
      sp_test_play (game, (char[]){ *keys, '\0' });
      sp_recorder_note_tick (recorder, game);
    }
}

/* Mashes keys, but only those that do not run into a body, so that the game lasts. */
static void
play_at_random (SpGame *game, SpRecorder *recorder, GRand *random)
{
  for (guint i = 0; i < game->n_snakes; i++)
    for (guint key = 0; key < 4; key++)
      {
        SpDirection way = g_rand_int_range (random, 0, SP_N_DIRECTIONS);
        SpCell cell = sp_board_step (game->board, sp_snake_get_head (&game->snakes[i]), way);

        if (game->snakes[i].n_queued == 0 && game->cells[cell].segments == 0)
          sp_game_steer (game, i, way);
      }
  sp_game_tick (game);
  sp_recorder_note_tick (recorder, game);
}

static SpReplay *
finish (const SpRecorder *recorder, const SpGame *game)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_iso8601 (DATE, NULL);

  return sp_recorder_to_replay (recorder, game, (const char *const[]){ "Zoë <b>%s", "Bo", NULL },
                                date);
}

static SpReplay *
write_and_read (const SpReplay *replay)
{
  g_autofree char *text = sp_replay_to_string (replay);
  g_autofree char *again = NULL;
  g_autoptr (GError) error = NULL;
  SpReplay *read = sp_replay_parse (text, strlen (text), &error);

  g_assert_no_error (error);
  again = sp_replay_to_string (read);
  g_assert_cmpstr (again, ==, text);
  return read;
}

static char *
describe (const SpGame *game)
{
  g_autoptr (JsonNode) state = sp_game_to_json (game, FALSE);

  return sp_json_to_string (state, FALSE);
}

static void
assert_state (const SpGame *game, const char *expected)
{
  g_autofree char *state = describe (game);

  g_assert_cmpstr (state, ==, expected);
}

static SpReplay *
record_sample (void)
{
  g_autoptr (SpRules) rules = set_kind (sp_test_rules_new ("..>.a./....a./......"));
  g_autoptr (SpGame) game =
      sp_game_new (rules, G_MAXUINT32, SP_ASSIST_HALF_SPEED | SP_ASSIST_TWO_KEYS);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);

  play (game, recorder, "..DL......");
  return finish (recorder, game);
}

static void
test_file (void)
{
  g_autoptr (SpReplay) sample = record_sample ();
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "new folder", "run.json", NULL);
  g_autofree char *content =
      sp_test_write_file (g_get_user_data_dir (), "mod.json", "{\"foods\": {}}");
  g_autofree char *empty = sp_test_write_file (g_get_user_data_dir (), "empty.json", "");
  g_autofree char *date = NULL;
  g_autofree char *moves = NULL;
  g_autoptr (SpReplay) replay = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_false (sp_file_is_replay (path));
  g_assert_true (sp_replay_save (sample, path, NULL));
  g_assert_true (sp_file_is_replay (path));
  g_assert_false (sp_file_is_replay (content));
  g_assert_false (sp_file_is_replay (empty));
  g_assert_false (sp_file_is_replay (g_get_user_data_dir ()));

  replay = sp_replay_load (path, &error);
  g_assert_no_error (error);
  date = g_date_time_format (replay->date, "%FT%T%:z");
  moves = sp_replay_get_moves (replay);
  g_assert_cmpstr (date, ==, DATE);
  g_assert_cmpstr (moves, ==, "RRDLLLLL");
  g_assert_cmpstr (replay->players[0], ==, "Zoë <b>%s");
  g_assert_cmpuint (replay->assists, ==, SP_ASSIST_HALF_SPEED | SP_ASSIST_TWO_KEYS);
  g_assert_cmpuint (replay->rounds[0].seed, ==, G_MAXUINT32);
  g_assert_cmpuint (sp_replay_get_result (replay)->cause, ==, SP_CAUSE_EDGE);
  g_assert_cmpuint (sp_replay_get_result (replay)->snakes[0].score, ==, 20);
}

static void
test_from_moves (void)
{
  g_autoptr (SpReplay) sample = record_sample ();
  g_autoptr (SpReplay) made =
      sp_replay_new_from_moves (sample->rules, 1, "RRDDDLRLR", sample->date);
  g_autoptr (SpReplay) replay = write_and_read (made);
  g_autofree char *moves = sp_replay_get_moves (replay);

  g_assert_cmpstr (moves, ==, "RRDDD");
}

static void
test_names (void)
{
  static const char *const cases[][2] = {
    { NULL, "" },
    { "  Ann\n\tLee\033 ", "Ann  Lee" },
    { "a\xff", "a\uFFFD" },
    { "éééééééééééééééééééééééééééééééééééééééé and more",
      "éééééééééééééééééééééééééééééééééééééééé" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = sp_clean_player_name (cases[i][0]);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

static void
test_refused (void)
{
  static const char *const cases[][3] = {
    { "\"score\": 20", "\"score\": 900", "“score” as 900, but playing it gives 20" },
    { "\"lost\"", "\"won\"", "“status” as won" },
    { "\"edge\"", "\"forfeit\"", "“cause” as forfeit" },
    { "\"ticks\": 8", "\"ticks\": 9", "“ticks” as 9" },
    { "\"length\": 5", "\"length\": 6", "“length” as 6" },
    { "\"eaten\": 2", "\"eaten\": 3", "“eaten” as 3" },
    { "\"half-speed\"", "\"two-keys\"", "“time_us”" },
    { "\"points\": 10", "\"points\": 11", "playing it gives 22" },
    { "3DL", "3DU", "cannot be taken, at move 4" },
    { "3DL", "3DL9U", "“turns”" },
    { "3DL", "3D0L", "“turns”" },
    { "3DL", "3DL1", "“turns”" },
    { "3DL", "4294967299DL", "“turns”" },
    { "\"ticks\": 8", "\"ticks\": 1000000001", "limit of 1000000000" },
    { "\"ticks\": 8", "\"ticks\": -8", "“ticks”" },
    { "4294967295", "4294967296", "“seed”" },
    { "\"lost\"", "\"dazed\"", "“status”" },
    { "\"edge\"", "\"owl\"", "“cause”" },
    { "\"arcade\"", "\"opera\"", "“kind”" },
    { "\"id\": \"", "\"id\": \"../\\u001b", "“id”" },
    { DATE, "Tuesday", "“date”" },
    { "\"snakes\": [", "\"snakes\": [], \"x\": [", "“snakes”" },
    { "\"rounds\": [", "\"rounds\": [], \"x\": [", "“rounds”" },
    { "\"version\": 1", "\"version\": 3", "newer version" },
    { "\"engine\": 1", "\"engine\": 3", "newer version" },
    { "\"two-keys\"", "\"autopilot\"", "newer version" },
    { "serpents-path-replay", "recipe", "not a replay" },
    { "\"points\": 10", "\"points\": 1000001", "points" },
  };
  g_autoptr (SpReplay) sample = record_sample ();
  g_autofree char *text = sp_replay_to_string (sample);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) changed = g_string_new (text);
      g_autoptr (GError) error = NULL;

      g_assert_cmpuint (g_string_replace (changed, cases[i][0], cases[i][1], 1), ==, 1);
      g_assert_null (sp_replay_parse (changed->str, changed->len, &error));
      if (strstr (error->message, cases[i][2]) == NULL)
        g_test_fail_printf ("%s gave: %s", cases[i][1], error->message);
    }
  for (gsize length = 0; length < strlen (text) - 1; length += 13)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (sp_replay_parse (text, length, &error));
      g_assert_nonnull (error);
    }
}

static gpointer
cancel_once_begun (gpointer data)
{
  SpChecking *checking = data;

  while (sp_checking_get_fraction (checking) == 0)
    g_thread_yield ();
  g_cancellable_cancel (checking->cancellable);
  return NULL;
}

/* Within every limit of size, yet it would take days. Only the player may give up on it. */
static void
test_slow_rules (void)
{
  g_autoptr (SpRules) rules = set_kind (sp_test_rules_new_open (200, 200));
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (0);
  g_autoptr (SpReplay) replay = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  SpChecking checking = { .cancellable = cancellable };
  GThread *player = g_thread_new (NULL, cancel_once_begun, &checking);
  SpFoodType *food = sp_test_food (rules, 'a');

  rules->edges = SP_EDGES_WRAP;
  food->count = 2000;
  food->lifetime_ticks = 1;
  food->grow = 0;
  replay = sp_replay_new_from_moves (rules, 1, "", date);
  replay->rounds[0].result.ticks = SP_REPLAY_MAX_TICKS;
  g_assert_null (sp_replay_play_through (replay, &checking, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (player);
}

/* Its one turn comes after a wait of more than a million ticks. */
static void
test_long_run (void)
{
  g_autoptr (SpRules) rules = set_kind (sp_test_rules_new_open (9, 9));
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (0);
  g_autofree char *moves = g_strnfill (1000003, 'R');
  g_autoptr (SpReplay) replay = NULL;
  g_autoptr (SpReplay) read = NULL;
  g_autofree char *text = NULL;

  rules->edges = SP_EDGES_WRAP;
  moves[1000002] = 'U';
  replay = sp_replay_new_from_moves (rules, 1, moves, date);
  text = sp_replay_to_string (replay);
  read = write_and_read (replay);
  g_assert_cmpuint (sp_replay_count_ticks (read), ==, 1000003);
  g_assert_nonnull (strstr (text, "\"1000003U\""));
  g_assert_nonnull (strstr (text, "\"version\": 2"));
}

static void
test_rewind_and_continue (void)
{
  g_autoptr (SpReplay) sample = record_sample ();
  g_autoptr (SpRecorder) recorder = sp_recorder_new_from_replay (sample);
  g_autoptr (SpGame) game = sp_recorder_rewind (recorder, 3);
  g_autoptr (SpReplay) unfinished = NULL;
  g_autoptr (SpReplay) read = NULL;
  g_autofree char *moves = NULL;

  sp_assert_board (game, ".oooo./....v./......");
  play (game, recorder, "RU");
  sp_game_free (game);
  game = sp_recorder_rewind (recorder, 3);
  play (game, recorder, ".L");
  unfinished = finish (recorder, game);
  read = write_and_read (unfinished);
  g_assert_cmpuint (sp_replay_get_result (read)->status, ==, SP_STATUS_PLAYING);

  sp_game_free (game);
  sp_recorder_free (recorder);
  recorder = sp_recorder_new_from_replay (read);
  game = sp_replay_play_through (read, NULL, NULL);
  play (game, recorder, "U");
  sp_replay_unref (read);
  read = finish (recorder, game);
  moves = sp_replay_get_moves (read);
  g_assert_cmpstr (moves, ==, "RRDDLU");
}

static void
test_match (void)
{
  g_autoptr (SpRules) rules = set_kind (sp_test_rules_new ("..>...../......../.....<.."));
  g_autoptr (SpGame) game = sp_game_new (rules, 0, SP_ASSIST_NONE);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  g_autoptr (SpReplay) match = NULL;
  g_autoptr (SpReplay) replay = NULL;

  for (guint round = 0; round < 3; round++)
    {
      guint loser = round == 1;
      SpGame *next = sp_game_new (rules, round + 1, SP_ASSIST_NONE);

      sp_game_steer (game, !loser, loser ? SP_DIRECTION_DOWN : SP_DIRECTION_UP);
      sp_game_steer (game, loser, loser ? SP_DIRECTION_DOWN : SP_DIRECTION_UP);
      play (game, recorder, ".");
      sp_recorder_next_round (recorder, game, next);
      sp_game_free (game);
      game = next;
    }
  sp_game_forfeit (game);
  match = finish (recorder, game);
  replay = write_and_read (match);

  g_assert_cmpuint (replay->n_rounds, ==, 4);
  g_assert_cmpstr (replay->players[1], ==, "Bo");
  g_assert_cmpuint (sp_replay_count_wins (replay, 0), ==, 1);
  g_assert_cmpuint (sp_replay_count_wins (replay, 1), ==, 2);
  g_assert_cmpint (sp_replay_get_winner (replay), ==, 1);
  g_assert_cmpuint (sp_replay_get_result (replay)->cause, ==, SP_CAUSE_FORFEIT);
}

static void
check_cursor (const SpReplay *replay, const GPtrArray *states, GRand *random)
{
  g_autoptr (SpCursor) cursor = sp_cursor_new (replay, 0);
  const SpGame *game = sp_cursor_get_game (cursor);

  g_assert_cmpuint (sp_cursor_get_length (cursor), ==, states->len - 1);
  g_assert_false (sp_cursor_step_back (cursor));
  for (guint i = 0; i < 40; i++)
    {
      guint tick = g_rand_int_range (random, 0, (int) states->len);

      sp_cursor_seek (cursor, tick);
      assert_state (game, states->pdata[tick]);
      if (sp_cursor_step_back (cursor))
        assert_state (game, states->pdata[tick - 1]);
    }
  sp_cursor_seek (cursor, SP_UNLIMITED);
  g_assert_false (sp_cursor_step (cursor));
  assert_state (game, states->pdata[states->len - 1]);
}

static void
test_random_games (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  guint longest = 0;

  for (guint seed = 0; seed < 8; seed++)
    {
      g_autoptr (SpRules) rules =
          set_kind (seed % 2 ? sp_test_rules_new ("..>...<../........./..>...<..")
                             : sp_test_rules_new_open (12, 12));
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (SpGame) game = NULL;
      g_autoptr (SpRecorder) recorder = NULL;
      g_autoptr (SpReplay) recorded = NULL;
      g_autoptr (SpReplay) replay = NULL;

      rules->edges = SP_EDGES_WRAP;
      sp_test_food (rules, 'a')->count = 1;
      sp_test_food (rules, 'b')->chance = SP_MILLION / 4;
      game = sp_game_new (rules, seed, SP_ASSIST_LONG_TIMERS);
      recorder = sp_recorder_new (game);
      while (game->status == SP_STATUS_PLAYING && game->tick < 512)
        {
          g_ptr_array_add (states, describe (game));
          play_at_random (game, recorder, random);
        }
      sp_game_forfeit (game);
      g_ptr_array_add (states, describe (game));
      recorded = finish (recorder, game);
      replay = write_and_read (recorded);
      check_cursor (replay, states, random);
      longest = MAX (longest, game->tick);
    }
  /* Long enough for the cursor to have needed its keyframes. */
  g_assert_cmpuint (longest, ==, 512);
}

/* These files are never made again: loading one plays it, and must give its result for ever. */
static void
test_recorded (void)
{
  static const char *const ids[] = { "novice", "apprentice", "journeyman", "master",    "easy",
                                     "medium", "hard",       "carnival",   "labyrinth", "zen" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *relative = g_strdup_printf ("tests/replay/recorded/%s.json", ids[i]);
      g_autofree char *path = sp_test_source_path (relative);
      g_autoptr (GError) error = NULL;
      g_autoptr (SpReplay) replay = sp_replay_load (path, &error);

      g_assert_no_error (error);
      g_assert_cmpstr (replay->rules->id, ==, ids[i]);
      g_assert_cmpuint (sp_replay_get_result (replay)->snakes[0].eaten, >=, 10);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/replay/file", test_file);
  g_test_add_func ("/replay/from-moves", test_from_moves);
  g_test_add_func ("/replay/names", test_names);
  g_test_add_func ("/replay/rewind-and-continue", test_rewind_and_continue);
  g_test_add_func ("/replay/match", test_match);
  g_test_add_func ("/replay/random-games", test_random_games);
  g_test_add_func ("/replay/refused", test_refused);
  g_test_add_func ("/replay/slow-rules", test_slow_rules);
  g_test_add_func ("/replay/long-run", test_long_run);
  g_test_add_func ("/replay/recorded", test_recorded);
  return g_test_run ();
}
