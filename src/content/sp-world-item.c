#include "content/sp-world-item.h"

#include "content/sp-takeover.h"

#include <glib/gi18n.h>

gpointer
sp_loader_build_world (SpLoader *loader, const SpEntry *entry)
{
  SpWorld *world = g_new0 (SpWorld, 1);

  world->id = g_strdup (entry->id);
  sp_setting_fill (entry->merged, entry->merged->key, world);
  if (world->name == NULL)
    world->name = g_strdup (entry->id);
  world->shipped = sp_entry_is_shipped (entry);
  world->stops = g_ptr_array_new ();
  return world;
}

void
sp_world_free (gpointer data)
{
  SpWorld *world = data;

  g_ptr_array_unref (world->stops);
  g_free (world->id);
  g_free (world->name);
  g_free (world->story);
  g_free (world->ending);
  g_free (world);
}

/* NULL for what is removed or broken too, but that is no mistake of the world's. */
static gconstpointer
look_up (SpLoader *loader, SpSection section, const SpSetting *id)
{
  const SpEntry *entry = sp_loader_find_entry (loader, section, id->text);

  if (entry == NULL)
    sp_loader_report_bad_id (loader, section, id->text, id->place);
  return entry != NULL ? entry->item : NULL;
}

/* A shipped line is never blamed for what a player did elsewhere, since they could not mend it. */
static gboolean
may_blame (const SpLoader *loader, const SpEntry *entry, const SpSetting *stops)
{
  const SpLayer *first = entry->layers->pdata[0];

  return loader->catalog->shipped == NULL || !first->shipped
         || sp_setting_get (first->setting, "stops") != stops;
}

static void
add_stop (SpLoader *loader, SpWorld *world, const SpSetting *stop, gboolean blame)
{
  const SpRules *rules = look_up (loader, SP_SECTION_DIFFICULTIES, stop);
  const SpWorld *other = g_hash_table_lookup (loader->catalog->worlds_by_stop, stop->text);

  if (rules == NULL || rules->hidden)
    return;
  /* A shipped world means the shipped level, not the player's own of that id. */
  if (!blame && sp_catalog_is_taken_over (loader->catalog, SP_SECTION_DIFFICULTIES, rules->id))
    return;

  if (other == NULL && (rules->kind == SP_KIND_TRIAL || rules->kind == SP_KIND_CHALLENGE))
    {
      g_ptr_array_add (world->stops, (gpointer) rules);
      g_hash_table_insert (loader->catalog->worlds_by_stop, rules->id, world);
    }
  else if (blame && other != NULL)
    sp_report_warning (loader->report, stop->place,
                       _ ("“%s” is already a stop of “%s”, so it is left out here. To have it "
                          "twice, make a challenge that extends it."),
                       rules->id, other->id);
  else if (blame)
    sp_report_error (loader->report, stop->place,
                     _ ("“%s” cannot be a stop. Use a challenge, or a difficulty with a goal."),
                     rules->id);
}

void
sp_loader_link_worlds (SpLoader *loader)
{
  const GPtrArray *entries = loader->entries[SP_SECTION_WORLDS];

  for (guint i = 0; i < entries->len; i++)
    {
      const SpEntry *entry = entries->pdata[i];
      const SpSetting *theme = sp_setting_get (entry->merged, "theme");
      const SpSetting *dark_theme = sp_setting_get (entry->merged, "dark_theme");
      const SpSetting *stops = sp_setting_get (entry->merged, "stops");
      SpWorld *world = entry->item;

      if (world == NULL)
        continue;
      if (theme != NULL)
        world->theme = look_up (loader, SP_SECTION_THEMES, theme);
      world->dark_theme =
          dark_theme != NULL ? look_up (loader, SP_SECTION_THEMES, dark_theme) : world->theme;
      for (guint j = 0; stops != NULL && j < stops->n_children; j++)
        add_stop (loader, world, stops->children[j], may_blame (loader, entry, stops));
    }
}
