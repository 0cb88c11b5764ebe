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
} SpDiagnostic;

void sp_diagnostic_free (SpDiagnostic *diagnostic);

/* "FILE:LINE:COLUMN: error: MESSAGE", with no line end. */
char *sp_diagnostic_to_string (const SpDiagnostic *diagnostic);
