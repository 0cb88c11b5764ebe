/* Reads the values that hold no others. */

#include "codec/sp-reading.h"
#include "engine/sp-direction.h"
#include "engine/sp-rules.h"
#include "json/sp-spelling.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>
#include <pango/pango.h>
#include <string.h>

static void
fail_on_range (const SpReading *reading)
{
  const SpKey *key = reading->setting->key;
  g_autofree char *min = sp_key_number_to_string (key, key->min);
  g_autofree char *max = key->max == SP_MAX_COUNT && key->scale == 0
                             ? g_strdup (_ ("1,000,000"))
                             : sp_key_number_to_string (key, key->max);

  if (key->flags & SP_KEY_PERCENT)
    /* xgettext:no-c-format */
    sp_reading_fail (reading, "%s",
                     _ ("A chance must be a number from 0 to 1, such as 0.25, or a percentage in "
                        "quotes, such as \"25%\"."));
  else if (key->scale == 0)
    sp_reading_fail (reading, _ ("“%s” must be a whole number from %s to %s."), reading->name, min,
                     max);
  else
    sp_reading_fail (reading, _ ("“%s” must be a number from %s to %s."), reading->name, min, max);
}

void
sp_read_number (const SpReading *reading)
{
  const SpKey *key = reading->setting->key;
  const char *text = sp_value_get_text (reading->value);
  double number = -1;
  gboolean is_number =
      sp_value_get_number (reading->value, &number)
      || ((key->flags & SP_KEY_PERCENT) && sp_value_get_percentage (reading->value, &number));

  number *= MAX (key->scale, 1);
  if (!is_number && text != NULL && g_ascii_isdigit (*text) && strchr (text, ',') != NULL)
    sp_reading_fail (reading, _ ("A number cannot have a comma in it. Write a decimal with a "
                                 "point, like 1.5, and a thousand as 1000."));
  else if (!is_number || !(number >= key->min && number <= key->max))
    fail_on_range (reading);
  else if (key->scale == 0 && number != (guint) number)
    sp_reading_fail (reading, _ ("“%s” must be a whole number, such as %u or %u."), reading->name,
                     (guint) number, (guint) number + 1);
  else
    reading->setting->number = (guint) (number + 0.5);
}

void
sp_read_flag (const SpReading *reading)
{
  gboolean flag;

  if (sp_value_get_flag (reading->value, &flag))
    reading->setting->number = flag;
  else
    sp_reading_fail (reading, _ ("“%s” must be true or false."), reading->name);
}

/* The index of the keyword, or -1 and the nearest. */
static int
find_keyword (const char *const *keywords, SpSuggestion *suggestion)
{
  for (int i = 0; keywords != NULL && keywords[i] != NULL; i++)
    if (sp_spelling_matches (suggestion->typed, keywords[i]))
      return i;
  for (int i = 0; keywords != NULL && keywords[i] != NULL; i++)
    sp_suggestion_offer (suggestion, keywords[i]);
  return -1;
}

static void
fail_with_suggestion (const SpReading *reading, const SpSuggestion *suggestion)
{
  g_autofree char *typed = sp_shorten (suggestion->typed);

  sp_reading_fail (reading, _ ("“%s” cannot be “%s”. Did you mean “%s”?"), reading->name, typed,
                   suggestion->nearest);
}

void
sp_read_keyword (const SpReading *reading)
{
  const SpKey *key = reading->setting->key;
  const char *text = sp_value_get_text (reading->value);
  SpSuggestion suggestion = { .typed = text != NULL ? text : "" };
  int index = find_keyword (key->keywords, &suggestion);

  if (index >= 0)
    reading->setting->number = key->min + index;
  else if (sp_suggestion_is_close (&suggestion))
    fail_with_suggestion (reading, &suggestion);
  else
    {
      g_autofree char *all = g_strjoinv (", ", (GStrv) key->keywords);

      sp_reading_fail (reading, _ ("“%s” must be one of these, in quotes: %s."), reading->name,
                       all);
    }
}

static const char *
require_text (const SpReading *reading)
{
  const char *text = sp_value_get_text (reading->value);

  if (text == NULL)
    sp_reading_fail (reading, _ ("“%s” must be text, in double quotes."), reading->name);
  return text;
}

void
sp_read_text (const SpReading *reading)
{
  const char *text = require_text (reading);

  if (text != NULL && g_utf8_strlen (text, -1) > SP_MAX_TEXT_LENGTH)
    sp_reading_fail (reading, _ ("“%s” is longer than 10,000 characters, which is the limit."),
                     reading->name);
  else
    reading->setting->text = g_strdup (text);
}

