/* Lets thousands of rules with the same foods hold one list between them. */

#pragma once

#include "engine/sp-rules.h"

/* Gives @rules, which have no food yet, the foods and the legend of @model. Neither may be changed
 * after that; sp_rules_copy() makes a list of its own. */
void sp_rules_share_foods (SpRules *rules, const SpRules *model);
