/* Notes the turns of a game as it is played, and makes replays of them. The caller owns the game.
 */

#pragma once

#include "replay/sp-replay.h"

typedef struct _SpRecorder SpRecorder;

/* @game is at tick 0. */
SpRecorder *sp_recorder_new (const SpGame *game);
/* Goes on from the end of a replay, where sp_replay_play_through() leaves the game. */
SpRecorder *sp_recorder_new_from_replay (const SpReplay *replay);
void sp_recorder_free (SpRecorder *recorder);

/* To be called after each sp_game_tick(). A forfeit needs no call. */
void sp_recorder_note_tick (SpRecorder *recorder, const SpGame *game);

/* Forgets what came after @tick of this round, and returns a new game in the state at that tick. */
SpGame *sp_recorder_rewind (SpRecorder *recorder, guint tick);

/* Closes a round of a match with the game that @ended, and opens one for @next, which is at tick 0
 * and has the same rules and assists. */
void sp_recorder_next_round (SpRecorder *recorder, const SpGame *ended, const SpGame *next);

/* Everything up to now, whether or not @game is over; recording may go on. @players ends in NULL,
 * and may be NULL or have fewer names than there are snakes. */
SpReplay *sp_recorder_to_replay (const SpRecorder *recorder, const SpGame *game,
                                 const char *const *players, GDateTime *date);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpRecorder, sp_recorder_free)
