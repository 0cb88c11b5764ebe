/* A versus match: who sits where, and how the rounds have gone. */

#pragma once

#include "engine/sp-game.h"
#include "play/sp-input.h"

#define SP_ROUNDS_TO_WIN 3

typedef struct
{
  SpSeat seats[SP_MAX_PLAYERS]; /* a snake each, up to the first empty one */
  guint wins[SP_MAX_PLAYERS];
  guint round; /* from 1 */
} SpMatch;

/* Leaves out the empty seats. */
void sp_match_init (SpMatch *match, const SpSeat seats[SP_MAX_PLAYERS]);
guint sp_match_count_snakes (const SpMatch *match);
/* How many are of this kind. With a NULL @match, none. */
guint sp_match_count_seats (const SpMatch *match, SpSeat kind);
/* The snake that has won enough rounds, or -1. */
int sp_match_get_winner (const SpMatch *match);
gboolean sp_match_is_over (const SpMatch *match, const SpGame *last_round);
/* The snake that this input steers, or -1. A person who plays alone has every control. */
int sp_match_find_snake (const SpMatch *match, const SpInput *input);
/* "Player 2", or "Expert Bot 2". The caller frees it. */
char *sp_match_name_snake (const SpMatch *match, guint snake);

/* The arena with only so many heads. Two players get the first and the last, which lie opposite. */
SpRules *sp_arena_seat (const SpRules *arena, guint n_snakes);

/* "arrows", "bot-expert" and so on. An unknown one is an empty seat. */
const char *sp_seat_to_nick (SpSeat seat);
SpSeat sp_seat_from_nick (const char *nick);
/* Why a match cannot be played from these seats, translated; or NULL if it can. */
const char *sp_seats_find_fault (const SpSeat seats[SP_MAX_PLAYERS], const SpRules *arena);

/* "Arrow Keys", "Expert Bot" and so on, translated. */
const char *sp_seat_get_label (SpSeat seat);
