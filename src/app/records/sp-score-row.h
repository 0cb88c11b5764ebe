/* One run in a list, with buttons that activate "scores.watch" and "scores.race" with its id. */

#pragma once

#include "progress/sp-leaderboards.h"

#include <gtk/gtk.h>

typedef struct
{
  const SpScore *score;
  guint rank; /* from 1; 0 in a list that is not a leaderboard */
  gboolean marked;
} SpScoreItem;

#define SP_TYPE_SCORE_ROW (sp_score_row_get_type ())
G_DECLARE_FINAL_TYPE (SpScoreRow, sp_score_row, SP, SCORE_ROW, GtkBox)

/* An SpRowShowFunc, for an SpScoreItem. */
char *sp_score_row_show (GtkWidget *row, gconstpointer data, gpointer unused);
