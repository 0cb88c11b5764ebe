#include "progress/sp-profile.h"

/* The key is the name of the field. */
#define CHECKED(Struct, field, ...) SP_FIELD (Struct, #field, field, __VA_ARGS__)
#define REQUIRED(Struct, field, ...) CHECKED (Struct, field, __VA_ARGS__, .required = TRUE)
#define LENIENT(Struct, field, type) CHECKED (Struct, field, type, .lenient = TRUE)
#define TOTAL(field) LENIENT (SpTally, field, SP_FORM_NUMBER)

static const SpForm number_form = { .type = SP_FORM_NUMBER };
static const SpForm seat_form = { .type = SP_FORM_NUMBER, .max = G_MAXUINT };

static const SpForm score_members[] = {
  SP_FIELD (SpScore, "id", run_id, SP_FORM_TEXT),
  LENIENT (SpScore, serial, SP_FORM_NUMBER),
  LENIENT (SpScore, difficulty, SP_FORM_TEXT),
  LENIENT (SpScore, difficulty_name, SP_FORM_TEXT),
  SP_FIELD (SpScore, "kind", kind_nick, SP_FORM_TEXT, .lenient = TRUE),
  LENIENT (SpScore, fingerprint, SP_FORM_TEXT),
  LENIENT (SpScore, modified, SP_FORM_FLAG),
  LENIENT (SpScore, assisted, SP_FORM_FLAG),
  CHECKED (SpScore, name, SP_FORM_TEXT),
  CHECKED (SpScore, date, SP_FORM_DATE),
  REQUIRED (SpScore, score, SP_FORM_NUMBER, .max = G_MAXUINT),
  LENIENT (SpScore, length, SP_FORM_NUMBER),
  CHECKED (SpScore, won, SP_FORM_FLAG),
  SP_FIELD (SpScore, "cause", cause_nick, SP_FORM_TEXT, .lenient = TRUE),
  CHECKED (SpScore, ticks, SP_FORM_NUMBER, .max = G_MAXUINT),
  LENIENT (SpScore, time_us, SP_FORM_NUMBER),
  LENIENT (SpScore, board, SP_FORM_TEXT),
  { 0 },
};
const SpForm sp_score_form = SP_RECORD_FORM (SpScore, score_members);

static const SpForm board_members[] = {
  CHECKED (SpSavedBoard, scores, SP_FORM_ARRAY, .inner = &sp_score_form),
  { 0 },
};
const SpForm sp_saved_board_form = SP_RECORD_FORM (SpSavedBoard, board_members);

static const SpForm run_members[] = {
  REQUIRED (SpSavedRun, id, SP_FORM_TEXT),
  LENIENT (SpSavedRun, mode, SP_FORM_TEXT),
  LENIENT (SpSavedRun, streak, SP_FORM_NUMBER),
  LENIENT (SpSavedRun, unranked, SP_FORM_FLAG),
  LENIENT (SpSavedRun, hinted, SP_FORM_FLAG),
  LENIENT (SpSavedRun, first_day, SP_FORM_NUMBER),
  CHECKED (SpSavedRun, seats, SP_FORM_ARRAY, .max = SP_MAX_PLAYERS, .inner = &seat_form),
  { 0 },
};
const SpForm sp_saved_run_form = SP_RECORD_FORM (SpSavedRun, run_members);

static const SpForm history_members[] = {
  REQUIRED (SpSavedHistory, id, SP_FORM_TEXT),
  LENIENT (SpSavedHistory, modified, SP_FORM_FLAG),
  REQUIRED (SpSavedHistory, name, SP_FORM_TEXT),
  REQUIRED (SpSavedHistory, times, SP_FORM_ARRAY, .inner = &number_form),
  REQUIRED (SpSavedHistory, scores, SP_FORM_ARRAY, .inner = &number_form),
  { 0 },
};
const SpForm sp_saved_history_form = SP_RECORD_FORM (SpSavedHistory, history_members);

