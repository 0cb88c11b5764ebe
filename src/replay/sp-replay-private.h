/* What the files of replay/ share: making a replay, and playing a round. */

#pragma once

#include "replay/sp-replay.h"

/* With no rounds yet. */
SpReplay *sp_replay_new (const SpRules *rules, SpAssists assists, const char *const *players,
                         GDateTime *date);
/* Adds one with no turns. The pointer holds until the next is added. */
SpRound *sp_replay_add_round (SpReplay *replay, guint32 seed);
SpReplay *sp_replay_copy (const SpReplay *replay, const char *const *players, GDateTime *date);

SpResult sp_result_from_game (const SpGame *game);

/* How many turns were taken up to and including this tick. */
guint sp_round_count_turns (const SpRound *round, guint tick);
