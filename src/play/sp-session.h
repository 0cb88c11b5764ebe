/* The state machine of the screens: which one shows, and with which run or replay.
 *
 * It has no timer: whoever drives it calls sp_session_advance() at sp_session_get_deadline().
 *
 * Signals:
 *   "changed"                          the screen, run, playback, phase or status did
 *   "catalog-changed"                  what was borrowed from the old one holds until this returns
 *   "entered" (guint screen)           a screen was entered afresh, rather than returned to
 *   "deadline-changed"
 *   "ticked" (gint64 due)              passed on from the run
 *   "bumped", "chose"                  likewise
 *   "run-finished" (SpReplay *replay)  once for each run or match, after it was filed
 *   "rewarded" (SpOutcome *outcome)    after a run, a match or a deed was filed
 */

#pragma once

#include "play/sp-playback.h"
#include "play/sp-run-report.h"

#define SP_SESSION_ERROR (sp_session_error_quark ())

typedef enum
{
  SP_SESSION_ERROR_UNKNOWN_ID,
  SP_SESSION_ERROR_BUSY, /* it would throw away a run in progress */
  SP_SESSION_ERROR_UNSUITABLE,
} SpSessionError;

typedef struct
{
  const char *player_name;
  SpAssists assists;
  gboolean steering_starts;
} SpPlayerOptions;

/* What there is to show around the run. All zero without one. */
typedef struct
{
  const SpPlayMode *mode;
  gboolean in_series; /* one challenge follows another by itself */
  gboolean unranked;
  guint streak;
  const SpRunReport *notice; /* the result that the header shows in a series, or NULL */
  const SpRules *retry;      /* in a series, the finished challenge that R plays again, or NULL */
  gboolean can_undo;
  gboolean can_hint;
  gboolean goes_back;         /* leaving leads to the result or replay that this run took over */
  gboolean can_rewind;        /* after a death */
  gboolean can_show_solution; /* after a failure, until the next challenge starts */
} SpRunStatus;

#define SP_TYPE_SESSION (sp_session_get_type ())
G_DECLARE_FINAL_TYPE (SpSession, sp_session, SP, SESSION, GObject)

GQuark sp_session_error_quark (void);

/* @seed is for its own draws: the seeds of runs and the order of challenges. */
SpSession *sp_session_new (const SpCatalog *catalog, SpStore *store, guint32 seed);

/* A run that is ready takes up both at once; one in progress keeps what it started with. */
void sp_session_set_catalog (SpSession *self, const SpCatalog *catalog);
void sp_session_set_options (SpSession *self, const SpPlayerOptions *options);
/* From now on every run has this seed, unless it is given one or is a challenge. */
void sp_session_fix_seed (SpSession *self, guint32 seed);

const SpCatalog *sp_session_get_catalog (SpSession *self);
SpAssists sp_session_get_assists (SpSession *self);
/* Of SpRules: those not hidden, grouped by category, in the order of Challenge Selection. */
const GPtrArray *sp_session_get_challenges (SpSession *self);

SpScreen sp_session_get_screen (SpSession *self);
/* Each is NULL where it does not apply. A run waits, unseen, while a replay is watched. */
SpRun *sp_session_get_run (SpSession *self);
SpPlayback *sp_session_get_playback (SpSession *self);
const SpRunReport *sp_session_get_report (SpSession *self);
SpRunStatus sp_session_get_status (SpSession *self);
/* The reply to GetState, for the caller to free. */
char *sp_session_describe (SpSession *self);

/* The id under the cursor on the start screen, in Challenge Selection or among the arenas. Practice
 * leaves it alone, so that the list comes back at the same place. */
const char *sp_session_get_cursor (SpSession *self, SpScreen screen);
void sp_session_set_cursor (SpSession *self, SpScreen screen, const char *id);

/* All of these fail, and change nothing, while a run is in progress. */
gboolean sp_session_start (SpSession *self, const SpLaunch *launch, GError **error);
/* A difficulty, a challenge, an arena against bots, or a day's challenge. @seed may be NULL. */
gboolean sp_session_play (SpSession *self, const char *id, const guint32 *seed, GError **error);
gboolean sp_session_practise (SpSession *self, const char *id, GError **error);
/* What the report has as next, in the same mode. The way into another world is over the map, which
 * tells its story, so that only leaves. */
gboolean sp_session_play_next (SpSession *self, GError **error);
/* A run that the store has kept, paused where it was. It has passed sp_suspended_run_check(). */
gboolean sp_session_continue (SpSession *self, const SpSuspendedRun *kept, GError **error);
/* The start screen, Challenge Mode, Challenge Selection, versus, the editor or Custom Game. */
gboolean sp_session_open (SpSession *self, SpScreen screen, GError **error);

/* Pauses any run, which is there again afterwards. */
void sp_session_watch (SpSession *self, const SpReplay *replay, gint64 now);
/* Takes the lost run over at @tick, or with NULL three seconds before its end. A restart is then a
 * new run, which counts. */
void sp_session_rewind (SpSession *self, const guint *tick);
void sp_session_show_solution (SpSession *self, gint64 now);
/* Both forfeit a run in progress. Leaving goes back one step, from any screen. */
void sp_session_restart (SpSession *self, gint64 now);
void sp_session_leave (SpSession *self);

/* FALSE if the input means nothing now, so that a widget may have it. */
gboolean sp_session_handle_input (SpSession *self, const SpInput *input, gint64 now);
gint64 sp_session_get_deadline (SpSession *self);
void sp_session_advance (SpSession *self, gint64 now);
/* Pauses a run that is under way. */
void sp_session_interrupt (SpSession *self, gint64 now);
/* The same, and keeps it in the store in case the program ends. */
void sp_session_suspend (SpSession *self, gint64 now);
/* The same for when it does end, which also keeps a streak that is between two challenges. */
void sp_session_close (SpSession *self, gint64 now);

void sp_session_note_deed (SpSession *self, SpDeed deed);
