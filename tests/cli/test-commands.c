/* list, show, check and simulate, through the real program. */

#include "support/sp-test-files.h"
#include "json/sp-json-io.h"

#include <locale.h>
#include <string.h>

typedef struct
{
  int status;
  char *out;
  char *err;
} Result;

static void
clear_result (Result *result)
{
  g_free (result->out);
  g_free (result->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Result, clear_result)

static const char *locale = "C";

/* Starts it in the player's folder, so that files there can be named briefly. */
static GSubprocess *
start (const char *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                 | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *line = g_strconcat ("program ", arguments, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_free (argv[0]);
  argv[0] = g_test_build_filename (G_TEST_BUILT, "..", "src", "serpents-path", NULL);
  g_mkdir_with_parents (g_get_user_config_dir (), 0700);
  g_subprocess_launcher_set_cwd (launcher, g_get_user_config_dir ());
  g_subprocess_launcher_setenv (launcher, "XDG_CONFIG_HOME", g_get_user_config_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", locale, TRUE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

static Result
run (const char *arguments, const char *input)
{
  g_autoptr (GSubprocess) process = start (arguments);
  Result result;

  g_assert_true (
      g_subprocess_communicate_utf8 (process, input, NULL, &result.out, &result.err, NULL));
  g_assert_true (g_subprocess_get_if_exited (process));
  result.status = g_subprocess_get_exit_status (process);
  g_strdelimit (result.out, "\"", '\'');
  return result;
}

/* In @out, single quotes stand for double ones. */
static void
expect (const char *arguments, const char *input, int status, const char *out, const char *err)
{
  g_auto (Result) result = run (arguments, input);

  if (result.status != status || !g_pattern_match_simple (out, result.out)
      || !g_pattern_match_simple (err, result.err))
    g_error ("%s gave %d and:\n%s\n%s", arguments, result.status, result.out, result.err);
}

static void
save (const char *name, const char *quoted)
{
  g_autofree char *text = g_strdelimit (g_strdup (quoted), "'", '"');

  g_free (sp_test_write_file (g_get_user_config_dir (), name, text));
}

static void
test_list (void)
{
  g_auto (Result) result = { 0 };

  save ("serpents-path/a.json",
        "{'difficulties': {'novice': {'hidden': true}}, 'challenges': {'my-a': {'name': "
        "'%s\\u001b', 'stars': 2}}, 'arenas': {'my-duel': {'board': {'map': ['..>..<..']}}}}");
  result = run ("list --json", "");
  g_assert_true (g_pattern_match_simple (
      "[\n  {\n    'id': 'apprentice',\n    'kind': 'trial',\n    'name': 'Apprentice',\n"
      "    'category': null,\n    'stars': 1,\n    'world': 'hedges',\n    'stop': 10\n  },*"
      "{\n    'id': 'my-a',\n    'kind': 'challenge',\n    'name': '%s\\u001b',\n"
      "    'category': 'custom',\n    'stars': 2,\n    'world': null,\n    'stop': null\n  }\n]\n",
      result.out));
  expect ("list --arenas", "", 0, "apprentice *my-a *★★☆  %s\ufffd (custom)\n*my-duel * arena *",
          "");
}

static void
test_show (void)
{
  save ("serpents-path/a.json", "{'difficulties': {'hard': {'stars': 1, 'start_length': 4}}}");
  save ("one.json", "{'difficulties': {'hard': {'stars': 2, 'strat_length': 5}}}");
  save ("two.json", "{");
  expect ("show HARD --content one.json --content two.json", "", 0,
          "{*'stars': 2,*'start_length': 4,*}\n",
          "one.json:1:*: warning: *\ntwo.json:1:2: error: *\n");
  expect ("show hrad", "", 1, "", "*“hrad”*");
  save ("named.json", "{'difficulties': {'my-a': {'name': 'Côte d’Azur'}}}");
  expect ("show côte-d’azur --content named.json", "", 1, "", "*Did you mean “my-a”?\n");
  expect ("show", "", 2, "", "*--help*");
}

static void
test_check (void)
{
  expect ("check", "", 0, "There are no content files in *", "");
  save ("serpents-path/a.json", "{'foods': {'é': 5}}");
  save ("good/a.json", "{}");
  save ("warn.json", "{'foods': {'a': {\n\t'name': '蛇', 'ponts': 1}}}");
  expect ("check", "", 1, "Found 1 problem.\n", "*/serpents-path/a.json:1:12: error: *");
  expect ("check good", "", 0, "No problems in 1 file.\n", "");
  expect ("check missing.json", "", 1, "*", "missing.json:1:1: error: *No such file*");
  expect ("check warn.json", "", 0, "Found 1 problem.\n",
          "warn.json:2:15: warning: There is no key “ponts” here. Did you mean “points”?\n"
          "      2 | \t\"name\": \"蛇\", \"ponts\": 1}}}\n"
          "        | \t              ^\n");
}

static void
test_simulate (void)
{
  save ("serpents-path/a.json",
        "{'challenges': {'my-a': {'seed': 5, 'goal': {'clear': true}, 'speed': {'on_key': true}, "
        "'board': {'map': ['..a..', '...>.'], 'legend': {'a': 'regular'}}}},"
        " 'arenas': {'my-duel': {'board': {'map': ['..>..<..', '........']}}}}");
  expect ("simulate my-a --record run.json", "ul\r\n\nR\n", 0,
          "{'tick':0,*'interval_us':null,'seed':5,*'walls':[],'portals':[],'exit':null}\n{'tick':1,"
          "*}\n{'tick':2,'status':'won','cause':'goal',*'foods':[]}\n",
          "");
  expect ("verify run.json", "", 0, "*", "");
  expect ("simulate my-duel", "D,U", 0, "*\n{'tick':1,'status':'won','cause':'edge','winner':0,*",
          "");
  expect ("simulate my-a", "\nleft\n", 2, "*{'tick':1,*", "*Line 2 *");
  expect ("simulate my-a --record /proc/run.json", "", 1, "*", "*simulate: /proc/run.json: *");
  expect ("simulate my-a --seed 4294967296", "", 2, "", "*--seed*");
  g_assert_false (g_file_test (g_get_user_data_dir (), G_FILE_TEST_EXISTS));
}

static GBytes *
render (const char *arguments)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "out.png", NULL);

  expect (arguments, "", 0, "", "");
  return sp_read_file (path, NULL);
}

static void
test_render_has_the_seed_of_solve (void)
{
  g_autoptr (GBytes) plain = render ("render novice --output out.png --size 100");
  g_autoptr (GBytes) seeded = render ("render novice --output out.png --size 100 --seed 1");

  expect ("solve novice --json", "", 0, "*'seed': 1,*", "");
  g_assert_true (g_bytes_equal (plain, seeded));
}

static void
test_simulate_answers_each_line (void)
{
  g_autoptr (GSubprocess) process = start ("simulate easy --seed 4294967295");
  g_autoptr (GDataInputStream) states =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));

  for (gint64 tick = 0; tick < 3; tick++)
    {
      g_autofree char *line = g_data_input_stream_read_line (states, NULL, NULL, NULL);
      g_autoptr (JsonNode) state = sp_json_parse (line, strlen (line), NULL);

      g_assert_cmpint (json_object_get_int_member (json_node_get_object (state), "tick"), ==, tick);
      g_assert_cmpint (
          g_output_stream_write (g_subprocess_get_stdin_pipe (process), "\n", 1, NULL, NULL), ==,
          1);
    }
  g_output_stream_close (g_subprocess_get_stdin_pipe (process), NULL, NULL);
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static gboolean
make_german_locale (void)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "de_DE.UTF-8", NULL);
  const char *argv[] = { "localedef", "-i", "de_DE", "-f", "UTF-8", path, NULL };
  int status;

  g_mkdir_with_parents (path, 0700);
  g_setenv ("LOCPATH", g_get_user_cache_dir (), TRUE);
  return g_spawn_sync (NULL, (GStrv) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                       &status, NULL)
         && status == 0;
}

