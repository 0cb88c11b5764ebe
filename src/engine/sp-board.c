#include "engine/sp-board.h"

#include <string.h>

static void
read_portals (SpBoard *board, const char *map)
{
  for (guint digit = 0; digit < SP_MAX_PORTALS; digit++)
    {
      const char *first = strchr (map, (int) ('0' + digit));

      if (first != NULL)
        board->portals[board->n_portals++] =
            (SpPortal){ digit, { (SpCell) (first - map), (SpCell) (strrchr (map, *first) - map) } };
    }
}

static void
read_map (SpBoard *board, const char *map)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      SpDirection direction;

      if (map[cell] == SP_MAP_WALL)
        board->tiles[cell] = SP_TILE_WALL;
      else if (g_ascii_isdigit (map[cell]))
        board->tiles[cell] = SP_TILE_PORTAL;
      else if (map[cell] == SP_MAP_EXIT)
        {
          board->tiles[cell] = SP_TILE_EXIT;
          board->exit = cell;
        }
      else if (sp_direction_from_arrow (map[cell], &direction) && board->n_starts < SP_MAX_SNAKES)
        board->starts[board->n_starts++] = (SpStart){ cell, direction };
    }
  read_portals (board, map);
}

/* Ends, because each step can be undone: a chain that began on the floor cannot fall into a loop
 * of portals. */
static SpCell
follow_portals (const SpBoard *board, SpCell from, SpDirection direction)
{
  SpCell cell = sp_board_get_neighbor (board, from, direction);

  while (cell != SP_NO_CELL && board->tiles[cell] == SP_TILE_PORTAL)
    {
      const SpPortal *portal = sp_board_find_portal (board, cell);

      cell = sp_board_get_neighbor (board, portal->ends[portal->ends[0] == cell], direction);
    }
  return cell;
}

static void
fill_steps (SpBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
      board->steps[cell * SP_N_DIRECTIONS + direction] =
          board->tiles[cell] == SP_TILE_FLOOR ? follow_portals (board, cell, direction)
                                              : SP_NO_CELL;
}

/* Most large boards are bare, and a file may hold thousands, so these are spared the search. */
static void
fill_bare_board (SpBoard *board)
{
  for (guint y = 0; y < board->height; y++)
    for (guint x = 0; x < board->width; x++)
      {
        SpCell cell = sp_board_cell (board, x, y);
        SpCell *steps = &board->steps[cell * SP_N_DIRECTIONS];
        gboolean on_edge = x == 0 || y == 0 || x == board->width - 1 || y == board->height - 1;

        steps[SP_DIRECTION_UP] = cell - board->width;
        steps[SP_DIRECTION_RIGHT] = cell + 1;
        steps[SP_DIRECTION_DOWN] = cell + board->width;
        steps[SP_DIRECTION_LEFT] = cell - 1;
        for (SpDirection direction = 0; on_edge && direction < SP_N_DIRECTIONS; direction++)
          steps[direction] = sp_board_get_neighbor (board, cell, direction);
        sp_cell_set_add (board->reachable, cell);
      }
  board->n_reachable = board->n_cells;
}

static void
reach (SpBoard *board, SpCell *found, SpCell cell)
{
  if (cell == SP_NO_CELL)
    return;

  if (cell == board->exit)
    board->exit_is_reachable = TRUE;
  else if (board->tiles[cell] == SP_TILE_FLOOR && !sp_cell_set_contains (board->reachable, cell))
    {
      sp_cell_set_add (board->reachable, cell);
      found[board->n_reachable++] = cell;
    }
}

static void
find_reachable (SpBoard *board)
{
  g_autofree SpCell *found = g_new (SpCell, board->n_cells);

  for (guint i = 0; i < board->n_starts; i++)
    reach (board, found, board->starts[i].head);
  for (guint i = 0; i < board->n_reachable; i++)
    for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
      reach (board, found, sp_board_step (board, found[i], direction));
}

