/* A run's parts. Of sp-run-phases.c, sp-run-hints.c, sp-run-moves.c and sp-run.c, each calls only
 * those after it. */

#pragma once

#include "bot/sp-job.h"
#include "bot/sp-rival.h"
#include "play/sp-clock.h"
#include "play/sp-run.h"
#include "replay/sp-cursor.h"
#include "replay/sp-recorder.h"

#include <gio/gio.h>

typedef enum
{
  SP_RUN_PHASE_CHANGED,
  SP_RUN_TICKED,
  SP_RUN_STEERED,
  SP_RUN_BUMPED,
  SP_RUN_CHOSE,
  SP_RUN_HINT_CHANGED,
  SP_RUN_JUMPED,
  SP_RUN_FINISHED,
  SP_RUN_N_SIGNALS,
} SpRunSignal;

struct _SpRun
{
  GObject parent_instance;

  SpGame *game;
  SpRecorder *recorder;
  guint first_day;
  SpPhase phase;
  SpClock clock;
  guint count;
  gint64 count_due;
  gint64 guard_until;

  guint chosen;
  gint64 slide_due;
  GHashTable *slid_over; /* each cell and heading of the present slide */
  GArray *kept_keys;     /* of SpInput: those pressed during it */

  SpHintState hint_state;
  SpHint *hint; /* the last that was found, so that the next keeps to its line */
  GCancellable *hint_search;
  gboolean was_hinted;

  SpReplay *ghost_replay;
  SpCursor *ghost;

  SpMatch match; /* with no seats unless it is one */
  SpRival *bots[SP_MAX_PLAYERS];
};

void sp_run_emit (SpRun *self, SpRunSignal signal);
void sp_run_emit_bumped (SpRun *self, SpDirection way);
/* The way on the board that a steering input asks this snake to go. */
SpDirection sp_run_read_direction (SpRun *self, guint snake, const SpInput *input);
/* Takes the game, and frees the old one once "jumped" has told its borrowers. */
void sp_run_replace_game (SpRun *self, SpGame *game);
/* Steers the bots, ticks the ghost and the game, and records it. */
void sp_run_play_tick (SpRun *self, gint64 due);
/* The real time that the next tick takes, or 0 if it waits for a key. */
gint64 sp_run_get_interval (SpRun *self);
void sp_run_open_round (SpRun *self, guint32 seed);
/* Hides the hint, or stops the search for one. */
void sp_run_drop_hint (SpRun *self);

/* Whether it has one player and no clock. The rest are for such a run. */
gboolean sp_run_goes_by_moves (SpRun *self);
void sp_run_take_key (SpRun *self, const SpInput *input, gint64 now);
/* Plays one forced move, and after the last of them the keys that were kept. */
void sp_run_slide (SpRun *self, gint64 now);
/* Returns the game as it was before the last move and its slide, for sp_run_replace_game(). */
SpGame *sp_run_take_back_move (SpRun *self);
/* The next snake that is on the board, or with a @step of -1 the previous. */
gboolean sp_run_choose_another_snake (SpRun *self, int step);

void sp_run_ask_for_hint (SpRun *self);
void sp_run_count_undo_toward_hint (SpRun *self);
