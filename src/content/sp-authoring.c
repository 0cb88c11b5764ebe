#include "content/sp-authoring.h"

#include "codec/sp-rules-codec.h"
#include "content/sp-catalog-private.h"
#include "content/sp-commented-file.h"
#include "content/sp-content-keys.h"
#include "content/sp-file-search.h"
#include "content/sp-locations.h"
#include "content/sp-taken-ids.h"
#include "content/sp-translate.h"
#include "engine/sp-map.h"
#include "json/sp-form.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define OWN_PREFIX "my-"
#define LONGEST_SLUG 60
#define STARTER_STEM "my-difficulties"
#define SCHEMA_PLACEHOLDER "@SCHEMA@"

static const SpFoodType *
find_base_food (const char *id, gpointer catalog)
{
  return sp_catalog_find_food (catalog, id);
}

static void
add_entry (JsonObject *file, SpSection section, const char *id, JsonNode *entry)
{
  json_object_set_member (sp_member_ensure_object (file, sp_section_get_key (section)->name), id,
                          entry);
}

char *
sp_rules_to_file_text (const SpRules *rules, const SpCatalog *catalog)
{
  g_autoptr (JsonObject) file = json_object_new ();
  g_autoptr (SpCatalog) with_foods = NULL;

  json_object_set_int_member (file, "version", SP_CONTENT_VERSION);
  for (guint i = 0; i < rules->n_foods; i++)
    if (sp_rules_uses_food (rules, &rules->foods[i])
        && sp_catalog_find_food (catalog, rules->foods[i].id) == NULL)
      add_entry (file, SP_SECTION_FOODS, rules->foods[i].id,
                 sp_food_type_to_short_json (&rules->foods[i]));

  /* So that the rules do not repeat what the file now says about those foods. */
  if (json_object_has_member (file, sp_section_get_key (SP_SECTION_FOODS)->name))
    {
      g_autofree char *text = sp_object_to_file_text (file, TRUE);

      catalog = with_foods =
          sp_catalog_lay_text_over (catalog, SP_SECTION_FOODS + 1, "", text, strlen (text));
    }
  add_entry (file, sp_kind_get_section (rules->kind), rules->id,
             sp_rules_to_short_json (rules, find_base_food, (gpointer) catalog));
  return sp_object_to_file_text (file, TRUE);
}

static char *
make_slug (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *ascii = g_str_to_ascii (valid, "C");
  GString *slug = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && slug->len < LONGEST_SLUG; at++)
    if (g_ascii_isalnum (*at))
      {
        if (slug->len > 0 && !g_ascii_isalnum (at[-1]) && at[-1] != '\'')
          g_string_append_c (slug, '-');
        g_string_append_c (slug, g_ascii_tolower (*at));
      }
  if (slug->len == 0)
    g_string_append (slug, "untitled");
  return g_string_free (slug, FALSE);
}

static char *
add_number (const char *stem, guint number, const char *suffix)
{
  return number > 1 ? g_strdup_printf ("%s-%u%s", stem, number, suffix)
                    : g_strconcat (stem, suffix, NULL);
}

char *
sp_catalog_make_id (const SpCatalog *catalog, const char *text)
{
  g_autofree char *slug = make_slug (text);
  g_autofree char *stem =
      g_strconcat (g_str_has_prefix (slug, OWN_PREFIX) ? "" : OWN_PREFIX, slug, NULL);

  for (guint number = 1;; number++)
    {
      g_autofree char *id = add_number (stem, number, "");

      /* The id of a broken entry is taken too: it is in the table, with no item. */
      if (!g_hash_table_contains (catalog->items_by_id[SP_SECTION_DIFFICULTIES], id))
        return g_steal_pointer (&id);
    }
}

/* Claims the name first, so that a file of the player's is never replaced. */
static gboolean
create_file (const char *path, const char *text, gsize length, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GFileOutputStream) claim = NULL;

  g_mkdir_with_parents (folder, 0700); /* if this fails, so does the next, and says why */
  claim = g_file_create (file, G_FILE_CREATE_NONE, NULL, error);
  if (claim == NULL)
    return FALSE;
  if (sp_write_durably (path, text, length, error))
    return TRUE;
  g_file_delete (file, NULL, NULL);
  return FALSE;
}

/* Editors mark each comment in a .json file as an error. */
static const char *
choose_ending (const char *text, gsize length)
{
  g_autoptr (JsonNode) strict = sp_json_parse (text, length, NULL);

  return strict != NULL ? ".json" : ".jsonc";
}

