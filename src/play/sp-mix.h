/* Custom Game's model. A mix is just rules, so any preset can be one; each change makes new rules.
 *
 * A control shows the choice that would change nothing, and no choice where the rules have
 * something of their own. A mix's id follows from how it plays, so each has its own leaderboard.
 */

#pragma once

#include "content/sp-control.h"
#include "engine/sp-mechanic.h"

/* With each control at its start. */
SpRules *sp_mix_new (const SpCatalog *catalog);
/* Any choices and one to three twists, which a bot of middling skill has got on with. */
SpRules *sp_mix_new_surprise (const SpCatalog *catalog, GRand *rand);

/* Whether they are a trial or an arcade preset, for one player and seen from above. */
gboolean sp_rules_are_mixable (const SpRules *rules);

/* Whether the controls and the twists alone could have made it. */
gboolean sp_mix_is_offered (const SpRules *mix, const SpCatalog *catalog);
/* NULL if the mix has none of the control's. */
const SpControlChoice *sp_mix_get_choice (const SpRules *mix, const SpControl *control,
                                          const SpCatalog *catalog);
/* These fail, with the reason, if the result could not be played. */
SpRules *sp_mix_choose (const SpRules *mix, const SpControlChoice *choice, const SpCatalog *catalog,
                        GError **error);
/* A twist that stays on keeps its settings. */
SpRules *sp_mix_set_twists (const SpRules *mix, SpMechanicSet twists, GError **error);

/* Those that need no map drawn for them. */
SpMechanicSet sp_mix_list_twists (void);
/* The one of @twists that @twist does not combine with, or NULL. */
const SpMechanic *sp_twists_find_clash (SpMechanicSet twists, SpMechanicId twist);

/* A copy with its id. It pays no reward, since the player chose how hard it is. */
SpRules *sp_mix_seal (const SpRules *mix);
/* The same with a name such as "Big board · Fast · Wings". If it has anything that no control
 * shows, that begins with the name of @preset, which it came from, or NULL. */
SpRules *sp_mix_name (const SpRules *mix, const SpRules *preset, const SpCatalog *catalog);
/* An arena with these twists added, named in the same way; or itself, if that adds none. */
SpRules *sp_arena_add_twists (const SpRules *arena, SpMechanicSet twists, GError **error);

/* Twists by their ids, as the settings keep them. Unknown and clashing ones are left out. */
SpMechanicSet sp_twists_from_ids (const char *const *ids);
GStrv sp_twists_to_ids (SpMechanicSet twists);
/* "Wings · Rubble", or "5 twists". NULL for none. */
char *sp_describe_twist_set (SpMechanicSet twists);
