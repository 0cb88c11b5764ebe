#include "draft/sp-kept-draft.h"

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "json/sp-json-io.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define KEPT_VERSION 1

/* The format of rules has no place for half a portal, so those are listed beside them. */
static JsonArray *
lift_lone_portals (SpRules *level)
{
  g_autofree char *map = g_strdup (level->map);
  JsonArray *cells = json_array_new ();
  SpCell cell;

  while ((cell = sp_map_find_lone_portal (map)) != SP_NO_CELL)
    {
      JsonObject *end = json_object_new ();

      json_object_set_int_member (end, "digit", g_ascii_digit_value (map[cell]));
      json_object_set_int_member (end, "cell", cell);
      json_array_add_object_element (cells, end);
      map[cell] = SP_MAP_FLOOR;
    }
  sp_level_set_map (level, map);
  return cells;
}

gboolean
sp_draft_keep (SpDraft *draft, const SpLevelFile *file, const char *path, GError **error)
{
  g_autoptr (SpRules) level = sp_rules_copy (sp_draft_get_level (draft));
  g_autoptr (JsonObject) kept = json_object_new ();
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), kept);
  g_autofree char *text = NULL;

  level->solution = g_strdup (sp_draft_get_proof (draft));
  json_object_set_int_member (kept, "version", KEPT_VERSION);
  json_object_set_array_member (kept, "lone_portals", lift_lone_portals (level));
  json_object_set_member (kept, "level", sp_rules_to_json (level));
  if (file->id != NULL)
    {
      json_object_set_string_member (kept, "id", file->id);
      json_object_set_string_member (kept, "sha256", file->digest);
    }
  text = sp_json_to_string (root, TRUE);
  return sp_write_durably (path, text, strlen (text), error);
}

static JsonNode *
get_member (JsonNode *parent, const char *name, GType type)
{
  JsonNode *node = JSON_NODE_HOLDS_OBJECT (parent)
                       ? json_object_get_member (json_node_get_object (parent), name)
                       : NULL;

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

/* One that is missing or negative comes back huge. */
static guint64
get_number (JsonNode *parent, const char *name)
{
  JsonNode *node = get_member (parent, name, G_TYPE_INT64);

  return node != NULL ? (guint64) json_node_get_int (node) : G_MAXUINT64;
}

static const char *
get_text (JsonNode *parent, const char *name)
{
  JsonNode *node = get_member (parent, name, G_TYPE_STRING);

  return node != NULL ? json_node_get_string (node) : NULL;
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
lay_lone_portals (SpRules *level, JsonNode *list)
{
  JsonArray *ends = list != NULL ? json_node_get_array (list) : NULL;
  g_autofree char *map = g_strdup (level->map);

  for (guint i = 0; ends != NULL && i < json_array_get_length (ends); i++)
    {
      guint64 digit = get_number (json_array_get_element (ends, i), "digit");
      guint64 cell = get_number (json_array_get_element (ends, i), "cell");

      if (digit < SP_MAX_PORTALS && cell < (guint64) level->width * level->height
          && map[cell] == SP_MAP_FLOOR && strchr (map, (int) ('0' + digit)) == NULL)
        map[cell] = (char) ('0' + digit);
    }
  sp_level_set_map (level, map);
}

static void
read_file (SpLevelFile *file, JsonNode *root)
{
  const char *id = get_text (root, "id");
  const char *digest = get_text (root, "sha256");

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
  JsonNode *node;

  if (root == NULL)
    return FALSE;

  node = get_member (root, "level", JSON_TYPE_OBJECT);
  if (node != NULL && get_number (root, "version") == KEPT_VERSION)
    rules = read_rules (node);
  if (rules == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("This file is damaged, or from a newer version."));
      return FALSE;
    }

  level = sp_level_new_from_rules (rules);
  lay_lone_portals (level, get_member (root, "lone_portals", JSON_TYPE_ARRAY));
  read_file (file, root);
  sp_draft_load (draft, level, rules->solution);
  sp_draft_mark_unsaved (draft);
  return TRUE;
}
