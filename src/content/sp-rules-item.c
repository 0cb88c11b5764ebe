#include "content/sp-rules-item.h"

#include "codec/sp-mechanic-keys.h"
#include "codec/sp-rules-build.h"
#include "content/sp-reuse.h"

#include <glib/gi18n.h>
#include <string.h>

static const SpSetting *
look_up_food (const char *id, gpointer loader)
{
  const SpEntry *food = sp_loader_find_entry (loader, SP_SECTION_FOODS, id);

  return food != NULL && food->state == SP_ENTRY_GOOD ? food->merged : NULL;
}

/* A food that a file removes simply stops appearing, unless a map places it. */
static void
check_listed_food (SpLoader *loader, const SpSetting *listed)
{
  const SpEntry *food = sp_loader_find_entry (loader, SP_SECTION_FOODS, listed->id);
  g_autoptr (SpSetting) merged = NULL;

  if (food == NULL && sp_setting_defines_food (listed))
    sp_setting_check_required (listed, loader->report);
  else if (food == NULL || food->state == SP_ENTRY_BROKEN)
    sp_loader_report_bad_id (loader, SP_SECTION_FOODS, listed->id, listed->place);
  else if (food->state == SP_ENTRY_GOOD && sp_setting_get (listed, "effect") != NULL)
    {
      merged = sp_setting_override (food->merged, listed);
      sp_setting_check_required (merged, loader->report);
    }
}

static gboolean
check_food_ids (SpLoader *loader, const SpEntry *entry, const SpRules *rules)
{
  const SpSetting *foods = sp_setting_get (entry->merged, "foods");
  const SpSetting *legend = sp_setting_get (entry->merged, "board.legend");
  guint n_errors = sp_report_count_errors (loader->report);

  for (guint i = 0; foods != NULL && i < foods->n_children; i++)
    if (sp_setting_is_usable (foods->children[i]))
      check_listed_food (loader, foods->children[i]);
  if (legend != NULL)
    sp_setting_check_required (legend, loader->report);
  for (guint i = 0; legend != NULL && i < legend->n_children; i++)
    {
      const SpSetting *letter = legend->children[i];

      if (!sp_setting_is_usable (letter) || letter->text == NULL
          || look_up_food (letter->text, loader) != NULL
          || sp_rules_find_food (rules, letter->text) != NULL)
        continue;
      if (sp_find_tile_kind (letter->text) != SP_TILE_UNKNOWN)
        sp_report_error (loader->report, letter->place,
                         _ ("“%s” is a tile, not a food. Write { \"tile\": \"%s\" }."),
                         letter->text, letter->text);
      else
        sp_loader_report_bad_id (loader, SP_SECTION_FOODS, letter->text, letter->place);
    }
  return sp_report_count_errors (loader->report) == n_errors;
}

static void
check_side (SpLoader *loader, const SpEntry *entry, const char *path, guint actual)
{
  const SpSetting *side = sp_setting_get (entry->merged, path);

  if (side != NULL && side->number != actual)
    sp_report_warning (
        loader->report, side->place,
        _ ("The map decides the size of the board, so “%s” does nothing. Remove it."),
        side->key->name);
}

/* Whether a problem may only follow from an error that has been reported. */
static gboolean
involves_error (const SpEntry *entry, GStrv paths, gboolean foods_are_known)
{
  for (; *paths != NULL; paths++)
    {
      g_autofree char *top = g_strndup (*paths, strcspn (*paths, "."));
      const SpSetting *setting = sp_setting_find (entry->merged, *paths);
      const SpSetting *group = sp_setting_find (entry->merged, top);

      if ((setting != NULL && setting->broken)
          || (group != NULL && group->broken && group->n_children == 0))
        return TRUE;
      if (!foods_are_known && g_str_equal (*paths, "board.legend"))
        return TRUE;
    }
  return FALSE;
}

/* The topmost setting of the entry's own for the likeliest of these keys. */
static const SpSetting *
find_own (const SpEntry *entry, const char *const *paths, gboolean shipped)
{
  for (; *paths != NULL; paths++)
    for (guint i = entry->layers->len; i-- > 0;)
      {
        const SpLayer *layer = entry->layers->pdata[i];
        const SpSetting *setting = sp_setting_find (layer->setting, *paths);

        if (setting != NULL && (gboolean) layer->shipped == shipped)
          return setting;
      }
  return NULL;
}

static const SpSetting *
find_changed_food (const SpLoader *loader, const SpRules *rules)
{
  const GPtrArray *foods = loader->entries[SP_SECTION_FOODS];

  for (guint i = 0; i < foods->len; i++)
    {
      const SpEntry *food = foods->pdata[i];
      const SpLayer *top = food->layers->pdata[food->layers->len - 1];

      if (!top->shipped && top->setting != NULL
          && (top->setting->removed || sp_rules_find_food (rules, food->id) != NULL))
        return top->setting;
    }
  return NULL;
}

/* Shipped content is right until something is laid over it, so the player's lines come first. */
static const SpSetting *
blame (const SpLoader *loader, const SpEntry *entry, const SpRules *rules, const char *const *paths)
{
  const SpSetting *setting = find_own (entry, paths, FALSE);

  if (setting == NULL && sp_entry_is_shipped (entry) && g_strv_contains (paths, "foods"))
    setting = find_changed_food (loader, rules);
  return setting != NULL ? setting : find_own (entry, paths, TRUE);
}

