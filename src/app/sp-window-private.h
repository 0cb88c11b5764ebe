/* Shared by the files of the main window. */

#pragma once

#include "app/editor/sp-editor-page.h"
#include "app/gamepad/sp-gamepads.h"
#include "app/mods/sp-mod-bar.h"
#include "app/sp-idle-guard.h"
#include "app/sp-window.h"

/* The other windows, of which there is at most one each. */
typedef enum
{
  SP_SIDE_ACHIEVEMENTS,
  SP_SIDE_LEADERBOARDS,
  SP_SIDE_PREFERENCES,
  SP_SIDE_HOW_TO_PLAY,
  SP_SIDE_SHORTCUTS,
  SP_SIDE_ABOUT,
  SP_SIDE_PROFILE,
  SP_SIDE_TWISTS,
  SP_N_SIDES,
} SpSideWindow;

struct _SpWindow
{
  AdwApplicationWindow parent_instance;

  SpContext *context;
  SpSession *session;
  GtkWidget *pages[SP_N_SCREENS]; /* that of SP_SCREEN_GAME shows the run of any screen */
  GtkWindow *sides[SP_N_SIDES];   /* weak */
  GtkWidget *shown_page;
  GHashTable *held_keys;
  GObject *feedback;
  SpGamepads *gamepads;
  SpIdleGuard *idle_guard;
  guint focus_source;
  gboolean may_close;

  GtkWidget *header;
  GtkBox *bars;
  GtkBox *page_box;
  GtkWidget *toaster;
  SpModBar *mod_bar;
};

/* sp-window.c */
gboolean sp_window_shows_run (SpWindow *self);
/* Made when it is first asked for. */
GtkWidget *sp_window_get_page (SpWindow *self, SpScreen screen);
void sp_window_pause (SpWindow *self);

/* sp-window-actions.c */
void sp_window_add_actions (SpWindow *self);

/* sp-window-input.c */
void sp_window_add_input (SpWindow *self);
/* Offers the pads the seats of the match that is being played. */
void sp_window_seat_pads (SpWindow *self);