char *
sp_create_content_file (const char *folder, const char *stem, const char *text, gsize length,
                        GError **error)
{
  g_autofree char *slug = make_slug (stem);
  const char *ending = choose_ending (text, length);

  for (guint number = 1;; number++)
    {
      g_autofree char *name = add_number (slug, number, ending);
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (GError) failure = NULL;

      if (create_file (path, text, length, &failure))
        return g_steal_pointer (&path);
      if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}

static char *
find_same_file (const GPtrArray *paths, GBytes *bytes)
{
  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GBytes) other = sp_read_file (paths->pdata[i], NULL);

      if (other != NULL && g_bytes_equal (bytes, other))
        return g_strdup (paths->pdata[i]);
    }
  return NULL;
}

/* A shared NAME.serpent.json opens with the game, and a kept NAME.json with an editor. */
static char *
create_copy (const char *path, GBytes *bytes, const char *folder, GError **error)
{
  g_autofree char *stem = g_path_get_basename (path);
  char *suffix =
      strstr (stem, ".serpent.") != NULL ? strstr (stem, ".serpent.") : strrchr (stem, '.');

  if (suffix != NULL)
    *suffix = '\0';
  return sp_create_content_file (folder, stem, g_bytes_get_data (bytes, NULL),
                                 g_bytes_get_size (bytes), error);
}

/* One that the player has already needs no new ids. */
static GBytes *
make_fit_to_keep (GBytes *bytes, const GPtrArray *kept, const SpCatalog *catalog)
{
  g_autofree char *same = find_same_file (kept, bytes);

  return same != NULL ? g_bytes_ref (bytes)
                      : sp_rename_taken_ids (bytes, kept, sp_catalog_get_shipped (catalog));
}

char *
sp_keep_content_file (const char *path, const SpCatalog *catalog, const char *folder,
                      GError **error)
{
  g_autoptr (GBytes) bytes = sp_read_file (path, error);
  g_autoptr (GBytes) fit = NULL;
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  char *same;

  if (bytes == NULL)
    return NULL;

  sp_find_content_files (folder, kept, NULL);
  fit = make_fit_to_keep (bytes, kept, catalog);
  same = find_same_file (kept, fit);
  return same != NULL ? same : create_copy (path, fit, folder, error);
}

char *
sp_copy_if_ids_are_taken (const char *path, const SpCatalog *catalog, const char *folder)
{
  g_autoptr (GBytes) bytes = sp_read_file (path, NULL);
  g_autoptr (GBytes) fit = NULL;
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *temporary = NULL;

  if (bytes == NULL)
    return NULL;

  sp_find_content_files (folder, kept, NULL);
  fit = make_fit_to_keep (bytes, kept, catalog);
  if (!g_bytes_equal (fit, bytes))
    temporary = g_dir_make_tmp ("serpents-path-XXXXXX", NULL);
  return temporary != NULL ? create_copy (path, fit, temporary, NULL) : NULL;
}

char *
sp_ensure_starter_file (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, STARTER_STEM ".jsonc", NULL);
  g_autofree char *plain_path = g_build_filename (folder, STARTER_STEM ".json", NULL);
  g_autofree char *model_path = sp_locate_shipped ("schema/starter.jsonc");
  g_autofree char *schema = sp_locate_schema_uri ();
  g_autofree char *model = NULL;
  g_autoptr (GString) text = NULL;

  if (g_file_test (plain_path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&plain_path);
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  if (!g_file_get_contents (model_path, &model, NULL, error))
    return NULL;

  text = g_string_new (model);
  g_string_replace (text, SCHEMA_PLACEHOLDER, schema, 1);
  return create_file (path, text->str, text->len, error) ? g_steal_pointer (&path) : NULL;
}

char *
sp_copy_to_presets (const SpCatalog *catalog, const SpRules *rules, const char *folder,
                    char **new_id, GError **error)
{
  g_autoptr (SpRules) copy = sp_rules_copy (rules);
  g_autofree char *text = NULL;
  char *path;

  g_free (copy->id);
  g_free (copy->name);
  g_free (copy->description);
  copy->id = sp_catalog_make_id (catalog, rules->id);
  /* Translators: the name of the player's copy of a difficulty, such as "Hard (Copy)". */
  copy->name = g_strdup_printf (_ ("%s (Copy)"), sp_translate_name (rules->name));
  copy->description = g_strdup (sp_translate_whole (rules->description));
  copy->hidden = FALSE;

  text = sp_rules_to_commented_text (copy, catalog);
  path = sp_create_content_file (folder, copy->id, text, strlen (text), error);
  if (path != NULL)
    *new_id = g_strdup (copy->id);
  return path;
}
