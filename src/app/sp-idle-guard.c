#include "app/sp-idle-guard.h"

#include <glib/gi18n.h>

/* Long enough to think about a puzzle. */
#define SECONDS_AFTER_PAD 300

struct _SpIdleGuard
{
  GtkApplication *application;
  GtkWindow *window;
  SpSession *session;
  guint pad_timeout;
  gboolean is_holding;
  guint cookie; /* 0 if the desktop has no way to hold */
};

static void
hold (SpIdleGuard *guard, gboolean wanted)
{
  if (wanted == guard->is_holding)
    return;

  guard->is_holding = wanted;
  if (wanted)
    guard->cookie = gtk_application_inhibit (guard->application, guard->window,
                                             GTK_APPLICATION_INHIBIT_IDLE, _ ("Playing a game"));
  else if (guard->cookie != 0)
    gtk_application_uninhibit (guard->application, guard->cookie);
}

static void
update (SpIdleGuard *guard)
{
  gboolean moves = sp_session_get_deadline (guard->session) != SP_NO_DEADLINE;

  hold (guard,
        gtk_widget_get_mapped (GTK_WIDGET (guard->window)) && (moves || guard->pad_timeout != 0));
}

static gboolean
on_pad_put_down (gpointer data)
{
  SpIdleGuard *guard = data;

  guard->pad_timeout = 0;
  update (guard);
  return G_SOURCE_REMOVE;
}

void
sp_idle_guard_note_pad (SpIdleGuard *guard)
{
  g_clear_handle_id (&guard->pad_timeout, g_source_remove);
  guard->pad_timeout = g_timeout_add_seconds (SECONDS_AFTER_PAD, on_pad_put_down, guard);
  update (guard);
}

SpIdleGuard *
sp_idle_guard_new (GtkWindow *window, SpSession *session)
{
  SpIdleGuard *guard = g_new0 (SpIdleGuard, 1);

  guard->application = gtk_window_get_application (window);
  guard->window = window;
  guard->session = session;
  g_signal_connect_swapped (session, "deadline-changed", G_CALLBACK (update), guard);
  /* On Wayland the hold is on the window's surface, so it has to end before that does. */
  g_signal_connect_swapped (window, "map", G_CALLBACK (update), guard);
  g_signal_connect_swapped (window, "unmap", G_CALLBACK (update), guard);
  return guard;
}

void
sp_idle_guard_free (SpIdleGuard *guard)
{
  g_signal_handlers_disconnect_by_data (guard->session, guard);
  g_signal_handlers_disconnect_by_data (guard->window, guard);
  g_clear_handle_id (&guard->pad_timeout, g_source_remove);
  hold (guard, FALSE);
  g_free (guard);
}
