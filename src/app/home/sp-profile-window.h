/* The player's profile: their level and ranks, what each is for and unlocks next, and their
 * statistics and journal. It follows the store and the content while it is open. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_PROFILE_WINDOW (sp_profile_window_get_type ())
G_DECLARE_FINAL_TYPE (SpProfileWindow, sp_profile_window, SP, PROFILE_WINDOW, AdwWindow)

GtkWindow *sp_profile_window_new (SpContext *context);
