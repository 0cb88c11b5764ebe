#include "content/sp-watch-list.h"

#include "content/sp-file-search.h"

#define MAX_LINKS 8

/* The name in its folder, or the first missing folder on the way to it. GIO itself would poll for a
 * folder that is missing. */
static void
add_name (GHashTable *paths, const char *path)
{
  g_autofree char *name = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = g_path_get_dirname (name);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    g_hash_table_add (paths, g_steal_pointer (&name));
  else
    add_name (paths, folder);
}

static void
add_link_targets (GHashTable *paths, const char *path)
{
  g_autofree char *link = g_canonicalize_filename (path, NULL);

  for (guint i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *target = g_file_read_link (link, NULL);
      g_autofree char *folder = g_path_get_dirname (link);

      if (target == NULL)
        return;
      g_free (link);
      link = g_canonicalize_filename (target, folder);
      add_name (paths, link);
    }
}

GHashTable *
sp_list_paths_to_watch (const SpContentSources *sources)
{
  GHashTable *paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  if (sources->player != NULL)
    add_name (paths, sources->player);
  for (gsize i = 0; sources->extra != NULL && sources->extra[i] != NULL; i++)
    add_name (paths, sources->extra[i]);

  sp_find_content_files (sources->shipped, files, folders);
  sp_find_player_files (sources, files, folders);
  for (guint i = 0; i < folders->len; i++)
    {
      g_autofree char *folder = g_canonicalize_filename (folders->pdata[i], NULL);

      g_hash_table_add (paths, g_strconcat (folder, "/", NULL));
    }
  for (guint i = 0; i < files->len; i++)
    add_link_targets (paths, files->pdata[i]);
  return paths;
}
