/* Content, stores and recorded games for the tests of progress/. */

#pragma once

#include "progress/sp-leaderboards.h"
#include "progress/sp-standing.h"
#include "progress/sp-statistics.h"
#include "replay/sp-recorder.h"

/* The shipped content under a player's file with this text, which may be NULL and must be clean.
 * It always has "my-row": arcade, with 10 points for each of up to 30 moves to the right. */
SpCatalog *sp_test_catalog_new (const char *player_text);

/* The game's folder below the test's own data folder, or a file in it. */
char *sp_test_data_path (const char *relative);
/* Fills that folder with a copy of one from the source tree. */
void sp_test_install_data (const char *source);
SpStore *sp_test_store_new (void);

/* Noon at UTC+2, so many days after 1 March 2030. */
GDateTime *sp_test_date_new (int day);

/* One tick for each key, as sp_test_play(), then a forfeit unless @suspend. The player is "Ann". */
SpReplay *sp_test_record_keys (const SpRules *rules, SpAssists assists, const char *keys, int day,
                               gboolean suspend);
/* The pilot plays until the end, or forfeits once it has eaten so many. */
SpReplay *sp_test_record_pilot (const SpRules *rules, guint32 seed, guint eaten);

/* Files a plain run of these keys on day 0. */
SpOutcome *sp_test_file_keys (SpStore *store, const SpCatalog *catalog, const char *id,
                              const char *keys);
/* Files a run of "my-row" with this score, a multiple of 10, and returns its rank. */
guint sp_test_file_score (SpStore *store, const SpCatalog *catalog, guint score);

/* The scores of the one board of "my-row", as "30 20 10". */
void sp_assert_row_scores (SpStore *store, const char *expected);
guint64 sp_test_count_runs (SpStore *store);
guint sp_test_count_replays (void);
