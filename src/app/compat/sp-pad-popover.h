/* Popovers that a gamepad opens.
 *
 * A popover that hides by itself asks for a grab, and on Wayland the compositor grants that only in
 * answer to a key or a click. It knows nothing of a pad. So these do without the grab. */

#pragma once

#include <gtk/gtk.h>

/* Call it before a pad opens @opener, a menu button or a drop-down. It holds for one opening. */
void sp_prepare_popover_for_pad (GtkWidget *opener);
