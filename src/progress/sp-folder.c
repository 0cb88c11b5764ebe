#include "progress/sp-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define LONGEST_PLAIN_NAME 64

static void
free_notice (gpointer data)
{
  SpNotice *notice = data;

  g_free (notice->message);
  g_free (notice->path);
  g_free (notice);
}

void
sp_folder_open (SpFolder *folder)
{
  g_autofree char *path = g_build_filename (folder->path, "profile.json", NULL);

  folder->file = sp_save_file_open (path, &sp_profile_form);
  folder->profile = folder->file->record;
  folder->notices = g_ptr_array_new_with_free_func (free_notice);
  folder->replays_to_write =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) sp_replay_unref);
  folder->replays_to_delete = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  folder->boards_to_write = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  sp_folder_report_file (folder, folder->file);
}

void
sp_folder_close (SpFolder *folder)
{
  g_hash_table_unref (folder->boards_to_write);
  g_hash_table_unref (folder->replays_to_delete);
  g_hash_table_unref (folder->replays_to_write);
  g_ptr_array_unref (folder->notices);
  sp_save_file_free (folder->file);
  g_free (folder->last_failure);
  g_free (folder->path);
}

gboolean
sp_folder_refresh (SpFolder *folder)
{
  if (!sp_save_file_refresh (folder->file))
    return FALSE;

  folder->profile = folder->file->record;
  sp_folder_remove_notices (folder, SP_NOTICE_TOO_NEW);
  sp_folder_remove_notices (folder, SP_NOTICE_CANNOT_SAVE);
  sp_folder_report_file (folder, folder->file);
  g_hash_table_remove_all (folder->replays_to_write);
  g_hash_table_remove_all (folder->replays_to_delete);
  g_hash_table_remove_all (folder->boards_to_write);
  return TRUE;
}

gboolean
sp_folder_save (SpFolder *folder, GError **error)
{
  GHashTableIter iter;
  gpointer id;
  gpointer replay;

  g_hash_table_iter_init (&iter, folder->replays_to_write);
  for (; g_hash_table_iter_next (&iter, &id, &replay); g_hash_table_iter_remove (&iter))
    {
      g_autofree char *path = sp_folder_get_replay_path (folder, id);

      if (!sp_replay_save (replay, path, error))
        return FALSE;
    }
  if (!sp_save_file_write (folder->file, error))
    return FALSE;

  sp_folder_remove_notices (folder, SP_NOTICE_CANNOT_SAVE);
  g_hash_table_iter_init (&iter, folder->replays_to_delete);
  for (; g_hash_table_iter_next (&iter, &id, NULL); g_hash_table_iter_remove (&iter))
    sp_folder_delete_replay (folder, id);
  return TRUE;
}

gboolean
sp_is_plain_name (const char *name)
{
  gsize length = name != NULL ? strspn (name, "abcdefghijklmnopqrstuvwxyz0123456789-") : 0;

  return length > 0 && length <= LONGEST_PLAIN_NAME && name[length] == '\0';
}

char *
sp_folder_get_replay_path (SpFolder *folder, const char *run_id)
{
  return sp_is_plain_name (run_id) ? g_strdup_printf ("%s/replays/%s.json", folder->path, run_id)
                                   : NULL;
}

void
sp_folder_add_replay (SpFolder *folder, const char *run_id, const SpReplay *replay)
{
  g_hash_table_insert (folder->replays_to_write, g_strdup (run_id), sp_replay_ref (replay));
}

SpReplay *
sp_folder_read_replay (SpFolder *folder, const char *run_id, GError **error)
{
  g_autofree char *path = sp_folder_get_replay_path (folder, run_id);
  const SpReplay *unsaved;

  if (path == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("This run has no replay."));
      return NULL;
    }
  unsaved = g_hash_table_lookup (folder->replays_to_write, run_id);
  return unsaved != NULL ? sp_replay_ref (unsaved) : sp_replay_read (path, error);
}

void
sp_folder_delete_replay (SpFolder *folder, const char *run_id)
{
  g_autofree char *path = sp_folder_get_replay_path (folder, run_id);

  if (path != NULL)
    g_unlink (path);
}

void
sp_folder_add_notice (SpFolder *folder, SpNoticeType type, const char *path, const char *format,
                      ...)
{
  SpNotice *notice;
  char *message;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  for (guint i = 0; i < folder->notices->len; i++)
    {
      notice = folder->notices->pdata[i];
      if (notice->type == type && g_str_equal (notice->path, path))
        {
          g_free (notice->message);
          notice->message = message;
          return;
        }
    }

  notice = g_new (SpNotice, 1);
  *notice = (SpNotice){ type, g_strdup (path), message };
  g_ptr_array_add (folder->notices, notice);
  folder->on_notice (folder->owner);
}

void
sp_folder_remove_notices (SpFolder *folder, SpNoticeType type)
{
  for (guint i = folder->notices->len; i-- > 0;)
    if (((SpNotice *) folder->notices->pdata[i])->type == type)
      g_ptr_array_remove_index (folder->notices, i);
}

/* What follows the path, which would fill a narrow notice by itself. */
static const char *
find_reason (const GError *error)
{
  const char *colon = g_strrstr (error->message, ": ");

  return error->domain == G_FILE_ERROR && colon != NULL ? colon + strlen (": ") : error->message;
}

void
sp_folder_report_failure (SpFolder *folder, const char *path, const GError *error)
{
  g_free (folder->last_failure);
  folder->last_failure = g_strdup (error->message);
  sp_folder_add_notice (
      folder, SP_NOTICE_CANNOT_SAVE, path,
      /* Translators: %s is the reason, such as "No space left on device". */
      _ ("Your progress cannot be saved just now, and will be as soon as it can. %s"),
      find_reason (error));
}

void
sp_folder_report_file (SpFolder *folder, const SpSaveFile *file)
{
  g_autofree char *name = g_filename_display_basename (file->path);

  if (file->state == SP_SAVE_RESTORED)
    sp_folder_add_notice (
        folder, SP_NOTICE_RESTORED, file->path,
        file->is_damaged
            ? _ ("“%s” was damaged. Its last good copy is in use, and the damaged file is kept.")
            : _ ("“%s” was missing. Its last good copy is in use."),
        name);
  else if (file->state == SP_SAVE_LOST)
    sp_folder_add_notice (
        folder, SP_NOTICE_DAMAGED, file->path,
        _ ("“%s” was damaged and had no good copy, so it starts afresh. The damaged file is kept."),
        name);
  else if (file->state == SP_SAVE_TOO_NEW)
    sp_folder_add_notice (folder, SP_NOTICE_TOO_NEW, file->path,
                          _ ("“%s” is from a newer version of the game. It is left "
                             "untouched, so nothing can be saved to it."),
                          name);
  else if (file->state == SP_SAVE_UNREADABLE)
    sp_folder_report_failure (folder, file->path, file->read_error);
}
