/* How a run stands against par, and what it won, in a player's words. Every text is translated,
 * plain, and the caller's unless it is const. */

#pragma once

#include "progress/sp-store.h"

/* "Gold medal"; NULL for none. */
const char *sp_medal_get_label (SpMedal medal);
/* "31 moves · par 48", or "31 moves" where there is no solution. */
char *sp_describe_moves_and_par (const SpGame *game);
/* "Gold medal · 31 moves · par 48" */
char *sp_describe_medal_win (const SpGame *game, SpMedal medal);
/* "Silver takes 60 moves or fewer." NULL if there is no better medal to win. */
char *sp_describe_next_medal (const SpProgression *progression, const SpRules *rules,
                              SpMedal medal);
/* "Achievement won: First Bite". NULL if nothing was won or unlocked. */
char *sp_describe_unlocks (const SpOutcome *outcome);

/* "Tomorrow: The Orchard" */
char *sp_describe_tomorrow (const GDate *today);
/* One line about a won daily challenge, to paste into a chat. */
char *sp_describe_daily_win (const SpGame *game, SpMedal medal, guint streak);
