#include "progress/sp-evidence.h"

#include "progress/sp-wins.h"

static const SpConditionTest *
get_test (const SpCondition *condition, guint index)
{
  return &g_array_index (condition->tests, SpConditionTest, index);
}

static gboolean
is_of_run (const SpConditionTest *test)
{
  return sp_fact_get_info (test->fact)->of_run;
}

guint64
sp_run_facts_get_number (const SpRunFacts *run, const SpConditionTest *test)
{
  const SpFoodType *food;

  if (test->fact == SP_FACT_EATEN_WITH)
    return run->eaten_with[sp_fact_find_keyword (test->fact, test->subject)];
  if (test->fact != SP_FACT_ATE)
    return run->numbers[test->fact];
  food = sp_rules_find_food (run->rules, test->subject);
  return food != NULL ? run->ate[food - run->rules->foods] : 0;
}

static gboolean
has_won (const SpEvidence *evidence, const SpRules *rules)
{
  return evidence->shipped_only ? sp_tally_has_won (&evidence->profile->shipped_tally, rules)
                                : sp_profile_has_won (evidence->profile, evidence->catalog, rules);
}

static guint
get_category_percent (const SpEvidence *evidence, const SpCatalog *catalog, const char *category)
{
  const GPtrArray *challenges = sp_catalog_get_challenges (catalog);
  guint n_wanted = 0;
  guint n_won = 0;

  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];

      if (g_strcmp0 (rules->category, category) != 0 || rules->hidden)
        continue;
      n_wanted++;
      n_won += has_won (evidence, rules);
    }
  return n_wanted > 0 ? 100 * n_won / n_wanted : 0;
}

/* One of the facts about worlds. With no subject, it is about them all. */
static guint
get_path_number (const SpEvidence *evidence, const SpCatalog *catalog, const SpConditionTest *test)
{
  const GPtrArray *worlds = sp_catalog_get_worlds (catalog);
  guint n_wanted = 0;
  guint n_won = 0;
  guint n_worlds_won = 0;

  for (guint i = 0; i < worlds->len; i++)
    {
      const SpWorld *world = worlds->pdata[i];
      guint n_won_here = 0;

      if (test->subject != NULL && !g_str_equal (world->id, test->subject))
        continue;
      for (guint j = 0; j < world->stops->len; j++)
        n_won_here += has_won (evidence, world->stops->pdata[j]);
      n_wanted += world->stops->len;
      n_won += n_won_here;
      n_worlds_won += n_won_here > 0 && n_won_here == world->stops->len;
    }
  if (test->fact == SP_FACT_WORLDS_WON)
    return n_worlds_won;
  return n_wanted > 0 ? 100 * n_won / n_wanted : 0;
}

static guint64
get_profile_number (const SpEvidence *evidence, const SpConditionTest *test)
{
  const SpProfile *profile = evidence->profile;
  const SpTally *tally = evidence->shipped_only ? &profile->shipped_tally : &profile->tally;
  const SpCatalog *catalog =
      evidence->shipped_only ? sp_catalog_get_shipped (evidence->catalog) : evidence->catalog;

  switch (test->fact)
    {
    case SP_FACT_PLAYER_LEVEL:
      return sp_profile_get_ranks (profile).player_level;
    case SP_FACT_PRESTIGE:
      return profile->ranks.prestige;
    case SP_FACT_FISHING:
      return profile->ranks.fishing;
    case SP_FACT_DAILIES_WON:
      return profile->daily.won;
    case SP_FACT_DAILY_STREAK:
      return profile->daily.best_streak;
    case SP_FACT_ACHIEVEMENTS:
      return sp_unlocks_count (&profile->achievements);
    case SP_FACT_CATEGORY_WON:
      return get_category_percent (evidence, catalog, test->subject);
    case SP_FACT_WORLD_WON:
    case SP_FACT_WORLDS_WON:
    case SP_FACT_PATH_WON:
      return get_path_number (evidence, catalog, test);
    default:
      return sp_tally_get_fact (tally, test->fact, test->subject);
    }
}

static gboolean
passes (const SpEvidence *evidence, const SpConditionTest *test)
{
  guint64 number;

  if (is_of_run (test) && evidence->run == NULL)
    return FALSE;
  if (sp_fact_get_info (test->fact)->type == SP_FACT_TYPE_ID)
    {
      const char *word = evidence->run->words[test->fact];

      return word != NULL && g_strv_contains ((const char *const *) test->ids, word);
    }
  number = is_of_run (test) ? sp_run_facts_get_number (evidence->run, test)
                            : get_profile_number (evidence, test);
  return number >= test->at_least && number <= test->at_most;
}

gboolean
sp_evidence_meets (const SpEvidence *evidence, const SpCondition *condition,
                   const SpConditionTest *skipped)
{
  for (guint i = 0; i < condition->tests->len; i++)
    if (get_test (condition, i) != skipped && !passes (evidence, get_test (condition, i)))
      return FALSE;
  for (guint i = 0; i < condition->any->len; i++)
    if (sp_evidence_meets (evidence, condition->any->pdata[i], NULL))
      return TRUE;
  return condition->any->len == 0;
}

gboolean
sp_condition_names_mode (const SpCondition *condition, const char *mode)
{
  for (guint i = 0; i < condition->tests->len; i++)
    if (get_test (condition, i)->fact == SP_FACT_MODE
        && g_strv_contains ((const char *const *) get_test (condition, i)->ids, mode))
      return TRUE;
  for (guint i = 0; i < condition->any->len; i++)
    if (sp_condition_names_mode (condition->any->pdata[i], mode))
      return TRUE;
  return FALSE;
}

/* Whether it is something to work up to, as opposed to a limit or a setting of the run. */
static gboolean
is_countable (const SpConditionTest *test)
{
  return test->ids == NULL && test->at_least > 1 && test->at_most == G_MAXUINT64
         && test->fact != SP_FACT_STARS && test->fact != SP_FACT_SNAKES
         && test->fact != SP_FACT_PEOPLE && test->fact != SP_FACT_BOT_SKILL;
}

const SpConditionTest *
sp_condition_find_run_measure (const SpCondition *condition)
{
  for (guint i = 0; i < condition->tests->len; i++)
    if (is_of_run (get_test (condition, i)) && is_countable (get_test (condition, i)))
      return get_test (condition, i);
  return NULL;
}

static double
get_fraction (SpUnlockState state)
{
  return state.target > 0 ? (double) state.current / (double) state.target : -1;
}

SpUnlockState
sp_evidence_measure (const SpEvidence *evidence, const SpCondition *condition)
{
  SpUnlockState state = { 0 };

  for (guint i = 0; i < condition->tests->len; i++)
    {
      const SpConditionTest *test = get_test (condition, i);

      if (is_of_run (test))
        return (SpUnlockState){ 0 };
      if (condition->tests->len == 1 && is_countable (test))
        return (SpUnlockState){ .current = get_profile_number (evidence, test),
                                .target = test->at_least };
      state.current += passes (evidence, test);
    }
  if (condition->tests->len > 1)
    state.target = condition->tests->len;

  for (guint i = 0; condition->tests->len == 0 && i < condition->any->len; i++)
    {
      SpUnlockState alternative = sp_evidence_measure (evidence, condition->any->pdata[i]);

      if (get_fraction (alternative) > get_fraction (state))
        state = alternative;
    }
  return state;
}
