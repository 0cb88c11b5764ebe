/* Gravity from a content file to a replay, and rate, through the real program, whose path is the
 * first argument. */

#include "support/sp-test-files.h"

#include <gio/gio.h>

static const char *program;

#define GRAVITY "'speed': {'on_key': true}, 'twists': {'gravity': true}"
#define STEP                                                                                       \
  "'board': {'map': ['......X', '.......', '..>.a#.', '######.'], 'legend': {'a': 'regular'}}, "   \
  "'goal': {'clear': true, 'exit': true}, " GRAVITY

static const char good[] =
    "'my-step': {" STEP ", 'solution': 'RRURUR'},"
    "'my-pair': {'board': {'map': ['.>X<.', '#####'], 'bodies': ['L', 'R']},"
    "  'goal': {'exit': true}, 'solution': 'R2L', " GRAVITY "},"
    "'my-yard': {'board': {'map': ['.>ok.d.Xs', '......###', '####.####'], 'bodies': ['L'],"
    "  'legend': {'o': {'tile': 'crate'}, 'k': {'tile': 'key'}, 'd': {'tile': 'door'},"
    "  's': {'tile': 'spikes'}}}, 'goal': {'exit': true}, " GRAVITY "},"
    /* Without gravity this portal would only lead into a wall or off the board. */
    "'my-cell': {'board': {'map': ['.>#.X', '.1#.1', '#####'], 'bodies': ['L']},"
    "  'goal': {'exit': true}, " GRAVITY "},"
    "'my-ledge': {'board': {'map': ['...X', '..>.', '..##'], 'bodies': ['L']},"
    "  'goal': {'exit': true}, " GRAVITY "},"
    "'my-rush': {'extends': 'my-step', 'limit': {'ticks': 5}},"
    "'my-hook': {'board': {'map': ['X.>.', '##..']}, 'start_length': 2,"
    "  'foods': {'regular': {'count': 0}},"
    "  'speed': {'on_key': true}, 'goal': {'exit': true}},"
    "'my-dash': {'board': {'map': ['..>....X']}, 'goal': {'exit': true}}";

/* Returns all that it printed. In @challenges, ' stands for ". */
static char *
run (const char *challenges, const char *arguments, const char *input, int status)
{
  g_autofree char *content = g_strdup_printf ("{'challenges': {\n%s}}", challenges);
  g_autofree char *file = sp_test_write_file (g_test_get_dir (G_TEST_BUILT), "gravity-mod.json",
                                              g_strdelimit (content, "'", '"'));
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_MERGE);
  g_autoptr (GSubprocess) process = NULL;
  g_auto (GStrv) argv = NULL;
  char *out = NULL;

  g_strv_builder_add (builder, program);
  g_strv_builder_addv (builder, (const char **) words);
  if (!g_str_equal (arguments, "check"))
    g_strv_builder_add (builder, "--content");
  g_strv_builder_add (builder, file);
  argv = g_strv_builder_end (builder);
  g_subprocess_launcher_set_cwd (launcher, g_test_get_dir (G_TEST_BUILT));
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, input, NULL, &out, NULL, NULL));
  g_test_message ("%s: %s", arguments, out);
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
  return g_strdelimit (out, "\"", '\'');
}

static void
assert_matches (char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
  g_free (text);
}

static void
test_solve (void)
{
  assert_matches (run (good, "check", "", 0), "No problems*");
  assert_matches (run (good, "solve my-pair", "", 0), "Winnable in 2 moves, and no fewer:\n*2L*");
  assert_matches (run (good, "solve my-step --json", "", 0), "*'RRUURR', 'shortest': true*");
  assert_matches (run (good, "solve my-cell", "", 0), "Winnable*");
  assert_matches (run (good, "solve my-rush", "", 1), "Cannot be won.\n");
  assert_matches (run (good, "balance my-step", "", 1), "*gravity*");
}

