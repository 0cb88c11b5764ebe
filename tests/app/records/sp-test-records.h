/* Progress and replays that the bots make, for the real program to show. */

#pragma once

#include "progress/sp-store.h"
#include "window/harness/sp-test-window.h"

/* The content as @app would find it now. */
SpCatalog *sp_test_load_catalog (SpTestApp *app);
void sp_test_write_content (SpTestApp *app, const char *text);

typedef struct
{
  const char *id;
  const char *player;
  guint meals; /* after so many, the snake goes straight on until it dies or gives up */
  guint32 seed;
  int day; /* from 1 March 2030 */
  SpAssists assists;
} SpTestRun;

SpReplay *sp_test_record_run (const SpCatalog *catalog, const SpTestRun *run);
/* A whole match in the first arena, which "Ann" wins because "Bob" never turns. */
SpReplay *sp_test_record_match (const SpCatalog *catalog);

/* Adds to the progress of an app that is not running. */
void sp_test_file_runs (SpTestApp *app, const SpTestRun *runs, gsize n_runs);
/* Into the app's home folder. Returns the path. */
char *sp_test_save_replay (SpTestApp *app, const SpReplay *replay);

/* Opens a window over the main one, and waits for it. */
void sp_test_open_window (const char *accelerator);
/* Closes that window, which has the focus, with these keys. */
void sp_test_dismiss_window (const char *keys);
void sp_test_wait_for_row (const char *name);
void sp_test_wait_for_no_row (const char *name);
void sp_test_wait_for_focused_row (const char *name);
void sp_test_wait_for_label (const char *text);
/* Every control has a name, and the window can be as small as a phone. */
void sp_assert_usable_by_all (void);
