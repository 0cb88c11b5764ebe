#include "progress/sp-statistics.h"

#include "progress/sp-store-private.h"

static SpHistory *
new_history (const SpSavedHistory *saved)
{
  SpHistory *history = g_new (SpHistory, 1);

  *history = (SpHistory){ g_strdup (saved->id), g_strdup (saved->name), saved->modified,
                          g_array_new (FALSE, FALSE, sizeof (SpHistoryPoint)) };
  for (guint i = 0; i < MIN (saved->times->len, saved->scores->len); i++)
    {
      SpHistoryPoint point = { g_array_index (saved->times, gint64, i),
                               g_array_index (saved->scores, gint64, i) };

      g_array_append_val (history->points, point);
    }
  return history;
}

static void
free_history (gpointer data)
{
  SpHistory *history = data;

  g_array_unref (history->points);
  g_free (history->name);
  g_free (history->id);
  g_free (history);
}

SpStatistics *
sp_store_get_statistics (SpStore *self)
{
  const SpProfile *profile = self->folder.profile;
  const SpTally *tally = &profile->tally;
  SpStatistics *statistics = g_new (SpStatistics, 1);

  *statistics = (SpStatistics){
    .runs = tally->runs,
    .wins = tally->wins,
    .score = tally->total_score,
    .eaten = tally->total_eaten,
    .ticks = tally->total_ticks,
    .seconds = tally->total_ms / 1000,
    .longest = tally->longest,
    .days_played = tally->days_played,
    .challenges_won = tally->challenges_won,
    .dailies_won = profile->daily.won,
    .best_daily_streak = profile->daily.best_streak,
    .matches = tally->matches,
    .matches_won = tally->matches_won,
    .ghosts_beaten = tally->ghosts_beaten,
    .histories = g_ptr_array_new_with_free_func (free_history),
  };
  for (SpCause cause = SP_CAUSE_NONE + 1; cause < SP_N_CAUSES; cause++)
    statistics->deaths[cause] = sp_counts_get (tally->deaths_by, sp_cause_to_nick (cause));
  for (guint i = profile->histories->len; i-- > 0;)
    g_ptr_array_add (statistics->histories, new_history (profile->histories->pdata[i]));
  return statistics;
}

void
sp_statistics_free (SpStatistics *statistics)
{
  g_ptr_array_unref (statistics->histories);
  g_free (statistics);
}
