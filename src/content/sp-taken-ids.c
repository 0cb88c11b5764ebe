#include "content/sp-taken-ids.h"

#include "codec/sp-setting.h"
#include "content/sp-content-keys.h"
#include "json/sp-json-io.h"

#include <string.h>

#define SUFFIX_DIGITS 6
#define LONGEST_STEM (SP_MAX_ID_LENGTH - SUFFIX_DIGITS - 1)

/* NULL if it is not JSON. */
static SpSetting *
read_content (GBytes *bytes)
{
  g_autoptr (SpSource) source =
      sp_source_new ("", g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (SpReport) report = sp_report_new ();

  return sp_setting_parse (sp_content_get_file_key (), source, report);
}

static void
find_taken_ids (const SpSetting *file, const SpSetting *own, const SpCatalog *shipped,
                GHashTable *taken)
{
  /* Rules of all three kinds share their ids. */
  for (SpSection section = SP_SECTION_FOODS; section <= SP_SECTION_ARENAS; section++)
    for (SpSection other = SP_SECTION_FOODS; other <= SP_SECTION_ARENAS; other++)
      {
        const SpSetting *entries = sp_setting_find (file, sp_section_get_key (section)->name);
        const SpSetting *owned = sp_setting_find (own, sp_section_get_key (other)->name);
        gboolean is_food = section == SP_SECTION_FOODS;

        if (entries == NULL || is_food != (other == SP_SECTION_FOODS))
          continue;
        for (guint i = 0; i < entries->n_children; i++)
          {
            char *id = entries->children[i]->id;

            if (sp_setting_get (owned, id) != NULL && !entries->children[i]->removed
                && (is_food ? sp_catalog_find_food (shipped, id) == NULL
                            : sp_catalog_find_rules (shipped, id) == NULL))
              g_hash_table_add (taken, id);
          }
      }
}

/* Notes, by its offset in the text, each entry that has a taken id and each value that names one.
 */
static void
find_mentions (const SpSetting *setting, const char *name, GHashTable *taken, GTree *mentions)
{
  if (setting->text != NULL
      && (setting->key->type == SP_KEY_ID || setting->key->flags & SP_KEY_OR_ID))
    name = setting->text;
  if (name != NULL && !setting->removed && g_hash_table_contains (taken, name))
    g_tree_insert (mentions, GUINT_TO_POINTER (setting->place.offset), (gpointer) name);

  for (guint i = 0; i < setting->n_children; i++)
    find_mentions (setting->children[i],
                   setting->key->flags & SP_KEY_BY_LETTER ? NULL : setting->children[i]->id, taken,
                   mentions);
}

static int
compare_last_first (gconstpointer one, gconstpointer other)
{
  return (int) GPOINTER_TO_UINT (other) - (int) GPOINTER_TO_UINT (one);
}

/* Only the ids change, so comments and layout stay. */
static GBytes *
rewrite (const char *original, GTree *mentions, const char *suffix)
{
  GString *text = g_string_new (original);

  for (GTreeNode *node = g_tree_node_first (mentions); node != NULL; node = g_tree_node_next (node))
    {
      gssize start = GPOINTER_TO_UINT (g_tree_node_key (node)) + 1;
      g_autofree char *id =
          g_strdup_printf ("%.*s%s", LONGEST_STEM, (char *) g_tree_node_value (node), suffix);

      if (text->str[start - 1] != '"')
        continue;
      g_string_erase (text, start, (gssize) strcspn (text->str + start, "\""));
      g_string_insert (text, start, id);
    }
  return g_string_free_to_bytes (text);
}

GBytes *
sp_rename_taken_ids (GBytes *bytes, const GPtrArray *own_paths, const SpCatalog *shipped)
{
  g_autoptr (SpSetting) file = read_content (bytes);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GTree) mentions = g_tree_new (compare_last_first);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_autofree char *suffix = g_strdup_printf ("-%.*s", SUFFIX_DIGITS, digest);

  for (guint i = 0; i < own_paths->len; i++)
    {
      g_autoptr (GBytes) own_bytes = sp_read_file (own_paths->pdata[i], NULL);
      g_autoptr (SpSetting) own = own_bytes != NULL ? read_content (own_bytes) : NULL;

      /* A copy of this file that was kept before takes nothing from it. */
      if (own != NULL && strstr (own->place.source->text, suffix) == NULL)
        find_taken_ids (file, own, shipped, taken);
    }
  if (g_hash_table_size (taken) == 0)
    return g_bytes_ref (bytes);

  find_mentions (file, NULL, taken, mentions);
  return rewrite (file->place.source->text, mentions, suffix);
}
