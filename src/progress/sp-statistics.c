#include "progress/sp-statistics.h"

#include "progress/sp-store-private.h"

static const SpForm number_form = { .type = SP_FORM_NUMBER };
static const SpForm history_members[] = {
  { "id", SP_FORM_TEXT, .required = TRUE },
  { "name", SP_FORM_TEXT, .required = TRUE },
  { "times", SP_FORM_ARRAY, .required = TRUE, .inner = &number_form },
  { "scores", SP_FORM_ARRAY, .required = TRUE, .inner = &number_form },
  { 0 },
};
const SpForm sp_history_form = { .type = SP_FORM_OBJECT, .inner = history_members };

static void
add_by_id (JsonObject *tally, SpFact fact, const char *id, guint64 more)
{
  if (more > 0)
    sp_tally_add (sp_member_ensure_object (tally, sp_fact_get_info (fact)->key), id, more);
}

static void
count_in_tally (JsonObject *tally, const SpChange *change)
{
  static const struct
  {
    SpFact total;
    SpFact of_run;
  } sums[] = {
    { SP_FACT_WINS, SP_FACT_WON },
    { SP_FACT_TOTAL_SCORE, SP_FACT_SCORE },
    { SP_FACT_TOTAL_EATEN, SP_FACT_EATEN },
    { SP_FACT_TOTAL_TICKS, SP_FACT_TICKS },
    { SP_FACT_TOTAL_PORTALS, SP_FACT_PORTALS },
    { SP_FACT_GHOSTS_BEATEN, SP_FACT_BEAT_GHOST },
  };
  const SpRunFacts *run = change->facts;
  guint32 day = sp_date_get_day_number (change->date);

  sp_tally_add_fact (tally, SP_FACT_RUNS, 1);
  for (gsize i = 0; i < G_N_ELEMENTS (sums); i++)
    sp_tally_add_fact (tally, sums[i].total, run->numbers[sums[i].of_run]);
  sp_tally_add (tally, "total_ms", sp_replay_get_result (change->replay)->elapsed_us / 1000);
  sp_tally_raise (tally, "longest", run->numbers[SP_FACT_LONGEST]);
  sp_tally_add_fact (tally, SP_FACT_DAYS_PLAYED, day != sp_member_get_number (tally, "last_day"));
  sp_member_set_number (tally, "last_day", day);

  for (guint i = 0; i < run->rules->n_foods; i++)
    add_by_id (tally, SP_FACT_TOTAL_ATE, run->rules->foods[i].id, run->ate[i]);
  if (!run->numbers[SP_FACT_WON])
    add_by_id (tally, SP_FACT_DEATHS_BY, run->words[SP_FACT_CAUSE], 1);
  else if (!sp_rules_are_daily (run->rules, change->catalog))
    add_by_id (tally, SP_FACT_WINS_OF, run->rules->id, 1);
  if (change->context.mode == SP_MODE_CHALLENGE)
    sp_tally_raise (tally, sp_fact_get_info (SP_FACT_BEST_STREAK)->key, change->context.streak);
}

/* Moves it to the end, so that the one unplayed for longest is the one to go. */
static JsonObject *
touch_history (JsonArray *histories, const char *id, gboolean modified)
{
  JsonObject *history;

  for (guint i = 0; i < json_array_get_length (histories); i++)
    {
      history = json_array_get_object_element (histories, i);
      if (g_str_equal (sp_member_get_text (history, "id"), id)
          && sp_member_get_flag (history, "modified") == modified)
        {
          json_array_add_object_element (histories, json_object_ref (history));
          json_array_remove_element (histories, i);
          return history;
        }
    }

  if (json_array_get_length (histories) >= SP_MAX_HISTORIES)
    json_array_remove_element (histories, 0);
  history = sp_array_add_object (histories);
  sp_member_set_text (history, "id", id);
  json_object_set_boolean_member (history, "modified", modified);
  return history;
}

static void
append_to_history (JsonObject *history, const char *key, gint64 number)
{
  JsonArray *numbers = sp_member_ensure_array (history, key);

  json_array_add_int_element (numbers, MAX (number, 0));
  if (json_array_get_length (numbers) > SP_HISTORY_LENGTH)
    json_array_remove_element (numbers, 0);
}

