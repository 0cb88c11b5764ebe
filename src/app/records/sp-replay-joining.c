#include "app/records/sp-replay-joining.h"

#include "app/common/sp-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  SpSession *session;
  GtkWindow *parent;
  SpLaunch launch;
  SpJoinedFunc joined;
} Request;

static void
free_request (gpointer data, GClosure *closure)
{
  Request *request = data;

  sp_launch_clear (&request->launch);
  g_free (request);
}

static void
start (const Request *request)
{
  g_autoptr (GError) error = NULL;

  if (!sp_session_start (request->session, &request->launch, &error))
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

  kept->launch = sp_launch_copy (&request->launch);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "forfeit", _ ("_Forfeit"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "forfeit", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_data (dialog, "response::forfeit", G_CALLBACK (on_forfeit_chosen), kept,
                         free_request, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
join (SpContext *context, GtkWindow *parent, const SpLaunch *launch, SpJoinedFunc joined)
{
  const Request request = { sp_context_get_session (context), parent, *launch, joined };
  SpRun *run = sp_session_get_run (request.session);

  if (run != NULL && sp_run_is_in_progress (run))
    ask_to_forfeit (&request);
  else
    start (&request);
}

void
sp_race_replay (SpContext *context, GtkWindow *parent, const SpReplay *replay, SpJoinedFunc joined)
{
  g_auto (SpLaunch) launch =
      sp_launch_for_race (sp_context_get_catalog (context), sp_context_get_store (context), replay);

  join (context, parent, &launch, joined);
}

void
sp_take_over_playback (SpContext *context, GtkWindow *parent, SpPlayback *playback)
{
  g_auto (SpLaunch) launch = sp_launch_for_take_over (
      sp_context_get_catalog (context), sp_playback_get_replay (playback),
      sp_playback_get_round (playback), sp_playback_get_game (playback)->tick);

  join (context, parent, &launch, NULL);
}
