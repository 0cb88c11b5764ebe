/* Takes the player to their own files. Each of these tells them itself if something goes wrong. */

#pragma once

#include "content/sp-content-watcher.h"

#include <gtk/gtk.h>

/* Opens the starter file in the player's editor, making it the first time. */
void sp_edit_difficulties (GtkWindow *parent, SpContentWatcher *watcher);

/* Adds a copy of @rules as a new file of the player's, and opens that in their editor. Returns the
 * copy's id, which the watcher's catalogue has by then; or NULL. */
char *sp_copy_preset (GtkWindow *parent, SpContentWatcher *watcher, const SpRules *rules);

void sp_open_in_editor (GtkWindow *parent, const char *path);
