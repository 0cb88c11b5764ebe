/* The strip above the main window's pages: problems in the player's files, and a mod being tried.
 * It takes no room while there is neither.
 *
 * Signals:
 *   "play" (const char *id)       the player wants to play these rules of a mod
 *   "message" (const char *text)  for a toast
 */

#pragma once

#include "content/sp-content-watcher.h"

#include <gtk/gtk.h>

#define SP_TYPE_MOD_BAR (sp_mod_bar_get_type ())
G_DECLARE_FINAL_TYPE (SpModBar, sp_mod_bar, SP, MOD_BAR, GtkBox)

GtkWidget *sp_mod_bar_new (SpContentWatcher *watcher);

/* Lays a content file that was dropped or opened over the rest, in place of any earlier one, and
 * shows what it adds. It stays until the player keeps it or lets it go, or the program ends. */
void sp_mod_bar_try_mod (SpModBar *self, const char *path);
/* The same for the share code in this text. If it is wrong, a dialog says how. */
void sp_mod_bar_try_code (SpModBar *self, const char *text);
