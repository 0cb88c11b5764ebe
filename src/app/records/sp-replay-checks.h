/* Stored replays and suspended runs, checked before use as sp-long-check.h says. */

#pragma once

#include "app/common/sp-context.h"

typedef void (*SpReplayFunc) (SpContext *context, GtkWindow *parent, const SpReplay *replay);

/* Calls @use if the replay is true. If it is not, a dialog with @failure_heading says why. */
void sp_check_replay (SpContext *context, GtkWindow *parent, const SpReplay *replay,
                      const char *failure_heading, SpReplayFunc use);
/* The same, with the reading of the file as part of the check. */
void sp_check_replay_file (SpContext *context, GtkWindow *parent, const char *path,
                           const char *failure_heading, SpReplayFunc use);
void sp_watch_replay (SpContext *context, GtkWindow *parent, const SpReplay *replay);

/* The one that the store kept last. */
void sp_continue_suspended_run (SpContext *context, GtkWindow *parent);
