/* Rules and games drawn as small text boards, with rows separated by "/". */

#pragma once

#include "engine/sp-game.h"

/* Rules with this map, 8 moves a second, no goal and no food but what the map places:
 *   a  apple: 10 points, grow 1        b  bonus: 25 points, grow 1, 60 ticks
 *   t  toxic: 5 points for each 50, and a tenth of the length, at least 1; 60 ticks
 *   k  lethal, 60 ticks                m  melon: no points, grow 3
 * The letter is also the food's id. And these tiles:
 *   K q  keys of groups 1 and 2        P Q  plates            D E  doors
 *   c  crate    J H  joined crates     i  ice    u  crumble   O  pit    M  mine
 *   n e s w  arrows up, right, down and left                  A B C F  gates, likewise
 *   S  spikes   Y Z  spikes with "every" 1 and 2
 * The caller may change the rules before starting a game. */
SpRules *sp_test_rules_new (const char *map);
/* The same, on a board with no map. */
SpRules *sp_test_rules_new_open (guint width, guint height);
SpFoodType *sp_test_food (SpRules *rules, char letter);

gboolean sp_test_start_fits (const SpBoard *board, const SpRules *rules, guint snake);

/* One tick for each character: U, D, L or R steers the first snake, and "." is no key. */
void sp_test_play (SpGame *game, const char *keys);

/* The board as it stands, written as a map, with "o" for a body, "_" for an open door and "?" for a
 * tile that a twist placed. */
char *sp_test_draw (const SpGame *game);

#define sp_assert_board(game, expected)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *board_now = sp_test_draw (game);                                              \
    g_assert_cmpstr (board_now, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END

#define sp_assert_ended(game, expected_status, expected_cause)                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_assert_cmpstr (sp_status_to_nick ((game)->status), ==, expected_status);                     \
    g_assert_cmpstr (sp_cause_to_nick ((game)->cause), ==, expected_cause);                        \
  }                                                                                                \
  G_STMT_END

#define sp_assert_playing(game) sp_assert_ended (game, "playing", NULL)
