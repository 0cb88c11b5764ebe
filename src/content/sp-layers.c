#include "content/sp-layers.h"

#include "content/sp-content-keys.h"

#include <glib/gi18n.h>

static SpContentFile *
add_file (SpLoader *loader, SpContentFile *file)
{
  g_ptr_array_add (loader->catalog->files, file);
  g_hash_table_replace (loader->catalog->files_by_path, file->source->path, file);
  return file;
}

const SpContentFile *
sp_catalog_find_file (const SpCatalog *catalog, const char *path)
{
  return catalog != NULL ? g_hash_table_lookup (catalog->files_by_path, path) : NULL;
}

static void
copy_layers (SpContentFile *file, const SpContentFile *from, SpSection start, SpSection end)
{
  for (guint i = 0; from != NULL && i < from->layers->len; i++)
    {
      SpLayer layer = g_array_index (from->layers, SpLayer, i);

      if (layer.setting != NULL && layer.section >= start && layer.section < end)
        {
          sp_setting_ref (layer.setting);
          g_array_append_val (file->layers, layer);
        }
    }
}

void
sp_loader_reuse_files (SpLoader *loader, const SpCatalog *catalog, SpSection end)
{
  for (guint i = 0; i < catalog->files->len; i++)
    {
      const SpContentFile *file = catalog->files->pdata[i];

      copy_layers (add_file (loader, sp_content_file_copy (file)), file, 0, end);
    }
}

/* A later version may mean anything by its keys, so nothing else in such a file is judged. */
static gboolean
check_frame (const SpValue *root, SpReport *report)
{
  const SpKey *file_key = sp_content_get_file_key ();
  SpValueIter iter;
  SpValue member;
  double version;

  if (sp_value_get_type (root) != SP_VALUE_OBJECT)
    {
      sp_report_error (
          report, sp_value_get_place (root),
          _ ("The whole file must go between { and }, as in { \"difficulties\": { … } }."));
      return FALSE;
    }
  for (sp_value_iter_init (&iter, root); sp_value_iter_next (&iter, &member);)
    if (sp_key_find (file_key, member.key) == sp_key_find (file_key, "version")
        && sp_value_get_number (&member, &version) && version > SP_CONTENT_VERSION)
      {
        sp_report_error (report, sp_value_get_place (&member),
                         _ ("This file is for a newer version of the game; this one reads "
                            "\"version\": %d. Update the game to use it."),
                         SP_CONTENT_VERSION);
        return FALSE;
      }
  return TRUE;
}

static SpSetting *
read_source (SpSource *source, SpReport *report)
{
  g_autoptr (SpDocument) document = sp_document_parse (source, report);
  SpValue root;

  if (document == NULL)
    return NULL;
  root = sp_document_get_root (document);
  return check_frame (&root, report) ? sp_setting_read (sp_content_get_file_key (), &root, report)
                                     : NULL;
}

static void
add_layer (SpContentFile *file, const SpSetting *setting, SpSection section, gboolean shipped)
{
  SpLayer layer = { .setting = sp_setting_ref (setting), .section = section, .shipped = shipped };

  g_array_append_val (file->layers, layer);
}

/* NULL if the file is of no use as a whole. */
static SpSetting *
read_root (SpContentFile *file, SpReport *report)
{
  guint n_problems = sp_report_count_problems (report);
  SpSetting *root;

  if (file->root != NULL)
    return sp_setting_ref (file->root);
  if (file->error != NULL)
    {
      sp_report_error (report, (SpPlace){ file->source, 0 }, "%s", file->error);
      return NULL;
    }

  root = read_source (file->source, report);
  for (guint i = 0; root != NULL && i < root->n_children; i++)
    if (root->children[i]->key == sp_section_get_key (SP_SECTION_PROGRESSION))
      root->children[i]->id = g_strdup (SP_PROGRESSION_ID);
  if (root != NULL && sp_report_count_problems (report) == n_problems)
    file->root = sp_setting_ref (root);
  return root;
}

void
sp_loader_take_file (SpLoader *loader, SpContentFile *file, gboolean shipped)
{
  const SpContentFile *earlier = sp_catalog_find_file (loader->previous, file->source->path);
  g_autoptr (SpSetting) root = NULL;

  add_file (loader, file);
  sp_report_add_source (loader->report, file->source);
  root = read_root (file, loader->report);
  if (root == NULL)
    copy_layers (file, earlier, 0, SP_N_SECTIONS);

  for (guint i = 0; root != NULL && i < root->n_children; i++)
    {
      const SpSetting *table = root->children[i];
      SpSection section = table->key - root->key->children;

      if (section < SP_N_SECTIONS && table->broken && table->n_children == 0)
        copy_layers (file, earlier, section, section + 1);
      else if (section == SP_SECTION_PROGRESSION)
        add_layer (file, table, section, shipped);
      else
        for (guint j = 0; j < table->n_children; j++)
          add_layer (file, table->children[j], section, shipped);
    }
}

void
sp_loader_reject_layer (SpLoader *loader, SpLayer *layer)
{
  g_autoptr (SpSetting) rejected = g_steal_pointer (&layer->setting);
  const SpContentFile *file = sp_catalog_find_file (loader->previous, rejected->place.source->path);

  for (guint i = 0; !layer->stale && file != NULL && i < file->layers->len; i++)
    {
      const SpLayer *good = &g_array_index (file->layers, SpLayer, i);

      if (good->setting != NULL && good->section == layer->section
          && g_str_equal (good->setting->id, rejected->id))
        {
          layer->setting = sp_setting_ref (good->setting);
          layer->stale = TRUE;
        }
    }
}
