/* The main window's actions, most of which open another window. */

#include "app/sp-window-private.h"

#include "app/custom/sp-custom-page.h"
#include "app/custom/sp-twists-window.h"
#include "app/home/sp-profile-window.h"
#include "app/mods/sp-mod-files.h"
#include "app/preferences/sp-help.h"
#include "app/preferences/sp-preferences-window.h"
#include "app/records/sp-achievements-window.h"
#include "app/records/sp-leaderboards-window.h"
#include "app/records/sp-replay-files.h"
#include "app/sp-header.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-lookup.h"
#include "play/sp-mix.h"

static gboolean
on_side_closing (GtkWindow *window)
{
  sp_close_popover (window);
  return GDK_EVENT_PROPAGATE;
}

static void
show_side (SpWindow *self, SpSideWindow side, GtkWindow *(*make) (SpContext *) )
{
  sp_window_pause (self);
  /* What the leaderboards show depends on where they are asked for. */
  if (side == SP_SIDE_LEADERBOARDS && self->sides[side] != NULL)
    {
      GtkWindow *stale = self->sides[side];

      g_clear_weak_pointer (&self->sides[side]);
      sp_close_popover (stale);
      gtk_window_destroy (stale);
    }
  if (self->sides[side] == NULL)
    {
      GtkWindow *window = make (self->context);

      g_set_weak_pointer (&self->sides[side], window);
      gtk_window_set_application (window, gtk_window_get_application (GTK_WINDOW (self)));
      gtk_window_set_transient_for (window, GTK_WINDOW (self));
      gtk_window_set_destroy_with_parent (window, TRUE);
      g_signal_connect (window, "close-request", G_CALLBACK (on_side_closing), NULL);
      /* So that the shortcuts that work anywhere work there too. */
      gtk_widget_insert_action_group (GTK_WIDGET (window), "win", G_ACTION_GROUP (self));
    }
  gtk_window_present (self->sides[side]);
}

static GtkWindow *
new_leaderboards (SpContext *context)
{
  SpSession *session = sp_context_get_session (context);
  const SpRunReport *report = sp_session_get_report (session);
  SpRun *run = sp_session_get_run (session);

  if (run != NULL && sp_run_get_phase (run) == SP_PHASE_PAUSED)
    return sp_leaderboards_window_new (context, sp_run_get_game (run)->rules, NULL);
  return sp_leaderboards_window_new (
      context, NULL, report != NULL && report->outcome != NULL ? report->outcome->run_id : NULL);
}

static const struct
{
  const char *action;
  GtkWindow *(*make) (SpContext *);
} sides[SP_N_SIDES] = {
  [SP_SIDE_ACHIEVEMENTS] = { "achievements", sp_achievements_window_new },
  [SP_SIDE_LEADERBOARDS] = { "leaderboards", new_leaderboards },
  [SP_SIDE_PREFERENCES] = { "preferences", sp_preferences_window_new },
  [SP_SIDE_HOW_TO_PLAY] = { "how-to-play", sp_how_to_play_window_new },
  [SP_SIDE_SHORTCUTS] = { "shortcuts", sp_shortcuts_window_new },
  [SP_SIDE_ABOUT] = { "about", sp_about_window_new },
  [SP_SIDE_PROFILE] = { "profile", sp_profile_window_new },
  [SP_SIDE_TWISTS] = { "versus-twists", sp_twists_window_new },
};

static void
on_show_side (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (SpSideWindow side = 0; side < SP_N_SIDES; side++)
    if (g_str_equal (g_action_get_name (G_ACTION (action)), sides[side].action))
      show_side (self, side, sides[side].make);
}

static void
on_leave_confirmed (GObject *editor, GAsyncResult *result, gpointer data)
{
  g_autoptr (SpSession) session = data;

  if (sp_editor_page_confirm_leave_finish (SP_EDITOR_PAGE (editor), result)
      && sp_session_get_screen (session) == SP_SCREEN_EDITOR)
    sp_session_leave (session);
}

