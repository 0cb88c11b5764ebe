#include "json/sp-json-io.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *
reprint (const char *text, gboolean pretty, GError **error)
{
  g_autoptr (JsonNode) node = sp_json_parse (text, strlen (text), error);

  return node != NULL ? sp_json_to_string (node, pretty) : NULL;
}

/* These are the inputs on which versions of json-glib differ. */
static void
test_same_on_every_version (void)
{
  static const char *const cases[][2] = {
    { "[9223372036854775807, -9223372036854775807, -0]",
      "[9223372036854775807,-9223372036854775807,0]" },
    { "[99999999999999999999, 1e999, -1E+2, 0.15, 1.5e-3]", "[1e+20,1e+300,-100,0.15,0.0015]" },
    { "\"\\u00e9\\ud83d\\udc0d\\/\\n\\u0001\\\"\"", "\"é🐍/\\n\\u0001\\\"\"" },
    { "{\"\": {}, \"a\": [true, null]}\r\n", "{\"\":{},\"a\":[true,null]}" },
    { "7", "7" },
  };
  static const char *const refused[] = {
    "",      " ",           "010",           "0x10", "1.",      "-",
    "{} {}", "\"\\ud83d\"", "\"a\\u0000b\"", "[1,]", "// a\n1", "True",
    "'a'",   "\"\xe9\"",    "\"\t\"",        "[[",   "\"\\"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = reprint (cases[i][0], FALSE, NULL);

      g_assert_cmpstr (text, ==, cases[i][1]);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = reprint (refused[i], FALSE, &error);

      g_assert_cmpstr (text, ==, NULL);
      g_assert_true (error->domain == JSON_PARSER_ERROR);
    }
}

static void
test_nesting (void)
{
  for (gsize depth = SP_MAX_NESTING; depth <= SP_MAX_NESTING + 1; depth++)
    {
      g_autofree char *text = g_strnfill (2 * depth, ']');
      g_autofree char *printed = reprint (memset (text, '[', depth), FALSE, NULL);

      g_assert_cmpstr (printed, ==, depth == SP_MAX_NESTING ? text : NULL);
    }
}

static void
test_pretty (void)
{
  g_autofree char *text =
      reprint ("{\"a\":{\"b\":1},\"c\":[1,2],\"d\":[\"x\",\"y\"],\"e\":{}}", TRUE, NULL);

  g_assert_cmpstr (text, ==,
                   "{\n  \"a\": { \"b\": 1 },\n  \"c\": [1, 2],\n  \"d\": [\n    \"x\",\n    "
                   "\"y\"\n  ],\n  \"e\": {}\n}");
}

static void
test_files (void)
{
  g_autofree char *target = g_build_filename (g_get_user_data_dir (), "new", "target", NULL);
  g_autofree char *link = g_build_filename (g_get_user_data_dir (), "link", NULL);
  g_autofree char *below_file = g_build_filename (target, "below", NULL);
  g_autoptr (GError) missing = NULL;
  g_autoptr (GError) blocked = NULL;
  g_autoptr (JsonNode) node = NULL;

  g_assert_null (sp_json_load (target, &missing));
  g_assert_error (missing, G_FILE_ERROR, G_FILE_ERROR_NOENT);

  g_assert_true (sp_write_durably (target, "1", 1, NULL));
  g_assert_no_errno (symlink ("new/target", link));
  g_assert_true (sp_write_durably (link, "2", 1, NULL));
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
  node = sp_json_load (target, NULL);
  g_assert_cmpint (json_node_get_int (node), ==, 2);

  g_assert_false (sp_write_durably (below_file, "3", 1, &blocked));
  g_assert_true (blocked->domain == G_FILE_ERROR);
}

static void
test_pipe_is_not_replaced (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "pipe", NULL);
  char received[8] = "";
  int reader;

  g_assert_no_errno (g_mkdir_with_parents (g_get_user_data_dir (), 0700));
  g_assert_no_errno (mkfifo (path, 0600));
  reader = open (path, O_RDONLY | O_NONBLOCK);

  g_assert_true (sp_write_durably (path, "[1]", 3, NULL));
  g_assert_cmpint (read (reader, received, sizeof received - 1), ==, 3);
  g_assert_cmpstr (received, ==, "[1]");
  g_assert_false (g_file_test (path, G_FILE_TEST_IS_REGULAR));
  close (reader);
}

static void
test_byte_order_mark (void)
{
  g_autofree char *text = reprint ("\xef\xbb\xbf[1,\r\n2]", FALSE, NULL);

  g_assert_cmpstr (text, ==, "[1,2]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/json/same-on-every-version", test_same_on_every_version);
  g_test_add_func ("/json/nesting", test_nesting);
  g_test_add_func ("/json/pretty", test_pretty);
  g_test_add_func ("/json/files", test_files);
  g_test_add_func ("/json/pipe-is-not-replaced", test_pipe_is_not_replaced);
  g_test_add_func ("/json/byte-order-mark", test_byte_order_mark);
  return g_test_run ();
}
