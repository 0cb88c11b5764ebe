#include "json/sp-scanner.h"

#include "json/sp-json-io.h"

#include <glib/gi18n.h>
#include <string.h>

/* An object or a list that is open. */
typedef struct
{
  const char *opener;
  guint indent;
  char closer;
  guint depth;
  guint n_items;
  const char *previous_item;
  const char *last_item;
  const char *last_value;
  const char *last_end;
} Container;

static gboolean scan_value (SpScanner *scanner, const char *key, guint name, guint depth);

/* Where the container's closer was, if it has been deleted: on the line that it left empty. */
static SpGap
find_gap (const SpScanner *scanner, const Container *container)
{
  const char *end = container->last_end != NULL ? container->last_end : container->opener + 1;
  const char *next = end + strspn (end, " ");

  if (*next == '\n')
    next += 1 + strspn (next + 1, " \t");
  return (SpGap){ container->opener,
                  next < scanner->at && (*next == ',' || *next == '\n') ? next : end };
}

static gboolean
fail_on_unclosed (SpScanner *scanner, SpGap gap)
{
  guint line = 1;

  for (const char *at = scanner->text; at < gap.opener; at++)
    line += *at == '\n';
  return sp_scanner_fail (scanner, gap.place,
                          _ ("A %c is missing here, to close the %c of line %u."),
                          *gap.opener == '{' ? '}' : ']', *gap.opener, line);
}

/* The text ended, or has the other kind of bracket. */
static gboolean
fail_on_wrong_closer (SpScanner *scanner, const Container *container)
{
  if (scanner->likely_unclosed.opener != NULL)
    return fail_on_unclosed (scanner, scanner->likely_unclosed);
  if (*scanner->at == '\0')
    return fail_on_unclosed (scanner, find_gap (scanner, container));
  return sp_scanner_fail (scanner, scanner->at,
                          _ ("A %c is needed here, to match the %c before it."), container->closer,
                          *container->opener);
}

static gboolean
is_end (char character)
{
  return character == '\0' || character == '}' || character == ']';
}

/* Whether what should be a key is one more value of the key before: a ] comes before any colon. */
static gboolean
continues_a_list (const Container *container, const char *at)
{
  return container->previous_item != NULL && at[strcspn (at, ":]}")] == ']';
}

static gboolean
fail_on_bare_list (SpScanner *scanner, const Container *container)
{
  return sp_scanner_fail (scanner, container->previous_item,
                          _ ("This key has several values. Put them between [ and ]."));
}

static gboolean
fail_on_bad_key (SpScanner *scanner, const Container *container)
{
  const char *at = scanner->at;
  int length = (int) MIN (sp_scanner_measure_word (at), 40);

  if (continues_a_list (container, at))
    return fail_on_bare_list (scanner, container);
  if (g_ascii_isdigit (*at) && at - 1 == container->last_end && g_ascii_isdigit (at[-2]))
    return sp_scanner_fail (scanner, at - 1,
                            _ ("A number cannot have a comma in it. Write a decimal with a point, "
                               "like 1.5, and a thousand as 1000."));
  if (length > 0)
    return sp_scanner_fail (scanner, at, _ ("Put this key in double quotes: \"%.*s\"."), length,
                            at);
  if (*at == '{' || *at == '[')
    return sp_scanner_fail (scanner, at, _ ("A key is missing before this, as in \"key\": %c."),
                            *at);
  return sp_scanner_fail_on_stray (scanner);
}

/* A closing quote that is missing or curly makes the next opening quote close the text. */
static gboolean
fail_on_run_on_text (SpScanner *scanner, const char *text)
{
  const char *curly = g_strstr_len (text, scanner->at - text, "”");

  if (curly == NULL)
    return sp_scanner_fail (scanner, text,
                            _ ("The quotes around this text do not match up. End it with \", and "
                               "write a quote inside it as \\\"."));
  scanner->at = curly;
  return sp_scanner_fail_on_stray (scanner);
}

static gboolean
is_run_on (const SpScanner *scanner)
{
  return scanner->at[-1] == '"'
         && (g_ascii_isalpha (*scanner->at) || *scanner->at == '#' || *scanner->at == '.');
}

