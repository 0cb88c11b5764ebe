/* Stops and worlds of the Path in a player's words. Every text is translated, plain, and the
 * caller's. */

#pragma once

#include "progress/sp-journey.h"

/* "Stop 3 of 11", or "Trial". */
char *sp_describe_stop_place (const SpStop *stop);
/* "Slalom, Clover Meadow, stop 3, gold medal": all that the map shows of it. */
char *sp_describe_stop (const SpStop *stop);
/* What would open it, or NULL unless it is locked. */
char *sp_describe_lock (const SpJourney *journey, const SpStop *stop);

/* What a stop is the first on the Path to have. The caller frees nothing. */
typedef struct
{
  const char *name; /* NULL if it has nothing new */
  const char *help;
} SpLesson;

SpLesson sp_journey_find_lesson (const SpJourney *journey, const SpStop *stop);
