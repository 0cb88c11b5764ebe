/* A card with the recent scores of one difficulty as a line, a point for each run. */

#pragma once

#include "progress/sp-statistics.h"

#include <gtk/gtk.h>

#define SP_TYPE_SCORE_CHART (sp_score_chart_get_type ())
G_DECLARE_FINAL_TYPE (SpScoreChart, sp_score_chart, SP, SCORE_CHART, GtkFlowBoxChild)

/* @history has at least one point, and need not outlive the call. */
GtkWidget *sp_score_chart_new (const SpHistory *history);
