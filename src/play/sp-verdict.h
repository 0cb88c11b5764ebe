/* How hard the bots find some rules, in words that place them among the shipped presets. */

#pragma once

#include "bot/sp-comparison.h"
#include "bot/sp-job.h"
#include "content/sp-catalog.h"

/* It keeps what the bots have found out, so one should serve for many verdicts. */
SpScale *sp_scale_new_shipped (const SpCatalog *catalog);

/* As sp_job_start(). The answer is a translated sentence, or NULL if no game ended in time. */
void sp_ask_for_verdict (GCancellable **running, SpScale *scale, const SpRules *rules,
                         SpJobDoneFunc done, gpointer owner);
