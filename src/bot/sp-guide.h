/* A rough idea of how far a snake is from its next meal or the exit, to steer a search by.
 *
 * Where something that can open is in the way, it points to what might open it: keys, plates, and
 * crates to push onto plates. It need not be right, since the search plays every move.
 */

#pragma once

#include "engine/sp-game.h"

#define SP_NO_ESTIMATE G_MAXUINT

typedef gboolean (*SpIsWanted) (const SpGame *game, const SpFood *food, gpointer data);

typedef struct _SpGuide SpGuide;

/* For this snake of @game and its copies. */
SpGuide *sp_guide_new (const SpGame *game, guint snake, SpIsWanted is_wanted, gpointer data);
void sp_guide_free (SpGuide *guide);

/* Call it when walls, or the answers of is_wanted, may have changed. */
void sp_guide_forget (SpGuide *guide);
/* How many cells it has measured since then, which is nearly all of its work. */
guint64 sp_guide_get_work (const SpGuide *guide);
/* A hash of where the food, keys and crates are, and which plates are pressed. */
guint64 sp_guide_hash_layout (const SpGame *game);
/* In ticks while the way is open, and far more while it is not. SP_NO_ESTIMATE if there is nothing
 * to go for. */
guint sp_guide_estimate (SpGuide *guide, const SpGame *game);

static inline guint64
sp_hash_add (guint64 hash, guint64 value)
{
  hash = (hash + value + 1) * 0x9e3779b97f4a7c15u;
  return hash ^ hash >> 29;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpGuide, sp_guide_free)
