/* What the display needs for the game to look right: its icon, and its colours in the dark. */

#pragma once

/* Call it once, early in start-up, since part of it goes on in the background. */
void sp_set_up_look (void);
