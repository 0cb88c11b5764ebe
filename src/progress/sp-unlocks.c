#include "progress/sp-unlocks.h"

#include "progress/sp-standing.h"
#include "progress/sp-wins.h"

typedef struct
{
  SpProfile *profile;
  const SpCatalog *catalog;
  const SpRunFacts *run; /* NULL when there is none, or it does not count */
  gboolean shipped_only;
} Evidence;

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

static guint64
get_run_number (const SpRunFacts *run, const SpConditionTest *test)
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
has_won (const Evidence *evidence, const SpRules *rules)
{
  return evidence->shipped_only ? sp_tally_has_won (&evidence->profile->shipped_tally, rules)
                                : sp_profile_has_won (evidence->profile, evidence->catalog, rules);
}

static guint
get_category_percent (const Evidence *evidence, const SpCatalog *catalog, const char *category)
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
get_path_number (const Evidence *evidence, const SpCatalog *catalog, const SpConditionTest *test)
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
get_profile_number (const Evidence *evidence, const SpConditionTest *test)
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
passes (const Evidence *evidence, const SpConditionTest *test)
{
  guint64 number;

  if (is_of_run (test) && evidence->run == NULL)
    return FALSE;
  if (sp_fact_get_info (test->fact)->type == SP_FACT_TYPE_ID)
    {
      const char *word = evidence->run->words[test->fact];

      return word != NULL && g_strv_contains ((const char *const *) test->ids, word);
    }
  number =
      is_of_run (test) ? get_run_number (evidence->run, test) : get_profile_number (evidence, test);
  return number >= test->at_least && number <= test->at_most;
}

/* @skipped may be NULL. */
static gboolean
holds_but_for (const Evidence *evidence, const SpCondition *condition,
               const SpConditionTest *skipped)
{
  for (guint i = 0; i < condition->tests->len; i++)
    if (get_test (condition, i) != skipped && !passes (evidence, get_test (condition, i)))
      return FALSE;
  for (guint i = 0; i < condition->any->len; i++)
    if (holds_but_for (evidence, condition->any->pdata[i], NULL))
      return TRUE;
  return condition->any->len == 0;
}

