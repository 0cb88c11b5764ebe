#include "content/sp-test-content.h"

#include "codec/sp-rules-codec.h"
#include "support/sp-test-files.h"
#include "json/sp-json-io.h"

const char *
sp_test_get_player_folder (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "serpents-path", NULL);

  return g_intern_string (folder);
}

void
sp_test_save (const char *name, const char *quoted)
{
  g_autofree char *text = g_strdelimit (g_strdelimit (g_strdup (quoted), "'", '"'), "`", '\'');

  g_free (sp_test_write_file (sp_test_get_player_folder (), name, text));
}

SpCatalog *
sp_test_load (const SpCatalog *previous)
{
  g_autofree char *shipped = g_build_filename (g_get_user_data_dir (), "shipped", NULL);
  static const char *const names[] = { "foods.json", "difficulties.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *folder = sp_test_source_path ("data/content");
      g_autofree char *from = g_build_filename (folder, names[i], NULL);
      g_autofree char *to = g_build_filename (shipped, names[i], NULL);
      g_autofree char *text = sp_test_read_file (from);

      if (!g_file_test (to, G_FILE_TEST_EXISTS))
        g_free (sp_test_write_file (shipped, names[i], text));
    }
  return sp_catalog_load (&(SpContentSources){ shipped, sp_test_get_player_folder (), NULL },
                          previous);
}

SpCatalog *
sp_test_load_text (const char *quoted)
{
  sp_test_save ("mod.json", quoted);
  return sp_test_load (NULL);
}

char *
sp_test_describe_problems (const GPtrArray *diagnostics)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < diagnostics->len; i++)
    {
      SpDiagnostic diagnostic = *(SpDiagnostic *) diagnostics->pdata[i];
      g_autofree char *line = NULL;

      diagnostic.path = (char *) "";
      line = sp_diagnostic_to_string (&diagnostic);
      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", line + 1);
    }
  return g_string_free (text, FALSE);
}

void
sp_test_assert_clean (const SpCatalog *catalog)
{
  g_autoptr (GPtrArray) diagnostics = sp_catalog_check (catalog);
  g_autofree char *problems = sp_test_describe_problems (diagnostics);

  g_assert_cmpstr (problems, ==, "");
}

char *
sp_test_show (const SpCatalog *catalog, const char *id)
{
  const SpRules *rules = sp_catalog_find_rules (catalog, id);
  g_autoptr (JsonNode) node = NULL;

  g_assert_nonnull (rules);
  node = sp_rules_to_json (rules);
  return sp_json_to_string (node, FALSE);
}