static void
report_problem (SpLoader *loader, const SpEntry *entry, const SpRules *rules,
                const SpRulesProblem *problem, gboolean foods_are_known)
{
  g_auto (GStrv) paths = g_strsplit (problem->paths, " ", -1);
  const SpSetting *setting = blame (loader, entry, rules, (const char *const *) paths);
  SpPlace place = setting != NULL ? setting->place : entry->merged->place;

  /* An inherited warning has been given where it stands. */
  if (involves_error (entry, paths, foods_are_known)
      || (setting == NULL && problem->severity == SP_SEVERITY_WARNING))
    return;

  if (problem->cell != SP_NO_CELL && setting != NULL
      && setting == sp_setting_get (entry->merged, "board.map"))
    place = sp_setting_get_cell_place (setting, problem->cell);
  sp_report_take (loader->report, problem->severity, place, g_strdup (problem->message));
}

static gboolean
have_same_legend (const SpRules *one, const SpRules *other)
{
  for (guint i = 0; i < SP_LEGEND_SIZE; i++)
    if (!sp_tile_equal (&one->legend[i], &other->legend[i]))
      return FALSE;
  return TRUE;
}

/* Working out a large board takes a while, and neighbouring entries often share one. */
static const SpBoard *
get_board (SpLoader *loader, const SpRules *rules)
{
  const SpRules *last = loader->board_rules;

  /* Under gravity, what can be reached depends on the snakes and the foods as well. */
  if (last == NULL || sp_rules_has_gravity (rules) || sp_rules_has_gravity (last)
      || last->width != rules->width || last->height != rules->height || last->edges != rules->edges
      || g_strcmp0 (last->map, rules->map) != 0 || !have_same_legend (last, rules))
    {
      g_clear_pointer (&loader->board, sp_board_unref);
      g_clear_pointer (&loader->board_rules, sp_rules_unref);
      loader->board = sp_board_new (rules);
      loader->board_rules = sp_rules_ref (rules);
    }
  return loader->board;
}

/* A change to a food is no mistake because some shipped entry, which the player may never have
 * seen, cannot be played with it. Returns that entry's rules as they were shipped, or else NULL. */
static const SpRules *
spare_shipped_rules (SpLoader *loader, const SpEntry *entry, const SpRules *rules)
{
  const SpLayer *top = entry->layers->pdata[entry->layers->len - 1];
  const SpSetting *food = top->shipped ? find_changed_food (loader, rules) : NULL;
  g_autoptr (GArray) problems = NULL;

  if (food == NULL)
    return NULL;

  problems = sp_rules_find_problems_on (rules, get_board (loader, rules));
  for (guint i = 0; i < problems->len; i++)
    {
      const SpRulesProblem *problem = &g_array_index (problems, SpRulesProblem, i);

      if (problem->severity != SP_SEVERITY_ERROR)
        continue;
      if (!food->removed)
        sp_report_warning (loader->report, food->place, "%s", problem->message);
      return sp_catalog_find_rules (loader->catalog->shipped, entry->id);
    }
  return NULL;
}

/* The rules that the entry extends, if it has all of their foods and no others; or NULL. */
static const SpRules *
find_food_model (const SpEntry *entry)
{
  const SpEntry *parent = entry->parent;

  return parent != NULL && !parent->is_spared
                 && sp_settings_share_foods (entry->merged, parent->merged)
             ? parent->item
             : NULL;
}

/* Returns whether there is nothing at all to say about them. */
static gboolean
check_rules (SpLoader *loader, const SpEntry *entry, const SpRules *rules,
             gboolean foods_are_checked)
{
  guint n_problems = sp_report_count_problems (loader->report);
  gboolean foods_are_known = foods_are_checked || check_food_ids (loader, entry, rules);
  g_autoptr (GArray) problems = NULL;

  if (!entry->has_basis)
    return FALSE;

  check_side (loader, entry, "board.width", rules->width);
  check_side (loader, entry, "board.height", rules->height);
  problems = sp_rules_find_problems_on (rules, get_board (loader, rules));
  for (guint i = 0; i < problems->len; i++)
    report_problem (loader, entry, rules, &g_array_index (problems, SpRulesProblem, i),
                    foods_are_known);
  return problems->len == 0 && sp_report_count_problems (loader->report) == n_problems;
}

SpRules *
sp_loader_build_rules (SpLoader *loader, SpEntry *entry)
{
  SpKind kind = entry->section == SP_SECTION_CHALLENGES ? SP_KIND_CHALLENGE
                : entry->section == SP_SECTION_ARENAS   ? SP_KIND_ARENA
                                                        : SP_KIND_ARCADE;
  const SpRules *built = sp_loader_find_built_rules (loader, entry);
  const SpRules *model = find_food_model (entry);
  g_autoptr (SpRules) rules = NULL;
  const SpRules *spared;

  entry->is_flawless = built != NULL;
  entry->is_spared = FALSE;
  if (built != NULL)
    return sp_rules_ref (built);

  rules = model != NULL ? sp_rules_build_with_foods_of (entry->merged, entry->id, kind, model)
                        : sp_rules_build (entry->merged, entry->id, kind, look_up_food, loader);
  spared = spare_shipped_rules (loader, entry, rules);
  entry->is_spared = spared != NULL;
  if (spared != NULL)
    return sp_rules_ref (spared);

  if (kind == SP_KIND_ARCADE && sp_rules_has_goal (rules))
    rules->kind = SP_KIND_TRIAL;
  entry->is_flawless =
      check_rules (loader, entry, rules, model != NULL && entry->parent->is_flawless);
  return g_steal_pointer (&rules);
}
