/* Which sounds a tick makes. Each is named after its file, which data/sounds/synthesize.py makes.
 *
 * What a mechanic announces sounds under that very name, so a new one needs nothing here.
 */

#pragma once

#include "engine/sp-game.h"

/* More at once are only noise. */
#define SP_MAX_SOUNDS 4

typedef struct
{
  const char *names[SP_MAX_SOUNDS + 1]; /* static, each once, and ending with NULL */
} SpSounds;

typedef struct
{
  SpSounds at_once;
  SpSounds after_fall; /* under gravity, for when all has come to rest */
} SpTickSounds;

/* Of the last tick. @ended_well counts only once the run is over. */
SpTickSounds sp_list_sounds (const SpGame *game, gboolean ended_well);
