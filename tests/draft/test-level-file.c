#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "content/sp-authoring.h"
#include "draft/drafts.h"
#include "draft/sp-kept-draft.h"
#include "draft/sp-tile-set.h"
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
read_saved (Fixture *fixture)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.json", fixture->folder, fixture->file.id);

  return sp_test_read_file (path);
}

static char *
change_by_hand (Fixture *fixture, const char *text)
{
  g_autofree char *name = g_strconcat (fixture->file.id, ".json", NULL);

  return sp_test_write_file (fixture->folder, name, text);
}

static const SpRules *
find_saved (Fixture *fixture)
{
  reload (fixture);
  return sp_catalog_find_rules (fixture->catalog, fixture->file.id);
}

static char *export(Fixture *fixture)
{
  g_autoptr (SpRules) rules =
      sp_level_file_get_rules (&fixture->file, fixture->draft, fixture->catalog, fixture->folder);

  return sp_rules_to_file_text (rules, sp_catalog_get_shipped (fixture->catalog));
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
  SpBrush apples = { SP_TOOL_FOOD, .food = sp_catalog_find_food (fixture->catalog, "regular") };
  g_autofree char *exported = NULL;
  g_autofree char *text = NULL;

  sp_draft_load (fixture->draft, level, NULL);
  sp_draft_resize (fixture->draft, 6, 2);
  drag (fixture->draft, apples, (SpSheetSpot){ 4, 1 }, (SpSheetSpot){ 5, 1 });
  g_assert_true (sp_draft_offer_line (fixture->draft, "RR"));
  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  g_assert_false (sp_draft_is_unsaved (fixture->draft));

  text = read_saved (fixture);
  g_assert_true (g_regex_match_simple ("\"my-level-[0-9a-f]{6}\": {\n", text, 0, 0));
  g_assert_nonnull (strstr (text, "\"......\",\n          \"...>aa\"\n"));
  g_assert_nonnull (strstr (text, "\"legend\": { \"a\": \"regular\" }"));
  g_assert_nonnull (strstr (text, "\"solution\": \"RR\""));
  g_assert_null (strstr (text, "\"foods\""));

  exported = export(fixture);
  g_assert_cmpstr (exported, ==, text);
}

static void
test_only_proved_is_drawn (Fixture *fixture, gconstpointer data)
{
  const SpRules *rules;

  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  g_assert_true (g_str_has_prefix (fixture->file.id, "my-side-door-"));
  g_assert_cmpuint (find_saved (fixture)->weight, ==, 0);

  sp_draft_offer_line (fixture->draft, "RR");
  g_assert_true (
      sp_level_file_add_proof (&fixture->file, fixture->draft, fixture->catalog, fixture->folder));
  g_assert_false (sp_draft_is_unsaved (fixture->draft));
  rules = find_saved (fixture);
  g_assert_cmpuint (rules->weight, ==, 20);
  g_assert_true (sp_rules_solution_wins (rules));
}

static void
test_spares_other_files (Fixture *fixture, gconstpointer data)
{
  g_autofree char *edited = NULL;
  g_autofree char *text = NULL;

  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  edited = change_by_hand (fixture, "// by hand");
  sp_draft_offer_line (fixture->draft, "RR");
  g_assert_false (
      sp_level_file_add_proof (&fixture->file, fixture->draft, fixture->catalog, fixture->folder));
  g_assert_cmpint (save (fixture), ==, SP_SAVE_BESIDE);
  g_assert_true (sp_rules_solution_wins (find_saved (fixture)));

  text = sp_test_read_file (edited);
  g_assert_cmpstr (text, ==, "// by hand");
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
  rules = find_saved (fixture);
  g_assert_true (sp_level_file_adopt (&file, rules, fixture->catalog, fixture->folder));
  g_assert_cmpstr (file.digest, ==, fixture->file.digest);

  text = read_saved (fixture);
  commented = g_strconcat ("// A note\n", text, NULL);
  g_free (change_by_hand (fixture, commented));
  g_assert_false (sp_level_file_adopt (&file, rules, fixture->catalog, fixture->folder));
}

static void
test_food_of_another_file (Fixture *fixture, gconstpointer data)
{
  g_autofree char *exported = NULL;

  g_free (
      sp_test_write_file (fixture->folder, "foods.json", "{\"foods\": {\"a\": {\"points\": 10}}}"));
  reload (fixture);
  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  exported = export(fixture);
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
      g_assert_cmpstr (level->category, ==, rules->category);
      g_assert_cmpuint (level->weight, ==, rules->weight);
      g_assert_cmpmem (&level->reward, sizeof (SpReward), &rules->reward, sizeof (SpReward));
      if (rules->map != NULL && sp_level_has_tile (rules, SP_TILE_HEAD))
        assert_same_play (level, rules);
    }
}

static void
test_no_goal (Fixture *fixture, gconstpointer data)
{
  g_autoptr (SpRules) level = sp_level_new ();
  g_auto (SpLevelFile) file = { 0 };
  const SpRules *rules;

  sp_draft_load (fixture->draft, level, NULL);
  click (fixture->draft, SP_TOOL_WALL, 0, 0);
  g_assert_cmpint (save (fixture), ==, SP_SAVE_CREATED);
  rules = find_saved (fixture);
  g_assert_cmpint (rules->kind, ==, SP_KIND_ARCADE);
  g_assert_cmpuint (sp_rules_find_food (rules, "regular")->count, ==, 1);
  g_assert_true (sp_level_file_adopt (&file, rules, fixture->catalog, fixture->folder));

  click (fixture->draft, SP_TOOL_EXIT, 9, 5);
  g_assert_cmpint (save (fixture), ==, SP_SAVE_REPLACED);
  g_assert_cmpint (find_saved (fixture)->kind, ==, SP_KIND_CHALLENGE);
}

