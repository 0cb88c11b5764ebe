#include "play/sp-launch.h"

#include "codec/sp-rules-codec.h"
#include "play/sp-lookup.h"
#include "play/sp-mix.h"
#include "progress/sp-leaderboards.h"

#include <glib/gi18n.h>

SpLaunch
sp_launch_copy (const SpLaunch *launch)
{
  SpLaunch copy = *launch;

  sp_rules_ref (copy.rules);
  if (copy.ghost != NULL)
    sp_replay_ref (copy.ghost);
  if (copy.taken_over != NULL)
    sp_replay_ref (copy.taken_over);
  copy.suspended_id = g_strdup (copy.suspended_id);
  return copy;
}

void
sp_launch_clear (SpLaunch *launch)
{
  g_clear_pointer ((SpRules **) &launch->rules, sp_rules_unref);
  g_clear_pointer ((SpReplay **) &launch->ghost, sp_replay_unref);
  g_clear_pointer ((SpReplay **) &launch->taken_over, sp_replay_unref);
  g_clear_pointer (&launch->suspended_id, g_free);
}

static void
set_ghost (SpLaunch *launch, const SpReplay *ghost)
{
  launch->ghost = ghost;
  launch->seed_is_fixed = TRUE;
  launch->seed = ghost->rounds[0].seed;
}

/* The rules as Custom Game would start them, if it offers them or the player has a score there. */
static SpRules *
find_own_mix (const SpCatalog *catalog, SpStore *store, const SpReplay *ghost)
{
  g_autoptr (SpRules) mix = sp_rules_are_mixable (ghost->rules) ? sp_mix_seal (ghost->rules) : NULL;
  g_autoptr (SpScore) best = NULL;

  if (mix == NULL || !g_str_equal (mix->id, ghost->rules->id))
    return NULL;
  best = sp_store_get_best (store, mix, ghost->assists != SP_ASSIST_NONE);
  return best != NULL || sp_mix_is_offered (mix, catalog) ? g_steal_pointer (&mix) : NULL;
}

/* Someone else's file must not decide what the player is paid. */
SpLaunch
sp_launch_for_race (const SpCatalog *catalog, SpStore *store, const SpReplay *ghost)
{
  g_autoptr (SpRules) listed = sp_look_up_rules (catalog, ghost->rules->id, NULL);
  g_autoptr (SpRules) mix = listed == NULL ? find_own_mix (catalog, store, ghost) : NULL;
  SpLaunch launch = { &sp_single_mode, ghost->rules, .unranked = TRUE };

  if (mix != NULL)
    launch = (SpLaunch){ .mode = &sp_custom_mode, .rules = mix };
  else if (listed != NULL && sp_rules_play_alike (listed, ghost->rules))
    launch = (SpLaunch){ .mode = &sp_single_mode, .rules = listed };
  set_ghost (&launch, ghost);
  return sp_launch_copy (&launch);
}

SpLaunch
sp_launch_for_take_over (const SpCatalog *catalog, const SpReplay *replay, guint round, guint tick)
{
  return sp_launch_copy (&(SpLaunch){
      .mode = &sp_single_mode,
      .rules = replay->rules,
      .taken_over = replay,
      .taken_in_round = round,
      .taken_at_tick = tick,
      .unranked = replay->rules != sp_catalog_find_rules (catalog, replay->rules->id),
  });
}

SpLaunch
sp_launch_for_suspended (const SpSuspendedRun *kept)
{
  const SpRunContext *context = &kept->context;
  SpLaunch launch = { .mode = sp_play_mode_find (context->mode),
                      .rules = kept->replay->rules,
                      .unranked = context->unranked,
                      .suspended_id = kept->id };

  if (launch.mode->counts_streak)
    launch.streak = context->streak;
  for (guint i = 0; kept->replay->n_snakes > 1 && i < SP_MAX_PLAYERS; i++)
    launch.seats[i] = MIN (context->seats[i], SP_SEAT_BOT_EXPERT);
  if (context->ghost != NULL && sp_rules_play_alike (context->ghost->rules, launch.rules))
    set_ghost (&launch, context->ghost);
  return sp_launch_copy (&launch);
}

