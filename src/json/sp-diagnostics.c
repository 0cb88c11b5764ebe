#include "json/sp-diagnostics.h"

SpDiagnostic *
sp_diagnostic_copy (const SpDiagnostic *diagnostic)
{
  SpDiagnostic *copy = g_memdup2 (diagnostic, sizeof *diagnostic);

  copy->path = g_strdup (diagnostic->path);
  copy->message = g_strdup (diagnostic->message);
  copy->line_text = g_strdup (diagnostic->line_text);
  return copy;
}

void
sp_diagnostic_free (SpDiagnostic *diagnostic)
{
  g_free (diagnostic->path);
  g_free (diagnostic->message);
  g_free (diagnostic->line_text);
  g_free (diagnostic);
}

char *
sp_diagnostic_to_string (const SpDiagnostic *diagnostic)
{
  /* Editors look for these two words, so they are not translated. */
  return g_strdup_printf (
      "%s:%u:%u: %s: %s", diagnostic->path, diagnostic->line, diagnostic->column,
      diagnostic->severity == SP_SEVERITY_ERROR ? "error" : "warning", diagnostic->message);
}

char *
sp_diagnostic_quote_line (const SpDiagnostic *diagnostic)
{
  const char *at = diagnostic->line_text;
  GString *text;

  if (*at == '\0')
    return NULL;

  text = g_string_new (NULL);
  g_string_printf (text, "%7u | %s\n%7s | ", diagnostic->line, at, "");
  for (guint i = 0; i < diagnostic->caret && *at != '\0'; i++, at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);

      if (character == '\t')
        g_string_append_c (text, '\t');
      else if (!g_unichar_iszerowidth (character))
        g_string_append (text, g_unichar_iswide (character) ? "  " : " ");
    }
  g_string_append_c (text, '^');
  return g_string_free (text, FALSE);
}

guint
sp_diagnostics_count_errors (const GPtrArray *diagnostics)
{
  guint n_errors = 0;

  for (guint i = 0; i < diagnostics->len; i++)
    n_errors += ((const SpDiagnostic *) diagnostics->pdata[i])->severity == SP_SEVERITY_ERROR;
  return n_errors;
}

char *
sp_make_printable (const char *text)
{
  GString *printable = g_string_new (NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);

      if (character == '\n')
        character = ' ';
      else if (character != '\t' && g_unichar_iscntrl (character))
        character = 0xfffd;
      g_string_append_unichar (printable, character);
    }
  return g_string_free (printable, FALSE);
}
