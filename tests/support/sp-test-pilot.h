/* A player of one snake whose hands never slip. It goes for the goal, or for points if there is
 * none, and keeps a way out. It sees only what a player sees; puzzles are for the solver, and
 * on some it circles for ever. Tests and benchmarks play with it. */

#pragma once

#include "engine/sp-game.h"

typedef struct _SpTestPilot SpTestPilot;

/* For @game and its copies. */
SpTestPilot *sp_test_pilot_new (const SpGame *game);
void sp_test_pilot_free (SpTestPilot *pilot);

/* The way to go on the next tick, to give to sp_game_steer(). */
SpDirection sp_test_pilot_choose (SpTestPilot *pilot, const SpGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpTestPilot, sp_test_pilot_free)
