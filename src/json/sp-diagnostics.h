/* Problems found in files, each with its place and a message in a player's words. */

#pragma once

#include <glib.h>

typedef enum
{
  SP_SEVERITY_WARNING,
  SP_SEVERITY_ERROR,
} SpSeverity;

typedef struct
{
  SpSeverity severity;
  char *path;
  guint line;   /* from 1 */
  guint column; /* from 1, in characters */
  char *message;
  char *line_text; /* valid UTF-8, without its line end; empty when the file was unreadable */
  guint caret;     /* characters of line_text before the place: a very long line is cut short */
} SpDiagnostic;

SpDiagnostic *sp_diagnostic_copy (const SpDiagnostic *diagnostic);
void sp_diagnostic_free (SpDiagnostic *diagnostic);

/* "FILE:LINE:COLUMN: error: MESSAGE", with no line end. */
char *sp_diagnostic_to_string (const SpDiagnostic *diagnostic);
/* For a terminal: the line and, below it, a caret under the place. NULL if there is no line. */
char *sp_diagnostic_quote_line (const SpDiagnostic *diagnostic);

guint sp_diagnostics_count_errors (const GPtrArray *diagnostics);

/* A copy of UTF-8 text with a stand-in for each character that would steer a terminal. */
char *sp_make_printable (const char *text);
