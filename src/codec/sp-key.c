#include "codec/sp-key.h"

#include "json/sp-json-io.h"
#include "json/sp-spelling.h"

#include <string.h>

const SpKey *
sp_key_find (const SpKey *group, const char *spelling)
{
  for (guint i = 0; i < group->n_children; i++)
    if (g_str_equal (spelling, group->children[i].name))
      return &group->children[i];
  for (guint i = 0; i < group->n_children; i++)
    if (sp_spelling_matches (spelling, group->children[i].name))
      return &group->children[i];
  return NULL;
}

gboolean
sp_key_allows (const SpKey *key, guint value)
{
  return value >= key->min && (key->type == SP_KEY_KEYWORD || value <= key->max);
}

JsonNode *
sp_key_number_to_json (const SpKey *key, guint value)
{
  guint scale = MAX (key->scale, 1);

  if (value % scale == 0)
    return json_node_init_int (json_node_alloc (), value / scale);
  return json_node_init_double (json_node_alloc (), (double) value / scale);
}

char *
sp_key_number_to_string (const SpKey *key, guint value)
{
  g_autoptr (JsonNode) node = sp_key_number_to_json (key, value);

  return sp_json_to_string (node, FALSE);
}

static const guint *
get_number (const SpKey *key, gconstpointer data)
{
  return &G_STRUCT_MEMBER (guint, data, key->offset);
}

static gboolean
is_none (const SpKey *group, gconstpointer data)
{
  gboolean only_defaults = TRUE;

  for (guint i = 0; i < group->n_children; i++)
    {
      const SpKey *key = &group->children[i];
      guint value = *get_number (key, data);

      if ((key->flags & SP_KEY_REQUIRED) && !sp_key_allows (key, value))
        return TRUE;
      only_defaults &= value == key->fallback;
    }
  return only_defaults;
}

static JsonNode *
write_group (const SpKey *key, gconstpointer data, gconstpointer base, SpKeyFlags omit)
{
  g_autoptr (JsonObject) object = NULL;

  if ((key->flags & SP_KEY_OPTIONAL) && is_none (key, data))
    return base == NULL || !is_none (key, base) ? json_node_new (JSON_NODE_NULL) : NULL;

  object = sp_key_write (key, data, base, omit);
  if (json_object_get_size (object) == 0 && (base != NULL || (key->flags & SP_KEY_SPARSE)))
    return NULL;
  return json_node_init_object (json_node_alloc (), object);
}

static JsonNode *
write_span (const guint *span)
{
  g_autoptr (JsonArray) array = json_array_new ();

  json_array_add_int_element (array, span[0]);
  json_array_add_int_element (array, span[1]);
  return json_node_init_array (json_node_alloc (), array);
}

static JsonNode *
write_text (const SpKey *key, gconstpointer data, gconstpointer base)
{
  const char *text = G_STRUCT_MEMBER (char *, data, key->offset);

  if (text == NULL
      || (base != NULL && g_strcmp0 (text, G_STRUCT_MEMBER (char *, base, key->offset)) == 0))
    return NULL;
  return json_node_init_string (json_node_alloc (), text);
}

static JsonNode *
write_number (const SpKey *key, guint value)
{
  if (key->type == SP_KEY_FLAG)
    return json_node_init_boolean (json_node_alloc (), value != 0);
  if (!sp_key_allows (key, value))
    return NULL;
  if (key->type == SP_KEY_KEYWORD)
    return json_node_init_string (json_node_alloc (), key->keywords[value - key->min]);
  return sp_key_number_to_json (key, value);
}

/* NULL when there is nothing to say. */
static JsonNode *
write_key (const SpKey *group, const SpKey *key, gconstpointer data, gconstpointer base,
           SpKeyFlags omit)
{
  const guint *number = get_number (key, data);

  switch (key->type)
    {
    case SP_KEY_GROUP:
      return write_group (key, data, base, omit);
    case SP_KEY_SPAN:
      return number[1] > 0 ? write_span (number) : NULL;
    case SP_KEY_NUMBER:
    case SP_KEY_FLAG:
    case SP_KEY_KEYWORD:
      if ((base != NULL && *number == *get_number (key, base))
          || ((group->flags & SP_KEY_SPARSE) && *number == key->fallback))
        return NULL;
      return write_number (key, *number);
    default:
      return write_text (key, data, base);
    }
}

JsonObject *
sp_key_write (const SpKey *group, gconstpointer data, gconstpointer base, SpKeyFlags omit)
{
  JsonObject *object = json_object_new ();

  for (guint i = 0; i < group->n_children; i++)
    {
      const SpKey *key = &group->children[i];
      JsonNode *node =
          key->flags & (omit | SP_KEY_BY_HAND) ? NULL : write_key (group, key, data, base, omit);

      if (node != NULL)
        json_object_set_member (object, key->name, node);
    }
  return object;
}

char *
sp_normalize_id (const char *typed)
{
  g_autofree char *id = g_utf8_validate (typed, -1, NULL) ? sp_trim (typed) : NULL;

  if (id == NULL || *id == '\0' || strlen (id) > SP_MAX_ID_LENGTH)
    return NULL;
  for (char *at = id; *at != '\0'; at++)
    {
      if (!g_ascii_isalnum (*at) && *at != '-' && *at != '_')
        return NULL;
      *at = g_ascii_tolower (*at);
    }
  return g_steal_pointer (&id);
}
