/* A copy of the whole folder somewhere else, for when its own disk is full. */

#include "progress/sp-store-private.h"
#include "json/sp-json-io.h"

#include <string.h>

static gboolean
copy_file (const char *from, const char *to, GError **error)
{
  g_autoptr (GBytes) bytes = sp_read_file (from, error);

  return bytes != NULL
         && sp_write_unsynced (to, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

static gboolean
copy_subfolder (const SpFolder *folder, const char *subfolder, const char *path, GError **error)
{
  g_autofree char *source = g_build_filename (folder->path, subfolder, NULL);
  g_autoptr (GDir) listing = g_dir_open (source, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *from = g_build_filename (source, name, NULL);
      g_autofree char *to = g_build_filename (path, subfolder, name, NULL);

      if (g_str_has_suffix (name, ".json") && !copy_file (from, to, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
write_waiting_replays (const SpFolder *folder, const char *path, GError **error)
{
  GHashTableIter iter;
  gpointer id;
  gpointer replay;

  g_hash_table_iter_init (&iter, folder->replays_to_write);
  while (g_hash_table_iter_next (&iter, &id, &replay))
    {
      g_autofree char *to = g_strdup_printf ("%s/replays/%s.json", path, (const char *) id);

      if (!sp_replay_save (replay, to, error))
        return FALSE;
    }
  return TRUE;
}

/* The boards need no writing: the profile keeps its runs until they are in them. */
gboolean
sp_store_save_copy (SpStore *self, const char *path, GError **error)
{
  const SpFolder *folder = &self->folder;
  g_autoptr (GFile) target = g_file_new_for_path (path);
  g_autofree char *profile_path = g_build_filename (path, "profile.json", NULL);
  g_autofree char *profile = sp_object_to_file_text (sp_record_to_json (folder->profile), FALSE);

  return g_file_make_directory (target, NULL, error)
         && copy_subfolder (folder, "boards", path, error)
         && copy_subfolder (folder, "replays", path, error)
         && write_waiting_replays (folder, path, error)
         && sp_write_durably (profile_path, profile, strlen (profile), error);
}
