#include "play/sp-session-private.h"

#include "codec/sp-rules-build.h"
#include "content/sp-world.h"
#include "play/sp-challenge-order.h"

#define NOTICE_TIME (2 * G_TIME_SPAN_SECOND)

G_DEFINE_FINAL_TYPE (SpSession, sp_session, G_TYPE_OBJECT)
G_DEFINE_QUARK (sp - session - error - quark, sp_session_error)

static void
sp_session_finalize (GObject *object)
{
  SpSession *self = SP_SESSION (object);

  sp_session_forget_origins (self);
  g_clear_object (&self->previous);
  g_clear_object (&self->run);
  g_clear_object (&self->playback);
  g_queue_clear_full (&self->recent_ids, g_free);
  sp_run_report_clear (&self->report);
  sp_launch_clear (&self->launch);
  for (guint i = 0; i < SP_N_SCREENS; i++)
    g_free (self->cursors[i]);
  g_free (self->player_name);
  g_rand_free (self->rand);
  g_object_unref (self->store);
  g_ptr_array_unref (self->challenges);
  sp_catalog_unref (self->catalog);

  G_OBJECT_CLASS (sp_session_parent_class)->finalize (object);
}

static void
add_signal (const char *name, GType argument)
{
  g_signal_new (name, SP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                argument != G_TYPE_NONE ? 1 : 0, argument);
}

static void
sp_session_class_init (SpSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_session_finalize;

  add_signal ("changed", G_TYPE_NONE);
  add_signal ("deadline-changed", G_TYPE_NONE);
  add_signal ("catalog-changed", G_TYPE_NONE);
  add_signal ("entered", G_TYPE_UINT);
  add_signal ("ticked", G_TYPE_INT64);
  add_signal ("bumped", G_TYPE_NONE);
  add_signal ("chose", G_TYPE_NONE);
  add_signal ("run-finished", G_TYPE_POINTER);
  add_signal ("rewarded", G_TYPE_POINTER);
}

static void
sp_session_init (SpSession *self)
{
  self->notice_until = SP_NO_DEADLINE;
  self->next_challenge_at = SP_NO_DEADLINE;
}

SpSession *
sp_session_new (const SpCatalog *catalog, SpStore *store, guint32 seed)
{
  SpSession *self = g_object_new (SP_TYPE_SESSION, NULL);

  self->catalog = sp_catalog_ref (catalog);
  self->challenges = sp_list_challenges (catalog);
  self->store = g_object_ref (store);
  self->rand = g_rand_new_with_seed (seed);
  return self;
}

void
sp_session_emit_changed (SpSession *self)
{
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "deadline-changed");
}

const SpRules *
sp_session_choose_next (SpSession *self, const SpPlayMode *mode)
{
  SpNextQuery query = { self->launch.rules, self->catalog, self->challenges,
                        self->store,        self->rand,    &self->recent_ids };

  return mode->choose_next != NULL ? mode->choose_next (&query) : NULL;
}

