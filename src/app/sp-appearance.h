/* What the display needs for the game to look right: its icon, and its colours in the dark. */

#pragma once

#include <glib.h>

/* Starts GTK, and returns whether there is a display. It comes before any thread. */
gboolean sp_open_display (void);

/* Call it once, early in start-up, since part of it goes on in the background. */
void sp_set_up_appearance (void);
