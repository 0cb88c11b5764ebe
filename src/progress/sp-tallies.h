/* What a change adds to the profile's totals, medals, streaks and histories. */

#pragma once

#include "progress/sp-store-private.h"

void sp_profile_count_run (SpProfile *profile, const SpChange *change);
void sp_profile_count_match (SpProfile *profile, const SpChange *change);
void sp_profile_count_deed (SpProfile *profile, const SpChange *change);
/* Returns whether it is the first for that id. */
gboolean sp_profile_award_medal (SpProfile *profile, const SpChange *change);
