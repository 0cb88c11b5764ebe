/* Ranks, the tallies, medals and the daily challenge. Achievements and themes are in sp-unlocks.c.
 */

#include "progress/sp-standing.h"

#include "daily/sp-daily.h"
#include "progress/sp-store-private.h"

SpRanks
sp_profile_get_ranks (JsonObject *profile)
{
  guint level = sp_member_get_number (profile, "level");

  return (SpRanks){
    .level = MAX (level, 1),
    .xp = sp_member_get_number (profile, "xp"),
    .prestige = sp_member_get_number (profile, "prestige"),
    .fishing = sp_member_get_number (profile, "fishing"),
  };
}

SpRanks
sp_store_get_ranks (SpStore *self)
{
  return sp_profile_get_ranks (self->profile->root);
}

JsonObject *
sp_profile_get_tally (JsonObject *profile, gboolean shipped_only)
{
  return sp_member_get_object (profile, shipped_only ? "shipped_tally" : "tally");
}

JsonObject *
sp_profile_ensure_tally (JsonObject *profile, gboolean shipped_only)
{
  return sp_member_ensure_object (profile, shipped_only ? "shipped_tally" : "tally");
}

void
sp_tally_add (JsonObject *tally, const char *key, guint64 more)
{
  if (more > 0)
    sp_member_set_number (tally, key, sp_member_get_number (tally, key) + more);
}

void
sp_tally_raise (JsonObject *tally, const char *key, guint64 value)
{
  if (value > sp_member_get_number (tally, key))
    sp_member_set_number (tally, key, value);
}

void
sp_tally_add_fact (JsonObject *tally, SpFact fact, guint64 more)
{
  sp_tally_add (tally, sp_fact_get_info (fact)->key, more);
}

guint64
sp_tally_get_fact (JsonObject *tally, SpFact fact)
{
  return sp_member_get_number (tally, sp_fact_get_info (fact)->key);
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

static SpMedal
read_medal (JsonObject *holder, const char *id)
{
  return sp_fact_find_keyword (SP_FACT_MEDAL,
                               sp_member_get_text (sp_member_get_object (holder, "medals"), id));
}

/* Returns the one that was held before. */
static SpMedal
raise_medal (JsonObject *holder, const char *id, SpMedal medal)
{
  SpMedal held = read_medal (holder, id);

  if (medal > held)
    sp_member_set_text (sp_member_ensure_object (holder, "medals"), id,
                        sp_fact_get_keyword (SP_FACT_MEDAL, medal));
  return held;
}

static JsonObject *
get_daily (SpStore *self)
{
  return sp_member_get_object (self->profile->root, "daily");
}

static void
extend_daily_streak (JsonObject *daily, guint32 day)
{
  guint64 last_day = sp_member_get_number (daily, "last_day");
  guint64 streak = day == last_day + 1 ? sp_member_get_number (daily, "streak") + 1 : 1;

  /* Flying west can bring yesterday back, which must not end a streak. */
  if (day == last_day || day + 1 == last_day)
    return;

  sp_member_set_number (daily, "last_day", day);
  sp_member_set_number (daily, "streak", streak);
  sp_tally_raise (daily, "best_streak", streak);
}

guint32
sp_date_get_day_number (GDateTime *date)
{
  GDate day;

  g_date_clear (&day, 1);
  g_date_set_dmy (&day, g_date_time_get_day_of_month (date), g_date_time_get_month (date),
                  g_date_time_get_year (date));
  return g_date_get_julian (&day);
}

static SpMedal
note_in_tally (JsonObject *tally, const char *id, SpMedal medal)
{
  SpMedal held = raise_medal (tally, id, medal);

  sp_tally_add_fact (tally, SP_FACT_CHALLENGES_WON, held == SP_MEDAL_NONE);
  sp_tally_add_fact (tally, SP_FACT_SILVER_MEDALS,
                     held < SP_MEDAL_SILVER && medal >= SP_MEDAL_SILVER);
  sp_tally_add_fact (tally, SP_FACT_GOLD_MEDALS, held < SP_MEDAL_GOLD && medal == SP_MEDAL_GOLD);
  return held;
}

SpMedal
sp_profile_note_challenge_won (JsonObject *profile, const SpChange *change, SpMedal medal,
                               gboolean *is_first_win)
{
  const SpRules *rules = change->replay->rules;
  SpMedal held;

  if (sp_rules_are_daily (rules, change->catalog))
    {
      JsonObject *daily = sp_member_ensure_object (profile, "daily");
      guint32 today = sp_date_get_day_number (change->date);
      GDate day;

      held = raise_medal (daily, rules->id, medal);
      *is_first_win = held == SP_MEDAL_NONE;
      sp_tally_add (daily, "won", *is_first_win);
      if (sp_daily_parse_id (rules->id, &day) && g_date_get_julian (&day) == today)
        extend_daily_streak (daily, today);
      return held;
    }

  held = note_in_tally (sp_profile_ensure_tally (profile, FALSE), rules->id, medal);
  *is_first_win = held == SP_MEDAL_NONE;
  if (change->origin == SP_ORIGIN_SHIPPED)
    held = note_in_tally (sp_profile_ensure_tally (profile, TRUE), rules->id, medal);
  return held;
}

SpMedal
sp_store_get_medal (SpStore *self, const SpCatalog *catalog, const SpRules *rules)
{
  JsonObject *profile = self->profile->root;
  SpMedal of_any = read_medal (sp_profile_get_tally (profile, FALSE), rules->id);
  SpMedal of_shipped = read_medal (sp_profile_get_tally (profile, TRUE), rules->id);

  if (sp_rules_are_daily (rules, catalog))
    return read_medal (get_daily (self), rules->id);
  return of_any != of_shipped && sp_rules_get_origin (rules, catalog) == SP_ORIGIN_SHIPPED
             ? of_shipped
             : of_any;
}

guint
sp_profile_get_category_percent (JsonObject *profile, const SpCatalog *catalog,
                                 const char *category, gboolean shipped_only)
{
  const GPtrArray *challenges =
      sp_catalog_get_challenges (shipped_only ? sp_catalog_get_shipped (catalog) : catalog);
  JsonObject *tally = sp_profile_get_tally (profile, shipped_only);
  guint n_wanted = 0;
  guint n_won = 0;

  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];

      if (g_strcmp0 (rules->category, category) != 0 || rules->hidden)
        continue;
      n_wanted++;
      n_won += read_medal (tally, rules->id) != SP_MEDAL_NONE;
    }
  return n_wanted > 0 ? 100 * n_won / n_wanted : 0;
}

guint
sp_store_get_best_streak (SpStore *self)
{
  return sp_tally_get_fact (sp_profile_get_tally (self->profile->root, FALSE), SP_FACT_BEST_STREAK);
}

SpMedal
sp_store_get_daily_medal (SpStore *self, const GDate *day)
{
  g_autofree char *id = sp_daily_make_id (day);

  return read_medal (get_daily (self), id);
}

guint
sp_store_get_daily_streak (SpStore *self, const GDate *today)
{
  if (g_date_get_julian (today) > sp_member_get_number (get_daily (self), "last_day") + 1)
    return 0;
  return sp_member_get_number (get_daily (self), "streak");
}
