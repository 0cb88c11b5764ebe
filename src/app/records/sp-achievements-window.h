/* The window of what the player has won and done: achievements, statistics and the journal.
 *
 * It follows the store and the content while it is open.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_ACHIEVEMENTS_WINDOW (sp_achievements_window_get_type ())
G_DECLARE_FINAL_TYPE (SpAchievementsWindow, sp_achievements_window, SP, ACHIEVEMENTS_WINDOW,
                      AdwWindow)

GtkWindow *sp_achievements_window_new (SpContext *context);
