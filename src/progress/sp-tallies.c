#include "progress/sp-tallies.h"

#include "daily/sp-daily.h"

static void
count_in_tallies (SpProfile *profile, const SpChange *change,
                  void (*count) (SpTally *tally, const SpChange *change))
{
  count (&profile->tally, change);
  if (change->origin == SP_ORIGIN_SHIPPED)
    count (&profile->shipped_tally, change);
}

static void
count_run (SpTally *tally, const SpChange *change)
{
  const SpRunFacts *run = change->facts;
  guint day = sp_get_day_number (change->date);

  tally->runs++;
  tally->wins += run->numbers[SP_FACT_WON];
  tally->total_score += run->numbers[SP_FACT_SCORE];
  tally->total_eaten += run->numbers[SP_FACT_EATEN];
  tally->total_ticks += run->numbers[SP_FACT_TICKS];
  tally->total_portals += run->numbers[SP_FACT_PORTALS];
  tally->ghosts_beaten += run->numbers[SP_FACT_BEAT_GHOST];
  tally->total_ms += sp_replay_get_result (change->replay)->elapsed_us / 1000;
  tally->longest = MAX (tally->longest, run->numbers[SP_FACT_LONGEST]);
  tally->days_played += day != tally->last_day;
  tally->last_day = day;

  for (guint i = 0; i < run->rules->n_foods; i++)
    sp_counts_add (tally->total_ate, run->rules->foods[i].id, run->ate[i]);
  if (!run->numbers[SP_FACT_WON])
    sp_counts_add (tally->deaths_by, run->words[SP_FACT_CAUSE], 1);
  else if (!change->is_daily)
    sp_counts_add (tally->wins_of, run->rules->id, 1);
  if (change->context.mode == SP_MODE_CHALLENGE)
    tally->best_streak = MAX (tally->best_streak, change->context.streak);
}

/* Takes it out of the list, or makes room there for a new one. */
static SpSavedHistory *
take_history (GPtrArray *histories, const char *id, gboolean modified)
{
  SpSavedHistory *history;

  for (guint i = 0; i < histories->len; i++)
    {
      history = histories->pdata[i];
      if (g_str_equal (history->id, id) && history->modified == modified)
        return g_ptr_array_steal_index (histories, i);
    }

  if (histories->len >= SP_MAX_HISTORIES)
    g_ptr_array_remove_index (histories, 0);
  history = sp_record_new (&sp_saved_history_form, NULL);
  history->id = g_strdup (id);
  history->modified = modified;
  return history;
}

static void
append_to_history (GArray *numbers, gint64 number)
{
  g_array_append_val (numbers, number);
  if (numbers->len > SP_HISTORY_LENGTH)
    g_array_remove_index (numbers, 0);
}

void
sp_profile_count_run (SpProfile *profile, const SpChange *change)
{
  const SpRules *rules = change->replay->rules;
  SpSavedHistory *history;

  count_in_tallies (profile, change, count_run);
  if (rules->kind != SP_KIND_TRIAL && rules->kind != SP_KIND_ARCADE)
    return;

  history = take_history (profile->histories, rules->id, change->origin == SP_ORIGIN_MODIFIED);
  g_free (history->name);
  history->name = g_strdup (rules->name);
  append_to_history (history->times, MAX (g_date_time_to_unix (change->date), 0));
  append_to_history (history->scores, (gint64) change->facts->numbers[SP_FACT_SCORE]);
  g_ptr_array_add (profile->histories, history);
}

static void
count_match (SpTally *tally, const SpChange *change)
{
  tally->matches++;
  tally->matches_won += change->facts->numbers[SP_FACT_WON];
}

void
sp_profile_count_match (SpProfile *profile, const SpChange *change)
{
  count_in_tallies (profile, change, count_match);
}

static void
count_deed (SpTally *tally, const SpChange *change)
{
  tally->levels_saved += change->deed == SP_DEED_LEVEL_SAVED;
  tally->replays_watched += change->deed == SP_DEED_REPLAY_WATCHED;
  tally->rewinds += change->deed == SP_DEED_REWOUND;
}

void
sp_profile_count_deed (SpProfile *profile, const SpChange *change)
{
  count_in_tallies (profile, change, count_deed);
}

static void
start_streak (SpDailyTally *daily, guint day)
{
  daily->previous_last_day = daily->last_day;
  daily->previous_streak = daily->streak;
  daily->last_day = day;
  daily->streak = 1;
}

/* A day before the streak's last was won by a suspended run, or after a change of time zone. One
 * from long before it means that the clock was wrong then. */
static void
add_day_to_streak (SpDailyTally *daily, guint day, guint today)
{
  if (day == daily->last_day + 1)
    {
      daily->last_day = day;
      daily->streak++;
    }
  else if (day > daily->last_day || today + 1 < daily->last_day)
    start_streak (daily, day);
  else if (day + daily->streak == daily->last_day)
    daily->streak += 1 + (day == daily->previous_last_day + 1 ? daily->previous_streak : 0);
  daily->best_streak = MAX (daily->best_streak, daily->streak);
}

static SpMedal
award_daily_medal (SpDailyTally *daily, const SpChange *change)
{
  SpMedal held = sp_medals_award (daily->medals, change->replay->rules->id, change->medal);
  guint today = sp_get_day_number (change->date);
  guint began = change->context.first_day;
  GDate date;

  daily->won += held == SP_MEDAL_NONE;
  if (sp_daily_parse_id (change->replay->rules->id, &date))
    {
      guint day = g_date_get_julian (&date);

      if (day == began || day == today)
        add_day_to_streak (daily, day, today);
    }
  return held;
}

static SpMedal
award_medal (SpTally *tally, const SpChange *change)
{
  SpMedal held = sp_medals_award (tally->medals, change->replay->rules->id, change->medal);

  tally->challenges_won += held == SP_MEDAL_NONE;
  tally->silver_medals += held < SP_MEDAL_SILVER && change->medal >= SP_MEDAL_SILVER;
  tally->gold_medals += held < SP_MEDAL_GOLD && change->medal == SP_MEDAL_GOLD;
  return held;
}

gboolean
sp_profile_award_medal (SpProfile *profile, const SpChange *change)
{
  if (change->is_daily)
    return award_daily_medal (&profile->daily, change) == SP_MEDAL_NONE;
  if (change->origin == SP_ORIGIN_SHIPPED)
    award_medal (&profile->shipped_tally, change);
  return award_medal (&profile->tally, change) == SP_MEDAL_NONE;
}
