/* The windows on the test's desktop. "The window" is the one that has the focus. */

#pragma once

#include <cairo.h>
#include <glib.h>

/* Windows and dialogs that are showing, without menus and tooltips. */
guint sp_test_count_windows (void);
/* The instance and class of the window, as "instance/class". */
char *sp_test_get_window_class (void);
/* 0 if it has none. */
int sp_test_get_window_icon_width (void);

void sp_test_move_window (int x, int y);
void sp_test_get_window_size (int *width, int *height);
/* GTK will not go below the least size of its widgets: read the size back to learn that. */
void sp_test_resize_window (int width, int height);
/* As its close button would. */
void sp_test_close_window (void);

/* As if the player had switched to another program, and back. */
void sp_test_take_focus_away (void);
void sp_test_give_focus_back (void);

/* Returns once the window has handled all that was sent to it, or has closed. */
void sp_test_sync (void);

/* All that is showing, as an RGB24 image for the caller to destroy. */
cairo_surface_t *sp_test_capture (void);
/* Saves that as a PNG file, once it stops changing or has had a second to. */
void sp_test_save_screenshot (const char *path);
