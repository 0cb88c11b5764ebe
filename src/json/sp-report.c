#include "json/sp-report.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS_A_FILE 1000u
/* Characters of a line that are kept on each side of the place. */
#define LINE_CONTEXT 240

typedef struct
{
  SpSeverity severity;
  guint offset;
  char *message;
} Problem;

typedef struct
{
  SpSource *source;
  GArray *problems;
} File;

struct _SpReport
{
  GPtrArray *files;
  GHashTable *files_by_source;
  guint n_problems;
  guint n_errors;
  const SpSource *last_error_source;
  char *first_message;
};

static void
clear_problem (gpointer problem)
{
  g_free (((Problem *) problem)->message);
}

static void
free_file (gpointer data)
{
  File *file = data;

  sp_source_unref (file->source);
  g_array_unref (file->problems);
  g_free (file);
}

SpReport *
sp_report_new (void)
{
  SpReport *report = g_new0 (SpReport, 1);

  report->files = g_ptr_array_new_with_free_func (free_file);
  report->files_by_source = g_hash_table_new (NULL, NULL);
  return report;
}

void
sp_report_free (SpReport *report)
{
  g_hash_table_unref (report->files_by_source);
  g_ptr_array_unref (report->files);
  g_free (report->first_message);
  g_free (report);
}

void
sp_report_add_source (SpReport *report, SpSource *source)
{
  File *file;

  if (g_hash_table_contains (report->files_by_source, source))
    return;

  file = g_new (File, 1);
  *file = (File){ sp_source_ref (source), g_array_new (FALSE, FALSE, sizeof (Problem)) };
  g_array_set_clear_func (file->problems, clear_problem);
  g_ptr_array_add (report->files, file);
  g_hash_table_insert (report->files_by_source, source, file);
}

static gboolean
is_full (const File *file)
{
  return file->problems->len > MAX_PROBLEMS_A_FILE;
}

gboolean
sp_report_wants (const SpReport *report, SpPlace place)
{
  const File *file = g_hash_table_lookup (report->files_by_source, place.source);

  return file != NULL && !is_full (file);
}

static gboolean
is_listed (const File *file, const Problem *problem)
{
  for (guint i = 0; i < file->problems->len; i++)
    {
      const Problem *other = &g_array_index (file->problems, Problem, i);

      if (other->offset == problem->offset && g_str_equal (other->message, problem->message))
        return TRUE;
    }
  return FALSE;
}

void
sp_report_take (SpReport *report, SpSeverity severity, SpPlace place, char *message)
{
  File *file = g_hash_table_lookup (report->files_by_source, place.source);
  Problem problem = { severity, place.offset, message };

  report->n_problems++;
  if (severity == SP_SEVERITY_ERROR)
    {
      report->n_errors++;
      report->last_error_source = place.source;
    }
  if (report->first_message == NULL)
    report->first_message = sp_make_printable (message);

  /* The last that is listed stands for all the rest, and is as grave as the worst of them. */
  if (file != NULL && is_full (file) && severity == SP_SEVERITY_ERROR)
    g_array_index (file->problems, Problem, MAX_PROBLEMS_A_FILE).severity = severity;

  if (file == NULL || is_full (file) || is_listed (file, &problem))
    {
      g_free (message);
      return;
    }
  if (file->problems->len == MAX_PROBLEMS_A_FILE)
    {
      problem.message = g_strdup_printf (
          _ ("This file has more than %u problems, and the rest are not listed. Mend these first."),
          MAX_PROBLEMS_A_FILE);
      g_free (message);
    }
  g_array_append_val (file->problems, problem);
}

void
sp_report_error (SpReport *report, SpPlace place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  sp_report_take (report, SP_SEVERITY_ERROR, place, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
sp_report_warning (SpReport *report, SpPlace place, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  sp_report_take (report, SP_SEVERITY_WARNING, place, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

guint
sp_report_count_errors (const SpReport *report)
{
  return report->n_errors;
}

guint
sp_report_count_problems (const SpReport *report)
{
  return report->n_problems;
}

gboolean
sp_report_last_error_is_in (const SpReport *report, const SpSource *source)
{
  return report->last_error_source == source;
}

const char *
sp_report_get_first_message (const SpReport *report)
{
  return report->first_message;
}

static int
compare_offsets (gconstpointer a, gconstpointer b)
{
  return (int) ((const Problem *) a)->offset - (int) ((const Problem *) b)->offset;
}

static void
quote_line (SpDiagnostic *diagnostic, const char *place)
{
  const char *end = place;
  g_autofree char *line = NULL;

  diagnostic->caret = MIN (diagnostic->column - 1, LINE_CONTEXT);
  place = g_utf8_offset_to_pointer (place, -(glong) diagnostic->caret);
  for (guint i = 0; i < LINE_CONTEXT && *end != '\0' && *end != '\n'; i++)
    end = g_utf8_next_char (end);
  line = g_strndup (place, end - place);
  diagnostic->line_text = sp_make_printable (line);
}

static void
list_file (const File *file, GPtrArray *diagnostics)
{
  const SpSource *source = file->source;
  const char *at = source->text;
  guint line = 1;
  guint column = 1;

  g_array_sort (file->problems, compare_offsets);
  for (guint i = 0; i < file->problems->len; i++)
    {
      const Problem *problem = &g_array_index (file->problems, Problem, i);
      SpDiagnostic *diagnostic = g_new (SpDiagnostic, 1);

      for (; at < source->text + MIN (problem->offset, source->length); at = g_utf8_next_char (at))
        {
          line += *at == '\n';
          column = *at == '\n' ? 1 : column + 1;
        }
      *diagnostic = (SpDiagnostic){ .severity = problem->severity,
                                    .path = g_strdup (source->path),
                                    .line = line,
                                    .column = column,
                                    .message = sp_make_printable (problem->message) };
      quote_line (diagnostic, at);
      g_ptr_array_add (diagnostics, diagnostic);
    }
}

GPtrArray *
sp_report_list (SpReport *report)
{
  GPtrArray *diagnostics = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_diagnostic_free);

  for (guint i = 0; i < report->files->len; i++)
    list_file (report->files->pdata[i], diagnostics);
  return diagnostics;
}
