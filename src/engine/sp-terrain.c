/* The part of a game that only mechanics need: its own tiles, its crates and the twists' state. */

#include "engine/sp-game-private.h"

#include <string.h>

struct _SpTerrain
{
  guint64 *state;
  gsize n_words;
  gsize offsets[SP_N_TWISTS]; /* in words */
  SpMechanicSet hooked[SP_N_MOMENTS];
  SpCellList lists[SP_FIRST_TWIST];
  SpCellWord *floor;
};

static void
add_to_list (SpCellList *list, SpCell cell)
{
  guint index = list->count++;

  for (; index > 0 && list->cells[index - 1] > cell; index--)
    list->cells[index] = list->cells[index - 1];
  list->cells[index] = cell;
}

static void
remove_from_list (SpCellList *list, SpCell cell)
{
  guint index = 0;

  while (list->cells[index] != cell)
    index++;
  memmove (&list->cells[index], &list->cells[index + 1], (--list->count - index) * sizeof (SpCell));
}

static void
update_floor (SpGame *game, SpCell cell)
{
  game->n_floor -= sp_cell_set_contains (game->floor, cell);
  sp_cell_set_remove (game->floor, cell);
  sp_cell_set_remove (game->free_cells, cell);
  if (game->tiles[cell].kind == SP_TILE_FLOOR && game->cells[cell].crate == 0
      && sp_cell_set_contains (game->board->reachable, cell))
    {
      game->n_floor++;
      sp_cell_set_add (game->floor, cell);
      sp_game_release_cell (game, cell);
    }
}

void
sp_game_set_tile (SpGame *game, SpCell cell, SpTile tile)
{
  SpMechanicId old = game->tiles[cell].kind;

  game->tiles[cell] = tile;
  if (old == tile.kind)
    return;

  if (old >= SP_FIRST_TILE)
    remove_from_list (&game->terrain->lists[old], cell);
  if (tile.kind >= SP_FIRST_TILE)
    add_to_list (&game->terrain->lists[tile.kind], cell);
  if (old == SP_TILE_WALL || tile.kind == SP_TILE_WALL)
    game->walls_tick = game->tick;
  update_floor (game, cell);
}

void
sp_game_clear_tile (SpGame *game, SpCell cell)
{
  sp_game_set_tile (game, cell, (SpTile){ .kind = SP_TILE_FLOOR });
}

void
sp_game_set_crate (SpGame *game, SpCell cell, guint crate, guint joined)
{
  if (game->cells[cell].crate > 0)
    remove_from_list (&game->terrain->lists[SP_TILE_CRATE], cell);
  if (crate > 0)
    add_to_list (&game->terrain->lists[SP_TILE_CRATE], cell);
  game->cells[cell].crate = crate;
  game->cells[cell].joined = joined;
  update_floor (game, cell);
}

void
sp_game_init_terrain (SpGame *game)
{
  SpMechanicSet mechanics = sp_rules_get_mechanics (game->rules);
  const SpBoard *board = game->board;
  SpTerrain *terrain;

  game->tiles = board->tiles;
  game->floor = board->reachable;
  game->n_floor = board->n_reachable;
  if (mechanics == 0)
    return;

  terrain = game->terrain = g_new0 (SpTerrain, 1);
  terrain->n_words = board->n_cells;
  game->in_force = mechanics & ~sp_rules_get_blended_twists (game->rules);
  while (mechanics != 0)
    {
      SpMechanicId id = sp_mechanic_set_pop (&mechanics);

      for (SpMoment moment = 0; moment < SP_N_MOMENTS; moment++)
        terrain->hooked[moment] |= sp_mechanics[id]->on[moment] != NULL ? SP_BIT (id) : 0;
      if (id < SP_FIRST_TWIST)
        terrain->lists[id].cells = g_new (SpCell, board->n_cells);
      else
        terrain->offsets[id - SP_FIRST_TWIST] = terrain->n_words;
      terrain->n_words += (sp_mechanics[id]->state_size + sizeof (guint64) - 1) / sizeof (guint64);
    }

  terrain->state = g_new0 (guint64, terrain->n_words);
  game->tiles = (SpTile *) terrain->state;
  game->floor = terrain->floor =
      g_memdup2 (board->reachable, game->scratch->n_words * sizeof (SpCellWord));
  for (guint cell = 0; cell < board->n_cells; cell++)
    sp_game_set_tile (game, cell, board->tiles[cell]);
}

void
sp_game_assign_terrain (SpGame *game, const SpGame *source)
{
  SpTerrain *terrain = game->terrain;

  memcpy (terrain->state, source->terrain->state, terrain->n_words * sizeof (guint64));
  game->tiles = (SpTile *) terrain->state;
  game->floor =
      memcpy (terrain->floor, source->floor, game->scratch->n_words * sizeof (SpCellWord));
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    {
      const SpCellList *list = &source->terrain->lists[kind];

      terrain->lists[kind].count = list->count;
      if (list->count > 0)
        memcpy (terrain->lists[kind].cells, list->cells, list->count * sizeof (SpCell));
    }
}

void
sp_terrain_free (SpTerrain *terrain)
{
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    g_free (terrain->lists[kind].cells);
  g_free (terrain->floor);
  g_free (terrain->state);
  g_free (terrain);
}

guint64 *
sp_game_get_state (const SpGame *game, gsize *n_words)
{
  *n_words = game->terrain->n_words;
  return game->terrain->state;
}

gpointer
sp_game_get_twist_state (const SpGame *game, SpMechanicId twist)
{
  return &game->terrain->state[game->terrain->offsets[twist - SP_FIRST_TWIST]];
}

guint
sp_game_get_setting (const SpGame *game, SpMechanicId twist, guint index)
{
  const SpTwistSettings *own = &game->rules->twists[sp_twist_index (twist)];

  /* A twist that the blender brings has its defaults. */
  return own->on ? own->settings[index] : sp_mechanics[twist]->parameters[index].fallback;
}

const SpCellList *
sp_game_list_tiles (const SpGame *game, SpMechanicId kind)
{
  static const SpCellList none = { NULL, 0 };

  return game->terrain != NULL ? &game->terrain->lists[kind] : &none;
}

void
sp_game_run_hooks (SpGame *game, SpMoment moment)
{
  for (SpMechanicSet left = game->terrain->hooked[moment]; left != 0;)
    {
      SpMechanicId id = sp_mechanic_set_pop (&left);

      if (sp_game_has (game, id))
        sp_mechanics[id]->on[moment](game);
    }
}
