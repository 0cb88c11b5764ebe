/* What the game ships and documents, and the files that it writes for the player. */

#include "codec/sp-rules-codec.h"
#include "content/sp-authoring.h"
#include "content/sp-test-content.h"
#include "support/sp-test-files.h"

#include <string.h>

static SpCatalog *
load_shipped (void)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");

  return sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
}

static void
test_trials (void)
{
  static const struct
  {
    const char *id;
    guint stars, width, height, milliseconds, target;
    SpReward reward;
  } trials[] = {
    { "novice", 1, 20, 15, 150, 10, { 50, 0, 0 } },
    { "apprentice", 1, 18, 13, 120, 15, { 100, 0, 0 } },
    { "journeyman", 2, 15, 11, 90, 20, { 75, 1, 0 } },
    { "master", 3, 12, 9, 70, 30, { 150, 2, 1 } },
  };
  g_autoptr (SpCatalog) catalog = load_shipped ();

  for (gsize i = 0; i < G_N_ELEMENTS (trials); i++)
    {
      const SpRules *rules = sp_catalog_get_difficulties (catalog)->pdata[i];
      const SpFoodType *apple = rules->foods;

      g_assert_cmpstr (rules->id, ==, trials[i].id);
      g_assert_true (rules->kind == SP_KIND_TRIAL && rules->edges == SP_EDGES_KILL);
      g_assert_cmpuint (rules->stars, ==, trials[i].stars);
      g_assert_true (rules->width == trials[i].width && rules->height == trials[i].height);
      g_assert_cmpuint (sp_speed_get_interval_us (&rules->speed, 999), ==,
                        trials[i].milliseconds * 1000ul);
      g_assert_cmpuint (rules->goal.eat, ==, trials[i].target);
      g_assert_cmpmem (&rules->reward, sizeof (SpReward), &trials[i].reward, sizeof (SpReward));
      g_assert_true (rules->n_foods == 1 && apple->count == 1 && apple->points == 1
                     && apple->grow == 1 && apple->lifetime_ticks == 0);
    }
}

static char *
summarize (const SpRules *rules)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s %u %ux%u %s %u-%u +%u/%u", rules->description, rules->stars,
                   rules->width, rules->height, rules->edges == SP_EDGES_WRAP ? "wrap" : "kill",
                   rules->speed.rate / SP_MILLION, rules->speed.max / SP_MILLION,
                   rules->speed.step / SP_MILLION, rules->speed.every_points);
  for (const SpFoodType *food = rules->foods; food < rules->foods + rules->n_foods; food++)
    {
      g_string_append_printf (text, "; %s x%u %u%% +%u +%u %ut", food->id, food->count,
                              food->chance / 10000, food->points, food->grow, food->lifetime_ticks);
      if (sp_food_type_is_hazard (food))
        g_string_append_printf (text, " [%u,%u] -%u/%u cut %u/%u%s", food->distance.nearest,
                                food->distance.farthest, food->penalty.points,
                                food->penalty.per_score, food->shrink.min, food->shrink.divisor,
                                food->lethal ? " dead" : "");
    }
  return g_string_free (text, FALSE);
}

static void
test_arcade (void)
{
  static const char *const presets[][2] = {
    { "easy", "Walls wrap, no hazard food 1 25x25 wrap 8-14 +1/80; bonus x0 15% +25 +1 60t; "
              "regular x1 0% +10 +1 100t" },
    { "medium", "Walls kill, toxic food appears 2 25x25 kill 10-18 +1/50; bonus x0 12% +25 +1 60t; "
                "regular x1 0% +10 +1 100t; toxic x0 8% +0 +0 60t [4,6] -5/50 cut 1/10" },
    { "hard", "Walls kill, toxic and lethal food 3 25x25 kill 12-22 +1/30; bonus x0 10% +25 +1 "
              "60t; lethal x0 6% +0 +0 60t [1,2] -0/0 cut 0/0 dead; regular x1 0% +10 +1 100t; "
              "toxic x0 12% +0 +0 60t [1,2] -5/50 cut 2/5" },
  };
  g_autoptr (SpCatalog) catalog = load_shipped ();

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      const SpRules *rules = sp_catalog_find_rules (catalog, presets[i][0]);
      g_autofree char *summary = summarize (rules);

      g_assert_cmpstr (summary, ==, presets[i][1]);
      g_assert_true (rules->kind == SP_KIND_ARCADE && rules->special_every_ticks == 10);
    }
}

