#include "content/sp-resolve.h"

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "content/sp-content-keys.h"
#include "content/sp-items.h"
#include "content/sp-layers.h"
#include "content/sp-reuse.h"
#include "content/sp-takeover.h"
#include "content/sp-world-item.h"
#include "daily/sp-daily.h"
#include "json/sp-json-io.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>

/* Making daily challenges must not hold up the game. */
#define MAX_DAILIES 400u

static void
free_entry (gpointer data)
{
  SpEntry *entry = data;

  g_clear_pointer (&entry->merged, sp_setting_unref);
  g_ptr_array_unref (entry->layers);
  g_free (entry->id);
  g_free (entry);
}

/* Rules may extend a daily challenge, which is in no file. */
static SpSetting *
read_daily_setting (const GDate *day)
{
  g_autoptr (SpRules) rules = sp_daily_new_rules (day);
  g_autoptr (JsonNode) node = sp_rules_to_json (rules);
  g_autofree char *text = sp_json_to_string (node, FALSE);
  g_autoptr (SpSource) source = sp_source_new (rules->id, text, strlen (text));
  g_autoptr (SpReport) report = sp_report_new ();

  return sp_setting_parse (sp_kind_get_key (rules->kind), source, report);
}

/* As sp_loader_find_entry(), but a daily challenge is made when it is first asked for. */
static SpEntry *
find_parent (SpLoader *loader, SpSection section, const SpSetting *extends)
{
  SpEntry *entry = sp_loader_find_entry (loader, section, extends->text);
  GDate day;

  if (entry != NULL || sp_section_get_id_space (section) != SP_SECTION_DIFFICULTIES
      || !sp_daily_parse_id (extends->text, &day))
    return entry;
  if (loader->dailies->len == MAX_DAILIES)
    {
      sp_report_error (loader->report, extends->place,
                       _ ("“%s” has more than %u items, which is the limit."), "daily-YYYY-MM-DD",
                       MAX_DAILIES);
      return NULL;
    }

  entry = g_new (SpEntry, 1);
  *entry = (SpEntry){ .id = g_strdup (extends->text),
                      .section = SP_SECTION_CHALLENGES,
                      .layers = g_ptr_array_new (),
                      .state = SP_ENTRY_GOOD,
                      .merged = read_daily_setting (&day) };
  g_ptr_array_add (loader->dailies, entry);
  g_hash_table_insert (loader->entries_by_id[SP_SECTION_DIFFICULTIES], entry->id, entry);
  return entry;
}

static gboolean
admit_layer (SpLoader *loader, const SpLayer *layer, const SpEntry *entry)
{
  const SpSetting *setting = layer->setting;

  if (entry != NULL && entry->section != layer->section)
    sp_report_error (
        loader->report, setting->place,
        _ ("“%s” is already an id in “%s”. Move this there to change it, or choose another id."),
        entry->id, sp_section_get_key (entry->section)->name);
  else if (sp_section_get_id_space (layer->section) == SP_SECTION_DIFFICULTIES
           && sp_daily_parse_id (setting->id, NULL))
    sp_report_error (loader->report, setting->place,
                     _ ("“%s” is the id of a daily challenge. Choose another."), setting->id);
  else if (entry == NULL && loader->n_own_entries[layer->section] == SP_MAX_ENTRIES)
    sp_report_error (loader->report, (SpPlace){ setting->place.source, 0 },
                     _ ("With this file, “%s” has more than 20,000 entries, which is the limit. "
                        "The rest are left out."),
                     sp_section_get_key (layer->section)->name);
  else
    return TRUE;
  return FALSE;
}

/* Two levels that have one id by chance merge into a third, which nobody drew. */
static void
check_second_map (SpLoader *loader, const SpEntry *entry, const SpLayer *layer)
{
  const SpSetting *map = sp_setting_get (layer->setting, "board.map");

  for (guint i = entry->layers->len; map != NULL && i-- > 0;)
    {
      const SpLayer *lower = entry->layers->pdata[i];
      const SpSetting *other = sp_setting_get (lower->setting, "board.map");
      g_autofree char *name = NULL;
      g_autofree char *other_name = NULL;

      if (lower->shipped || lower->setting->removed
          || (other != NULL && g_str_equal (other->text, map->text)))
        return;
      if (other == NULL)
        continue;

      name = sp_fit_file_name (map->place.source->path);
      other_name = sp_fit_file_name (other->place.source->path);
      sp_report_warning (
          loader->report, map->place,
          _ ("Both “%s” and “%s” give a map for “%s”, so this one replaces the other "
             "and their keys are mixed. To keep both, change the id in one file."),
          other_name, name, entry->id);
      return;
    }
}

