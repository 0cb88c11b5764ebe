#include "progress/sp-standing.h"

#include "daily/sp-daily.h"
#include "progress/sp-store-private.h"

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
  const SpProfile *profile = self->folder.profile;
  SpMedal of_any = sp_medals_get (profile->tally.medals, rules->id);
  SpMedal of_shipped = sp_medals_get (profile->shipped_tally.medals, rules->id);

  if (sp_rules_are_daily (rules, catalog))
    return sp_medals_get (profile->daily.medals, rules->id);
  return of_any != of_shipped && sp_rules_get_origin (rules, catalog) == SP_ORIGIN_SHIPPED
             ? of_shipped
             : of_any;
}

gboolean
sp_store_has_won (SpStore *self, const SpCatalog *catalog, const SpRules *rules)
{
  const SpProfile *profile = self->folder.profile;

  return sp_tally_has_won (&profile->shipped_tally, rules)
         || (sp_tally_has_won (&profile->tally, rules)
             && sp_rules_get_origin (rules, catalog) != SP_ORIGIN_SHIPPED);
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
