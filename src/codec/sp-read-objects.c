/* Reads the values that hold others: groups, tables and lists. */

#include "codec/sp-reading.h"
#include "engine/sp-map.h"
#include "json/sp-spelling.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>
#include <string.h>

static SpSetting *read_setting (const SpKey *key, const SpValue *value, const char *name,
                                SpReport *report);

static char *
list_keys (const SpKey *group)
{
  GString *names = g_string_new (NULL);

  for (guint i = 0; i < group->n_children; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", group->children[i].name);
  return g_string_free (names, FALSE);
}

static char *
explain_unknown_key (const SpKey *group, const char *spelling)
{
  const SpKey elsewhere = { .children = group->children + group->n_children,
                            .n_children = group->n_elsewhere };
  g_autofree char *typed = sp_shorten (spelling);
  g_autofree char *names = list_keys (group);
  SpSuggestion suggestion = { .typed = spelling };

  if (sp_key_find (&elsewhere, spelling) != NULL)
    /* Translators: the second %s is a whole sentence that says where the key belongs. */
    return g_strdup_printf (_ ("“%s” does nothing here. %s"), typed, _ (group->elsewhere));

  for (guint i = 0; i < group->n_children; i++)
    {
      const SpKey *child = &group->children[i];

      if (child->type == SP_KEY_GROUP && sp_key_find (child, spelling) != NULL)
        return g_strdup_printf (_ ("“%s” does nothing here. Put it inside \"%s\": { … }."), typed,
                                child->name);
      sp_suggestion_offer (&suggestion, child->name);
    }
  if (sp_suggestion_is_close (&suggestion))
    return g_strdup_printf (_ ("There is no key “%s” here. Did you mean “%s”?"), typed,
                            suggestion.nearest);
  if (group->n_children == 0)
    return g_strdup_printf (_ ("“%s” has no settings, so remove “%s”."), group->name, typed);
  return g_strdup_printf (_ ("There is no key “%s” here. The keys are: %s."), typed, names);
}

static void
report_unknown_key (const SpReading *reading, const SpValue *member)
{
  const SpKey *group = reading->setting->key;
  SpPlace place = sp_value_get_key_place (member);
  gboolean matters = sp_report_wants (reading->report, place)
                     || sp_report_get_first_message (reading->report) == NULL;

  sp_report_take (reading->report,
                  group->flags & SP_KEY_CLOSED ? SP_SEVERITY_ERROR : SP_SEVERITY_WARNING, place,
                  matters ? explain_unknown_key (group, member->key) : g_strdup (""));
}

/* Puts a child at @index, which is the end unless its key was given before. */
static void
put_child (const SpReading *reading, const SpValue *member, guint index, SpSetting *child)
{
  SpSetting *parent = reading->setting;

  if (index < parent->n_children)
    {
      sp_report_warning (reading->report, sp_value_get_key_place (member),
                         _ ("“%s” is given twice, and only this one counts. Remove one of them."),
                         child->id != NULL ? child->id : child->key->name);
      sp_setting_unref (parent->children[index]);
    }
  else
    parent->n_children++;
  parent->children[index] = child;
}

static void
check_one_choice (const SpReading *reading)
{
  const SpSetting *chosen = NULL;

  for (guint i = 0; i < reading->setting->n_children; i++)
    {
      const SpSetting *child = reading->setting->children[i];

      if (child->removed || child->key->choice == 0)
        continue;
      if (chosen != NULL)
        sp_report_error (
            reading->report, child->place,
            _ ("“%s” and “%s” are two ways to say the same thing. Keep only one of them."),
            chosen->key->name, child->key->name);
      chosen = child;
    }
}

static void
read_shorthand (const SpReading *reading)
{
  SpSetting *setting = reading->setting;

  setting->children = g_new (SpSetting *, 1);
  put_child (reading, reading->value, 0,
             read_setting (setting->key->children, reading->value, reading->name, reading->report));
}

/* What stands in place of a group. */
static void
read_lone_value (const SpReading *reading)
{
  SpSetting *group = reading->setting;
  g_autofree char *names = NULL;
  gboolean is_on;

  if (group->key->flags & SP_KEY_SHORTHAND)
    read_shorthand (reading);
  else if (group->key->flags & SP_KEY_OR_ID)
    sp_read_id (reading);
  else if (!(group->key->flags & SP_KEY_SWITCH))
    {
      names = list_keys (group->key);
      sp_reading_fail (reading,
                       _ ("“%s” must be a group of keys between { and }. Its keys are: %s."),
                       reading->name, names);
    }
  else if (sp_value_get_flag (reading->value, &is_on))
    {
      group->number = is_on;
      group->removed = !is_on;
    }
  else
    sp_reading_fail (reading, _ ("“%s” must be true, false, or its settings between { and }."),
                     reading->name);
}

static void
read_group (const SpReading *reading)
{
  SpSetting *group = reading->setting;
  SpValueIter iter;
  SpValue member;

  if (sp_value_get_type (reading->value) != SP_VALUE_OBJECT)
    {
      read_lone_value (reading);
      return;
    }

  group->children = g_new (SpSetting *, sp_value_count_items (reading->value));
  for (sp_value_iter_init (&iter, reading->value); sp_value_iter_next (&iter, &member);)
    {
      const SpKey *key = sp_key_find (group->key, member.key);
      guint index = 0;

      while (index < group->n_children && group->children[index]->key != key)
        index++;
      if (key != NULL)
        put_child (reading, &member, index,
                   read_setting (key, &member, key->name, reading->report));
      else
        report_unknown_key (reading, &member);
    }
  if (group->key->flags & SP_KEY_ONE_CHOICE)
    check_one_choice (reading);
}

static char *
parse_letter (const char *typed, SpPlace place, SpReport *report)
{
  g_autofree char *letter = sp_trim (typed);

  if (strlen (letter) == 1 && strchr (SP_MAP_LETTERS, *letter) != NULL)
    return g_steal_pointer (&letter);
  sp_report_error (report, place,
                   _ ("Each key of a legend must be one letter from a to z or A to Z, but not v, "
                      "which is a head, or X, which is the exit."));
  return NULL;
}

static void
read_table (const SpReading *reading)
{
  SpSetting *table = reading->setting;
  const SpKey *key = table->key;
  g_autoptr (GHashTable) indices = NULL;
  SpValueIter iter;
  SpValue member;
  guint size;

  if (sp_value_get_type (reading->value) != SP_VALUE_OBJECT)
    {
      sp_reading_fail (reading,
                       _ ("“%s” must be a group between { and }, with an id before each item."),
                       reading->name);
      return;
    }
  size = sp_value_count_items (reading->value);
  if (key->max > 0 && size > key->max)
    {
      sp_reading_fail (reading, _ ("“%s” has more than %u items, which is the limit."),
                       reading->name, key->max);
      return;
    }

  indices = g_hash_table_new (g_str_hash, g_str_equal);
  table->children = g_new (SpSetting *, size);
  for (sp_value_iter_init (&iter, reading->value); sp_value_iter_next (&iter, &member);)
    {
      char *id = (key->flags & SP_KEY_BY_LETTER ? parse_letter : sp_parse_id) (
          member.key, sp_value_get_key_place (&member), reading->report);
      gpointer index;
      SpSetting *child;

      if (id == NULL)
        continue;
      child = read_setting (key->children, &member, id, reading->report);
      child->id = id;
      if (!g_hash_table_lookup_extended (indices, id, NULL, &index))
        index = GUINT_TO_POINTER (table->n_children);
      g_hash_table_replace (indices, id, index);
      put_child (reading, &member, GPOINTER_TO_UINT (index), child);
    }
}

static void
read_list (const SpReading *reading)
{
  SpSetting *list = reading->setting;
  guint length = sp_value_get_type (reading->value) == SP_VALUE_LIST
                     ? sp_value_count_items (reading->value)
                     : 0;
  SpValueIter iter;
  SpValue item;

  if (sp_value_get_type (reading->value) != SP_VALUE_LIST && (list->key->flags & SP_KEY_SHORTHAND))
    read_shorthand (reading);
  else if (length == 0)
    sp_reading_fail (reading, _ ("“%s” must be a list of one or more items between [ and ]."),
                     reading->name);
  else
    {
      list->children = g_new (SpSetting *, length);
      for (sp_value_iter_init (&iter, reading->value); sp_value_iter_next (&iter, &item);)
        if (sp_value_get_type (&item) == SP_VALUE_NULL)
          sp_report_error (reading->report, sp_value_get_place (&item),
                           _ ("A list cannot have null in it. Remove it."));
        else
          put_child (reading, &item, list->n_children,
                     read_setting (list->key->children, &item, reading->name, reading->report));
    }
}

static SpSetting *
read_setting (const SpKey *key, const SpValue *value, const char *name, SpReport *report)
{
  static void (*const readers[]) (const SpReading *) = {
    [SP_KEY_NUMBER] = sp_read_number,   [SP_KEY_FLAG] = sp_read_flag,
    [SP_KEY_KEYWORD] = sp_read_keyword, [SP_KEY_TEXT] = sp_read_text,
    [SP_KEY_ID] = sp_read_id,           [SP_KEY_COLOR] = sp_read_color,
    [SP_KEY_MOVES] = sp_read_moves,     [SP_KEY_SPAN] = sp_read_span,
    [SP_KEY_MAP] = sp_read_map,         [SP_KEY_GROUP] = read_group,
    [SP_KEY_TABLE] = read_table,        [SP_KEY_LIST] = read_list,
  };
  SpSetting *setting = g_atomic_rc_box_new0 (SpSetting);
  SpValueType type = sp_value_get_type (value);
  guint n_errors = sp_report_count_errors (report);

  setting->key = key;
  setting->place = type == SP_VALUE_FLAG || type == SP_VALUE_NUMBER || type == SP_VALUE_TEXT
                       ? sp_value_get_place (value)
                       : sp_value_get_key_place (value);
  if (setting->place.source != NULL)
    sp_source_ref (setting->place.source);

  if (type == SP_VALUE_NULL)
    setting->removed = TRUE;
  else
    readers[key->type](&(SpReading){ setting, value, name, report });
  setting->broken = sp_report_count_errors (report) > n_errors;
  return setting;
}

SpSetting *
sp_setting_read (const SpKey *key, const SpValue *value, SpReport *report)
{
  return read_setting (key, value, key->name, report);
}

SpSetting *
sp_setting_parse (const SpKey *key, SpSource *source, SpReport *report)
{
  g_autoptr (SpDocument) document = sp_document_parse (source, report);
  SpValue root;

  if (document == NULL)
    return NULL;
  root = sp_document_get_root (document);
  return sp_setting_read (key, &root, report);
}
