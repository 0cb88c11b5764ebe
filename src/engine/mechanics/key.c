#include "engine/sp-placing.h"

static void
take (SpGame *game, SpCell cell)
{
  sp_game_clear_tile (game, cell);
  sp_game_announce (game, "key-taken", cell);
}

const SpMechanic sp_mechanic_key = {
  .id = "key",
  .name = N_ ("Key"),
  .help = N_ ("Take every key of a kind, and its doors open for good."),
  .letter = 'k',
  .parameters = { SP_GROUP_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .entered = take,
};
