#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "draft/drafts.h"
#include "draft/sp-kept-draft.h"
#include "support/sp-test-files.h"

#include <string.h>

typedef struct
{
  const char *folder;
  SpCatalog *catalog;
  SpDraft *draft;
  SpLevelFile file;
} Fixture;

static void
reload (Fixture *fixture)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");

  g_clear_pointer (&fixture->catalog, sp_catalog_unref);
  fixture->catalog = sp_catalog_load (&(SpContentSources){ shipped, fixture->folder, NULL }, NULL);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_get_user_config_dir ();
  fixture->draft = draw_draft ("..>aX/.....");
  rename_draft (fixture->draft, "../Side Dóor");
  reload (fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  sp_level_file_clear (&fixture->file);
  g_object_unref (fixture->draft);
  sp_catalog_unref (fixture->catalog);
}

static SpSaveResult
save (Fixture *fixture)
{
  return sp_level_file_save (&fixture->file, fixture->draft, fixture->catalog, fixture->folder,
                             NULL);
}

static char *
read_saved (Fixture *fixture, const char *name)
{
  g_autofree char *path = g_build_filename (fixture->folder, name, NULL);

  return sp_test_read_file (path);
}

static void
assert_same_play (const SpRules *one, const SpRules *other)
{
  g_autofree char *first = sp_rules_get_fingerprint (one);
  g_autofree char *second = sp_rules_get_fingerprint (other);

  g_assert_cmpstr (first, ==, second);
}

static void
test_text (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SpRules) level = sp_level_new ();
  SpBrush apples = { SP_TOOL_FOOD, sp_catalog_find_food (fixture->catalog, "regular"), 0, FALSE };
  g_autofree char *name = NULL;
  g_autofree char *exported = NULL;
  g_autofree char *text = NULL;

  sp_draft_load (fixture->draft, level, NULL);
  sp_draft_resize (fixture->draft, 6, 2);
  drag (fixture->draft, apples, (SpSpot){ 4, 1 }, (SpSpot){ 5, 1 });
  g_assert_true (sp_draft_offer_line (fixture->draft, "RR"));
  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  g_assert_false (sp_draft_is_unsaved (fixture->draft));

  text = read_saved (fixture, "my-level.json");
  g_assert_nonnull (strstr (text, "\"my-level\": {\n"));
  g_assert_nonnull (strstr (text, "\"......\",\n          \"...>aa\"\n"));
  g_assert_nonnull (strstr (text, "\"legend\": { \"a\": \"regular\" }"));
  g_assert_nonnull (strstr (text, "\"solution\": \"RR\""));
  g_assert_null (strstr (text, "\"foods\""));

  exported = sp_level_file_export (&fixture->file, fixture->draft, fixture->catalog,
                                   fixture->folder, &name, NULL);
  g_assert_cmpstr (exported, ==, text);
  g_assert_cmpstr (name, ==, "my-level.serpent.json");
}

static void
test_only_proved_is_drawn (Fixture *fixture, gconstpointer data)
{
  const SpRules *rules;

  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  reload (fixture);
  g_assert_cmpuint (sp_catalog_find_rules (fixture->catalog, "my-side-door")->weight, ==, 0);

  sp_draft_offer_line (fixture->draft, "RR");
  g_assert_true (
      sp_level_file_add_proof (&fixture->file, fixture->draft, fixture->catalog, fixture->folder));
  g_assert_false (sp_draft_is_unsaved (fixture->draft));
  reload (fixture);
  rules = sp_catalog_find_rules (fixture->catalog, "my-side-door");
  g_assert_cmpuint (rules->weight, ==, 20);
  g_assert_true (sp_rules_solution_wins (rules));
}

