/* What was won on which rules. A player can change a level and keep its id, so the tallies, which
 * go by id, cannot tell. A trial has no medals, and a win of it stands here as bronze. */

#pragma once

#include "progress/sp-profile.h"

/* Before the tallies count the win. */
void sp_profile_note_win (SpProfile *profile, const SpRules *rules, SpMedal medal);
/* The best on these rules, which may be a daily challenge's. */
SpMedal sp_profile_get_win (const SpProfile *profile, const SpCatalog *catalog,
                            const SpRules *rules);
/* A shipped level stays won while a mod changes it, so that no mod closes the Path again. */
gboolean sp_profile_has_won (const SpProfile *profile, const SpCatalog *catalog,
                             const SpRules *rules);
