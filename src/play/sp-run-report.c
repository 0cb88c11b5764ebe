#include "play/sp-run-report.h"

#include "daily/sp-daily.h"
#include "play/sp-result-words.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

void
sp_run_report_clear (SpRunReport *report)
{
  g_clear_pointer (&report->replay, sp_replay_unref);
  g_clear_pointer (&report->verdict, g_free);
  g_clear_pointer (&report->detail, g_free);
  g_clear_pointer (&report->next, sp_rules_unref);
  g_clear_pointer (&report->next_world, g_free);
  g_clear_pointer (&report->outcome, sp_outcome_free);
  g_clear_pointer (&report->offer, sp_rules_unref);
}

static SpRunContext
make_context (SpRun *run, const SpLaunch *launch)
{
  const SpMatch *match = sp_run_get_match (run);
  SpRunContext context = {
    .mode = launch->mode->filed_as,
    .streak = launch->streak,
    .unranked = !sp_launch_is_ranked (launch),
    .hinted = sp_run_was_hinted (run),
    .first_day = sp_run_get_first_day (run),
    .ghost = (SpReplay *) launch->ghost,
    .continues = launch->suspended_id,
  };

  if (context.mode == SP_MODE_PLAIN && sp_daily_parse_id (launch->rules->id, NULL))
    context.mode = SP_MODE_DAILY;
  for (guint i = 0; match != NULL && i < SP_MAX_PLAYERS; i++)
    context.seats[i] = match->seats[i];
  return context;
}

static SpOutcome *
file_match (SpStore *store, const SpCatalog *catalog, const SpReplay *replay,
            const SpRunContext *context)
{
  const guint *seats = context->seats;
  guint skills[SP_MAX_PLAYERS];

  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    skills[i] = sp_seat_is_bot (seats[i]) ? seats[i] - SP_SEAT_BOT_BEGINNER + 1 : 0;
  if (!context->unranked)
    return sp_store_file_match (store, catalog, replay, skills, context->continues);
  if (context->continues != NULL)
    sp_store_drop_suspended_run (store, context->continues);
  return NULL;
}

void
sp_file_run (SpRun *run, SpLaunch *launch, const char *player_name, SpStore *store,
             const SpCatalog *catalog, SpRunReport *report)
{
  g_autofree char *ending = sp_describe_ending (sp_run_get_game (run));
  SpRunContext context;

  sp_run_report_clear (report);
  report->replay = sp_run_to_replay (run, player_name);
  report->won = sp_run_get_game (run)->winner == 0;
  report->verdict =
      report->won ? g_strconcat ("✓ ", _ ("Success!"), NULL) : g_strconcat ("✗ ", ending, NULL);
  if (!report->won && launch->streak > 0)
    report->detail = g_strdup_printf (
        ngettext ("Streak of %u ends", "Streak of %u ends", launch->streak), launch->streak);
  if (launch->mode->counts_streak)
    launch->streak = report->won ? launch->streak + 1 : 0;

  context = make_context (run, launch);
  context.beat_ghost = sp_run_beat_ghost (run);
  if (!launch->mode->is_test)
    report->outcome = sp_run_get_match (run) != NULL
                          ? file_match (store, catalog, report->replay, &context)
                          : sp_store_file_run (store, catalog, report->replay, &context);
  if (report->outcome != NULL && report->outcome->medal != SP_MEDAL_NONE)
    report->detail = sp_describe_medal_win (sp_run_get_game (run), report->outcome->medal);
  g_clear_pointer (&launch->suspended_id, g_free);
}

void
sp_keep_run (SpRun *run, SpLaunch *launch, const char *player_name, SpStore *store)
{
  g_autoptr (SpReplay) replay = sp_run_to_replay (run, player_name);
  SpRunContext context = make_context (run, launch);
  char *id = sp_store_suspend_run (store, replay, &context);

  /* NULL means that another process has filed this run. The old id stops it being paid twice. */
  if (id != NULL)
    {
      g_free (launch->suspended_id);
      launch->suspended_id = id;
    }
}
