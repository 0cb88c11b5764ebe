#include "codec/sp-rules-codec.h"

#include "codec/sp-mechanic-keys.h"
#include "codec/sp-rules-build.h"
#include "codec/sp-rules-keys.h"
#include "json/sp-json-io.h"

#include <glib/gi18n.h>

#define FINGERPRINT_LENGTH 16

typedef struct
{
  gboolean differences_only;
  SpKeyFlags omit;
  SpBaseFoodFunc find_food;
  gpointer data;
} Style;

static const char *const kind_nicks[] = { "trial", "arcade", "challenge", "arena" };

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpFoodType, sp_food_type_clear)

static JsonNode *
take_object (JsonObject *object)
{
  JsonNode *node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, object);
  return node;
}

static JsonObject *
write_food (const SpKey *key, const SpFoodType *food, const Style *style)
{
  g_auto (SpFoodType) plain = { .id = g_strdup (food->id) };
  const SpFoodType *base =
      style->find_food != NULL ? style->find_food (food->id, style->data) : NULL;

  sp_food_type_fill (&plain, NULL);
  if (base == NULL && style->differences_only)
    base = &plain;
  return sp_key_write (key, food, base, style->omit);
}

static JsonObject *
write_foods (const SpRules *rules, const Style *style)
{
  JsonObject *foods = json_object_new ();

  for (guint i = 0; i < rules->n_foods; i++)
    {
      const SpFoodType *food = &rules->foods[i];
      g_autoptr (JsonObject) object = write_food (&sp_rules_food_key, food, style);

      if (!style->differences_only
          || (sp_rules_uses_food (rules, food) && json_object_get_size (object) > 0))
        json_object_set_object_member (foods, food->id, g_steal_pointer (&object));
    }
  return foods;
}

static void
write_map (const SpRules *rules, JsonObject *board)
{
  JsonArray *rows = json_array_sized_new (rules->height);
  g_autoptr (JsonObject) legend = json_object_new ();

  for (gsize y = 0; y < rules->height; y++)
    {
      g_autofree char *row = g_strndup (rules->map + y * rules->width, rules->width);

      json_array_add_string_element (rows, g_strdelimit (row, " ", SP_MAP_FLOOR));
    }
  for (char letter[2] = "A"; *letter <= 'z'; (*letter)++)
    {
      SpTile tile = sp_map_read_character (rules, *letter);

      if (tile.kind == SP_TILE_FOOD && sp_map_uses_letter (rules, *letter))
        json_object_set_string_member (legend, letter, rules->foods[tile.food].id);
      else if (tile.kind >= SP_FIRST_TILE && sp_map_uses_letter (rules, *letter))
        json_object_set_object_member (legend, letter, sp_tile_to_json (&tile));
    }

  json_object_remove_member (board, "width");
  json_object_remove_member (board, "height");
  json_object_set_array_member (board, "map", rows);
  if (json_object_get_size (legend) > 0)
    json_object_set_object_member (board, "legend", g_steal_pointer (&legend));
}

static JsonObject *
ensure_object (JsonObject *parent, const char *name)
{
  if (!json_object_has_member (parent, name))
    json_object_set_object_member (parent, name, json_object_new ());
  return json_object_get_object_member (parent, name);
}

static void
write_bodies (const SpRules *rules, JsonObject *board)
{
  JsonArray *bodies = json_array_new ();

  for (GStrv body = rules->bodies; *body != NULL; body++)
    json_array_add_string_element (bodies, *body);
  json_object_set_array_member (board, "bodies", bodies);
}

/* Without a count or food on the map, reading would add the default food. */
static void
keep_board_bare (const SpRules *rules, JsonObject *entry)
{
  for (const char *letter = SP_MAP_LETTERS; *letter != '\0'; letter++)
    if (sp_rules_get_legend_food (rules, *letter) != NULL && sp_map_uses_letter (rules, *letter))
      return;
  for (guint i = 0; i < rules->n_foods; i++)
    if (rules->foods[i].count > 0)
      return;
  json_object_set_int_member (ensure_object (ensure_object (entry, "foods"), SP_DEFAULT_FOOD),
                              "count", 0);
}

