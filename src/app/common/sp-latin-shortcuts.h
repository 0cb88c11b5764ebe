/* Every version: GTK finds a shortcut such as Ctrl+S on a layout of another script only if a Latin
 * layout is installed beside it. */

#pragma once

#include <gtk/gtk.h>

/* Makes the shortcuts in @window answer to the Latin letter at a key's place. */
void sp_window_add_latin_shortcuts (GtkWindow *window);
