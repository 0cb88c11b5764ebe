/* One problem: what is wrong, where, the line itself, and a button that opens the file. */

#pragma once

#include "json/sp-diagnostics.h"

#include <gtk/gtk.h>

#define SP_TYPE_PROBLEM_ROW (sp_problem_row_get_type ())
G_DECLARE_FINAL_TYPE (SpProblemRow, sp_problem_row, SP, PROBLEM_ROW, GtkListBoxRow)

/* Replaces the rows of a list with those for the first hundred or so of these SpDiagnostic. */
void sp_problem_row_fill_list (GtkListBox *list, const GPtrArray *diagnostics);
