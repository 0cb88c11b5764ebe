#include "engine/sp-placing.h"

static gboolean
bars (const SpTile *tile, SpDirection direction)
{
  return direction != tile->direction;
}

static SpCause
meet (const SpTile *tile, SpDirection direction, guint wait)
{
  return bars (tile, direction) ? SP_CAUSE_WALL : SP_CAUSE_NONE;
}

static void
enter (SpGame *game, SpCell cell)
{
  sp_game_announce (game, "gate-entered", cell);
}

const SpMechanic sp_mechanic_gate = {
  .id = "gate",
  .name = N_ ("Gate"),
  .help = N_ ("It lets you in only the way it points."),
  .letter = 'g',
  .parameters = { SP_DIRECTION_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .meet = meet,
  .always_bars = bars,
  .bears_crate = sp_tile_bears_any_crate,
  .entered = enter,
};
