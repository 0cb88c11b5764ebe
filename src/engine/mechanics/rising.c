#include "engine/sp-placing.h"
#include "engine/sp-statue.h"

/* Floor that a twist has marked for a wall. The timer counts down its warning. After that it
 * rises as soon as it is empty, is clear of heads and cuts nothing off. */

/* Searching the board is slow, so one that would cut it waits this long to try again. */
#define RETRY_TICKS 8

static void
raise_wall (SpGame *game, SpCell cell)
{
  SpTile wall = game->tiles[cell];

  wall.kind = SP_TILE_WALL;
  sp_game_set_tile (game, cell, wall);
  sp_game_announce (game, "wall-rose", cell);
}

static void
rise (SpGame *game)
{
  const SpCellList *marked = sp_game_list_tiles (game, SP_TILE_RISING);
  const SpCellWord *clear = NULL;
  gboolean has_searched = FALSE;

  for (guint i = marked->count; i-- > 0;)
    {
      SpCell cell = marked->cells[i];
      SpTile *tile = &game->tiles[cell];

      if ((tile->timer > 0 && --tile->timer > 0) || game->cells[cell].segments > 0
          || game->cells[cell].crate > 0)
        continue;
      if (clear == NULL)
        clear = sp_game_find_clear_cells (game);
      if (!sp_cell_set_contains (clear, cell))
        continue;

      if (tile->settings[SP_STATUE_MEALS_LEFT] > 0 && !sp_game_can_block (game, cell))
        sp_game_clear_tile (game, cell);
      else if (!sp_game_might_cut (game, cell))
        raise_wall (game, cell);
      else if (!has_searched)
        {
          has_searched = TRUE;
          clear = NULL;
          if (sp_game_would_cut (game, cell))
            tile->timer = RETRY_TICKS;
          else
            raise_wall (game, cell);
        }
    }
}

static void
restore_statue (SpGame *game, SpCell cell)
{
  sp_game_set_tile (game, cell,
                    (SpTile){ .kind = SP_TILE_WALL, .twist = SP_TWIST_STATUES, .settings = { 1 } });
}

/* Those whose going would open a dead end or a sealed pocket stand for another meal. */
static void
keep_those_needed (SpGame *game, const SpCellList *crumbled, SpCell head)
{
  const SpCellWord *reached;

  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (guint i = 0; i < crumbled->count; i++)
        if (game->tiles[crumbled->cells[i]].kind == SP_TILE_FLOOR
            && sp_game_count_open_sides (game, crumbled->cells[i]) < 2)
          {
            restore_statue (game, crumbled->cells[i]);
            changed = TRUE;
          }
    }

  reached = sp_game_flood (game, head, SP_NO_CELL);
  for (guint i = 0; i < crumbled->count; i++)
    if (!sp_cell_set_contains (reached, crumbled->cells[i]))
      restore_statue (game, crumbled->cells[i]);
}

/* Here rather than in the twist, since statues outlast a blender's turn of it. */
static void
crumble_statues (SpGame *game, guint snake, SpCell meal)
{
  SpCellList *crumbled = &game->scratch->found;

  crumbled->count = 0;
  for (guint cell = 0; cell < game->board->n_cells; cell++)
    {
      SpTile *tile = &game->tiles[cell];

      if (tile->twist != SP_TWIST_STATUES || --tile->settings[SP_STATUE_MEALS_LEFT] > 0)
        continue;
      if (tile->kind == SP_TILE_WALL)
        crumbled->cells[crumbled->count++] = cell;
      sp_game_clear_tile (game, cell);
    }
  if (crumbled->count > 0)
    {
      keep_those_needed (game, crumbled, sp_snake_get_head (&game->snakes[snake]));
      sp_game_announce (game, "wall-crumbled", crumbled->cells[0]);
    }
}

const SpMechanic sp_mechanic_rising = {
  .id = "rising",
  .name = N_ ("Rising Wall"),
  .help = N_ ("A wall is about to rise here."),
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .bears_crate = sp_tile_bears_any_crate,
  .on = { [SP_ON_END_OF_TICK] = rise },
  .ate = crumble_statues,
};
