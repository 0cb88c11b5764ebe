#include "app/sp-window-private.h"

#include "app/board/sp-still-bin.h"
#include "app/custom/sp-custom-page.h"
#include "app/home/sp-home.h"
#include "app/modes/sp-challenges-page.h"
#include "app/modes/sp-versus-page.h"
#include "app/records/sp-replay-files.h"
#include "app/records/sp-replay-page.h"
#include "app/records/sp-unsaved-dialog.h"
#include "app/run/sp-run-page.h"
#include "app/sp-feedback.h"
#include "app/sp-header.h"
#include "app/sp-notice-bar.h"
#include "app/sp-toaster.h"
#include "app/toolkit/sp-widgets.h"

G_DEFINE_FINAL_TYPE (SpWindow, sp_window, ADW_TYPE_APPLICATION_WINDOW)

gboolean
sp_window_shows_run (SpWindow *self)
{
  return sp_session_get_run (self->session) != NULL
         && sp_session_get_screen (self->session) != SP_SCREEN_REPLAY;
}

GtkWidget *
sp_window_get_page (SpWindow *self, SpScreen screen)
{
  static GtkWidget *(*const constructors[SP_N_SCREENS]) (SpContext *) = {
    [SP_SCREEN_MENU] = sp_home_new,
    [SP_SCREEN_GAME] = sp_run_page_new,
    [SP_SCREEN_CHALLENGE_SELECTION] = sp_challenges_page_new,
    [SP_SCREEN_REPLAY] = sp_replay_page_new,
    [SP_SCREEN_VERSUS] = sp_versus_page_new,
    [SP_SCREEN_EDITOR] = sp_editor_page_new,
    [SP_SCREEN_CUSTOM_GAME] = sp_custom_page_new,
  };

  if (self->pages[screen] == NULL)
    {
      self->pages[screen] = constructors[screen](self->context);
      gtk_widget_set_visible (self->pages[screen], FALSE);
      gtk_box_append (self->page_box, self->pages[screen]);
      if (screen == SP_SCREEN_MENU)
        sp_header_set_home (SP_HEADER (self->header), SP_HOME (self->pages[screen]));
    }
  return self->pages[screen];
}

/* Not a GtkStack: in GTK 4.8 a screen reader goes on reading its covered pages, and Orca fails on
 * one that is hidden. */
static void
show_page (SpWindow *self)
{
  GtkWidget *shown = self->shown_page;
  GtkWidget *page = sp_window_get_page (
      self, sp_window_shows_run (self) ? SP_SCREEN_GAME : sp_session_get_screen (self->session));

  if (page == shown)
    return;

  sp_close_popover (GTK_WINDOW (self));
  gtk_widget_set_visible (page, TRUE);
  self->shown_page = page;
  if (!gtk_widget_grab_focus (page))
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (shown != NULL)
    gtk_widget_set_visible (shown, FALSE);
}

void
sp_window_pause (SpWindow *self)
{
  /* Logging out also begins with a loss of focus, and may end the program without warning. */
  sp_session_suspend (self->session, g_get_monotonic_time ());
}

static gboolean
focus_page (gpointer data)
{
  SpWindow *self = data;

  self->focus_source = 0;
  gtk_widget_grab_focus (self->shown_page);
  return G_SOURCE_REMOVE;
}

/* GTK is about to put the focus on the menu's button, where the page's keys do nothing. */
static void
on_menu_toggled (SpWindow *self, gboolean open)
{
  g_clear_handle_id (&self->focus_source, g_source_remove);
  if (open)
    sp_window_pause (self);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->focus_source = g_idle_add_full (G_PRIORITY_HIGH, focus_page, self, NULL);
}

static void
on_active_changed (SpWindow *self)
{
  g_hash_table_remove_all (self->held_keys);
  if (gtk_window_is_active (GTK_WINDOW (self)))
    sp_store_sync (sp_context_get_store (self->context));
  else
    sp_window_pause (self);
}

static void
on_surface_state_changed (SpWindow *self, GParamSpec *pspec, GdkToplevel *surface)
{
  if (gdk_toplevel_get_state (surface) & GDK_TOPLEVEL_STATE_MINIMIZED)
    sp_window_pause (self);
}

static void
sp_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_window_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "notify::state",
                           G_CALLBACK (on_surface_state_changed), widget, G_CONNECT_SWAPPED);
}

gboolean
sp_window_open_file (SpWindow *self, const char *path)
{
  gboolean is_replay = sp_file_is_replay (path);

  sp_window_pause (self);
  if (is_replay)
    sp_open_replay (self->context, GTK_WINDOW (self), path);
  else
    sp_mod_bar_try_mod (self->mod_bar, path);
  return is_replay;
}

void
sp_window_open_code (SpWindow *self, const char *text)
{
  sp_window_pause (self);
  sp_mod_bar_try_code (self->mod_bar, text);
}

static gboolean
on_drop (SpWindow *self, const GValue *value)
{
  const char *path = g_file_peek_path (g_value_get_object (value));

  if (path != NULL)
    sp_window_open_file (self, path);
  return path != NULL;
}

