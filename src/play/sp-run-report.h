/* What is handed to the store of a run, finished or not, and what the player is told of it. */

#pragma once

#include "play/sp-launch.h"

typedef struct
{
  SpReplay *replay;
  gboolean won;       /* by the first snake */
  char *verdict;      /* "✓ Success!", or "✗" and the cause */
  char *detail;       /* the medal and the moves, or how long a streak was; or NULL */
  SpOutcome *outcome; /* NULL for a test of a level or a match taken over: neither is filed */
  SpRules *next;      /* what follows this win, or NULL */
  char *next_world;   /* the name of its world, if it leads along the Path into another */
  SpRules *offer;     /* otherwise, a challenge that the mode suggests, or NULL */
} SpRunReport;

void sp_run_report_clear (SpRunReport *report);

/* Files a finished run and replaces @report, leaving nothing to play next. Updates the launch's
 * streak. */
void sp_file_run (SpRun *run, SpLaunch *launch, const char *player_name, SpStore *store,
                  const SpCatalog *catalog, SpRunReport *report);
/* Keeps an unfinished run in the store, and its id in the launch. */
void sp_keep_run (SpRun *run, SpLaunch *launch, const char *player_name, SpStore *store);
