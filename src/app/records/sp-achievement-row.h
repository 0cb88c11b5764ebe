/* One achievement in a list: its badge, its words, and how far it has come or when it was won. */

#pragma once

#include "progress/sp-standing.h"

#include <gtk/gtk.h>

typedef struct
{
  const SpAchievement *achievement;
  SpUnlockState state;
} SpAchievementItem;

/* A hidden achievement keeps its name, description and progress to itself until it is won. */
const char *sp_achievement_item_get_name (const SpAchievementItem *item);
const char *sp_achievement_item_get_description (const SpAchievementItem *item);
/* NULL, and 0, unless it is still to be won and has something to count. The caller frees it. */
char *sp_achievement_item_describe_progress (const SpAchievementItem *item);
double sp_achievement_item_get_fraction (const SpAchievementItem *item);

#define SP_TYPE_ACHIEVEMENT_ROW (sp_achievement_row_get_type ())
G_DECLARE_FINAL_TYPE (SpAchievementRow, sp_achievement_row, SP, ACHIEVEMENT_ROW, GtkBox)

/* An SpRowShowFunc, for an SpAchievementItem. */
char *sp_achievement_row_show (GtkWidget *row, gconstpointer data, gpointer unused);