static void
keep_run_and_size (SpWindow *self)
{
  GSettings *settings = sp_context_get_settings (self->context);
  int width;
  int height;

  sp_session_close (self->session, g_get_monotonic_time ());
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

void
sp_window_keep_everything (SpWindow *self)
{
  keep_run_and_size (self);
  if (self->pages[SP_SCREEN_EDITOR] != NULL)
    sp_editor_page_keep_draft (SP_EDITOR_PAGE (self->pages[SP_SCREEN_EDITOR]));
}

static void
on_close_confirmed (GObject *editor, GAsyncResult *result, gpointer data)
{
  g_autoptr (SpWindow) self = data;

  self->may_close = sp_editor_page_confirm_leave_finish (SP_EDITOR_PAGE (editor), result);
  if (self->may_close)
    gtk_window_close (GTK_WINDOW (self));
}

static gboolean
sp_window_close_request (GtkWindow *window)
{
  SpWindow *self = SP_WINDOW (window);
  GtkWidget *editor = self->pages[SP_SCREEN_EDITOR];

  if (!self->may_close && editor != NULL
      && sp_editor_page_has_unsaved_work (SP_EDITOR_PAGE (editor)))
    {
      sp_window_pause (self);
      sp_editor_page_confirm_leave_async (SP_EDITOR_PAGE (editor), NULL, on_close_confirmed,
                                          g_object_ref (self));
      return GDK_EVENT_STOP;
    }

  keep_run_and_size (self);
  if (sp_store_get_saving_fault (sp_context_get_store (self->context)) != NULL)
    {
      /* Whoever stays may go on editing. */
      self->may_close = FALSE;
      sp_quit_once_saved (sp_context_get_store (self->context), window, gtk_window_destroy);
      return GDK_EVENT_STOP;
    }
  return GTK_WINDOW_CLASS (sp_window_parent_class)->close_request (window);
}

static void
sp_window_dispose (GObject *object)
{
  SpWindow *self = SP_WINDOW (object);

  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_func (self, on_active_changed, NULL);
  for (guint i = 0; i < SP_N_SIDES; i++)
    g_clear_weak_pointer (&self->sides[i]);
  g_clear_handle_id (&self->focus_source, g_source_remove);
  g_clear_object (&self->gamepads);
  g_clear_pointer (&self->idle_guard, sp_idle_guard_free);
  g_clear_object (&self->feedback);

  G_OBJECT_CLASS (sp_window_parent_class)->dispose (object);
}

static void
sp_window_finalize (GObject *object)
{
  g_hash_table_unref (SP_WINDOW (object)->held_keys);

  G_OBJECT_CLASS (sp_window_parent_class)->finalize (object);
}

static void
sp_window_class_init (SpWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = sp_window_dispose;
  object_class->finalize = sp_window_finalize;
  widget_class->realize = sp_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = sp_window_close_request;

  g_type_ensure (SP_TYPE_HEADER);
  g_type_ensure (SP_TYPE_STILL_BIN);
  g_type_ensure (SP_TYPE_TOASTER);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH "/sp-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpWindow, header);
  gtk_widget_class_bind_template_child (widget_class, SpWindow, bars);
  gtk_widget_class_bind_template_child (widget_class, SpWindow, page_box);
  gtk_widget_class_bind_template_child (widget_class, SpWindow, toaster);
}

static void
sp_window_init (SpWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  self->held_keys = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

static void
add_bars (SpWindow *self)
{
  self->mod_bar = SP_MOD_BAR (sp_mod_bar_new (sp_context_get_watcher (self->context)));
  g_signal_connect_object (self->mod_bar, "play", G_CALLBACK (sp_context_play), self->context,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->mod_bar, "message", G_CALLBACK (sp_context_say), self->context,
                           G_CONNECT_SWAPPED);
  gtk_box_append (self->bars, sp_notice_bar_new (sp_context_get_store (self->context)));
  gtk_box_append (self->bars, GTK_WIDGET (self->mod_bar));
}

SpWindow *
sp_window_new (GtkApplication *application, SpContext *context)
{
  GSettings *settings = sp_context_get_settings (context);
  SpWindow *self =
      g_object_new (SP_TYPE_WINDOW, "application", application, "default-width",
                    MAX (g_settings_get_int (settings, "window-width"), 1), "default-height",
                    MAX (g_settings_get_int (settings, "window-height"), 1), "maximized",
                    g_settings_get_boolean (settings, "window-maximized"), NULL);

  self->context = context;
  self->session = sp_context_get_session (context);
  self->feedback = G_OBJECT (sp_feedback_new (context));
  self->idle_guard = sp_idle_guard_new (GTK_WINDOW (self), self->session);
  sp_window_add_actions (self);
  sp_window_add_input (self);
  sp_header_set_context (SP_HEADER (self->header), context);
  sp_toaster_set_context (SP_TOASTER (self->toaster), context);
  add_bars (self);

  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_active_changed), NULL);
  g_signal_connect_swapped (self->header, "menu-toggled", G_CALLBACK (on_menu_toggled), self);
  /* After the pages have caught up, so that the focus lands on what they now show. */
  g_signal_connect_data (self->session, "changed", G_CALLBACK (show_page), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_data (self->session, "changed", G_CALLBACK (sp_window_seat_pads), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  show_page (self);
  sp_window_seat_pads (self);
  return self;
}