static void
test_simulate (void)
{
  g_autofree char *text = run (good, "simulate my-pair", "D\n\n,L\n,L\nR\n", 0);
  g_auto (GStrv) states = g_strsplit (text, "\n", -1);

  g_assert_cmpstr (states[1], ==, states[0]);
  g_assert_cmpstr (states[2], ==, states[0]);
  assert_matches (g_strdup (states[3]), "{'tick':1,*'playing'*'body':[[1,0],[0,0]]*'body':[]*");
  g_assert_cmpstr (states[4], ==, states[3]);
  assert_matches (g_strdup (states[5]), "{'tick':2,*'won'*'goal'*");

  assert_matches (run (good, "simulate my-pair", "\n\nR,L\n", 2), "*Line 3 *one key*");
  assert_matches (run (good, "simulate my-ledge", "U\nL\nL\n", 0), "*'lost'*'fell'*");
  assert_matches (run (good, "simulate my-yard", "R\n", 0),
                  "*'body':[[1,1],[0,1]]*'crates':[[[2,1]]]*\n*'crates':[[[3,1]]]*");
}

static void
test_replay (void)
{
  g_free (run (good, "simulate my-pair --record gravity-run.json", "U\nD\n,L\nR\nR\n", 0));
  assert_matches (run (good, "verify gravity-run.json", "", 0), "*");
  g_free (run (good, "render gravity-run.json --tick 2 --output gravity-run.png", "", 0));
  g_free (run (good, "render my-yard --tick 9 --output gravity-run.png", "", 0));
}

static void
test_errors (void)
{
  static const char *const mistakes[][2] = {
    { "'speed': {'on_key': false}", "clock" },
    { "'board': {'edges': 'wrap'}", "wrap" },
    { "'goal': {'exit': false}", "exit" },
    { "'limit': {'turns': 3}", "turns" },
    { "'twists': {'wings': true}", "wings" },
    { "'foods': {'bonus': {'chance': 0.5}}", "map" },
    { "'foods': {'regular': {'count': 1}}", "map" },
    { "'board': {'legend': {'a': {'tile': 'ice'}}}", "ice" },
    { "'board': {'legend': {'a': {'tile': 'spikes', 'every': 2}}}", "every" },
    { "'board': {'map': ['..>a#X', '######']}", "reach" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "'my-step': {%s},\n'my-bad': {'extends': 'my-step',\n%s}", STEP, mistakes[i][0]);
      g_autofree char *pattern = g_strdup_printf ("*.json:4:*error*%s*", mistakes[i][1]);

      assert_matches (run (text, "check", "", 1), pattern);
    }
  assert_matches (run ("'my-bare': {'goal': {'exit': true}, " GRAVITY "}", "check", "", 1),
                  "*.json:2:*error*needs a map*");
}

#define OVER_AT_ONCE(map)                                                                          \
  "'my-fall': {'board': {'map': [" map "]}, 'start_length': 1, 'goal': {'exit': true}, " GRAVITY "}"

static void
test_first_fall (void)
{
  const char *endless = OVER_AT_ONCE ("'>.X', '1..', '...', '1..', '...'");

  assert_matches (run (endless, "check", "", 0), "*warning*lost before the first move*");
  assert_matches (run (endless, "simulate my-fall", "", 0), "*'tick':0,'status':'lost'*'fell'*");
  assert_matches (run (OVER_AT_ONCE ("'>.', 'X.'"), "check", "", 0), "*warning*won before*");
}

static void
test_rate (void)
{
  assert_matches (run (good, "rate my-pair --json", "", 0),
                  "{'result': 'solved', 'shortest': 2, 'proved': true, *'away_moves': 0, *");
  /* The way round is RDLU or DRUL. Nothing else lives, and from every position the exit is near. */
  assert_matches (run (good, "rate my-hook --json", "", 0),
                  "*'shortest': 6,*'dead_ends': 0.0000, 'away_moves': 2, *");
  assert_matches (run (good, "rate my-dash --json", "", 0),
                  "*'positions': 5,*'difficulty': 0, 'stars': 1}\n");
  assert_matches (run (good, "rate my-step", "", 0), "Difficulty: * of 100\n*line: 6\n*");
  assert_matches (run (good, "rate my-rush --json", "", 1),
                  "*'unsolvable'*'difficulty': null, 'stars': null}\n");
  assert_matches (run (good, "rate easy", "", 1), "*no goal*");
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  program = path = g_canonicalize_filename (argv[1], NULL);
  g_test_add_func ("/gravity-commands/solve", test_solve);
  g_test_add_func ("/gravity-commands/simulate", test_simulate);
  g_test_add_func ("/gravity-commands/replay", test_replay);
  g_test_add_func ("/gravity-commands/errors", test_errors);
  g_test_add_func ("/gravity-commands/first-fall", test_first_fall);
  g_test_add_func ("/gravity-commands/rate", test_rate);
  return g_test_run ();
}
