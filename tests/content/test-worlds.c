/* The section of worlds: what a wrong id costs, and that the shipped Path leaves nothing out. */

#include "sp-test-content.h"

#include "support/sp-test-files.h"

static void
test_wrong_ids (void)
{
  g_autoptr (SpCatalog) catalog = sp_test_load_text ("{'worlds': {'a': {'theme': 'nowhere',\n"
                                                     "'stops': ['novice',\n"
                                                     "'mastr',\n"
                                                     "'easy',\n"
                                                     "'novice', 'apprentice']}}}");
  g_autofree char *problems = sp_test_describe_problems (sp_catalog_get_diagnostics (catalog));
  const SpWorld *world = sp_catalog_find_world (catalog, "a");

  g_assert_true (g_pattern_match_simple (
      "1:*error: There is no theme “nowhere”.\n"
      "3:1: error: There is no difficulty or challenge “mastr”. Did you mean “master”?\n"
      "4:1: error: “easy” cannot be a stop.*\n"
      "5:1: warning: “novice” is already a stop of “a”*",
      problems));
  g_assert_null (world->theme);
  g_assert_cmpuint (world->stops->len, ==, 2);
  g_assert_true (sp_catalog_find_world_of (catalog, "apprentice") == world);
  g_assert_null (sp_catalog_find_world_of (catalog, "easy"));
}

static void
test_themes (void)
{
  g_autoptr (SpCatalog) catalog =
      sp_test_load_text ("{'themes': {'day': {}, 'night': {}}, 'worlds': {'a': {'theme': 'day'},"
                         " 'b': {'extends': 'a', 'dark_theme': 'night'}}}");
  const SpWorld *a = sp_catalog_find_world (catalog, "a");
  const SpWorld *b = sp_catalog_find_world (catalog, "b");

  g_assert_cmpstr (a->dark_theme->id, ==, "day");
  g_assert_cmpstr (b->theme->id, ==, "day");
  g_assert_cmpstr (b->dark_theme->id, ==, "night");
  g_assert_cmpuint (b->stops->len, ==, 0);
}

static void
assert_on_the_path (const SpCatalog *catalog, const GPtrArray *all)
{
  for (guint i = 0; i < all->len; i++)
    {
      const SpRules *rules = all->pdata[i];

      if (rules->kind != SP_KIND_ARCADE && !rules->hidden
          && sp_catalog_find_world_of (catalog, rules->id) == NULL)
        g_test_fail_printf ("%s is in no world", rules->id);
    }
}

static void
test_shipped (void)
{
  g_autofree char *folder = sp_test_source_path ("data/content");
  g_autoptr (SpCatalog) catalog = sp_catalog_load (&(SpContentSources){ .shipped = folder }, NULL);
  const GPtrArray *worlds = sp_catalog_get_worlds (catalog);

  g_assert_true (((SpWorld *) worlds->pdata[0])->stops->pdata[0]
                 == sp_catalog_find_rules (catalog, "novice"));
  assert_on_the_path (catalog, sp_catalog_get_difficulties (catalog));
  assert_on_the_path (catalog, sp_catalog_get_challenges (catalog));
  for (guint i = 0; i < worlds->len; i++)
    {
      const SpWorld *world = worlds->pdata[i];

      g_assert_nonnull (world->theme);
      g_assert_cmpstr (world->story, !=, "");
      g_assert_cmpint (world->landscape, !=, SP_LANDSCAPE_THEME);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/worlds/wrong-ids", test_wrong_ids);
  g_test_add_func ("/worlds/themes", test_themes);
  g_test_add_func ("/worlds/shipped", test_shipped);
  return g_test_run ();
}
