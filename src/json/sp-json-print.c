/* Prints JSON for people to read too. json-glib's own printer writes 0.15 as 0.14999999999999999,
 * gives every number of a pair its own line, and changes between versions. */

#include "json/sp-document.h"
#include "json/sp-json-io.h"

#include <math.h>

#define INDENT 2
#define LONGEST_LINE 100

typedef enum
{
  LAYOUT_COMPACT,
  LAYOUT_ONE_LINE,
  LAYOUT_LINES,
} Layout;

static void print_node (GString *text, JsonNode *node, Layout layout, guint depth);

static void
print_string (GString *text, const char *string)
{
  g_autofree char *mended =
      g_utf8_validate (string, -1, NULL) ? NULL : g_utf8_make_valid (string, -1);

  g_string_append_c (text, '"');
  for (const char *at = mended != NULL ? mended : string; *at != '\0'; at++)
    if (*at == '"' || *at == '\\' || *at == '\n')
      g_string_append_printf (text, "\\%c", *at == '\n' ? 'n' : *at);
    else if (g_ascii_iscntrl (*at))
      g_string_append_printf (text, "\\u%04x", (guint) *at);
    else
      g_string_append_c (text, *at);
  g_string_append_c (text, '"');
}

static void
print_double (GString *text, double number)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (g_ascii_strtod (g_ascii_formatd (digits, sizeof digits, "%.15g", number), NULL) != number)
    g_ascii_dtostr (digits, sizeof digits, number);
  g_string_append (text, isfinite (number) ? digits : "null");
}

static gboolean
is_container (JsonNode *node)
{
  return JSON_NODE_HOLDS_OBJECT (node) || JSON_NODE_HOLDS_ARRAY (node);
}

static void
separate (GString *text, Layout layout, gboolean spaced, guint depth)
{
  if (layout == LAYOUT_LINES)
    g_string_append_printf (text, "\n%*s", (int) depth * INDENT, "");
  else if (layout == LAYOUT_ONE_LINE && spaced)
    g_string_append_c (text, ' ');
}

static void
print_container (GString *text, JsonNode *node, Layout layout, guint depth)
{
  gboolean is_object = JSON_NODE_HOLDS_OBJECT (node);
  guint n_printed = 0;
  SpValueIter iter;
  SpValue child;

  g_string_append_c (text, is_object ? '{' : '[');
  for (sp_value_iter_init (&iter, &(SpValue){ .node = node }); sp_value_iter_next (&iter, &child);
       n_printed++)
    {
      if (n_printed > 0)
        g_string_append_c (text, ',');
      separate (text, layout, is_object || n_printed > 0, depth + 1);
      if (is_object)
        {
          print_string (text, child.key);
          g_string_append (text, layout == LAYOUT_COMPACT ? ":" : ": ");
        }
      print_node (text, child.node, layout, depth + 1);
    }
  if (n_printed > 0)
    separate (text, layout, is_object, depth);
  g_string_append_c (text, is_object ? '}' : ']');
}

/* A list of texts, such as a map, reads best as a column. */
static gboolean
suits_one_line (JsonNode *node)
{
  SpValueIter iter;
  SpValue child;

  for (sp_value_iter_init (&iter, &(SpValue){ .node = node }); sp_value_iter_next (&iter, &child);)
    if (is_container (child.node) || (child.key == NULL && sp_value_get_text (&child) != NULL))
      return FALSE;
  return TRUE;
}

static gboolean
try_one_line (GString *text, JsonNode *node, guint depth)
{
  gsize start = text->len;

  if (depth == 0 || !suits_one_line (node))
    return FALSE;

  print_container (text, node, LAYOUT_ONE_LINE, depth);
  for (gsize length = 1; length <= MIN (LONGEST_LINE, text->len); length++)
    if (text->str[text->len - length] == '\n')
      return TRUE;
  g_string_truncate (text, start);
  return FALSE;
}

static void
print_node (GString *text, JsonNode *node, Layout layout, guint depth)
{
  GType type = json_node_get_value_type (node);

  if (is_container (node))
    {
      if (layout != LAYOUT_LINES || !try_one_line (text, node, depth))
        print_container (text, node, layout, depth);
    }
  else if (type == G_TYPE_STRING && json_node_get_string (node) != NULL)
    print_string (text, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    g_string_append_printf (text, "%" G_GINT64_FORMAT, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE)
    print_double (text, json_node_get_double (node));
  else if (type == G_TYPE_BOOLEAN)
    g_string_append (text, json_node_get_boolean (node) ? "true" : "false");
  else
    g_string_append (text, "null");
}

char *
sp_json_to_string (JsonNode *node, gboolean pretty)
{
  GString *text = g_string_new (NULL);

  print_node (text, node, pretty ? LAYOUT_LINES : LAYOUT_COMPACT, 0);
  return g_string_free (text, FALSE);
}
