/* The smallest parts of a text: space, comments, strings, numbers and words. */

#include "json/sp-scanner.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>
#include <string.h>

#define DIGITS "0123456789"
#define LONGEST_QUOTED_WORD 40

gboolean
sp_scanner_fail (SpScanner *scanner, const char *at, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  scanner->mistake = at;
  scanner->message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return FALSE;
}

static gboolean
is_curly_quote (const char *at)
{
  return *at != '\0' && g_utf8_strchr ("“”„‟‘’‚«»″＂", -1, g_utf8_get_char (at)) != NULL;
}

static gboolean
fail_on_curly_quote (SpScanner *scanner, const char *at)
{
  return sp_scanner_fail (
      scanner, at,
      _ ("This is a curly quote, as a word processor types them. Use straight quotes: \"."));
}

gboolean
sp_is_fence (const char *at)
{
  return g_str_has_prefix (at, "```") || g_str_has_prefix (at, "~~~");
}

gboolean
sp_scanner_fail_on_fence (SpScanner *scanner, const char *at)
{
  return sp_scanner_fail (scanner, at,
                          _ ("This %.3s is a Markdown fence, from a chat or a web page. Remove "
                             "both fences, and keep only what stands between them."),
                          at);
}

static gboolean
fail_on_invisible (SpScanner *scanner)
{
  g_autofree char *name = sp_name_invisible_character (g_utf8_get_char (scanner->at));

  /* Translators: %s is such as "a zero-width space (U+200B)". */
  return sp_scanner_fail (scanner, scanner->at,
                          _ ("There is %s here. Delete it, or type an ordinary space."), name);
}

gboolean
sp_scanner_fail_on_stray (SpScanner *scanner)
{
  const char *at = scanner->at;
  gunichar character = g_utf8_get_char (at);
  char shown[8] = "";

  if (is_curly_quote (at))
    return fail_on_curly_quote (scanner, at);
  if (sp_is_fence (at))
    return sp_scanner_fail_on_fence (scanner, at);
  if (*at == '\'' || *at == '`')
    return sp_scanner_fail (scanner, at, _ ("Text goes in double quotes: \"like this\"."));
  if (*at == '#' || *at == '/')
    return sp_scanner_fail (scanner, at,
                            _ ("A comment starts with //, and a color goes in quotes: \"#3a9\"."));
  if (*at == ',')
    return sp_scanner_fail (scanner, at, _ ("There is a comma too many here. Remove it."));
  if (*at == ';')
    return sp_scanner_fail (scanner, at, _ ("Use a comma here, not a semicolon."));
  if (sp_character_is_invisible (character))
    return fail_on_invisible (scanner);

  g_unichar_to_utf8 (character, shown);
  return sp_scanner_fail (
      scanner, at, _ ("“%s” does not belong here. Remove it, or put the text in double quotes."),
      shown);
}

gboolean
sp_scanner_skip_space (SpScanner *scanner)
{
  for (;;)
    {
      const char *at = scanner->at;
      gboolean slash = *at == '/' && scanner->is_typed;

      if (*at == ' ' || *at == '\t' || *at == '\r')
        scanner->at++;
      else if (*at == '\n')
        {
          scanner->line = at + 1;
          scanner->indent = strspn (scanner->line, " \t");
          scanner->at = scanner->line + scanner->indent;
        }
      else if (slash && at[1] == '/')
        scanner->at += strcspn (at, "\n");
      else if (slash && at[1] == '*')
        {
          const char *end = strstr (at + 2, "*/");

          if (end == NULL)
            return sp_scanner_fail (scanner, at, _ ("This comment never ends. Close it with */."));
          scanner->at = end + 2;
        }
      else
        return TRUE;
    }
}

/* The value of \uXXXX, or 0. */
static gunichar
read_unit (const char *at)
{
  gunichar unit = 0;

  if (at[0] != '\\' || at[1] != 'u')
    return 0;
  for (guint i = 2; i < 6; i++)
    {
      if (!g_ascii_isxdigit (at[i]))
        return 0;
      unit = unit * 16 + g_ascii_xdigit_value (at[i]);
    }
  return unit;
}

static gboolean
copy_escape (SpScanner *scanner)
{
  static const char letters[] = "\"\\/bfnrt";
  const char *at = scanner->at;
  const char *letter = at[1] != '\0' ? strchr (letters, at[1]) : NULL;
  gunichar character =
      letter != NULL ? (gunichar) "\"\\/\b\f\n\r\t"[letter - letters] : read_unit (at);

  if (letter == NULL && at[1] != 'u')
    return sp_scanner_fail (scanner, at, _ ("A backslash in text must be written twice: \\\\."));

  if ((character & 0xfc00) == 0xd800 && (read_unit (at + 6) & 0xfc00) == 0xdc00)
    character = 0x10000 + ((character & 0x3ff) << 10) + (read_unit (at + 6) & 0x3ff);
  if (character == 0 || !g_unichar_validate (character))
    return sp_scanner_fail (
        scanner, at, _ ("This \\u code is not that of a character. Type the character itself."));

  g_string_append_unichar (scanner->strings, character);
  scanner->at += letter != NULL ? 2 : character > 0xffff ? 12 : 6;
  return TRUE;
}

