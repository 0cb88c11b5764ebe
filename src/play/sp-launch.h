/* How a run was launched: all that is needed to start it, start it again and file it.
 *
 * A launch that is written out in place borrows what it points to. One that a function returns
 * holds references, and the caller clears it. */

#pragma once

#include "play/sp-play-mode.h"
#include "play/sp-run.h"

typedef struct
{
  const SpPlayMode *mode;
  const SpRules *rules;
  gboolean seed_is_fixed;
  guint32 seed;
  SpSeat seats[SP_MAX_PLAYERS]; /* if all are empty, the player has one snake and bots the rest */
  const SpReplay *ghost;
  const SpReplay *taken_over; /* the run goes on from the middle of this one */
  guint taken_in_round;
  guint taken_at_tick;
  gboolean rewound;   /* it took over its own run, so a restart goes back to the very start */
  gboolean unranked;  /* even with nothing taken over */
  guint streak;       /* wins in a row so far */
  char *suspended_id; /* while the store keeps the run */
} SpLaunch;

SpLaunch sp_launch_copy (const SpLaunch *launch);
void sp_launch_clear (SpLaunch *launch);

SpLaunch sp_launch_for_race (const SpCatalog *catalog, SpStore *store, const SpReplay *ghost);
/* In a match, the other snakes become bots. */
SpLaunch sp_launch_for_take_over (const SpCatalog *catalog, const SpReplay *replay, guint round,
                                  guint tick);
SpLaunch sp_launch_for_suspended (const SpSuspendedRun *kept);

/* Why it cannot be played, translated; or NULL if it can. */
const char *sp_launch_find_fault (const SpLaunch *launch);
/* Whether its run pays and ranks: it is not rewound, taken over, a test or on a stranger's rules.
 */
gboolean sp_launch_is_ranked (const SpLaunch *launch);
/* Takes up the catalogue's rules of the same id. FALSE if it has them, or must keep its own. */
gboolean sp_launch_update_rules (SpLaunch *launch, const SpCatalog *catalog);

SpRun *sp_launch_new_run (const SpLaunch *launch, guint32 seed, SpAssists assists);
/* Paused where @kept, which is checked, left off. NULL if nothing is left to play. */
SpRun *sp_launch_continue_run (const SpLaunch *launch, const SpSuspendedRun *kept);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpLaunch, sp_launch_clear)