static void
test_every_effect_has_a_food (void)
{
  g_autoptr (SpCatalog) catalog = load_shipped ();
  const GPtrArray *foods = sp_catalog_get_foods (catalog);
  guint effects = 0;
  guint shapes = 0;

  sp_test_assert_clean (catalog);
  for (guint i = 0; i < foods->len; i++)
    {
      const SpFoodType *food = foods->pdata[i];

      g_assert_false (shapes & 1u << food->look.shape);
      shapes |= 1u << food->look.shape;
      effects |= 1u << food->effect.type;
    }
  g_assert_cmphex (effects, ==, (1u << SP_N_EFFECTS) - 1);
}

static void
assert_loads_as (const SpCatalog *base, const char *text, const char *id, const char *shown)
{
  g_autoptr (SpCatalog) catalog = sp_catalog_lay_text (base, "copy.json", text, -1);
  g_autofree char *actual = sp_test_show (catalog, id);

  sp_test_assert_clean (catalog);
  g_assert_cmpstr (actual, ==, shown);
}

static void
test_written_rules_load_again (void)
{
  g_autofree char *sample_path = sp_test_source_path ("tests/fuzz/sample.json");
  g_autofree char *sample = sp_test_read_file (sample_path);
  g_autoptr (SpCatalog) plain = sp_test_load (NULL);
  g_autoptr (SpCatalog) catalog = sp_catalog_lay_text (plain, "sample.json", sample, -1);
  static const char *const ids[] = { "master", "hard", "labyrinth", "zen", "my-trial", "my-door" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (SpRules) rules = sp_rules_copy (sp_catalog_find_rules (catalog, ids[i]));
      g_autofree char *shown = sp_test_show (catalog, ids[i]);
      g_autofree char *whole =
          g_strdup_printf ("{\"%s\": {\"my-copy\": %s}}",
                           rules->kind == SP_KIND_CHALLENGE ? "challenges" : "difficulties", shown);
      g_autofree char *brief = NULL;

      assert_loads_as (catalog, whole, "my-copy", shown);
      g_free (rules->id);
      rules->id = g_strdup ("my-copy");
      brief = sp_rules_to_file_text (rules, plain);
      assert_loads_as (plain, brief, "my-copy", shown);
    }
}

static void
test_written_file_is_short (void)
{
  static const char expected[] = "{\n"
                                 "  'version': 1,\n"
                                 "  'challenges': {\n"
                                 "    'my-a': {\n"
                                 "      'board': {\n"
                                 "        'map': [\n"
                                 "          '..>a',\n"
                                 "          '####'\n"
                                 "        ],\n"
                                 "        'legend': { 'a': 'regular' }\n"
                                 "      },\n"
                                 "      'goal': { 'clear': true },\n"
                                 "      'solution': 'R'\n"
                                 "    }\n"
                                 "  }\n"
                                 "}\n";
  g_autoptr (SpCatalog) catalog = sp_test_load_text (expected);
  g_autofree char *text = sp_rules_to_file_text (sp_catalog_find_rules (catalog, "my-a"), catalog);

  g_assert_cmpstr (g_strdelimit (text, "\"", '\''), ==, expected);
}