static const SpForm event_members[] = {
  REQUIRED (SpSavedEvent, type, SP_FORM_TEXT),
  LENIENT (SpSavedEvent, time, SP_FORM_NUMBER),
  LENIENT (SpSavedEvent, name, SP_FORM_TEXT),
  LENIENT (SpSavedEvent, number, SP_FORM_NUMBER),
  { 0 },
};
static const SpForm event_form = SP_RECORD_FORM (SpSavedEvent, event_members);

/* clang-format off */
static const SpForm tally_members[] = {
  TOTAL (runs), TOTAL (wins), TOTAL (total_score), TOTAL (total_eaten), TOTAL (total_ticks),
  TOTAL (total_portals), TOTAL (total_ms), TOTAL (longest), TOTAL (days_played), TOTAL (last_day),
  TOTAL (challenges_won), TOTAL (silver_medals), TOTAL (gold_medals), TOTAL (best_streak),
  TOTAL (matches), TOTAL (matches_won), TOTAL (ghosts_beaten), TOTAL (rewinds),
  TOTAL (replays_watched), TOTAL (levels_saved),
  LENIENT (SpTally, total_ate, SP_FORM_OBJECT),
  LENIENT (SpTally, wins_of, SP_FORM_OBJECT),
  LENIENT (SpTally, deaths_by, SP_FORM_OBJECT),
  LENIENT (SpTally, medals, SP_FORM_OBJECT),
  { 0 },
};
/* clang-format on */

static const SpForm daily_members[] = {
  LENIENT (SpDailyTally, medals, SP_FORM_OBJECT),
  LENIENT (SpDailyTally, won, SP_FORM_NUMBER),
  LENIENT (SpDailyTally, last_day, SP_FORM_NUMBER),
  LENIENT (SpDailyTally, streak, SP_FORM_NUMBER),
  LENIENT (SpDailyTally, best_streak, SP_FORM_NUMBER),
  LENIENT (SpDailyTally, previous_last_day, SP_FORM_NUMBER),
  LENIENT (SpDailyTally, previous_streak, SP_FORM_NUMBER),
  { 0 },
};

static const SpForm profile_members[] = {
  SP_FIELD (SpProfile, "level", ranks.player_level, SP_FORM_NUMBER, .max = SP_MAX_PLAYER_LEVEL),
  SP_FIELD (SpProfile, "xp", ranks.xp, SP_FORM_NUMBER),
  SP_FIELD (SpProfile, "prestige", ranks.prestige, SP_FORM_NUMBER, .max = G_MAXUINT),
  SP_FIELD (SpProfile, "fishing", ranks.fishing, SP_FORM_NUMBER, .max = G_MAXUINT),
  SP_FIELD (SpProfile, "achievements", achievements.dates, SP_FORM_OBJECT),
  SP_FIELD (SpProfile, "achievement_progress", achievements.nearest, SP_FORM_OBJECT,
            .lenient = TRUE),
  SP_FIELD (SpProfile, "themes", themes.dates, SP_FORM_OBJECT),
  SP_FIELD (SpProfile, "theme_progress", themes.nearest, SP_FORM_OBJECT, .lenient = TRUE),
  CHECKED (SpProfile, serial, SP_FORM_NUMBER),
  CHECKED (SpProfile, tally, SP_FORM_OBJECT, .inner = tally_members),
  CHECKED (SpProfile, shipped_tally, SP_FORM_OBJECT, .inner = tally_members),
  CHECKED (SpProfile, daily, SP_FORM_OBJECT, .inner = daily_members),
  LENIENT (SpProfile, won_on, SP_FORM_OBJECT),
  CHECKED (SpProfile, recent, SP_FORM_ARRAY, .inner = &sp_score_form),
  CHECKED (SpProfile, suspended, SP_FORM_ARRAY, .inner = &sp_saved_run_form),
  CHECKED (SpProfile, histories, SP_FORM_ARRAY, .inner = &sp_saved_history_form),
  CHECKED (SpProfile, journal, SP_FORM_ARRAY, .inner = &event_form),
  { 0 },
};
const SpForm sp_profile_form = SP_RECORD_FORM (SpProfile, profile_members);

