/* What a finished run, a match or a deed does to the profile. */

#include "codec/sp-rules-codec.h"
#include "progress/sp-boards.h"
#include "progress/sp-standing.h"
#include "progress/sp-suspended.h"
#include "progress/sp-tallies.h"
#include "progress/sp-unlocks.h"
#include "progress/sp-wins.h"

/* Gives it a place among the recent runs, and its replay a file. */
static SpScore *
add_recent_run (SpFolder *folder, const SpChange *change, SpOutcome *outcome)
{
  const SpReplay *replay = change->replay;
  const SpResult *result = sp_replay_get_result (replay);
  SpScore *run = sp_record_new (&sp_score_form, NULL);

  *run = (SpScore){
    .record = run->record,
    .run_id = g_strdup (change->run_id),
    .serial = ++folder->profile->serial,
    .difficulty = g_strdup (replay->rules->id),
    .difficulty_name = g_strdup (replay->rules->name),
    .kind_nick = g_strdup (sp_kind_to_nick (replay->rules->kind)),
    .fingerprint = sp_rules_get_fingerprint (replay->rules),
    .modified = change->origin == SP_ORIGIN_MODIFIED,
    .assisted = replay->assists != SP_ASSIST_NONE,
    .name = g_strdup (replay->players[0]),
    .date = g_date_time_ref (replay->date),
    .score = result->snakes[0].score,
    .length = result->snakes[0].length,
    .won = sp_replay_get_winner (replay) == 0,
    .cause_nick = g_strdup (sp_cause_to_nick (result->cause)),
    .ticks = result->ticks,
    .time_us = result->elapsed_us,
  };
  g_ptr_array_add (folder->profile->recent, run);
  sp_folder_add_replay (folder, run->run_id, replay);
  outcome->run_id = g_strdup (run->run_id);
  return run;
}

/* Returns its rank, or 0. */
static guint
put_on_board (SpFolder *folder, SpScore *run)
{
  g_autoptr (GPtrArray) scores = NULL;
  guint index;

  run->board = sp_make_board_name (run->difficulty, run->fingerprint, run->assisted);
  g_hash_table_add (folder->boards_to_write, g_strdup (run->board));
  scores = sp_folder_read_board (folder, run->board);
  return g_ptr_array_find (scores, run, &index) && index < SP_BOARD_SIZE ? index + 1 : 0;
}

static void
pay (SpProfile *profile, const SpChange *change, const SpScore *run, gboolean earns_reward,
     SpOutcome *outcome)
{
  const SpRules *rules = change->replay->rules;

  outcome->xp = sp_ranks_pay (&outcome->after, sp_catalog_get_progression (change->catalog),
                              earns_reward ? rules->reward : (SpReward){ 0 },
                              rules->kind == SP_KIND_ARCADE ? run->score : 0);
  outcome->player_levels = outcome->after.player_level - outcome->before.player_level;
  outcome->prestige = outcome->after.prestige - outcome->before.prestige;
  outcome->fishing = outcome->after.fishing - outcome->before.fishing;
  profile->ranks = outcome->after;
}

static void
add_run_to_journal (SpProfile *profile, const SpChange *change, const SpOutcome *outcome)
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
    { outcome->player_levels > 0, SP_JOURNAL_PLAYER_LEVEL, outcome->after.player_level },
    { outcome->prestige > 0, SP_JOURNAL_PRESTIGE, outcome->after.prestige },
    { outcome->fishing > 0, SP_JOURNAL_FISHING, outcome->after.fishing },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    if (lines[i].happened)
      sp_profile_add_to_journal (profile, lines[i].type, change->date, change->replay->rules->name,
                                 lines[i].number);
}

/* A leaderboard has no place for a failed challenge, or for a run that came to nothing. */
static gboolean
deserves_rank (const SpScore *run, SpKind kind)
{
  return run->won || (kind != SP_KIND_CHALLENGE && run->score > 0);
}

/* Returns whether the win earns the rules' reward: a challenge's is paid once for its id. */
static gboolean
note_win (SpProfile *profile, const SpChange *change, SpOutcome *outcome)
{
  const SpRules *rules = change->replay->rules;

  outcome->medal = change->medal;
  outcome->medal_improved = change->medal > sp_profile_get_win (profile, change->catalog, rules);
  if (!change->is_daily)
    sp_profile_note_win (profile, rules, MAX (change->medal, SP_MEDAL_BRONZE));
  return change->medal == SP_MEDAL_NONE || sp_profile_award_medal (profile, change);
}

