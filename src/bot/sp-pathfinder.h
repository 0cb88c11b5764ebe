/* Finds the easiest way to a cell: short, with few turns, and past bodies that will have moved. */

#pragma once

#include "bot/sp-survey.h"

#define SP_MAX_TURN_COST 12

typedef gboolean (*SpIsTarget) (SpCell cell, guint ticks, gpointer data);

typedef struct _SpPathfinder SpPathfinder;

SpPathfinder *sp_pathfinder_new (const SpBoard *board);
void sp_pathfinder_free (SpPathfinder *finder);

/* Appends an SpDirection a tick to @route, for the surveyed snake. @is_target is asked about cells
 * with food, a body or the exit on them. A turn costs as much as @turn_cost ticks. */
gboolean sp_pathfinder_find (SpPathfinder *finder, SpSurvey *survey, guint turn_cost,
                             SpIsTarget is_target, gpointer data, GByteArray *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPathfinder, sp_pathfinder_free)
