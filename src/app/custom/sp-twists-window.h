/* Chooses the twists of versus matches, which it keeps in the setting "versus-twists". */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_TWISTS_WINDOW (sp_twists_window_get_type ())
G_DECLARE_FINAL_TYPE (SpTwistsWindow, sp_twists_window, SP, TWISTS_WINDOW, AdwWindow)

GtkWindow *sp_twists_window_new (SpContext *context);

SpMechanicSet sp_get_versus_twists (SpContext *context);