static void
add_layer (SpLoader *loader, SpLayer *layer)
{
  SpEntry *entry = sp_loader_find_entry (loader, layer->section, layer->setting->id);

  if (layer->shipped
      && sp_catalog_is_taken_over (loader->catalog, layer->section, layer->setting->id))
    return;
  if (!admit_layer (loader, layer, entry))
    {
      g_clear_pointer (&layer->setting, sp_setting_unref);
      return;
    }

  layer->first = entry == NULL;
  if (layer->first && layer->setting->removed)
    sp_report_warning (loader->report, layer->setting->place,
                       _ ("There is no “%s” to remove. Check its spelling."), layer->setting->id);
  if (entry == NULL)
    {
      entry = g_new (SpEntry, 1);
      *entry = (SpEntry){ .id = g_strdup (layer->setting->id),
                          .section = layer->section,
                          .layers = g_ptr_array_new () };
      loader->n_own_entries[entry->section] += !layer->shipped;
      g_ptr_array_add (loader->entries[entry->section], entry);
      g_hash_table_insert (loader->entries_by_id[sp_section_get_id_space (entry->section)],
                           entry->id, entry);
    }
  if (!layer->first)
    check_second_map (loader, entry, layer);
  g_ptr_array_add (entry->layers, layer);
}

/* NULL if no layer is left. */
static SpSetting *
merge_layers (const SpEntry *entry)
{
  SpSetting *merged = NULL;

  for (guint i = 0; i < entry->layers->len; i++)
    {
      const SpLayer *layer = entry->layers->pdata[i];

      if (layer->setting != NULL)
        {
          g_autoptr (SpSetting) below = merged;

          merged = sp_setting_merge (below, layer->setting, 0);
        }
    }
  return merged;
}

static gboolean
reject_broken_layers (SpLoader *loader, const SpEntry *entry)
{
  gboolean any = FALSE;

  for (guint i = 0; i < entry->layers->len; i++)
    {
      SpLayer *layer = entry->layers->pdata[i];

      if (layer->setting != NULL && layer->setting->broken)
        {
          sp_loader_reject_layer (loader, layer);
          any = TRUE;
        }
    }
  return any;
}

/* The one from the file where the error stands, or else the top one. */
static void
reject_blamed_layer (SpLoader *loader, const SpEntry *entry)
{
  SpLayer *blamed = NULL;

  for (guint i = entry->layers->len; i-- > 0;)
    {
      SpLayer *layer = entry->layers->pdata[i];

      if (layer->setting != NULL
          && (blamed == NULL
              || sp_report_last_error_is_in (loader->report, layer->setting->place.source)))
        blamed = layer;
    }
  sp_loader_reject_layer (loader, blamed);
}

static void
inherit (SpLoader *loader, SpEntry *entry, const SpSetting *own, const SpEntry *parent)
{
  const SpSetting *extends = sp_setting_find (own, "extends");
  gboolean inherits = parent != NULL && parent->state == SP_ENTRY_GOOD;

  if (parent != NULL && parent->state == SP_ENTRY_RESOLVING)
    sp_report_error (
        loader->report, extends->place,
        _ ("“%s” extends “%s”, which leads back to it in a loop. Remove one “extends”."), entry->id,
        parent->id);
  else if (!inherits && sp_setting_is_usable (extends))
    sp_loader_report_bad_id (loader, entry->section, extends->text, extends->place);

  g_clear_pointer (&entry->merged, sp_setting_unref);
  entry->merged = sp_setting_merge (inherits ? parent->merged : NULL, own, SP_KEY_NOT_INHERITED);
  entry->parent = inherits ? parent : NULL;
  entry->has_basis = inherits || extends == NULL || extends->removed;
}

