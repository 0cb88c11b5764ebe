/* Preferences. It only reads and writes settings, which the context applies.
 *
 * Whoever shows it gives it the action "win.edit-difficulties".
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_PREFERENCES_WINDOW (sp_preferences_window_get_type ())
G_DECLARE_FINAL_TYPE (SpPreferencesWindow, sp_preferences_window, SP, PREFERENCES_WINDOW, AdwWindow)

GtkWindow *sp_preferences_window_new (SpContext *context);
