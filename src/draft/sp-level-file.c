#include "draft/sp-level-file.h"

#include "content/sp-authoring.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

/* Of a name, the characters that go into an id. */
#define LONGEST_STEM 40

void
sp_level_file_clear (SpLevelFile *file)
{
  g_clear_pointer (&file->id, g_free);
  g_clear_pointer (&file->digest, g_free);
}

static void
set_file (SpLevelFile *file, const char *id, const char *text)
{
  SpLevelFile fresh = { g_strdup (id),
                        g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1) };

  sp_level_file_clear (file);
  *file = fresh;
}

static char *
get_path (const char *folder, const char *id)
{
  g_autofree char *name = g_strconcat (id, ".json", NULL);

  return g_build_filename (folder, name, NULL);
}

static gboolean
has_file (const char *folder, const char *id)
{
  g_autofree char *path = get_path (folder, id);

  return g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (path, G_FILE_TEST_IS_SYMLINK);
}

static gboolean
is_untouched (const SpLevelFile *file, const char *folder)
{
  g_autofree char *path = file->id != NULL ? get_path (folder, file->id) : NULL;
  g_autoptr (GBytes) bytes = path != NULL ? sp_read_file (path, NULL) : NULL;
  g_autofree char *digest =
      bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes) : NULL;

  return digest != NULL && g_str_equal (digest, file->digest);
}

/* The random end keeps it apart from other players' levels of the same name. The folder counts
 * too, since the catalogue may not have seen the last save yet. */
static char *
choose_id (const char *name, const SpCatalog *catalog, const char *folder)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  char *id = NULL;

  while (id == NULL || has_file (folder, id))
    {
      g_autofree char *stem =
          g_strdup_printf ("%.*s %06x", LONGEST_STEM, ascii, g_random_int () & 0xffffff);

      g_free (id);
      id = sp_catalog_make_id (catalog, stem);
    }
  return id;
}

/* The content that a saved file relies on. That is the shipped content alone, unless the level has
 * a food from another file: a second definition would hide the player's later changes to it. */
static const SpCatalog *
choose_base (const SpRules *level, const SpCatalog *catalog, const char *folder)
{
  const SpCatalog *shipped = sp_catalog_get_shipped (catalog);
  g_autofree char *path = get_path (folder, level->id);
  g_autoptr (JsonNode) old = sp_json_load (path, NULL);

  if (old != NULL && JSON_NODE_HOLDS_OBJECT (old)
      && json_object_has_member (json_node_get_object (old), "foods"))
    return shipped;

  for (guint i = 0; i < level->n_foods; i++)
    if (sp_rules_uses_food (level, &level->foods[i])
        && sp_catalog_find_food (shipped, level->foods[i].id) == NULL
        && sp_catalog_find_food (catalog, level->foods[i].id) != NULL)
      return catalog;
  return shipped;
}

static SpRules *
make_rules (const SpRules *level, const char *id, const char *proof, const SpCatalog *catalog)
{
  SpRules *rules = sp_level_to_rules (level, catalog);

  g_free (rules->id);
  rules->id = g_strdup (id);
  if (*g_strstrip (rules->name) == '\0')
    {
      g_free (rules->name);
      rules->name = g_strdup (id);
    }
  rules->solution = g_strdup (proof);
  if (proof == NULL)
    rules->weight = 0;
  return rules;
}

static char *
write_text (const SpRules *rules, const SpCatalog *catalog, const char *folder)
{
  return sp_rules_to_file_text (rules, choose_base (rules, catalog, folder));
}

SpRules *
sp_level_file_get_rules (const SpLevelFile *file, SpDraft *draft, const SpCatalog *catalog,
                         const char *folder)
{
  const SpRules *level = sp_draft_get_level (draft);
  g_autofree char *id =
      is_untouched (file, folder) ? g_strdup (file->id) : choose_id (level->name, catalog, folder);

  return make_rules (level, id, sp_draft_get_proof (draft), catalog);
}

static SpSaveResult
write_file (const SpLevelFile *file, const char *id, const char *text, const char *folder,
            GError **error)
{
  g_autofree char *path = NULL;

  if (g_strcmp0 (id, file->id) == 0 && is_untouched (file, folder))
    {
      path = get_path (folder, id);
      return sp_write_durably (path, text, strlen (text), error) ? SP_SAVE_REPLACED
                                                                 : SP_SAVE_FAILED;
    }

  path = sp_create_content_file (folder, id, text, strlen (text), error);
  if (path == NULL)
    return SP_SAVE_FAILED;
  return file->id != NULL && !g_str_equal (id, file->id) && has_file (folder, file->id)
             ? SP_SAVE_BESIDE
             : SP_SAVE_CREATED;
}

SpSaveResult
sp_level_file_save (SpLevelFile *file, SpDraft *draft, const SpCatalog *catalog, const char *folder,
                    GError **error)
{
  const SpLevelProblem *problem = sp_draft_get_problem (draft);
  g_autoptr (SpRules) rules = NULL;
  g_autofree char *text = NULL;
  SpSaveResult result;

  if (sp_level_problem_is (problem, SP_FLAW_UNFINISHED))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, problem->title);
      return SP_SAVE_FAILED;
    }

  rules = sp_level_file_get_rules (file, draft, catalog, folder);
  text = write_text (rules, catalog, folder);
  result = write_file (file, rules->id, text, folder, error);
  if (result != SP_SAVE_FAILED)
    {
      set_file (file, rules->id, text);
      sp_draft_mark_saved (draft);
    }
  return result;
}

gboolean
sp_level_file_add_proof (SpLevelFile *file, SpDraft *draft, const SpCatalog *catalog,
                         const char *folder)
{
  return sp_draft_has_late_proof (draft) && is_untouched (file, folder)
         && sp_level_file_save (file, draft, catalog, folder, NULL) != SP_SAVE_FAILED;
}

gboolean
sp_level_file_adopt (SpLevelFile *file, const SpRules *rules, const SpCatalog *catalog,
                     const char *folder)
{
  g_auto (SpLevelFile) candidate = { 0 };
  g_autoptr (SpRules) level = NULL;
  g_autoptr (SpRules) saved = NULL;
  g_autofree char *text = NULL;

  if (!has_file (folder, rules->id))
    return FALSE;

  level = sp_level_new_from_rules (rules);
  saved = make_rules (level, rules->id, rules->solution, catalog);
  text = write_text (saved, catalog, folder);
  set_file (&candidate, rules->id, text);
  if (!is_untouched (&candidate, folder))
    return FALSE;

  set_file (file, rules->id, text);
  return TRUE;
}
