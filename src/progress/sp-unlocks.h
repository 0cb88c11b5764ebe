/* Conditions, and the achievements and themes that they unlock. */

#pragma once

#include "progress/sp-store-private.h"

/* Awards what the change has earned, and notes it in the outcome and the journal. */
void sp_profile_unlock (SpProfile *profile, const SpChange *change, SpOutcome *outcome);
