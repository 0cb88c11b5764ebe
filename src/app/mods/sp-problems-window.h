/* Lists the problems in the player's files, and follows as they are mended. */

#pragma once

#include "content/sp-content-watcher.h"

#include <adwaita.h>

#define SP_TYPE_PROBLEMS_WINDOW (sp_problems_window_get_type ())
G_DECLARE_FINAL_TYPE (SpProblemsWindow, sp_problems_window, SP, PROBLEMS_WINDOW, AdwWindow)

GtkWindow *sp_problems_window_new (GtkWindow *parent, SpContentWatcher *watcher);

/* "2 problems in your files". */
char *sp_count_problems_in_words (guint n_problems);