static void
test_spares_other_files (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = sp_test_write_file (fixture->folder, "my-side-door.json", "// mine");
  g_autofree char *edited = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  g_assert_cmpstr (fixture->file.id, ==, "my-side-door-2");
  edited = sp_test_write_file (fixture->folder, "my-side-door-2.json", "// by hand");
  sp_draft_offer_line (fixture->draft, "RR");
  g_assert_false (
      sp_level_file_add_proof (&fixture->file, fixture->draft, fixture->catalog, fixture->folder));
  g_assert_cmpint (save (fixture), ==, SP_SAVE_BESIDE);
  g_assert_cmpstr (fixture->file.id, ==, "my-side-door-3");

  first = sp_test_read_file (path);
  second = sp_test_read_file (edited);
  g_assert_cmpstr (first, ==, "// mine");
  g_assert_cmpstr (second, ==, "// by hand");
}

static void
test_failure_loses_nothing (Fixture *fixture, gconstpointer data)
{
  g_autofree char *not_a_folder = sp_test_write_file (fixture->folder, "plain", "");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (
      sp_level_file_save (&fixture->file, fixture->draft, fixture->catalog, not_a_folder, &error),
      ==, SP_SAVE_FAILED);
  g_assert_nonnull (error);
  click (fixture->draft, SP_TOOL_PORTAL, 0, 1);
  g_assert_cmpint (save (fixture), ==, SP_SAVE_FAILED);
  g_assert_true (sp_draft_is_unsaved (fixture->draft));
  g_assert_null (fixture->file.id);
}

static void
test_adopt (Fixture *fixture, gconstpointer data)
{
  g_auto (SpLevelFile) file = { 0 };
  g_autofree char *text = NULL;
  g_autofree char *commented = NULL;
  const SpRules *rules;

  save (fixture);
  reload (fixture);
  rules = sp_catalog_find_rules (fixture->catalog, "my-side-door");
  g_assert_true (sp_level_file_adopt (&file, rules, fixture->catalog, fixture->folder));
  g_assert_cmpstr (file.digest, ==, fixture->file.digest);

  text = read_saved (fixture, "my-side-door.json");
  commented = g_strconcat ("// A note\n", text, NULL);
  g_free (sp_test_write_file (fixture->folder, "my-side-door.json", commented));
  g_assert_false (sp_level_file_adopt (&file, rules, fixture->catalog, fixture->folder));
}

static void
test_food_of_another_file (Fixture *fixture, gconstpointer data)
{
  g_autofree char *name = NULL;
  g_autofree char *exported = NULL;

  g_free (
      sp_test_write_file (fixture->folder, "foods.json", "{\"foods\": {\"a\": {\"points\": 10}}}"));
  reload (fixture);
  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  exported = sp_level_file_export (&fixture->file, fixture->draft, fixture->catalog,
                                   fixture->folder, &name, NULL);
  g_assert_nonnull (strstr (exported, "\n  \"foods\": {"));

  g_free (
      sp_test_write_file (fixture->folder, "foods.json", "{\"foods\": {\"a\": {\"points\": 7}}}"));
  reload (fixture);
  g_assert_cmpuint (sp_catalog_find_food (fixture->catalog, "a")->points, ==, 7);
}

static void
test_copies_of_shipped (Fixture *fixture, gconstpointer data)
{
  const GPtrArray *challenges = sp_catalog_get_challenges (fixture->catalog);

  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = g_ptr_array_index (challenges, i);
      g_autoptr (SpRules) level = sp_level_new_copy (rules);

      sp_draft_load (fixture->draft, level, rules->solution);
      g_assert_cmpstr (sp_draft_get_proof (fixture->draft), ==, rules->solution);
    }
}

