/* A replay being watched: where it stands, whether it moves, and how fast.
 *
 * Signals:
 *   "ticked" (gint64 due)    after every tick forward
 *   "jumped"                 after a seek, a step back or a change of round: get the game again
 *   "changed"                it started or stopped, or its pace changed
 */

#pragma once

#include "play/sp-run.h"

#define SP_TYPE_PLAYBACK (sp_playback_get_type ())
G_DECLARE_FINAL_TYPE (SpPlayback, sp_playback, SP, PLAYBACK, GObject)

/* Stopped, at the start of the first round. */
SpPlayback *sp_playback_new (const SpReplay *replay);

const SpReplay *sp_playback_get_replay (SpPlayback *self);
const SpGame *sp_playback_get_game (SpPlayback *self);
/* The last tick of this round. */
guint sp_playback_get_length (SpPlayback *self);

/* Playing goes on through the rounds, stops at the end, and from there starts over. */
gboolean sp_playback_is_playing (SpPlayback *self);
void sp_playback_set_playing (SpPlayback *self, gboolean playing, gint64 now);
double sp_playback_get_pace (SpPlayback *self);
void sp_playback_set_pace (SpPlayback *self, double pace);

/* One tick on or back; it stops playing. */
void sp_playback_step (SpPlayback *self, gboolean forward, gint64 now);
void sp_playback_seek (SpPlayback *self, guint tick, gint64 now);
/* From 0. */
guint sp_playback_get_round (SpPlayback *self);
void sp_playback_set_round (SpPlayback *self, guint round, gint64 now);

gint64 sp_playback_get_deadline (SpPlayback *self);
void sp_playback_advance (SpPlayback *self, gint64 now);
