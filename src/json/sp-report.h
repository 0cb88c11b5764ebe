/* Collects problems as they are found, and hands them over by file and line. */

#pragma once

#include "json/sp-diagnostics.h"
#include "json/sp-source.h"

typedef struct _SpReport SpReport;

SpReport *sp_report_new (void);
void sp_report_free (SpReport *report);

/* Problems are listed only for sources that were added, in that order. One in any other, such as
 * the last good version of a file, is counted and no more. */
void sp_report_add_source (SpReport *report, SpSource *source);

/* Takes @message. The same message at the same place is listed once. */
void sp_report_take (SpReport *report, SpSeverity severity, SpPlace place, char *message);
void sp_report_error (SpReport *report, SpPlace place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void sp_report_warning (SpReport *report, SpPlace place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Whether a problem here would still be listed, and so is worth a search for advice. */
gboolean sp_report_wants (const SpReport *report, SpPlace place);
/* Rises with every error, listed or not. */
guint sp_report_count_errors (const SpReport *report);
/* The same, with warnings. */
guint sp_report_count_problems (const SpReport *report);
gboolean sp_report_last_error_is_in (const SpReport *report, const SpSource *source);
/* The first problem of all, listed or not; or NULL. */
const char *sp_report_get_first_message (const SpReport *report);

/* A new array of SpDiagnostic. */
GPtrArray *sp_report_list (SpReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpReport, sp_report_free)
