#include "fuzz/sp-fuzz.h"

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "codec/sp-state-codec.h"
#include "content/sp-authoring.h"
#include "content/sp-control.h"
#include "content/sp-share-code.h"
#include "content/sp-translate.h"
#include "replay/sp-cursor.h"
#include "support/sp-test-files.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <string.h>

#define MOST_TICKS 2000
#define MOVES "RRURDDLLURRRRRRRRRRRRRRRRRRRRRRRRR"

/* Small, since every input is laid over it. */
static const SpCatalog *
get_base (void)
{
  static SpCatalog *base;

  if (base == NULL)
    {
      g_autofree char *foods = sp_test_source_path ("data/content/foods.json");
      g_autofree char *sample = sp_test_source_path ("tests/fuzz/sample.json");
      const char *extra[] = { sample, NULL };

      base = sp_catalog_load (&(SpContentSources){ foods, NULL, extra }, NULL);
      g_assert_cmpuint (sp_catalog_get_diagnostics (base)->len, ==, 0);
    }
  return base;
}

/* The rules that replays and codes start from. */
static GPtrArray *
list_sample_rules (void)
{
  static const char *const ids[] = { "my-feast", "my-door",  "my-duel", "my-whirl",
                                     "my-blend", "my-works", "my-ledge" };
  g_autofree char *path = sp_test_source_path ("tests/fuzz/mechanics.json");
  g_autofree char *text = sp_test_read_file (path);
  g_autoptr (SpCatalog) catalog = sp_catalog_lay_text (get_base (), path, text, -1);
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_rules_unref);

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    g_ptr_array_add (all, sp_rules_ref (sp_catalog_find_rules (catalog, ids[i])));
  return all;
}

static void
add_content_seeds (GPtrArray *seeds)
{
  static const char *const paths[] = { "tests/fuzz/sample.json", "tests/fuzz/mechanics.json",
                                       "data/content/foods.json",
                                       "data/content/difficulties.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autofree char *path = sp_test_source_path (paths[i]);

      g_ptr_array_add (seeds, sp_test_read_file (path));
    }
  g_ptr_array_add (
      seeds,
      g_strdup (
          "\ufeff// As typed\r\n{\"Difficulties\": {\"My-Feast\": {\r\n\"startLength\": \"2\", /* "
          "a */\n\"name\": \"\\u00e9\\n\",\n\"foods\": {\"bonus\": {\"chance\": \"5%\"}},}}}"));
}

static void
assert_same_play (const SpRules *rules, const SpRules *other)
{
  g_autofree char *expected = sp_rules_get_fingerprint (rules);
  g_autofree char *actual = NULL;

  g_assert_nonnull (other);
  actual = sp_rules_get_fingerprint (other);
  g_assert_cmpstr (actual, ==, expected);
}

static SpReplay *
play (const SpRules *rules)
{
  g_autoptr (GDateTime) date = g_date_time_new_utc (2030, 1, 2, 3, 4, 5);

  return sp_replay_new_from_moves (rules, 1, MOVES, date);
}

static void
try_code (const SpRules *rules)
{
  g_autofree char *code = sp_rules_to_share_code (rules);
  g_autoptr (SpRules) again = sp_rules_from_share_code (code, NULL);

  assert_same_play (rules, again);
}

/* Whatever loads can be played, recorded, shared and written out again as the same game. */
static void
try_rules (const SpCatalog *catalog, const SpRules *rules)
{
  g_autoptr (SpReplay) replay = play (rules);
  g_autofree char *recording = sp_replay_to_string (replay);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpReplay) again = sp_replay_parse (recording, strlen (recording), &error);
  g_autoptr (SpRules) copy = sp_rules_copy (rules);
  g_autofree char *text = NULL;
  g_autoptr (SpCatalog) with_copy = NULL;

  g_assert_no_error (error);
  assert_same_play (rules, again->rules);
  try_code (rules);

  g_free (copy->id);
  copy->id = sp_catalog_make_id (catalog, "copy");
  text = sp_rules_to_file_text (copy, catalog);
  with_copy = sp_catalog_lay_text (catalog, "copy.json", text, -1);
  assert_same_play (rules, sp_catalog_find_rules (with_copy, copy->id));
}

static void
try_worlds_and_controls (const SpCatalog *catalog)
{
  const GPtrArray *worlds = sp_catalog_get_worlds (catalog);
  const GPtrArray *controls = sp_catalog_get_controls (catalog);

  for (guint i = 0; i < worlds->len; i++)
    {
      const SpWorld *world = worlds->pdata[i];

      g_assert_null (strchr (sp_translate_name (world->name), '\n'));
      for (guint j = 0; j < world->stops->len; j++)
        g_assert_true (sp_catalog_find_world_of (catalog, ((SpRules *) world->stops->pdata[j])->id)
                       == world);
    }
  for (guint i = 0; i < controls->len; i++)
    {
      g_autoptr (SpRules) mix =
          sp_control_choice_apply (((SpControl *) controls->pdata[i])->start, NULL, catalog);

      g_array_unref (sp_rules_find_problems (mix));
    }
}

