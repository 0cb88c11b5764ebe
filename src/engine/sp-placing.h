/* How twists put things on a board fairly: clear of heads, on nothing else, and so that no floor or
 * food is cut off. This is the header that a mechanic's file includes. */

#pragma once

#include "engine/sp-game-private.h"

#include <glib/gi18n.h>

typedef gboolean (*SpCellTest) (const SpGame *game, SpCell cell);

/* Whether a head could cross it in any direction, bodies aside. Takes SP_NO_CELL. */
gboolean sp_game_is_open (const SpGame *game, SpCell cell);
guint sp_game_count_open_sides (const SpGame *game, SpCell cell);
/* Whether the eight cells round it are all open, and bare. */
gboolean sp_game_has_room_round (const SpGame *game, SpCell cell);
/* Whether closing this cell might part its neighbours, by the look of the eight round it. */
gboolean sp_game_might_cut (const SpGame *game, SpCell cell);
/* Whether it really would. This searches the board. */
gboolean sp_game_would_cut (const SpGame *game, SpCell cell);
gboolean sp_game_would_leave_dead_end (const SpGame *game, SpCell cell);
/* Whether something that blocks can go here: it cuts nothing off, leaves no dead end, and stands in
 * front of no food, crate or tile. */
gboolean sp_game_can_block (const SpGame *game, SpCell cell);
/* The same, and it touches nothing but floor and the edge, even at a corner. */
gboolean sp_game_can_stand_alone (const SpGame *game, SpCell cell);

/* These two return a set in the scratch, which holds until either is called again. */

/* The cells that are far enough from every head for a hazard. */
const SpCellWord *sp_game_find_clear_cells (const SpGame *game);
/* The open cells that can be walked to from @from without crossing @closed, if that is a cell. */
const SpCellWord *sp_game_flood (const SpGame *game, SpCell from, SpCell closed);

/* Draws a free cell that is clear of heads and passes @test, which may be NULL. Each is as likely
 * as any other. SP_NO_CELL if there is none. */
SpCell sp_game_pick_cell (SpGame *game, SpCellTest test);
/* Puts a tile on such a cell, and announces the twist. */
SpCell sp_game_place_tile (SpGame *game, SpMechanicId twist, SpTile tile, SpCellTest test);
/* Whether a food is on such a cell, if need be after moving it. What the map placed stays. */
gboolean sp_game_settle_food (SpGame *game, SpFood *food, SpCellTest test);
/* Whether a food may drift onto this cell. One that could do harm keeps clear of heads. */
gboolean sp_game_food_can_drift (const SpGame *game, const SpFood *food, SpCell cell);

/* Calls @tend once for each meal that the twist has not seen, but only so many a tick. It may add
 * food, and must remove none. */
void sp_game_tend_new_meals (SpGame *game, SpMechanicId twist,
                             void (*tend) (SpGame *game, SpFood *food));
/* So that it tends them afresh if it is switched on again. */
void sp_game_forget_meals (SpGame *game, SpMechanicId twist);

static inline void
sp_food_mark_seen (SpFood *food, SpMechanicId twist)
{
  food->seen_by |= 1u << (twist - SP_FIRST_TWIST);
}

/* Food that cannot be eaten yet does not age. Call it once a tick. */
static inline void
sp_food_keep_fresh (SpFood *food)
{
  food->last_tick += food->last_tick != SP_UNLIMITED;
}

/* Counts a meal in a twist's state, a guint. TRUE for the first, and every so many after it. */
gboolean sp_game_is_nth_meal (SpGame *game, SpMechanicId twist, guint every);

/* Parameters and hooks that several mechanics have. */

/* clang-format off */
#define SP_GROUP_PARAMETER \
  { "group", SP_PARAMETER_NUMBER, N_ ("Group"), \
    "Keys and plates open the doors of their own group. Each group has a color and a symbol.", \
    1, SP_MAX_GROUPS, 1 }
#define SP_DIRECTION_PARAMETER \
  { "direction", SP_PARAMETER_DIRECTION, N_ ("Direction"), "The way that it points.", \
    SP_DIRECTION_UP, SP_DIRECTION_LEFT, SP_DIRECTION_RIGHT }
#define SP_EVERY_MEALS_PARAMETER \
  { "every", SP_PARAMETER_NUMBER, N_ ("Meals Between"), \
    "One comes with the first meal, and again after this many more.", 1, 1000, 2 }
#define SP_PAUSE_PARAMETER \
  { "pause_ms", SP_PARAMETER_NUMBER, N_ ("Pause in Milliseconds"), \
    "How much longer the next move takes, for the player to find the head again.", 0, 2000, 350 }
/* clang-format on */

gboolean sp_tile_bears_any_crate (const SpTile *tile);
