#include "content/sp-catalog-private.h"
#include "content/sp-takeover.h"

#include "codec/sp-rules-codec.h"
#include "content/sp-snake-style.h"
#include "json/sp-spelling.h"

const GPtrArray *
sp_catalog_get_diagnostics (const SpCatalog *catalog)
{
  return catalog->diagnostics;
}

const SpCatalog *
sp_catalog_get_shipped (const SpCatalog *catalog)
{
  return catalog->shipped != NULL ? catalog->shipped : catalog;
}

static gconstpointer
find_item (const SpCatalog *catalog, SpSection section, const char *typed)
{
  g_autofree char *id = typed != NULL ? sp_normalize_id (typed) : NULL;

  return id != NULL
             ? g_hash_table_lookup (catalog->items_by_id[sp_section_get_id_space (section)], id)
             : NULL;
}

const GPtrArray *
sp_catalog_get_difficulties (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_DIFFICULTIES];
}

const GPtrArray *
sp_catalog_get_challenges (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_CHALLENGES];
}

const GPtrArray *
sp_catalog_get_arenas (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_ARENAS];
}

const SpRules *
sp_catalog_find_rules (const SpCatalog *catalog, const char *id)
{
  return find_item (catalog, SP_SECTION_DIFFICULTIES, id);
}

const char *
sp_catalog_suggest_rules (const SpCatalog *catalog, const char *id)
{
  SpSuggestion suggestion = { .typed = id };

  for (SpSection section = SP_SECTION_DIFFICULTIES; section <= SP_SECTION_ARENAS; section++)
    for (guint i = 0; i < catalog->items[section]->len; i++)
      {
        const SpRules *rules = catalog->items[section]->pdata[i];

        sp_suggestion_offer_named (&suggestion, rules->id, rules->name);
      }
  return sp_suggestion_is_close (&suggestion) ? suggestion.nearest : NULL;
}

SpOrigin
sp_catalog_get_origin (const SpCatalog *catalog, const SpRules *rules)
{
  const SpRules *shipped = sp_catalog_find_rules (sp_catalog_get_shipped (catalog), rules->id);
  g_autofree char *expected = NULL;
  g_autofree char *actual = NULL;

  if (shipped == rules)
    return SP_ORIGIN_SHIPPED;
  if (shipped == NULL || sp_catalog_is_taken_over (catalog, SP_SECTION_DIFFICULTIES, rules->id))
    return SP_ORIGIN_PLAYER;

  expected = sp_rules_get_fingerprint (shipped);
  actual = sp_rules_get_fingerprint (rules);
  return g_str_equal (expected, actual) ? SP_ORIGIN_SHIPPED : SP_ORIGIN_MODIFIED;
}

const GPtrArray *
sp_catalog_get_foods (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_FOODS];
}

const SpFoodType *
sp_catalog_find_food (const SpCatalog *catalog, const char *id)
{
  return find_item (catalog, SP_SECTION_FOODS, id);
}

const GPtrArray *
sp_catalog_get_categories (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_CATEGORIES];
}

const SpCategory *
sp_catalog_find_category (const SpCatalog *catalog, const char *id)
{
  return find_item (catalog, SP_SECTION_CATEGORIES, id);
}

const GPtrArray *
sp_catalog_get_worlds (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_WORLDS];
}

const SpWorld *
sp_catalog_find_world (const SpCatalog *catalog, const char *id)
{
  return find_item (catalog, SP_SECTION_WORLDS, id);
}

const SpWorld *
sp_catalog_find_world_of (const SpCatalog *catalog, const char *rules_id)
{
  return rules_id != NULL ? g_hash_table_lookup (catalog->worlds_by_stop, rules_id) : NULL;
}

const GPtrArray *
sp_catalog_get_achievements (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_ACHIEVEMENTS];
}

const GPtrArray *
sp_catalog_get_themes (const SpCatalog *catalog)
{
  return catalog->items[SP_SECTION_THEMES];
}

const SpTheme *
sp_catalog_find_theme (const SpCatalog *catalog, const char *id)
{
  return find_item (catalog, SP_SECTION_THEMES, id);
}

const SpTheme *
sp_catalog_get_system_theme (const SpCatalog *catalog, SpSystemLook look)
{
  const GPtrArray *themes = catalog->items[SP_SECTION_THEMES];

  for (guint i = themes->len; look != SP_SYSTEM_LOOK_NONE && i-- > 0;)
    {
      const SpTheme *theme = themes->pdata[i];

      if (theme->system_look == look && theme->unlock == NULL)
        return theme;
    }
  return themes->len > 0 ? themes->pdata[0] : catalog->plain_theme;
}

const GPtrArray *
sp_catalog_get_snake_styles (const SpCatalog *catalog, SpSection section)
{
  return catalog->items[section];
}

const SpSnakeStyle *
sp_catalog_find_snake_style (const SpCatalog *catalog, SpSection section, const char *id)
{
  return find_item (catalog, section, id);
}

const SpProgression *
sp_catalog_get_progression (const SpCatalog *catalog)
{
  static const SpProgression none;
  const SpProgression *progression = find_item (catalog, SP_SECTION_PROGRESSION, SP_PROGRESSION_ID);

  if (progression != NULL)
    return progression;
  return catalog->shipped != NULL ? sp_catalog_get_progression (catalog->shipped) : &none;
}
