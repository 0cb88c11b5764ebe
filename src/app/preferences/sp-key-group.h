/* A row for each action of a run, in which the player chooses a key by pressing it.
 *
 * A key has one meaning: choosing it takes it from any other action that it was chosen for. The
 * standard key of an action cannot be taken, so no action is ever left without one.
 */

#pragma once

#include <adwaita.h>

#define SP_TYPE_KEY_GROUP (sp_key_group_get_type ())
G_DECLARE_FINAL_TYPE (SpKeyGroup, sp_key_group, SP, KEY_GROUP, AdwPreferencesGroup)

/* Once it is in its window, whose keys it sees first. It borrows the settings. */
void sp_key_group_set_up (SpKeyGroup *self, GSettings *settings);
