/* The state machine of the screens. It starts runs, files their results and decides what follows.
 *
 * It has no timer: whoever drives it calls sp_session_advance() at sp_session_get_deadline().
 *
 * Signals:
 *   "changed"                          the screen, run, playback, phase, streak or notice did
 *   "catalog-changed"                  what was borrowed from the old one holds until this returns
 *   "entered" (guint screen)           a screen was entered afresh, rather than returned to
 *   "deadline-changed"
 *   "run-finished" (SpReplay *replay)  once for each run or match, after it was filed
 *   "rewarded" (SpOutcome *outcome)    after a run, a match or a deed was filed
 */

#pragma once

#include "play/sp-playback.h"
#include "progress/sp-store.h"

#define SP_SESSION_ERROR (sp_session_error_quark ())

typedef enum
{
  SP_SESSION_ERROR_UNKNOWN_ID,
  SP_SESSION_ERROR_BUSY, /* it would throw away a run in progress */
  SP_SESSION_ERROR_UNSUITABLE,
} SpSessionError;

/* Versus and the editor have a run only while a match or a test is being played. */
typedef enum
{
  SP_SCREEN_MENU,
  SP_SCREEN_GAME,
  SP_SCREEN_CHALLENGE_MODE,
  SP_SCREEN_CHALLENGE_SELECTION,
  SP_SCREEN_PRACTICE,
  SP_SCREEN_REPLAY,
  SP_SCREEN_VERSUS,
  SP_SCREEN_EDITOR,
} SpScreen;

typedef struct
{
  const char *player_name;
  SpAssists assists;
  gboolean steering_starts;
} SpPlayerOptions;

/* How the last run ended. */
typedef struct
{
  SpReplay *replay;
  gboolean won;        /* by the first snake */
  char *verdict;       /* "✓ Success!", or "✗" and the cause */
  SpOutcome *outcome;  /* NULL for a test of a level or a match taken over: neither is filed */
  SpRules *discovered; /* a challenge on offer, or NULL */
} SpRunReport;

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
SpStore *sp_session_get_store (SpSession *self);
SpAssists sp_session_get_assists (SpSession *self);
/* Of SpRules: those not hidden, grouped by category, in the order of Challenge Selection. */
const GPtrArray *sp_session_get_challenges (SpSession *self);

SpScreen sp_session_get_screen (SpSession *self);
/* Each is NULL where it does not apply. A run waits, unseen, while a replay is watched. */
SpRun *sp_session_get_run (SpSession *self);
SpPlayback *sp_session_get_playback (SpSession *self);
const SpRunReport *sp_session_get_report (SpSession *self);
/* Whether the run pays and ranks nothing: it was rewound or taken over, or is a test. */
gboolean sp_session_is_unranked (SpSession *self);

/* The id under the cursor on the start screen, in Challenge Selection or among the arenas. Practice
 * leaves it alone, so that the list comes back at the same place. */
const char *sp_session_get_cursor (SpSession *self, SpScreen screen);
void sp_session_set_cursor (SpSession *self, SpScreen screen, const char *id);

/* All of these fail, and change nothing, while a run is in progress. */

/* A difficulty, a challenge, an arena against bots, or a day's challenge. @seed may be NULL. */
gboolean sp_session_play (SpSession *self, const char *id, const guint32 *seed, GError **error);
/* The run that the store has kept, paused where it was. */
gboolean sp_session_continue (SpSession *self, GError **error);
/* The start screen, Challenge Mode, Challenge Selection, versus or the editor. */
gboolean sp_session_open (SpSession *self, SpScreen screen, GError **error);
gboolean sp_session_practise (SpSession *self, const char *id, GError **error);
gboolean sp_session_start_match (SpSession *self, const SpRules *arena,
                                 const SpSeat seats[SP_MAX_SNAKES], GError **error);
/* Plays a level from the editor's screen and returns to it. No assist applies, so that a win is
 * a proof. */
gboolean sp_session_test_play (SpSession *self, const SpRules *rules, GError **error);
/* A replay of one snake. */
gboolean sp_session_race (SpSession *self, const SpReplay *replay, GError **error);
/* As practice that is not ranked. In a match, from the round being watched and against bots. */
gboolean sp_session_take_over (SpSession *self, const SpReplay *replay, guint tick, GError **error);

/* Pauses any run, which is there again afterwards. */
void sp_session_watch (SpSession *self, const SpReplay *replay, gint64 now);

/* After a death, takes the run over from three seconds before it. */
gboolean sp_session_can_rewind (SpSession *self);
void sp_session_rewind (SpSession *self);
/* The same to any tick. After either, a restart is a new run from the start, which counts. */
void sp_session_rewind_to (SpSession *self, guint tick);
/* After a failure at a challenge that has a solution, until the next one starts. */
gboolean sp_session_can_show_solution (SpSession *self);
void sp_session_show_solution (SpSession *self, gint64 now);

/* Both forfeit a run in progress. Leaving goes back one step, from any screen. */
void sp_session_restart (SpSession *self);
void sp_session_leave (SpSession *self);
/* Pauses a run in progress and keeps it in the store, in case the program ends. */
void sp_session_suspend (SpSession *self, gint64 now);
/* The same for when it does end, which also keeps a streak that is between two challenges. */
void sp_session_close (SpSession *self, gint64 now);

/* FALSE if the input means nothing now, so that a widget may have it. */
gboolean sp_session_handle_input (SpSession *self, const SpInput *input, gint64 now);
gboolean sp_session_can_undo (SpSession *self);
/* The player has looked elsewhere. */
void sp_session_interrupt (SpSession *self, gint64 now);
gint64 sp_session_get_deadline (SpSession *self);
void sp_session_advance (SpSession *self, gint64 now);

/* Whether one challenge follows another by itself: in Challenge Mode and in practice. */
gboolean sp_session_is_in_series (SpSession *self);
/* In Challenge Mode. */
guint sp_session_get_streak (SpSession *self);
/* The result that the header shows in Challenge Mode and practice, or NULL. */
const SpRunReport *sp_session_get_notice (SpSession *self);
/* In practice, what R would play again while the next challenge is ready; or NULL. */
const SpRules *sp_session_get_retry (SpSession *self);

void sp_session_note_deed (SpSession *self, SpDeed deed);

/* The reply to GetState, for the caller to free. */
char *sp_session_describe (SpSession *self);
