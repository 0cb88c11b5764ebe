#include "content/sp-creations.h"

#include "content/sp-authoring.h"
#include "content/sp-commented-file.h"
#include "content/sp-file-search.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>

struct _SpBinnedFile
{
  char *path;
  GBytes *bytes;
};

static void
free_creation (gpointer data)
{
  SpCreation *creation = data;

  sp_rules_unref (creation->rules);
  g_free (creation->path);
  g_free (creation);
}

static gboolean
has_rules (const SpContribution *entry)
{
  return entry->section >= SP_SECTION_DIFFICULTIES && entry->section <= SP_SECTION_ARENAS;
}

static guint
count_others (const GArray *entries, guint n_foods, const SpRules *rules)
{
  guint count = entries->len - 1;

  for (guint i = 0; i < entries->len && n_foods > 0; i++)
    {
      const SpContribution *entry = &g_array_index (entries, SpContribution, i);

      if (entry->section == SP_SECTION_FOODS)
        {
          n_foods--;
          count -= entry->is_new && sp_rules_find_food (rules, entry->id) != NULL;
        }
    }
  return count;
}

static void
add_creations (GPtrArray *creations, const SpCatalog *catalog, const char *path)
{
  g_autoptr (GArray) entries = sp_catalog_list_contributions (catalog, path);
  guint n_foods = 0;

  for (guint i = 0; i < entries->len; i++)
    n_foods += g_array_index (entries, SpContribution, i).section == SP_SECTION_FOODS;
  for (guint i = 0; i < entries->len; i++)
    {
      const SpContribution *entry = &g_array_index (entries, SpContribution, i);
      const SpRules *rules =
          has_rules (entry) && entry->is_new ? sp_catalog_find_rules (catalog, entry->id) : NULL;
      SpCreation *creation;

      if (rules == NULL || rules->hidden)
        continue;
      creation = g_new (SpCreation, 1);
      *creation = (SpCreation){ sp_rules_ref (rules), g_strdup (path),
                                count_others (entries, n_foods, rules) };
      g_ptr_array_add (creations, creation);
    }
}

static gint64
get_time_changed (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_mtime : 0;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = get_time_changed (*(char *const *) a);
  gint64 second = get_time_changed (*(char *const *) b);

  return (first < second) - (first > second);
}

static GPtrArray *
list_files (const char *folder)
{
  GPtrArray *files = g_ptr_array_new_with_free_func (g_free);

  sp_find_player_files (&(SpContentSources){ .player = folder }, files, NULL);
  return files;
}

GPtrArray *
sp_list_creations (const SpCatalog *catalog, const char *folder)
{
  g_autoptr (GPtrArray) files = list_files (folder);
  GPtrArray *creations = g_ptr_array_new_with_free_func (free_creation);

  g_ptr_array_sort (files, compare_newest_first);
  for (guint i = 0; i < files->len; i++)
    add_creations (creations, catalog, files->pdata[i]);
  return creations;
}

static char *
find_replaceable_file (const SpCatalog *catalog, const char *folder, const char *id)
{
  g_autoptr (GPtrArray) files = list_files (folder);
  const char *path = NULL;

  for (guint i = 0; id != NULL && i < files->len; i++)
    {
      g_autoptr (GArray) entries = sp_catalog_list_contributions (catalog, files->pdata[i]);

      for (guint j = 0; j < entries->len; j++)
        {
          const SpContribution *entry = &g_array_index (entries, SpContribution, j);

          if (!has_rules (entry) || !g_str_equal (entry->id, id))
            continue;
          if (!entry->is_new)
            return NULL;
          path = files->pdata[i];
        }
    }
  return path != NULL && sp_commented_file_is_untouched (path) ? g_strdup (path) : NULL;
}

gboolean
sp_preset_is_replaceable (const SpCatalog *catalog, const char *folder, const char *id)
{
  g_autofree char *path = find_replaceable_file (catalog, folder, id);

  return path != NULL;
}

char *
sp_save_preset (const SpCatalog *catalog, const char *folder, const SpRules *rules,
                const char *name, const char *preset_id, GError **error)
{
  g_autofree char *path = find_replaceable_file (catalog, folder, preset_id);
  g_autoptr (SpRules) preset = sp_rules_copy (rules);
  g_autofree char *text = NULL;

  g_free (preset->id);
  g_free (preset->name);
  preset->id = path != NULL ? g_strdup (preset_id) : sp_catalog_make_id (catalog, name);
  preset->name = g_strdup (name);
  preset->hidden = FALSE;
  text = sp_rules_to_commented_text (preset, catalog);

  if (path == NULL)
    path = sp_create_content_file (folder, preset->id, text, strlen (text), error);
  else if (!sp_write_durably (path, text, strlen (text), error))
    return NULL;
  return path != NULL ? g_strdup (preset->id) : NULL;
}

SpBinnedFile *
sp_bin_file (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = sp_read_file (path, error);
  SpBinnedFile *binned;

  if (bytes == NULL || !g_file_trash (file, NULL, error))
    return NULL;

  /* Taking a file out of the bin needs GVfs, which not every desktop has. */
  binned = g_new (SpBinnedFile, 1);
  *binned = (SpBinnedFile){ g_strdup (path), g_steal_pointer (&bytes) };
  return binned;
}

gboolean
sp_binned_file_restore (const SpBinnedFile *binned, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (binned->path);
  g_autofree char *name = g_path_get_basename (binned->path);
  g_autofree char *path = NULL;
  gsize length;
  const char *text = g_bytes_get_data (binned->bytes, &length);

  if (!g_file_test (binned->path, G_FILE_TEST_EXISTS))
    return sp_write_durably (binned->path, text, length, error);

  name[strcspn (name, ".")] = '\0';
  path = sp_create_content_file (folder, name, text, length, error);
  return path != NULL;
}

void
sp_binned_file_free (SpBinnedFile *binned)
{
  g_bytes_unref (binned->bytes);
  g_free (binned->path);
  g_free (binned);
}
