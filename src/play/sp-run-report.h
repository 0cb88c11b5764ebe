/* What is handed to the store of a run, finished or not, and what the player is told of it. */

#pragma once

#include "play/sp-launch.h"

typedef struct
{
  SpReplay *replay;
  gboolean won;       /* by the first snake */
  char *verdict;      /* "✓ Success!", or "✗" and the cause */
  SpOutcome *outcome; /* NULL for a test of a level or a match taken over: neither is filed */
  SpRules *offer;     /* what the mode suggests playing next, or NULL */
} SpRunReport;

void sp_run_report_clear (SpRunReport *report);

/* Files a finished run and replaces @report, leaving no offer. Updates the launch's streak. */
void sp_file_run (SpRun *run, SpLaunch *launch, const char *player_name, SpStore *store,
                  const SpCatalog *catalog, SpRunReport *report);
/* Keeps an unfinished run in the store, and its id in the launch. */
void sp_keep_run (SpRun *run, SpLaunch *launch, const char *player_name, SpStore *store);
