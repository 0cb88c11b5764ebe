/* One run's entry, as it stands among the recent runs and on a leaderboard. */

#include "codec/sp-rules-codec.h"
#include "progress/sp-store-private.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

static const SpForm score_members[] = {
  { "id", SP_FORM_TEXT, .required = FALSE },
  { "name", SP_FORM_TEXT, .required = FALSE },
  { "date", SP_FORM_TEXT, .required = FALSE },
  { "score", SP_FORM_NUMBER, .required = TRUE, .max = G_MAXUINT },
  { "won", SP_FORM_FLAG, .required = FALSE },
  { "ticks", SP_FORM_NUMBER, .max = G_MAXUINT },
  { 0 },
};
const SpForm sp_score_form = { .type = SP_FORM_OBJECT, .inner = score_members };

static void
set_flag_if (JsonObject *object, const char *key, gboolean value)
{
  if (value)
    json_object_set_boolean_member (object, key, TRUE);
}

void
sp_score_write_json (JsonObject *object, const SpReplay *replay, SpOrigin origin)
{
  const SpRules *rules = replay->rules;
  const SpResult *result = sp_replay_get_result (replay);
  g_autofree char *fingerprint = sp_rules_get_fingerprint (rules);

  sp_member_set_text (object, "difficulty", rules->id);
  sp_member_set_text (object, "difficulty_name", rules->name);
  sp_member_set_text (object, "kind", sp_kind_to_nick (rules->kind));
  sp_member_set_text (object, "fingerprint", fingerprint);
  set_flag_if (object, "modified", origin == SP_ORIGIN_MODIFIED);
  set_flag_if (object, "assisted", replay->assists != SP_ASSIST_NONE);
  sp_member_set_text (object, "name", replay->players[0]);
  sp_member_set_date (object, "date", replay->date);
  sp_member_set_number (object, "score", result->snakes[0].score);
  sp_member_set_number (object, "length", result->snakes[0].length);
  set_flag_if (object, "won", sp_replay_get_winner (replay) == 0);
  sp_member_set_text (object, "cause", sp_cause_to_nick (result->cause));
  sp_member_set_number (object, "ticks", result->ticks);
  sp_member_set_number (object, "time_us", result->elapsed_us);
}

static const char *
get_text_or_empty (JsonObject *object, const char *key)
{
  const char *text = sp_member_get_text (object, key);

  return text != NULL ? text : "";
}

SpScore *
sp_score_new_from_json (SpStore *store, JsonObject *object)
{
  SpScore *score = g_rc_box_new0 (SpScore);
  const char *difficulty = get_text_or_empty (object, "difficulty");
  const char *difficulty_name = sp_member_get_text (object, "difficulty_name");

  score->run_id = g_strdup (get_text_or_empty (object, "id"));
  if (*difficulty != '\0')
    {
      score->difficulty = g_strdup (difficulty);
      score->difficulty_name = g_strdup (difficulty_name != NULL ? difficulty_name : difficulty);
    }
  if (!sp_kind_from_nick (get_text_or_empty (object, "kind"), &score->kind))
    score->kind = SP_KIND_ARCADE;
  score->fingerprint = g_strdup (get_text_or_empty (object, "fingerprint"));
  score->modified = sp_member_get_flag (object, "modified");
  score->assisted = sp_member_get_flag (object, "assisted");

  score->name = sp_clean_player_name (sp_member_get_text (object, "name"));
  score->date = sp_member_get_date (object, "date");
  if (score->date == NULL)
    score->date = g_date_time_new_from_unix_utc (0);
  score->score = sp_member_get_number (object, "score");
  score->length = sp_member_get_number (object, "length");
  score->won = sp_member_get_flag (object, "won");
  if (!sp_cause_from_nick (get_text_or_empty (object, "cause"), &score->cause))
    score->cause = SP_CAUSE_NONE;
  score->ticks = sp_member_get_number (object, "ticks");
  score->time_us = sp_member_get_number (object, "time_us");
  score->replay_path = sp_store_get_replay_path (store, score->run_id);
  score->serial = sp_member_get_number (object, "serial");
  return score;
}

SpScore *
sp_score_ref (const SpScore *score)
{
  return g_rc_box_acquire ((SpScore *) score);
}

static void
clear_score (gpointer data)
{
  SpScore *score = data;

  g_free (score->replay_path);
  g_date_time_unref (score->date);
  g_free (score->name);
  g_free (score->fingerprint);
  g_free (score->difficulty_name);
  g_free (score->difficulty);
  g_free (score->run_id);
}

void
sp_score_unref (SpScore *score)
{
  g_rc_box_release_full (score, clear_score);
}

static int
compare_member (JsonObject *a, JsonObject *b, const char *key)
{
  guint64 first = sp_member_get_number (a, key);
  guint64 second = sp_member_get_number (b, key);

  return COMPARE (first, second);
}

int
sp_score_compare_json (JsonObject *a, JsonObject *b, SpKind kind)
{
  gboolean a_is_timed = kind != SP_KIND_ARCADE && sp_member_get_flag (a, "won");
  gboolean b_is_timed = kind != SP_KIND_ARCADE && sp_member_get_flag (b, "won");
  int order = COMPARE (b_is_timed, a_is_timed);

  if (order == 0 && a_is_timed && kind == SP_KIND_TRIAL)
    order = compare_member (a, b, "time_us");
  if (order == 0 && a_is_timed)
    order = compare_member (a, b, "ticks");
  return order != 0 ? order : compare_member (b, a, "score");
}

int
sp_array_find_id (JsonArray *array, const char *id)
{
  for (guint i = 0; id != NULL && i < sp_array_get_length (array); i++)
    if (g_strcmp0 (sp_member_get_text (json_array_get_object_element (array, i), "id"), id) == 0)
      return (int) i;
  return -1;
}

GPtrArray *
sp_store_list_recent_runs (SpStore *self)
{
  JsonArray *recent = sp_member_get_array (self->profile->root, "recent");
  GPtrArray *scores = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_score_unref);

  for (guint i = sp_array_get_length (recent); i-- > 0 && scores->len < SP_RECENT_RUNS;)
    g_ptr_array_add (scores,
                     sp_score_new_from_json (self, json_array_get_object_element (recent, i)));
  return scores;
}

SpReplay *
sp_store_load_replay (SpStore *self, const SpScore *score, GError **error)
{
  return sp_store_load_replay_by_id (self, score->run_id, error);
}
