/* Opening and saving replay files. What goes wrong is told in a dialog over @parent. */

#pragma once

#include "app/common/sp-context.h"

/* Checks the file on another thread, then has the session watch it, unless @parent has closed. */
void sp_open_replay (SpContext *context, GtkWindow *parent, const char *path);
/* Asks which file to open. */
void sp_choose_replay (SpContext *context, GtkWindow *parent);
/* Asks where to save a copy. */
void sp_save_replay_as (SpContext *context, GtkWindow *parent, const SpReplay *replay);
