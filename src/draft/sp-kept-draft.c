#include "draft/sp-kept-draft.h"

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "json/sp-form.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define KEPT_VERSION 1

static const SpForm end_members[] = {
  { "digit", SP_FORM_NUMBER, .required = TRUE, .max = SP_MAX_PORTALS - 1 },
  { "cell", SP_FORM_NUMBER, .required = TRUE },
  { 0 },
};
static const SpForm end_form = { NULL, SP_FORM_OBJECT, .required = TRUE, .inner = end_members };
static const SpForm kept_members[] = {
  { "version", SP_FORM_NUMBER, .required = TRUE, .max = KEPT_VERSION },
  { "level", SP_FORM_OBJECT, .required = TRUE },
  { "lone_portals", SP_FORM_ARRAY, .inner = &end_form },
  { 0 },
};

/* The format of rules has no place for half a portal, so those are listed beside them. */
static JsonArray *
lift_lone_portals (SpRules *level)
{
  g_autoptr (SpSheet) sheet = sp_sheet_new (level);
  JsonArray *ends = json_array_new ();
  SpCell cell;

  while ((cell = sp_sheet_find_lone_portal (sheet)) != SP_NO_CELL)
    {
      JsonObject *end = sp_array_add_object (ends);

      sp_member_set_number (end, "digit", sheet->tiles[cell].digit);
      sp_member_set_number (end, "cell", cell);
      sheet->tiles[cell] = sp_tile_new (SP_TILE_FLOOR);
      sp_level_set_sheet (level, sheet);
    }
  return ends;
}

gboolean
sp_draft_keep (SpDraft *draft, const SpLevelFile *file, const char *path, GError **error)
{
  g_autoptr (SpRules) level = sp_rules_copy (sp_draft_get_level (draft));
  g_autoptr (JsonObject) kept = json_object_new ();
  g_autofree char *text = NULL;

  level->solution = g_strdup (sp_draft_get_proof (draft));
  json_object_set_int_member (kept, "version", KEPT_VERSION);
  json_object_set_array_member (kept, "lone_portals", lift_lone_portals (level));
  json_object_set_member (kept, "level", sp_rules_to_json (level));
  sp_member_set_text (kept, "id", file->id);
  sp_member_set_text (kept, "sha256", file->digest);
  text = sp_object_to_file_text (kept, TRUE);
  return sp_write_durably (path, text, strlen (text), error);
}

/* Unlike sp_rules_from_json(), this takes rules that are not fit to play. */
static SpRules *
read_rules (JsonNode *node)
{
  g_autoptr (SpReport) report = sp_report_new ();
  g_autoptr (SpSetting) setting =
      sp_setting_read (sp_kind_get_key (SP_KIND_CHALLENGE), &(SpValue){ .node = node }, report);

  sp_setting_check_required (setting, report);
  if (sp_report_get_first_message (report) != NULL)
    return NULL;
  return sp_rules_build (setting, "", SP_KIND_CHALLENGE, NULL, NULL);
}

static void
lay_lone_portals (SpRules *level, JsonArray *ends)
{
  g_autoptr (SpSheet) sheet = sp_sheet_new (level);

  for (guint i = 0; i < sp_array_get_length (ends); i++)
    {
      guint digit = sp_member_get_number (json_array_get_object_element (ends, i), "digit");
      guint64 cell = sp_member_get_number (json_array_get_object_element (ends, i), "cell");

      if (cell < (guint64) level->width * level->height && !sp_sheet_has_portal (sheet, digit))
        sheet->tiles[cell] = (SpTile){ .kind = SP_TILE_PORTAL, .settings = { digit } };
    }
  if (sp_array_get_length (ends) > 0)
    sp_level_set_sheet (level, sheet);
}

static void
read_file (SpLevelFile *file, JsonObject *kept)
{
  const char *id = sp_member_get_text (kept, "id");
  const char *digest = sp_member_get_text (kept, "sha256");

  sp_level_file_clear (file);
  if (id != NULL && digest != NULL)
    *file = (SpLevelFile){ sp_normalize_id (id), g_strdup (digest) };
}

gboolean
sp_draft_restore (SpDraft *draft, SpLevelFile *file, const char *path, GError **error)
{
  g_autoptr (JsonNode) root = sp_json_load (path, error);
  g_autoptr (SpRules) rules = NULL;
  g_autoptr (SpRules) level = NULL;
  JsonObject *kept;

  if (root == NULL)
    return FALSE;

  kept = JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
  if (kept != NULL && sp_form_check (kept_members, kept, NULL))
    rules = read_rules (json_object_get_member (kept, "level"));
  if (rules == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("This file is damaged, or from a newer version."));
      return FALSE;
    }

  level = sp_level_new_from_rules (rules);
  lay_lone_portals (level, sp_member_get_array (kept, "lone_portals"));
  read_file (file, kept);
  sp_draft_load (draft, level, rules->solution);
  sp_draft_mark_unsaved (draft);
  return TRUE;
}
