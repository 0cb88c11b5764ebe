#include "content/sp-file-search.h"

#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>

typedef struct
{
  GPtrArray *files;
  GPtrArray *folders;
  GHashTable *visited; /* folders, by device and inode, since links can lead back to them */
} Search;

static gboolean
has_content_suffix (const char *name)
{
  const char *suffix = strrchr (name, '.');

  return suffix != NULL
         && (g_ascii_strcasecmp (suffix, ".json") == 0
             || g_ascii_strcasecmp (suffix, ".jsonc") == 0);
}

/* Swap, lock and backup files that do not give themselves away by their suffix. */
static gboolean
is_hidden (const char *name)
{
  return *name == '.' || *name == '#' || *name == '~' || g_str_has_suffix (name, "~")
         || g_str_equal (name, "__MACOSX");
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
search_folder (const Search *search, const char *folder, const GStatBuf *status)
{
  g_autoptr (GDir) listing = NULL;
  const char *name;

  if (!g_hash_table_add (search->visited, g_strdup_printf ("%ju:%ju", (uintmax_t) status->st_dev,
                                                           (uintmax_t) status->st_ino)))
    return;
  if (search->folders != NULL)
    g_ptr_array_add (search->folders, g_strdup (folder));

  listing = g_dir_open (folder, 0, NULL);
  if (listing == NULL)
    g_ptr_array_add (search->files, g_strdup (folder)); /* reading it will say what is wrong */

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      GStatBuf child;
      gboolean exists = g_stat (path, &child) == 0;

      if (is_hidden (name))
        continue;
      if (exists && S_ISDIR (child.st_mode))
        search_folder (search, path, &child);
      else if (has_content_suffix (name) && (!exists || S_ISREG (child.st_mode)))
        g_ptr_array_add (search->files, g_steal_pointer (&path));
    }
}

void
sp_find_content_files (const char *path, GPtrArray *files, GPtrArray *folders)
{
  g_autoptr (GHashTable) visited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const Search search = { g_ptr_array_new_with_free_func (g_free), folders, visited };
  GStatBuf status;

  if (g_stat (path, &status) == 0 && S_ISDIR (status.st_mode))
    search_folder (&search, path, &status);
  else
    g_ptr_array_add (search.files, g_strdup (path));

  g_ptr_array_sort (search.files, compare_paths);
  g_ptr_array_extend_and_steal (files, search.files);
}

void
sp_find_player_files (const SpContentSources *sources, GPtrArray *files, GPtrArray *folders)
{
  if (sources->player != NULL && g_file_test (sources->player, G_FILE_TEST_IS_DIR))
    sp_find_content_files (sources->player, files, folders);
  for (gsize i = 0; sources->extra != NULL && sources->extra[i] != NULL; i++)
    sp_find_content_files (sources->extra[i], files, folders);
}
