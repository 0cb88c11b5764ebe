/* How hard a challenge is to think out. docs/bots.md gives the formula, which is a model and has
 * not been checked against people. The same rules and budget of states give the same figures. */

#pragma once

#include "bot/sp-solver.h"

typedef struct
{
  SpVerdict verdict; /* unless it is solved, only `states` means anything */
  guint shortest;    /* the moves of the best line known: the solver's or the rules' own */
  gboolean proved;   /* that none is shorter */
  guint64 states;    /* that the solver looked at before it had a line, or gave up */
  guint positions;   /* that can be reached; 0 if they are too many, and were sampled */
  double dead_ends;  /* the share of those that cannot be won */
  guint away_moves;  /* of the best line, that lead away from the nearest goal */
  guint difficulty;  /* 0 to 100 */
} SpRating;

/* For rules with one player, at their own seed. @budget is for each search for a line; the rest
 * takes a few seconds at most. FALSE if its watcher cancelled it. */
gboolean sp_rate (const SpRules *rules, const SpSolverBudget *budget, SpRating *rating);

/* The `difficulty` of rules with a clock, without the searches that the other figures need. */
guint sp_rate_hands (const SpRules *rules, const SpWatcher *watcher);

/* The `stars` that suit its difficulty: 1 to 3. */
guint sp_rating_get_stars (const SpRating *rating);
