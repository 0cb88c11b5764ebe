/* Plays a replay or a proof through on another thread. If that takes more than a moment, a dialog
 * shows how far it is and offers to cancel. A window has one at a time: the next cancels the last.
 */

#pragma once

#include "codec/sp-checking.h"

#include <gtk/gtk.h>

typedef struct
{
  const char *heading; /* translated */
  /* On the other thread. */
  gboolean (*check) (gpointer data, SpChecking *checking, GError **error);
  /* Not called if the check is cancelled or the window closes. @error is NULL if it passed. */
  void (*finish) (gpointer data, GtkWindow *parent, const GError *error);
  gpointer data;
  GDestroyNotify free_data;
} SpLongCheck;

void sp_long_check_start (GtkWindow *parent, const SpLongCheck *check);

/* @error is NULL unless the check failed. One that is cancelled has not failed. */
typedef void (*SpCheckEndFunc) (gpointer data, const GError *error);
/* Calls @ended once, as soon as the check that was just started on @parent ends in any way. */
void sp_long_check_follow (GtkWindow *parent, SpCheckEndFunc ended, gpointer data);
