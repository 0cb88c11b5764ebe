#include "content/sp-layers.h"

#include "content/sp-content-keys.h"
#include "json/sp-json-io.h"

#include <glib/gi18n.h>

static void
clear_layer (gpointer layer)
{
  g_clear_pointer (&((SpLayer *) layer)->setting, sp_setting_unref);
}

static SpContentFile *
add_file (SpLoader *loader, const char *path)
{
  SpContentFile *file = g_new (SpContentFile, 1);

  *file = (SpContentFile){ g_strdup (path), g_array_new (FALSE, FALSE, sizeof (SpLayer)) };
  g_array_set_clear_func (file->layers, clear_layer);
  g_ptr_array_add (loader->catalog->files, file);
  return file;
}

void
sp_content_file_free (SpContentFile *file)
{
  g_array_unref (file->layers);
  g_free (file->path);
  g_free (file);
}

const SpContentFile *
sp_catalog_find_file (const SpCatalog *catalog, const char *path)
{
  for (guint i = catalog->files->len; i-- > 0;)
    if (g_str_equal (((SpContentFile *) catalog->files->pdata[i])->path, path))
      return catalog->files->pdata[i];
  return NULL;
}

static const SpContentFile *
find_previous_file (const SpLoader *loader, const char *path)
{
  return loader->previous != NULL ? sp_catalog_find_file (loader->previous, path) : NULL;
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

      copy_layers (add_file (loader, file->path), file, 0, end);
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

  if (!JSON_NODE_HOLDS_OBJECT (root->node))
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

void
sp_loader_read_text (SpLoader *loader, const char *path, const char *text, gsize length,
                     gboolean shipped)
{
  g_autoptr (SpSource) source = sp_source_new (path, length > 0 ? text : "", length);
  g_autoptr (SpSetting) root = NULL;
  SpContentFile *file = add_file (loader, path);

  sp_report_add_source (loader->report, source);
  root = read_source (source, loader->report);
  if (root == NULL)
    copy_layers (file, find_previous_file (loader, path), 0, SP_N_SECTIONS);

  for (guint i = 0; root != NULL && i < root->n_children; i++)
    {
      SpSetting *table = root->children[i];
      SpSection section = table->key - root->key->children;

      if (section < SP_N_SECTIONS && table->broken && table->n_children == 0)
        copy_layers (file, find_previous_file (loader, path), section, section + 1);
      else if (section == SP_SECTION_PROGRESSION)
        {
          table->id = g_strdup (SP_PROGRESSION_ID);
          add_layer (file, table, section, shipped);
        }
      else
        for (guint j = 0; j < table->n_children; j++)
          add_layer (file, table->children[j], section, shipped);
    }
}

void
sp_loader_read_file (SpLoader *loader, const char *path, gboolean shipped)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = sp_read_file (path, &error);
  g_autoptr (SpSource) nothing = NULL;

  if (bytes != NULL)
    {
      sp_loader_read_text (loader, path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                           shipped);
      return;
    }

  nothing = sp_source_new (path, "", 0);
  sp_report_add_source (loader->report, nothing);
  sp_report_error (loader->report, (SpPlace){ nothing, 0 }, "%s", error->message);
  copy_layers (add_file (loader, path), find_previous_file (loader, path), 0, SP_N_SECTIONS);
}

void
sp_loader_reject_layer (SpLoader *loader, SpLayer *layer)
{
  g_autoptr (SpSetting) rejected = g_steal_pointer (&layer->setting);
  const SpContentFile *file = find_previous_file (loader, rejected->place.source->path);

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