static gboolean
fail_on_open_string (SpScanner *scanner, const char *start)
{
  for (const char *at = start; at < scanner->at; at = g_utf8_next_char (at))
    if (is_curly_quote (at) && !g_str_has_prefix (at, "’"))
      return fail_on_curly_quote (scanner, at);
  return sp_scanner_fail (
      scanner, start,
      _ ("This text has no closing quote. Add a \" where it ends, on the same line."));
}

gboolean
sp_scanner_copy_string (SpScanner *scanner)
{
  const char *start = scanner->at++;

  for (;;)
    {
      const char *plain = scanner->at;

      while ((guchar) *scanner->at >= ' ' && *scanner->at != '"' && *scanner->at != '\\')
        scanner->at++;
      g_string_append_len (scanner->strings, plain, scanner->at - plain);

      switch (*scanner->at)
        {
        case '"':
          scanner->at++;
          g_string_append_c (scanner->strings, '\0');
          return TRUE;
        case '\\':
          if (!copy_escape (scanner))
            return FALSE;
          break;
        case '\0':
        case '\n':
          return fail_on_open_string (scanner, start);
        default:
          if (*scanner->at != '\t' || !scanner->is_typed)
            return sp_scanner_fail_on_stray (scanner);
          g_string_append_c (scanner->strings, *scanner->at++);
        }
    }
}

gsize
sp_scanner_measure_word (const char *at)
{
  gsize length = 0;

  while (g_ascii_isalnum (at[length])
         || (at[length] != '\0' && strchr ("+-._%$", at[length]) != NULL))
    length++;
  return length;
}

static gsize
measure_number (const char *start)
{
  const char *at = start + (*start == '-');

  if (!g_ascii_isdigit (*at))
    return 0;
  at += *at == '0' ? 1 : strspn (at, DIGITS);
  if (*at == '.' && g_ascii_isdigit (at[1]))
    at += 1 + strspn (at + 1, DIGITS);
  if (*at == 'e' || *at == 'E')
    {
      const char *exponent = at + 1 + (at[1] == '+' || at[1] == '-');

      if (g_ascii_isdigit (*exponent))
        at = exponent + strspn (exponent, DIGITS);
    }
  return at - start;
}

/* One too large for an integer becomes a double, and one too large for that stays finite. */
static void
read_number (SpMark *mark, const char *word)
{
  mark->type = SP_VALUE_NUMBER;
  mark->is_whole = g_ascii_string_to_signed (word, 10, G_MININT64, G_MAXINT64, &mark->whole, NULL);
  if (!mark->is_whole)
    mark->fraction = CLAMP (g_ascii_strtod (word, NULL), -1e300, 1e300);
}

/* What some programs write for a number that they could not work out. */
static gboolean
is_no_number (const char *word)
{
  word += *word == '-' || *word == '+';
  return g_ascii_strcasecmp (word, "nan") == 0 || g_ascii_strcasecmp (word, "inf") == 0
         || g_ascii_strcasecmp (word, "infinity") == 0;
}

gboolean
sp_scanner_read_word (SpScanner *scanner, SpMark *mark)
{
  static const char *const literals[] = { "false", "true", "null" };
  const char *start = scanner->at;
  gsize length = sp_scanner_measure_word (start);
  g_autofree char *word = g_strndup (start, length);

  if (length == 0)
    return sp_scanner_fail_on_stray (scanner);

  scanner->at += length;
  if (measure_number (word) == length)
    {
      read_number (mark, word);
      return TRUE;
    }
  /* It is outside every range, so its key says what is allowed. */
  if (scanner->is_typed && is_no_number (word))
    {
      read_number (mark, "-1e999");
      return TRUE;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (literals); i++)
    if ((scanner->is_typed ? g_ascii_strcasecmp : strcmp) (word, literals[i]) == 0)
      {
        mark->type = i < 2 ? SP_VALUE_FLAG : SP_VALUE_NULL;
        mark->flag = i == 1;
        return TRUE;
      }

  word[MIN (length, LONGEST_QUOTED_WORD)] = '\0';
  if (g_ascii_isalpha (*word) || g_str_has_suffix (word, "%"))
    return sp_scanner_fail (scanner, start, _ ("Put this in double quotes: \"%s\"."), word);
  return sp_scanner_fail (
      scanner, start,
      _ ("“%s” is not a number. Write numbers like 12 or 0.5, with no unit and no zeros in front."),
      word);
}
