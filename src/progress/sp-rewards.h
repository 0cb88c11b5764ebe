/* The arithmetic of levels, ranks and medals. */

#pragma once

#include "engine/sp-rules.h"

#define SP_MAX_FISHING 30
#define SP_MAX_LEVEL 10000

typedef struct
{
  guint level;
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

/* The XP that it takes to go from this level to the next. */
guint64 sp_level_get_xp_needed (guint level);
/* What a reward is worth to a player of this level. */
guint64 sp_reward_get_xp (const SpReward *reward, guint level);
void sp_ranks_add (SpRanks *ranks, guint64 xp, guint prestige, guint fishing);

/* For a win in so many ticks. Only challenges have medals, and only bronze without a par. */
SpMedal sp_medal_for_win (const SpRules *rules, guint ticks);
