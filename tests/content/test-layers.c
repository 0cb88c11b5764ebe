#include "codec/sp-rules-codec.h"
#include "content/sp-achievement.h"
#include "content/sp-test-content.h"
#include "daily/sp-daily.h"
#include "engine/sp-map.h"
#include "support/sp-test-files.h"

#define RULES(catalog, id) sp_catalog_find_rules (catalog, id)
#define HARD(keys) "{'difficulties': {'hard': {" keys "}}}"

static guint
count_errors (const SpCatalog *catalog)
{
  return sp_diagnostics_count_errors (sp_catalog_get_diagnostics (catalog));
}

static void
test_merge (void)
{
  g_autoptr (SpCatalog) catalog = NULL;
  const SpRules *hard;

  sp_test_save ("b.json", HARD ("'speed': {'moves_per_second': 14}"));
  sp_test_save ("a/z.json", HARD ("'speed': {'moves_per_second': 2, 'max': 30}, 'foods': {'toxic': "
                                  "{'distance': [3, 4]}, 'lethal': null}"));
  catalog = sp_test_load (NULL);
  sp_test_assert_clean (catalog);

  hard = RULES (catalog, " HARD ");
  g_assert_cmpuint (hard->speed.rate, ==, 14 * SP_MILLION);
  g_assert_cmpuint (hard->speed.max, ==, 30 * SP_MILLION);
  g_assert_cmpuint (hard->speed.every_points, ==, 30);
  g_assert_cmpuint (sp_rules_find_food (hard, "toxic")->distance.nearest, ==, 3);
  g_assert_cmpuint (sp_rules_find_food (hard, "toxic")->chance, ==, 120000);
  g_assert_null (sp_rules_find_food (hard, "lethal"));
  g_assert_true (sp_catalog_get_difficulties (catalog)->pdata[6] == hard);
}

static void
test_extends (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text (
      "{'challenges': {'my-c': {'extends': 'my-b'},"
      "  'my-b': {'extends': 'my-a', 'seed': 9, 'weight': 2, 'hidden': true, 'goal': null}},"
      " 'difficulties': {'my-a': {'extends': 'master'}, 'master': {'start_length': 4}}}");
  const SpRules *a = RULES (catalog, "my-a");
  const SpRules *c = RULES (catalog, "my-c");

  sp_test_assert_clean (catalog);
  g_assert_cmpint (a->kind, ==, SP_KIND_TRIAL);
  g_assert_cmpstr (a->name, ==, "my-a");
  g_assert_cmpstr (a->description, ==, "");
  g_assert_cmpuint (a->reward.prestige, ==, 0);
  g_assert_cmpuint (a->stars, ==, 3);
  g_assert_cmpuint (c->start_length, ==, 4);
  g_assert_cmpuint (c->weight, ==, 2);
  g_assert_cmpuint (c->seed, ==, 1);
  g_assert_false (c->hidden || sp_rules_has_goal (c));
  g_assert_cmpstr (sp_catalog_find_category (catalog, c->category)->name, ==, "custom");
}

static void
test_long_chain (void)
{
  g_autoptr (GString) text = g_string_new ("{'categories': {");
  g_autoptr (SpCatalog) catalog = NULL;

  for (guint i = 0; i < 5000; i++)
    g_string_append_printf (text, "'c%u': {'extends': 'c%u'},", i, i + 1);
  catalog = sp_test_load_text (g_string_append (text, "'c5000': {}}}")->str);
  g_assert_cmpuint (sp_catalog_get_categories (catalog)->len, ==, 5001);
}

