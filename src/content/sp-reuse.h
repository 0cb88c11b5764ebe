/* Spares a new catalogue the work on rules that an earlier one has built and checked already. */

#pragma once

#include "content/sp-loader.h"

/* Call once the foods are resolved. Forgets the loader's donor if any of its foods has changed. */
void sp_loader_check_donor (SpLoader *loader);
/* The donor's rules, if this entry would come out the same and without a problem; or NULL. */
const SpRules *sp_loader_find_built_rules (const SpLoader *loader, const SpEntry *entry);
/* Notes what a resolved entry was built from, for the next catalogue. */
void sp_loader_keep_recipe (const SpLoader *loader, const SpEntry *entry);
