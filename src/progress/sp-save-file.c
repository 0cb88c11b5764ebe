#include "progress/sp-save-file.h"

#include "json/sp-json-io.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define SAVE_VERSION 1

/* A save takes milliseconds; a process that holds the lock this long is frozen. */
#define LOCK_PATIENCE_US G_USEC_PER_SEC
#define LOCK_RETRY_US 500

struct _SpFolderLock
{
  int descriptor;
};

typedef enum
{
  COPY_MISSING,
  COPY_GOOD,
  COPY_DAMAGED,
  COPY_TOO_NEW,
} Copy;

static gboolean
fail_with_errno (GError **error)
{
  int code = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* NULL, and no error, where there is no such file. */
static GBytes *
read_bytes (const char *path, GError **error)
{
  g_autoptr (GError) failure = NULL;
  char *data;
  gsize length;

  if (g_file_get_contents (path, &data, &length, &failure))
    return g_bytes_new_take (data, length);
  if (failure->code != G_FILE_ERROR_NOENT && failure->code != G_FILE_ERROR_NOTDIR)
    g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

static gboolean
are_same (GBytes *a, GBytes *b)
{
  return a != NULL && b != NULL ? g_bytes_equal (a, b) : a == b;
}

/* Makes it the record if it can be understood, even when it is too new to be written. */
static Copy
adopt (SpSaveFile *file, GBytes *bytes)
{
  g_autoptr (JsonNode) node = NULL;
  guint64 version;

  if (bytes == NULL)
    return COPY_MISSING;
  node = sp_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return COPY_DAMAGED;

  version = sp_member_get_number (json_node_get_object (node), "version");
  if (version > 0 && sp_form_check (file->form->inner, json_node_get_object (node), NULL))
    file->record = sp_record_new (file->form, json_node_get_object (node));
  if (version > SAVE_VERSION)
    return COPY_TOO_NEW;
  return file->record != NULL ? COPY_GOOD : COPY_DAMAGED;
}

static SpSaveState
judge (const SpSaveFile *file, Copy first, Copy spare)
{
  if (file->read_error != NULL)
    return SP_SAVE_UNREADABLE;
  if (first == COPY_TOO_NEW || spare == COPY_TOO_NEW)
    return SP_SAVE_TOO_NEW;
  if (spare == COPY_GOOD)
    return SP_SAVE_RESTORED;
  return first == COPY_DAMAGED || spare == COPY_DAMAGED ? SP_SAVE_LOST : SP_SAVE_FINE;
}

gboolean
sp_save_file_refresh (SpSaveFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = read_bytes (file->path, &error);
  Copy spare = COPY_MISSING;
  Copy first;

  if (file->record != NULL && error == NULL && file->read_error == NULL
      && are_same (bytes, file->on_disk))
    return FALSE;

  g_clear_pointer (&file->record, sp_record_unref);
  first = adopt (file, bytes);
  if (file->record == NULL)
    {
      g_autofree char *spare_path = g_strconcat (file->path, SP_SPARE_SUFFIX, NULL);
      g_autoptr (GBytes) spare_bytes = read_bytes (spare_path, error == NULL ? &error : NULL);

      spare = adopt (file, spare_bytes);
    }
  if (file->record == NULL)
    {
      file->record = sp_record_new (file->form, NULL);
      sp_member_set_number (sp_record_to_json (file->record), "version", SAVE_VERSION);
    }

  g_clear_error (&file->read_error);
  g_bytes_unref (file->on_disk);
  file->read_error = g_steal_pointer (&error);
  file->on_disk = g_steal_pointer (&bytes);
  file->is_damaged = first == COPY_DAMAGED;
  file->spare_is_damaged = spare == COPY_DAMAGED;
  file->state = judge (file, first, spare);
  return TRUE;
}

SpSaveFile *
sp_save_file_open (const char *path, const SpForm *form)
{
  SpSaveFile *file = g_new0 (SpSaveFile, 1);

  file->path = g_strdup (path);
  file->form = form;
  sp_save_file_refresh (file);
  return file;
}

void
sp_save_file_free (SpSaveFile *file)
{
  g_bytes_unref (file->on_disk);
  g_clear_error (&file->read_error);
  sp_record_unref (file->record);
  g_free (file->path);
  g_free (file);
}

gboolean
sp_save_file_needs_repair (const SpSaveFile *file)
{
  return file->state == SP_SAVE_RESTORED || file->state == SP_SAVE_LOST;
}

gboolean
sp_save_file_is_writable (const SpSaveFile *file)
{
  return file->state != SP_SAVE_TOO_NEW && file->state != SP_SAVE_UNREADABLE;
}

gboolean
sp_set_damaged_file_aside (const char *path, GError **error)
{
  for (guint number = 1;; number++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", path, number);

      if (!g_file_test (aside, G_FILE_TEST_EXISTS))
        return g_rename (path, aside) == 0 || errno == ENOENT || fail_with_errno (error);
    }
}

static gboolean
set_aside (const char *path, gboolean *is_damaged, GError **error)
{
  *is_damaged = *is_damaged && !sp_set_damaged_file_aside (path, error);
  return !*is_damaged;
}

gboolean
sp_save_file_write (SpSaveFile *file, GError **error)
{
  g_autofree char *spare_path = g_strconcat (file->path, SP_SPARE_SUFFIX, NULL);
  char *text = sp_object_to_file_text (sp_record_to_json (file->record), FALSE);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  if (!sp_save_file_is_writable (file))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY,
                           _ ("The file is left untouched."));
      return FALSE;
    }
  if (are_same (bytes, file->on_disk))
    return TRUE;
  if (!set_aside (file->path, &file->is_damaged, error)
      || !set_aside (spare_path, &file->spare_is_damaged, error)
      || !sp_write_durably (file->path, text, strlen (text), error))
    return FALSE;

  /* The change is safe by now, so the player need not wait for the spare copy to reach the disk. */
  sp_write_unsynced (spare_path, text, strlen (text), NULL);
  g_bytes_unref (file->on_disk);
  file->on_disk = g_steal_pointer (&bytes);
  file->state = SP_SAVE_FINE;
  return TRUE;
}

static gboolean
wait_for_lock (int descriptor, GError **error)
{
  gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE_US;

  while (flock (descriptor, LOCK_EX | LOCK_NB) != 0)
    {
      /* Where a file system has no locks, saving without one beats never saving. */
      if (errno != EWOULDBLOCK && errno != EINTR)
        break;
      if (g_get_monotonic_time () > deadline)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                               _ ("Another copy of the game is using the folder."));
          return FALSE;
        }
      g_usleep (LOCK_RETRY_US);
    }
  return TRUE;
}

SpFolderLock *
sp_folder_lock_take (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "lock", NULL);
  int descriptor = g_mkdir_with_parents (folder, 0700) == 0
                       ? g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600)
                       : -1;
  g_autoptr (SpFolderLock) lock = NULL;

  if (descriptor < 0)
    {
      fail_with_errno (error);
      return NULL;
    }
  lock = g_new (SpFolderLock, 1);
  lock->descriptor = descriptor;
  return wait_for_lock (descriptor, error) ? g_steal_pointer (&lock) : NULL;
}

void
sp_folder_lock_release (SpFolderLock *lock)
{
  close (lock->descriptor);
  g_free (lock);
}