static void
test_choices (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text (
      "{'difficulties': {'novice': {'speed': {'moves_per_second': 5}, 'board': {'map': ['..>. ']}},"
      " 'my-a': {'extends': 'novice', 'speed': {'interval_ms': 99.5}, 'board': {'width': 7}}}}");

  sp_test_assert_clean (catalog);
  g_assert_cmpuint (sp_speed_get_interval_us (&RULES (catalog, "novice")->speed, 0), ==, 200000);
  g_assert_cmpstr (RULES (catalog, "novice")->map, ==, "..>..");
  g_assert_cmpuint (sp_speed_get_interval_us (&RULES (catalog, "my-a")->speed, 0), ==, 99500);
  g_assert_null (RULES (catalog, "my-a")->map);
  g_assert_cmpuint (RULES (catalog, "my-a")->height, ==, 25);
}

static void
test_default_food (void)
{
  g_autoptr (SpCatalog) catalog =
      sp_test_load_text ("{'difficulties': {'my-plain': {'foods': {'bonus': {'chance': 0.5}}},"
                         " 'my-bare': {'foods': {'bonus': {'count': 0}}},"
                         " 'my-placed': {'board': {'map': ['..>t'], 'legend': {'t': 'toxic'}},"
                         "   'foods': {'toxic': {'penalty': null}}}}}");

  g_assert_cmpuint (sp_rules_find_food (RULES (catalog, "my-plain"), "regular")->count, ==, 1);
  g_assert_null (sp_rules_find_food (RULES (catalog, "my-bare"), "regular"));
  g_assert_null (sp_rules_find_food (RULES (catalog, "my-placed"), "regular"));
  g_assert_cmpuint (sp_rules_get_legend_food (RULES (catalog, "my-placed"), 't')->penalty.points,
                    ==, 0);
}

static void
test_null_undoes_a_change_to_a_food (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text (
      "{'difficulties': {'novice': {'foods': {'regular': {'points': null, 'grow': null}}},"
      " 'my-heir': {'extends': 'novice'},"
      " 'my-mild': {'extends': 'hard', 'foods': {'toxic': {'shrink': {'divisor': null}}}},"
      " 'my-blunt': {'extends': 'medium', 'foods': {'toxic': {'shrink': null}}}}}");
  const SpFoodType *mild = sp_rules_find_food (RULES (catalog, "my-mild"), "toxic");

  sp_test_assert_clean (catalog);
  g_assert_cmpuint (sp_rules_find_food (RULES (catalog, "novice"), "regular")->points, ==, 10);
  g_assert_cmpuint (sp_rules_find_food (RULES (catalog, "novice"), "regular")->grow, ==, 0);
  g_assert_cmpuint (sp_rules_find_food (RULES (catalog, "my-heir"), "regular")->points, ==, 10);
  g_assert_cmpuint (mild->shrink.min, ==, 2);
  g_assert_cmpuint (mild->shrink.divisor, ==, 10);
  g_assert_cmpuint (sp_rules_find_food (RULES (catalog, "my-blunt"), "toxic")->shrink.min, ==, 0);
}

static void
test_removal (void)
{
  g_autoptr (SpCatalog) catalog =
      sp_test_load_text ("{'difficulties': {'easy': null}, 'foods': {'bonus': null}}");

  sp_test_assert_clean (catalog);
  g_assert_null (RULES (catalog, "easy"));
  g_assert_null (sp_rules_find_food (RULES (catalog, "hard"), "bonus"));
}

static void
test_error_costs_one_layer (void)
{
  g_autoptr (SpCatalog) catalog = NULL;

  sp_test_save ("a.json", HARD ("'stars': 1"));
  sp_test_save ("b.json",
                "{'difficulties': {'hard': {'stars': 2, 'start_length': 50}, 'my-a': {}}}");
  sp_test_save ("c.json", HARD ("'board': {'width': 30}"));
  catalog = sp_test_load (NULL);
  g_assert_cmpuint (count_errors (catalog), ==, 1);
  g_assert_cmpuint (RULES (catalog, "hard")->stars, ==, 1);
  g_assert_cmpuint (RULES (catalog, "hard")->width, ==, 30);
  g_assert_nonnull (RULES (catalog, "my-a"));
}

