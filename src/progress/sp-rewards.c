#include "progress/sp-rewards.h"

#include "engine/sp-line.h"

#include <math.h>
#include <string.h>

guint
sp_get_xp_needed (const SpProgression *progression, guint player_level)
{
  double needed =
      progression->first_level_xp * pow (player_level, progression->xp_exponent / 100.0);

  return (guint) CLAMP (needed, 1, G_MAXUINT);
}

guint64
sp_reward_get_xp (SpReward reward, const SpProgression *progression, guint player_level)
{
  return (guint64) sp_get_xp_needed (progression, player_level) * reward.xp_percent / 100;
}

guint64
sp_ranks_pay (SpRanks *ranks, const SpProgression *progression, SpReward reward, guint arcade_score)
{
  guint64 needed = sp_get_xp_needed (progression, ranks->player_level);
  guint64 xp;

  /* The shipped file is missing. */
  if (progression->first_level_xp == 0)
    return 0;

  xp = sp_reward_get_xp (reward, progression, ranks->player_level)
       + arcade_score / progression->arcade_points_per_xp;
  ranks->xp += xp;
  while (ranks->player_level < SP_MAX_PLAYER_LEVEL && ranks->xp >= needed)
    {
      ranks->xp -= needed;
      needed = sp_get_xp_needed (progression, ++ranks->player_level);
    }
  ranks->xp = MIN (ranks->xp, needed);
  ranks->prestige += MIN (reward.prestige, G_MAXUINT - ranks->prestige);
  if (ranks->fishing < progression->max_fishing)
    ranks->fishing += MIN (reward.fishing, progression->max_fishing - ranks->fishing);
  return xp;
}

SpMedal
sp_medal_for_win (const SpProgression *progression, const SpRules *rules, guint ticks)
{
  guint64 par = sp_line_count_moves (rules->solution);

  if (rules->kind != SP_KIND_CHALLENGE)
    return SP_MEDAL_NONE;
  if (ticks <= par * progression->gold_percent / 100)
    return SP_MEDAL_GOLD;
  return ticks <= par * progression->silver_percent / 100 ? SP_MEDAL_SILVER : SP_MEDAL_BRONZE;
}
