#include "json/sp-text.h"

#include <glib/gi18n.h>

#define LONGEST_QUOTED 60
/* Enough for any script, and for the flag of a region. */
#define MOST_MARKS_ON_A_LETTER 6

static gboolean
breaks_line (gunichar character)
{
  return (character >= '\n' && character <= '\r') || character == 0x85 || character == 0x2028
         || character == 0x2029;
}

static gboolean
overrides_direction (gunichar character)
{
  return (character >= 0x202a && character <= 0x202e)
         || (character >= 0x2066 && character <= 0x2069);
}

gboolean
sp_text_fits (const char *text, guint max_length)
{
  for (guint length = 0; *text != '\0'; text = g_utf8_next_char (text), length++)
    if (length == max_length
        || (!g_ascii_isprint (*text)
            && (!g_unichar_isgraph (g_utf8_get_char (text))
                || g_unichar_iszerowidth (g_utf8_get_char (text))
                || breaks_line (g_utf8_get_char (text)))))
      return FALSE;
  return TRUE;
}

char *
sp_fit_text (const char *text, guint max_length, guint max_lines)
{
  GString *fit = g_string_new (NULL);
  guint length = 0;
  guint n_lines = 1;
  guint n_marks = 0;

  for (; *text != '\0' && length < max_length; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      n_marks = g_unichar_iszerowidth (character) ? n_marks + 1 : 0;
      if (n_marks > MOST_MARKS_ON_A_LETTER || overrides_direction (character))
        continue;

      if (breaks_line (character) && fit->len > 0 && n_lines++ < max_lines)
        character = '\n';
      else if (breaks_line (character) || character == '\t')
        {
          if (fit->len == 0 || g_ascii_isspace (fit->str[fit->len - 1]))
            continue;
          character = ' ';
        }
      else if (g_unichar_iscntrl (character))
        character = 0xfffd;
      g_string_append_unichar (fit, character);
      length++;
    }
  return g_string_free (*text != '\0' ? g_string_append (fit, "…") : fit, FALSE);
}

char *
sp_fit_file_name (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return sp_fit_text (name, SP_LONGEST_SHOWN_NAME, 1);
}

gboolean
sp_character_is_invisible (gunichar character)
{
  /* The last two are a blank Braille cell and a Hangul filler. */
  return !g_unichar_isgraph (character) || g_unichar_isspace (character)
         || g_unichar_iszerowidth (character) || character == 0x2800 || character == 0x3164;
}

char *
sp_shorten (const char *text)
{
  g_autoptr (GString) spelled = g_string_new (NULL);

  for (guint i = 0; i <= LONGEST_QUOTED && *text != '\0'; i++, text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (character != ' ' && sp_character_is_invisible (character)
          && (!g_unichar_ismark (character) || i == 0))
        g_string_append_printf (spelled, "<U+%04X>", character);
      else
        g_string_append_unichar (spelled, character);
    }
  return sp_fit_text (spelled->str, LONGEST_QUOTED, 1);
}

static const char *
find_name (gunichar character)
{
  /* Translators: this and the next few stand in sentences such as "A map cannot have %s." */
  if (character == '\t')
    return _ ("a tab");
  if (breaks_line (character))
    return _ ("a line break");
  if (character == 0xa0 || character == 0x2007 || character == 0x202f)
    return _ ("a no-break space");
  if (character == 0x200b)
    return _ ("a zero-width space");
  if (character == 0xad)
    return _ ("a soft hyphen");
  if (character == 0xfeff)
    return _ ("a byte-order mark");
  if (g_unichar_isspace (character))
    return _ ("a special space");
  return g_unichar_ismark (character) ? _ ("a combining mark") : _ ("an invisible character");
}

char *
sp_name_invisible_character (gunichar character)
{
  return g_strdup_printf ("%s (U+%04X)", find_name (character), character);
}
