/* Makes catalogues, and says what their files did. */

#include "codec/sp-rules-build.h"
#include "content/sp-file-search.h"
#include "content/sp-items.h"
#include "content/sp-layers.h"
#include "content/sp-resolve.h"
#include "content/sp-takeover.h"

#include <glib/gi18n.h>
#include <string.h>

static SpCatalog *
new_catalog (const SpCatalog *shipped)
{
  SpCatalog *catalog = g_atomic_rc_box_new0 (SpCatalog);

  catalog->files = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_content_file_free);
  catalog->files_by_path = g_hash_table_new (g_str_hash, g_str_equal);
  catalog->shipped = shipped != NULL ? sp_catalog_ref (shipped) : NULL;
  catalog->worlds_by_stop = g_hash_table_new (g_str_hash, g_str_equal);
  catalog->plain_theme = sp_theme_new ("default", NULL);
  for (SpSection section = 0; section < SP_N_SECTIONS; section++)
    {
      catalog->items[section] = g_ptr_array_new_with_free_func (sp_section_get_free_func (section));
      catalog->items_by_id[section] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      catalog->taken_over[section] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      catalog->recipes[section] =
          g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) sp_setting_unref);
    }
  return catalog;
}

static void
clear_catalog (gpointer data)
{
  SpCatalog *catalog = data;

  for (SpSection section = 0; section < SP_N_SECTIONS; section++)
    {
      g_hash_table_unref (catalog->items_by_id[section]);
      g_hash_table_unref (catalog->taken_over[section]);
      g_hash_table_unref (catalog->recipes[section]);
      g_ptr_array_unref (catalog->items[section]);
    }
  sp_section_get_free_func (SP_SECTION_THEMES) (catalog->plain_theme);
  g_hash_table_unref (catalog->worlds_by_stop);
  g_ptr_array_unref (catalog->diagnostics);
  g_hash_table_unref (catalog->files_by_path);
  g_ptr_array_unref (catalog->files);
  g_clear_pointer (&catalog->first_ids, g_key_file_unref);
  g_clear_pointer (&catalog->shipped, sp_catalog_unref);
}

SpCatalog *
sp_catalog_ref (const SpCatalog *catalog)
{
  return g_atomic_rc_box_acquire ((SpCatalog *) catalog);
}

void
sp_catalog_unref (SpCatalog *catalog)
{
  g_atomic_rc_box_release_full (catalog, clear_catalog);
}

static SpCatalog *
finish (SpLoader *loader)
{
  sp_catalog_find_takeovers (loader->catalog);
  sp_loader_resolve (loader);
  loader->catalog->diagnostics = sp_report_list (loader->report);
  return loader->catalog;
}

/* Takes the files out of their array. @shipped is NULL for the shipped files themselves. */
static SpCatalog *
load_files (const SpCatalog *shipped, GPtrArray *files, const SpCatalog *previous, SpReport *report)
{
  SpLoader loader = { .catalog = new_catalog (shipped),
                      .previous = previous,
                      .donor = previous != NULL ? previous : shipped,
                      .report = report };
  gsize n_files;
  g_autofree gpointer *taken = g_ptr_array_steal (files, &n_files);

  if (shipped != NULL)
    sp_loader_reuse_files (&loader, shipped, SP_N_SECTIONS);
  for (guint i = 0; i < loader.catalog->files->len; i++)
    sp_report_add_source (report, ((SpContentFile *) loader.catalog->files->pdata[i])->source);
  for (gsize i = 0; i < n_files; i++)
    sp_loader_take_file (&loader, taken[i], shipped == NULL);
  return finish (&loader);
}

static GPtrArray *
read_files (const SpContentSources *sources, gboolean shipped, const SpCatalog *previous)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  GPtrArray *files = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_content_file_free);

  if (shipped)
    sp_find_content_files (sources->shipped, paths, NULL);
  else
    sp_find_player_files (sources, paths, NULL);
  for (guint i = 0; i < paths->len; i++)
    g_ptr_array_add (files, sp_content_file_read (
                                paths->pdata[i], sp_catalog_find_file (previous, paths->pdata[i])));
  return files;
}

/* Whether these are the files of @catalog from the one at @first on. */
static gboolean
are_unchanged (const GPtrArray *files, const SpCatalog *catalog, guint first)
{
  if (catalog->files->len != first + files->len)
    return FALSE;
  for (guint i = 0; i < files->len; i++)
    {
      const SpContentFile *file = files->pdata[i];
      const SpContentFile *earlier = catalog->files->pdata[first + i];

      /* A file that is given twice is found by its path as the later of the two. */
      if (file->source != sp_catalog_find_file (catalog, earlier->source->path)->source)
        return FALSE;
    }
  return TRUE;
}

SpCatalog *
sp_catalog_load (const SpContentSources *sources, const SpCatalog *previous)
{
  const SpCatalog *old_shipped = previous != NULL ? sp_catalog_get_shipped (previous) : NULL;
  g_autoptr (GPtrArray) shipped_files = read_files (sources, TRUE, old_shipped);
  g_autoptr (GPtrArray) player_files = read_files (sources, FALSE, previous);
  gboolean same_shipped = previous != NULL && are_unchanged (shipped_files, old_shipped, 0);
  g_autoptr (SpReport) report = sp_report_new ();
  g_autoptr (SpCatalog) shipped = NULL;

  if (same_shipped && are_unchanged (player_files, previous, shipped_files->len))
    return sp_catalog_ref (previous);

  if (same_shipped && old_shipped->diagnostics->len == 0)
    shipped = sp_catalog_ref (old_shipped);
  else
    {
      shipped = load_files (NULL, shipped_files, old_shipped, report);
      shipped->first_ids = sp_read_first_ids (sources->shipped);
    }
  if (player_files->len == 0)
    return g_steal_pointer (&shipped);
  return load_files (shipped, player_files, previous, report);
}

