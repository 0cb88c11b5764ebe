/* How a long job tells its caller how far it is, and learns that it should stop. */

#pragma once

#include <glib.h>

/* Both functions may be NULL, and both run on the thread that asked for the job. */
typedef struct
{
  gboolean (*is_cancelled) (gpointer data);
  void (*on_progress) (guint done, guint total, gpointer data);
  gpointer data;
} SpWatcher;

/* @watcher may be NULL. */
static inline gboolean
sp_watcher_is_cancelled (const SpWatcher *watcher)
{
  return watcher != NULL && watcher->is_cancelled != NULL && watcher->is_cancelled (watcher->data);
}
