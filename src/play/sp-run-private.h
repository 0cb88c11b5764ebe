/* Shared by sp-run.c, which holds a run's parts, and sp-run-phases.c, which moves it along. */

#pragma once

#include "bot/sp-rival.h"
#include "play/sp-clock.h"
#include "play/sp-run.h"
#include "replay/sp-cursor.h"
#include "replay/sp-recorder.h"

typedef enum
{
  SP_RUN_PHASE_CHANGED,
  SP_RUN_TICKED,
  SP_RUN_STEERED,
  SP_RUN_JUMPED,
  SP_RUN_FINISHED,
  SP_RUN_N_SIGNALS,
} SpRunSignal;

struct _SpRun
{
  GObject parent_instance;

  SpGame *game;
  SpRecorder *recorder;
  SpPhase phase;
  SpClock clock;
  guint count;
  gint64 count_due;
  gint64 guard_until;

  SpReplay *ghost_replay;
  SpCursor *ghost;

  SpMatch match; /* with no seats unless it is one */
  SpRival *bots[SP_MAX_PLAYERS];
};

void sp_run_emit (SpRun *self, SpRunSignal signal);
/* Takes the game, and frees the old one once "jumped" has told its borrowers. */
void sp_run_replace_game (SpRun *self, SpGame *game);
/* Steers the bots, ticks the ghost and the game, and records it. */
void sp_run_play_tick (SpRun *self, gint64 due);
/* The real time that the next tick takes, or 0 if it waits for a key. */
gint64 sp_run_get_interval (SpRun *self);
void sp_run_open_round (SpRun *self, guint32 seed);