static void
rank_and_pay (SpFolder *folder, const SpChange *change, SpScore *run, SpOutcome *outcome)
{
  SpKind kind = change->replay->rules->kind;
  gboolean earns_reward = run->won && note_win (folder->profile, change, outcome);

  outcome->rank = deserves_rank (run, kind) ? put_on_board (folder, run) : 0;
  outcome->new_best = outcome->rank == 1 && (run->won || kind == SP_KIND_ARCADE);
  pay (folder->profile, change, run, earns_reward, outcome);
  sp_profile_count_run (folder->profile, change);
  add_run_to_journal (folder->profile, change, outcome);
}

/* A run leaves the suspended ones in the same save that pays it, so it is paid only once. FALSE if
 * another process has filed it. */
static gboolean
claim (SpFolder *folder, const SpChange *change)
{
  return change->continues == NULL || sp_folder_remove_suspended (folder, change->continues);
}

static void
apply_run (SpFolder *folder, const SpChange *change, SpOutcome *outcome)
{
  SpScore *run;

  if (!claim (folder, change))
    return;

  run = add_recent_run (folder, change, outcome);
  if (!change->context.unranked)
    rank_and_pay (folder, change, run, outcome);
  sp_profile_unlock (folder->profile, change, outcome);
}

static SpChange
describe_filing (const SpCatalog *catalog, const SpReplay *replay)
{
  return (SpChange){
    .catalog = sp_catalog_ref (catalog),
    .replay = sp_replay_ref (replay),
    .origin = sp_rules_get_origin (replay->rules, catalog),
    .is_daily = sp_rules_are_daily (replay->rules, catalog),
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
  /* A player's own thresholds must not win the shipped achievements. */
  if (change.origin == SP_ORIGIN_SHIPPED)
    catalog = sp_catalog_get_shipped (catalog);
  if (change.facts->numbers[SP_FACT_WON])
    change.medal = sp_medal_for_win (sp_catalog_get_progression (catalog), replay->rules,
                                     sp_replay_get_result (replay)->ticks);
  if (change.context.hinted)
    change.medal = MIN (change.medal, SP_MEDAL_BRONZE);
  change.facts->words[SP_FACT_MEDAL] = sp_fact_get_keyword (SP_FACT_MEDAL, change.medal);
  return sp_store_commit (self, &change);
}

static void
apply_match (SpFolder *folder, const SpChange *change, SpOutcome *outcome)
{
  SpProfile *profile = folder->profile;

  if (!claim (folder, change))
    return;

  add_recent_run (folder, change, outcome);
  sp_profile_count_match (profile, change);
  sp_profile_add_to_journal (profile, SP_JOURNAL_MATCH, change->date, change->replay->rules->name,
                             change->replay->n_rounds);
  sp_profile_unlock (profile, change, outcome);
}

SpOutcome *
sp_store_file_match (SpStore *self, const SpCatalog *catalog, const SpReplay *replay,
                     const guint skills[SP_MAX_PLAYERS], const char *continues)
{
  SpChange change = describe_filing (catalog, replay);

  change.apply = apply_match;
  change.continues = g_strdup (continues);
  change.facts = sp_run_facts_new_for_match (replay, skills);
  return sp_store_commit (self, &change);
}

static void
apply_name (SpFolder *folder, const SpChange *change, SpOutcome *outcome)
{
  SpScore *run = sp_scores_find (folder->profile->recent, change->run_id);
  g_autoptr (SpReplay) replay = NULL;

  if (run == NULL)
    return;

  sp_score_set_name (run, change->name);
  if (sp_is_plain_name (run->board))
    g_hash_table_add (folder->boards_to_write, g_strdup (run->board));
  replay = sp_folder_read_replay (folder, run->run_id, NULL);
  if (replay != NULL)
    g_hash_table_insert (folder->replays_to_write, g_strdup (run->run_id),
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
apply_deed (SpFolder *folder, const SpChange *change, SpOutcome *outcome)
{
  sp_profile_count_deed (folder->profile, change);
  sp_profile_unlock (folder->profile, change, outcome);
}

SpOutcome *
sp_store_note_deed (SpStore *self, const SpCatalog *catalog, SpDeed deed, GDateTime *date)
{
  const SpChange change = { .apply = apply_deed,
                            .catalog = sp_catalog_ref (catalog),
                            .date = g_date_time_ref (date),
                            .origin = SP_ORIGIN_SHIPPED,
                            .deed = deed };

  return sp_store_commit (self, &change);
}
