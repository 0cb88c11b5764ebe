/* Threads that share out the numbered parts of a job, again and again. The caller's thread is one
 * of them, and the others start only when a job first has enough parts for them. */

#pragma once

#include <glib.h>

typedef struct SpCrew SpCrew;

/* @member is below the crew's size, and no two calls at once have the same. */
typedef void (*SpCrewFunc) (guint part, guint member, gpointer data);

SpCrew *sp_crew_new (guint size, SpCrewFunc func, gpointer data);
void sp_crew_free (SpCrew *crew);

/* Returns when every part is done. */
void sp_crew_run (SpCrew *crew, guint n_parts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpCrew, sp_crew_free)
