#include "app/common/sp-long-check.h"

#include "app/common/sp-dialogs.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

#define CANCELLABLE_KEY "sp-long-check"
#define FOLLOWER_KEY "sp-follower"
/* Also how long a check may take before the dialog comes. */
#define UPDATE_MS 250

typedef struct
{
  SpLongCheck check;
  SpChecking checking;
  GtkWindow *parent;
  GtkWindow *dialog; /* weak */
  GtkProgressBar *bar;
  guint timer;
} Job;

typedef struct
{
  SpCheckEndFunc ended;
  gpointer data;
} Follower;

static void
tell_follower (GCancellable *cancellable, const GError *error)
{
  g_autofree Follower *follower = g_object_steal_data (G_OBJECT (cancellable), FOLLOWER_KEY);

  if (follower != NULL)
    follower->ended (follower->data, error);
}

static void
show_dialog (Job *job)
{
  AdwMessageDialog *dialog = sp_dialog_new (job->parent, job->check.heading, NULL);

  job->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
  sp_widget_set_accessible_name (GTK_WIDGET (job->bar), job->check.heading);
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (job->bar));
  adw_message_dialog_add_response (dialog, "close", _ ("_Cancel"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (g_cancellable_cancel),
                           job->checking.cancellable, G_CONNECT_SWAPPED);
  g_set_weak_pointer (&job->dialog, GTK_WINDOW (dialog));
  gtk_window_present (job->dialog);
}

static gboolean
show_progress (gpointer data)
{
  Job *job = data;

  if (g_cancellable_is_cancelled (job->checking.cancellable))
    return G_SOURCE_CONTINUE;

  if (job->dialog == NULL)
    show_dialog (job);
  gtk_progress_bar_set_fraction (job->bar, sp_checking_get_fraction (&job->checking));
  return G_SOURCE_CONTINUE;
}

static void
check_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->check.check (job->check.data, &job->checking, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
close_dialog (Job *job)
{
  GtkWindow *dialog = job->dialog;

  g_clear_weak_pointer (&job->dialog);
  if (dialog == NULL)
    return;

  /* The parent may close next, and libadwaita 1.2 would use it afterwards. */
  gtk_window_set_transient_for (dialog, NULL);
  gtk_window_destroy (dialog);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  g_source_remove (job->timer);
  close_dialog (job);
  tell_follower (job->checking.cancellable, error);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    job->check.finish (job->check.data, job->parent, error);
  job->check.free_data (job->check.data);
  g_object_unref (job->parent);
}

static void
cancel_and_unref (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

void
sp_long_check_start (GtkWindow *parent, const SpLongCheck *check)
{
  GCancellable *cancellable = g_cancellable_new ();
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, on_checked, job);

  *job = (Job){ *check,
                { .cancellable = cancellable },
                g_object_ref (parent),
                .timer = g_timeout_add (UPDATE_MS, show_progress, job) };
  g_object_set_data_full (G_OBJECT (parent), CANCELLABLE_KEY, cancellable, cancel_and_unref);
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (g_cancellable_cancel), cancellable,
                           G_CONNECT_SWAPPED);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, check_in_thread);
}

void
sp_long_check_follow (GtkWindow *parent, SpCheckEndFunc ended, gpointer data)
{
  GObject *cancellable = g_object_get_data (G_OBJECT (parent), CANCELLABLE_KEY);
  const Follower follower = { ended, data };

  g_object_set_data (cancellable, FOLLOWER_KEY, g_memdup2 (&follower, sizeof follower));
  /* At once, since a program that is quitting does not wait for the thread. */
  g_signal_connect (cancellable, "cancelled", G_CALLBACK (tell_follower), NULL);
}
