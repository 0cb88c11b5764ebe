#include "engine/sp-placing.h"

static void
raise_gate (SpGame *game, guint snake, SpCell meal)
{
  SpTile gate = sp_tile_new (SP_TILE_GATE);

  if (!sp_game_is_nth_meal (game, SP_TWIST_GATES, sp_game_get_setting (game, SP_TWIST_GATES, 0)))
    return;

  gate.direction = sp_random_below (&game->random, SP_N_DIRECTIONS);
  sp_game_place_tile (game, SP_TWIST_GATES, gate, sp_game_can_stand_alone);
}

const SpMechanic sp_mechanic_gates = {
  .id = "gates",
  .name = N_ ("Gates"),
  .help = N_ ("One-way gates spring up as you eat."),
  .parameters = { SP_EVERY_MEALS_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .places = SP_BIT (SP_TILE_GATE),
  .state_size = sizeof (guint),
  .ate = raise_gate,
};
