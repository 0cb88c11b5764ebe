#include "progress/sp-rewards.h"

#include <string.h>

static guint64
get_square_root (guint64 number)
{
  guint64 root = number;

  for (guint64 next = (root + 1) / 2; next < root; next = (root + number / root) / 2)
    root = next;
  return root;
}

/* 100 × L^1.5, rounded down, in whole numbers so that every machine agrees. */
guint64
sp_level_get_xp_needed (guint level)
{
  guint64 bounded = CLAMP (level, 1, SP_MAX_LEVEL);

  return get_square_root (10000 * bounded * bounded * bounded);
}

guint64
sp_reward_get_xp (const SpReward *reward, guint level)
{
  return sp_level_get_xp_needed (level) * reward->xp_percent / 100;
}

void
sp_ranks_add (SpRanks *ranks, guint64 xp, guint prestige, guint fishing)
{
  ranks->xp += xp;
  while (ranks->level < SP_MAX_LEVEL && ranks->xp >= sp_level_get_xp_needed (ranks->level))
    ranks->xp -= sp_level_get_xp_needed (ranks->level++);
  ranks->xp = MIN (ranks->xp, sp_level_get_xp_needed (ranks->level));
  ranks->prestige += MIN (prestige, G_MAXUINT - ranks->prestige);
  if (ranks->fishing < SP_MAX_FISHING)
    ranks->fishing += MIN (fishing, SP_MAX_FISHING - ranks->fishing);
}

SpMedal
sp_medal_for_win (const SpRules *rules, guint ticks)
{
  gsize par = rules->solution != NULL ? strlen (rules->solution) : 0;

  if (rules->kind != SP_KIND_CHALLENGE)
    return SP_MEDAL_NONE;
  if (ticks <= par)
    return SP_MEDAL_GOLD;
  return ticks <= par + par / 4 ? SP_MEDAL_SILVER : SP_MEDAL_BRONZE;
}
