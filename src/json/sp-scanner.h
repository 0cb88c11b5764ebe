/* Reads JSON into a flat list of its values. Private to json/.
 *
 * json-glib's parser keeps no positions, points at the wrong line for many mistakes, differs
 * between versions on odd input, and crashes on deep nesting.
 */

#pragma once

#include "json/sp-document.h"

/* A value and where it stands. There is one for each, in the order of the text. */
typedef struct
{
  SpValueType type;
  guint key; /* the offset of its key, or its own if it has none */
  guint value;
  guint next; /* the index of the first mark after all that the value holds */
  guint name; /* of a member of an object: where its key is in the strings */
  gboolean is_whole;
  union
  {
    guint text; /* where it is in the strings */
    guint n_items;
    gboolean flag;
    gint64 whole;
    double fraction;
  };
} SpMark;

typedef struct
{
  GArray *marks;
  GString *strings; /* without their escapes, each ending in a zero byte */
} SpScan;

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
  GString *strings;
  GArray *marks;
  gboolean is_typed; /* text that a program wrote is forgiven nothing */

  const char *mistake;
  char *message;

  /* Indentation shows which bracket is at fault when they do not add up. */
  const char *line;
  guint indent;
  SpGap likely_unclosed;
  const char *likely_extra;
} SpScanner;

/* @text is valid UTF-8. If a person typed it, comments and trailing commas are allowed. On a
 * mistake it returns FALSE and sets @offset and @message. Either way @scan is filled, and must be
 * cleared. */
gboolean sp_scan (SpScan *scan, const char *text, gboolean is_typed, guint *offset, char **message);
void sp_scan_clear (SpScan *scan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpScan, sp_scan_clear)

/* Whether a text holds nothing but space and comments. */
gboolean sp_scan_is_blank (const char *text);

/* sp-tokens.c. Each returns FALSE after noting a mistake. */
gboolean sp_scanner_fail (SpScanner *scanner, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean sp_scanner_fail_on_stray (SpScanner *scanner);
gboolean sp_scanner_fail_on_fence (SpScanner *scanner, const char *at);
gboolean sp_scanner_skip_space (SpScanner *scanner);
/* Adds it to the strings. */
gboolean sp_scanner_copy_string (SpScanner *scanner);
/* A number, true, false or null. */
gboolean sp_scanner_read_word (SpScanner *scanner, SpMark *mark);
gsize sp_scanner_measure_word (const char *at);
/* Whether Markdown's mark round a block of code starts here. */
gboolean sp_is_fence (const char *at);
