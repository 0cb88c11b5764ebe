#include "engine/sp-placing.h"

/* A lit mine's timer counts these down. */
#define FUSE_TICKS 3

static gboolean
is_due (const SpTile *tile, guint wait)
{
  return tile->kind == SP_TILE_MINE && tile->active && tile->timer == wait;
}

/* A cell and the eight round it. */
static void
get_reach (const SpGame *game, SpCell cell, SpCell reach[SP_RING_SIZE + 1])
{
  sp_board_get_ring (game->board, cell, reach);
  reach[SP_RING_SIZE] = cell;
}

static SpCell
find_blast (const SpGame *game, SpCell cell, guint wait)
{
  SpCell reach[SP_RING_SIZE + 1];

  get_reach (game, cell, reach);
  for (gsize i = 0; i < G_N_ELEMENTS (reach); i++)
    if (reach[i] != SP_NO_CELL && is_due (&game->tiles[reach[i]], wait))
      return reach[i];
  return SP_NO_CELL;
}

static SpCause
threatens (const SpGame *game, SpCell cell, guint wait)
{
  return wait <= FUSE_TICKS && find_blast (game, cell, wait) != SP_NO_CELL ? SP_CAUSE_MINE
                                                                           : SP_CAUSE_NONE;
}

static void
explode (SpGame *game)
{
  const SpCellList *mines = sp_game_list_tiles (game, SP_TILE_MINE);

  for (guint i = 0; i < game->n_snakes; i++)
    {
      SpCell mine = find_blast (game, sp_snake_get_head (&game->snakes[i]), 0);

      if (game->snakes[i].alive && mine != SP_NO_CELL)
        sp_game_kill (game, i, SP_CAUSE_MINE, mine);
    }
  for (guint i = mines->count; i-- > 0;)
    if (is_due (&game->tiles[mines->cells[i]], 0))
      {
        sp_game_announce (game, "mine-exploded", mines->cells[i]);
        sp_game_clear_tile (game, mines->cells[i]);
      }
}

static void
light_round (SpGame *game, SpCell head)
{
  SpCell reach[SP_RING_SIZE + 1];

  get_reach (game, head, reach);
  for (gsize i = 0; i < G_N_ELEMENTS (reach); i++)
    if (reach[i] != SP_NO_CELL && game->tiles[reach[i]].kind == SP_TILE_MINE
        && !game->tiles[reach[i]].active)
      {
        game->tiles[reach[i]].active = TRUE;
        game->tiles[reach[i]].timer = FUSE_TICKS;
        sp_game_announce (game, "mine-lit", reach[i]);
      }
}

static void
burn (SpGame *game)
{
  const SpCellList *mines = sp_game_list_tiles (game, SP_TILE_MINE);
  gboolean any_due = FALSE;

  for (guint i = 0; i < mines->count; i++)
    {
      SpTile *mine = &game->tiles[mines->cells[i]];

      any_due |= mine->active && --mine->timer == 0;
    }
  if (any_due)
    explode (game);
  for (guint i = 0; mines->count > 0 && i < game->n_snakes; i++)
    if (game->snakes[i].alive)
      light_round (game, sp_snake_get_head (&game->snakes[i]));
}

const SpMechanic sp_mechanic_mine = {
  .id = "mine",
  .name = N_ ("Mine"),
  .help = N_ ("Come next to it and it lights. Be clear of it three moves later."),
  .letter = 'm',
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .on = { [SP_ON_END_OF_TICK] = burn },
  .threatens = threatens,
};
