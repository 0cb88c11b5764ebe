/* The last moment at which a lost run could have been saved, and the way out. */

#pragma once

#include "bot/sp-watcher.h"
#include "engine/sp-game.h"

typedef struct
{
  guint tick;    /* the way out starts from the game as it stood after this many ticks */
  char *moves;   /* a line, as in engine/sp-line.h */
  gboolean wins; /* otherwise it outlives the death and leaves room to play on */
} SpRescue;

/* @moves is the whole run of one player, as a line. NULL if that run is not lost,
 * no way out was found, or the search was cancelled. */
SpRescue *sp_rescue_find (const SpRules *rules, guint32 seed, SpAssists assists, const char *moves,
                          const SpWatcher *watcher);
void sp_rescue_free (SpRescue *rescue);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpRescue, sp_rescue_free)
