/* Rules and results in a player's words. Every text is translated, plain, and the caller's. */

#pragma once

#include "progress/sp-store.h"

/* "20×15, 10 food, 6.7 moves/s" */
char *sp_describe_summary (const SpRules *rules);
/* "Eat all the food, then leave by the exit." NULL without a goal. */
char *sp_describe_goal (const SpRules *rules);
/* "Within 40 moves." NULL without a limit. */
char *sp_describe_limit (const SpRules *rules);
/* "50 XP, 1 prestige rank", as a win would pay at this player level. NULL if there is none. */
char *sp_describe_reward (const SpRules *rules, const SpProgression *progression,
                          guint player_level);
/* "+10 points". NULL for a food that does nothing worth a word. */
char *sp_describe_food (const SpFoodType *food);
/* "−5 points, −1 segment", or that it would be fatal. */
char *sp_describe_cost (const SpFoodType *food, const SpFoodCost *cost);
/* "8 moves/s" */
char *sp_describe_speed (guint interval_us);
/* "12.3 s", or "1:02.3" */
char *sp_describe_time (guint64 microseconds);
/* "34 moves" */
char *sp_describe_moves (guint ticks);
/* Whether a run ended as well as it could: in a win, or in arcade by using every move allowed. */
gboolean sp_game_ended_well (const SpGame *game);
/* "The Serpent Falls", for a game of one snake that is over. Not to be freed. */
const char *sp_name_ending (const SpGame *game);
/* The cause, with the detail that the game gives: "Ran out of moves". */
char *sp_describe_ending (const SpGame *game);

/* "120", or with a target "5/10". */
char *sp_describe_score (const SpRules *rules, guint score);
/* "120", "14.2 s" or "34 moves": the best result with such assists. NULL if there is none. */
char *sp_describe_best (SpStore *store, const SpRules *rules, SpAssists assists);
/* "Novice, 3 points", "Latchkey · 4 moves", "Courtyard · Round 2" or "Streak: 4". */
char *sp_describe_suspended_run (const SpSuspendedRun *run);

/* That of a challenge's category. It belongs to the catalogue or the rules. */
const char *sp_name_category (const SpCatalog *catalog, const SpRules *challenge);

/* Of SpFoodType: those that a run can meet, the common first and hazards last. */
GPtrArray *sp_list_foods_in_play (const SpRules *rules);
