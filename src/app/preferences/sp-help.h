/* The help windows: How to Play, Keyboard Shortcuts and About. */

#pragma once

#include "app/common/sp-context.h"

GtkWindow *sp_how_to_play_window_new (SpContext *context);
GtkWindow *sp_shortcuts_window_new (SpContext *context);
GtkWindow *sp_about_window_new (SpContext *context);