SpBoard *
sp_board_new (const SpRules *rules)
{
  SpBoard *board = g_atomic_rc_box_new0 (SpBoard);

  board->width = rules->width;
  board->height = rules->height;
  board->n_cells = rules->width * rules->height;
  board->edges = rules->edges;
  board->exit = SP_NO_CELL;
  board->tiles = g_new0 (guint8, board->n_cells);
  board->steps = g_new (SpCell, (gsize) board->n_cells * SP_N_DIRECTIONS);
  board->reachable = g_new0 (SpCellWord, sp_cell_set_count_words (board->n_cells));

  if (rules->map != NULL)
    read_map (board, rules->map);
  if (board->n_starts == 0)
    board->starts[board->n_starts++] =
        (SpStart){ sp_board_cell (board, board->width / 2, board->height / 2), SP_DIRECTION_RIGHT };
  if (rules->map == NULL)
    fill_bare_board (board);
  else
    {
      fill_steps (board);
      find_reachable (board);
    }
  return board;
}

SpBoard *
sp_board_ref (const SpBoard *board)
{
  return g_atomic_rc_box_acquire ((SpBoard *) board);
}

static void
clear_board (gpointer data)
{
  SpBoard *board = data;

  g_free (board->reachable);
  g_free (board->steps);
  g_free (board->tiles);
}

void
sp_board_unref (SpBoard *board)
{
  g_atomic_rc_box_release_full (board, clear_board);
}

static gboolean
contains (const SpBoard *board, int x, int y)
{
  return x >= 0 && y >= 0 && x < (int) board->width && y < (int) board->height;
}

SpCell
sp_board_get_neighbor (const SpBoard *board, SpCell from, SpDirection direction)
{
  int x = sp_board_x (board, from) + sp_direction_dx (direction);
  int y = sp_board_y (board, from) + sp_direction_dy (direction);

  if (contains (board, x, y))
    return sp_board_cell (board, x, y);
  if (board->edges == SP_EDGES_KILL)
    return SP_NO_CELL;
  return sp_board_cell (board, (x + board->width) % board->width,
                        (y + board->height) % board->height);
}

const SpPortal *
sp_board_find_portal (const SpBoard *board, SpCell cell)
{
  for (guint i = 0; i < board->n_portals; i++)
    if (board->portals[i].ends[0] == cell || board->portals[i].ends[1] == cell)
      return &board->portals[i];
  return NULL;
}

/* The cell of a starting body that lies this far behind its head, or SP_NO_CELL off the board. */
static SpCell
get_cell_behind (const SpBoard *board, const SpStart *start, guint distance)
{
  int x = sp_board_x (board, start->head) - (int) distance * sp_direction_dx (start->direction);
  int y = sp_board_y (board, start->head) - (int) distance * sp_direction_dy (start->direction);

  return contains (board, x, y) ? sp_board_cell (board, x, y) : SP_NO_CELL;
}

static gboolean
is_under_earlier_snake (const SpBoard *board, const SpRules *rules, guint snake, SpCell cell)
{
  for (guint other = 0; other < snake; other++)
    for (guint i = 0; i < MIN (rules->start_length, SP_MAX_BOARD_SIDE); i++)
      if (get_cell_behind (board, &board->starts[other], i) == cell)
        return TRUE;
  return FALSE;
}

gboolean
sp_board_start_fits (const SpBoard *board, const SpRules *rules, guint snake)
{
  for (guint i = 0; i < rules->start_length; i++)
    {
      SpCell cell = get_cell_behind (board, &board->starts[snake], i);

      if (cell == SP_NO_CELL || board->tiles[cell] != SP_TILE_FLOOR
          || is_under_earlier_snake (board, rules, snake, cell))
        return FALSE;
      if (rules->map != NULL && sp_rules_get_legend_food (rules, rules->map[cell]) != NULL)
        return FALSE;
    }
  return TRUE;
}
