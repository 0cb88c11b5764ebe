#include "app/sp-application.h"

#include "app/common/sp-latin-shortcuts.h"
#include "app/compat/sp-compat.h"
#include "app/sp-appearance.h"
#include "app/sp-application-private.h"
#include "app/toolkit/sp-renderer.h"
#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SpApplication, sp_application, ADW_TYPE_APPLICATION)

SpWindow *
sp_application_present (SpApplication *self)
{
  if (self->window == NULL)
    g_set_weak_pointer (&self->window, sp_window_new (GTK_APPLICATION (self), self->context));
  gtk_window_present (GTK_WINDOW (self->window));
  return self->window;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpApplication *self = data;

  /* Through the window, which may have to ask about unsaved work. */
  if (self->window != NULL)
    gtk_window_close (GTK_WINDOW (self->window));
  else
    g_application_quit (G_APPLICATION (self));
}

/* Saves what can be saved, and returns why the rest cannot; or NULL. */
static const char *
keep_everything (SpApplication *self)
{
  SpStore *store = sp_context_get_store (self->context);

  if (self->window != NULL)
    sp_window_keep_everything (self->window);
  if (sp_store_has_unsaved_changes (store))
    sp_store_sync (store);
  return sp_store_get_saving_fault (store);
}

static void
allow_logout_once_saved (SpApplication *self, SpStore *store)
{
  if (self->logout_cookie == 0 || sp_store_has_unsaved_changes (store))
    return;

  gtk_application_uninhibit (GTK_APPLICATION (self), self->logout_cookie);
  self->logout_cookie = 0;
}

static void
on_query_end (SpApplication *self)
{
  if (self->window != NULL && keep_everything (self) != NULL && self->logout_cookie == 0)
    self->logout_cookie =
        gtk_application_inhibit (GTK_APPLICATION (self), GTK_WINDOW (self->window),
                                 GTK_APPLICATION_INHIBIT_LOGOUT, _ ("Your progress is not saved"));
}

static gboolean
on_ending_signal (gpointer data)
{
  const char *fault = keep_everything (data);

  if (fault != NULL)
    g_printerr ("%s: %s. %s\n", SP_PROGRAM_NAME, _ ("Your progress is not saved"), fault);
  g_application_quit (data);
  return G_SOURCE_CONTINUE;
}

static void
add_actions (SpApplication *self)
{
  static const GActionEntry actions[] = { { .name = "quit", .activate = on_quit } };
  static const struct
  {
    const char *action;
    const char *accelerators[2];
  } shortcuts[] = {
    { "app.quit", { "<Control>q" } },
    { "window.close", { "<Control>w" } },
    { "win.preferences", { "<Control>comma" } },
    { "win.shortcuts", { "<Control>question" } },
    { "win.how-to-play", { "F1" } },
    { "win.fullscreen", { "F11" } },
    { "win.open-replay", { "<Control>o" } },
    { "win.achievements", { "<Control>t" } },
    { "win.leaderboards", { "<Control>l" } },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), shortcuts[i].action,
                                           shortcuts[i].accelerators);
}

static gpointer
load_content (gpointer content_paths)
{
  return sp_watch_content (content_paths);
}

static void
sp_application_startup (GApplication *application)
{
  static const int ending_signals[SP_N_ENDING_SIGNALS] = { SIGTERM, SIGINT, SIGHUP };
  SpApplication *self = SP_APPLICATION (application);
  /* While GTK and libadwaita read their style sheets. */
  GThread *loading = g_thread_new ("content", load_content, self->content_paths);
  g_autoptr (SpContentWatcher) watcher = NULL;
  g_autoptr (GError) error = NULL;

  /* First, or it waits for a reading of the icon theme that GtkApplication has just begun. */
  adw_init ();
  G_APPLICATION_CLASS (sp_application_parent_class)->startup (application);

  sp_set_up_appearance ();
  watcher = g_thread_join (loading);
  self->context = sp_context_new (watcher, &error);
  if (self->context == NULL)
    {
      g_printerr ("%s: %s\n", SP_PROGRAM_NAME, error->message);
      g_application_quit (application);
      return;
    }

  self->ticker = sp_ticker_new (sp_context_get_session (self->context));
  if (self->bus != NULL)
    sp_bus_set_context (self->bus, self->context);
  for (guint i = 0; i < SP_N_ENDING_SIGNALS; i++)
    self->signal_sources[i] = g_unix_signal_add (ending_signals[i], on_ending_signal, self);
  g_signal_connect_object (sp_context_get_store (self->context), "changed",
                           G_CALLBACK (allow_logout_once_saved), self, G_CONNECT_SWAPPED);
  add_actions (self);
}

