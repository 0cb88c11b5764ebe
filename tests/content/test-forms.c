/* Files as people save them load exactly like a clean one. */

#include "content/sp-test-content.h"
#include "content/sp-translate.h"
#include "support/sp-test-files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char clean[] =
    "{\n\"difficulties\": {\n\"my-a\": {\n\"name\": \"Café 🐍\",\n\"extends\": "
    "\"easy\",\n\"hidden\": true,\n"
    "\"board\": {\"edges\": \"kill\", \"width\": 12},\n\"speed\": {\"moves_per_second\": 1.5},\n"
    "\"foods\": {\"bonus\": {\"chance\": 0.25, \"color\": \"poison_food\"}}\n}\n}\n}\n";

static char *
load_as (const char *name, const char *bytes, gsize length)
{
  g_autofree char *path = sp_test_write_file (sp_test_get_player_folder (), name, "");
  g_autoptr (SpCatalog) catalog = NULL;

  g_assert_true (g_file_set_contents_full (path, bytes, (gssize) length, G_FILE_SET_CONTENTS_NONE,
                                           0600, NULL));
  catalog = sp_test_load (NULL);
  g_assert_no_errno (unlink (path));
  sp_test_assert_clean (catalog);
  return sp_test_show (catalog, "my-a");
}

static void
assert_like_clean (const char *name, const char *bytes, gsize length)
{
  g_autofree char *expected = load_as ("clean.json", clean, strlen (clean));
  g_autofree char *actual = load_as (name, bytes, length);

  g_assert_cmpstr (actual, ==, expected);
}

static void
test_spellings (void)
{
  static const char *const changes[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "\n", " // a \"comment\", {\n" },
    { ": ", ":/* two\nlines */\t" },
    { "}\n}\n}", "},\n},\n}" },
    { "12", "12.0" },
    { "12", "1.2e1" },
    { "12", "120E-1" },
    { "12", "\"12\"" },
    { "12", "\" 12 \"" },
    { "0.25", "\"25%\"" },
    { "0.25", "\"25 %\"" },
    { "0.25", "\"0.25\"" },
    { "true", "True" },
    { "true", "\"TRUE\"" },
    { "moves_per_second", "movesPerSecond" },
    { "moves_per_second", "moves-per-second" },
    { "difficulties", " Difficulties " },
    { "my-a", "My-A " },
    { "easy", " EASY" },
    { "bonus", "Bonus\u00a0" },
    { "kill", " Kill " },
    { "poison_food", "Poison Food" },
    { "é 🐍", "\\u00e9 \\ud83d\\udc0d" },
    { "{\n\"diff", "{\"$schema\": \"x\", \"version\": \"1.0\", \"diff" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (GString) text = g_string_new (clean);

      g_assert_cmpuint (g_string_replace (text, changes[i][0], changes[i][1], 0), >, 0);
      assert_like_clean ("mod.json", text->str, text->len);
    }
}

static void
test_encodings (void)
{
  static const char *const encodings[] = { "UTF-8", "UTF-16LE", "UTF-16BE" };
  g_autofree char *marked = g_strconcat ("\ufeff", clean, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize length;
      g_autofree char *bytes = g_convert (marked, -1, encodings[i], "UTF-8", NULL, &length, NULL);

      assert_like_clean ("mod.json", bytes, length);
    }
}

