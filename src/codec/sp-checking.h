/* Shared between a thread that plays a replay or a solution through and one that waits for it.
 * Such a check has no limit of time, so that it ends the same way on every machine. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  GCancellable *cancellable; /* borrowed; may be NULL */
  int done, total;           /* in ticks; atomic */
} SpChecking;

/* @checking may be NULL. FALSE, with G_IO_ERROR_CANCELLED, if the check is to stop. */
static inline gboolean
sp_checking_report (SpChecking *checking, guint done, guint total, GError **error)
{
  if (checking == NULL)
    return TRUE;

  g_atomic_int_set (&checking->total, (int) total);
  g_atomic_int_set (&checking->done, (int) done);
  return !g_cancellable_set_error_if_cancelled (checking->cancellable, error);
}

static inline double
sp_checking_get_fraction (SpChecking *checking)
{
  int total = g_atomic_int_get (&checking->total);

  return total > 0 ? (double) g_atomic_int_get (&checking->done) / total : 0;
}
