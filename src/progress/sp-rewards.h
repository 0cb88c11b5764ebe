/* The arithmetic of player levels, ranks and medals. The numbers are in the content. */

#pragma once

#include "content/sp-catalog.h"

#define SP_MAX_PLAYER_LEVEL 10000

typedef struct
{
  guint player_level;
  guint64 xp; /* toward the next level */
  guint prestige;
  guint fishing;
} SpRanks;

typedef enum
{
  SP_MEDAL_NONE,
  SP_MEDAL_BRONZE,
  SP_MEDAL_SILVER,
  SP_MEDAL_GOLD,
} SpMedal;

/* The XP that it takes to go from this player level to the next. */
guint sp_get_xp_needed (const SpProgression *progression, guint player_level);
guint64 sp_reward_get_xp (SpReward reward, const SpProgression *progression, guint player_level);
/* Adds a reward and what an arcade score is worth, and returns the XP in that. */
guint64 sp_ranks_pay (SpRanks *ranks, const SpProgression *progression, SpReward reward,
                      guint arcade_score);

/* For a win in so many ticks. Only challenges have medals, and only bronze without a par. */
SpMedal sp_medal_for_win (const SpProgression *progression, const SpRules *rules, guint ticks);