void
sp_session_set_launch (SpSession *self, const SpLaunch *launch)
{
  SpLaunch copy = sp_launch_copy (launch);

  sp_launch_clear (&self->launch);
  self->launch = copy;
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

SpRun *
sp_session_new_run (SpSession *self)
{
  return sp_launch_new_run (&self->launch, choose_seed (self),
                            self->launch.mode->is_test ? SP_ASSIST_NONE : self->assists);
}

static void
on_ticked (SpSession *self, gint64 due)
{
  g_signal_emit_by_name (self, "ticked", due);
}

static void
on_bumped (SpSession *self)
{
  g_signal_emit_by_name (self, "bumped");
}

static void
on_chose (SpSession *self)
{
  g_signal_emit_by_name (self, "chose");
}

static void
on_phase_changed (SpSession *self)
{
  if (sp_run_get_phase (self->run) != SP_PHASE_READY)
    g_clear_object (&self->previous);
  sp_session_emit_changed (self);
}

static char *
name_world_entered (SpSession *self, const SpRules *next)
{
  const SpWorld *world = sp_catalog_find_world_of (self->catalog, next->id);

  if (world == NULL || world == sp_catalog_find_world_of (self->catalog, self->launch.rules->id))
    return NULL;
  return g_strdup (world->name);
}

/* What the result card offers to play. */
static void
choose_what_follows (SpSession *self)
{
  const SpPlayMode *mode = self->launch.mode;
  SpRunReport *report = &self->report;
  gboolean counts =
      sp_launch_is_ranked (&self->launch) && sp_run_get_game (self->run)->cause != SP_CAUSE_FORFEIT;
  const SpRules *next = NULL;
  const SpRules *offer = NULL;

  if (report->won && counts)
    next = mode->offers_next ? sp_session_choose_next (self, mode)
                             : sp_find_next_trial (self->catalog, self->launch.rules);
  /* A puzzle that can be undone is not over yet. */
  if (next == NULL && counts && !mode->offers_next && !sp_run_can_undo (self->run))
    offer = sp_session_choose_next (self, mode);

  report->next = next != NULL ? sp_rules_ref (next) : NULL;
  report->next_world = next != NULL && mode->offers_next ? name_world_entered (self, next) : NULL;
  report->offer = offer != NULL ? sp_rules_ref (offer) : NULL;
}

static void
on_finished (SpSession *self)
{
  const SpPlayMode *mode = self->launch.mode;
  SpRunReport *report = &self->report;

  sp_file_run (self->run, &self->launch, self->player_name, self->store, self->catalog, report);
  if (mode->next_delay > 0)
    {
      self->notice_until = self->now + NOTICE_TIME;
      /* A lost puzzle waits for its undo. */
      if (!sp_session_get_status (self).can_undo)
        self->next_challenge_at = self->now + mode->next_delay;
    }
  else
    choose_what_follows (self);

  g_signal_emit_by_name (self, "run-finished", report->replay);
  if (report->outcome != NULL)
    g_signal_emit_by_name (self, "rewarded", report->outcome);
}

void
sp_session_set_run (SpSession *self, SpRun *run)
{
  /* Widgets borrow from these until they hear of the change. */
  g_autoptr (SpRun) old_run = self->run;
  g_autoptr (SpPlayback) old_playback = g_steal_pointer (&self->playback);

  if (old_run != NULL)
    g_signal_handlers_disconnect_by_data (old_run, self);
  if (old_playback != NULL)
    g_signal_handlers_disconnect_by_data (old_playback, self);

  self->run = run;
  self->next_challenge_at = SP_NO_DEADLINE;
  if (run != NULL)
    g_object_connect (run, "swapped-object-signal::ticked", G_CALLBACK (on_ticked), self,
                      "swapped-object-signal::bumped", G_CALLBACK (on_bumped), self,
                      "swapped-object-signal::chose", G_CALLBACK (on_chose), self,
                      "swapped-object-signal::hint-changed", G_CALLBACK (sp_session_emit_changed),
                      self, "swapped-object-signal::phase-changed", G_CALLBACK (on_phase_changed),
                      self, "swapped-object-signal::finished", G_CALLBACK (on_finished), self,
                      NULL);
  sp_session_emit_changed (self);
}

void
sp_session_set_screen (SpSession *self, SpScreen screen, SpRun *run)
{
  self->screen = screen;
  self->notice_until = SP_NO_DEADLINE;
  g_clear_object (&self->previous);
  sp_session_set_run (self, run);
}

void
sp_session_return_to_previous (SpSession *self)
{
  if (self->previous == NULL)
    return;

  sp_session_set_launch (self, &(SpLaunch){ .mode = self->launch.mode,
                                            .rules = sp_run_get_game (self->previous)->rules });
  sp_session_set_run (self, g_steal_pointer (&self->previous));
}

/* Makes a run that is ready afresh, if its rules or the assists have changed. */
static void
refresh_ready_run (SpSession *self)
{
  SpLaunch *launch = &self->launch;
  const SpGame *game;

  if (self->run == NULL || self->playback != NULL || launch->mode->is_test
      || sp_run_get_phase (self->run) != SP_PHASE_READY || launch->taken_over != NULL)
    return;

  game = sp_run_get_game (self->run);
  if (sp_launch_update_rules (launch, self->catalog) || game->assists != self->assists)
    {
      /* The same seed, so that food does not jump about while a file is being tuned. */
      guint32 seed = launch->rules->kind == SP_KIND_CHALLENGE ? choose_seed (self) : game->seed;

      sp_session_set_run (self, sp_launch_new_run (launch, seed, self->assists));
    }
}

void
sp_session_set_catalog (SpSession *self, const SpCatalog *catalog)
{
  g_autoptr (SpCatalog) old_catalog = self->catalog;
  g_autoptr (GPtrArray) old_challenges = self->challenges;

  self->catalog = sp_catalog_ref (catalog);
  self->challenges = sp_list_challenges (catalog);
  g_signal_emit_by_name (self, "catalog-changed");
  refresh_ready_run (self);
}

void
sp_session_set_options (SpSession *self, const SpPlayerOptions *options)
{
  g_free (self->player_name);
  self->player_name = g_strdup (options->player_name);
  self->assists = options->assists;
  self->steering_starts = options->steering_starts;
  refresh_ready_run (self);
}

void
sp_session_fix_seed (SpSession *self, guint32 seed)
{
  self->seed_is_fixed = TRUE;
  self->seed = seed;
}

const SpCatalog *
sp_session_get_catalog (SpSession *self)
{
  return self->catalog;
}

SpAssists
sp_session_get_assists (SpSession *self)
{
  return self->assists;
}

const GPtrArray *
sp_session_get_challenges (SpSession *self)
{
  return self->challenges;
}

SpScreen
sp_session_get_screen (SpSession *self)
{
  return self->playback != NULL ? SP_SCREEN_REPLAY : self->screen;
}

SpRun *
sp_session_get_run (SpSession *self)
{
  return self->run;
}

SpPlayback *
sp_session_get_playback (SpSession *self)
{
  return self->playback;
}

const SpRunReport *
sp_session_get_report (SpSession *self)
{
  gboolean finished = self->run != NULL && sp_run_get_phase (self->run) == SP_PHASE_OVER
                      && !sp_run_is_in_progress (self->run);

  return finished ? &self->report : NULL;
}

SpRunStatus
sp_session_get_status (SpSession *self)
{
  const SpPlayMode *mode = self->launch.mode;
  SpRun *played = self->previous != NULL ? self->previous : self->run;
  const SpGame *game;
  gboolean over;
  gboolean lost;

  if (played == NULL)
    return (SpRunStatus){ 0 };

  game = sp_run_get_game (played);
  over = sp_run_get_phase (played) == SP_PHASE_OVER;
  lost = game->status == SP_STATUS_LOST;
  return (SpRunStatus){
    .mode = mode,
    .in_series = mode->next_delay > 0,
    .unranked = !sp_launch_is_ranked (&self->launch),
    .streak = self->launch.streak,
    .notice = self->notice_until != SP_NO_DEADLINE ? &self->report : NULL,
    .retry = over && mode->next_delay > 0 && !mode->counts_streak ? game->rules : NULL,
    .can_undo = sp_run_can_undo (played) && !(over && mode->counts_streak),
    .can_hint = sp_run_can_hint (self->run) && !(mode->counts_streak && over),
    .goes_back = sp_session_has_origin (self),
    .can_rewind = mode->offers_rewind && !sp_run_is_puzzle (played) && lost
                  && game->cause != SP_CAUSE_FORFEIT && sp_session_get_report (self) != NULL,
    .can_show_solution =
        mode->offers_solution && lost && sp_rules_solution_seems_to_win (game->rules),
  };
}

const char *
sp_session_get_cursor (SpSession *self, SpScreen screen)
{
  return self->cursors[screen];
}

void
sp_session_set_cursor (SpSession *self, SpScreen screen, const char *id)
{
  g_autofree char *old = self->cursors[screen];

  self->cursors[screen] = g_strdup (id);
}

void
sp_session_interrupt (SpSession *self, gint64 now)
{
  if (self->run != NULL)
    sp_run_interrupt (self->run, now);
}

void
sp_session_note_deed (SpSession *self, SpDeed deed)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (SpOutcome) outcome = sp_store_note_deed (self->store, self->catalog, deed, now);

  g_signal_emit_by_name (self, "rewarded", outcome);
}
