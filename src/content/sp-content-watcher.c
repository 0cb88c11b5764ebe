/* Editors save in place, by rename, or by delete and create, and a monitor sees only one folder. So
 * an event says no more than "look again": after a quiet moment the files are listed and compared.
 */

#include "content/sp-content-watcher.h"

#include "content/sp-content-files.h"
#include "json/sp-json-io.h"

#include <string.h>

#define QUIET_MS 100
/* A folder that is never quiet must not put off the reload for ever. */
#define LONGEST_WAIT_US (300 * G_TIME_SPAN_MILLISECOND)
#define MAX_LINKS 8

struct _SpContentWatcher
{
  GObject parent_instance;

  char *shipped;
  char *player;
  GPtrArray *extra; /* ends in NULL */
  SpCatalog *catalog;
  char *digest; /* of the names and bytes of the files that the catalogue came from */

  GHashTable *monitors; /* by the path that each watches */
  guint timeout;
  gint64 first_event_time;
};

G_DEFINE_FINAL_TYPE (SpContentWatcher, sp_content_watcher, G_TYPE_OBJECT)

static guint changed_signal;

static void
on_quiet (gpointer data)
{
  SpContentWatcher *self = data;

  self->timeout = 0;
  sp_content_watcher_refresh (self);
}

static void
on_event (SpContentWatcher *self)
{
  gint64 now = g_get_monotonic_time ();

  if (self->timeout == 0)
    self->first_event_time = now;
  else if (now - self->first_event_time > LONGEST_WAIT_US)
    return;

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add_once (QUIET_MS, on_quiet, self);
}

static void
stop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
watch (SpContentWatcher *self, const char *path, gboolean as_folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = g_strconcat (g_file_peek_path (file), as_folder ? "/" : "", NULL);
  GFileMonitor *monitor;

  if (g_hash_table_contains (self->monitors, name))
    return;

  monitor = (as_folder ? g_file_monitor_directory : g_file_monitor_file) (file, G_FILE_MONITOR_NONE,
                                                                          NULL, NULL);
  if (monitor == NULL)
    return;
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  g_hash_table_insert (self->monitors, g_steal_pointer (&name), monitor);
}

/* Watches the name in its folder, or the first missing folder on the way to it. GIO itself would
 * poll for a folder that is missing. */
static void
watch_name (SpContentWatcher *self, const char *path)
{
  g_autofree char *name = g_canonicalize_filename (path, NULL);
  g_autofree char *folder = g_path_get_dirname (name);

  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    watch (self, name, FALSE);
  else
    watch_name (self, folder);
}

static void
watch_link_targets (SpContentWatcher *self, const char *path)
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
      watch_name (self, link);
    }
}

static SpContentSources
get_sources (SpContentWatcher *self)
{
  return (SpContentSources){ self->shipped, self->player,
                             (const char *const *) self->extra->pdata };
}

static GPtrArray *
list_files (SpContentWatcher *self, GPtrArray *folders)
{
  SpContentSources sources = get_sources (self);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_free);

  sp_find_content_files (self->shipped, files, folders);
  sp_find_player_files (&sources, files, folders);
  return files;
}

/* Replaces every monitor, since a folder may have been deleted and made again. */
static void
watch_sources (SpContentWatcher *self)
{
  g_autoptr (GPtrArray) folders = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) files = NULL;
  guint n_monitors;

  g_hash_table_remove_all (self->monitors);
  /* Until nothing is new: a folder can be made between the listing and the watching. */
  do
    {
      n_monitors = g_hash_table_size (self->monitors);
      if (self->player != NULL)
        watch_name (self, self->player);
      for (guint i = 0; i < self->extra->len; i++)
        watch_name (self, self->extra->pdata[i]);

      g_ptr_array_set_size (folders, 0);
      g_clear_pointer (&files, g_ptr_array_unref);
      files = list_files (self, folders);
      for (guint i = 0; i < folders->len; i++)
        watch (self, folders->pdata[i], TRUE);
      for (guint i = 0; i < files->len; i++)
        watch_link_targets (self, files->pdata[i]);
    }
  while (g_hash_table_size (self->monitors) > n_monitors);
}

