#include "progress/sp-standing.h"

#include "daily/sp-daily.h"
#include "progress/sp-store-private.h"
#include "progress/sp-wins.h"

SpRanks
sp_store_get_ranks (SpStore *self)
{
  return sp_profile_get_ranks (self->folder.profile);
}

gboolean
sp_rules_are_daily (const SpRules *rules, const SpCatalog *catalog)
{
  return sp_daily_parse_id (rules->id, NULL) && sp_catalog_find_rules (catalog, rules->id) == NULL;
}

SpOrigin
sp_rules_get_origin (const SpRules *rules, const SpCatalog *catalog)
{
  const SpRules *listed = sp_catalog_find_rules (catalog, rules->id);

  if (sp_rules_are_daily (rules, catalog))
    return SP_ORIGIN_SHIPPED;
  /* A match takes the heads of empty seats off the map, which is no modification. */
  return sp_catalog_get_origin (catalog,
                                rules->kind == SP_KIND_ARENA && listed != NULL ? listed : rules);
}

SpMedal
sp_store_get_medal (SpStore *self, const SpCatalog *catalog, const SpRules *rules)
{
  return rules->kind == SP_KIND_CHALLENGE
             ? sp_profile_get_win (self->folder.profile, catalog, rules)
             : SP_MEDAL_NONE;
}

gboolean
sp_store_has_won (SpStore *self, const SpCatalog *catalog, const SpRules *rules)
{
  return sp_profile_has_won (self->folder.profile, catalog, rules);
}

guint
sp_store_get_best_streak (SpStore *self)
{
  return self->folder.profile->tally.best_streak;
}

SpMedal
sp_store_get_daily_medal (SpStore *self, const GDate *day)
{
  g_autofree char *id = sp_daily_make_id (day);

  return sp_medals_get (self->folder.profile->daily.medals, id);
}

guint
sp_store_get_daily_streak (SpStore *self, const GDate *today)
{
  const SpDailyTally *daily = &self->folder.profile->daily;

  return g_date_get_julian (today) > daily->last_day + 1 ? 0 : daily->streak;
}
