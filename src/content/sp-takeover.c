#include "content/sp-takeover.h"

#include "content/sp-content-keys.h"

GKeyFile *
sp_read_first_ids (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "first-ids.ini", NULL);
  GKeyFile *ids = g_key_file_new ();

  g_key_file_load_from_file (ids, path, G_KEY_FILE_NONE, NULL);
  return ids;
}

/* A change gives a few keys, or new words alone. An entry in its own right gives more. */
static gboolean
stands_alone (const SpSetting *entry)
{
  guint n_words = 1 + (sp_setting_find (entry, "description") != NULL);

  return sp_setting_get (entry, "extends") != NULL || sp_setting_get (entry, "board.map") != NULL
         || sp_setting_get (entry, "when") != NULL
         || (sp_setting_get (entry, "name") != NULL && entry->n_children > n_words);
}

/* The first release had only the sections that the list has. */
static gboolean
came_later (const SpCatalog *shipped, SpSection section, const char *id)
{
  g_auto (GStrv) ids = g_key_file_get_string_list (shipped->first_ids, "ids",
                                                   sp_section_get_key (section)->name, NULL, NULL);

  return ids != NULL && !g_strv_contains ((const char *const *) ids, id);
}

static gboolean
takes_over (const SpCatalog *shipped, const SpLayer *layer)
{
  const char *id = layer->setting->id;
  SpSection section = sp_section_get_id_space (layer->section);
  gconstpointer item = g_hash_table_lookup (shipped->items_by_id[section], id);

  if (item == NULL || layer->setting->removed)
    return FALSE;
  if (section == SP_SECTION_DIFFICULTIES)
    section = sp_kind_get_section (((const SpRules *) item)->kind);
  return (section != layer->section || stands_alone (layer->setting))
         && came_later (shipped, section, id);
}

void
sp_catalog_find_takeovers (SpCatalog *catalog)
{
  for (guint i = 0; catalog->shipped != NULL && i < catalog->files->len; i++)
    {
      const SpContentFile *file = catalog->files->pdata[i];

      for (guint j = 0; j < file->layers->len; j++)
        {
          const SpLayer *layer = &g_array_index (file->layers, SpLayer, j);

          if (!layer->shipped && takes_over (catalog->shipped, layer))
            g_hash_table_add (catalog->taken_over[sp_section_get_id_space (layer->section)],
                              g_strdup (layer->setting->id));
        }
    }
}

gboolean
sp_catalog_is_taken_over (const SpCatalog *catalog, SpSection section, const char *id)
{
  return g_hash_table_contains (catalog->taken_over[sp_section_get_id_space (section)], id);
}
