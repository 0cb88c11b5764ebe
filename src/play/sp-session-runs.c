/* The ways in which a run begins: afresh, again, against a ghost, or from the middle of another. */

#include "play/sp-session-private.h"

#include "codec/sp-rules-codec.h"
#include "play/sp-lookup.h"
#include "replay/sp-cursor.h"

#include <glib/gi18n.h>
#include <string.h>

#define REWIND_TIME (3 * G_TIME_SPAN_SECOND)
#define REWIND_MOVES_WITHOUT_CLOCK 10

void
sp_launch_clear (SpLaunch *launch)
{
  g_clear_pointer (&launch->rules, sp_rules_unref);
  g_clear_pointer (&launch->ghost, sp_replay_unref);
  g_clear_pointer (&launch->taken_over, sp_replay_unref);
}

static void
remember_launch (SpSession *self, const SpLaunch *launch)
{
  SpLaunch old = self->launch;

  self->launch = *launch;
  sp_rules_ref (self->launch.rules);
  if (self->launch.ghost != NULL)
    sp_replay_ref (self->launch.ghost);
  if (self->launch.taken_over != NULL)
    sp_replay_ref (self->launch.taken_over);
  sp_launch_clear (&old);
  g_clear_pointer (&self->suspended_id, g_free);
}

/* Unless the launch says who sits where, the player has the first snake and bots have the rest. */
static SpMatch
seat_players (const SpLaunch *launch)
{
  SpSeat seats[SP_MAX_SNAKES] = { SP_SEAT_ARROWS, SP_SEAT_BOT_INTERMEDIATE,
                                  SP_SEAT_BOT_INTERMEDIATE, SP_SEAT_BOT_INTERMEDIATE };
  SpMatch match;

  sp_match_init (&match, launch->seats[0] != SP_SEAT_EMPTY ? launch->seats : seats);
  for (guint i = sp_rules_count_snakes (launch->rules); i < SP_MAX_SNAKES; i++)
    match.seats[i] = SP_SEAT_EMPTY;
  return match;
}

static SpRun *
new_run (SpSession *self, guint32 seed, SpAssists assists)
{
  const SpLaunch *launch = &self->launch;
  SpMatch match = seat_players (launch);
  guint n_snakes = sp_match_count_snakes (&match);
  g_autoptr (SpRules) seated = n_snakes > 1 ? sp_arena_seat (launch->rules, n_snakes) : NULL;
  SpRun *run;

  if (launch->taken_over != NULL)
    run =
        sp_run_new_taking_over (launch->taken_over, launch->taken_in_round, launch->taken_at_tick);
  else if (seated != NULL)
    run =
        sp_run_new (seated, seed, assists & ~SP_ASSIST_ON_KEY); /* which cannot be shared fairly */
  else
    run = sp_run_new (launch->rules, seed, assists);

  if (n_snakes > 1)
    sp_run_set_match (run, &match);
  if (launch->ghost != NULL)
    sp_run_set_ghost (run, launch->ghost);
  return run;
}

static guint32
choose_seed (SpSession *self)
{
  if (self->launch.seed_is_fixed)
    return self->launch.seed;
  if (self->launch.rules->kind == SP_KIND_CHALLENGE)
    return self->launch.rules->seed;
  return self->seed_is_fixed ? self->seed : g_rand_int (self->rand);
}

void
sp_session_fix_seed (SpSession *self, guint32 seed)
{
  self->seed_is_fixed = TRUE;
  self->seed = seed;
}

SpRun *
sp_session_launch (SpSession *self, const SpLaunch *launch)
{
  remember_launch (self, launch);
  return new_run (self, choose_seed (self), self->assists);
}

/* Content may have been edited since the launch. A ghost or a replay holds a run to its rules. */
static gboolean
take_up_edited_rules (SpSession *self)
{
  SpLaunch launch = self->launch;

  if (launch.ghost != NULL || launch.taken_over != NULL)
    return FALSE;

  launch.rules = (SpRules *) sp_catalog_find_rules (self->catalog, launch.rules->id);
  if (launch.rules == NULL || launch.rules == self->launch.rules)
    return FALSE;

  /* Whatever it went on from, a run on the player's own rules from their start counts. */
  launch.unranked = FALSE;
  remember_launch (self, &launch);
  return TRUE;
}

void
sp_session_refresh_ready_run (SpSession *self)
{
  const SpGame *game;

  if (self->run == NULL || self->playback != NULL || self->screen == SP_SCREEN_EDITOR
      || sp_run_get_phase (self->run) != SP_PHASE_READY || self->launch.taken_over != NULL)
    return;

  game = sp_run_get_game (self->run);
  if (take_up_edited_rules (self) || game->assists != self->assists)
    {
      /* The same seed, so that food does not jump about while a file is being tuned. */
      guint32 seed =
          self->launch.rules->kind == SP_KIND_CHALLENGE ? choose_seed (self) : game->seed;

      sp_session_set_run (self, new_run (self, seed, self->assists));
    }
}

