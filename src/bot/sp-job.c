#include "bot/sp-job.h"

typedef struct
{
  GCancellable **running;
  const SpJob *job;
  gpointer question;
  SpJobDoneFunc done;
} Call;

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Call *call = data;
  const SpWatcher watcher = { .is_cancelled = is_cancelled, .data = cancellable };
  gpointer answer = call->job->work (call->question, &watcher);

  call->job->free_question (call->question);
  g_task_return_pointer (task, answer, answer != NULL ? call->job->free_answer : NULL);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer owner)
{
  const Call *call = g_task_get_task_data (G_TASK (result));

  if (g_task_had_error (G_TASK (result)))
    return;
  g_clear_object (call->running);
  call->done (owner, g_task_propagate_pointer (G_TASK (result), NULL));
}

void
sp_job_start (GCancellable **running, const SpJob *job, gpointer question, SpJobDoneFunc done,
              gpointer owner)
{
  const Call call = { running, job, question, done };
  g_autoptr (GTask) task = NULL;

  sp_job_stop (running);
  *running = g_cancellable_new ();
  task = g_task_new (NULL, *running, on_finished, owner);
  g_task_set_task_data (task, g_memdup2 (&call, sizeof call), g_free);
  g_task_run_in_thread (task, work_in_thread);
}

void
sp_job_stop (GCancellable **running)
{
  g_cancellable_cancel (*running);
  g_clear_object (running);
}
