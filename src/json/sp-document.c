#include "json/sp-document.h"

#include "json/sp-scanner.h"
#include "json/sp-spelling.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SpDocument
{
  SpSource *source;
  SpScan scan;
};

/* Even a broken file begins as JSON does, or has a key somewhere. In UTF-16 that was taken for
 * UTF-8, every other character is U+FFFD. */
static gboolean
is_other_format (const char *text)
{
  return !g_regex_match_simple ("^[\\s\ufffd]*(\\{|\\[[[{]|/\ufffd?[/*]|\"|```|~~~)"
                                "|\"[\\w$-]++\"\\s*+:",
                                text, 0, 0)
         || g_str_has_prefix (text, "{\\rtf");
}

/* Takes @message. Advice on commas and quotes is no help with a file of another kind. */
static void
report_mistake (SpReport *report, SpPlace place, char *message)
{
  if (is_other_format (place.source->text))
    {
      g_free (message);
      place.offset = 0;
      message = g_strdup (_ ("This file is not JSON, so the game cannot read it. A file for "
                             "Serpent’s Path is plain text that begins with {."));
    }
  sp_report_take (report, SP_SEVERITY_ERROR, place, message);
}

SpDocument *
sp_document_parse (SpSource *source, SpReport *report)
{
  g_autoptr (SpDocument) document = g_new0 (SpDocument, 1);
  const char *text = source->text;
  SpPlace place = { source, 0 };
  char *message = NULL;

  document->source = sp_source_ref (source);
  if (source->undecodable >= 0)
    {
      place.offset = source->undecodable;
      report_mistake (
          report, place,
          g_strdup (_ ("This file is not in the UTF-8 encoding. Save it again as UTF-8.")));
      return NULL;
    }
  if (sp_scan_is_blank (text))
    {
      sp_report_warning (report, place, _ ("This file is empty, so it changes nothing."));
      text = "{}";
    }

  if (sp_scan (&document->scan, text, TRUE, &place.offset, &message))
    return g_steal_pointer (&document);
  report_mistake (report, place, message);
  return NULL;
}

void
sp_document_free (SpDocument *document)
{
  sp_scan_clear (&document->scan);
  sp_source_unref (document->source);
  g_free (document);
}

SpValue
sp_document_get_root (const SpDocument *document)
{
  return (SpValue){ .document = document };
}

static const SpMark *
get_mark (const SpValue *value)
{
  return &g_array_index (value->document->scan.marks, SpMark, value->mark);
}

SpValueType
sp_value_get_type (const SpValue *value)
{
  if (value->document != NULL)
    return get_mark (value)->type;
  if (!JSON_NODE_HOLDS_VALUE (value->node))
    return JSON_NODE_HOLDS_OBJECT (value->node)  ? SP_VALUE_OBJECT
           : JSON_NODE_HOLDS_ARRAY (value->node) ? SP_VALUE_LIST
                                                 : SP_VALUE_NULL;
  if (json_node_get_value_type (value->node) == G_TYPE_STRING)
    return SP_VALUE_TEXT;
  return json_node_get_value_type (value->node) == G_TYPE_BOOLEAN ? SP_VALUE_FLAG : SP_VALUE_NUMBER;
}

guint
sp_value_count_items (const SpValue *value)
{
  SpValueType type = sp_value_get_type (value);

  if (type != SP_VALUE_LIST && type != SP_VALUE_OBJECT)
    return 0;
  if (value->document != NULL)
    return get_mark (value)->n_items;
  return type == SP_VALUE_LIST ? json_array_get_length (json_node_get_array (value->node))
                               : json_object_get_size (json_node_get_object (value->node));
}

SpPlace
sp_value_get_place (const SpValue *value)
{
  if (value->document == NULL)
    return (SpPlace){ NULL, 0 };
  return (SpPlace){ value->document->source, get_mark (value)->value };
}

SpPlace
sp_value_get_key_place (const SpValue *value)
{
  if (value->document == NULL)
    return (SpPlace){ NULL, 0 };
  return (SpPlace){ value->document->source, get_mark (value)->key };
}

const char *
sp_value_get_text (const SpValue *value)
{
  if (sp_value_get_type (value) != SP_VALUE_TEXT)
    return NULL;
  return value->document != NULL ? value->document->scan.strings->str + get_mark (value)->text
                                 : json_node_get_string (value->node);
}

/* Stricter than strtod(), which also takes "0x10" and "nan". */
static gboolean
parse_quoted_number (const SpValue *value, const char *unit, double *number)
{
  const char *text = value->document != NULL ? sp_value_get_text (value) : NULL;
  g_autofree char *trimmed = text != NULL ? sp_trim (text) : NULL;
  g_autofree char *rest = NULL;
  char *end;

  if (trimmed == NULL)
    return FALSE;

  *number = g_ascii_strtod (trimmed, &end);
  rest = sp_trim (end);
  return end > trimmed && end == trimmed + strspn (trimmed, "+-.0123456789eE")
         && g_str_equal (rest, unit);
}

gboolean
sp_value_get_number (const SpValue *value, double *number)
{
  if (sp_value_get_type (value) != SP_VALUE_NUMBER)
    return parse_quoted_number (value, "", number);

  if (value->document == NULL)
    *number = json_node_get_double (value->node);
  else
    *number =
        get_mark (value)->is_whole ? (double) get_mark (value)->whole : get_mark (value)->fraction;
  return TRUE;
}

gboolean
sp_value_get_percentage (const SpValue *value, double *fraction)
{
  if (!parse_quoted_number (value, "%", fraction))
    return FALSE;
  *fraction /= 100;
  return TRUE;
}

gboolean
sp_value_get_flag (const SpValue *value, gboolean *flag)
{
  const char *text = sp_value_get_text (value);

  if (text != NULL && value->document != NULL)
    {
      *flag = sp_spelling_matches (text, "true");
      return *flag || sp_spelling_matches (text, "false");
    }
  if (sp_value_get_type (value) != SP_VALUE_FLAG)
    return FALSE;
  *flag = value->document != NULL ? get_mark (value)->flag : json_node_get_boolean (value->node);
  return TRUE;
}

void
sp_value_iter_init (SpValueIter *iter, const SpValue *parent)
{
  *iter = (SpValueIter){ .parent = *parent, .mark = parent->mark + 1 };
  if (parent->document == NULL && JSON_NODE_HOLDS_OBJECT (parent->node))
    json_object_iter_init_ordered (&iter->members, json_node_get_object (parent->node));
}

gboolean
sp_value_iter_next (SpValueIter *iter, SpValue *child)
{
  const SpValue *parent = &iter->parent;
  gboolean is_object = sp_value_get_type (parent) == SP_VALUE_OBJECT;

  if (iter->index == sp_value_count_items (parent))
    return FALSE;

  *child = (SpValue){ .document = parent->document, .mark = iter->mark };
  if (parent->document != NULL)
    {
      child->key = is_object ? parent->document->scan.strings->str + get_mark (child)->name : NULL;
      iter->mark = get_mark (child)->next;
    }
  else if (is_object)
    json_object_iter_next_ordered (&iter->members, &child->key, &child->node);
  else
    child->node = json_array_get_element (json_node_get_array (parent->node), iter->index);
  iter->index++;
  return TRUE;
}
