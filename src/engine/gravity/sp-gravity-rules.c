/* What a game's rules and board mean under gravity. */

#include "engine/gravity/sp-gravity-play.h"

#include <stdlib.h>

static SpGravityTile
convert_tile (const SpTile *tile)
{
  static const SpGravityTileKind kinds[SP_FIRST_TWIST] = {
    [SP_TILE_WALL] = SP_GRAVITY_TILE_WALL,   [SP_TILE_SPIKES] = SP_GRAVITY_TILE_SPIKES,
    [SP_TILE_EXIT] = SP_GRAVITY_TILE_EXIT,   [SP_TILE_PORTAL] = SP_GRAVITY_TILE_PORTAL,
    [SP_TILE_KEY] = SP_GRAVITY_TILE_KEY,     [SP_TILE_CRUMBLE] = SP_GRAVITY_TILE_CRUMBLE,
    [SP_TILE_PLATE] = SP_GRAVITY_TILE_PLATE, [SP_TILE_DOOR] = SP_GRAVITY_TILE_DOOR,
  };
  SpGravityTile converted = { kinds[tile->kind], 0, NULL };

  if (tile->kind == SP_TILE_PORTAL)
    converted.group = tile->digit;
  else if (tile->kind == SP_TILE_KEY || tile->kind == SP_TILE_PLATE || tile->kind == SP_TILE_DOOR)
    converted.group = tile->group - 1;
  return converted;
}

gboolean
sp_gravity_supports (const SpTile *tile)
{
  /* Spikes may not come and go. */
  if (tile->kind == SP_TILE_SPIKES)
    return tile->settings[0] == 0;
  return tile->kind < SP_FIRST_TILE || tile->kind == SP_TILE_CRATE
         || convert_tile (tile).kind != SP_GRAVITY_TILE_AIR;
}

/* Shares out @cells, which has room for every cell of the board, among the pieces. */
static void
describe_pieces (const SpGame *game, SpGravityShape *pieces, guint *cells)
{
  const SpCellList *crate_cells = sp_game_list_tiles (game, SP_TILE_CRATE);
  SpGravityShape *crates = pieces + game->n_snakes;

  for (guint i = 0; i < game->n_snakes; i++)
    {
      pieces[i] = (SpGravityShape){ cells, game->snakes[i].length };
      for (guint j = 0; j < pieces[i].length; j++)
        *cells++ = sp_snake_get_segment (&game->snakes[i], j)->cell;
    }

  for (guint i = 0; i < crate_cells->count; i++)
    crates[game->cells[crate_cells->cells[i]].crate - 1].length++;
  for (guint i = 0; i < game->n_placed_crates; i++)
    {
      cells += crates[i].length;
      crates[i].cells = cells;
    }
  for (guint i = crate_cells->count; i-- > 0;)
    *(guint *) --crates[game->cells[crate_cells->cells[i]].crate - 1].cells = crate_cells->cells[i];
}

SpGravityLevel *
sp_gravity_level_new_for_game (const SpGame *game)
{
  const SpBoard *board = game->board;
  const SpGoal *goal = &game->rules->goal;
  g_autofree SpGravityTile *tiles = g_new (SpGravityTile, board->n_cells);
  g_autofree SpGravityShape *pieces =
      g_new0 (SpGravityShape, game->n_snakes + game->n_placed_crates);
  g_autofree guint *cells = g_new (guint, board->n_cells);

  for (guint cell = 0; cell < board->n_cells; cell++)
    tiles[cell] = convert_tile (&board->tiles[cell]);
  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    tiles[food->cell] = (SpGravityTile){ SP_GRAVITY_TILE_FOOD, 0, &game->rules->foods[food->type] };
  describe_pieces (game, pieces, cells);

  return sp_gravity_level_new (&(SpGravityDescription){
      .width = board->width,
      .height = board->height,
      .tiles = tiles,
      .pieces = pieces,
      .n_snakes = game->n_snakes,
      .n_crates = game->n_placed_crates,
      .goal = { .eat = goal->eat,
                .score = goal->score,
                .length = goal->length,
                .moves = goal->survive_ticks,
                .clear = goal->clear,
                .plates = goal->plates },
  });
}

typedef struct
{
  SpBoard *board;
  SpCell *found;
} Flood;

static void
reach (Flood *flood, int x, int y)
{
  SpBoard *board = flood->board;
  SpCell cell = sp_board_cell (board, x, y);

  if ((guint) x >= board->width || (guint) y >= board->height
      || board->tiles[cell].kind == SP_TILE_WALL || board->tiles[cell].kind == SP_TILE_SPIKES
      || sp_cell_set_contains (board->reachable, cell))
    return;

  sp_cell_set_add (board->reachable, cell);
  flood->found[board->n_reachable++] = cell;
}

static guint64
find_longest_snake (const SpBoard *board, const SpRules *rules)
{
  guint64 length = 0;

  for (guint i = 0; i < board->n_starts; i++)
    length = MAX (length, sp_rules_get_start_length (rules, i));
  for (guint cell = 0; cell < board->n_cells; cell++)
    if (sp_map_get_tile (rules, cell).kind == SP_TILE_FOOD)
      length += rules->foods[sp_map_get_tile (rules, cell).food].grow;
  return length;
}

/* A portal carries the head from wherever the body could touch it, even to the far side of a wall.
 */
void
sp_gravity_find_reachable (SpBoard *board, const SpRules *rules)
{
  g_autofree SpCell *found = g_new (SpCell, board->n_cells);
  guint64 longest = find_longest_snake (board, rules);
  Flood flood = { board, found };

  for (guint i = 0; i < board->n_starts; i++)
    reach (&flood, sp_board_x (board, board->starts[i].head),
           sp_board_y (board, board->starts[i].head));

  for (guint i = 0; i < board->n_reachable; i++)
    {
      int x = sp_board_x (board, found[i]);
      int y = sp_board_y (board, found[i]);

      for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
        reach (&flood, x + sp_direction_dx (way), y + sp_direction_dy (way));
      for (guint end = 0; end < 2 * board->n_portals; end++)
        {
          const SpCell *ends = board->portals[end / 2].ends;
          int dx = x - sp_board_x (board, ends[end % 2]);
          int dy = y - sp_board_y (board, ends[end % 2]);

          if ((guint) (abs (dx) + abs (dy)) < longest)
            reach (&flood, sp_board_x (board, ends[1 - end % 2]) + dx,
                   sp_board_y (board, ends[1 - end % 2]) + dy);
        }
    }
  board->exit_is_reachable =
      board->exit != SP_NO_CELL && sp_cell_set_contains (board->reachable, board->exit);
}