static void
test_decimal_comma_locale (void)
{
  g_auto (Result) plain = { 0 };
  g_auto (Result) german = { 0 };

  if (!make_german_locale ())
    {
      g_test_skip ("The sources of the system's locales are not installed.");
      return;
    }
  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE.UTF-8"));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  setlocale (LC_NUMERIC, "C");

  save ("serpents-path/a.json",
        "{'difficulties': {'my-a': {'speed': {'moves_per_second': 1.5, 'step': '0.25'}}}}");
  locale = "de_DE.UTF-8";
  german = run ("show my-a", "");
  expect ("simulate my-a --record run.json", "\n", 0, "*'interval_us':666667,*", "");
  locale = "C";
  plain = run ("show my-a", "");
  g_assert_nonnull (strstr (plain.out, "'moves_per_second': 1.5, 'step': 0.25"));
  g_assert_cmpstr (german.out, ==, plain.out);
  expect ("verify run.json", "", 0, "*", "");
  g_unsetenv ("LOCPATH");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/commands/list", test_list);
  g_test_add_func ("/commands/show", test_show);
  g_test_add_func ("/commands/check", test_check);
  g_test_add_func ("/commands/simulate", test_simulate);
  g_test_add_func ("/commands/simulate-answers-each-line", test_simulate_answers_each_line);
  g_test_add_func ("/commands/render-has-the-seed-of-solve", test_render_has_the_seed_of_solve);
  g_test_add_func ("/commands/decimal-comma-locale", test_decimal_comma_locale);
  return g_test_run ();
}
