/* solve and balance, through the real program, whose path is the first argument. */

#include "support/sp-test-files.h"

#include <gio/gio.h>
#include <json-glib/json-glib.h>
#include <string.h>

static const char *program;

static const char content[] =
    "{\"challenges\": {"
    " \"my-door\": {\"board\": {\"map\": [\"..>a.\", \"....X\"], \"legend\": {\"a\": \"regular\"}},"
    "               \"goal\": {\"clear\": true, \"exit\": true}},"
    " \"my-rush\": {\"extends\": \"my-door\", \"limit\": {\"turns\": 0}}}}";

/* Returns what it printed: on standard error if it @complains, else on standard output. */
static char *
run (const char *arguments, int status, gboolean complains)
{
  g_autofree char *file =
      sp_test_write_file (g_test_get_dir (G_TEST_BUILT), "bot-mod.json", content);
  g_auto (GStrv) words = g_strsplit (arguments, " ", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocess) process = NULL;
  g_auto (GStrv) argv = NULL;
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;

  g_strv_builder_add (builder, program);
  g_strv_builder_addv (builder, (const char **) words);
  g_strv_builder_add_many (builder, "--content", file, NULL);
  argv = g_strv_builder_end (builder);
  process =
      g_subprocess_newv ((const char *const *) argv,
                         G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &out, &err, NULL));
  g_assert_cmpstr (complains ? out : err, ==, "");
  g_assert_cmpint (g_subprocess_get_exit_status (process), ==, status);
  return g_strdup (complains ? err : out);
}

static void
assert_prints (const char *arguments, int status, gboolean complains, const char *pattern)
{
  g_autofree char *text = run (arguments, status, complains);

  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

static void
test_solve (void)
{
  assert_prints ("solve my-door", 0, FALSE, "Winnable in 3 moves, and no fewer:\nRRD\n");
  assert_prints ("solve my-door --json", 0, FALSE,
                 "{\"result\": \"solved\", \"moves\": \"RRD\", \"shortest\": true, *}\n");
  assert_prints ("solve my-rush", 1, FALSE, "Cannot be won.\n");
  assert_prints ("solve my-rush --json", 1, FALSE,
                 "{\"result\": \"unsolvable\", \"moves\": \"\", \"shortest\": false, *}\n");
  assert_prints ("solve hard --seconds 0.01 --json", 1, FALSE, "{\"result\": \"unknown\", *}\n");
}

static void
test_balance (void)
{
  g_autofree char *text = run ("balance journeyman --games 30 --json", 0, FALSE);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonArray *skills = json_object_get_array_member (json_node_get_object (root), "skills");

  g_assert_cmpuint (json_array_get_length (skills), ==, 3);
  for (guint i = 0; i < 3; i++)
    {
      JsonObject *skill = json_array_get_object_element (skills, i);
      JsonObject *deaths = json_object_get_object_member (skill, "deaths");
      JsonArray *bins = json_object_get_array_member (
          json_object_get_object_member (skill, "score"), "histogram");
      gint64 n_binned = 0;

      for (guint bin = 0; bin < json_array_get_length (bins); bin++)
        n_binned += json_object_get_int_member (json_array_get_object_element (bins, bin), "games");
      g_assert_cmpint (n_binned, ==, 30);
      g_assert_cmpint (json_object_get_int_member (skill, "wins")
                           + json_object_get_int_member_with_default (deaths, "edge", 0)
                           + json_object_get_int_member_with_default (deaths, "self", 0),
                       ==, 30);
    }
  assert_prints ("balance journeyman --games 30", 0, FALSE,
                 "journeyman: 30 games*Beginner*%  Ran into the edge*█*Expert*%  Won*");
}

static void
test_wrong_calls (void)
{
  assert_prints ("solve my-door --seconds 0", 2, TRUE, "*--seconds*“0”*");
  assert_prints ("solve my-door --seconds nan", 2, TRUE, "*--seconds*“nan”*");
  assert_prints ("balance easy --games 0", 2, TRUE, "*--games*“0”*");
  assert_prints ("solve my-nothing", 1, TRUE, "*“my-nothing”*");
  assert_prints ("solve arena-keep", 1, TRUE, "*several snakes*");
  assert_prints ("balance arena-keep", 1, TRUE, "*several snakes*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  program = argv[1];
  g_test_add_func ("/commands/solve", test_solve);
  g_test_add_func ("/commands/balance", test_balance);
  g_test_add_func ("/commands/wrong-calls", test_wrong_calls);
  return g_test_run ();
}
