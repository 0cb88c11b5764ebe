/* The files of leaderboards. A board is its file together with the profile's recent runs, so
 * copying those into the file after a save changes nothing that shows. */

#pragma once

#include "progress/sp-folder.h"

/* An empty @fingerprint gives the start that all boards of the id share. */
char *sp_make_board_name (const char *id, const char *fingerprint, gboolean assisted);
/* A new array of SpScore, best first, which may be longer than a board. */
GPtrArray *sp_folder_read_board (SpFolder *folder, const char *name);
/* With the lock held and the profile saved: brings the files up to date, and lets go of old runs
 * and their replays. What fails is tried again later. */
void sp_folder_write_boards (SpFolder *folder);
