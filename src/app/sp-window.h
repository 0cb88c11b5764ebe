/* The main window. It shows the page for the session's screen, and brings input to the session. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_WINDOW (sp_window_get_type ())
G_DECLARE_FINAL_TYPE (SpWindow, sp_window, SP, WINDOW, AdwApplicationWindow)

SpWindow *sp_window_new (GtkApplication *application, SpContext *context);

/* Watches a replay, or tries a content file. Returns whether it is a replay, whose long check has
 * then been started. */
gboolean sp_window_open_file (SpWindow *self, const char *path);

/* Saves the run in progress, the editor's draft and the window's size, asking nothing. */
void sp_window_keep_everything (SpWindow *self);
/* Tries the share code in this text, or says what is wrong with it. */
void sp_window_open_code (SpWindow *self, const char *text);
