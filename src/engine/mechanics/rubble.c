#include "engine/sp-placing.h"

static void
drop_wall (SpGame *game, guint snake, SpCell meal)
{
  if (sp_game_is_nth_meal (game, SP_TWIST_RUBBLE, sp_game_get_setting (game, SP_TWIST_RUBBLE, 0)))
    sp_game_place_tile (game, SP_TWIST_RUBBLE, sp_tile_new (SP_TILE_WALL), sp_game_can_stand_alone);
}

const SpMechanic sp_mechanic_rubble = {
  .id = "rubble",
  .name = N_ ("Rubble"),
  .help = N_ ("Rocks fall on the board as you eat."),
  .parameters = { SP_EVERY_MEALS_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .state_size = sizeof (guint),
  .ate = drop_wall,
};