static void
test_food_breaks_shipped_goal (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text ("{'foods': {\n'regular': {'lethal': true}}}");
  const SpDiagnostic *first = sp_catalog_get_diagnostics (catalog)->pdata[0];

  g_assert_true (g_str_has_suffix (first->path, "mod.json"));
  g_assert_cmpuint (first->line, ==, 2);
  g_assert_cmpuint (count_errors (catalog), ==, 0);
  g_assert_false (RULES (catalog, "novice")->foods[0].lethal);
  g_assert_true (sp_rules_find_food (RULES (catalog, "easy"), "regular")->lethal);
}

static SpCatalog *
lay_over_all_shipped (const char *quoted)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");

  sp_test_save ("mod.json", quoted);
  return sp_catalog_load (&(SpContentSources){ shipped, sp_test_get_player_folder (), NULL }, NULL);
}

static void
test_changed_foods_are_clean (void)
{
  static const char *const changes[] = {
    "{'foods': {'regular': {'points': 1, 'grow': 0}, 'bonus': {'points': 0}}}",
    "{'foods': {'regular': {'grow': 2}}}",
    "{'foods': {'toxic': null}}",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      g_autoptr (SpCatalog) catalog = lay_over_all_shipped (changes[i]);

      sp_test_assert_clean (catalog);
      g_assert_cmpuint (sp_catalog_get_challenges (catalog)->len, ==,
                        sp_catalog_get_challenges (sp_catalog_get_shipped (catalog))->len);
    }
}

static void
test_change_spoils_shipped_solution (void)
{
  g_autoptr (SpCatalog) catalog =
      lay_over_all_shipped ("{'challenges': {\n'not-yet': {'limit': {'ticks': 2}}}}");
  g_autoptr (GPtrArray) diagnostics = sp_catalog_check (catalog);
  g_autofree char *problems = sp_test_describe_problems (diagnostics);

  g_assert_true (
      g_pattern_match_simple ("2:1: warning: This solution does not win*one.", problems));
}

static void
test_food_defined_in_rules (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text (
      "{'challenges': {'my-a': {'board': {'map': ['..>.p'], 'legend': {'p': 'plum'}},"
      " 'foods': {'plum': {'name': 'Plum', 'shape': 'circle', 'points': 7}}}}}");

  sp_test_assert_clean (catalog);
  g_assert_cmpuint (sp_rules_get_legend_food (RULES (catalog, "my-a"), 'p')->points, ==, 7);
  g_assert_null (sp_catalog_find_food (catalog, "plum"));
}

static void
test_extends_daily (void)
{
  g_autoptr (SpCatalog) catalog =
      sp_test_load_text ("{'challenges': {'my-a': {'extends': 'daily-2026-03-01'},"
                         " 'my-b': {'extends': 'Daily-2026-03-01', 'stars': 3}}}");
  g_autoptr (GDate) day = g_date_new_dmy (1, G_DATE_MARCH, 2026);
  g_autoptr (SpRules) daily = sp_daily_new_rules (day);
  g_autofree char *expected = sp_rules_get_fingerprint (daily);
  g_autofree char *actual = NULL;

  sp_test_assert_clean (catalog);
  actual = sp_rules_get_fingerprint (RULES (catalog, "my-b"));
  g_assert_cmpstr (actual, ==, expected);
  g_assert_cmpuint (sp_catalog_get_challenges (catalog)->len, ==, 2);
}

static void
test_chances_in_sixths (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text (
      HARD ("'foods': {'bonus': {'chance': 0.66666667}, 'toxic': {'chance': 0.16666667},"
            " 'lethal': {'chance': 0.16666666}}"));

  sp_test_assert_clean (catalog);
}