const char *
sp_launch_find_fault (const SpLaunch *launch)
{
  if (launch->ghost != NULL && launch->ghost->n_snakes > 1)
    return _ ("A match has no ghost to race.");
  return launch->mode == &sp_versus_mode ? sp_seats_find_fault (launch->seats, launch->rules)
                                         : NULL;
}

gboolean
sp_launch_is_ranked (const SpLaunch *launch)
{
  return !launch->unranked && launch->taken_over == NULL && !launch->mode->is_test;
}

gboolean
sp_launch_update_rules (SpLaunch *launch, const SpCatalog *catalog)
{
  const SpRules *edited = sp_catalog_find_rules (catalog, launch->rules->id);

  if (edited == NULL || edited == launch->rules || launch->mode->is_test || launch->ghost != NULL
      || launch->taken_over != NULL)
    return FALSE;

  sp_rules_unref ((SpRules *) launch->rules);
  launch->rules = sp_rules_ref (edited);
  /* It is now a new run on the player's own rules, which counts whatever came before. */
  launch->unranked = FALSE;
  g_clear_pointer (&launch->suspended_id, g_free);
  return TRUE;
}

SpRun *
sp_launch_new_run (const SpLaunch *launch, guint32 seed, SpAssists assists)
{
  static const SpSeat against_bots[SP_MAX_PLAYERS] = { SP_SEAT_ARROWS, SP_SEAT_BOT_INTERMEDIATE,
                                                       SP_SEAT_BOT_INTERMEDIATE,
                                                       SP_SEAT_BOT_INTERMEDIATE };
  g_autoptr (SpRules) seated = NULL;
  SpMatch match;
  guint n_snakes;
  SpRun *run;

  sp_match_init (&match, launch->seats);
  if (sp_match_count_snakes (&match) == 0)
    sp_match_init (&match, against_bots);
  for (guint i = sp_rules_count_snakes (launch->rules); i < SP_MAX_PLAYERS; i++)
    match.seats[i] = SP_SEAT_EMPTY;
  n_snakes = sp_match_count_snakes (&match);

  if (launch->taken_over != NULL)
    run =
        sp_run_new_taking_over (launch->taken_over, launch->taken_in_round, launch->taken_at_tick);
  else if (n_snakes > 1)
    {
      seated = sp_arena_seat (launch->rules, n_snakes);
      /* Moving only on a key cannot be shared fairly. */
      run = sp_run_new (seated, seed, assists & ~SP_ASSIST_ON_KEY);
    }
  else
    run = sp_run_new (launch->rules, seed, assists);

  if (n_snakes > 1)
    sp_run_set_match (run, &match);
  if (launch->ghost != NULL)
    sp_run_set_ghost (run, launch->ghost);
  return run;
}

SpRun *
sp_launch_continue_run (const SpLaunch *launch, const SpSuspendedRun *kept)
{
  const SpReplay *replay = kept->replay;
  g_autoptr (SpRun) run = sp_run_new_continuing (kept);
  SpMatch match;

  if (replay->n_snakes > 1)
    {
      sp_match_init (&match, launch->seats);
      if (sp_match_count_snakes (&match) != replay->n_snakes)
        return NULL;

      match.round = replay->n_rounds;
      for (guint i = 0; i < replay->n_snakes; i++)
        match.wins[i] = sp_replay_count_wins (replay, i);
      sp_run_set_match (run, &match);
    }
  if (launch->ghost != NULL)
    sp_run_set_ghost (run, launch->ghost);
  return sp_run_is_in_progress (run) ? g_steal_pointer (&run) : NULL;
}
