/* What conditions can ask about one finished run or match, found by playing its replay. */

#pragma once

#include "progress/sp-store.h"

typedef struct
{
  const SpRules *rules;          /* the replay's, which must outlive this */
  guint64 numbers[SP_N_FACTS];   /* and flags */
  const char *words[SP_N_FACTS]; /* for facts that are ids; may be NULL */
  guint *ate;                    /* for each of the rules' foods */
  gboolean needs_naming;         /* counts only for a condition that names its mode */
} SpRunFacts;

SpRunFacts *sp_run_facts_new (const SpReplay *replay, const SpRunContext *context);
SpRunFacts *sp_run_facts_new_for_match (const SpReplay *replay, const guint skills[SP_MAX_SNAKES]);
void sp_run_facts_free (SpRunFacts *facts);
