#include "content/sp-control.h"

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "codec/sp-rules-keys.h"
#include "content/sp-control-item.h"

#include <glib/gi18n.h>

static const char *
get_text (const SpSetting *setting, const char *key, const char *fallback)
{
  const SpSetting *text = sp_setting_get (setting, key);

  return text != NULL ? text->text : fallback;
}

static void
check_foods (SpLoader *loader, const SpSetting *changes)
{
  const SpSetting *foods = sp_setting_get (changes, "foods");

  for (guint i = 0; foods != NULL && i < foods->n_children; i++)
    {
      const SpSetting *food = foods->children[i];

      if (sp_setting_is_usable (food) && !sp_setting_defines_food (food)
          && sp_loader_find_entry (loader, SP_SECTION_FOODS, food->id) == NULL)
        sp_loader_report_bad_id (loader, SP_SECTION_FOODS, food->id, food->place);
    }
}

gpointer
sp_loader_build_control (SpLoader *loader, const SpEntry *entry)
{
  const SpSetting *choices = sp_setting_get (entry->merged, "choices");
  const SpSetting *start = sp_setting_get (entry->merged, "start");
  SpControl *control = g_new0 (SpControl, 1);

  control->id = g_strdup (entry->id);
  control->name = g_strdup (get_text (entry->merged, "name", entry->id));
  control->setting = sp_setting_ref (entry->merged);
  control->choices = g_new (SpControlChoice, choices != NULL ? choices->n_children : 0);
  for (guint i = 0; choices != NULL && i < choices->n_children; i++)
    {
      const SpSetting *changes = choices->children[i];
      const char *name = get_text (changes, "name", changes->id);

      if (!sp_setting_is_usable (changes))
        continue;
      check_foods (loader, changes);
      if (control->start == NULL || (start != NULL && g_str_equal (start->text, changes->id)))
        control->start = &control->choices[control->n_choices];
      control->choices[control->n_choices++] =
          (SpControlChoice){ changes->id, name, get_text (changes, "description", name), changes };
    }

  if (entry->merged->broken)
    return control;
  if (control->start == NULL)
    sp_report_error (loader->report, entry->merged->place,
                     _ ("“%s” has nothing to choose. Give it “choices”."), entry->id);
  else if (start != NULL && !g_str_equal (start->text, control->start->id))
    sp_report_error (loader->report, start->place, _ ("“%s” is not one of the choices of “%s”."),
                     start->text, entry->id);
  return control;
}

void
sp_control_free (gpointer data)
{
  SpControl *control = data;

  sp_setting_unref (control->setting);
  g_free (control->choices);
  g_free (control->name);
  g_free (control->id);
  g_free (control);
}

const GPtrArray *
sp_catalog_get_controls (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_CUSTOM_GAME];
}

/* Takes @node, which the game wrote. */
static SpSetting *
read_back (const SpKey *key, JsonNode *node)
{
  g_autoptr (JsonNode) taken = node;
  g_autoptr (SpReport) report = sp_report_new ();

  return sp_setting_read (key, &(SpValue){ .node = taken }, report);
}

typedef struct
{
  const SpCatalog *catalog;
  const SpRules *rules;
  GPtrArray *settings; /* owns those that were looked up */
} Foods;

static const SpFoodType *
find_food (const char *id, gpointer data)
{
  const Foods *foods = data;
  const SpFoodType *food = sp_catalog_find_food (foods->catalog, id);

  return food != NULL || foods->rules == NULL ? food : sp_rules_find_food (foods->rules, id);
}

static const SpSetting *
look_up_food (const char *id, gpointer data)
{
  const Foods *foods = data;
  const SpFoodType *food = find_food (id, data);

  if (food == NULL)
    return NULL;
  g_ptr_array_add (foods->settings, read_back (&sp_food_key, sp_food_type_to_short_json (food)));
  return foods->settings->pdata[foods->settings->len - 1];
}

static const SpFoodType *
find_catalog_food (const char *id, gpointer catalog)
{
  return sp_catalog_find_food (catalog, id);
}

SpRules *
sp_control_choice_apply (const SpControlChoice *choice, const SpRules *rules,
                         const SpCatalog *catalog)
{
  g_autoptr (GPtrArray) settings =
      g_ptr_array_new_with_free_func ((GDestroyNotify) sp_setting_unref);
  Foods foods = { catalog, rules, settings };
  g_autoptr (SpSetting) below =
      rules != NULL ? read_back (
          &sp_difficulty_key, sp_rules_to_short_json (rules, find_catalog_food, (gpointer) catalog))
                    : NULL;
  g_autoptr (SpSetting) merged = sp_setting_merge (below, choice->changes, 0);
  SpRules *changed = sp_rules_build (merged, rules != NULL ? rules->id : choice->id, SP_KIND_ARCADE,
                                     look_up_food, &foods);

  if (rules != NULL)
    {
      g_free (changed->name);
      g_free (changed->description);
      changed->name = g_strdup (rules->name);
      changed->description = g_strdup (rules->description);
    }
  if (sp_rules_has_goal (changed))
    changed->kind = SP_KIND_TRIAL;
  return changed;
}
