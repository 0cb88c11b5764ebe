/* Moves the focus to the control that lies in a direction.
 *
 * GTK's own way counts on Tab for the rest: it stops at the end of a list, and never gets to a
 * header bar or to what is scrolled out of sight. A gamepad has only the four directions. */

#pragma once

#include <gtk/gtk.h>

/* Stays inside @scope, a window or a popover. Beyond the last control it scrolls, if it can. */
void sp_pad_move_focus (GtkWidget *scope, GtkDirectionType direction);

/* The map, canvas, list or menu around @widget that takes directions itself, or NULL. */
GtkWidget *sp_pad_find_steered (GtkWidget *widget);
