/* The main window inside the test's own process, and a gamepad for it. */

#pragma once

#include "app/sp-window-private.h"

extern SpWindow *window;

/* U D L R for the pad, A, B, S and Y for its buttons, and < and > for its shoulders. */
void sp_test_push (const char *buttons);
gboolean sp_test_focus_is_in (GType type);

void sp_test_add_pad_menu_cases (void);
