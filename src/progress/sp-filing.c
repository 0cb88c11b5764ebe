/* What a finished run, a match or a deed does to the profile. */

#include "progress/sp-store-private.h"

#define ARCADE_POINTS_PER_XP 10

/* Gives it a place among the recent runs, and its replay a file. */
static JsonObject *
add_recent_run (SpStore *self, const SpChange *change, SpOutcome *outcome)
{
  JsonObject *profile = self->profile->root;
  JsonObject *run = sp_array_add_object (sp_member_ensure_array (profile, "recent"));

  sp_tally_add (profile, "serial", 1);
  sp_member_set_text (run, "id", change->run_id);
  sp_member_set_number (run, "serial", sp_member_get_number (profile, "serial"));
  sp_score_write_json (run, change->replay, change->origin);
  g_hash_table_insert (self->replays_to_write, g_strdup (change->run_id),
                       sp_replay_ref (change->replay));
  outcome->run_id = g_strdup (change->run_id);
  return run;
}

static void
pay (JsonObject *profile, const SpChange *change, gboolean earns_reward, SpOutcome *outcome)
{
  const SpRules *rules = change->replay->rules;
  const SpReward reward = earns_reward ? rules->reward : (SpReward){ 0 };
  SpRanks *ranks = &outcome->after;

  outcome->xp = sp_reward_get_xp (&reward, ranks->level);
  if (rules->kind == SP_KIND_ARCADE)
    outcome->xp += change->facts->numbers[SP_FACT_SCORE] / ARCADE_POINTS_PER_XP;
  sp_ranks_add (ranks, outcome->xp, reward.prestige, reward.fishing);
  outcome->levels = ranks->level - outcome->before.level;
  outcome->prestige = ranks->prestige - outcome->before.prestige;
  outcome->fishing = ranks->fishing - outcome->before.fishing;

  sp_member_set_number (profile, "level", ranks->level);
  sp_member_set_number (profile, "xp", ranks->xp);
  sp_member_set_number (profile, "prestige", ranks->prestige);
  sp_member_set_number (profile, "fishing", ranks->fishing);
}

static void
write_up_run (JsonObject *profile, const SpChange *change, const SpOutcome *outcome)
{
  const guint64 *numbers = change->facts->numbers;
  const struct
  {
    gboolean happened;
    SpJournalType type;
    guint64 number;
  } lines[] = {
    { TRUE, numbers[SP_FACT_WON] ? SP_JOURNAL_WIN : SP_JOURNAL_LOSS, numbers[SP_FACT_EATEN] },
    { outcome->medal_improved, SP_JOURNAL_MEDAL, outcome->medal },
    { outcome->xp > 0, SP_JOURNAL_XP, outcome->xp },
    { outcome->levels > 0, SP_JOURNAL_LEVEL, outcome->after.level },
    { outcome->prestige > 0, SP_JOURNAL_PRESTIGE, outcome->after.prestige },
    { outcome->fishing > 0, SP_JOURNAL_FISHING, outcome->after.fishing },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i].happened)
      sp_profile_add_to_journal (profile, lines[i].type, change->date, change->replay->rules->name,
                                 lines[i].number);
}

static void
rank_and_pay (SpStore *self, const SpChange *change, JsonObject *run, SpOutcome *outcome)
{
  JsonObject *profile = self->profile->root;
  const SpRules *rules = change->replay->rules;
  const guint64 *numbers = change->facts->numbers;
  gboolean won = numbers[SP_FACT_WON] > 0;
  gboolean earns_reward = won;

  outcome->rank = sp_store_rank_run (self, run);
  outcome->new_best =
      outcome->rank == 1 && (won || (rules->kind == SP_KIND_ARCADE && numbers[SP_FACT_SCORE] > 0));
  if (won && rules->kind == SP_KIND_CHALLENGE)
    {
      SpMedal held;

      outcome->medal = sp_medal_for_win (rules, numbers[SP_FACT_TICKS]);
      held = sp_profile_note_challenge_won (profile, change, outcome->medal, &earns_reward);
      outcome->medal_improved = outcome->medal > held;
    }
  pay (profile, change, earns_reward, outcome);
  sp_profile_count_run (profile, change);
  write_up_run (profile, change, outcome);
}

static void
apply_run (SpStore *self, const SpChange *change, SpOutcome *outcome)
{
  JsonObject *run;

  /* Leaving the suspended runs in the same save that pays it is what pays it only once. */
  if (change->continues != NULL && !sp_store_remove_suspended (self, change->continues))
    return;

  run = add_recent_run (self, change, outcome);
  if (!change->context.unranked)
    rank_and_pay (self, change, run, outcome);
  sp_profile_unlock (self->profile->root, change, outcome);
}