void
sp_session_restart (SpSession *self)
{
  gboolean is_test = self->screen == SP_SCREEN_EDITOR;

  g_return_if_fail (self->run != NULL);

  sp_run_forfeit (self->run);
  if (self->launch.rewound)
    g_clear_pointer (&self->launch.taken_over, sp_replay_unref);
  if (!is_test)
    take_up_edited_rules (self);
  g_clear_object (&self->practised);
  sp_session_stop_series_timers (self);
  sp_session_set_run (self,
                      new_run (self, choose_seed (self), is_test ? SP_ASSIST_NONE : self->assists));
}

gboolean
sp_session_play (SpSession *self, const char *id, const guint32 *seed, GError **error)
{
  g_autoptr (GError) not_found = NULL;
  g_autoptr (SpRules) rules = sp_look_up_rules (self->catalog, id, &not_found);
  const SpLaunch launch = { .rules = rules,
                            .seed_is_fixed = seed != NULL,
                            .seed = seed != NULL ? *seed : 0 };

  if (rules == NULL)
    {
      g_set_error_literal (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNKNOWN_ID,
                           not_found->message);
      return FALSE;
    }
  if (!sp_session_check_idle (self, error))
    return FALSE;

  sp_session_enter (self, rules->kind == SP_KIND_ARENA ? SP_SCREEN_VERSUS : SP_SCREEN_GAME,
                    sp_session_launch (self, &launch));
  return TRUE;
}

gboolean
sp_session_start_match (SpSession *self, const SpRules *arena, const SpSeat seats[SP_MAX_SNAKES],
                        GError **error)
{
  SpLaunch launch = { .rules = (SpRules *) arena };
  const char *fault = sp_seats_find_fault (seats, arena);
  SpMatch match;

  if (fault != NULL)
    {
      g_set_error_literal (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNSUITABLE, fault);
      return FALSE;
    }
  if (!sp_session_check_idle (self, error))
    return FALSE;

  sp_match_init (&match, seats);
  memcpy (launch.seats, match.seats, sizeof launch.seats);
  sp_session_enter (self, SP_SCREEN_VERSUS, sp_session_launch (self, &launch));
  return TRUE;
}

gboolean
sp_session_test_play (SpSession *self, const SpRules *rules, GError **error)
{
  const SpLaunch launch = { .rules = (SpRules *) rules, .unranked = TRUE };

  if (!sp_session_check_idle (self, error))
    return FALSE;

  remember_launch (self, &launch);
  sp_session_enter (self, SP_SCREEN_EDITOR, new_run (self, choose_seed (self), SP_ASSIST_NONE));
  return TRUE;
}

static gboolean
play_the_same (const SpRules *first, const SpRules *second)
{
  g_autofree char *first_fingerprint = sp_rules_get_fingerprint (first);
  g_autofree char *second_fingerprint = sp_rules_get_fingerprint (second);

  return g_str_equal (first_fingerprint, second_fingerprint);
}

/* The player's own rules that play the same as these, or NULL. */
static SpRules *
find_same_rules (SpSession *self, const SpRules *rules)
{
  g_autoptr (SpRules) own = sp_look_up_rules (self->catalog, rules->id, NULL);

  return own != NULL && play_the_same (own, rules) ? g_steal_pointer (&own) : NULL;
}

gboolean
sp_session_race (SpSession *self, const SpReplay *replay, GError **error)
{
  g_autoptr (SpRules) own = find_same_rules (self, replay->rules);
  /* Someone else's file must not decide what the player is paid. */
  const SpLaunch launch = {
    .rules = own != NULL ? own : replay->rules,
    .seed_is_fixed = TRUE,
    .seed = replay->rounds[0].seed,
    .ghost = (SpReplay *) replay,
    .unranked = own == NULL,
  };

  if (replay->n_snakes > 1)
    {
      g_set_error_literal (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNSUITABLE,
                           _ ("A match has no ghost to race."));
      return FALSE;
    }
  if (!sp_session_check_idle (self, error))
    return FALSE;

  sp_session_enter (self, SP_SCREEN_GAME, sp_session_launch (self, &launch));
  return TRUE;
}

gboolean
sp_session_take_over (SpSession *self, const SpReplay *replay, guint tick, GError **error)
{
  gboolean watching = self->playback != NULL && sp_playback_get_replay (self->playback) == replay;
  const SpLaunch launch = {
    .rules = replay->rules,
    .taken_over = (SpReplay *) replay,
    .taken_in_round = watching ? sp_playback_get_round (self->playback) : 0,
    .taken_at_tick = tick,
    .unranked = replay->rules != sp_catalog_find_rules (self->catalog, replay->rules->id),
  };

  if (!sp_session_check_idle (self, error))
    return FALSE;

  sp_session_enter (self, SP_SCREEN_GAME, sp_session_launch (self, &launch));
  return TRUE;
}

gboolean
sp_session_can_rewind (SpSession *self)
{
  const SpRunReport *report = sp_session_get_report (self);
  const SpResult *result = report != NULL ? sp_replay_get_result (report->replay) : NULL;

  return self->screen == SP_SCREEN_GAME && result != NULL && result->status == SP_STATUS_LOST
         && result->cause != SP_CAUSE_FORFEIT;
}

