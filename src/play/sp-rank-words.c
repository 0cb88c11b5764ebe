#include "play/sp-rank-words.h"

#include "content/sp-achievement.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

#define MOST_PAYERS_NAMED 3

/* The rank that is all that the theme asks for, or 0. */
static guint
get_rank_needed (const SpTheme *theme, SpFact rank)
{
  const SpConditionTest *test;

  if (theme->hidden || theme->unlock == NULL || theme->unlock->tests->len != 1
      || theme->unlock->any->len > 0)
    return 0;
  test = &g_array_index (theme->unlock->tests, SpConditionTest, 0);
  return test->fact == rank ? (guint) test->at_least : 0;
}

static const SpTheme *
find_next_theme (SpStore *store, const SpCatalog *catalog, SpFact rank)
{
  const GPtrArray *themes = sp_catalog_get_themes (catalog);
  const SpTheme *next = NULL;

  for (guint i = 0; i < themes->len; i++)
    {
      const SpTheme *theme = themes->pdata[i];
      guint needed = get_rank_needed (theme, rank);

      if (needed > 0 && (next == NULL || needed < get_rank_needed (next, rank))
          && !sp_store_get_theme_state (store, catalog, theme).unlocked)
        next = theme;
    }
  return next;
}

/* Adds the trials that pay this rank to a sentence about it. */
static char *
add_payers (const char *sentence, const SpCatalog *catalog, SpFact rank)
{
  const GPtrArray *presets = sp_catalog_get_difficulties (catalog);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < presets->len && names->len < MOST_PAYERS_NAMED; i++)
    {
      const SpRules *rules = presets->pdata[i];

      if (!rules->hidden
          && (rank == SP_FACT_PRESTIGE ? rules->reward.prestige : rules->reward.fishing) > 0)
        g_ptr_array_add (names, (char *) sp_translate_name (rules->name));
    }
  if (names->len == 0)
    return g_strdup (sentence);

  list = g_strjoinv (", ", (GStrv) names->pdata);
  /* Translators: a sentence about a rank, and then a list of trials. */
  return g_strdup_printf (_ ("%s Earned by each win of: %s."), sentence, list);
}

static char *
describe_next (const SpTheme *theme, SpFact rank)
{
  if (theme == NULL)
    return g_strdup (_ ("You have all that it unlocks"));
  return g_strdup_printf (rank == SP_FACT_PLAYER_LEVEL ? _ ("Next, at level %u: the theme %s")
                                                       : _ ("Next, at rank %u: the theme %s"),
                          get_rank_needed (theme, rank), sp_translate_name (theme->name));
}

SpRankWords
sp_describe_rank (SpStore *store, const SpCatalog *catalog, SpFact rank)
{
  SpRanks ranks = sp_store_get_ranks (store);
  SpRankWords words = { .next_theme = find_next_theme (store, catalog, rank) };

  words.next = describe_next (words.next_theme, rank);
  if (rank == SP_FACT_PRESTIGE)
    {
      words.title = g_strdup_printf (_ ("Prestige rank %u"), ranks.prestige);
      words.purpose = add_payers (_ ("A mark of hard wins, which unlocks themes and achievements."),
                                  catalog, rank);
    }
  else if (rank == SP_FACT_FISHING)
    {
      words.title = g_strdup_printf (_ ("Fishing rank %u of %u"), ranks.fishing,
                                     sp_catalog_get_progression (catalog)->max_fishing);
      words.purpose = add_payers (_ ("The rarest rank, with themes and achievements of its own."),
                                  catalog, rank);
    }
  else
    {
      words.title = g_strdup_printf (_ ("Level %u"), ranks.player_level);
      words.purpose = g_strdup (
          _ ("XP comes from trials, arcade scores and the first win of each challenge. Levels "
             "unlock themes."));
    }
  return words;
}

void
sp_rank_words_clear (SpRankWords *words)
{
  g_clear_pointer (&words->title, g_free);
  g_clear_pointer (&words->purpose, g_free);
  g_clear_pointer (&words->next, g_free);
}

/* How far along the Path the world lies that it asks for. Anything else comes last. */
static guint
find_place (const SpCatalog *catalog, const SpSnakeStyle *style)
{
  const GArray *tests = style->unlock->tests;
  const SpConditionTest *test = tests->len > 0 ? &g_array_index (tests, SpConditionTest, 0) : NULL;
  guint place = G_MAXUINT;

  if (test != NULL && test->fact == SP_FACT_WORLD_WON)
    g_ptr_array_find ((GPtrArray *) sp_catalog_get_worlds (catalog),
                      sp_catalog_find_world (catalog, test->subject), &place);
  return place;
}

const SpSnakeStyle *
sp_find_next_snake_style (SpStore *store, const SpCatalog *catalog)
{
  const SpSnakeStyle *next = NULL;
  guint64 best = 0;

  for (SpSection section = SP_SECTION_SNAKE_COLORS; section <= SP_SECTION_SNAKE_PATTERNS; section++)
    for (guint i = 0; i < sp_catalog_get_snake_styles (catalog, section)->len; i++)
      {
        const SpSnakeStyle *style = sp_catalog_get_snake_styles (catalog, section)->pdata[i];
        SpUnlockState state = sp_store_get_snake_style_state (store, catalog, style);
        guint64 percent = 100 * state.current / MAX (state.target, 1);

        if (!state.unlocked && !style->hidden
            && (next == NULL || percent > best
                || (percent == best && find_place (catalog, style) < find_place (catalog, next))))
          {
            next = style;
            best = percent;
          }
      }
  return next;
}
