/* Says how hard the player's own rules are among the shipped ones, once bots have played them on
 * another thread. It is hidden while it has nothing to say. */

#pragma once

#include "content/sp-catalog.h"

#include <adwaita.h>

#define SP_TYPE_COMPARISON_LABEL (sp_comparison_label_get_type ())
G_DECLARE_FINAL_TYPE (SpComparisonLabel, sp_comparison_label, SP, COMPARISON_LABEL, AdwBin)

/* Stops any comparison under way. With NULL @rules, @catalog is not needed. */
void sp_comparison_label_set_rules (SpComparisonLabel *self, const SpCatalog *catalog,
                                    const SpRules *rules);