static gboolean
scan_member (SpScanner *scanner, const Container *container)
{
  const char *key = scanner->at;
  guint name = scanner->strings->len;
  const char *key_end;

  if (*key != '"')
    return fail_on_bad_key (scanner, container);

  if (!sp_scanner_copy_string (scanner))
    return FALSE;
  if (is_run_on (scanner))
    return fail_on_run_on_text (scanner, key);

  key_end = scanner->at;
  if (!sp_scanner_skip_space (scanner))
    return FALSE;
  if (*scanner->at != ':' && *scanner->at != '[' && continues_a_list (container, scanner->at))
    return fail_on_bare_list (scanner, container);
  if (*scanner->at != ':')
    return sp_scanner_fail (scanner, key_end,
                            _ ("A colon is missing after this key. Write \"key\": value."));

  scanner->at++;
  if (!sp_scanner_skip_space (scanner))
    return FALSE;
  if (is_end (*scanner->at) || *scanner->at == ',')
    return sp_scanner_fail (scanner, key_end,
                            _ ("A value is missing after this key. Add one, or remove the key."));
  return scan_value (scanner, key, name, container->depth);
}

static gboolean
fail_after_item (SpScanner *scanner, const Container *container)
{
  const char *at = scanner->at;

  if (scanner->likely_unclosed.opener == container->opener && (*at == '"' || *at == ':'))
    return fail_on_unclosed (scanner, scanner->likely_unclosed);
  if (*at == ':' && container->closer == ']')
    return sp_scanner_fail (
        scanner, container->last_item,
        _ ("This key stands in a list. Add a { before it, or a ] to close the list."));
  if (*at == ':')
    return sp_scanner_fail (
        scanner, container->last_item,
        _ ("This key is followed by another key. Add its value, or a { to open a group."));
  if (is_run_on (scanner))
    return fail_on_run_on_text (scanner, container->last_value);
  if (*at != '"' && *at != '{' && *at != '[' && !g_ascii_isalnum (*at))
    return sp_scanner_fail_on_stray (scanner);

  return sp_scanner_fail (scanner, container->last_end,
                          _ ("A comma is missing here. Add one before the next item."));
}

/* Notes a line that is indented as if this container had been closed. */
static void
check_indent (SpScanner *scanner, const Container *container)
{
  gboolean starts_line = scanner->at == scanner->line + scanner->indent;
  gboolean closes = is_end (*scanner->at);

  if (starts_line && scanner->likely_unclosed.opener == NULL && container->indent > 0
      && scanner->indent + closes <= container->indent)
    scanner->likely_unclosed = find_gap (scanner, container);
  if (*scanner->at == container->closer && scanner->likely_extra == NULL
      && scanner->indent > container->indent)
    scanner->likely_extra = scanner->at;
}

static gboolean
scan_item (SpScanner *scanner, Container *container)
{
  guint index = scanner->marks->len;

  container->n_items++;
  if (scanner->is_typed && container->n_items > SP_MAX_ENTRIES)
    return sp_scanner_fail (
        scanner, scanner->at,
        _ ("There are more than 20,000 entries here, which is the limit. Remove some."));

  container->previous_item = container->last_item;
  container->last_item = scanner->at;
  if (!(container->closer == '}' ? scan_member (scanner, container)
                                 : scan_value (scanner, scanner->at, 0, container->depth)))
    return FALSE;

  container->last_value = scanner->text + g_array_index (scanner->marks, SpMark, index).value;
  container->last_end = scanner->at;
  return TRUE;
}

static gboolean
scan_container (SpScanner *scanner, guint depth, guint *n_items)
{
  Container container = { .opener = scanner->at,
                          .indent = scanner->indent,
                          .closer = *scanner->at == '{' ? '}' : ']',
                          .depth = depth };
  gboolean after_item = FALSE;

  if (depth > SP_MAX_NESTING)
    return sp_scanner_fail (scanner, scanner->at,
                            _ ("Brackets are nested more than %d deep here, which is the limit."),
                            SP_MAX_NESTING);

  scanner->at++;
  while (sp_scanner_skip_space (scanner))
    {
      if (after_item && *scanner->at == ',')
        {
          scanner->at++;
          after_item = FALSE;
          continue;
        }

      check_indent (scanner, &container);
      if (*scanner->at == container.closer)
        {
          if (!after_item && container.n_items > 0 && !scanner->is_typed)
            return sp_scanner_fail (scanner, container.last_end,
                                    _ ("There is a comma too many here. Remove it."));
          scanner->at++;
          *n_items = container.n_items;
          return TRUE;
        }
      if (is_end (*scanner->at))
        return fail_on_wrong_closer (scanner, &container);
      if (after_item)
        return fail_after_item (scanner, &container);
      if (!scan_item (scanner, &container))
        return FALSE;
      after_item = TRUE;
    }
  return FALSE;
}