static SpChange
describe_filing (const SpCatalog *catalog, const SpReplay *replay)
{
  return (SpChange){
    .catalog = sp_catalog_ref (catalog),
    .replay = sp_replay_ref (replay),
    .origin = sp_rules_get_origin (replay->rules, catalog),
    .date = g_date_time_ref (replay->date),
    .run_id = sp_make_run_id (replay->date),
  };
}

SpOutcome *
sp_store_file_run (SpStore *self, const SpCatalog *catalog, const SpReplay *replay,
                   const SpRunContext *context)
{
  SpChange change;

  g_return_val_if_fail (replay->n_snakes == 1, NULL);
  g_return_val_if_fail (sp_replay_get_result (replay)->status != SP_STATUS_PLAYING, NULL);

  change = describe_filing (catalog, replay);
  change.apply = apply_run;
  sp_change_set_context (&change, context);
  change.facts = sp_run_facts_new (replay, &change.context);
  return sp_store_commit (self, &change);
}

static void
apply_match (SpStore *self, const SpChange *change, SpOutcome *outcome)
{
  JsonObject *profile = self->profile->root;
  guint64 won = change->facts->numbers[SP_FACT_WON];
  gboolean shipped = change->origin == SP_ORIGIN_SHIPPED;

  add_recent_run (self, change, outcome);
  for (gboolean shipped_only = FALSE; shipped_only <= shipped; shipped_only++)
    {
      sp_tally_add (sp_profile_ensure_tally (profile, shipped_only), "matches", 1);
      sp_tally_add_fact (sp_profile_ensure_tally (profile, shipped_only), SP_FACT_MATCHES_WON, won);
    }
  sp_profile_add_to_journal (profile, SP_JOURNAL_MATCH, change->date, change->replay->rules->name,
                             change->replay->n_rounds);
  sp_profile_unlock (profile, change, outcome);
}

SpOutcome *
sp_store_file_match (SpStore *self, const SpCatalog *catalog, const SpReplay *replay,
                     const guint skills[SP_MAX_SNAKES])
{
  SpChange change = describe_filing (catalog, replay);

  change.apply = apply_match;
  change.facts = sp_run_facts_new_for_match (replay, skills);
  return sp_store_commit (self, &change);
}

static void
apply_name (SpStore *self, const SpChange *change, SpOutcome *outcome)
{
  JsonArray *recent = sp_member_get_array (self->profile->root, "recent");
  int index = sp_array_find_id (recent, change->run_id);
  g_autoptr (SpReplay) replay = NULL;
  JsonObject *run;

  if (index < 0)
    return;

  run = json_array_get_object_element (recent, index);
  sp_member_set_text (run, "name", change->name);
  if (sp_is_plain_name (sp_member_get_text (run, "board")))
    g_hash_table_add (self->boards_to_settle, g_strdup (sp_member_get_text (run, "board")));
  replay = sp_store_load_replay_by_id (self, change->run_id, NULL);
  if (replay != NULL)
    g_hash_table_insert (self->replays_to_write, g_strdup (change->run_id),
                         sp_replay_copy_renamed (replay, change->name));
}

void
sp_store_rename_run (SpStore *self, const char *run_id, const char *name)
{
  const SpChange change = { .apply = apply_name,
                            .run_id = g_strdup (run_id),
                            .name = sp_clean_player_name (name) };

  sp_outcome_free (sp_store_commit (self, &change));
}

static void
apply_deed (SpStore *self, const SpChange *change, SpOutcome *outcome)
{
  sp_tally_add_fact (sp_profile_ensure_tally (self->profile->root, FALSE), change->deed, 1);
  sp_tally_add_fact (sp_profile_ensure_tally (self->profile->root, TRUE), change->deed, 1);
  sp_profile_unlock (self->profile->root, change, outcome);
}

SpOutcome *
sp_store_note_deed (SpStore *self, const SpCatalog *catalog, SpDeed deed, GDateTime *date)
{
  static const SpFact facts[] = {
    [SP_DEED_LEVEL_SAVED] = SP_FACT_LEVELS_SAVED,
    [SP_DEED_REPLAY_WATCHED] = SP_FACT_REPLAYS_WATCHED,
    [SP_DEED_REWOUND] = SP_FACT_REWINDS,
  };
  const SpChange change = { .apply = apply_deed,
                            .catalog = sp_catalog_ref (catalog),
                            .date = g_date_time_ref (date),
                            .origin = SP_ORIGIN_SHIPPED,
                            .deed = facts[deed] };

  return sp_store_commit (self, &change);
}
