#include "json/sp-form.h"

#include "json/sp-json-io.h"

#include <glib/gi18n.h>

#define LARGEST_EXACT_NUMBER ((G_GUINT64_CONSTANT (1) << 53) - 1)

static gboolean
holds (JsonNode *node, SpFormType type)
{
  if (node == NULL || JSON_NODE_HOLDS_NULL (node))
    return FALSE;

  switch (type)
    {
    case SP_FORM_NUMBER:
      return json_node_get_value_type (node) == G_TYPE_INT64 && json_node_get_int (node) >= 0;
    case SP_FORM_FLAG:
      return json_node_get_value_type (node) == G_TYPE_BOOLEAN;
    case SP_FORM_TEXT:
    case SP_FORM_DATE:
      return json_node_get_value_type (node) == G_TYPE_STRING;
    case SP_FORM_OBJECT:
      return JSON_NODE_HOLDS_OBJECT (node);
    case SP_FORM_ARRAY:
      return JSON_NODE_HOLDS_ARRAY (node);
    }
  return FALSE;
}

static guint64
measure (JsonNode *node)
{
  return JSON_NODE_HOLDS_ARRAY (node) ? json_array_get_length (json_node_get_array (node))
                                      : (guint64) json_node_get_int (node);
}

static gboolean
check_value (const SpForm *form, const char *key, JsonNode *node, GError **error)
{
  if (!holds (node, form->type))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("“%s” is missing or has the wrong kind of value."), key);
      return FALSE;
    }
  if (form->max > 0 && measure (node) > form->max)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   _ ("“%s” is over its limit of %llu."), key, (unsigned long long) form->max);
      return FALSE;
    }
  if (form->inner == NULL)
    return TRUE;
  if (form->type == SP_FORM_OBJECT)
    return sp_form_check (form->inner, json_node_get_object (node), error);

  for (guint i = 0; i < measure (node); i++)
    if (!check_value (form->inner, key, json_array_get_element (json_node_get_array (node), i),
                      error))
      return FALSE;
  return TRUE;
}

gboolean
sp_form_check (const SpForm *members, JsonObject *object, GError **error)
{
  for (const SpForm *member = members; member->key != NULL; member++)
    {
      JsonNode *node = json_object_get_member (object, member->key);
      gboolean checked =
          member->required || (!member->lenient && node != NULL && !JSON_NODE_HOLDS_NULL (node));

      if (checked && !check_value (member, member->key, node, error))
        return FALSE;
    }
  return TRUE;
}

static JsonNode *
find_member (JsonObject *object, const char *key, SpFormType type)
{
  JsonNode *node = object != NULL ? json_object_get_member (object, key) : NULL;

  return holds (node, type) ? node : NULL;
}

guint64
sp_member_get_number (JsonObject *object, const char *key)
{
  JsonNode *node = find_member (object, key, SP_FORM_NUMBER);

  return node != NULL ? MIN (measure (node), LARGEST_EXACT_NUMBER) : 0;
}

gboolean
sp_member_get_flag (JsonObject *object, const char *key)
{
  JsonNode *node = find_member (object, key, SP_FORM_FLAG);

  return node != NULL && json_node_get_boolean (node);
}

const char *
sp_member_get_text (JsonObject *object, const char *key)
{
  JsonNode *node = find_member (object, key, SP_FORM_TEXT);

  return node != NULL ? json_node_get_string (node) : NULL;
}

JsonObject *
sp_member_get_object (JsonObject *object, const char *key)
{
  JsonNode *node = find_member (object, key, SP_FORM_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

JsonArray *
sp_member_get_array (JsonObject *object, const char *key)
{
  JsonNode *node = find_member (object, key, SP_FORM_ARRAY);

  return node != NULL ? json_node_get_array (node) : NULL;
}

GDateTime *
sp_member_get_date (JsonObject *object, const char *key)
{
  const char *text = sp_member_get_text (object, key);
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();

  return text != NULL ? g_date_time_new_from_iso8601 (text, utc) : NULL;
}

void
sp_member_set_number (JsonObject *object, const char *key, guint64 number)
{
  json_object_set_int_member (object, key, (gint64) MIN (number, LARGEST_EXACT_NUMBER));
}

void
sp_member_set_text (JsonObject *object, const char *key, const char *text)
{
  if (text != NULL)
    json_object_set_string_member (object, key, text);
  else if (json_object_has_member (object, key))
    json_object_remove_member (object, key);
}

void
sp_member_set_date (JsonObject *object, const char *key, GDateTime *date)
{
  g_autofree char *text = g_date_time_format (date, "%C%y-%m-%dT%T%:z");

  sp_member_set_text (object, key, text);
}

JsonObject *
sp_member_ensure_object (JsonObject *object, const char *key)
{
  if (sp_member_get_object (object, key) == NULL)
    json_object_set_object_member (object, key, json_object_new ());
  return sp_member_get_object (object, key);
}

JsonArray *
sp_member_ensure_array (JsonObject *object, const char *key)
{
  if (sp_member_get_array (object, key) == NULL)
    json_object_set_array_member (object, key, json_array_new ());
  return sp_member_get_array (object, key);
}

guint
sp_array_get_length (JsonArray *array)
{
  return array != NULL ? json_array_get_length (array) : 0;
}

JsonObject *
sp_array_add_object (JsonArray *array)
{
  JsonObject *object = json_object_new ();

  json_array_add_object_element (array, object);
  return object;
}

char *
sp_object_to_file_text (JsonObject *object, gboolean pretty)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = sp_json_to_string (root, pretty);

  return g_strconcat (text, "\n", NULL);
}
