#include "content/sp-commented-file.h"

#include "codec/sp-rules-codec.h"
#include "codec/sp-rules-keys.h"
#include "content/sp-content-keys.h"
#include "content/sp-locations.h"
#include "engine/sp-map.h"
#include "json/sp-form.h"
#include "json/sp-json-io.h"

#include <string.h>

#define INDENT 2
#define HEADING                                                                                    \
  "// A preset for Serpent's Path. Change a number and save: the game follows at once.\n"          \
  "// Lines that start with // are comments, and do nothing.\n"
#define SEAL "// Once you have changed this file, the game never rewrites it. It tells by this: "

static void
append_line (GString *text, guint depth, const char *line)
{
  g_string_append_printf (text, "%*s%s\n", (int) depth * INDENT, "", line);
}

static void
append_comment (GString *text, guint depth, const SpKey *key)
{
  g_autoptr (GString) comment = g_string_new ("// ");

  g_string_append (comment, key->description);
  if (key->type == SP_KEY_NUMBER && key->max != SP_MAX_COUNT)
    {
      g_autofree char *least = sp_key_number_to_string (key, key->min);
      g_autofree char *most = sp_key_number_to_string (key, key->max);

      g_string_append_printf (comment, " From %s to %s.", least, most);
    }
  else if (key->type == SP_KEY_KEYWORD)
    {
      g_autofree char *all = g_strjoinv ("\", \"", (GStrv) key->keywords);

      g_string_append_printf (comment, " One of \"%s\".", all);
    }
  append_line (text, depth, comment->str);
}

/* For a group that may lack some, the keys that it could have. */
static void
append_key_names (GString *text, guint depth, const char *lead, const SpKey *group)
{
  g_autoptr (GString) line = g_string_new (lead);

  for (guint i = 0; i < group->n_children; i++)
    {
      if (line->len > 80)
        {
          append_line (text, depth, line->str);
          g_string_assign (line, "//");
        }
      g_string_append_printf (line, " %s%c", group->children[i].name,
                              i + 1 < group->n_children ? ',' : '.');
    }
  append_line (text, depth, line->str);
}

static void
append_value (GString *text, guint depth, JsonNode *node)
{
  g_autofree char *json = sp_json_to_string (node, TRUE);
  g_autofree char *line_start = g_strdup_printf ("\n%*s", (int) depth * INDENT, "");
  g_autoptr (GString) value = g_string_new (json);

  g_string_replace (value, "\n", line_start, 0);
  g_string_append (text, value->str);
}

static void append_members (GString *text, guint depth, const SpKey *group, JsonObject *object);

static void
append_group (GString *text, guint depth, const SpKey *group, JsonObject *object)
{
  g_string_append (text, "{\n");
  append_members (text, depth + 1, group, object);
  g_string_append_printf (text, "%*s}", (int) depth * INDENT, "");
}

static void
append_foods (GString *text, guint depth, JsonObject *foods)
{
  g_autoptr (GList) ids = json_object_get_members (foods);

  g_string_append (text, "{\n");
  for (const GList *id = ids; id != NULL; id = id->next)
    {
      g_string_append_printf (text, "%*s\"%s\": ", (int) (depth + 1) * INDENT, "",
                              (char *) id->data);
      append_group (text, depth + 1, &sp_rules_food_key,
                    json_object_get_object_member (foods, id->data));
      g_string_append (text, id->next != NULL ? ",\n" : "\n");
    }
  g_string_append_printf (text, "%*s}", (int) depth * INDENT, "");
}

