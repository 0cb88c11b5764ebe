/* The session's state, and the steps of sp-session.c from which its transitions are made.
 * sp-session-input.c calls sp-session-start.c, which calls sp-session.c, and never the other way.
 */

#pragma once

#include "play/sp-session.h"

/* What was showing when a run took over a replay or a lost run. */
typedef struct
{
  SpScreen screen;
  SpPlayback *playback; /* or NULL */
  SpRun *run;           /* or NULL, and then the rest is empty */
  SpLaunch launch;
  SpRunReport report;
  gint64 next_challenge_at;
} SpSessionOrigin;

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

  SpScreen screen; /* never SP_SCREEN_REPLAY: a playback only covers the screen */
  char *cursors[SP_N_SCREENS];
  SpPlayback *playback;
  gboolean playback_counts; /* as a deed, once it has been watched to the end */

  SpRun *run;
  SpLaunch launch; /* of the run */
  SpRunReport report;
  gint64 now;      /* as last told */
  GSList *origins; /* of SpSessionOrigin, the latest first */

  GQueue recent_ids;
  gint64 notice_until;
  gint64 next_challenge_at;
  SpRun *previous; /* in a series, the run that can still be retried while the next is ready */
};

void sp_session_emit_changed (SpSession *self);
const SpRules *sp_session_choose_next (SpSession *self, const SpPlayMode *mode);
/* Keeps a copy. */
void sp_session_set_launch (SpSession *self, const SpLaunch *launch);
SpRun *sp_session_new_run (SpSession *self);
/* Takes @run, which may be NULL, in place of the present one, and closes any playback. */
void sp_session_set_run (SpSession *self, SpRun *run);
/* The same, and drops the notice and the previous run of a series. */
void sp_session_set_screen (SpSession *self, SpScreen screen, SpRun *run);
/* Makes the previous run, if there is one, the present one again. */
void sp_session_return_to_previous (SpSession *self);

/* In sp-session-origin.c, which calls none of the others. */
void sp_session_push_origin (SpSession *self);
/* Whether leaving the run returns to one. */
gboolean sp_session_has_origin (SpSession *self);
/* The one that leaving returns to, for the caller to free; or NULL. */
SpSessionOrigin *sp_session_pop_origin (SpSession *self);
void sp_session_forget_origins (SpSession *self);
void sp_session_origin_free (SpSessionOrigin *origin);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSessionOrigin, sp_session_origin_free)