void
sp_profile_count_run (JsonObject *profile, const SpChange *change)
{
  const SpRules *rules = change->replay->rules;
  JsonObject *history;

  count_in_tally (sp_profile_ensure_tally (profile, FALSE), change);
  if (change->origin == SP_ORIGIN_SHIPPED)
    count_in_tally (sp_profile_ensure_tally (profile, TRUE), change);
  if (rules->kind != SP_KIND_TRIAL && rules->kind != SP_KIND_ARCADE)
    return;

  history = touch_history (sp_member_ensure_array (profile, "histories"), rules->id,
                           change->origin == SP_ORIGIN_MODIFIED);
  sp_member_set_text (history, "name", rules->name);
  append_to_history (history, "times", g_date_time_to_unix (change->date));
  append_to_history (history, "scores", (gint64) change->facts->numbers[SP_FACT_SCORE]);
}

static SpHistory *
read_history (JsonObject *object)
{
  SpHistory *history = g_new (SpHistory, 1);
  JsonArray *times = sp_member_get_array (object, "times");
  JsonArray *scores = sp_member_get_array (object, "scores");

  history->id = g_strdup (sp_member_get_text (object, "id"));
  history->name = g_strdup (sp_member_get_text (object, "name"));
  history->modified = sp_member_get_flag (object, "modified");
  history->points = g_array_new (FALSE, FALSE, sizeof (SpHistoryPoint));
  for (guint i = 0; i < json_array_get_length (times) && i < json_array_get_length (scores); i++)
    {
      SpHistoryPoint point = { json_array_get_int_element (times, i),
                               json_array_get_int_element (scores, i) };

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
  JsonObject *tally = sp_profile_get_tally (self->profile->root, FALSE);
  JsonObject *daily = sp_member_get_object (self->profile->root, "daily");
  JsonObject *deaths = sp_member_get_object (tally, sp_fact_get_info (SP_FACT_DEATHS_BY)->key);
  JsonArray *histories = sp_member_get_array (self->profile->root, "histories");
  SpStatistics *statistics = g_new (SpStatistics, 1);

  *statistics = (SpStatistics){
    .runs = sp_tally_get_fact (tally, SP_FACT_RUNS),
    .wins = sp_tally_get_fact (tally, SP_FACT_WINS),
    .score = sp_tally_get_fact (tally, SP_FACT_TOTAL_SCORE),
    .eaten = sp_tally_get_fact (tally, SP_FACT_TOTAL_EATEN),
    .ticks = sp_tally_get_fact (tally, SP_FACT_TOTAL_TICKS),
    .seconds = sp_member_get_number (tally, "total_ms") / 1000,
    .longest = sp_member_get_number (tally, "longest"),
    .days_played = sp_tally_get_fact (tally, SP_FACT_DAYS_PLAYED),
    .challenges_won = sp_tally_get_fact (tally, SP_FACT_CHALLENGES_WON),
    .dailies_won = sp_member_get_number (daily, "won"),
    .best_daily_streak = sp_member_get_number (daily, "best_streak"),
    .matches = sp_member_get_number (tally, "matches"),
    .matches_won = sp_tally_get_fact (tally, SP_FACT_MATCHES_WON),
    .ghosts_beaten = sp_tally_get_fact (tally, SP_FACT_GHOSTS_BEATEN),
    .histories = g_ptr_array_new_with_free_func (free_history),
  };
  for (SpCause cause = SP_CAUSE_NONE + 1; cause < SP_N_CAUSES; cause++)
    statistics->deaths[cause] = sp_member_get_number (deaths, sp_cause_to_nick (cause));
  for (guint i = sp_array_get_length (histories); i-- > 0;)
    g_ptr_array_add (statistics->histories,
                     read_history (json_array_get_object_element (histories, i)));
  return statistics;
}

void
sp_statistics_free (SpStatistics *statistics)
{
  g_ptr_array_unref (statistics->histories);
  g_free (statistics);
}