static guint
find_rewind_tick (const SpReplay *replay)
{
  const SpResult *result = sp_replay_get_result (replay);
  g_autoptr (SpCursor) cursor = sp_cursor_new (replay, 0);
  const SpGame *game = sp_cursor_get_game (cursor);

  if (!sp_game_has_clock (game))
    return result->ticks - MIN (result->ticks, REWIND_MOVES_WITHOUT_CLOCK);

  while (game->elapsed_us + sp_game_get_interval_us (game) + REWIND_TIME <= result->elapsed_us)
    sp_cursor_step (cursor);
  return game->tick;
}

void
sp_session_rewind_to (SpSession *self, guint tick)
{
  SpLaunch launch = self->launch;

  g_return_if_fail (sp_session_can_rewind (self));

  launch.taken_over = self->report.replay;
  launch.taken_in_round = 0;
  launch.taken_at_tick = tick;
  launch.rewound = TRUE;
  sp_session_enter (self, SP_SCREEN_GAME, sp_session_launch (self, &launch));
}

void
sp_session_rewind (SpSession *self)
{
  g_return_if_fail (sp_session_can_rewind (self));

  sp_session_rewind_to (self, find_rewind_tick (self->report.replay));
  sp_session_note_deed (self, SP_DEED_REWOUND);
}

static gboolean
restore_match (SpRun *run, const SpSuspendedRun *kept, SpLaunch *launch)
{
  SpMatch match;

  for (guint i = 0; i < SP_MAX_SNAKES; i++)
    launch->seats[i] =
        kept->context.seats[i] < SP_N_SEATS ? kept->context.seats[i] : SP_SEAT_BOT_EXPERT;
  sp_match_init (&match, launch->seats);
  if (sp_match_count_snakes (&match) != kept->replay->n_snakes)
    return FALSE;

  match.round = kept->replay->n_rounds;
  for (guint i = 0; i < kept->replay->n_snakes; i++)
    match.wins[i] = sp_replay_count_wins (kept->replay, i);
  sp_run_set_match (run, &match);
  return TRUE;
}

static void
restore_ghost (SpRun *run, SpReplay *ghost, SpLaunch *launch)
{
  launch->ghost = ghost;
  launch->seed_is_fixed = TRUE;
  launch->seed = ghost->rounds[0].seed;
  sp_run_set_ghost (run, ghost);
}

gboolean
sp_session_continue (SpSession *self, GError **error)
{
  static const SpScreen screens[] = {
    [SP_MODE_PLAIN] = SP_SCREEN_GAME,        [SP_MODE_CHALLENGE] = SP_SCREEN_CHALLENGE_MODE,
    [SP_MODE_PRACTICE] = SP_SCREEN_PRACTICE, [SP_MODE_DAILY] = SP_SCREEN_GAME,
    [SP_MODE_VERSUS] = SP_SCREEN_VERSUS,
  };
  g_autoptr (SpSuspendedRun) kept = sp_store_get_suspended_run (self->store);
  g_autoptr (SpRun) run = kept != NULL ? sp_run_new_continuing (kept->replay) : NULL;
  SpLaunch launch = { 0 };
  SpScreen screen;

  if (!sp_session_check_idle (self, error))
    return FALSE;
  if (run == NULL || (kept->replay->n_snakes > 1 && !restore_match (run, kept, &launch))
      || !sp_run_is_in_progress (run))
    {
      if (kept != NULL)
        sp_store_drop_suspended_run (self->store, kept->id);
      g_set_error_literal (error, SP_SESSION_ERROR, SP_SESSION_ERROR_UNSUITABLE,
                           _ ("There is no run to continue."));
      return FALSE;
    }

  launch.rules = kept->replay->rules;
  launch.unranked = kept->context.unranked;
  if (kept->context.ghost != NULL && play_the_same (kept->context.ghost->rules, launch.rules))
    restore_ghost (run, kept->context.ghost, &launch);
  remember_launch (self, &launch);
  self->streak = kept->context.streak;

  screen = screens[kept->context.mode];
  if (screen == SP_SCREEN_CHALLENGE_MODE && sp_run_get_game (run)->tick == 0)
    {
      /* Only the streak was kept, and its challenge has yet to be studied and started. */
      g_object_unref (run);
      take_up_edited_rules (self);
      run = new_run (self, choose_seed (self), self->assists);
      sp_store_drop_suspended_run (self->store, kept->id);
    }
  else
    self->suspended_id = g_strdup (kept->id);

  /* Leaving then leads to its row of the list. */
  if (screen == SP_SCREEN_PRACTICE || screen == SP_SCREEN_VERSUS)
    sp_session_set_cursor (self,
                           screen == SP_SCREEN_PRACTICE ? SP_SCREEN_CHALLENGE_SELECTION : screen,
                           launch.rules->id);
  sp_session_enter (self, screen, g_steal_pointer (&run));
  return TRUE;
}