/* Two players who have never met. */
static void
test_ids_differ (Fixture *fixture, gconstpointer data)
{
  g_auto (SpLevelFile) other = { 0 };

  save (fixture);
  sp_level_file_save (&other, fixture->draft, fixture->catalog, g_get_user_data_dir (), NULL);
  g_assert_nonnull (other.id);
  g_assert_cmpstr (other.id, !=, fixture->file.id);
}

#define SAME_IDS(points, map)                                                                      \
  "// my-level\n{\"foods\": {\"b\": {\"points\": " points "}},\n"                                  \
  "\"difficulties\": {\"easy\": {\"start_length\": " points "}},\n"                                \
  "\"challenges\": {\"my-level\": {\"goal\": {\"clear\": true},\n"                                 \
  "\"board\": {\"map\": [\"" map "\"], \"legend\": {\"b\": \"b\"}}},\n"                            \
  "\"my-twin-" points "\": {\"extends\": \"my-level\"}}}"

static void
test_keeping_spares_own_level (Fixture *fixture, gconstpointer data)
{
  g_autofree char *own =
      sp_test_write_file (fixture->folder, "my-level.json", SAME_IDS ("2", "..>b"));
  g_autofree char *gift =
      sp_test_write_file (g_get_user_data_dir (), "my-level.serpent.json", SAME_IDS ("4", "..>.b"));
  g_autofree char *kept = sp_keep_content_file (gift, fixture->catalog, fixture->folder, NULL);
  g_autofree char *again = sp_keep_content_file (gift, fixture->catalog, fixture->folder, NULL);
  g_autofree char *own_again = sp_keep_content_file (own, fixture->catalog, fixture->folder, NULL);
  g_autofree char *text = sp_test_read_file (kept);
  guint n_mine = 0;
  guint n_theirs = 0;

  g_assert_cmpstr (again, ==, kept);
  g_assert_cmpstr (own_again, ==, own);
  g_assert_true (g_str_has_prefix (text, "// my-level\n"));
  g_assert_nonnull (strstr (text, "\"easy\""));

  reload (fixture);
  for (guint i = 0; i < sp_catalog_get_challenges (fixture->catalog)->len; i++)
    {
      const SpRules *rules = sp_catalog_get_challenges (fixture->catalog)->pdata[i];

      if (!g_str_has_prefix (rules->id, "my-"))
        continue;
      n_mine += rules->width == 4 && sp_rules_get_legend_food (rules, 'b')->points == 2;
      n_theirs += rules->width == 5 && sp_rules_get_legend_food (rules, 'b')->points == 4;
    }
  g_assert_cmpuint (n_mine, ==, 2);
  g_assert_cmpuint (n_theirs, ==, 2);
  g_assert_cmpuint (sp_catalog_find_rules (fixture->catalog, "my-level")->width, ==, 4);
}

static void
edit_at_random (Fixture *fixture, GRand *random)
{
  const SpRules *level = sp_draft_get_level (fixture->draft);
  g_auto (GStrv) foods = sp_level_list_foods (level, fixture->catalog);
  SpBrush brush = { 0 };
  SpSheetSpot ends[2];

  brush.tool = g_rand_int_range (random, 0, SP_N_TOOLS + 3);
  brush.tile =
      sp_tile_new (sp_tile_kind_step (g_rand_int_range (random, SP_FIRST_TILE, SP_FIRST_TWIST), 1));
  brush.tile = g_rand_boolean (random) ? sp_tile_vary (brush.tile) : brush.tile;
  brush.food = sp_level_find_food (level, fixture->catalog,
                                   foods[g_rand_int (random) % g_strv_length (foods)]);
  brush.mirror = g_rand_int_range (random, SP_MIRROR_NONE, SP_MIRROR_BOTH + 1);
  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    ends[i] = sp_sheet_spot_from_cell (level, g_rand_int (random) % (level->width * level->height));

  if (brush.tool < SP_N_TOOLS)
    drag (fixture->draft, brush, ends[0], ends[g_rand_boolean (random)]);
  else if (brush.tool == SP_N_TOOLS)
    sp_draft_undo (fixture->draft);
  else if (brush.tool == SP_N_TOOLS + 1)
    set_twist (fixture->draft,
               g_rand_boolean (random)
                   ? SP_TWIST_GRAVITY
                   : (SpMechanicId) g_rand_int_range (random, SP_FIRST_TWIST, SP_N_MECHANICS),
               TRUE);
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

  for (guint round = 0; round < 80; round++)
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
          g_ptr_array_add (levels, sp_level_to_rules (level, fixture->catalog));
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
  add ("/level-file/no-goal", test_no_goal);
  add ("/level-file/ids-differ", test_ids_differ);
  add ("/level-file/keeping-spares-own-level", test_keeping_spares_own_level);
  add ("/level-file/any-edits", test_any_edits);
  add ("/level-file/keep", test_keep);
  add ("/level-file/restore-refuses", test_restore_refuses);
  return g_test_run ();
}
