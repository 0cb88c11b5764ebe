#include "progress/sp-wins.h"

#include "codec/sp-rules-codec.h"
#include "progress/sp-standing.h"

/* In place of a fingerprint, for a win that was filed without one. It holds for any rules. */
#define ANY_RULES "any"

static SpMedal
get_best_in_tally (const SpTally *tally, const SpRules *rules)
{
  if (rules->kind == SP_KIND_CHALLENGE)
    return sp_medals_get (tally->medals, rules->id);
  return sp_tally_has_won (tally, rules) ? SP_MEDAL_BRONZE : SP_MEDAL_NONE;
}

/* A better medal in the tally than on any fingerprint was filed by a release that kept none. */
static SpMedal
get_best_on_any_rules (const SpProfile *profile, const SpRules *rules)
{
  const SpMedals by_rules = { sp_member_get_object (profile->won_on, rules->id) };
  g_autoptr (GList) keys = by_rules.by_id != NULL ? json_object_get_members (by_rules.by_id) : NULL;
  SpMedal best = get_best_in_tally (&profile->tally, rules);

  for (const GList *key = keys; key != NULL; key = key->next)
    if (sp_medals_get (by_rules, key->data) >= best)
      return sp_medals_get (by_rules, ANY_RULES);
  return best;
}

void
sp_profile_note_win (SpProfile *profile, const SpRules *rules, SpMedal medal)
{
  g_autofree char *fingerprint = sp_rules_get_fingerprint (rules);
  SpMedal on_any_rules = get_best_on_any_rules (profile, rules);
  const SpMedals by_rules = { sp_member_ensure_object (profile->won_on, rules->id) };

  sp_medals_award (by_rules, ANY_RULES, on_any_rules);
  sp_medals_award (by_rules, fingerprint, medal);
}

SpMedal
sp_profile_get_win (const SpProfile *profile, const SpCatalog *catalog, const SpRules *rules)
{
  const SpMedals by_rules = { sp_member_get_object (profile->won_on, rules->id) };
  g_autofree char *fingerprint = NULL;
  SpMedal on_any_rules;
  SpMedal on_these;

  if (sp_rules_are_daily (rules, catalog))
    return sp_medals_get (profile->daily.medals, rules->id);
  /* Spares most rows of a list their fingerprint. */
  if (!sp_tally_has_won (&profile->tally, rules) && by_rules.by_id == NULL)
    return SP_MEDAL_NONE;
  if (sp_rules_get_origin (rules, catalog) == SP_ORIGIN_SHIPPED)
    return get_best_in_tally (&profile->shipped_tally, rules);

  fingerprint = sp_rules_get_fingerprint (rules);
  on_these = sp_medals_get (by_rules, fingerprint);
  on_any_rules = get_best_on_any_rules (profile, rules);
  return MAX (on_these, on_any_rules);
}

gboolean
sp_profile_has_won (const SpProfile *profile, const SpCatalog *catalog, const SpRules *rules)
{
  return sp_tally_has_won (&profile->shipped_tally, rules)
         || sp_profile_get_win (profile, catalog, rules) != SP_MEDAL_NONE;
}
