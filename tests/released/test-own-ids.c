/* Entries of a player of commit db37da3 that meet what the game has shipped since. */

#include "codec/sp-rules-codec.h"
#include "content/sp-achievement.h"
#include "content/sp-catalog.h"
#include "support/sp-test-files.h"

static const char mod[] =
    "{ \"difficulties\": {"
    "    \"avalanche\": { \"extends\": \"hard\", \"board\": { \"width\": 12, \"height\": 12 } },"
    "    \"latchkey\": { \"goal\": { \"eat\": 3 } },"
    "    \"fireflies\": { \"name\": \"Mine\", \"start_length\": 5 } },"
    "  \"challenges\": {"
    "    \"doormat\": { \"board\": { \"map\": [\"......\", \"..>..X\", \"......\"] },"
    "                   \"goal\": { \"exit\": true } } },"
    "  \"achievements\": { \"first-world\": { \"when\": { \"score\": 5 } } } }";

static SpCatalog *
load (const char *text)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  g_autofree char *path = sp_test_write_file (g_get_user_config_dir (), "mod.json", text);

  return sp_catalog_load (&(SpContentSources){ shipped, g_get_user_config_dir (), NULL }, NULL);
}

static void
test_rules (void)
{
  /* As that release gave them. */
  static const char *const fingerprints[][2] = {
    { "avalanche", "d1a4781b1d2673f2" },
    { "latchkey", "17e6919293961430" },
    { "fireflies", "2cecfbea1f4eec33" },
    { "doormat", "1924ca0c48339f4a" },
  };
  g_autoptr (SpCatalog) catalog = load (mod);

  g_assert_cmpuint (sp_catalog_get_diagnostics (catalog)->len, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (fingerprints); i++)
    {
      const char *id = fingerprints[i][0];
      const SpRules *rules = sp_catalog_find_rules (catalog, id);
      g_autofree char *fingerprint = sp_rules_get_fingerprint (rules);

      g_assert_nonnull (sp_catalog_find_rules (sp_catalog_get_shipped (catalog), id));
      g_assert_cmpstr (fingerprint, ==, fingerprints[i][1]);
      g_assert_cmpint (sp_catalog_get_origin (catalog, rules), ==, SP_ORIGIN_PLAYER);
      g_assert_null (sp_catalog_find_world_of (catalog, id));
    }
}

static void
test_achievement (void)
{
  g_autoptr (SpCatalog) catalog = load (mod);
  const GPtrArray *achievements = sp_catalog_get_achievements (catalog);
  const SpAchievement *last = achievements->pdata[achievements->len - 1];

  g_assert_cmpstr (last->name, ==, "first-world");
  g_assert_false (last->shipped);
}

static void
test_changes_still_merge (void)
{
  g_autoptr (SpCatalog) catalog =
      load ("{ \"difficulties\": {"
            "    \"avalanche\": { \"start_length\": 2 },"
            "    \"fireflies\": { \"name\": \"Sparks\", \"description\": \"They fly\" },"
            "    \"hard\": { \"name\": \"Harder\", \"start_length\": 9 } } }");

  g_assert_cmpint (sp_catalog_get_origin (catalog, sp_catalog_find_rules (catalog, "avalanche")),
                   ==, SP_ORIGIN_MODIFIED);
  g_assert_cmpint (sp_catalog_get_origin (catalog, sp_catalog_find_rules (catalog, "fireflies")),
                   ==, SP_ORIGIN_SHIPPED);
  g_assert_cmpint (sp_catalog_get_origin (catalog, sp_catalog_find_rules (catalog, "hard")), ==,
                   SP_ORIGIN_MODIFIED);
}

static void
test_removed_themes (void)
{
  g_autoptr (SpCatalog) catalog = load ("{ \"themes\": { \"meadow\": null, \"dungeon\": null } }");

  g_assert_cmpuint (sp_catalog_get_diagnostics (catalog)->len, ==, 0);
  g_assert_nonnull (sp_catalog_find_world (catalog, "meadow")->dark_theme);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/own-ids/rules", test_rules);
  g_test_add_func ("/own-ids/achievement", test_achievement);
  g_test_add_func ("/own-ids/changes-still-merge", test_changes_still_merge);
  g_test_add_func ("/own-ids/removed-themes", test_removed_themes);
  return g_test_run ();
}
