/* The choice of GTK's renderer. */

#pragma once

/* Asks for Cairo where GL would only be emulated, unless the player has chosen. It sets variables
 * of the environment, so it comes before GTK and before any thread. */
void sp_choose_renderer (void);
