/* The harness's own connection to its X server. */

#pragma once

#include <X11/Xlib.h>

void sp_test_x11_connect (void);
Display *sp_test_x11_get_display (void);
/* Leaves the focus to a window manager that has just been started. */
void sp_test_x11_wait_for_manager (void);

/* Tests have no window manager. As one would, this gives the focus to the topmost window when a
 * window that had it has gone. */
void sp_test_x11_tend_focus (void);

/* The window with the focus, once there is one. */
Window sp_test_x11_get_active_window (void);
