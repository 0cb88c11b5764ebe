/* The line that sets a daily challenge's par. The solver would find one too, but it may get better
 * in a later release, and then yesterday's boards and pars would change; this is frozen. */

#pragma once

#include "engine/sp-game.h"

/* A line that the engine has played to a win, for rules that ask to clear the map; or NULL. */
char *sp_par_find_line (const SpGame *start, SpRandom *random);