static char *
digest_files (SpContentWatcher *self)
{
  g_autoptr (GPtrArray) files = list_files (self, NULL);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);

  for (guint i = 0; i < files->len; i++)
    {
      const char *path = files->pdata[i];
      /* A pipe can be read only once, so it is left for the loader. */
      g_autoptr (GBytes) bytes =
          g_file_test (path, G_FILE_TEST_IS_REGULAR) ? sp_read_file (path, NULL) : NULL;

      g_checksum_update (checksum, (const guchar *) path, (gssize) strlen (path) + (bytes != NULL));
      if (bytes != NULL && g_bytes_get_size (bytes) > 0)
        g_checksum_update (checksum, g_bytes_get_data (bytes, NULL),
                           (gssize) g_bytes_get_size (bytes));
    }
  return g_strdup (g_checksum_get_string (checksum));
}

void
sp_content_watcher_refresh (SpContentWatcher *self)
{
  SpContentSources sources = get_sources (self);
  g_autofree char *digest = NULL;
  g_autoptr (SpCatalog) previous = NULL;

  g_clear_handle_id (&self->timeout, g_source_remove);
  watch_sources (self);
  digest = digest_files (self);
  if (g_strcmp0 (digest, self->digest) == 0)
    return;

  g_free (self->digest);
  self->digest = g_steal_pointer (&digest);
  previous = self->catalog;
  self->catalog = sp_catalog_load (&sources, previous);
  g_signal_emit (self, changed_signal, 0);
}

static void
sp_content_watcher_dispose (GObject *object)
{
  SpContentWatcher *self = SP_CONTENT_WATCHER (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_hash_table_remove_all (self->monitors);
  G_OBJECT_CLASS (sp_content_watcher_parent_class)->dispose (object);
}

static void
sp_content_watcher_finalize (GObject *object)
{
  SpContentWatcher *self = SP_CONTENT_WATCHER (object);

  g_hash_table_unref (self->monitors);
  g_clear_pointer (&self->catalog, sp_catalog_unref);
  g_ptr_array_unref (self->extra);
  g_free (self->digest);
  g_free (self->player);
  g_free (self->shipped);
  G_OBJECT_CLASS (sp_content_watcher_parent_class)->finalize (object);
}

static void
sp_content_watcher_class_init (SpContentWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_content_watcher_dispose;
  G_OBJECT_CLASS (klass)->finalize = sp_content_watcher_finalize;
  changed_signal = g_signal_new ("changed", SP_TYPE_CONTENT_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_content_watcher_init (SpContentWatcher *self)
{
  self->extra = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->monitors = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, stop_monitor);
}

SpContentWatcher *
sp_content_watcher_new (const SpContentSources *sources)
{
  SpContentWatcher *self = g_object_new (SP_TYPE_CONTENT_WATCHER, NULL);

  self->shipped = g_strdup (sources->shipped);
  self->player = g_strdup (sources->player);
  for (gsize i = 0; sources->extra != NULL && sources->extra[i] != NULL; i++)
    g_ptr_array_add (self->extra, g_strdup (sources->extra[i]));
  sp_content_watcher_refresh (self);
  return self;
}

const SpCatalog *
sp_content_watcher_get_catalog (SpContentWatcher *self)
{
  return self->catalog;
}

const char *
sp_content_watcher_get_player_folder (SpContentWatcher *self)
{
  return self->player;
}

static void
forget_path (SpContentWatcher *self, const char *path)
{
  guint index;

  if (g_ptr_array_find_with_equal_func (self->extra, path, g_str_equal, &index))
    g_ptr_array_remove_index (self->extra, index);
}

void
sp_content_watcher_add_path (SpContentWatcher *self, const char *path)
{
  char *copy = g_strdup (path);

  forget_path (self, copy);
  g_ptr_array_add (self->extra, copy);
  sp_content_watcher_refresh (self);
}

void
sp_content_watcher_remove_path (SpContentWatcher *self, const char *path)
{
  forget_path (self, path);
  sp_content_watcher_refresh (self);
}