static void
test_last_good_version (void)
{
  static const char *const slips[] = {
    "{'difficulties': {'hard': {'stars': 2}}",
    HARD ("'stars': 7"),
    HARD ("'start_length': 50"),
    "{'difficulties': 5}",
    HARD ("'extends': 'hard'"),
  };
  g_autoptr (SpCatalog) catalog = sp_test_load_text (HARD ("'stars': 1"));

  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autoptr (SpCatalog) previous = g_steal_pointer (&catalog);
      g_autoptr (SpCatalog) afresh = sp_test_load_text (slips[i]);
      g_autofree char *path = g_build_filename (sp_test_get_player_folder (), "mod.json", NULL);
      g_autofree char *text = NULL;

      catalog = sp_test_load (previous);
      g_assert_cmpuint (sp_catalog_get_diagnostics (catalog)->len, ==, 1);
      g_assert_cmpuint (RULES (catalog, "hard")->stars, ==, 1);
      g_assert_cmpuint (RULES (afresh, "hard")->stars, ==, 3);
      text = sp_test_read_file (path);
      g_assert_cmpstr (g_strdelimit (text, "\"", '\''), ==, slips[i]);
    }
}

static void
test_later_release (void)
{
  g_autoptr (SpCatalog) before = sp_test_load_text ("{'foods': {'bonus': {'points': 99}}}");
  g_autoptr (SpCatalog) after = NULL;

  g_free (sp_test_write_file (g_get_user_data_dir (), "shipped/foods.json",
                              "{\"foods\": {\"bonus\": {\"grow\": 7}, \"plum\": {}}}"));
  g_free (sp_test_write_file (g_get_user_data_dir (), "shipped/difficulties.json", "{}"));
  after = sp_test_load (NULL);
  g_assert_null (sp_catalog_find_food (before, "plum"));
  g_assert_nonnull (sp_catalog_find_food (after, "plum"));
  g_assert_cmpuint (sp_catalog_find_food (after, "bonus")->points, ==, 99);
  g_assert_cmpuint (sp_catalog_find_food (after, "bonus")->grow, ==, 7);
}

static void
test_origin (void)
{
  g_autoptr (SpCatalog) catalog =
      sp_test_load_text ("{'difficulties': {'hard': {'speed': {'moves_per_second': 6}}, 'easy': "
                         "{'name': 'Mine'}, 'my-a': {}},"
                         " 'foods': {'regular': {'color': '#00f'}, 'toxic': {'points': 1}}}");

  g_assert_cmpint (sp_catalog_get_origin (catalog, RULES (catalog, "easy")), ==, SP_ORIGIN_SHIPPED);
  g_assert_cmpint (sp_catalog_get_origin (catalog, RULES (catalog, "hard")), ==,
                   SP_ORIGIN_MODIFIED);
  g_assert_cmpint (sp_catalog_get_origin (catalog, RULES (catalog, "medium")), ==,
                   SP_ORIGIN_MODIFIED);
  g_assert_cmpint (sp_catalog_get_origin (catalog, RULES (catalog, "my-a")), ==, SP_ORIGIN_PLAYER);
}

static void
test_themes (void)
{
  g_autoptr (SpCatalog) plain = sp_test_load (NULL);
  g_autoptr (SpCatalog) catalog =
      sp_test_load_text ("{'themes': {'a': {'system_look': 'High Contrast', 'colors': {'food': "
                         "'#F00', 'wall': '#000033'}},"
                         " 'b': {'extends': 'a', 'style': 'pixels', 'colors': {'food': '#0f0'}, "
                         "'unlock': {'level': 3, 'score': 50}},"
                         " 'locked': {'extends': 'b', 'system_look': 'high-contrast'}}}");
  const SpTheme *b = sp_catalog_find_theme (catalog, "b");

  sp_test_assert_clean (catalog);
  g_assert_cmpstr (sp_catalog_get_system_theme (catalog, SP_SYSTEM_LOOK_HIGH_CONTRAST)->id, ==,
                   "a");
  g_assert_cmpfloat (
      sp_catalog_get_system_theme (plain, SP_SYSTEM_LOOK_DARK)->colors[SP_COLOR_HEAD].green, >,
      0.9);
  g_assert_cmpint (b->style, ==, SP_THEME_STYLE_PIXELS);
  g_assert_cmpfloat (sp_theme_resolve_color (b, "food").green, ==, 1);
  g_assert_cmpfloat_with_epsilon (b->colors[SP_COLOR_WALL].blue, 0.2, 1e-9);
  g_assert_cmpfloat_with_epsilon (sp_theme_resolve_color (b, "#3a9").red, 0.2, 1e-9);
  g_assert_cmpuint (g_array_index (b->unlock->tests, SpConditionTest, 0).at_least, ==, 3);
  g_assert_cmpint (g_array_index (b->unlock->tests, SpConditionTest, 1).fact, ==, SP_FACT_SCORE);
}

