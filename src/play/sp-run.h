/* One run: a game, its phases, its clock and its recording. Times are monotonic microseconds.
 *
 * Signals:
 *   "phase-changed"          also when the count before resuming moves on
 *   "ticked" (gint64 due)    after every tick
 *   "steered"                the waiting turns changed
 *   "bumped" (guint way)     with no clock, the chosen snake was asked to go where it cannot
 *   "chose"                  another snake is now the chosen one
 *   "hint-changed"           a hint is being looked for, or that has ended
 *   "jumped"                 the game was replaced or changed by anything but a tick
 *   "finished"               the game ended; comes before the phase is announced as over
 */

#pragma once

#include "play/sp-hint.h"
#include "play/sp-match.h"
#include "progress/sp-store.h"
#include "replay/sp-replay.h"

#include <glib-object.h>

#define SP_NO_DEADLINE ((gint64) -1)

typedef enum
{
  SP_PHASE_READY,
  SP_PHASE_PLAYING,
  SP_PHASE_CONFIRM_FORFEIT,
  SP_PHASE_PAUSED,
  SP_PHASE_RESUMING,
  SP_PHASE_OVER,
} SpPhase;

/* Why a run with no clock cannot go on from where it is. */
typedef enum
{
  SP_DEAD_END_NONE,
  SP_DEAD_END_NO_MOVE, /* every way is a bump */
  SP_DEAD_END_RING,    /* a slide has come round to where it was */
} SpDeadEnd;

typedef enum
{
  SP_HINT_NONE,
  SP_HINT_SEEKING,
  SP_HINT_SHOWN, /* until the next move */
  SP_HINT_NOT_FOUND,
} SpHintState;

#define SP_TYPE_RUN (sp_run_get_type ())
G_DECLARE_FINAL_TYPE (SpRun, sp_run, SP, RUN, GObject)

SpRun *sp_run_new (const SpRules *rules, guint32 seed, SpAssists assists);
/* Paused where a checked run left off. */
SpRun *sp_run_new_continuing (const SpSuspendedRun *kept);
/* Ready at a tick of one of a replay's rounds. The other rounds are dropped. */
SpRun *sp_run_new_taking_over (const SpReplay *replay, guint round, guint tick);

/* Both only before the run starts. */
void sp_run_set_ghost (SpRun *self, const SpReplay *ghost);
void sp_run_set_match (SpRun *self, const SpMatch *match);

const SpGame *sp_run_get_game (SpRun *self);
/* As sp_get_day_number(). */
guint sp_run_get_first_day (SpRun *self);
SpPhase sp_run_get_phase (SpRun *self);
/* In any phase but ready and over, and between the rounds of a match. */
gboolean sp_run_is_in_progress (SpRun *self);
/* Whether it has only just ended, so that a key must have been meant for the snake. */
gboolean sp_run_is_guarding (SpRun *self, gint64 now);
/* 3, 2 or 1 while resuming. */
guint sp_run_get_count (SpRun *self);
/* How many times as fast as its own clock it goes: over 1 once only bots are left. */
guint sp_run_get_pace (SpRun *self);
/* Whether the run ended in success, or this round of a match was won by a person. */
gboolean sp_run_ended_well (SpRun *self);
/* NULL unless it is a match. */
const SpMatch *sp_run_get_match (SpRun *self);

/* A challenge for one player with no clock, or any board with gravity. It has undo and hints. */
gboolean sp_run_is_puzzle (SpRun *self);
/* Whether it has no clock, and is playing the forced moves of ice or arrows. */
gboolean sp_run_is_sliding (SpRun *self);
SpDeadEnd sp_run_get_dead_end (SpRun *self);
/* The snake that a single player's keys move. Only under gravity is it ever not the first. */
guint sp_run_get_chosen_snake (SpRun *self);
/* Whether there is more than one on the board to choose from. */
gboolean sp_run_has_choice_of_snakes (SpRun *self);
/* FALSE if it is the chosen one already, or is not there to choose. */
gboolean sp_run_choose_snake (SpRun *self, guint snake);

/* The answer to SP_INPUT_HINT comes by way of the main loop. */
gboolean sp_run_can_hint (SpRun *self);
SpHintState sp_run_get_hint_state (SpRun *self);
/* NULL unless one is shown. Undoing counts its undos down. */
const SpHint *sp_run_get_hint (SpRun *self);
/* Whether a hint was ever shown, which keeps a win to bronze. */
gboolean sp_run_was_hinted (SpRun *self);

/* NULL without a ghost. */
const SpGame *sp_run_get_ghost (SpRun *self);
/* Points ahead of the ghost at this tick. */
gint64 sp_run_get_lead (SpRun *self);
gboolean sp_run_beat_ghost (SpRun *self);

/* Takes all but a restart or a retry. FALSE if that means nothing in this phase. */
gboolean sp_run_handle_input (SpRun *self, const SpInput *input, gint64 now);
/* Pauses, if the run is under way: the player has looked elsewhere. */
void sp_run_interrupt (SpRun *self, gint64 now);
/* Gives up at once, if the run is in progress. */
void sp_run_forfeit (SpRun *self);
/* In a puzzle, after a move. One undo takes back a move and the slide that followed it. */
gboolean sp_run_can_undo (SpRun *self);
/* Starts the count for the next round of a match that is between rounds. */
void sp_run_next_round (SpRun *self, guint32 seed, gint64 now);

/* When sp_run_advance() next has work, or SP_NO_DEADLINE. */
gint64 sp_run_get_deadline (SpRun *self);
void sp_run_advance (SpRun *self, gint64 now);

/* Everything so far, with today's date, for the caller to unref. */
SpReplay *sp_run_to_replay (SpRun *self, const char *player_name);
