#include "codec/sp-mechanic-keys.h"
#include "codec/sp-rules-keys.h"
#include "content/sp-describe.h"

#include <string.h>

#define OPENER "<!-- keys: "
#define CLOSER "<!-- end -->"

static void
append_number (GString *row, const SpKey *key, guint value)
{
  g_autofree char *text = sp_key_number_to_string (key, value);

  g_string_append (row, text);
}

static void
append_value (GString *row, const SpKey *key)
{
  static const char *const words[] = {
    [SP_KEY_FLAG] = "true or false",
    [SP_KEY_TEXT] = "text",
    [SP_KEY_ID] = "id",
    [SP_KEY_COLOR] = "colour",
    [SP_KEY_MOVES] = "`U` `D` `L` `R`",
    [SP_KEY_SPAN] = "`[nearest, farthest]`",
    [SP_KEY_MAP] = "list of rows",
    [SP_KEY_GROUP] = "group",
  };

  if (key->type == SP_KEY_NUMBER)
    {
      append_number (row, key, key->min);
      g_string_append (row, " to ");
      append_number (row, key, key->max);
      g_string_append (row, key->scale > 0 ? ", fractions too" : "");
    }
  else if (key->type == SP_KEY_KEYWORD)
    for (gsize i = 0; key->keywords[i] != NULL; i++)
      g_string_append_printf (row, "%s`%s`", i > 0 ? " " : "", key->keywords[i]);
  else if (key->type == SP_KEY_TABLE || key->type == SP_KEY_LIST)
    {
      append_value (row, key->children);
      g_string_append (row, key->type == SP_KEY_LIST        ? ", or several"
                            : key->flags & SP_KEY_BY_LETTER ? " by letter"
                                                            : " by id");
    }
  else if (key->children == sp_condition_get_key ()->children)
    g_string_append (row, "condition");
  else if (key->flags & SP_KEY_OR_ID)
    g_string_append (row, "id or tile");
  else
    g_string_append (row, key->flags & SP_KEY_SHORTHAND ? "bounds" : words[key->type]);
}

static void
append_default (GString *row, const SpKey *key)
{
  if (key->flags & SP_KEY_REQUIRED)
    g_string_append (row, "required");
  else if (key->fallback_text != NULL && *key->fallback_text != '\0')
    g_string_append_printf (row, "`%s`", key->fallback_text);
  else if (key->type == SP_KEY_FLAG)
    g_string_append (row, "false");
  else if (key->type == SP_KEY_KEYWORD)
    g_string_append_printf (row, "`%s`", key->keywords[key->fallback - key->min]);
  else if (key->type == SP_KEY_NUMBER && sp_key_allows (key, key->fallback))
    append_number (row, key, key->fallback);
}

static void
append_row (GString *table, const char *prefix, const SpKey *key, gboolean with_default)
{
  g_string_append_printf (table, "| `%s%s` | ", prefix, key->name);
  append_value (table, key);
  if (with_default)
    append_default (g_string_append (table, " | "), key);
  g_string_append_printf (table, " | %s |\n", key->description);
}

static void
append_rows (GString *table, const char *prefix, const SpKey *keys, guint n_keys)
{
  for (const SpKey *key = keys; key < keys + n_keys; key++)
    {
      g_autofree char *inner = g_strconcat (prefix, key->name, ".", NULL);

      append_row (table, prefix, key, TRUE);
      if (key->type == SP_KEY_GROUP && key->children != sp_condition_get_key ()->children
          && key->children != sp_twist_keys)
        append_rows (table, inner, key->children, key->n_children);
    }
}

static void
append_mechanic (GString *table, const SpMechanic *mechanic)
{
  g_string_append_printf (table, "| `%s` | %s |", mechanic->id, mechanic->help);
  for (guint i = 0; i < sp_mechanic_count_parameters (mechanic); i++)
    {
      const SpParameter *parameter = &mechanic->parameters[i];

      g_string_append_printf (table, "%s `%s`", i > 0 ? "<br>" : "", parameter->key);
      if (parameter->type == SP_PARAMETER_NUMBER)
        g_string_append_printf (table, " (%u to %u, default %u)", parameter->min, parameter->max,
                                parameter->fallback);
      g_string_append_printf (table, ": %s", parameter->description);
    }
  g_string_append (table, " |\n");
}

static void
append_mechanics (GString *table, gboolean twists)
{
  g_string_append_printf (table, "| %s | what it does | keys |\n| --- | --- | --- |\n",
                          twists ? "twist" : "tile");
  for (SpMechanicId id = SP_FIRST_TILE; id < SP_N_MECHANICS; id++)
    if (twists ? id >= SP_FIRST_TWIST : sp_mechanics[id]->letter != 0)
      append_mechanic (table, sp_mechanics[id]);
}

/* @name is "file", a section, "tiles", "twists", "placement", "challenge-only", "run" or "profile".
 */
static void
append_table (GString *table, const char *name)
{
  const SpKey *file = sp_content_get_file_key ();
  const SpKey *group = g_str_equal (name, "placement")        ? &sp_food_key
                       : g_str_equal (name, "challenge-only") ? &sp_difficulty_key
                                                              : NULL;

  if (g_str_equal (name, "tiles") || g_str_equal (name, "twists"))
    {
      append_mechanics (table, g_str_equal (name, "twists"));
      return;
    }
  if (g_str_equal (name, "run") || g_str_equal (name, "profile"))
    {
      g_string_append (table, "| key | value | meaning |\n| --- | --- | --- |\n");
      for (SpFact fact = 0; fact < SP_N_FACTS; fact++)
        if (sp_fact_get_info (fact)->of_run == g_str_equal (name, "run"))
          append_row (table, "", &sp_condition_get_key ()->children[fact], FALSE);
      return;
    }

  g_string_append (table, "| key | value | default | meaning |\n| --- | --- | --- | --- |\n");
  if (group != NULL)
    append_rows (table, "", group->children + group->n_children, group->n_elsewhere);
  else
    {
      group = g_str_equal (name, "file") ? file : sp_key_find (file, name)->children;
      append_rows (table, "", group->children, group->n_children);
    }
}

char *
sp_describe_in_page (const char *page)
{
  g_auto (GStrv) parts = g_strsplit (page, OPENER, -1);
  GString *text = g_string_new (parts[0]);

  for (GStrv part = parts + 1; *part != NULL; part++)
    {
      g_autofree char *name = g_strndup (*part, strcspn (*part, " "));

      g_string_append_printf (text, OPENER "%s -->\n", name);
      append_table (text, name);
      g_string_append (text, strstr (*part, CLOSER));
    }
  return g_string_free (text, FALSE);
}
