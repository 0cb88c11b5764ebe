#include "app/preferences/sp-condition-words.h"

#include "content/sp-translate.h"

#include <glib/gi18n.h>

static char *
describe_world (const SpWorld *world, guint percent)
{
  guint n_stops;

  if (world == NULL)
    return NULL;
  if (percent >= 100 || world->stops->len == 0)
    /* Translators: %s is a world of the Path. */
    return g_strdup_printf (_ ("Win every stop of %s"), sp_translate_name (world->name));

  n_stops = (percent * world->stops->len + 99) / 100;
  /* Translators: %s is a world of the Path. */
  return g_strdup_printf (ngettext ("Win %u stop of %s", "Win %u stops of %s", n_stops), n_stops,
                          sp_translate_name (world->name));
}

/* NULL unless the test asks for a least number of something that has words of its own. */
static char *
describe_least (const SpConditionTest *test, const SpCatalog *catalog)
{
  guint n = (guint) MIN (test->at_least, G_MAXUINT);

  if (test->at_most != G_MAXUINT64)
    return NULL;

  switch (test->fact)
    {
    case SP_FACT_PLAYER_LEVEL:
      return g_strdup_printf (_ ("Reach level %u"), n);
    case SP_FACT_PRESTIGE:
      return g_strdup_printf (_ ("Reach prestige rank %u"), n);
    case SP_FACT_FISHING:
      return g_strdup_printf (_ ("Reach fishing rank %u"), n);
    case SP_FACT_SCORE:
      return g_strdup_printf (
          ngettext ("Score %u point in one run", "Score %u points in one run", n), n);
    case SP_FACT_WINS:
      return g_strdup_printf (ngettext ("Win %u run", "Win %u runs", n), n);
    case SP_FACT_CHALLENGES_WON:
      return g_strdup_printf (ngettext ("Win %u challenge", "Win %u challenges", n), n);
    case SP_FACT_ACHIEVEMENTS:
      return g_strdup_printf (ngettext ("Earn %u achievement", "Earn %u achievements", n), n);
    case SP_FACT_WORLD_WON:
      return describe_world (sp_catalog_find_world (catalog, test->subject), n);
    default:
      return NULL;
    }
}

/* Any other test is given as it stands in the player's own file. */
static char *
quote_test (const SpConditionTest *test)
{
  const SpFactInfo *fact = sp_fact_get_info (test->fact);
  GString *text = g_string_new (fact->key);
  g_autofree char *ids = test->ids != NULL ? g_strjoinv (" / ", test->ids) : NULL;

  if (test->subject != NULL)
    g_string_append_printf (text, " %s", test->subject);
  if (fact->type == SP_FACT_TYPE_ID)
    g_string_append_printf (text, ": %s", ids);
  else if (fact->type == SP_FACT_TYPE_FLAG)
    g_string_append (text, test->at_least > 0 ? ": true" : ": false");
  else if (test->at_most == G_MAXUINT64)
    g_string_append_printf (text, " ≥ %" G_GUINT64_FORMAT, test->at_least);
  else
    g_string_append_printf (text, ": %" G_GUINT64_FORMAT "–%" G_GUINT64_FORMAT, test->at_least,
                            test->at_most);
  return g_string_free (text, FALSE);
}

char *
sp_describe_condition (const SpCondition *condition, const SpCatalog *catalog)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < condition->tests->len; i++)
    {
      const SpConditionTest *test = &g_array_index (condition->tests, SpConditionTest, i);
      char *words = describe_least (test, catalog);

      g_ptr_array_add (lines, words != NULL ? words : quote_test (test));
    }
  for (guint i = 0; i < condition->any->len; i++)
    {
      /* Translators: it stands on a line between two ways to unlock a theme. */
      const char *between = _ ("or");

      if (i > 0)
        g_ptr_array_add (lines, g_strdup (between));
      g_ptr_array_add (lines, sp_describe_condition (condition->any->pdata[i], catalog));
    }
  return g_strjoinv ("\n", (char **) lines->pdata);
}
