#include "codec/sp-rules-codec.h"
#include "content/sp-share-code.h"
#include "content/sp-test-content.h"
#include "support/sp-test-files.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <string.h>

#define LEVEL(solution)                                                                            \
  "{'foods': {'plum': {'extends': 'regular', 'points': 7}},"                                       \
  " 'challenges': {'my-base': {'hidden': true, 'speed': {'on_key': true}, 'goal': {'eat': 1}},"    \
  " 'my-level': {'extends': 'my-base', 'name': 'Plum', 'solution': '" solution "',"                \
  " 'board': {'map': ['......', '......', '..>.p.', '......', '......'],"                          \
  " 'legend': {'p': 'plum'}}}}}"

static void
assert_same_play (const SpRules *one, const SpRules *other)
{
  g_autofree char *first = sp_rules_get_fingerprint (one);
  g_autofree char *second = sp_rules_get_fingerprint (other);

  g_assert_cmpstr (first, ==, second);
  g_assert_cmpstr (one->name, ==, other->name);
}

static SpRules *
open_code (const char *code)
{
  g_autoptr (GError) error = NULL;
  SpRules *rules = sp_rules_from_share_code (code, &error);

  g_assert_no_error (error);
  return rules;
}

static char *
share (const char *quoted, const char *id)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text (quoted);

  return sp_rules_to_share_code (sp_catalog_find_rules (catalog, id));
}

static void
test_shipped (void)
{
  g_autofree char *folder = sp_test_source_path ("data/content");
  g_autoptr (SpCatalog) catalog = sp_catalog_load (&(SpContentSources){ .shipped = folder }, NULL);
  const GPtrArray *lists[] = { sp_catalog_get_difficulties (catalog),
                               sp_catalog_get_challenges (catalog),
                               sp_catalog_get_arenas (catalog) };
  gsize longest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (guint j = 0; j < lists[i]->len; j++)
      {
        const SpRules *rules = lists[i]->pdata[j];
        g_autofree char *code = sp_rules_to_share_code (rules);
        g_autoptr (SpRules) received = open_code (code);

        assert_same_play (rules, received);
        g_assert_cmpstr (rules->solution, ==, received->solution);
        longest = MAX (longest, strlen (code));
      }
  g_test_message ("The longest code has %zu characters.", longest);
  g_assert_cmpuint (longest, <, 2000);
}

/* The receiver has no such parent, and has other things under the ids of the level and its food. */
static void
test_needs_nothing (void)
{
  g_autofree char *code = share (LEVEL ("RR"), "my-level");
  g_autoptr (SpRules) sent = open_code (code);
  g_autoptr (SpCatalog) own = sp_test_load_text (
      "{'foods': {'plum': {'extends': 'toxic'}}, 'difficulties': {'my-level': {'name': 'Mine'}}}");
  g_auto (SpSharedFile) file = sp_shared_file_make (sent, own, NULL);
  g_autoptr (SpCatalog) trying = sp_catalog_lay_text (own, "code.json", file.text, -1);

  sp_test_assert_clean (trying);
  assert_same_play (sp_catalog_find_rules (trying, file.id), sent);
  assert_same_play (sp_catalog_find_rules (trying, "my-level"),
                    sp_catalog_find_rules (own, "my-level"));
  g_assert_cmpuint (sp_rules_find_food (sent, "plum")->points, ==, 7);
  g_assert_true (sp_food_type_is_hazard (sp_catalog_find_food (trying, "plum")));
  g_assert_cmpstr (sp_catalog_find_rules (trying, file.id)->solution, ==, "RR");
  g_assert_nonnull (strstr (file.note, "wins in 2 moves"));
}

static void
test_false_proof (void)
{
  g_autofree char *code = share (LEVEL ("UU"), "my-level");
  g_autoptr (SpRules) sent = open_code (code);
  g_autoptr (SpCatalog) own = sp_test_load_text ("{}");
  g_auto (SpSharedFile) file = sp_shared_file_make (sent, own, NULL);
  g_autoptr (SpCatalog) trying = sp_catalog_lay_text (own, "code.json", file.text, -1);

  sp_test_assert_clean (trying);
  g_assert_null (sp_catalog_find_rules (trying, "my-level")->solution);
  g_assert_cmpuint (sp_catalog_find_rules (trying, "my-level")->weight, ==, 0);
  g_assert_nonnull (strstr (file.note, "does not win"));
}

static void
test_chat_programs (void)
{
  g_autofree char *code = share (LEVEL ("RR"), "my-level");
  g_autoptr (GString) message = g_string_new (code);
  g_autoptr (SpRules) plain = open_code (code);
  g_autoptr (SpRules) received = NULL;

  for (gsize at = 20; at < message->len; at += 40)
    g_string_insert (message, (gssize) at, "\r\n> ");
  message->str[0] = 'S';
  g_string_prepend (message, "Try this: `");
  g_string_append (message, "` and tell me\n");
  received = open_code (message->str);
  assert_same_play (plain, received);

  g_assert_true (sp_is_share_code (message->str));
  g_assert_false (sp_is_share_code ("levels/serpent:1.json"));
}

static void
assert_refused (const char *code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (sp_rules_from_share_code (code, &error));
  if (strstr (error->message, words) == NULL)
    g_error ("“%s” lacks “%s”", error->message, words);
}

static void
test_damage (void)
{
  g_autofree char *code = share (LEVEL ("RR"), "my-level");

  assert_refused ("hello", "begins with");
  for (gsize at = strlen ("serpent:"); at + 2 < strlen (code); at++)
    {
      g_autofree char *cut = g_strndup (code, at);
      g_autofree char *changed = g_strdup (code);

      changed[at] = changed[at] == 'x' ? 'Y' : 'x';
      assert_refused (cut, "damaged");
      assert_refused (changed, "damaged");
    }
}

static void
assert_json_refused (const char *json, const char *words)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 1);
  gsize room = strlen (json) / 100 + 1000;
  g_autofree guint8 *packed = g_malloc (room);
  g_autofree char *letters = NULL;
  g_autofree char *code = NULL;
  gsize n_read;
  gsize n_written;

  g_assert_cmpint (g_converter_convert (G_CONVERTER (zlib), json, strlen (json), packed, room,
                                        G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL),
                   ==, G_CONVERTER_FINISHED);
  letters = g_base64_encode (packed, n_written);
  code = g_strconcat ("serpent:", letters, NULL);
  assert_refused (code, words);
}

static void
test_limits (void)
{
  g_autofree char *huge = g_strnfill (SP_MAX_FILE_SIZE + 1, ' ');
  g_autofree char *deep = g_strnfill (100000, '[');

  assert_json_refused (huge, "16 MiB");
  assert_json_refused (deep, "no level");
  assert_json_refused ("", "no level");
  assert_json_refused ("{\"version\": 2}", "newer version");
  assert_json_refused ("{\"id\": \"a\", \"kind\": \"arcade\"}", "missing");
  assert_json_refused (
      "{\"id\": \"a\", \"kind\": \"arcade\", \"rules\": {\"board\": {\"width\": 9000}}}", "200");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/sharing/shipped", test_shipped);
  g_test_add_func ("/sharing/needs-nothing", test_needs_nothing);
  g_test_add_func ("/sharing/false-proof", test_false_proof);
  g_test_add_func ("/sharing/chat-programs", test_chat_programs);
  g_test_add_func ("/sharing/damage", test_damage);
  g_test_add_func ("/sharing/limits", test_limits);
  return g_test_run ();
}
