/* Gravity replaces the tick instead of hooking into it. Its rules are in engine/gravity/. */

#include "engine/sp-mechanic.h"

#include <glib/gi18n.h>

const SpMechanic sp_mechanic_gravity = {
  .id = "gravity",
  .name = N_ ("Gravity"),
  .help = N_ ("The board is seen from the side. Whatever nothing holds up falls."),
  .since_engine = 2,
  .refuses = SP_ALL_TWISTS,
  .lasts_all_run = TRUE,
};
