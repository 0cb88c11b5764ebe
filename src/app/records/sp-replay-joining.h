/* Starting a run from a replay. If another run is in progress, the player is asked, over @parent,
 * whether to forfeit it. */

#pragma once

#include "app/common/sp-context.h"

typedef void (*SpJoinedFunc) (GtkWindow *parent);

/* @joined, which may be NULL, is called if the run does start. */
void sp_race_replay (SpContext *context, GtkWindow *parent, const SpReplay *replay,
                     SpJoinedFunc joined);
void sp_take_over_playback (SpContext *context, GtkWindow *parent, SpPlayback *playback);
