/* The board in words, for a screen reader. */

#pragma once

#include "engine/sp-game.h"

/* Where the first snake is, what lies ahead, and where the nearest good food is. The caller's. */
char *sp_narrate_board (const SpGame *game, guint chosen_snake);
