/* Stands between quitting and progress that cannot be saved. */

#pragma once

#include "progress/sp-store.h"

#include <gtk/gtk.h>

/* Tries to save, and calls @quit if nothing then waits. Otherwise it says why, and offers to try
 * again, to save elsewhere, to stay, or to quit all the same. */
void sp_quit_once_saved (SpStore *store, GtkWindow *window, void (*quit) (GtkWindow *window));
