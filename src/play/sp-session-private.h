/* Shared by the files of the session: its state, and the steps that its transitions are made of. */

#pragma once

#include "play/sp-session.h"

#define SP_N_SCREENS (SP_SCREEN_EDITOR + 1)

typedef enum
{
  SP_SESSION_CHANGED,
  SP_SESSION_DEADLINE_CHANGED,
  SP_SESSION_CATALOG_CHANGED,
  SP_SESSION_ENTERED,
  SP_SESSION_RUN_FINISHED,
  SP_SESSION_REWARDED,
  SP_SESSION_N_SIGNALS,
} SpSessionSignal;

/* How a run is to be started, and started again. */
typedef struct
{
  SpRules *rules;
  gboolean seed_is_fixed;
  guint32 seed;
  SpSeat seats[SP_MAX_SNAKES];
  SpReplay *ghost;
  SpReplay *taken_over;
  guint taken_in_round;
  guint taken_at_tick;
  gboolean rewound;  /* what is taken over is this launch's own run, and a restart lets go of it */
  gboolean unranked; /* even with nothing taken over */
} SpLaunch;

struct _SpSession
{
  GObject parent_instance;

  SpCatalog *catalog;
  GPtrArray *challenges;
  SpStore *store;
  GRand *rand;
  gboolean seed_is_fixed;
  guint32 seed;
  char *player_name;
  SpAssists assists;
  gboolean steering_starts;

  SpScreen screen; /* never the replay's: a playback lies over the screen and hides it */
  SpPlayback *playback;
  gboolean watched_to_count; /* whether the playback counts as a deed once it ends */
  char *cursors[SP_N_SCREENS];

  SpRun *run;
  SpLaunch launch;
  char *suspended_id; /* that of the run, if the store keeps it */
  SpRunReport report;
  gint64 now; /* as last told */

  guint streak;
  GQueue recent_ids;
  gint64 notice_until;
  gint64 next_challenge_at;
  SpRun *practised; /* the one just played, until the next one starts */
};

/* sp-session.c */
void sp_session_emit (SpSession *self, SpSessionSignal signal, gconstpointer argument);
gboolean sp_session_check_idle (SpSession *self, GError **error);
/* Drops all that belonged to the old screen. Takes @run, which may be NULL, and tells everyone. */
void sp_session_enter (SpSession *self, SpScreen screen, SpRun *run);
/* Takes @run in place of the present one, on the same screen, and tells everyone. */
void sp_session_set_run (SpSession *self, SpRun *run);

/* sp-session-runs.c */
void sp_launch_clear (SpLaunch *launch);
/* Remembers a copy of @launch, and returns its run. */
SpRun *sp_session_launch (SpSession *self, const SpLaunch *launch);
/* Starts a run that is ready afresh, if its rules or the assists have changed. */
void sp_session_refresh_ready_run (SpSession *self);

/* sp-session-results.c */
void sp_run_report_clear (SpRunReport *report);
void sp_session_file_run (SpSession *self);

/* sp-session-challenges.c */
void sp_session_stop_series_timers (SpSession *self);
gboolean sp_session_start_challenge_mode (SpSession *self, GError **error);
void sp_session_note_series_result (SpSession *self, gboolean won);
void sp_session_load_next_challenge (SpSession *self);
void sp_session_advance_series (SpSession *self, gint64 now);
/* In practice, makes the run that was just played the present one again. */
void sp_session_return_to_practised (SpSession *self);
SpRules *sp_session_discover_challenge (SpSession *self);
