/* Gravity levels drawn as text, with no rules or game round them.
 *
 *   .  air          #  wall        ^  spikes        X  exit        0-9  portals     %  crumble
 *   @  a head       o  a crate     A-H  joined crates
 *   k  key          d  its door    p  plate         q  its door
 *   a  apple        g  grows 3     n  grows 0       t  cuts 1, and takes 15 points  !  lethal
 *
 * Each good food gives 10 points.
 */

#pragma once

#include "engine/gravity/sp-gravity-state.h"

/* @rows has a space between rows, and @bodies a comma between the steps from each head to its tail.
 * With a NULL @goal, all good food must be eaten. The state is not yet settled. */
SpGravityState *sp_test_gravity_new (const char *rows, const char *bodies,
                                     const SpGravityGoal *goal);

/* Plays a line, in which a digit switches snake, and returns the outcome of its last move. */
SpGravityOutcome sp_test_gravity_play (SpGravityState *state, const char *line);

/* What fills each cell, as rows: . # ^, a for any food, o for any crate, and a snake's number. */
char *sp_test_gravity_draw (const SpGravityState *state);

/* A small board with a random choice of snakes, tiles and goals. @text gets how to draw it. */
SpGravityState *sp_test_gravity_new_random (GRand *random, char **text);
