/* What the viewer says of a replay. Every text is translated, plain, and the caller's. */

#pragma once

#include "play/sp-playback.h"

char *sp_name_replay_player (const SpReplay *replay, guint snake);
/* How the round on show ended; NULL until it has. */
char *sp_describe_playback_end (SpPlayback *playback);