char *
sp_parse_id (const char *typed, SpPlace place, SpReport *report)
{
  char *id = sp_normalize_id (typed);
  g_autofree char *shown = id == NULL ? sp_shorten (typed) : NULL;

  if (id == NULL)
    sp_report_error (report, place,
                     _ ("“%s” cannot be an id. Use up to %d of the letters a to z, digits, - and "
                        "_, as in “my-level”."),
                     shown, SP_MAX_ID_LENGTH);
  return id;
}

void
sp_read_id (const SpReading *reading)
{
  const char *text = require_text (reading);

  if (text != NULL)
    reading->setting->text =
        sp_parse_id (text, sp_value_get_place (reading->value), reading->report);
}

static gboolean
is_hex_color (const char *text)
{
  gsize length = strlen (text);

  return *text == '#' && (length == 4 || length == 7)
         && strspn (text + 1, "0123456789abcdefABCDEF") == length - 1;
}

void
sp_read_color (const SpReading *reading)
{
  const char *const *keywords = reading->setting->key->keywords;
  const char *text = sp_value_get_text (reading->value);
  g_autofree char *trimmed = sp_trim (text != NULL ? text : "");
  SpSuggestion suggestion = { .typed = trimmed };
  int index = *trimmed != '#' ? find_keyword (keywords, &suggestion) : -1;
  PangoColor named;

  if (is_hex_color (trimmed))
    reading->setting->text = g_ascii_strdown (trimmed, -1);
  else if (index >= 0)
    reading->setting->text = g_strdup (keywords[index]);
  else if (g_ascii_isalpha (*trimmed) && pango_color_parse (&named, trimmed))
    reading->setting->text =
        g_strdup_printf ("#%02x%02x%02x", named.red >> 8, named.green >> 8, named.blue >> 8);
  else if (sp_suggestion_is_close (&suggestion))
    fail_with_suggestion (reading, &suggestion);
  else if (keywords != NULL)
    sp_reading_fail (
        reading,
        _ ("“%s” must be a color such as \"teal\", \"#3a9\" or \"#33aa99\", or one of the "
           "theme’s, such as \"bonus_food\"."),
        reading->name);
  else
    sp_reading_fail (reading, _ ("“%s” must be a color such as \"teal\", \"#3a9\" or \"#33aa99\"."),
                     reading->name);
}

void
sp_read_moves (const SpReading *reading)
{
  const char *text = require_text (reading);
  g_autoptr (GString) moves = g_string_new (NULL);

  for (const char *at = text; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    {
      SpDirection direction;

      if (sp_direction_from_letter (*at, &direction))
        g_string_append_c (moves, sp_direction_to_letter (direction));
      else if (*at >= '1' && *at < '1' + SP_MAX_PLAYERS)
        g_string_append_c (moves, *at);
      else if (!g_unichar_isspace (g_utf8_get_char (at)))
        {
          sp_reading_fail (reading,
                           _ ("“%s” may only have the letters U, D, L and R, one for each tick, "
                              "and under gravity the numbers of snakes."),
                           reading->name);
          return;
        }
    }

  if (moves->len > SP_MAX_COUNT)
    sp_reading_fail (reading, _ ("“%s” has more than 1,000,000 moves, which is the limit."),
                     reading->name);
  else if (moves->len > 0)
    reading->setting->text = g_strdup (moves->str);
}

void
sp_read_span (const SpReading *reading)
{
  SpSetting *setting = reading->setting;
  guint n_errors = sp_report_count_errors (reading->report);
  SpValueIter iter;
  SpValue end;

  if (sp_value_get_type (reading->value) != SP_VALUE_LIST
      || sp_value_count_items (reading->value) != 2)
    {
      sp_reading_fail (reading,
                       _ ("“%s” must be two numbers, the nearest and the farthest, as in [2, 5]."),
                       reading->name);
      return;
    }

  for (sp_value_iter_init (&iter, reading->value); sp_value_iter_next (&iter, &end);)
    {
      guint previous = setting->second;

      sp_read_number (&(SpReading){ setting, &end, reading->name, reading->report });
      setting->second = setting->number;
      setting->number = previous;
    }
  if (sp_report_count_errors (reading->report) == n_errors
      && setting->second < MAX (setting->number, 1))
    sp_reading_fail (
        reading,
        _ ("In “%s” the nearest comes first and the farthest is at least 1, as in [2, 5]."),
        reading->name);
}
