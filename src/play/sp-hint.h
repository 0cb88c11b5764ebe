/* The way on from where a puzzle stands, or from the last position that is known to have one. */

#pragma once

#include "bot/sp-watcher.h"
#include "replay/sp-replay.h"

typedef struct
{
  char *line;       /* wins from the very start, by the player's own moves up to that position */
  guint n_undos;    /* back to that position */
  gboolean is_lost; /* it is proved that the present one cannot be won */
  guint snake;      /* the move to make there */
  SpDirection way;  /* on the board, whatever has become of the keys */
} SpHint;

/* @played is the run so far. The rules' solution and @known, the line of an earlier hint or NULL,
 * are tried before any search; all searches together stop after @milliseconds. NULL if no position
 * of the run was found to be winnable. */
SpHint *sp_hint_find (const SpReplay *played, const char *known, guint milliseconds,
                      const SpWatcher *watcher);
void sp_hint_free (SpHint *hint);

/* Whether the next move is forced by ice or an arrow, so that it is no choice of the player's. */
gboolean sp_game_is_led (const SpGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpHint, sp_hint_free)
