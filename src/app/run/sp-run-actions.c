/* What the buttons of a run do, and when each applies. */

#include "app/run/sp-run-page-private.h"

#include "app/records/sp-replay-joining.h"
#include "play/sp-way-out.h"

#include <glib/gi18n.h>

static SpSession *
get_session (GtkWidget *page)
{
  return SP_RUN_PAGE (page)->session;
}

static const SpRunReport *
get_report (GtkWidget *page)
{
  return sp_session_get_report (get_session (page));
}

static void
resume (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_context_send (SP_RUN_PAGE (page)->context, SP_INPUT_START);
}

static void
undo (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_context_send (SP_RUN_PAGE (page)->context, SP_INPUT_UNDO);
}

static void
hint (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_context_send (SP_RUN_PAGE (page)->context, SP_INPUT_HINT);
}

static void
play_next (GtkWidget *page, const char *name, GVariant *parameter)
{
  SpContext *context = SP_RUN_PAGE (page)->context;

  sp_context_choose_difficulty (context, get_report (page)->next);
  sp_session_play_next (get_session (page), NULL);
}

static void
retry (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_context_send (SP_RUN_PAGE (page)->context, SP_INPUT_RETRY);
}

static void
restart (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_session_restart (get_session (page), g_get_monotonic_time ());
}

static void
leave (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_session_leave (get_session (page));
}

static void
rewind_run (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_session_rewind (get_session (page), NULL);
}

static void
show_solution (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_session_show_solution (get_session (page), g_get_monotonic_time ());
}

static void
watch (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_session_watch (get_session (page), get_report (page)->replay, g_get_monotonic_time ());
}

static void
race (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_race_replay (SP_RUN_PAGE (page)->context, GTK_WINDOW (gtk_widget_get_root (page)),
                  get_report (page)->replay, NULL);
}

static void
show_leaderboards (GtkWidget *page, const char *name, GVariant *parameter)
{
  gtk_widget_activate_action (page, "win.leaderboards", NULL);
}

static void
accept_discovery (GtkWidget *page, const char *name, GVariant *parameter)
{
  sp_context_play (SP_RUN_PAGE (page)->context, get_report (page)->offer->id);
}

static void
on_way_out_found (gpointer data, gpointer answer)
{
  g_autoptr (SpRescue) rescue = answer;
  SpRunPage *self = data;
  const SpReplay *replay;
  g_autofree char *message = NULL;
  guint moves_before;

  sp_run_page_stop_looking (self);
  if (rescue == NULL)
    {
      sp_context_say (self->context, _ ("No way out was found"));
      return;
    }

  replay = sp_session_get_report (self->session)->replay;
  moves_before = sp_replay_get_result (replay)->ticks - rescue->tick;
  message = g_strdup_printf (ngettext ("The last way out, %u move before the end",
                                       "The last way out, %u moves before the end", moves_before),
                             moves_before);
  sp_session_rewind (self->session, &rescue->tick);
  sp_stage_show_path (self->stage, rescue->moves);
  sp_context_say (self->context, message);
}

static void
find_way_out (GtkWidget *page, const char *name, GVariant *parameter)
{
  SpRunPage *self = SP_RUN_PAGE (page);

  if (self->way_out != NULL)
    return;

  gtk_widget_set_cursor_from_name (page, "progress");
  sp_job_start (&self->way_out, &sp_way_out_job, sp_replay_ref (get_report (page)->replay),
                on_way_out_found, self);
}

void
sp_run_page_stop_looking (SpRunPage *self)
{
  sp_job_stop (&self->way_out);
  gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
}

void
sp_run_page_install_actions (GtkWidgetClass *widget_class)
{
  static const struct
  {
    const char *name;
    GtkWidgetActionActivateFunc activate;
  } actions[] = {
    { "run.resume", resume },
    { "run.undo", undo },
    { "run.hint", hint },
    { "run.next", play_next },
    { "run.retry", retry },
    { "run.restart", restart },
    { "run.leave", leave },
    { "run.rewind", rewind_run },
    { "run.way-out", find_way_out },
    { "run.solution", show_solution },
    { "run.watch", watch },
    { "run.race", race },
    { "run.leaderboards", show_leaderboards },
    { "run.discover", accept_discovery },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
}

void
sp_run_page_update_actions (SpRunPage *self)
{
  GtkWidget *page = GTK_WIDGET (self);
  SpSession *session = self->session;
  const SpRunReport *report = sp_session_get_report (session);
  SpRun *run = sp_session_get_run (session);
  SpRunStatus status = sp_session_get_status (session);
  gboolean has_leaderboard = run != NULL && sp_run_get_match (run) == NULL && !status.mode->is_test;

  gtk_widget_action_set_enabled (page, "run.restart", run != NULL);
  gtk_widget_action_set_enabled (page, "run.undo", status.can_undo);
  gtk_widget_action_set_enabled (page, "run.hint", status.can_hint);
  gtk_widget_action_set_enabled (page, "run.next", report != NULL && report->next != NULL);
  gtk_widget_action_set_enabled (page, "run.solution", status.can_show_solution);
  gtk_widget_action_set_enabled (page, "run.rewind", status.can_rewind);
  gtk_widget_action_set_enabled (page, "run.way-out", status.can_rewind);
  gtk_widget_action_set_enabled (page, "run.watch", report != NULL);
  gtk_widget_action_set_enabled (page, "run.race", report != NULL && has_leaderboard);
  gtk_widget_action_set_enabled (page, "run.leaderboards", has_leaderboard);
  gtk_widget_action_set_enabled (page, "run.discover", report != NULL && report->offer != NULL);
}
