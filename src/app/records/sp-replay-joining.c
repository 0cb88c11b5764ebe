#include "app/records/sp-replay-joining.h"

#include "app/common/sp-dialogs.h"
#include "app/records/sp-records.h"

#include <glib/gi18n.h>

typedef struct
{
  SpSession *session;
  GtkWindow *parent;
  SpReplay *replay;
  gboolean as_race;
  guint tick;
  SpJoinedFunc joined;
} Request;

static void
free_request (gpointer data, GClosure *closure)
{
  Request *request = data;

  sp_replay_unref (request->replay);
  g_free (request);
}

static void
start (const Request *request)
{
  /* Starting a run ends the playback, which may hold the last reference. */
  g_autoptr (SpReplay) replay = sp_replay_ref (request->replay);
  g_autoptr (GError) error = NULL;
  gboolean started = request->as_race
                         ? sp_session_race (request->session, replay, &error)
                         : sp_session_take_over (request->session, replay, request->tick, &error);

  if (!started)
    sp_show_failure (request->parent, _ ("Cannot Start Run"), error->message);
  else if (request->joined != NULL)
    request->joined (request->parent);
}

static void
on_forfeit_chosen (const Request *request, const char *response, GtkWindow *dialog)
{
  SpRun *run = sp_session_get_run (request->session);

  /* The parent may close now, and libadwaita 1.2 would use it afterwards. */
  gtk_window_set_transient_for (dialog, NULL);
  if (run != NULL)
    sp_run_forfeit (run);
  start (request);
}

static void
ask_to_forfeit (const Request *request)
{
  AdwMessageDialog *dialog = sp_dialog_new (
      request->parent, _ ("Forfeit Your Run?"),
      _ ("The run that you paused will end, and its score will be filed as it stands."));
  Request *kept = g_memdup2 (request, sizeof *request);

  sp_replay_ref (kept->replay);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "forfeit", _ ("_Forfeit"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "forfeit", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_data (dialog, "response::forfeit", G_CALLBACK (on_forfeit_chosen), kept,
                         free_request, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
join (const Request *request)
{
  SpRun *run = sp_session_get_run (request->session);

  if (run != NULL && sp_run_is_in_progress (run))
    ask_to_forfeit (request);
  else
    start (request);
}

void
sp_race_replay (SpContext *context, GtkWindow *parent, const SpReplay *replay, SpJoinedFunc joined)
{
  join (&(Request){ .session = sp_context_get_session (context),
                    .parent = parent,
                    .replay = (SpReplay *) replay,
                    .as_race = TRUE,
                    .joined = joined });
}

void
sp_take_over_replay (SpContext *context, GtkWindow *parent, const SpReplay *replay, guint tick)
{
  join (&(Request){ .session = sp_context_get_session (context),
                    .parent = parent,
                    .replay = (SpReplay *) replay,
                    .tick = tick });
}
