/* Finds a way to the next meal or the win by playing moves on a copy of the game, the most
 * promising first. Slower than the pathfinder, but right under any tile or twist. */

#pragma once

#include "bot/sp-guide.h"

typedef gboolean (*SpIsSafe) (const SpGame *game, gpointer data);

typedef enum
{
  SP_EXPLORED_NOTHING_WANTED,
  SP_EXPLORED_IN_VAIN,
  SP_EXPLORED_PART_OF_THE_WAY,
  SP_EXPLORED_ALL_THE_WAY,
} SpExplored;

typedef struct _SpExplorer SpExplorer;

/* For the one player of @game and its copies. A way ends only where @is_safe says yes. */
SpExplorer *sp_explorer_new (const SpGame *game, SpIsWanted is_wanted, SpIsSafe is_safe,
                             gpointer data);
void sp_explorer_free (SpExplorer *explorer);

/* Sets @way to a direction a tick, for sp_make_move(). A turn costs as much as @turn_cost ticks. */
SpExplored sp_explorer_find (SpExplorer *explorer, const SpGame *game, guint turn_cost,
                             GByteArray *way);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpExplorer, sp_explorer_free)