static void
sp_application_shutdown (GApplication *application)
{
  SpApplication *self = SP_APPLICATION (application);
  GList *windows;

  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);
  if (self->context != NULL && sp_store_has_unsaved_changes (sp_context_get_store (self->context)))
    sp_store_sync (sp_context_get_store (self->context));
  g_settings_sync ();

  for (guint i = 0; i < SP_N_ENDING_SIGNALS; i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  g_clear_pointer (&self->ticker, sp_ticker_free);
  g_clear_pointer (&self->bus, sp_bus_free);

  G_APPLICATION_CLASS (sp_application_parent_class)->shutdown (application);
}

static void
sp_application_window_added (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (sp_application_parent_class)->window_added (application, window);

  sp_window_add_latin_shortcuts (window);
  sp_window_mend_spoken_names (window);
}

/* The other windows only show what belongs to the main one. */
static void
sp_application_window_removed (GtkApplication *application, GtkWindow *window)
{
  GTK_APPLICATION_CLASS (sp_application_parent_class)->window_removed (application, window);

  if (SP_IS_WINDOW (window))
    g_application_quit (G_APPLICATION (application));
}

static void
sp_application_activate (GApplication *application)
{
  sp_application_present (SP_APPLICATION (application));
}

static void
sp_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  SpWindow *window = sp_application_present (SP_APPLICATION (application));

  if (n_files > 0 && g_file_peek_path (files[0]) != NULL)
    sp_window_open_file (window, g_file_peek_path (files[0]));
}

static gboolean
sp_application_local_command_line (GApplication *application, char ***arguments, int *exit_status)
{
  gboolean handled = G_APPLICATION_CLASS (sp_application_parent_class)
                         ->local_command_line (application, arguments, exit_status);

  /* GApplication gives an unknown option the status of any other failure. */
  if (!SP_APPLICATION (application)->call_was_understood)
    *exit_status = SP_WRONG_CALL;
  return handled;
}

/* Before the name is taken, so that a client that waits for the name finds the interface there. */
static gboolean
sp_application_dbus_register (GApplication *application, GDBusConnection *connection,
                              const char *object_path, GError **error)
{
  SpApplication *self = SP_APPLICATION (application);

  if (!G_APPLICATION_CLASS (sp_application_parent_class)
           ->dbus_register (application, connection, object_path, error))
    return FALSE;

  self->bus = sp_bus_new (application, connection, object_path, error);
  return self->bus != NULL;
}

static void
sp_application_finalize (GObject *object)
{
  SpApplication *self = SP_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_pointer (&self->bus, sp_bus_free);
  g_clear_object (&self->context);
  g_strfreev (self->content_paths);

  G_OBJECT_CLASS (sp_application_parent_class)->finalize (object);
}

static void
sp_application_class_init (SpApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_application_finalize;
  application_class->local_command_line = sp_application_local_command_line;
  application_class->handle_local_options = sp_application_check_options;
  application_class->dbus_register = sp_application_dbus_register;
  application_class->startup = sp_application_startup;
  application_class->command_line = sp_application_obey;
  application_class->activate = sp_application_activate;
  application_class->open = sp_application_open;
  application_class->shutdown = sp_application_shutdown;
  GTK_APPLICATION_CLASS (klass)->window_added = sp_application_window_added;
  GTK_APPLICATION_CLASS (klass)->window_removed = sp_application_window_removed;
}

static void
sp_application_init (SpApplication *self)
{
  g_signal_connect (self, "query-end", G_CALLBACK (on_query_end), NULL);
}

int
sp_application_run (int argc, char **argv, const char *command_names, const char *command_help)
{
  g_autoptr (SpApplication) self = NULL;
  int status;

  sp_choose_renderer ();
  g_set_application_name (_ ("Serpent's Path"));

  self = g_object_new (SP_TYPE_APPLICATION, "application-id", SP_APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE | G_APPLICATION_HANDLES_OPEN,
                       "register-session", TRUE, NULL);
  self->command_names = command_names;
  sp_application_add_options (G_APPLICATION (self), command_help);
  status = g_application_run (G_APPLICATION (self), argc, argv);
  return status != EXIT_SUCCESS ? status : self->replay_status;
}