const char *const sp_journal_nicks[] = { "win",         "loss",     "match",   "xp",
                                         "level",       "prestige", "fishing", "medal",
                                         "achievement", "theme",    "snake",   NULL };

SpRanks
sp_profile_get_ranks (const SpProfile *profile)
{
  SpRanks ranks = profile->ranks;

  ranks.player_level = MAX (ranks.player_level, 1);
  return ranks;
}

void
sp_profile_add_to_journal (SpProfile *profile, SpJournalType type, GDateTime *date,
                           const char *name, guint64 number)
{
  SpSavedEvent *event = sp_record_new (&event_form, NULL);

  *event = (SpSavedEvent){ event->record, g_strdup (sp_journal_nicks[type]), g_strdup (name),
                           MAX (g_date_time_to_unix (date), 0), number };
  g_ptr_array_add (profile->journal, event);
  if (profile->journal->len > SP_JOURNAL_LENGTH)
    g_ptr_array_remove_index (profile->journal, 0);
}

void
sp_score_set_name (SpScore *score, const char *name)
{
  char *copy = g_strdup (name);

  g_free (score->name);
  score->name = copy;
}

SpScore *
sp_scores_find (const GPtrArray *scores, const char *run_id)
{
  for (guint i = 0; run_id != NULL && i < scores->len; i++)
    if (g_strcmp0 (((SpScore *) scores->pdata[i])->run_id, run_id) == 0)
      return scores->pdata[i];
  return NULL;
}

gboolean
sp_tally_has_won (const SpTally *tally, const SpRules *rules)
{
  return rules->kind == SP_KIND_CHALLENGE
             ? sp_medals_get (tally->medals, rules->id) != SP_MEDAL_NONE
             : sp_counts_get (tally->wins_of, rules->id) > 0;
}

guint64
sp_tally_get_fact (const SpTally *tally, SpFact fact, const char *id)
{
  for (const SpForm *form = tally_members; form->key != NULL; form++)
    if (g_str_equal (form->key, sp_fact_get_info (fact)->key))
      return id != NULL ? sp_counts_get (G_STRUCT_MEMBER (SpCounts, tally, form->offset), id)
                        : G_STRUCT_MEMBER (guint64, tally, form->offset);
  g_return_val_if_reached (0);
}

guint64
sp_counts_get (SpCounts counts, const char *id)
{
  return sp_member_get_number (counts.by_id, id);
}

void
sp_counts_add (SpCounts counts, const char *id, guint64 more)
{
  if (more > 0)
    sp_member_set_number (counts.by_id, id, sp_counts_get (counts, id) + more);
}

SpMedal
sp_medals_get (SpMedals medals, const char *id)
{
  return sp_fact_find_keyword (SP_FACT_MEDAL, sp_member_get_text (medals.by_id, id));
}

SpMedal
sp_medals_award (SpMedals medals, const char *id, SpMedal medal)
{
  SpMedal held = sp_medals_get (medals, id);

  if (medal > held)
    sp_member_set_text (medals.by_id, id, sp_fact_get_keyword (SP_FACT_MEDAL, medal));
  return held;
}

gboolean
sp_unlocks_has (const SpUnlocks *unlocks, const char *id)
{
  return json_object_has_member (unlocks->dates, id);
}

gint64
sp_unlocks_get_time (const SpUnlocks *unlocks, const char *id)
{
  g_autoptr (GDateTime) date = sp_member_get_date (unlocks->dates, id);

  return date != NULL ? g_date_time_to_unix (date) : 0;
}

void
sp_unlocks_add (SpUnlocks *unlocks, const char *id, GDateTime *date)
{
  sp_member_set_date (unlocks->dates, id, date);
  sp_member_set_text (unlocks->nearest.by_id, id, NULL);
}

guint
sp_unlocks_count (const SpUnlocks *unlocks)
{
  return json_object_get_size (unlocks->dates);
}

GStrv
sp_unlocks_list (const SpUnlocks *unlocks)
{
  g_autoptr (GList) ids = json_object_get_members (unlocks->dates);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  for (const GList *id = ids; id != NULL; id = id->next)
    g_strv_builder_add (builder, id->data);
  return g_strv_builder_end (builder);
}
