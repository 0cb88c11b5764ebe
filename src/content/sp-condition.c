#include "content/sp-condition.h"

#include "content/sp-content-keys.h"
#include "daily/sp-daily.h"
#include "json/sp-spelling.h"

#include <glib/gi18n.h>

static void
clear_test (gpointer data)
{
  SpConditionTest *test = data;

  g_free (test->subject);
  g_strfreev (test->ids);
}

void
sp_condition_free (SpCondition *condition)
{
  g_array_unref (condition->tests);
  g_ptr_array_unref (condition->any);
  g_free (condition);
}

static void
check_keyword (SpLoader *loader, const SpFactInfo *info, const char *id, SpPlace place)
{
  SpSuggestion suggestion = { .typed = id };

  if (g_strv_contains (info->keywords, id))
    return;
  for (gsize i = 0; info->keywords[i] != NULL; i++)
    sp_suggestion_offer (&suggestion, info->keywords[i]);
  sp_report_error (loader->report, place, _ ("“%s” cannot be “%s”. Did you mean “%s”?"), info->key,
                   id, suggestion.nearest);
}

/* An id will do even if its entry is broken or removed: the condition then just does not hold. */
static void
check_id (SpLoader *loader, const SpFactInfo *info, const char *id, SpPlace place)
{
  SpSection section = info->ids == SP_FACT_IDS_RULES    ? SP_SECTION_DIFFICULTIES
                      : info->ids == SP_FACT_IDS_FOODS  ? SP_SECTION_FOODS
                      : info->ids == SP_FACT_IDS_WORLDS ? SP_SECTION_WORLDS
                                                        : SP_SECTION_CATEGORIES;

  if (info->ids == SP_FACT_IDS_KEYWORDS)
    check_keyword (loader, info, id, place);
  else if (!g_hash_table_contains (loader->catalog->items_by_id[section], id)
           && !(section == SP_SECTION_DIFFICULTIES && sp_daily_parse_id (id, NULL)))
    sp_loader_report_bad_id (loader, section, id, place);
}

static void
add_bounds (SpLoader *loader, SpCondition *condition, SpFact fact, const SpSetting *bounds)
{
  const SpSetting *least = sp_setting_get (bounds, "at_least");
  const SpSetting *most = sp_setting_get (bounds, "at_most");
  SpConditionTest test = {
    .fact = fact,
    .subject = g_strdup (bounds->id),
    .at_least = least != NULL ? least->number : 0,
    .at_most = most != NULL ? most->number : G_MAXUINT64,
  };

  if (test.at_least > test.at_most)
    sp_report_error (loader->report, bounds->place,
                     _ ("“at_least” is more than “at_most”, so this can never hold. Swap them."));
  if (bounds->id != NULL)
    check_id (loader, sp_fact_get_info (fact), bounds->id, bounds->place);
  g_array_append_val (condition->tests, test);
}

static void
add_ids (SpLoader *loader, SpCondition *condition, SpFact fact, const SpSetting *list)
{
  const SpFactInfo *info = sp_fact_get_info (fact);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();
  SpConditionTest test = { .fact = fact, .at_most = G_MAXUINT64 };

  for (guint i = 0; i < list->n_children; i++)
    {
      const SpSetting *item = list->children[i];

      if (!sp_setting_is_usable (item))
        continue;
      if (item->text != NULL)
        check_id (loader, info, item->text, item->place);
      g_strv_builder_add (ids, item->text != NULL ? item->text : info->keywords[item->number]);
    }
  test.ids = g_strv_builder_end (ids);
  g_array_append_val (condition->tests, test);
}

static void
add_fact (SpLoader *loader, SpCondition *condition, SpFact fact, const SpSetting *setting)
{
  SpConditionTest flag = { .fact = fact, .at_least = setting->number, .at_most = setting->number };

  switch (sp_fact_get_info (fact)->type)
    {
    case SP_FACT_TYPE_FLAG:
      g_array_append_val (condition->tests, flag);
      break;
    case SP_FACT_TYPE_NUMBER:
      add_bounds (loader, condition, fact, setting);
      break;
    case SP_FACT_TYPE_ID:
      add_ids (loader, condition, fact, setting);
      break;
    case SP_FACT_TYPE_NUMBER_BY_ID:
      for (guint i = 0; i < setting->n_children; i++)
        if (sp_setting_is_usable (setting->children[i]))
          add_bounds (loader, condition, fact, setting->children[i]);
    }
}

SpCondition *
sp_loader_build_condition (SpLoader *loader, const SpSetting *setting)
{
  const SpSetting *any = sp_setting_get (setting, "any");
  SpCondition *condition;

  if (setting == NULL)
    return NULL;

  condition = g_new (SpCondition, 1);
  condition->tests = g_array_new (FALSE, FALSE, sizeof (SpConditionTest));
  condition->any = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_condition_free);
  g_array_set_clear_func (condition->tests, clear_test);

  for (guint i = 0; i < setting->n_children; i++)
    {
      const SpSetting *child = setting->children[i];
      SpFact fact = child->key - sp_condition_get_key ()->children;

      if (fact == SP_N_FACTS || !sp_setting_is_usable (child))
        continue;
      add_fact (loader, condition, fact, child);
    }
  for (guint i = 0; any != NULL && i < any->n_children; i++)
    if (sp_setting_is_usable (any->children[i]))
      g_ptr_array_add (condition->any, sp_loader_build_condition (loader, any->children[i]));

  if (condition->tests->len == 0 && condition->any->len == 0 && !setting->broken)
    sp_report_error (loader->report, setting->place,
                     _ ("This condition asks for nothing. Add a key such as \"level\": 5."));
  return condition;
}
