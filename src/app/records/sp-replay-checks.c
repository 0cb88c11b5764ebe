#include "app/records/sp-replay-checks.h"

#include "app/common/sp-dialogs.h"
#include "app/common/sp-long-check.h"

#include <glib/gi18n.h>

typedef struct
{
  SpContext *context;
  SpReplay *replay; /* NULL until it is read from the path */
  char *path;
  char *failure_heading;
  SpReplayFunc use;
} ReplayCheck;

typedef struct
{
  SpContext *context;
  SpSuspendedRun *run;
} RunCheck;

static gboolean
check_replay (gpointer data, SpChecking *checking, GError **error)
{
  ReplayCheck *check = data;
  g_autoptr (SpGame) end = NULL;

  if (check->replay == NULL)
    check->replay = sp_replay_read (check->path, error);
  if (check->replay != NULL)
    end = sp_replay_play_through (check->replay, checking, error);
  return end != NULL;
}

static void
use_replay (gpointer data, GtkWindow *parent, const GError *error)
{
  const ReplayCheck *check = data;

  if (error == NULL)
    check->use (check->context, parent, check->replay);
  else
    sp_show_failure (parent, check->failure_heading, error->message);
}

static void
free_replay_check (gpointer data)
{
  ReplayCheck *check = data;

  g_clear_pointer (&check->replay, sp_replay_unref);
  g_free (check->path);
  g_free (check->failure_heading);
  g_free (check);
}

static void
start_replay_check (GtkWindow *parent, ReplayCheck check)
{
  sp_long_check_start (parent,
                       &(SpLongCheck){ _ ("Opening Replay"), check_replay, use_replay,
                                       g_memdup2 (&check, sizeof check), free_replay_check });
}

void
sp_check_replay (SpContext *context, GtkWindow *parent, const SpReplay *replay,
                 const char *failure_heading, SpReplayFunc use)
{
  start_replay_check (parent, (ReplayCheck){ context, sp_replay_ref (replay), NULL,
                                             g_strdup (failure_heading), use });
}

void
sp_check_replay_file (SpContext *context, GtkWindow *parent, const char *path,
                      const char *failure_heading, SpReplayFunc use)
{
  start_replay_check (
      parent, (ReplayCheck){ context, NULL, g_strdup (path), g_strdup (failure_heading), use });
}

void
sp_watch_replay (SpContext *context, GtkWindow *parent, const SpReplay *replay)
{
  sp_session_watch (sp_context_get_session (context), replay, g_get_monotonic_time ());
}

static gboolean
check_run (gpointer data, SpChecking *checking, GError **error)
{
  return sp_suspended_run_check (((RunCheck *) data)->run, checking, error);
}

static void
continue_run (gpointer data, GtkWindow *parent, const GError *error)
{
  const RunCheck *check = data;
  g_autoptr (GError) refusal = NULL;

  if (error != NULL)
    sp_store_set_suspended_run_aside (sp_context_get_store (check->context), check->run->id, error);
  else if (!sp_session_continue (sp_context_get_session (check->context), check->run, &refusal))
    sp_context_say (check->context, refusal->message);
}

static void
free_run_check (gpointer data)
{
  sp_suspended_run_free (((RunCheck *) data)->run);
  g_free (data);
}

void
sp_continue_suspended_run (SpContext *context, GtkWindow *parent)
{
  const RunCheck check = { context, sp_store_get_suspended_run (sp_context_get_store (context)) };

  if (check.run == NULL)
    sp_context_say (context, _ ("There is no run to continue."));
  else
    sp_long_check_start (parent,
                         &(SpLongCheck){ _ ("Opening Your Run"), check_run, continue_run,
                                         g_memdup2 (&check, sizeof check), free_run_check });
}
