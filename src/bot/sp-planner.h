/* The mind of a bot that plays alone: what to go for next, and by which route. */

#pragma once

#include "engine/sp-game.h"

/* Foresight that takes no route without a sure way back to the tail. */
#define SP_FULL_FORESIGHT G_MAXUINT

/* One tick of a route. */
typedef struct
{
  guint8 direction; /* in which the head goes */
  guint8 is_turn;   /* it takes a key */
} SpRouteStep;

typedef struct _SpPlanner SpPlanner;

/* For @game and its copies. @foresight is how many cells of room it takes for plenty. */
SpPlanner *sp_planner_new (const SpGame *game, guint foresight, guint32 seed);
void sp_planner_free (SpPlanner *planner);

/* Learns, from a line that wins @game, which placed foods to eat and in what order. Appends the
 * line's steps to @route. */
void sp_planner_study (SpPlanner *planner, const SpGame *game, const char *line, GArray *route);

/* Sets @route, of SpRouteStep, to the way to the next food or the exit, or else to a move
 * that bides time; and goes on safely for @run_out ticks. */
void sp_planner_plan (SpPlanner *planner, const SpGame *game, guint run_out, GArray *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpPlanner, sp_planner_free)