static void
test_names (void)
{
  static const char *const names[] = { "MOD.JSON", "a b/%s & <é>/mod.json",
                                       "folder.json/\xff.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    assert_like_clean (names[i], clean, strlen (clean));
}

static void
test_ignored_files (void)
{
  static const char *const names[] = { ".mod.json.swp", "mod.json~",   "#mod.json#", ".#mod.json",
                                       "mod.json.bak",  ".git/x.json", "notes.txt" };
  g_autofree char *loop = g_build_filename (sp_test_get_player_folder (), "loop", NULL);
  g_autofree char *fifo = g_build_filename (sp_test_get_player_folder (), "pipe.json", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    sp_test_save (names[i], "not content");
  g_assert_no_errno (symlink (".", loop));
  g_assert_no_errno (mkfifo (fifo, 0600));
  assert_like_clean ("mod.json", clean, strlen (clean));
  g_assert_no_errno (unlink (loop));
}

static void
test_line_ends_count_alike (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text ("\ufeff{\r\n\r'foods': {'é': {}, 'a': 5}\n}");
  g_autofree char *problems = sp_test_describe_problems (sp_catalog_get_diagnostics (catalog));

  g_assert_true (g_pattern_match_simple ("3:11: error: *\n3:25: error: *", problems));
}

static void
assert_same (const char *typed, const char *plain)
{
  g_autoptr (SpCatalog) one = sp_test_load_text (typed);
  g_autoptr (SpCatalog) other = sp_test_load_text (plain);
  g_autofree char *actual = sp_test_show (one, "my-a");
  g_autofree char *expected = sp_test_show (other, "my-a");

  sp_test_assert_clean (one);
  g_assert_cmpstr (actual, ==, expected);
}

#define PRESET(keys) "{'difficulties': {'my-a': {" keys "}}}"
#define COLORED(color) PRESET ("'foods': {'regular': {'color': '" color "'}}")

static void
test_other_words (void)
{
  assert_like_clean ("mod.jsonc", clean, strlen (clean));
  assert_same (COLORED ("red"), COLORED ("#ff0000"));
  assert_same (COLORED ("Green"), COLORED ("#008000"));
  assert_same (COLORED ("rebecca purple"), COLORED ("#663399"));
  assert_same (PRESET ("'board': {'map': ['\u00a0\u00a0>\u202f#', '#\u00a0 .#']}"),
               PRESET ("'board': {'map': ['..>.#', '#...#']}"));
}

#define DRAWN(id, row) "{'difficulties': {'" id "': {'board': {'map': ['" row "']}}}}"

static void
test_two_maps (void)
{
  g_autoptr (SpCatalog) clash = NULL;
  g_autoptr (SpCatalog) copy = NULL;
  g_autoptr (SpCatalog) change = NULL;
  g_autofree char *problems = NULL;

  sp_test_save ("first.json", DRAWN ("my-a", "..>.."));
  clash = sp_test_load_text (DRAWN ("my-a", "..>..."));
  problems = sp_test_describe_problems (sp_catalog_get_diagnostics (clash));
  g_assert_true (
      g_pattern_match_simple ("1:*warning: Both “first.json” and “mod.json”*“my-a”*", problems));
  g_assert_cmpuint (sp_catalog_find_rules (clash, "my-a")->width, ==, 6);

  copy = sp_test_load_text (DRAWN ("my-a", "..>.."));
  sp_test_assert_clean (copy);
  change = sp_test_load_text (DRAWN ("easy", "..>..."));
  sp_test_assert_clean (change);
}

static char *
repeat (const char *piece, guint times)
{
  GString *text = g_string_new ("e");

  while (times-- > 0)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static void
test_text_of_any_length (void)
{
  static const char joined[] = "\U0001f469\u200d\U0001f680 Vie\u0323\u0302t";
  g_autofree char *wide = repeat ("W", 9999);
  g_autofree char *accents = repeat ("\u0301", 9999);
  g_autofree char *breaks = repeat ("\r\n\u2028", 400);

  g_assert_cmpint (g_utf8_strlen (sp_translate_name (wide), -1), ==, 81);
  g_assert_cmpint (g_utf8_strlen (sp_translate_content (wide), -1), ==, 401);
  g_assert_true (g_str_has_suffix (sp_translate_name (wide), "W…"));
  g_assert_cmpstr (sp_translate_whole (wide), ==, wide);
  g_assert_cmpint (g_utf8_strlen (sp_translate_content (accents), -1), ==, 7);
  g_assert_cmpstr (sp_translate_name (breaks), ==, "e ");
  g_assert_cmpstr (sp_translate_content (breaks), ==, "e\n\n\n");
  g_assert_cmpstr (sp_translate_name ("\nTwo\nlines\xe2\x80\xae!"), ==,
                   "Two lines!"); /* NOLINT(misc-misleading-bidirectional) */
  g_assert_cmpstr (sp_translate_name (joined), ==, joined);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/forms/spellings", test_spellings);
  g_test_add_func ("/forms/encodings", test_encodings);
  g_test_add_func ("/forms/names", test_names);
  g_test_add_func ("/forms/ignored-files", test_ignored_files);
  g_test_add_func ("/forms/line-ends-count-alike", test_line_ends_count_alike);
  g_test_add_func ("/forms/other-words", test_other_words);
  g_test_add_func ("/forms/two-maps", test_two_maps);
  g_test_add_func ("/forms/text-of-any-length", test_text_of_any_length);
  return g_test_run ();
}