static void
test_copy_replaces_nothing (void)
{
  g_autoptr (SpCatalog) before = sp_test_load_text ("{'difficulties': {'my-hard': {'stars': 9}}}");
  g_autofree char *own = sp_test_write_file (sp_test_get_player_folder (), "my-hard-2.json", "{}");
  g_autofree char *id = NULL;
  g_autofree char *path = sp_copy_to_presets (before, sp_catalog_find_rules (before, "hard"),
                                              sp_test_get_player_folder (), &id, NULL);
  g_autofree char *text = sp_test_read_file (own);
  g_autofree char *written = sp_test_read_file (path);
  g_autofree char *second =
      sp_create_content_file (sp_test_get_player_folder (), id, "{ }", 3, NULL);
  g_autoptr (SpCatalog) after = sp_test_load (NULL);
  g_autofree char *original = sp_rules_get_fingerprint (sp_catalog_find_rules (after, "hard"));
  g_autofree char *copy = sp_rules_get_fingerprint (sp_catalog_find_rules (after, id));
  g_autofree char *odd = sp_catalog_make_id (after, "../Über Snake's ..");

  g_assert_cmpstr (id, ==, "my-hard-2");
  g_assert_true (g_str_has_suffix (path, "/my-hard-2.jsonc"));
  g_assert_true (g_regex_match_simple ("// Cells across.*\n *\"width\"", written, 0, 0));
  g_assert_true (g_regex_match_simple ("// How likely.*\n *\"chance\"", written, 0, 0));
  g_assert_true (g_str_has_suffix (second, "/my-hard-2-2.json"));
  g_assert_cmpstr (text, ==, "{}");
  g_assert_cmpstr (sp_catalog_find_rules (after, id)->name, ==, "Hard (Copy)");
  g_assert_cmpstr (copy, ==, original);
  g_assert_cmpstr (odd, ==, "my-uber-snakes");
}

static void
test_plain_starter_is_found (void)
{
  const char *folder = sp_test_get_player_folder ();
  g_autofree char *plain = sp_test_write_file (folder, "my-difficulties.json", "{}");
  g_autofree char *found = sp_ensure_starter_file (folder, NULL);

  g_assert_cmpstr (found, ==, plain);
}

static void
test_starter (void)
{
  g_autofree char *path = sp_test_source_path ("data/schema/starter.jsonc");
  g_autofree char *starter = sp_test_read_file (path);
  g_autoptr (GString) tried = g_string_new (starter);
  g_autoptr (SpCatalog) shipped = load_shipped ();
  g_autoptr (SpCatalog) as_made = sp_catalog_lay_text (shipped, path, starter, -1);
  g_autoptr (SpCatalog) as_tried = NULL;

  sp_test_assert_clean (as_made);
  g_assert_nonnull (sp_catalog_find_rules (as_made, "my-frenzy"));
  g_assert_cmpint (sp_catalog_get_origin (as_made, sp_catalog_find_rules (as_made, "hard")), ==,
                   SP_ORIGIN_SHIPPED);

  g_string_replace (tried, "// \"hard\"", "\"hard\"", 1);
  as_tried = sp_catalog_lay_text (shipped, path, tried->str, -1);
  sp_test_assert_clean (as_tried);
  g_assert_cmpuint (sp_catalog_find_rules (as_tried, "hard")->speed.rate, ==, 14 * SP_MILLION);
}

/* Every JSON block of the page is a whole file. */
static void
test_examples (gconstpointer page)
{
  g_autofree char *path = sp_test_source_path (page);
  g_autofree char *text = sp_test_read_file (path);
  g_auto (GStrv) parts = g_strsplit (text, "```json\n", -1);
  g_autoptr (SpCatalog) shipped = load_shipped ();

  g_assert_cmpuint (g_strv_length (parts), >, 3);
  for (GStrv part = parts + 1; *part != NULL; part++)
    {
      g_autoptr (SpCatalog) catalog =
          sp_catalog_lay_text (shipped, "example", *part, strstr (*part, "```") - *part);
      g_autoptr (GArray) entries = sp_catalog_list_contributions (catalog, "example");

      sp_test_assert_clean (catalog);
      g_assert_cmpuint (entries->len, >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/shipped/trials", test_trials);
  g_test_add_func ("/shipped/arcade", test_arcade);
  g_test_add_func ("/shipped/every-effect-has-a-food", test_every_effect_has_a_food);
  g_test_add_func ("/shipped/starter", test_starter);
  g_test_add_func ("/authoring/written-rules-load-again", test_written_rules_load_again);
  g_test_add_func ("/authoring/written-file-is-short", test_written_file_is_short);
  g_test_add_func ("/authoring/copy-replaces-nothing", test_copy_replaces_nothing);
  g_test_add_data_func ("/docs/editing", "docs/editing.md", test_examples);
  g_test_add_data_func ("/docs/reference", "docs/content-reference.md", test_examples);
  g_test_add_func ("/shipped/plain-starter-is-found", test_plain_starter_is_found);
  return g_test_run ();
}