static void
on_back (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpWindow *self = data;

  if (sp_window_shows_run (self))
    sp_context_send (self->context, SP_INPUT_BACK);
  else if (sp_session_get_screen (self->session) == SP_SCREEN_EDITOR)
    sp_editor_page_confirm_leave_async (SP_EDITOR_PAGE (self->pages[SP_SCREEN_EDITOR]), NULL,
                                        on_leave_confirmed, g_object_ref (self->session));
  else
    sp_session_leave (self->session);
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  sp_context_send (SP_WINDOW (data)->context, SP_INPUT_PAUSE);
}

static void
on_main_menu (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_header_open_menu (SP_HEADER (SP_WINDOW (self)->header));
}

static void
on_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
on_open_replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_window_pause (self);
  sp_choose_replay (SP_WINDOW (self)->context, self);
}

static void
on_edit_difficulties (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sp_window_pause (self);
  sp_edit_difficulties (self, sp_context_get_watcher (SP_WINDOW (self)->context));
}

static void
on_edit_level (GSimpleAction *action, GVariant *id, gpointer data)
{
  SpWindow *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRules) rules = sp_look_up_rules (sp_context_get_catalog (self->context),
                                                g_variant_get_string (id, NULL), &error);

  if (rules != NULL && sp_session_open (self->session, SP_SCREEN_EDITOR, &error))
    sp_editor_page_edit (SP_EDITOR_PAGE (sp_window_get_page (self, SP_SCREEN_EDITOR)), rules);
  else
    sp_context_say (self->context, error->message);
}

static void
on_edit_preset (GSimpleAction *action, GVariant *id, gpointer data)
{
  SpWindow *self = data;
  const SpRules *preset = sp_catalog_find_rules (sp_context_get_catalog (self->context),
                                                 g_variant_get_string (id, NULL));
  g_autoptr (GError) error = NULL;

  if (preset == NULL || !sp_rules_are_mixable (preset))
    on_edit_level (action, id, self);
  else if (sp_session_open (self->session, SP_SCREEN_CUSTOM_GAME, &error))
    sp_custom_page_edit (SP_CUSTOM_PAGE (sp_window_get_page (self, SP_SCREEN_CUSTOM_GAME)), preset);
  else
    sp_context_say (self->context, error->message);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SpWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sp_window_open_code (self, text != NULL ? text : "");
}

static void
on_paste_code (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
on_open_screen (GSimpleAction *action, GVariant *nick, gpointer self)
{
  gboolean is_streak = g_str_equal (g_variant_get_string (nick, NULL), "challenge-mode");

  sp_context_open (SP_WINDOW (self)->context,
                   is_streak ? SP_SCREEN_CHALLENGE_MODE : SP_SCREEN_CHALLENGE_SELECTION);
}

static void
enable_on_home (SpSession *session, GSimpleAction *action)
{
  g_simple_action_set_enabled (action, sp_session_get_screen (session) == SP_SCREEN_MENU);
}

void
sp_window_add_actions (SpWindow *self)
{
  static const GActionEntry actions[] = {
    { .name = "back", .activate = on_back },
    { .name = "pause", .activate = on_pause },
    { .name = "main-menu", .activate = on_main_menu },
    { .name = "fullscreen", .activate = on_fullscreen },
    { .name = "open-replay", .activate = on_open_replay },
    { .name = "edit-difficulties", .activate = on_edit_difficulties },
    { .name = "paste-code", .activate = on_paste_code },
    { .name = "open-screen", .activate = on_open_screen, .parameter_type = "s" },
    { .name = "edit-preset", .activate = on_edit_preset, .parameter_type = "s" },
    { .name = "edit-level", .activate = on_edit_level, .parameter_type = "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (enable_on_home),
                           g_action_map_lookup_action (G_ACTION_MAP (self), "open-screen"), 0);
  for (SpSideWindow side = 0; side < SP_N_SIDES; side++)
    g_action_map_add_action_entries (
        G_ACTION_MAP (self),
        &(GActionEntry){ .name = sides[side].action, .activate = on_show_side }, 1, self);
}
