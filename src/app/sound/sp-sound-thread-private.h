/* The thread that talks to GSound, whose calls block for as long as the sound server is frozen. */

#pragma once

#include <glib.h>

typedef struct _SpSoundThread SpSoundThread;

SpSoundThread *sp_sound_thread_start (void);
void sp_sound_thread_play (SpSoundThread *self, const char *path);
/* Returns at once. The thread frees itself when it can, or ends with the process. */
void sp_sound_thread_dismiss (SpSoundThread *self);
