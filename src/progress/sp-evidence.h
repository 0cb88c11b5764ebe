/* Judges conditions against a profile and a run. Private to progress/. */

#pragma once

#include "progress/sp-run-facts.h"
#include "progress/sp-standing.h"

typedef struct
{
  SpProfile *profile;
  const SpCatalog *catalog;
  const SpRunFacts *run; /* NULL when there is none, or it does not count */
  gboolean shipped_only;
} SpEvidence;

guint64 sp_run_facts_get_number (const SpRunFacts *run, const SpConditionTest *test);
/* Whether the condition holds, leaving out the test @skipped, which may be NULL. */
gboolean sp_evidence_meets (const SpEvidence *evidence, const SpCondition *condition,
                            const SpConditionTest *skipped);
gboolean sp_condition_names_mode (const SpCondition *condition, const char *mode);
/* The test whose best value in one run shows progress, or NULL. */
const SpConditionTest *sp_condition_find_run_measure (const SpCondition *condition);
/* One test of the profile counts by its own number, several by how many pass, and alternatives by
 * the nearest of them. */
SpUnlockState sp_evidence_measure (const SpEvidence *evidence, const SpCondition *condition);
