/* A real keyboard and pointer, through XTest. Each call returns once the window has handled it.
 *
 * A key is an X key symbol of the present layout ("Up", "space", "p", "question", "Cyrillic_tse",
 * "Caps_Lock") or a hardware code ("#25" is where a US keyboard has W), after any of "ctrl+",
 * "shift+" and "alt+". Points are in pixels from the window's top left corner.
 */

#pragma once

#include <glib.h>

/* Taps keys, separated by spaces, with no time between them. */
void sp_test_press (const char *keys);
/* A key that is held repeats, as it would on a desktop. */
void sp_test_hold (const char *key);
void sp_test_release (const char *key);
/* Types Latin-1 text. */
void sp_test_type (const char *text);

/* As for setxkbmap: "fr" and NULL, or "us" and "colemak". It lasts until it is set again. */
void sp_test_set_layout (const char *layout, const char *variant);

void sp_test_move_pointer (int x, int y);
/* @button is 1 for the primary, 3 for the secondary, and 4 or 5 for a notch of the wheel. */
void sp_test_click (int x, int y, guint button);
void sp_test_drag (int from_x, int from_y, int to_x, int to_y);
