/* The order in which challenges are listed and drawn. Arrays hold SpRules of the catalogue's. */

#pragma once

#include "content/sp-catalog.h"

/* Those that are not hidden, grouped by category and otherwise in file order. */
GPtrArray *sp_list_challenges (const SpCatalog *catalog);

typedef gboolean (*SpChallengeFilter) (const SpRules *challenge, gpointer data);

/* By weight, among those that pass the filter, which may be NULL. NULL if none has any weight. */
const SpRules *sp_draw_challenge (const GPtrArray *challenges, GRand *rand,
                                  SpChallengeFilter filter, gpointer data);
