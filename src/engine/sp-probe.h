/* What happens if a head goes there. The tick acts on these answers, so whoever else asks cannot
 * disagree with it.
 *
 * @wait is how many ticks from the game's present one the head arrives: 1 for the next move. Only
 * timed tiles and goals look that far ahead; all else is taken as it stands.
 */

#pragma once

#include "engine/sp-game.h"

typedef struct
{
  SpCell cell;      /* where the step leads, or SP_NO_CELL */
  SpCause cause;    /* why the snake would die, or SP_CAUSE_NONE */
  gboolean crashes; /* it would die where it is, without making the move */
} SpProbe;

/* The next move of a snake, if it went this way and no other head got there. */
SpProbe sp_game_probe (const SpGame *game, guint snake, SpDirection direction);

/* The parts of that answer, for those who plan further ahead. */

/* Whether a head on this cell has no choice, and if so which way it must go. */
gboolean sp_game_leads (const SpGame *game, SpCell cell, SpDirection *heading);
/* Edges, walls, the exit, tiles, and food that blocks; but neither crates nor bodies. */
SpCause sp_game_meet_ground (const SpGame *game, guint snake, SpCell cell, SpDirection direction,
                             guint wait);
/* What would kill a head that had arrived: the food there, or a blast. */
SpCause sp_game_meet_danger (const SpGame *game, guint snake, SpCell cell, guint wait);
/* Whether this snake's head would be stopped by that piece of a body, effects aside. */
gboolean sp_game_segment_is_solid (const SpGame *game, guint snake, const SpSegment *segment);
/* The food that a head entering this cell would eat, or NULL if it would pass over. */
const SpFood *sp_game_get_edible_at (const SpGame *game, SpCell cell);
/* Whether a crate could be pushed onto this cell, snakes and other crates aside. */
gboolean sp_game_bears_crate (const SpGame *game, SpCell cell);
