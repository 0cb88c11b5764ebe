/* What the session hands to the store: finished runs, unfinished ones, and deeds. */

#include "play/sp-session-private.h"

#include "daily/sp-daily.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

void
sp_run_report_clear (SpRunReport *report)
{
  g_clear_pointer (&report->replay, sp_replay_unref);
  g_clear_pointer (&report->verdict, g_free);
  g_clear_pointer (&report->outcome, sp_outcome_free);
  g_clear_pointer (&report->discovered, sp_rules_unref);
}

const SpRunReport *
sp_session_get_report (SpSession *self)
{
  gboolean finished = self->run != NULL && sp_run_get_phase (self->run) == SP_PHASE_OVER
                      && !sp_run_is_in_progress (self->run);

  return finished ? &self->report : NULL;
}

gboolean
sp_session_is_unranked (SpSession *self)
{
  return self->run != NULL && (self->launch.unranked || self->launch.taken_over != NULL);
}

static SpMode
get_mode (SpSession *self)
{
  switch (self->screen)
    {
    case SP_SCREEN_CHALLENGE_MODE:
      return SP_MODE_CHALLENGE;
    case SP_SCREEN_PRACTICE:
      return SP_MODE_PRACTICE;
    case SP_SCREEN_VERSUS:
      return SP_MODE_VERSUS;
    default:
      return sp_daily_parse_id (self->launch.rules->id, NULL) ? SP_MODE_DAILY : SP_MODE_PLAIN;
    }
}

static SpRunContext
get_context (SpSession *self)
{
  const SpMatch *match = sp_run_get_match (self->run);
  SpRunContext context = {
    .mode = get_mode (self),
    .streak = self->screen == SP_SCREEN_CHALLENGE_MODE ? self->streak : 0,
    .unranked = sp_session_is_unranked (self),
    .ghost = self->launch.ghost,
    .continues = self->suspended_id,
  };

  for (guint i = 0; match != NULL && i < SP_MAX_SNAKES; i++)
    context.seats[i] = match->seats[i];
  return context;
}

static SpReplay *
make_replay (SpSession *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return sp_run_to_replay (self->run, self->player_name != NULL ? self->player_name : "", now);
}

static SpOutcome *
file_match (SpSession *self, const SpMatch *match, const SpReplay *replay)
{
  guint skills[SP_MAX_SNAKES];

  for (guint i = 0; i < SP_MAX_SNAKES; i++)
    skills[i] = sp_seat_is_bot (match->seats[i]) ? match->seats[i] - SP_SEAT_BOT_BEGINNER + 1 : 0;
  if (self->suspended_id != NULL)
    sp_store_drop_suspended_run (self->store, self->suspended_id);
  return sp_session_is_unranked (self)
             ? NULL
             : sp_store_file_match (self->store, self->catalog, replay, skills);
}

static char *
make_verdict (const SpGame *game, gboolean won)
{
  g_autofree char *ending = sp_describe_ending (game);

  return g_strconcat (won ? "✓ " : "✗ ", won ? _ ("Success!") : ending, NULL);
}

void
sp_session_file_run (SpSession *self)
{
  const SpGame *game = sp_run_get_game (self->run);
  const SpMatch *match = sp_run_get_match (self->run);
  SpRunReport *report = &self->report;
  SpRunContext context;

  sp_run_report_clear (report);
  report->replay = make_replay (self);
  report->won = game->winner == 0;
  report->verdict = make_verdict (game, report->won);
  if (sp_session_is_in_series (self))
    sp_session_note_series_result (self, report->won);

  context = get_context (self);
  context.beat_ghost = sp_run_beat_ghost (self->run);
  if (self->screen != SP_SCREEN_EDITOR)
    report->outcome =
        match != NULL ? file_match (self, match, report->replay)
                      : sp_store_file_run (self->store, self->catalog, report->replay, &context);
  g_clear_pointer (&self->suspended_id, g_free);

  if (self->screen == SP_SCREEN_GAME && !context.unranked && game->cause != SP_CAUSE_FORFEIT)
    report->discovered = sp_session_discover_challenge (self);

  sp_session_emit (self, SP_SESSION_RUN_FINISHED, report->replay);
  if (report->outcome != NULL)
    sp_session_emit (self, SP_SESSION_REWARDED, report->outcome);
}

static void
keep_run (SpSession *self)
{
  g_autoptr (SpReplay) replay = make_replay (self);
  SpRunContext context = get_context (self);
  char *id = sp_store_suspend_run (self->store, replay, &context);

  /* With none, another process has filed this run: the old id then keeps it from paying twice. */
  if (id != NULL)
    {
      g_free (self->suspended_id);
      self->suspended_id = id;
    }
}

void
sp_session_suspend (SpSession *self, gint64 now)
{
  sp_session_interrupt (self, now);
  if (self->run != NULL && sp_run_is_in_progress (self->run) && self->screen != SP_SCREEN_EDITOR)
    keep_run (self);
}

void
sp_session_close (SpSession *self, gint64 now)
{
  if (self->screen != SP_SCREEN_CHALLENGE_MODE || self->streak == 0
      || sp_run_is_in_progress (self->run))
    {
      sp_session_suspend (self, now);
      return;
    }

  /* Between two challenges is where a player would stop, and the next one carries the streak. */
  if (sp_run_get_phase (self->run) == SP_PHASE_OVER)
    sp_session_load_next_challenge (self);
  if (self->run != NULL)
    keep_run (self);
}

void
sp_session_note_deed (SpSession *self, SpDeed deed)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (SpOutcome) outcome = sp_store_note_deed (self->store, self->catalog, deed, now);

  sp_session_emit (self, SP_SESSION_REWARDED, outcome);
}