static gboolean
run_content (const char *data, gsize length)
{
  g_autoptr (SpCatalog) catalog = sp_catalog_lay_text (get_base (), "input", data, (gssize) length);
  g_autoptr (GPtrArray) diagnostics = sp_catalog_check (catalog);
  g_autoptr (GArray) entries = sp_catalog_list_contributions (catalog, "input");
  guint n_tried = 0;

  for (guint i = 0; i < diagnostics->len; i++)
    {
      const SpDiagnostic *diagnostic = diagnostics->pdata[i];
      g_autofree char *quote = sp_diagnostic_quote_line (diagnostic);

      g_assert_true (*diagnostic->message != '\0'
                     && g_utf8_validate (diagnostic->message, -1, NULL));
      g_assert_true (quote == NULL || g_utf8_validate (quote, -1, NULL));
    }
  try_worlds_and_controls (catalog);
  /* Only two, from a place that varies, to keep each run quick. */
  for (guint i = 0; i < entries->len && n_tried < 2; i++)
    {
      const char *id = g_array_index (entries, SpContribution, (i + length) % entries->len).id;
      const SpRules *rules = sp_catalog_find_rules (catalog, id);

      if (rules != NULL)
        try_rules (catalog, rules);
      n_tried += rules != NULL;
    }
  return diagnostics->len == 0;
}

/* The seeds are codes, and the JSON inside each, since few changes to a code get past zlib. */
static void
add_code_seeds (GPtrArray *seeds)
{
  g_autoptr (GPtrArray) all = list_sample_rules ();

  g_ptr_array_add (seeds, sp_rules_to_share_code (all->pdata[0]));
  for (guint i = 0; i < all->len; i++)
    {
      const SpRules *rules = all->pdata[i];
      g_autoptr (JsonNode) node = sp_rules_to_short_json (rules, NULL, NULL);
      g_autofree char *json = sp_json_to_string (node, TRUE);

      g_ptr_array_add (
          seeds,
          g_strdup_printf ("{\"version\": 1, \"kind\": \"%s\", \"id\": \"%s\", \"rules\": %s}",
                           sp_kind_to_nick (rules->kind), rules->id, json));
    }
}

static char *
pack_code (const char *json, gsize length)
{
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 0);
  gsize room = 2 * length + 64;
  g_autofree guint8 *packed = g_malloc (room);
  g_autofree char *letters = NULL;
  gsize n_read;
  gsize n_written;

  g_assert_cmpint (g_converter_convert (G_CONVERTER (zlib), json, length, packed, room,
                                        G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL),
                   ==, G_CONVERTER_FINISHED);
  letters = g_base64_encode (packed, n_written);
  return g_strconcat ("serpent:", letters, NULL);
}

/* What a code holds arrives as the same game under a new id, or else with a problem to show. */
static gboolean
run_code (const char *data, gsize length)
{
  g_autofree char *code =
      length > 0 && *data == '{' ? pack_code (data, length) : g_strndup (data, length);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRules) rules = sp_rules_from_share_code (code, &error);
  g_auto (SpSharedFile) file = { 0 };
  g_autoptr (SpCatalog) catalog = NULL;

  if (rules == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return FALSE;
    }

  file = sp_shared_file_make (rules, get_base (), NULL);
  catalog = sp_catalog_lay_text (get_base (), "code", file.text, -1);
  g_assert_null (sp_catalog_find_rules (get_base (), file.id));
  if (sp_diagnostics_count_errors (sp_catalog_get_diagnostics (catalog)) > 0)
    return FALSE;

  assert_same_play (rules, sp_catalog_find_rules (catalog, file.id));
  try_rules (catalog, sp_catalog_find_rules (catalog, file.id));
  return TRUE;
}

static void
add_replay_seeds (GPtrArray *seeds)
{
  g_autoptr (GPtrArray) all = list_sample_rules ();

  for (guint i = 0; i < all->len; i++)
    {
      g_autoptr (SpReplay) replay = play (all->pdata[i]);

      g_ptr_array_add (seeds, sp_replay_to_string (replay));
    }
}

gboolean
sp_fuzz_claims_many_ticks (const char *data, gsize length)
{
  g_autofree char *text = g_strndup (data, length);

  for (const char *at = text; (at = strstr (at, "\"ticks\"")) != NULL; at++)
    if (g_ascii_strtoull (at + strcspn (at, "0123456789"), NULL, 10) > MOST_TICKS)
      return TRUE;
  return FALSE;
}

static gboolean
run_replay (const char *data, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SpReplay) replay = NULL;
  g_autoptr (SpReplay) again = NULL;
  g_autoptr (SpCursor) cursor = NULL;
  g_autofree char *text = NULL;

  if (sp_fuzz_claims_many_ticks (data, length))
    return FALSE;

  replay = sp_replay_parse (data, length, &error);
  if (replay == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return FALSE;
    }

  cursor = sp_cursor_new (replay, replay->n_rounds - 1);
  sp_cursor_seek (cursor, SP_UNLIMITED);
  g_assert_cmpuint (sp_cursor_get_game (cursor)->tick, ==, sp_replay_get_result (replay)->ticks);
  sp_cursor_step_back (cursor);
  json_node_unref (sp_game_to_json (sp_cursor_get_game (cursor), TRUE));

  text = sp_replay_to_string (replay);
  again = sp_replay_parse (text, strlen (text), &error);
  g_assert_no_error (error);
  assert_same_play (replay->rules, again->rules);
  return TRUE;
}

const SpFuzzTarget sp_fuzz_targets[] = {
  { "code", add_code_seeds, run_code },
  { "content", add_content_seeds, run_content },
  { "replay", add_replay_seeds, run_replay },
  { "save", sp_fuzz_add_save_seeds, sp_fuzz_run_save },
};
