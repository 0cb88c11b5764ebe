/* A lower bound on the ticks that it takes to visit a set of cells and then, if need be, the exit.
 */

#pragma once

#include "bot/sp-distances.h"

#define SP_MAX_STOPS 64

/* A bit for each stop. */
typedef guint64 SpStops;

typedef struct _SpTour SpTour;

/* Borrows @distances. @exit may be SP_NO_CELL. */
SpTour *sp_tour_new (SpDistances *distances, const SpCell *stops, guint n_stops, SpCell exit);
void sp_tour_free (SpTour *tour);

/* Whether lengths are those of the best order of visits, rather than a looser lower bound. */
gboolean sp_tour_is_tight (const SpTour *tour);
/* @stops must not be empty. G_MAXUINT if one of them cannot be reached. */
guint sp_tour_get_length (SpTour *tour, SpCell head, SpDirection direction, SpStops stops);