SpCatalog *
sp_catalog_lay_text_over (const SpCatalog *catalog, SpSection end, const char *path,
                          const char *text, gsize length)
{
  g_autoptr (SpReport) report = sp_report_new ();
  SpLoader loader = { .catalog = new_catalog (sp_catalog_get_shipped (catalog)),
                      .donor = catalog,
                      .report = report };

  sp_loader_reuse_files (&loader, catalog, end);
  sp_loader_take_file (&loader, sp_content_file_new (path, text, length), FALSE);
  return finish (&loader);
}

SpCatalog *
sp_catalog_lay_text (const SpCatalog *catalog, const char *path, const char *text, gssize length)
{
  return sp_catalog_lay_text_over (catalog, SP_N_SECTIONS, path, text,
                                   length < 0 ? strlen (text) : (gsize) length);
}

/* The blame goes to the solution, or to the player's change to a challenge that came with one. A
 * shipped line is never blamed for what a player did elsewhere, since they could not mend it. */
static const SpSetting *
blame_solution (const SpCatalog *catalog, const SpLayer *layer, const SpRules *rules)
{
  const SpSetting *own = sp_setting_get (layer->setting, "solution");
  const SpRules *shipped = sp_catalog_find_rules (sp_catalog_get_shipped (catalog), rules->id);

  if (layer->shipped && catalog->shipped != NULL)
    return NULL;
  if (own != NULL)
    return g_strcmp0 (own->text, rules->solution) == 0 ? own : NULL;
  return shipped != NULL && g_strcmp0 (shipped->solution, rules->solution) == 0 ? layer->setting
                                                                                : NULL;
}

static void
check_solutions (const SpCatalog *catalog, const SpContentFile *file, SpReport *report)
{
  for (guint i = 0; i < file->layers->len; i++)
    {
      const SpLayer *layer = &g_array_index (file->layers, SpLayer, i);
      const SpRules *rules = layer->setting != NULL && layer->section == SP_SECTION_CHALLENGES
                                 ? sp_catalog_find_rules (catalog, layer->setting->id)
                                 : NULL;
      const SpSetting *blamed =
          rules != NULL && rules->solution != NULL ? blame_solution (catalog, layer, rules) : NULL;

      if (blamed == NULL || sp_rules_solution_wins (rules))
        continue;

      sp_report_add_source (report, blamed->place.source);
      sp_report_warning (report, blamed->place,
                         _ ("This solution does not win “%s”, so the challenge has no par. Correct "
                            "it or remove it; the solve command can find one."),
                         rules->id);
    }
}

/* Keeps the order of the rest: after the last problem that comes before it in its file. */
static void
insert_in_place (GPtrArray *diagnostics, SpDiagnostic *diagnostic)
{
  int index = -1;

  for (guint i = diagnostics->len; i-- > 0;)
    {
      const SpDiagnostic *other = diagnostics->pdata[i];

      if (!g_str_equal (other->path, diagnostic->path))
        continue;
      index = (int) i + (other->line <= diagnostic->line);
      if (other->line <= diagnostic->line)
        break;
    }
  g_ptr_array_insert (diagnostics, index, diagnostic);
}

GPtrArray *
sp_catalog_check (const SpCatalog *catalog)
{
  g_autoptr (SpReport) report = sp_report_new ();
  g_autoptr (GPtrArray) warnings = NULL;
  GPtrArray *all = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_diagnostic_free);

  for (guint i = 0; i < catalog->diagnostics->len; i++)
    g_ptr_array_add (all, sp_diagnostic_copy (catalog->diagnostics->pdata[i]));
  for (guint i = 0; i < catalog->files->len; i++)
    check_solutions (catalog, catalog->files->pdata[i], report);
  warnings = sp_report_list (report);
  for (guint i = 0; i < warnings->len; i++)
    insert_in_place (all, sp_diagnostic_copy (warnings->pdata[i]));
  return all;
}

GArray *
sp_catalog_list_contributions (const SpCatalog *catalog, const char *path)
{
  const SpContentFile *file = sp_catalog_find_file (catalog, path);
  GArray *contributions = g_array_new (FALSE, FALSE, sizeof (SpContribution));

  for (guint i = 0; file != NULL && i < file->layers->len; i++)
    {
      const SpLayer *layer = &g_array_index (file->layers, SpLayer, i);
      gconstpointer item;
      SpContribution contribution;

      if (layer->setting == NULL)
        continue;

      item = g_hash_table_lookup (catalog->items_by_id[sp_section_get_id_space (layer->section)],
                                  layer->setting->id);
      contribution = (SpContribution){ layer->section, layer->setting->id,
                                       item != NULL ? sp_item_get_name (layer->section, item)
                                                    : layer->setting->id,
                                       layer->first, layer->setting->removed };
      g_array_append_val (contributions, contribution);
    }
  return contributions;
}
