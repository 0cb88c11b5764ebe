/* What the player has reached: ranks, medals, streaks, achievements and themes. */

#pragma once

#include "content/sp-snake-style.h"
#include "progress/sp-store.h"

SpRanks sp_store_get_ranks (SpStore *self);

/* FALSE for a challenge of the player's that only has such an id. */
gboolean sp_rules_are_daily (const SpRules *rules, const SpCatalog *catalog);
/* As sp_catalog_get_origin(), but it knows of daily challenges and matches. */
SpOrigin sp_rules_get_origin (const SpRules *rules, const SpCatalog *catalog);

/* The best that was won on these very rules, which may be a daily challenge's. */
SpMedal sp_store_get_medal (SpStore *self, const SpCatalog *catalog, const SpRules *rules);
/* Whether a challenge or a trial was won on them. A shipped one stays won under a mod. */
gboolean sp_store_has_won (SpStore *self, const SpCatalog *catalog, const SpRules *rules);
/* In Challenge Mode. */
guint sp_store_get_best_streak (SpStore *self);

/* SP_MEDAL_NONE unless that day's challenge was won, on the day or later. */
SpMedal sp_store_get_daily_medal (SpStore *self, const GDate *day);
/* Days in a row whose winning run began or ended on the day itself, up to @today or the day before.
 */
guint sp_store_get_daily_streak (SpStore *self, const GDate *today);

typedef struct
{
  gboolean unlocked;
  gint64 time;     /* when, in seconds since 1970; 0 if that is not known */
  guint64 current; /* at most the target */
  guint64 target;  /* 0 where there is nothing to count */
} SpUnlockState;

SpUnlockState sp_store_get_achievement_state (SpStore *self, const SpCatalog *catalog,
                                              const SpAchievement *achievement);
SpUnlockState sp_store_get_theme_state (SpStore *self, const SpCatalog *catalog,
                                        const SpTheme *theme);
SpUnlockState sp_store_get_snake_style_state (SpStore *self, const SpCatalog *catalog,
                                              const SpSnakeStyle *style);
/* The ids in the order of winning, also those that no content has now. The caller frees them. */
GStrv sp_store_list_won_achievements (SpStore *self);