static void
edit_at_random (Fixture *fixture, GRand *random)
{
  const SpRules *level = sp_draft_get_level (fixture->draft);
  g_auto (GStrv) foods = sp_level_list_foods (level, fixture->catalog);
  SpBrush brush = { 0 };
  SpSpot ends[2];

  brush.tool = g_rand_int_range (random, 0, SP_N_TOOLS + 2);
  brush.food = sp_level_find_food (level, fixture->catalog,
                                   foods[g_rand_int (random) % g_strv_length (foods)]);
  brush.mirror = g_rand_int_range (random, SP_MIRROR_NONE, SP_MIRROR_BOTH + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    ends[i] = sp_spot_from_cell (level, g_rand_int (random) % (level->width * level->height));

  if (brush.tool < SP_N_TOOLS)
    drag (fixture->draft, brush, ends[0], ends[g_rand_boolean (random)]);
  else if (brush.tool == SP_N_TOOLS)
    sp_draft_undo (fixture->draft);
  else
    sp_draft_resize (fixture->draft, 1 + ends[0].x + ends[1].x % 7, 1 + g_rand_int (random) % 12);
}

/* Whatever the player does, the draft can be kept; and if it can be saved, it loads as it plays. */
static void
test_any_edits (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "kept.json", NULL);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);
  g_autoptr (GPtrArray) ids = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_rules_unref);

  for (guint round = 0; round < 60; round++)
    {
      g_autoptr (SpRules) blank = sp_level_new ();
      g_autoptr (SpDraft) restored = sp_draft_new ();
      const SpRules *level;

      sp_draft_load (fixture->draft, blank, NULL);
      for (guint i = 0; i < 8; i++)
        edit_at_random (fixture, random);
      level = sp_draft_get_level (fixture->draft);
      g_assert_cmpuint (sp_rules_count_snakes (level), ==, 1);

      sp_level_file_clear (&fixture->file);
      g_assert_true (sp_draft_keep (fixture->draft, &fixture->file, path, NULL));
      g_assert_true (sp_draft_restore (restored, &fixture->file, path, NULL));
      g_assert_true (sp_level_equal (sp_draft_get_level (restored), level));
      if (save (fixture) != SP_SAVE_FAILED)
        {
          g_ptr_array_add (ids, g_strdup (fixture->file.id));
          g_ptr_array_add (levels, sp_rules_ref (level));
        }
    }

  reload (fixture);
  g_assert_cmpuint (ids->len, >, 5);
  g_assert_cmpuint (sp_diagnostics_count_errors (sp_catalog_get_diagnostics (fixture->catalog)), ==,
                    0);
  for (guint i = 0; i < ids->len; i++)
    assert_same_play (sp_catalog_find_rules (fixture->catalog, ids->pdata[i]), levels->pdata[i]);
}

static void
test_keep (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "kept.json", NULL);

  save (fixture);
  click (fixture->draft, SP_TOOL_WALL, 0, 1);
  sp_draft_offer_line (fixture->draft, "RR");
  g_assert_true (sp_draft_keep (fixture->draft, &fixture->file, path, NULL));
  g_object_unref (fixture->draft);
  sp_level_file_clear (&fixture->file);

  fixture->draft = sp_draft_new ();
  g_assert_true (sp_draft_restore (fixture->draft, &fixture->file, path, NULL));
  assert_map (fixture->draft, "..>aX/#....");
  g_assert_cmpstr (sp_draft_get_proof (fixture->draft), ==, "RR");
  g_assert_true (sp_draft_is_unsaved (fixture->draft));
  g_assert_cmpint (save (fixture), ==, SP_SAVE_REPLACED);
}

static void
test_restore_refuses (Fixture *fixture, gconstpointer data)
{
  static const char *const texts[] = {
    "",
    "[]",
    "{\"version\": 1}",
    "{\"version\": 2, \"level\": {}}",
    "{\"version\": 1, \"level\": {\"board\": {\"map\": [\"..\", \".\"]}}}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *path = sp_test_write_file (g_get_user_data_dir (), "kept.json", texts[i]);
      g_autoptr (GError) error = NULL;

      g_assert_false (sp_draft_restore (fixture->draft, &fixture->file, path, &error));
      g_assert_nonnull (error);
      assert_map (fixture->draft, "..>aX/.....");
    }
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  add ("/level-file/text", test_text);
  add ("/level-file/only-proved-is-drawn", test_only_proved_is_drawn);
  add ("/level-file/spares-other-files", test_spares_other_files);
  add ("/level-file/failure-loses-nothing", test_failure_loses_nothing);
  add ("/level-file/adopt", test_adopt);
  add ("/level-file/food-of-another-file", test_food_of_another_file);
  add ("/level-file/copies-of-shipped", test_copies_of_shipped);
  add ("/level-file/any-edits", test_any_edits);
  add ("/level-file/keep", test_keep);
  add ("/level-file/restore-refuses", test_restore_refuses);
  return g_test_run ();
}
