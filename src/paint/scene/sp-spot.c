/* Lays the tiles of a board, each by its look. */

#include "paint/scene/sp-look.h"

static const SpTile *
get_neighbor (const SpLayout *layout, const SpTile *tiles, SpCell cell, int across, int down)
{
  static const SpTile outside = { .kind = SP_TILE_UNKNOWN };
  int column = cell % layout->columns + across;
  int row = cell / layout->columns + down;

  if (column < 0 || row < 0 || column >= layout->columns || row >= layout->rows)
    return &outside;
  return &tiles[row * layout->columns + column];
}

static gboolean
joins (const SpLayout *layout, const SpTile *tiles, SpCell cell, int across, int down)
{
  const SpTile *own = &tiles[cell];
  const SpTile *other = get_neighbor (layout, tiles, cell, across, down);

  return other->kind == own->kind && other->twist == own->twist
         && (own->kind != SP_TILE_CRATE || (own->joined != 0 && own->joined == other->joined));
}

SpSpot
sp_spot_new (const SpLayout *layout, const SpTile *tiles, SpCell cell)
{
  SpSpot spot = { tiles[cell], tiles[cell], sp_layout_locate (layout, cell), .presence = 1,
                  .cell = cell };

  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    {
      int across = sp_direction_dx (side);
      int down = sp_direction_dy (side);

      if (get_neighbor (layout, tiles, cell, across, down)->kind == SP_TILE_WALL)
        spot.walls |= SP_SIDE (side);
      spot.joins |= joins (layout, tiles, cell, across, down) ? SP_SIDE (side) : 0;
      spot.joins |=
          joins (layout, tiles, cell, across - down, down + across) ? SP_CORNER (side) : 0;
    }
  return spot;
}

gboolean
sp_spot_is_under_head (const SpSpot *spot, const SpScene *scene)
{
  const SpOccupancy *cell = &scene->game->cells[spot->cell];

  return cell->segments > 0 && sp_snake_get_head (&scene->game->snakes[cell->snake]) == spot->cell;
}

void
sp_spot_stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  const SpLook *twist = sp_looks[spot->tile.twist != 0 ? spot->tile.twist : scene->viewer];
  SpTileHook *hook = spot->tile.kind == SP_TILE_WALL ? twist->wall : twist->tile;

  if (hook == NULL)
    hook = sp_looks[spot->tile.kind]->tile;
  if (hook != NULL)
    hook (scene, stamps, spot);
}

void
sp_spot_add (const SpSpot *spot, SpStamps *stamps, SpSprite sprite)
{
  sp_stamps_add (stamps, &sprite, spot->at, spot->presence, SP_STAMP_IN_FIELD);
}

static SpSpot
find_spot (const SpScene *scene, SpStamps *stamps, const SpGame *game, SpCell cell)
{
  SpSpot spot = sp_spot_new (sp_stamps_get_layout (stamps), game->tiles, cell);
  double glide = sp_quantize (sp_scene_get_glide (scene), 16);

  spot.covered = scene->game->cells[cell].segments > 0 || scene->game->cells[cell].crate > 0;
  if (game != scene->game)
    spot.presence = 1 - glide * glide;
  else if (scene->before->tiles[cell].kind != spot.tile.kind)
    spot.presence = sp_ease_out (glide);
  else
    spot.was = scene->before->tiles[cell];
  return spot;
}

void
sp_tiles_stamp (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;

  for (guint cell = 0; game->terrain != NULL && cell < game->board->n_cells; cell++)
    {
      gboolean changes = scene->before->tiles[cell].kind != game->tiles[cell].kind;
      SpSpot spot;

      if (changes)
        {
          spot = find_spot (scene, stamps, scene->before, cell);
          sp_spot_stamp (scene, stamps, &spot);
        }
      if (changes || game->tiles[cell].kind >= SP_FIRST_TILE)
        {
          spot = find_spot (scene, stamps, game, cell);
          sp_spot_stamp (scene, stamps, &spot);
        }
    }
}

void
sp_tiles_stamp_over (const SpScene *scene, SpStamps *stamps)
{
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    {
      const SpCellList *list = sp_game_list_tiles (scene->game, kind);

      for (guint i = 0; sp_looks[kind]->over_tile != NULL && i < list->count; i++)
        {
          SpSpot spot = find_spot (scene, stamps, scene->game, list->cells[i]);

          sp_looks[kind]->over_tile (scene, stamps, &spot);
        }
    }
}
