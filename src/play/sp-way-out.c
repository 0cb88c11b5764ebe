#include "play/sp-way-out.h"

#include <glib/gi18n.h>

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const SpWatcher watcher = { .is_cancelled = is_cancelled, .data = cancellable };
  const SpReplay *replay = data;
  g_autofree char *moves = sp_replay_get_moves (replay);
  SpRescue *rescue =
      sp_rescue_find (replay->rules, replay->rounds[0].seed, replay->assists, moves, &watcher);

  if (rescue != NULL)
    g_task_return_pointer (task, rescue, (GDestroyNotify) sp_rescue_free);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("No way out was found"));
}

void
sp_find_way_out_async (const SpReplay *replay, GCancellable *cancellable,
                       GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, sp_replay_ref (replay), (GDestroyNotify) sp_replay_unref);
  g_task_run_in_thread (task, find_in_thread);
}

SpRescue *
sp_find_way_out_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