static void
append_members (GString *text, guint depth, const SpKey *group, JsonObject *object)
{
  guint n_left = json_object_get_size (object);

  for (const SpKey *key = group->children; key < group->children + group->n_children; key++)
    {
      JsonNode *node = json_object_get_member (object, key->name);
      gboolean is_group =
          key->type == SP_KEY_GROUP && node != NULL && JSON_NODE_HOLDS_OBJECT (node);
      gboolean is_empty = is_group && json_object_get_size (json_node_get_object (node)) == 0;

      if (node == NULL)
        continue;

      append_comment (text, depth, key);
      if (is_group && (is_empty || key->flags & (SP_KEY_SPARSE | SP_KEY_CLOSED)))
        append_key_names (text, depth, "// Its keys:", key);
      else if (key->children == &sp_rules_food_key)
        append_key_names (text, depth, "// The keys of each:", key->children);
      g_string_append_printf (text, "%*s\"%s\": ", (int) depth * INDENT, "", key->name);
      if (is_group && !is_empty)
        append_group (text, depth, key, json_node_get_object (node));
      else if (key->children == &sp_rules_food_key)
        append_foods (text, depth, json_node_get_object (node));
      else
        append_value (text, depth, node);
      g_string_append (text, --n_left == 0 ? "\n" : group == &sp_difficulty_key ? ",\n\n" : ",\n");
    }
}

static const SpFoodType *
find_base_food (const char *id, gpointer catalog)
{
  return sp_catalog_find_food (catalog, id);
}

/* What differs from the defaults, and also the keys that a player is likely to want. */
static JsonNode *
write_entry (const SpRules *rules, const SpCatalog *catalog)
{
  static const char *const whole_keys[] = { "name", "board", "start_length", "speed",
                                            "special_every_ticks" };
  static const char *const open_groups[] = { "goal", "limit", "twists" };
  g_autoptr (JsonNode) whole_node = sp_rules_to_json (rules);
  JsonObject *whole = json_node_get_object (whole_node);
  JsonNode *node = sp_rules_to_short_json (rules, find_base_food, (gpointer) catalog);
  JsonObject *entry = json_node_get_object (node);

  for (gsize i = 0; i < G_N_ELEMENTS (whole_keys); i++)
    json_object_set_member (entry, whole_keys[i], json_object_dup_member (whole, whole_keys[i]));
  for (gsize i = 0; i < G_N_ELEMENTS (open_groups); i++)
    sp_member_ensure_object (entry, open_groups[i]);
  /* With all of its keys, a food needs no entry of its own. */
  for (const SpFoodType *food = rules->foods; food != NULL && food < rules->foods + rules->n_foods;
       food++)
    if (sp_rules_uses_food (rules, food) && sp_catalog_find_food (catalog, food->id) == NULL)
      json_object_set_member (
          sp_member_ensure_object (entry, "foods"), food->id,
          json_object_dup_member (sp_member_get_object (whole, "foods"), food->id));
  return node;
}

static char *
make_seal (const char *text, gsize length)
{
  g_autofree char *digest =
      g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, (gssize) length);

  return g_strdup_printf (SEAL "%.12s\n", digest);
}

char *
sp_rules_to_commented_text (const SpRules *rules, const SpCatalog *catalog)
{
  g_autofree char *schema = sp_locate_schema_uri ();
  g_autoptr (JsonNode) entry = write_entry (rules, catalog);
  GString *text = g_string_new (HEADING);
  g_autofree char *seal = NULL;

  g_string_append_printf (text,
                          "{\n  \"$schema\": \"%s\",\n  \"version\": %d,\n  \"%s\": {\n"
                          "    \"%s\": {\n",
                          schema, SP_CONTENT_VERSION,
                          sp_section_get_key (SP_SECTION_DIFFICULTIES)->name, rules->id);
  append_members (text, 3, &sp_difficulty_key, json_node_get_object (entry));
  g_string_append (text, "    }\n  }\n}\n");
  seal = make_seal (text->str, text->len);
  return g_string_free (g_string_append (text, seal), FALSE);
}

gboolean
sp_commented_file_is_untouched (const char *path)
{
  g_autoptr (GBytes) bytes = sp_read_file (path, NULL);
  g_autofree char *any_seal = make_seal ("", 0);
  gsize seal_length = strlen (any_seal);
  gsize length = 0;
  const char *text = bytes != NULL ? g_bytes_get_data (bytes, &length) : NULL;
  g_autofree char *seal = NULL;

  if (length <= seal_length)
    return FALSE;
  seal = make_seal (text, length - seal_length);
  return memcmp (text + length - seal_length, seal, seal_length) == 0;
}
