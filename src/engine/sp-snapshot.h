/* A one-player game packed into a few bytes, for searches that hold millions of them.
 *
 * A snapshot has all that can decide whether and when the run is won, and nothing else: no game
 * time, and no score unless the goal asks for one. So two games with the same bytes have the same
 * future, but for the tick limit, which favours the earlier.
 */

#pragma once

#include "engine/sp-game.h"

typedef struct _SpSnapshotFormat SpSnapshotFormat;

/* For this game's copies, from its present tick on. */
SpSnapshotFormat *sp_snapshot_format_new (const SpGame *game);
void sp_snapshot_format_free (SpSnapshotFormat *format);
gsize sp_snapshot_format_get_max_size (const SpSnapshotFormat *format);

/* The game must still be playing. Returns the size. */
gsize sp_snapshot_pack (const SpSnapshotFormat *format, const SpGame *game, guint8 *bytes);
/* The same, but without where the body lies past its first @n_segments. Only for comparing. */
gsize sp_snapshot_pack_front (const SpSnapshotFormat *format, const SpGame *game, guint n_segments,
                              guint8 *bytes);
/* @tick is that of the game that was packed. Leaves no turn queued. */
void sp_snapshot_unpack (const SpSnapshotFormat *format, const guint8 *bytes, guint tick,
                         SpGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSnapshotFormat, sp_snapshot_format_free)
