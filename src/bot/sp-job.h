/* Runs a search on another thread, and brings its answer back by way of the main loop. */

#pragma once

#include "bot/sp-watcher.h"

#include <gio/gio.h>

typedef struct
{
  /* On the other thread. The answer may be NULL. */
  gpointer (*work) (gconstpointer question, const SpWatcher *watcher);
  GDestroyNotify free_question;
  GDestroyNotify free_answer;
} SpJob;

/* Takes @answer. */
typedef void (*SpJobDoneFunc) (gpointer owner, gpointer answer);

/* Takes @question. @running is a field of @owner, which is set from now until just before @done is
 * called. Any job that it holds is stopped first. */
void sp_job_start (GCancellable **running, const SpJob *job, gpointer question, SpJobDoneFunc done,
                   gpointer owner);
/* Its answer never comes, so the owner may now be freed. */
void sp_job_stop (GCancellable **running);
