#include "content/sp-reuse.h"

#include "codec/sp-rules-keys.h"

static const SpSetting *
find_recipe (const SpCatalog *catalog, SpSection section, const char *id)
{
  return g_hash_table_lookup (catalog->recipes[section], id);
}

static gboolean
has_same_foods (const SpCatalog *catalog, const SpCatalog *donor)
{
  GHashTableIter iter;
  gpointer id;

  g_hash_table_iter_init (&iter, donor->items_by_id[SP_SECTION_FOODS]);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    if (!g_hash_table_contains (catalog->items_by_id[SP_SECTION_FOODS], id)
        || find_recipe (donor, SP_SECTION_FOODS, id) == NULL
        || !sp_setting_equal (find_recipe (donor, SP_SECTION_FOODS, id),
                              find_recipe (catalog, SP_SECTION_FOODS, id)))
      return FALSE;
  return find_recipe (donor, SP_SECTION_FOODS, SP_DEFAULT_FOOD) != NULL;
}

void
sp_loader_check_donor (SpLoader *loader)
{
  if (loader->donor != NULL && !has_same_foods (loader->catalog, loader->donor))
    loader->donor = NULL;
}

/* Rules can define a food themselves, and a food entry of that id may have come since. */
static gboolean
has_new_food (const SpLoader *loader, const SpRules *rules)
{
  GHashTable *before = loader->donor->items_by_id[SP_SECTION_FOODS];
  GHashTable *now = loader->catalog->items_by_id[SP_SECTION_FOODS];

  for (guint i = 0; g_hash_table_size (now) > g_hash_table_size (before) && i < rules->n_foods; i++)
    if (g_hash_table_contains (now, rules->foods[i].id)
        && !g_hash_table_contains (before, rules->foods[i].id))
      return TRUE;
  return FALSE;
}

const SpRules *
sp_loader_find_built_rules (const SpLoader *loader, const SpEntry *entry)
{
  const SpRules *rules;

  if (loader->donor == NULL
      || !sp_setting_equal (find_recipe (loader->donor, entry->section, entry->id), entry->merged))
    return NULL;

  rules = g_hash_table_lookup (loader->donor->items_by_id[SP_SECTION_DIFFICULTIES], entry->id);
  return has_new_food (loader, rules) ? NULL : rules;
}

void
sp_loader_keep_recipe (const SpLoader *loader, const SpEntry *entry)
{
  if (entry->state == SP_ENTRY_GOOD && (entry->section == SP_SECTION_FOODS || entry->is_flawless))
    g_hash_table_insert (loader->catalog->recipes[entry->section], entry->merged->id,
                         sp_setting_ref (entry->merged));
}
