/* A button for each twist, with its icon and its line of help. One that does not combine with a
 * chosen twist is greyed out, and says with which.
 *
 * Signal: "changed", after the player has switched one on or off.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_TWIST_GRID (sp_twist_grid_get_type ())
G_DECLARE_FINAL_TYPE (SpTwistGrid, sp_twist_grid, SP, TWIST_GRID, GtkBox)

/* Once, before it shows. */
void sp_twist_grid_set_context (SpTwistGrid *self, SpContext *context);

SpMechanicSet sp_twist_grid_get_twists (SpTwistGrid *self);
void sp_twist_grid_set_twists (SpTwistGrid *self, SpMechanicSet twists);
