/* Editors save in place, by rename, or by delete and create, and a monitor sees only one folder. So
 * an event says no more than "look again": after a quiet moment another thread lists the files and
 * reads those that have changed.
 */

#include "content/sp-content-watcher.h"

#include "content/sp-watch-list.h"

#define QUIET_MS 100
/* A folder that is never quiet must not put off the reload for ever. */
#define LONGEST_WAIT_US (300 * G_TIME_SPAN_MILLISECOND)

struct _SpContentWatcher
{
  GObject parent_instance;

  char *shipped;
  char *player;
  GPtrArray *extra; /* ends in NULL */
  SpCatalog *catalog;

  GHashTable *watched; /* as sp_list_paths_to_watch() gives them */
  GPtrArray *monitors;
  guint timeout;
  gint64 first_event_time;
  GCancellable *reading; /* while another thread reads */
  gboolean must_look_again;
};

/* All that the other thread needs and finds. It never sees the watcher. */
typedef struct
{
  char *shipped;
  char *player;
  GStrv extra;
  SpCatalog *previous;

  GHashTable *watched;
  SpCatalog *catalog;
} Reload;

G_DEFINE_FINAL_TYPE (SpContentWatcher, sp_content_watcher, G_TYPE_OBJECT)

static guint changed_signal;

static void on_event (SpContentWatcher *self);

static void
stop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

/* Replaces every monitor, since a folder may have been deleted and made again. */
static void
start_monitors (SpContentWatcher *self)
{
  GHashTableIter iter;
  gpointer path;

  g_ptr_array_set_size (self->monitors, 0);
  g_hash_table_iter_init (&iter, self->watched);
  while (g_hash_table_iter_next (&iter, &path, NULL))
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);
      GFileMonitor *monitor = (g_str_has_suffix (path, "/")
                                   ? g_file_monitor_directory
                                   : g_file_monitor_file) (file, G_FILE_MONITOR_NONE, NULL, NULL);

      if (monitor == NULL)
        continue;
      g_signal_connect_object (monitor, "changed", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
      g_ptr_array_add (self->monitors, monitor);
    }
}

static gboolean
is_missing_from (gpointer path, gpointer value, gpointer paths)
{
  return !g_hash_table_contains (paths, path);
}

/* Takes @paths. Returns whether they differ, since then a change may have gone unseen. */
static gboolean
set_watched (SpContentWatcher *self, GHashTable *paths)
{
  g_autoptr (GHashTable) before = self->watched;

  self->watched = paths;
  return g_hash_table_size (paths) != g_hash_table_size (before)
         || g_hash_table_find (paths, is_missing_from, before) != NULL;
}

static void
free_in_thread (GTask *task, gpointer source, gpointer catalog, GCancellable *cancellable)
{
  sp_catalog_unref (catalog);
  g_task_return_boolean (task, TRUE);
}

/* Takes @catalog. Freeing the old one is slow too, if it was large. */
static void
set_catalog (SpContentWatcher *self, SpCatalog *catalog)
{
  SpCatalog *old = self->catalog;
  g_autoptr (GTask) task = NULL;

  if (catalog == old)
    {
      sp_catalog_unref (catalog);
      return;
    }

  self->catalog = catalog;
  g_signal_emit (self, changed_signal, 0);
  if (old == NULL)
    return;
  task = g_task_new (NULL, NULL, NULL, NULL);
  g_task_set_task_data (task, old, NULL);
  g_task_run_in_thread (task, free_in_thread);
}

static void
free_reload (gpointer data)
{
  Reload *reload = data;

  g_clear_pointer (&reload->watched, g_hash_table_unref);
  g_clear_pointer (&reload->catalog, sp_catalog_unref);
  g_strfreev (reload->extra);
  g_free (reload->player);
  g_free (reload->shipped);
  g_free (reload);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Reload *reload = data;
  SpContentSources sources = { reload->shipped, reload->player,
                               (const char *const *) reload->extra };

  reload->watched = sp_list_paths_to_watch (&sources);
  reload->catalog = sp_catalog_load (&sources, reload->previous);
  g_clear_pointer (&reload->previous, sp_catalog_unref);
  g_task_return_boolean (task, TRUE);
}

static void start_reading (SpContentWatcher *self);

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  Reload *reload = g_task_get_task_data (G_TASK (result));
  SpContentWatcher *self = data;

  /* It was cancelled, and the watcher may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->reading);
  self->must_look_again |= set_watched (self, g_steal_pointer (&reload->watched));
  set_catalog (self, g_steal_pointer (&reload->catalog));
  if (self->must_look_again)
    start_reading (self);
}

static void
start_reading (SpContentWatcher *self)
{
  g_autoptr (GTask) task = NULL;
  Reload *reload;

  /* One thread at a time: on_read() starts the next. */
  self->must_look_again = self->reading != NULL;
  if (self->must_look_again)
    return;

  start_monitors (self);
  reload = g_new (Reload, 1);
  *reload = (Reload){ .shipped = g_strdup (self->shipped),
                      .player = g_strdup (self->player),
                      .extra = g_strdupv ((GStrv) self->extra->pdata),
                      .previous = sp_catalog_ref (self->catalog) };
  self->reading = g_cancellable_new ();
  task = g_task_new (NULL, self->reading, on_read, self);
  g_task_set_task_data (task, reload, free_reload);
  g_task_run_in_thread (task, read_in_thread);
}

static void
stop_reading (SpContentWatcher *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->must_look_again = FALSE;
}

static void
on_quiet (gpointer data)
{
  SpContentWatcher *self = data;

  self->timeout = 0;
  start_reading (self);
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

void
sp_content_watcher_refresh (SpContentWatcher *self)
{
  SpContentSources sources = { self->shipped, self->player,
                               (const char *const *) self->extra->pdata };

  stop_reading (self);
  set_watched (self, sp_list_paths_to_watch (&sources));
  /* Until nothing is new: a folder can be made between the listing and the watching. */
  do
    start_monitors (self);
  while (set_watched (self, sp_list_paths_to_watch (&sources)));
  set_catalog (self, sp_catalog_load (&sources, self->catalog));
}

static void
sp_content_watcher_dispose (GObject *object)
{
  SpContentWatcher *self = SP_CONTENT_WATCHER (object);

  stop_reading (self);
  g_ptr_array_set_size (self->monitors, 0);
  G_OBJECT_CLASS (sp_content_watcher_parent_class)->dispose (object);
}

static void
sp_content_watcher_finalize (GObject *object)
{
  SpContentWatcher *self = SP_CONTENT_WATCHER (object);

  g_ptr_array_unref (self->monitors);
  g_hash_table_unref (self->watched);
  g_clear_pointer (&self->catalog, sp_catalog_unref);
  g_ptr_array_unref (self->extra);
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
  self->watched = g_hash_table_new (g_str_hash, g_str_equal);
  self->monitors = g_ptr_array_new_with_free_func (stop_monitor);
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
