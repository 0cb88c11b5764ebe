#include "progress/sp-unlocks.h"

#include "progress/sp-evidence.h"

static gboolean
try_to_unlock (const SpChange *change, SpEvidence evidence, SpJournalType type, const char *id,
               const char *name, const SpCondition *condition)
{
  SpProfile *profile = evidence.profile;
  SpUnlocks *unlocks = type == SP_JOURNAL_ACHIEVEMENT ? &profile->achievements : &profile->themes;
  const SpConditionTest *measure = sp_condition_find_run_measure (condition);

  if (sp_unlocks_has (unlocks, id))
    return FALSE;
  if (evidence.run != NULL && evidence.run->needs_naming
      && !sp_condition_names_mode (condition, evidence.run->words[SP_FACT_MODE]))
    evidence.run = NULL;

  if (sp_evidence_meets (&evidence, condition, NULL))
    {
      sp_unlocks_add (unlocks, id, change->date);
      sp_profile_add_to_journal (profile, type, change->date, name, 0);
      return TRUE;
    }
  if (measure != NULL && evidence.run != NULL && sp_evidence_meets (&evidence, condition, measure))
    {
      guint64 reached = sp_run_facts_get_number (evidence.run, measure);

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
unlock_snake_styles (const SpChange *change, SpEvidence evidence, SpSection section,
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
  SpEvidence evidence = { profile, change->catalog, change->facts, FALSE };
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

static SpUnlockState
get_state (const SpEvidence *evidence, const SpUnlocks *unlocks, const char *id,
           const SpCondition *condition)
{
  const SpConditionTest *measure = sp_condition_find_run_measure (condition);
  SpUnlockState state = sp_evidence_measure (evidence, condition);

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
  const SpEvidence evidence = { self->folder.profile, catalog, NULL, achievement->shipped };

  return get_state (&evidence, &evidence.profile->achievements, achievement->id, achievement->when);
}

static SpUnlockState
get_look_state (SpStore *self, const SpCatalog *catalog, const char *name,
                const SpCondition *unlock)
{
  const SpEvidence evidence = { self->folder.profile, catalog, NULL, FALSE };
  SpUnlockState state;

  if (unlock == NULL)
    return (SpUnlockState){ .unlocked = TRUE };

  /* What came after the player had earned it needs no further run. */
  state = get_state (&evidence, &evidence.profile->themes, name, unlock);
  state.unlocked = state.unlocked || sp_evidence_meets (&evidence, unlock, NULL);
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
