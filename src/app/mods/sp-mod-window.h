/* Shows what a mod adds and changes, and what is wrong with it. Its buttons are the actions
 * mod.play (with an id), mod.keep and mod.let-go, which whoever opens it provides. */

#pragma once

#include "content/sp-content-watcher.h"

#include <adwaita.h>

#define SP_TYPE_MOD_WINDOW (sp_mod_window_get_type ())
G_DECLARE_FINAL_TYPE (SpModWindow, sp_mod_window, SP, MOD_WINDOW, AdwWindow)

/* @path is one of the watcher's, and @name heads it. @note is a line to show under what it adds, or
 * NULL. If the player has it already, it @is_known, and Play is suggested in place of Keep. */
GtkWindow *sp_mod_window_new (GtkWindow *parent, SpContentWatcher *watcher, const char *path,
                              const char *name, const char *note, gboolean is_known);
