/* Catalogues for tests: the shipped foods and difficulties, under files in an isolated folder. */

#pragma once

#include "content/sp-catalog.h"

/* The player's folder, which goes after each test. */
const char *sp_test_get_player_folder (void);
/* Writes a file there. Single quotes stand for double ones, and a backtick for a single one. */
void sp_test_save (const char *name, const char *quoted);

SpCatalog *sp_test_load (const SpCatalog *previous);
/* Saves this as the player's file "mod.json", and loads it. */
SpCatalog *sp_test_load_text (const char *quoted);

/* Each problem on a line, with no path: "3:5: error: …". */
char *sp_test_describe_problems (const GPtrArray *diagnostics);
void sp_test_assert_clean (const SpCatalog *catalog);

/* What the show command prints, on one line. */
char *sp_test_show (const SpCatalog *catalog, const char *id);
