#include "engine/sp-placing.h"

static SpCause
meet (const SpTile *tile, SpDirection direction, guint wait)
{
  return SP_CAUSE_FELL;
}

static gboolean
bars (const SpTile *tile, SpDirection direction)
{
  return TRUE;
}

const SpMechanic sp_mechanic_pit = {
  .id = "pit",
  .name = N_ ("Pit"),
  .help = N_ ("Enter it and you fall."),
  .letter = 'O',
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .meet = meet,
  .always_bars = bars,
};