static gboolean
scan_value (SpScanner *scanner, const char *key, guint name, guint depth)
{
  SpMark mark = { .key = key - scanner->text, .value = scanner->at - scanner->text, .name = name };
  guint index = scanner->marks->len;
  gboolean fine;

  g_array_set_size (scanner->marks, index + 1);
  if (*scanner->at == '{' || *scanner->at == '[')
    {
      mark.type = *scanner->at == '{' ? SP_VALUE_OBJECT : SP_VALUE_LIST;
      fine = scan_container (scanner, depth + 1, &mark.n_items);
    }
  else if (*scanner->at == '"')
    {
      mark.type = SP_VALUE_TEXT;
      mark.text = scanner->strings->len;
      fine = sp_scanner_copy_string (scanner);
    }
  else
    fine = sp_scanner_read_word (scanner, &mark);

  mark.next = scanner->marks->len;
  g_array_index (scanner->marks, SpMark, index) = mark;
  return fine;
}

/* A whole message may have been pasted, with words before the fence. */
static const char *
find_fence (const char *text)
{
  for (const char *at = strpbrk (text, "`~{"); at != NULL && *at != '{';
       at = strpbrk (at + 1, "`~{"))
    if (sp_is_fence (at))
      return at;
  return NULL;
}

static gboolean
scan_text (SpScanner *scanner)
{
  const char *start;

  if (!sp_scanner_skip_space (scanner))
    return FALSE;
  if (*scanner->at == '\0')
    return sp_scanner_fail (scanner, scanner->text, _ ("The file is empty."));

  start = scanner->at;
  if (g_ascii_isalpha (*start) && find_fence (start) != NULL)
    return sp_scanner_fail_on_fence (scanner, find_fence (start));
  if (g_ascii_isalpha (*start) && strchr (start, '{') != NULL)
    return sp_scanner_fail (scanner, start,
                            _ ("This comes before the { that begins the file. Remove it, or start "
                               "its line with // to make it a comment."));
  if (!scan_value (scanner, start, 0, 0) || !sp_scanner_skip_space (scanner))
    return FALSE;
  if (*scanner->at == '\0')
    return TRUE;
  if (sp_is_fence (scanner->at))
    return sp_scanner_fail_on_fence (scanner, scanner->at);
  if (*scanner->at == ':')
    return sp_scanner_fail (scanner, start,
                            _ ("A { is missing before this. The whole file goes between { and }."));
  if (scanner->likely_extra != NULL || is_end (*scanner->at))
    {
      const char *extra = scanner->likely_extra != NULL ? scanner->likely_extra : scanner->at;

      return sp_scanner_fail (
          scanner, extra,
          _ ("This %c is one too many. Remove it, or add the bracket that it should close."),
          *extra);
    }
  return sp_scanner_fail (
      scanner, scanner->at,
      _ ("This comes after the } that ends the file. Move it inside, or remove it."));
}

gboolean
sp_scan (SpScan *scan, const char *text, gboolean is_typed, guint *offset, char **message)
{
  SpScanner scanner = { .text = text, .at = text, .line = text, .is_typed = is_typed };

  scan->marks = scanner.marks = g_array_new (FALSE, FALSE, sizeof (SpMark));
  scan->strings = scanner.strings = g_string_new (NULL);
  if (scan_text (&scanner))
    return TRUE;

  *offset = scanner.mistake - text;
  *message = scanner.message;
  return FALSE;
}

void
sp_scan_clear (SpScan *scan)
{
  g_clear_pointer (&scan->marks, g_array_unref);
  if (scan->strings != NULL)
    g_string_free (g_steal_pointer (&scan->strings), TRUE);
}

gboolean
sp_scan_is_blank (const char *text)
{
  SpScanner scanner = { .text = text, .at = text, .is_typed = TRUE };
  gboolean blank = sp_scanner_skip_space (&scanner) && *scanner.at == '\0';

  g_free (scanner.message);
  return blank;
}
