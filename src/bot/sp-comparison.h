/* Places rules among others by how hard the bots find them: "between Medium and Hard". */

#pragma once

#include "bot/sp-watcher.h"
#include "engine/sp-rules.h"

typedef enum
{
  SP_STANDING_EASIER,  /* than the easiest, which is in harder */
  SP_STANDING_LIKE,    /* the one that is in both easier and harder */
  SP_STANDING_BETWEEN, /* easier and harder */
  SP_STANDING_HARDER,  /* than the hardest, which is in easier */
} SpStanding;

/* The rules belong to the scale. */
typedef struct
{
  SpStanding standing;
  const SpRules *easier; /* or NULL */
  const SpRules *harder; /* or NULL */
} SpComparison;

/* Reference rules, each measured when it is first needed and then remembered. Threads may share it.
 */
typedef struct _SpScale SpScale;

/* Cheap. @references holds SpRules, in any order, and the scale takes a reference to each. */
SpScale *sp_scale_new (const GPtrArray *references);
SpScale *sp_scale_ref (SpScale *scale);
void sp_scale_unref (SpScale *scale);

/* Compares rules that have a goal with the references that have one, and endless rules with the
 * endless. It goes by the games of @rules that end within @milliseconds, or by all with 0.
 * FALSE if cancelled, if none ended, or if there is nothing to compare. */
gboolean sp_scale_place (SpScale *scale, const SpRules *rules, guint milliseconds,
                         const SpWatcher *watcher, SpComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpScale, sp_scale_unref)