/* Builds the entry, or rejects a layer of it, or returns the entry that must be built first. */
static SpEntry *
attempt (SpLoader *loader, SpEntry *entry)
{
  g_autoptr (SpSetting) own = merge_layers (entry);
  const SpSetting *extends = sp_setting_get (own, "extends");
  SpEntry *parent = extends != NULL ? find_parent (loader, entry->section, extends) : NULL;
  guint n_errors = sp_report_count_errors (loader->report);

  entry->state = SP_ENTRY_RESOLVING;
  if (parent != NULL && parent->state == SP_ENTRY_WAITING)
    return parent;
  if (own == NULL || own->removed)
    {
      reject_broken_layers (loader, entry);
      entry->state = own == NULL ? SP_ENTRY_BROKEN : SP_ENTRY_REMOVED;
      return NULL;
    }

  inherit (loader, entry, own, parent);
  entry->item = sp_loader_build_item (loader, entry);
  if (!reject_broken_layers (loader, entry))
    {
      if (sp_report_count_errors (loader->report) == n_errors)
        entry->state = SP_ENTRY_GOOD;
      else
        reject_blamed_layer (loader, entry);
    }
  if (entry->state != SP_ENTRY_GOOD)
    sp_section_get_free_func (entry->section) (g_steal_pointer (&entry->item));
  return NULL;
}

/* With a stack of its own, since a chain of extends can be thousands long. */
static void
resolve_entry (SpLoader *loader, SpEntry *entry)
{
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();

  g_ptr_array_add (stack, entry);
  while (stack->len > 0)
    {
      SpEntry *top = stack->pdata[stack->len - 1];
      SpEntry *needed = NULL;

      if (top->state == SP_ENTRY_WAITING || top->state == SP_ENTRY_RESOLVING)
        needed = attempt (loader, top);
      else
        g_ptr_array_remove_index (stack, stack->len - 1);
      if (needed != NULL)
        g_ptr_array_add (stack, needed);
    }
}

/* A shipped entry that another of the player's changes made impossible plays as it was shipped. */
static void
fall_back_to_shipped (const SpLoader *loader, SpEntry *entry)
{
  const SpCatalog *shipped = loader->catalog->shipped;
  const SpRules *rules = shipped != NULL ? sp_catalog_find_rules (shipped, entry->id) : NULL;

  if (rules != NULL && sp_kind_get_section (rules->kind) == entry->section)
    entry->item = sp_rules_ref (rules);
}

static void
resolve_section (SpLoader *loader, SpSection section)
{
  for (guint i = 0; i < loader->entries[section]->len; i++)
    {
      SpEntry *entry = loader->entries[section]->pdata[i];

      resolve_entry (loader, entry);
      if (entry->state == SP_ENTRY_BROKEN)
        fall_back_to_shipped (loader, entry);
      if (entry->item != NULL)
        g_ptr_array_add (loader->catalog->items[section], entry->item);
      g_hash_table_insert (loader->catalog->items_by_id[sp_section_get_id_space (section)],
                           g_strdup (entry->id), entry->item);
      sp_loader_keep_recipe (loader, entry);
    }
  if (section == SP_SECTION_FOODS)
    sp_loader_check_donor (loader);
  if (section == SP_SECTION_CATEGORIES)
    sp_loader_add_named_categories (loader);
}

void
sp_loader_resolve (SpLoader *loader)
{
  loader->dailies = g_ptr_array_new_with_free_func (free_entry);
  for (SpSection section = 0; section < SP_N_SECTIONS; section++)
    {
      loader->entries[section] = g_ptr_array_new_with_free_func (free_entry);
      loader->entries_by_id[section] = g_hash_table_new (g_str_hash, g_str_equal);
    }
  for (guint i = 0; i < loader->catalog->files->len; i++)
    {
      const SpContentFile *file = loader->catalog->files->pdata[i];

      for (guint j = 0; j < file->layers->len; j++)
        add_layer (loader, &g_array_index (file->layers, SpLayer, j));
    }

  for (SpSection section = 0; section < SP_N_SECTIONS; section++)
    resolve_section (loader, section);
  sp_loader_link_worlds (loader);

  g_clear_pointer (&loader->dailies, g_ptr_array_unref);
  g_clear_pointer (&loader->board, sp_board_unref);
  g_clear_pointer (&loader->board_rules, sp_rules_unref);
  for (SpSection section = 0; section < SP_N_SECTIONS; section++)
    {
      g_clear_pointer (&loader->entries_by_id[section], g_hash_table_unref);
      g_clear_pointer (&loader->entries[section], g_ptr_array_unref);
    }
}
