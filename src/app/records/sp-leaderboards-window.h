/* The window of the leaderboards and the last runs. It closes itself when a replay is chosen. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_LEADERBOARDS_WINDOW (sp_leaderboards_window_get_type ())
G_DECLARE_FINAL_TYPE (SpLeaderboardsWindow, sp_leaderboards_window, SP, LEADERBOARDS_WINDOW,
                      AdwWindow)

/* With @only, it has the boards of that difficulty and nothing else. It opens at the entry of
 * @marked_run_id. Either may be NULL, and neither need outlive the call. */
GtkWindow *sp_leaderboards_window_new (SpContext *context, const SpRules *only,
                                       const char *marked_run_id);
