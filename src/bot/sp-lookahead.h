/* Whether a snake can get through the next few moves, found by playing them on copies of the game.
 * It catches what a glance at the free room does not, such as a blast or a slide into a wall. */

#pragma once

#include "engine/sp-game.h"

typedef struct _SpLookahead SpLookahead;

/* For @game and its copies. */
SpLookahead *sp_lookahead_new (const SpGame *game);
void sp_lookahead_free (SpLookahead *lookahead);

/* Other players are taken to go straight on. */
gboolean sp_lookahead_survives (SpLookahead *lookahead, const SpGame *game, guint player);

/* Whether the player can send the snake this way on the next tick. Where it has no choice, only
 * its present heading counts. */
gboolean sp_can_choose (const SpGame *game, guint player, SpDirection direction);
/* Presses the key for this direction, if the snake has a choice, and plays a tick. Returns whether
 * that took a turn. */
gboolean sp_make_move (SpGame *game, guint player, SpDirection direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpLookahead, sp_lookahead_free)