static void
test_conditions (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text (
      "{'achievements': {'my-a': {'icon': 'gem', 'when': {'played': 'Easy', 'won': false,"
      " 'ate': {'bonus': {'at_most': 2}}, 'any': [{'cause': ['edge', 'wall']}, {'score': 10}]}}}}");
  const SpAchievement *achievement = sp_catalog_get_achievements (catalog)->pdata[0];
  const SpConditionTest *tests = (SpConditionTest *) achievement->when->tests->data;
  const SpCondition *first = achievement->when->any->pdata[0];
  const SpCondition *second = achievement->when->any->pdata[1];

  sp_test_assert_clean (catalog);
  g_assert_cmpstr (achievement->icon, ==, "gem");
  g_assert_false (achievement->shipped);
  g_assert_cmpstrv (tests[0].ids, ((const char *[]){ "easy", NULL }));
  g_assert_true (tests[1].fact == SP_FACT_WON && tests[1].at_most == 0);
  g_assert_cmpstr (tests[2].subject, ==, "bonus");
  g_assert_true (tests[2].at_least == 0 && tests[2].at_most == 2);
  g_assert_cmpstr (g_array_index (first->tests, SpConditionTest, 0).ids[1], ==, "wall");
  g_assert_cmpuint (g_array_index (second->tests, SpConditionTest, 0).at_most, ==, G_MAXUINT64);
}

static void
test_contributions (void)
{
  g_autoptr (SpCatalog) base = sp_test_load (NULL);
  g_autoptr (SpCatalog) catalog =
      sp_catalog_lay_text (base, "mod",
                           "{\"difficulties\": {\"hard\": {}, \"my-a\": {\"name\": \"A\"}, "
                           "\"my-b\": 5, \"easy\": null}}",
                           -1);
  g_autoptr (GArray) list = sp_catalog_list_contributions (catalog, "mod");
  const SpContribution *entries = (SpContribution *) list->data;

  g_assert_cmpuint (count_errors (catalog), ==, 1);
  g_assert_cmpuint (list->len, ==, 3);
  g_assert_cmpstr (entries[1].name, ==, "A");
  g_assert_true (!entries[0].is_new && entries[1].is_new && entries[2].removes);
}

#define PRESETS(entries) "{'difficulties': {" entries "}}"
#define PLUM "'my-a': {'foods': {'plum': {'name': 'Plum', 'shape': 'star', 'count': 1}}}"

static void
test_only_changes_are_built (void)
{
  g_autoptr (SpCatalog) first =
      sp_test_load_text (PRESETS ("'my-a': {'extends': 'hard'}, 'my-b': {}"));
  g_autoptr (SpCatalog) same = sp_test_load (first);
  g_autoptr (SpCatalog) second = NULL;

  g_assert_true (same == first);
  g_assert_true (sp_catalog_find_rules (first, "my-a")->foods
                 == sp_catalog_find_rules (first, "hard")->foods);

  sp_test_save ("mod.json", PRESETS ("'my-b': {'stars': 2}, 'my-a': {'extends': 'hard'}"));
  second = sp_test_load (first);
  g_assert_true (sp_catalog_find_rules (second, "my-a") == sp_catalog_find_rules (first, "my-a"));
  g_assert_cmpuint (sp_catalog_find_rules (second, "my-b")->stars, ==, 2);
}

