/* A place in one round of a replay, and the game as it stood there. Quick in both directions. */

#pragma once

#include "replay/sp-replay.h"

typedef struct _SpCursor SpCursor;

/* Starts at tick 0, and keeps the replay alive. */
SpCursor *sp_cursor_new (const SpReplay *replay, guint round);
void sp_cursor_free (SpCursor *cursor);

/* The same pointer for the cursor's whole life. Its tick is the cursor's place, and its events are
 * those of that tick. A recorded forfeit shows at the last tick. */
const SpGame *sp_cursor_get_game (const SpCursor *cursor);
/* The last tick. */
guint sp_cursor_get_length (const SpCursor *cursor);

/* One tick on or back. FALSE, with nothing changed, at that end. */
gboolean sp_cursor_step (SpCursor *cursor);
gboolean sp_cursor_step_back (SpCursor *cursor);
/* A tick past the end means the end. */
void sp_cursor_seek (SpCursor *cursor, guint tick);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpCursor, sp_cursor_free)
