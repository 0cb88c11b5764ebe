/* Goes over a text once before json-glib does. Private to json/.
 *
 * json-glib keeps no positions, points at the wrong line for many mistakes, and differs between
 * versions on odd input. So it only ever sees the plain, strict JSON that the scanner writes.
 */

#pragma once

#include <json-glib/json-glib.h>

/* Where a value stands. There is one for each, in the order of the text. */
typedef struct
{
  guint key; /* the offset of its key, or its own if it has none */
  guint value;
  guint next; /* the index of the first mark after all that the value holds */
} SpMark;

/* A bracket, and where its closer seems to be missing. */
typedef struct
{
  const char *opener;
  const char *place;
} SpGap;

typedef struct
{
  const char *text;
  const char *at;
  GString *clean;
  GArray *marks; /* NULL for text that a program wrote, which is forgiven nothing */

  const char *mistake;
  char *message;

  /* Indentation shows which bracket is at fault when they do not add up. */
  const char *line;
  guint indent;
  SpGap likely_unclosed;
  const char *likely_extra;
} SpScanner;

/* @text is valid UTF-8. With @marks, which it fills, comments and trailing commas are allowed, and
 * each key in the tree is "NUMBER:key", so that one given twice is kept twice.
 * On a mistake it returns NULL and sets @offset and @message. */
JsonNode *sp_scan (const char *text, GArray *marks, guint *offset, char **message);

/* Whether a text holds nothing but space and comments. */
gboolean sp_scan_is_blank (const char *text);

/* sp-tokens.c. Each returns FALSE after noting a mistake. */
gboolean sp_scanner_fail (SpScanner *scanner, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean sp_scanner_fail_on_stray (SpScanner *scanner);
gboolean sp_scanner_fail_on_fence (SpScanner *scanner, const char *at);
gboolean sp_scanner_skip_space (SpScanner *scanner);
/* From its opening quote, which the caller has written. */
gboolean sp_scanner_copy_string (SpScanner *scanner);
/* A number, true, false or null. */
gboolean sp_scanner_copy_word (SpScanner *scanner);
gsize sp_scanner_measure_word (const char *at);
/* Whether Markdown's mark round a block of code starts here. */
gboolean sp_is_fence (const char *at);
