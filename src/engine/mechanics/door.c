#include "engine/sp-placing.h"

static SpCause
meet (const SpTile *tile, SpDirection direction, guint wait)
{
  return tile->active ? SP_CAUSE_NONE : SP_CAUSE_WALL;
}

static gboolean
bears_crate (const SpTile *tile)
{
  return tile->active;
}

/* A bit for each group that has such a tile of the map's; or with @only_idle, one not active. */
static guint
find_groups (const SpGame *game, SpMechanicId kind, gboolean only_idle)
{
  const SpCellList *list = sp_game_list_tiles (game, kind);
  guint groups = 0;

  for (guint i = 0; i < list->count; i++)
    {
      const SpTile *tile = &game->tiles[list->cells[i]];

      groups |= (guint) (tile->twist == 0 && !(only_idle && tile->active)) << tile->group;
    }
  return groups;
}

static void
swing (SpGame *game)
{
  const SpCellList *doors = sp_game_list_tiles (game, SP_TILE_DOOR);
  guint shut = find_groups (game, SP_TILE_KEY, TRUE) | find_groups (game, SP_TILE_PLATE, TRUE);

  for (guint i = 0; i < doors->count; i++)
    {
      SpCell cell = doors->cells[i];
      SpTile *door = &game->tiles[cell];
      gboolean is_open = !(shut >> door->group & 1);

      if (is_open != door->active && game->cells[cell].segments == 0
          && game->cells[cell].crate == 0)
        {
          door->active = is_open;
          sp_game_announce (game, is_open ? "door-opened" : "door-closed", cell);
        }
    }
}

static const char *
find_mistake (const SpGame *game, SpCell *cell)
{
  const SpCellList *doors = sp_game_list_tiles (game, SP_TILE_DOOR);
  guint with_keys = find_groups (game, SP_TILE_KEY, FALSE);
  guint with_plates = find_groups (game, SP_TILE_PLATE, FALSE);

  for (guint i = 0; i < doors->count; i++)
    {
      guint group = 1u << game->tiles[doors->cells[i]].group;

      *cell = doors->cells[i];
      if (!((with_keys | with_plates) & group))
        return N_ ("Nothing opens this door. Add a key or a plate of the same group.");
      if (with_keys & with_plates & group)
        return N_ ("The group of this door has both keys and plates. Give one of them another "
                   "group.");
    }
  return NULL;
}

const SpMechanic sp_mechanic_door = {
  .id = "door",
  .name = N_ ("Door"),
  .help = N_ ("A wall, until the keys or plates with its symbol open it."),
  .letter = 'D',
  .parameters = { SP_GROUP_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .meet = meet,
  .bears_crate = bears_crate,
  .on = { [SP_ON_START] = swing, [SP_ON_END_OF_TICK] = swing },
  .find_mistake = find_mistake,
};