static JsonNode *
write_rules (const SpRules *rules, const Style *style)
{
  const SpKey *key = sp_kind_get_key (rules->kind);
  g_autoptr (SpRules) plain =
      style->differences_only ? sp_rules_build (NULL, rules->id, rules->kind, NULL, NULL) : NULL;
  g_autoptr (JsonObject) parts = sp_key_write (key, rules, plain, style->omit);
  g_autoptr (JsonObject) foods = write_foods (rules, style);
  JsonObject *entry = json_object_new ();

  if (rules->map != NULL)
    write_map (rules, ensure_object (parts, "board"));
  if (rules->bodies != NULL)
    write_bodies (rules, ensure_object (parts, "board"));
  if (sp_rules_get_twists (rules) != 0)
    json_object_set_object_member (parts, "twists",
                                   sp_rules_write_twists (rules, style->differences_only));
  if (json_object_get_size (foods) > 0)
    json_object_set_object_member (parts, "foods", g_steal_pointer (&foods));
  if (style->find_food != NULL)
    keep_board_bare (rules, parts);

  for (guint i = 0; i < key->n_children; i++)
    if (json_object_has_member (parts, key->children[i].name))
      json_object_set_member (entry, key->children[i].name,
                              json_object_dup_member (parts, key->children[i].name));
  return take_object (entry);
}

JsonNode *
sp_rules_to_json (const SpRules *rules)
{
  return write_rules (rules, &(Style){ .differences_only = FALSE });
}

JsonNode *
sp_rules_to_short_json (const SpRules *rules, SpBaseFoodFunc find_food, gpointer data)
{
  return write_rules (rules, &(Style){ TRUE, 0, find_food, data });
}

JsonNode *
sp_food_type_to_short_json (const SpFoodType *food)
{
  return take_object (write_food (&sp_food_key, food, &(Style){ .differences_only = TRUE }));
}

SpRules *
sp_rules_from_json (JsonNode *node, const char *id, SpKind kind, GError **error)
{
  g_autoptr (SpReport) report = sp_report_new ();
  g_autoptr (SpSetting) setting = NULL;
  g_autoptr (SpRules) rules = NULL;
  g_autoptr (GArray) problems = NULL;
  const char *message = _ ("The rules are missing.");

  if (node != NULL && !JSON_NODE_HOLDS_NULL (node))
    {
      setting = sp_setting_read (sp_kind_get_key (kind), &(SpValue){ .node = node }, report);
      sp_setting_check_required (setting, report);
      message = sp_report_get_first_message (report);
    }
  if (message == NULL)
    {
      /* Only what is unsafe is refused, so that a stricter release still opens an old replay. */
      rules = sp_rules_build (setting, id, kind, NULL, NULL);
      problems = sp_rules_find_problems (rules);
      for (guint i = 0; i < problems->len && message == NULL; i++)
        if (g_array_index (problems, SpRulesProblem, i).unsafe)
          message = g_array_index (problems, SpRulesProblem, i).message;
    }
  if (message == NULL)
    return g_steal_pointer (&rules);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
  return NULL;
}

/* Gives one spelling to speeds that play the same. */
static void
simplify_speed (SpSpeed *speed, const SpSpeed *plain)
{
  const guint64 unit = (guint64) SP_MILLION * SP_MILLION;

  if (speed->interval_us > 0 && unit % speed->interval_us == 0)
    {
      speed->rate = unit / speed->interval_us;
      speed->interval_us = 0;
    }
  if (speed->every_points == 0)
    {
      speed->step = plain->step;
      speed->max = plain->max;
    }
}

char *
sp_rules_get_fingerprint (const SpRules *rules)
{
  g_autoptr (SpRules) plain = sp_rules_build (NULL, rules->id, rules->kind, NULL, NULL);
  g_autoptr (SpRules) simple = sp_rules_copy (rules);
  g_autoptr (JsonNode) node = NULL;
  g_autofree char *text = NULL;
  g_autofree char *digest = NULL;

  simplify_speed (&simple->speed, &plain->speed);
  node = write_rules (simple, &(Style){ .differences_only = TRUE, .omit = SP_KEY_NOT_PLAY });
  text = sp_json_to_string (node, FALSE);
  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  return g_strndup (digest, FINGERPRINT_LENGTH);
}

gboolean
sp_rules_play_alike (const SpRules *one, const SpRules *other)
{
  g_autofree char *first = sp_rules_get_fingerprint (one);
  g_autofree char *second = sp_rules_get_fingerprint (other);

  return g_str_equal (first, second);
}

const char *
sp_kind_to_nick (SpKind kind)
{
  return kind_nicks[kind];
}

gboolean
sp_kind_from_nick (const char *nick, SpKind *kind)
{
  for (guint i = 0; i < G_N_ELEMENTS (kind_nicks); i++)
    if (g_strcmp0 (nick, kind_nicks[i]) == 0)
      {
        *kind = i;
        return TRUE;
      }
  return FALSE;
}
