#include "engine/sp-placing.h"

static gboolean
bars (const SpTile *tile, SpDirection direction)
{
  return direction == sp_direction_opposite (tile->direction);
}

static SpCause
meet (const SpTile *tile, SpDirection direction, guint wait)
{
  return bars (tile, direction) ? SP_CAUSE_WALL : SP_CAUSE_NONE;
}

/* Only a twist can put a head here facing against it, and it must not be sent into its own neck. */
static SpDirection
lead (const SpTile *tile, SpDirection heading)
{
  return bars (tile, heading) ? heading : tile->direction;
}

static void
enter (SpGame *game, SpCell cell)
{
  sp_game_announce (game, "arrow-entered", cell);
}

/* Those that a twist laid serve once. */
static void
wear_out (SpGame *game)
{
  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    if (snake->moved && game->tiles[snake->came_from].kind == SP_TILE_ARROW
        && game->tiles[snake->came_from].twist != 0)
      sp_game_clear_tile (game, snake->came_from);
}

const SpMechanic sp_mechanic_arrow = {
  .id = "arrow",
  .name = N_ ("Arrow"),
  .help = N_ ("It sends you the way it points, and cannot be entered against that."),
  .letter = 'r',
  .parameters = { SP_DIRECTION_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_FOOD,
  .meet = meet,
  .always_bars = bars,
  .lead = lead,
  .bears_crate = sp_tile_bears_any_crate,
  .entered = enter,
  .on = { [SP_ON_MOVED] = wear_out },
};
