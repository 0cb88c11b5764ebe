/* The schema asks for the plain spelling of everything, though the loader forgives more. */

#include "codec/sp-rules-keys.h"
#include "content/sp-describe.h"
#include "json/sp-json-io.h"

#include <string.h>

#define ID_PATTERN "^[a-z0-9_-]{1," G_STRINGIFY (SP_MAX_ID_LENGTH) "}$"
#define COLOR_PATTERN "^(#([0-9a-fA-F]{3}){1,2}|[a-zA-Z]+)$"

typedef struct
{
  JsonObject *definitions;
  const char *name; /* of the nearest key that has one */
} Context;

static JsonObject *describe (const SpKey *key, Context context);

static JsonObject *G_GNUC_PRINTF (1, 2) parse (const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) node = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdelimit (g_strdup_vprintf (format, arguments), "'", '"');
  va_end (arguments);
  node = sp_json_parse (text, strlen (text), NULL);
  return json_node_dup_object (node);
}

static JsonObject *
either (JsonObject *one, JsonObject *other)
{
  JsonObject *schema = parse ("{'anyOf': []}");

  json_array_add_object_element (json_object_get_array_member (schema, "anyOf"), one);
  json_array_add_object_element (json_object_get_array_member (schema, "anyOf"), other);
  return schema;
}

static JsonObject *
describe_number (const SpKey *key)
{
  g_autofree char *min = sp_key_number_to_string (key, key->min);
  g_autofree char *max = sp_key_number_to_string (key, key->max);
  JsonObject *schema = parse ("{'type': ['%s', 'null'], 'minimum': %s, 'maximum': %s}",
                              key->scale > 0 ? "number" : "integer", min, max);

  if (key->flags & SP_KEY_PERCENT)
    schema = either (schema, parse ("{'type': 'string', 'pattern': '^[0-9.]+ ?%%$'}"));
  if (sp_key_allows (key, key->fallback))
    json_object_set_member (schema, "default", sp_key_number_to_json (key, key->fallback));
  return schema;
}

static JsonObject *
describe_keywords (const SpKey *key)
{
  g_autofree char *all = g_strjoinv ("', '", (GStrv) key->keywords);

  return parse ("{'enum': ['%s', null]}", all);
}

static JsonObject *
describe_text (const char *pattern)
{
  return parse ("{'type': ['string', 'null'], 'pattern': '%s'}", pattern);
}

static JsonObject *
describe_members (const SpKey *group, Context context)
{
  JsonObject *schema =
      parse ("{'type': ['object', 'null'], 'additionalProperties': false, 'properties': {}}");

  for (guint i = 0; i < group->n_children; i++)
    json_object_set_object_member (json_object_get_object_member (schema, "properties"),
                                   group->children[i].name,
                                   describe (&group->children[i], context));
  if (group->flags & SP_KEY_OR_ID)
    return either (describe_text (ID_PATTERN), schema);
  if (group->flags & SP_KEY_SWITCH)
    return either (parse ("{'type': 'boolean'}"), schema);
  return group->flags & SP_KEY_SHORTHAND ? either (describe_number (group->children), schema)
                                         : schema;
}

static const char *
name_definition (const SpKey *group, Context context)
{
  if (group->flags & SP_KEY_SHORTHAND)
    return "bounds";
  if (group->children == sp_condition_get_key ()->children)
    return "condition";
  if (group == &sp_rules_food_key)
    return "food_in_rules";
  return group == &sp_difficulty_key ? "difficulties" : context.name;
}

static JsonObject *
describe_group (const SpKey *group, Context context)
{
  const char *name = name_definition (group, context);

  if (!json_object_has_member (context.definitions, name))
    {
      json_object_set_null_member (context.definitions, name); /* a condition holds conditions */
      json_object_set_object_member (context.definitions, name, describe_members (group, context));
    }
  return parse ("{'$ref': '#/definitions/%s'}", name);
}

static JsonObject *
describe_collection (const SpKey *key, Context context)
{
  JsonObject *schema =
      key->type == SP_KEY_LIST
          ? parse ("{'type': ['array', 'null'], 'minItems': 1}")
          : parse ("{'type': ['object', 'null'], 'propertyNames': {'pattern': '%s'}}",
                   key->flags & SP_KEY_BY_LETTER ? "^[a-uw-zA-WYZ]$" : ID_PATTERN);

  json_object_set_object_member (schema,
                                 key->type == SP_KEY_LIST ? "items" : "additionalProperties",
                                 describe (key->children, context));
  return key->flags & SP_KEY_SHORTHAND ? either (describe (key->children, context), schema)
                                       : schema;
}

static JsonObject *
describe_value (const SpKey *key, Context context)
{
  switch (key->type)
    {
    case SP_KEY_NUMBER:
      return describe_number (key);
    case SP_KEY_FLAG:
      return parse ("{'type': ['boolean', 'null']}");
    case SP_KEY_KEYWORD:
      return describe_keywords (key);
    case SP_KEY_TEXT:
      return parse ("{'type': ['string', 'null'], 'maxLength': %d}", SP_MAX_TEXT_LENGTH);
    case SP_KEY_ID:
      return describe_text (ID_PATTERN);
    case SP_KEY_COLOR:
      return key->keywords != NULL ? either (describe_keywords (key), describe_text (COLOR_PATTERN))
                                   : describe_text (COLOR_PATTERN);
    case SP_KEY_MOVES:
      return describe_text ("^[UDLR1-4 ]*$");
    case SP_KEY_SPAN:
      return parse ("{'type': ['array', 'null'], 'minItems': 2, 'maxItems': 2, 'items': {'type': "
                    "'integer', 'minimum': %u, 'maximum': %u}}",
                    key->min, key->max);
    case SP_KEY_MAP:
      return parse ("{'type': ['array', 'null'], 'minItems': 1, 'maxItems': %u, 'items': {'type': "
                    "'string', 'pattern': '^[a-zA-Z0-9. #<>^]{1,%u}$'}}",
                    key->max, key->max);
    case SP_KEY_GROUP:
      return describe_group (key, context);
    default:
      return describe_collection (key, context);
    }
}

static JsonObject *
describe (const SpKey *key, Context context)
{
  JsonObject *schema;

  g_assert_nonnull (key->description);
  if (key->name != NULL)
    context.name = key->name;

  schema = describe_value (key, context);
  json_object_set_string_member (schema, "description", key->description);
  if (key->fallback_text != NULL)
    json_object_set_string_member (schema, "default", key->fallback_text);
  return schema;
}

char *
sp_describe_as_schema (void)
{
  const SpKey *file = sp_content_get_file_key ();
  g_autoptr (JsonObject) schema =
      parse ("{'$schema': 'http://json-schema.org/draft-07/schema#', 'allowComments': true, "
             "'allowTrailingCommas': true, 'type': 'object', 'additionalProperties': false}");
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), schema);
  Context context = { .definitions = json_object_new () };
  g_autoptr (JsonObject) members = describe_members (file, context);
  g_autofree char *text = NULL;

  json_object_set_string_member (schema, "description", file->description);
  json_object_set_member (schema, "properties", json_object_dup_member (members, "properties"));
  json_object_set_object_member (schema, "definitions", context.definitions);
  text = sp_json_to_string (node, TRUE);
  return g_strconcat (text, "\n", NULL);
}
