/* The game time at which an arcade run had eaten 25, 50 and 100 foods. */

#pragma once

#include "bot/sp-watcher.h"
#include "replay/sp-replay.h"

#define SP_N_SPLITS 3

/* All zero before the first. */
typedef struct
{
  guint64 times_us[SP_N_SPLITS];
  guint n_reached;
} SpSplits;

gboolean sp_game_has_splits (const SpGame *game);
guint sp_split_get_foods (guint index);

/* After each tick. Returns whether it reached one. */
gboolean sp_splits_note_tick (SpSplits *splits, const SpGame *game);
/* The replay need not be verified. @watcher may be NULL. */
SpSplits sp_splits_from_replay (const SpReplay *replay, const SpWatcher *watcher);