static gboolean
names_mode (const SpCondition *condition, const char *mode)
{
  for (guint i = 0; i < condition->tests->len; i++)
    if (get_test (condition, i)->fact == SP_FACT_MODE
        && g_strv_contains ((const char *const *) get_test (condition, i)->ids, mode))
      return TRUE;
  for (guint i = 0; i < condition->any->len; i++)
    if (names_mode (condition->any->pdata[i], mode))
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

/* The test whose best value in one run shows progress, or NULL. */
static const SpConditionTest *
find_run_measure (const SpCondition *condition)
{
  for (guint i = 0; i < condition->tests->len; i++)
    if (is_of_run (get_test (condition, i)) && is_countable (get_test (condition, i)))
      return get_test (condition, i);
  return NULL;
}

static gboolean
try_to_unlock (const SpChange *change, Evidence evidence, SpJournalType type, const char *id,
               const char *name, const SpCondition *condition)
{
  SpProfile *profile = evidence.profile;
  SpUnlocks *unlocks = type == SP_JOURNAL_ACHIEVEMENT ? &profile->achievements : &profile->themes;
  const SpConditionTest *measure = find_run_measure (condition);

  if (sp_unlocks_has (unlocks, id))
    return FALSE;
  if (evidence.run != NULL && evidence.run->needs_naming
      && !names_mode (condition, evidence.run->words[SP_FACT_MODE]))
    evidence.run = NULL;

  if (holds_but_for (&evidence, condition, NULL))
    {
      sp_unlocks_add (unlocks, id, change->date);
      sp_profile_add_to_journal (profile, type, change->date, name, 0);
      return TRUE;
    }
  if (measure != NULL && evidence.run != NULL && holds_but_for (&evidence, condition, measure))
    {
      guint64 reached = get_run_number (evidence.run, measure);

      sp_counts_add (unlocks->nearest, id,
                     reached - MIN (reached, sp_counts_get (unlocks->nearest, id)));
    }
  return FALSE;
}

/* The profile keeps them with the themes, under names that no theme can have. */
static char *
name_snake_style (const SpSnakeStyle *style)
{
  return g_strconcat (style->section == SP_SECTION_SNAKE_COLORS ? "color/" : "pattern/", style->id,
                      NULL);
}

static void
unlock_snake_styles (const SpChange *change, Evidence evidence, SpSection section,
                     SpOutcome *outcome)
{
  const GPtrArray *styles = sp_catalog_get_snake_styles (change->catalog, section);

  for (guint i = 0; i < styles->len; i++)
    {
      SpSnakeStyle *style = styles->pdata[i];
      g_autofree char *name = name_snake_style (style);

      if (style->unlock != NULL && !style->hidden
          && try_to_unlock (change, evidence, SP_JOURNAL_SNAKE_STYLE, name, style->name,
                            style->unlock))
        g_ptr_array_add (outcome->snake_styles, style);
    }
}

void
sp_profile_unlock (SpProfile *profile, const SpChange *change, SpOutcome *outcome)
{
  const GPtrArray *achievements = sp_catalog_get_achievements (change->catalog);
  const GPtrArray *themes = sp_catalog_get_themes (change->catalog);
  gboolean counts_as_shipped = change->origin == SP_ORIGIN_SHIPPED;
  Evidence evidence = { profile, change->catalog, change->facts, FALSE };
  guint n_before;

  /* One achievement can be the one that another was counting. */
  do
    {
      n_before = outcome->achievements->len;
      for (guint i = 0; i < achievements->len; i++)
        {
          SpAchievement *achievement = achievements->pdata[i];

          evidence.shipped_only = achievement->shipped;
          if ((counts_as_shipped || !achievement->shipped)
              && try_to_unlock (change, evidence, SP_JOURNAL_ACHIEVEMENT, achievement->id,
                                achievement->name, achievement->when))
            g_ptr_array_add (outcome->achievements, achievement);
        }
    }
  while (outcome->achievements->len > n_before);

  evidence.shipped_only = FALSE;
  for (guint i = 0; i < themes->len; i++)
    {
      SpTheme *theme = themes->pdata[i];

      if (theme->unlock != NULL
          && try_to_unlock (change, evidence, SP_JOURNAL_THEME, theme->id, theme->name,
                            theme->unlock))
        g_ptr_array_add (outcome->themes, theme);
    }
  unlock_snake_styles (change, evidence, SP_SECTION_SNAKE_COLORS, outcome);
  unlock_snake_styles (change, evidence, SP_SECTION_SNAKE_PATTERNS, outcome);
}

static double
get_fraction (SpUnlockState state)
{
  return state.target > 0 ? (double) state.current / (double) state.target : -1;
}

/* One test of the profile counts by its own number, several by how many pass, and alternatives by
 * the nearest of them. */
static SpUnlockState
measure_profile (const Evidence *evidence, const SpCondition *condition)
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
      SpUnlockState alternative = measure_profile (evidence, condition->any->pdata[i]);

      if (get_fraction (alternative) > get_fraction (state))
        state = alternative;
    }
  return state;
}

static SpUnlockState
get_state (const Evidence *evidence, const SpUnlocks *unlocks, const char *id,
           const SpCondition *condition)
{
  const SpConditionTest *measure = find_run_measure (condition);
  SpUnlockState state = measure_profile (evidence, condition);

  if (measure != NULL)
    state = (SpUnlockState){ .current = sp_counts_get (unlocks->nearest, id),
                             .target = measure->at_least };
  state.unlocked = sp_unlocks_has (unlocks, id);
  state.time = sp_unlocks_get_time (unlocks, id);
  state.current = state.unlocked ? state.target : MIN (state.current, state.target);
  return state;
}

SpUnlockState
sp_store_get_achievement_state (SpStore *self, const SpCatalog *catalog,
                                const SpAchievement *achievement)
{
  const Evidence evidence = { self->folder.profile, catalog, NULL, achievement->shipped };

  return get_state (&evidence, &evidence.profile->achievements, achievement->id, achievement->when);
}

static SpUnlockState
get_look_state (SpStore *self, const SpCatalog *catalog, const char *name,
                const SpCondition *unlock)
{
  const Evidence evidence = { self->folder.profile, catalog, NULL, FALSE };
  SpUnlockState state;

  if (unlock == NULL)
    return (SpUnlockState){ .unlocked = TRUE };

  /* What came after the player had earned it needs no further run. */
  state = get_state (&evidence, &evidence.profile->themes, name, unlock);
  state.unlocked = state.unlocked || holds_but_for (&evidence, unlock, NULL);
  return state;
}

SpUnlockState
sp_store_get_theme_state (SpStore *self, const SpCatalog *catalog, const SpTheme *theme)
{
  return get_look_state (self, catalog, theme->id, theme->unlock);
}

SpUnlockState
sp_store_get_snake_style_state (SpStore *self, const SpCatalog *catalog, const SpSnakeStyle *style)
{
  g_autofree char *name = name_snake_style (style);

  return get_look_state (self, catalog, name, style->unlock);
}

GStrv
sp_store_list_won_achievements (SpStore *self)
{
  return sp_unlocks_list (&self->folder.profile->achievements);
}