static char *
describe_all (const SpCatalog *catalog)
{
  const GPtrArray *presets = sp_catalog_get_difficulties (catalog);
  g_autofree char *problems = sp_test_describe_problems (sp_catalog_get_diagnostics (catalog));
  GString *text = g_string_new (problems);

  for (guint i = 0; i < presets->len; i++)
    {
      g_autofree char *shown = sp_test_show (catalog, ((SpRules *) presets->pdata[i])->id);

      g_string_append (text, shown);
    }
  return g_string_free (text, FALSE);
}

/* From each of these files to each other one, beside a file that stays. */
static void
test_reload_is_like_load (void)
{
  static const char *const versions[] = {
    "{}",
    "{'foods': {'plum': {'points': 7}}}",
    "{'foods': {'bonus': {'points': 7}}}",
    "{'foods': {'bonus': null}}",
    PRESETS ("'hard': {'foods': {'bonus': null}}"),
    PRESETS ("'hard': {'board': {'map': ['..>#', '....']}}"),
    PRESETS ("'my-c': {'board': {'map': ['..>..'], 'width': 9}, 'colour': 1}"),
  };

  sp_test_save ("other.json", PRESETS (PLUM ", 'my-b': {'extends': 'hard'}"));
  for (gsize from = 0; from < G_N_ELEMENTS (versions); from++)
    {
      g_autoptr (SpCatalog) before = sp_test_load_text (versions[from]);

      for (gsize to = 0; to < G_N_ELEMENTS (versions); to++)
        {
          g_autoptr (SpCatalog) fresh = sp_test_load_text (versions[to]);
          g_autoptr (SpCatalog) reloaded = sp_test_load (before);
          g_autofree char *expected = describe_all (fresh);
          g_autofree char *actual = describe_all (reloaded);

          g_assert_cmpstr (actual, ==, expected);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/layers/merge", test_merge);
  g_test_add_func ("/layers/extends", test_extends);
  g_test_add_func ("/layers/long-chain", test_long_chain);
  g_test_add_func ("/layers/choices", test_choices);
  g_test_add_func ("/layers/default-food", test_default_food);
  g_test_add_func ("/layers/null-undoes-a-change-to-a-food", test_null_undoes_a_change_to_a_food);
  g_test_add_func ("/layers/removal", test_removal);
  g_test_add_func ("/layers/error-costs-one-layer", test_error_costs_one_layer);
  g_test_add_func ("/layers/food-breaks-shipped-goal", test_food_breaks_shipped_goal);
  g_test_add_func ("/layers/changed-foods-are-clean", test_changed_foods_are_clean);
  g_test_add_func ("/layers/change-spoils-shipped-solution", test_change_spoils_shipped_solution);
  g_test_add_func ("/layers/food-defined-in-rules", test_food_defined_in_rules);
  g_test_add_func ("/layers/chances-in-sixths", test_chances_in_sixths);
  g_test_add_func ("/layers/extends-daily", test_extends_daily);
  g_test_add_func ("/layers/last-good-version", test_last_good_version);
  g_test_add_func ("/layers/later-release", test_later_release);
  g_test_add_func ("/layers/origin", test_origin);
  g_test_add_func ("/layers/themes", test_themes);
  g_test_add_func ("/layers/conditions", test_conditions);
  g_test_add_func ("/layers/contributions", test_contributions);
  g_test_add_func ("/layers/only-changes-are-built", test_only_changes_are_built);
  g_test_add_func ("/layers/reload-is-like-load", test_reload_is_like_load);
  return g_test_run ();
}
