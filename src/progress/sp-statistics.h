/* Totals over all ranked runs, and recent scores over time. */

#pragma once

#include "progress/sp-store.h"

typedef struct
{
  gint64 time; /* in seconds since 1970 */
  guint score;
} SpHistoryPoint;

typedef struct
{
  char *id;
  char *name; /* for sp_translate_name() */
  gboolean modified;
  GArray *points; /* of SpHistoryPoint, oldest first */
} SpHistory;

typedef struct
{
  guint64 runs;
  guint64 wins;
  guint64 score;
  guint64 eaten;
  guint64 ticks;
  guint64 seconds;
  guint64 longest; /* snake */
  guint64 days_played;
  guint64 challenges_won;
  guint64 dailies_won;
  guint64 best_daily_streak;
  guint64 matches;
  guint64 matches_won;
  guint64 ghosts_beaten;
  guint64 deaths[SP_N_CAUSES];
  GPtrArray *histories; /* of SpHistory: trials and arcade, the last played first */
} SpStatistics;

/* The caller frees them. */
SpStatistics *sp_store_get_statistics (SpStore *self);
void sp_statistics_free (SpStatistics *statistics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpStatistics, sp_statistics_free)
