/* How far a head is from a cell if no body is in the way: a lower bound on any real line.
 *
 * It knows portals, the tiles of the map that always bar or lead a head, lethal food that the map
 * placed, and that a snake cannot reverse. It takes every door to be open.
 * Tables are worked out when first asked for, and kept as far as a fixed amount of memory allows.
 */

#pragma once

#include "engine/sp-game.h"

#define SP_UNREACHABLE G_MAXUINT16

typedef enum
{
  SP_METRIC_TICKS,
  SP_METRIC_TURNS,
} SpMetric;

typedef struct _SpDistances SpDistances;

SpDistances *sp_distances_new (const SpGame *game, SpMetric metric);
void sp_distances_free (SpDistances *distances);

/* From a head on @from that faces @direction. May be SP_UNREACHABLE. */
guint sp_distances_get (SpDistances *distances, SpCell from, SpDirection direction, SpCell to);
/* The least over all the ways to face. */
guint sp_distances_get_between (SpDistances *distances, SpCell from, SpCell to);
/* Whether the ways between two cells are all even in length, or all odd. */
gboolean sp_distances_keep_parity (const SpDistances *distances);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpDistances, sp_distances_free)
