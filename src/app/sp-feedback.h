/* Plays a sound for what happens in the session. */

#pragma once

#include "app/common/sp-context.h"
#include "app/sound/sp-sound-player.h"

/* It plays until the caller unrefs it. */
SpSoundPlayer *sp_feedback_new (SpContext *context);
