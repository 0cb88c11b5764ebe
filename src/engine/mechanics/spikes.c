#include "engine/sp-placing.h"

enum
{
  EVERY,
  PHASE,
};

/* The timer goes round twice the period: down for the first half, and up for the second. */
static gboolean
are_up (const SpTile *tile, guint wait)
{
  guint every = tile->settings[EVERY];

  return every == 0 || (tile->timer + wait) % (2 * every) >= every;
}

static SpCause
meet (const SpTile *tile, SpDirection direction, guint wait)
{
  return are_up (tile, wait) ? SP_CAUSE_SPIKES : SP_CAUSE_NONE;
}

static gboolean
bars (const SpTile *tile, SpDirection direction)
{
  return tile->settings[EVERY] == 0;
}

static void
start (SpGame *game)
{
  const SpCellList *spikes = sp_game_list_tiles (game, SP_TILE_SPIKES);

  for (guint i = 0; i < spikes->count; i++)
    {
      SpTile *tile = &game->tiles[spikes->cells[i]];

      if (tile->settings[EVERY] > 0)
        tile->timer = tile->settings[PHASE] % (2 * tile->settings[EVERY]);
      tile->active = are_up (tile, 0);
    }
}

static void
advance (SpGame *game)
{
  const SpCellList *spikes = sp_game_list_tiles (game, SP_TILE_SPIKES);
  SpCell risen = SP_NO_CELL;

  for (guint i = 0; i < spikes->count; i++)
    {
      SpTile *tile = &game->tiles[spikes->cells[i]];
      guint every = tile->settings[EVERY];

      if (every == 0)
        continue;
      tile->timer = tile->timer + 1u == 2 * every ? 0 : tile->timer + 1;
      tile->active = tile->timer >= every;
      if (tile->timer == every)
        risen = spikes->cells[i];
    }
  if (risen != SP_NO_CELL)
    sp_game_announce (game, "spikes-rose", risen);
}

const SpMechanic sp_mechanic_spikes = {
  .id = "spikes",
  .name = N_ ("Spikes"),
  .help = N_ ("Deadly to a head while they are up."),
  .letter = 's',
  .parameters = {
    [EVERY] = { "every", SP_PARAMETER_NUMBER, N_ ("Moves Up and Down"),
                "They are down for this many moves, then up for as many. 0 is always up.", 0, 120, 0 },
    [PHASE] = { "phase", SP_PARAMETER_NUMBER, N_ ("Head Start"),
                "How many moves into that rhythm they start.", 0, 10000, 0 },
  },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .meet = meet,
  .always_bars = bars,
  .on = { [SP_ON_START] = start, [SP_ON_TICK] = advance },
};
