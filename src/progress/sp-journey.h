/* How far the player is along the Path. Nothing of it is saved: it all follows from the medals and
 * wins that the store keeps. A journey is a snapshot, so make a new one when either has changed. */

#pragma once

#include "progress/sp-store.h"

/* How many unwon stops of an open world can be played. */
#define SP_OPEN_STOPS 3

typedef enum
{
  SP_STOP_LOCKED,
  SP_STOP_OPEN,
  SP_STOP_WON,
} SpStopState;

typedef struct
{
  const SpWorld *world;
  guint first_stop;
  guint n_stops; /* at least one */
  guint n_won;
  gboolean is_open;
} SpWorldProgress;

typedef struct
{
  const SpRules *rules;
  const SpWorldProgress *world;
  guint number; /* within its world, from 1 */
  SpStopState state;
  SpMedal medal; /* a trial has none */
} SpStop;

typedef struct
{
  SpCatalog *catalog;
  SpWorldProgress *worlds;
  guint n_worlds;
  SpStop *stops;
  guint n_stops;
  guint n_won;
} SpJourney;

SpJourney *sp_journey_new (const SpCatalog *catalog, SpStore *store);
void sp_journey_free (SpJourney *journey);

/* NULL if @id, which may be NULL, is no stop. */
const SpStop *sp_journey_find_stop (const SpJourney *journey, const char *id);
/* Where a player who comes back goes on: the furthest open stop that follows a won one.
 * NULL only if there are no stops. */
const SpStop *sp_journey_find_current (const SpJourney *journey);
/* What follows a win of @stop: the next open stop, or else an earlier one, or with everything won
 * simply the next. NULL after the last stop, and after one with an ending. */
const SpStop *sp_journey_find_next (const SpJourney *journey, const SpStop *stop);
/* Its first open stop, or else its first. */
const SpStop *sp_journey_find_in_world (const SpJourney *journey, const SpWorldProgress *world);
/* Whether it is won, and is the last stop of a world that has an ending. */
gboolean sp_stop_ends_world (const SpStop *stop);
/* How many more of its stops must be won before the world after it opens. */
guint sp_world_progress_count_wanted (const SpWorldProgress *world);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpJourney, sp_journey_free)
