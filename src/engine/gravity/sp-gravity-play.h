/* Gravity in a game. The puzzle's own state decides everything, and after each move the game's
 * snakes, food, crates and tiles are brought into line with it, so that they read as in any game.
 *
 * All snakes belong to the first player. sp_game_steer() names the next move, and is FALSE if that
 * would be refused; sp_game_tick() makes it, and does nothing if there is none. A snake that has
 * left has a length of 0. One that fell off the board is shown a row higher, where it last was.
 */

#pragma once

#include "engine/gravity/sp-gravity-state.h"
#include "engine/sp-probe.h"

/* Others may read it, as the game's `gravity`. */
struct _SpGravityPlay
{
  SpGravityState *state;
  SpGravityState *before; /* the last move; at tick 0, before the board settled */
  SpGravityTrace trace;   /* from there to `state` */
  guint mover;            /* the snake that made the last move */
};

static inline SpCell
sp_gravity_level_cell (const SpGravityLevel *level, int spot)
{
  return (SpCell) (sp_gravity_level_y (level, spot) * level->width
                   + sp_gravity_level_x (level, spot));
}

/* The rest is for the engine. */

/* Takes over a game whose snakes, food and crates have been laid, and settles it. */
void sp_gravity_play_start (SpGame *game);
SpGravityPlay *sp_gravity_play_new (const SpGravityLevel *level);
void sp_gravity_play_assign (SpGravityPlay *play, const SpGravityPlay *source);
void sp_gravity_play_free (SpGravityPlay *play);
gboolean sp_gravity_play_steer (SpGame *game, guint snake, SpDirection direction);
void sp_gravity_play_tick (SpGame *game);
/* A refused move counts as a crash into a wall, though it kills no one. Falls are not foreseen. */
SpProbe sp_gravity_play_probe (const SpGame *game, guint snake, SpDirection direction);

/* The level of a game that has just been laid. Tiles that gravity lacks are air. */
SpGravityLevel *sp_gravity_level_new_for_game (const SpGame *game);
/* Sets which cells of a new board a head could ever reach, erring toward all of them. */
void sp_gravity_find_reachable (SpBoard *board, const SpRules *rules);
/* Whether gravity has rules for this tile. */
gboolean sp_gravity_supports (const SpTile *tile);
