#include "engine/sp-board.h"

#include "engine/gravity/sp-gravity-play.h"

#include <stdlib.h>

static void
note_portal_end (SpBoard *board, guint digit, SpCell cell)
{
  guint index = 0;

  while (index < board->n_portals && board->portals[index].digit < digit)
    index++;
  if (index == board->n_portals || board->portals[index].digit != digit)
    {
      for (guint i = board->n_portals++; i > index; i--)
        board->portals[i] = board->portals[i - 1];
      board->portals[index] = (SpPortal){ digit, { cell, cell } };
    }
  board->portals[index].ends[1] = cell;
}

/* Notes what the map has, and leaves floor where it has something that is not terrain. */
static void
survey_map (SpBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      SpTile *tile = &board->tiles[cell];

      if (tile->kind == SP_TILE_PORTAL)
        note_portal_end (board, tile->digit, cell);
      else if (tile->kind == SP_TILE_EXIT)
        board->exit = cell;
      else if (tile->kind == SP_TILE_HEAD && board->n_starts < SP_MAX_PLAYERS)
        board->starts[board->n_starts++] = (SpStart){ cell, tile->direction };

      if (tile->kind == SP_TILE_HEAD || tile->kind == SP_TILE_FOOD || tile->kind == SP_TILE_UNKNOWN
          || tile->kind == SP_TILE_CRATE)
        *tile = (SpTile){ .kind = SP_TILE_FLOOR };
    }
}

static gboolean
can_stand_on (const SpBoard *board, SpCell cell)
{
  SpMechanicId kind = board->tiles[cell].kind;

  return kind == SP_TILE_FLOOR || kind >= SP_FIRST_TILE;
}

/* Ends, because each step can be undone: a chain that began on the floor cannot fall into a loop
 * of portals. */
static SpCell
follow_portals (const SpBoard *board, SpCell from, SpDirection direction)
{
  SpCell cell = sp_board_get_neighbor (board, from, direction);

  while (cell != SP_NO_CELL && board->tiles[cell].kind == SP_TILE_PORTAL)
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
          can_stand_on (board, cell) ? follow_portals (board, cell, direction) : SP_NO_CELL;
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
  if (cell == board->exit)
    board->exit_is_reachable = TRUE;
  else if (can_stand_on (board, cell) && !sp_cell_set_contains (board->reachable, cell))
    {
      sp_cell_set_add (board->reachable, cell);
      found[board->n_reachable++] = cell;
    }
}

/* For each cell, another on which a twist can put a head from there, or SP_NO_CELL. */
static SpCell *
list_jumps (const SpBoard *board, const SpRules *rules)
{
  SpCell *jumps = memset (g_new (SpCell, board->n_cells), 0xff, board->n_cells * sizeof (SpCell));

  for (SpMechanicSet left = sp_rules_get_twists (rules); left != 0;)
    {
      const SpMechanic *twist = sp_mechanics[sp_mechanic_set_pop (&left)];

      if (twist->list_jumps != NULL)
        twist->list_jumps (rules, board, jumps);
    }
  return jumps;
}

static void
find_reachable (SpBoard *board, const SpRules *rules)
{
  g_autofree SpCell *jumps = list_jumps (board, rules);
  g_autofree SpCell *found = g_new (SpCell, board->n_cells);

  for (guint i = 0; i < board->n_starts; i++)
    reach (board, found, board->starts[i].head);
  for (guint i = 0; i < board->n_reachable; i++)
    {
      if (jumps[found[i]] != SP_NO_CELL)
        reach (board, found, jumps[found[i]]);
      for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
        {
          SpCell next = sp_board_step (board, found[i], direction);

          if (next != SP_NO_CELL && !sp_tile_always_bars (&board->tiles[next], direction))
            reach (board, found, next);
        }
    }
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
  board->tiles = sp_map_read (rules);
  board->steps = g_new (SpCell, (gsize) board->n_cells * SP_N_DIRECTIONS);
  board->reachable = g_new0 (SpCellWord, sp_cell_set_count_words (board->n_cells));

  if (rules->map != NULL)
    survey_map (board);
  if (board->n_starts == 0)
    board->starts[board->n_starts++] =
        (SpStart){ sp_board_cell (board, board->width / 2, board->height / 2), SP_DIRECTION_RIGHT };
  if (rules->map == NULL)
    fill_bare_board (board);
  else
    {
      fill_steps (board);
      if (sp_rules_has_gravity (rules))
        sp_gravity_find_reachable (board, rules);
      else
        find_reachable (board, rules);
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

static inline SpCell
find_cell (const SpBoard *board, int x, int y)
{
  if (contains (board, x, y))
    return sp_board_cell (board, x, y);
  if (board->edges == SP_EDGES_KILL)
    return SP_NO_CELL;
  return sp_board_cell (board, (x + board->width) % board->width,
                        (y + board->height) % board->height);
}

SpCell
sp_board_get_neighbor (const SpBoard *board, SpCell from, SpDirection direction)
{
  return find_cell (board, sp_board_x (board, from) + sp_direction_dx (direction),
                    sp_board_y (board, from) + sp_direction_dy (direction));
}

void
sp_board_get_ring (const SpBoard *board, SpCell cell, SpCell ring[SP_RING_SIZE])
{
  static const int dx[SP_RING_SIZE] = { 0, 1, 1, 1, 0, -1, -1, -1 };
  static const int dy[SP_RING_SIZE] = { -1, -1, 0, 1, 1, 1, 0, -1 };
  int x = sp_board_x (board, cell);
  int y = sp_board_y (board, cell);

  for (guint i = 0; i < SP_RING_SIZE; i++)
    ring[i] = find_cell (board, x + dx[i], y + dy[i]);
}

guint
sp_board_get_distance (const SpBoard *board, SpCell one, SpCell other)
{
  guint across = abs (sp_board_x (board, one) - sp_board_x (board, other));
  guint down = abs (sp_board_y (board, one) - sp_board_y (board, other));

  if (board->edges == SP_EDGES_WRAP)
    return MIN (across, board->width - across) + MIN (down, board->height - down);
  return across + down;
}

const SpPortal *
sp_board_find_portal (const SpBoard *board, SpCell cell)
{
  for (guint i = 0; i < board->n_portals; i++)
    if (board->portals[i].ends[0] == cell || board->portals[i].ends[1] == cell)
      return &board->portals[i];
  return NULL;
}

/* Whether a starting body may go on from this cell to the next. A straight one keeps to the bare
 * floor and never wraps. */
static gboolean
body_may_step (const SpBoard *board, const SpRules *rules, SpCell from, SpDirection direction)
{
  SpCell cell = sp_board_get_neighbor (board, from, direction);

  if (rules->bodies != NULL)
    return cell != SP_NO_CELL && sp_mechanics[sp_map_get_tile (rules, cell).kind]->bears_start;
  return contains (board, sp_board_x (board, from) + sp_direction_dx (direction),
                   sp_board_y (board, from) + sp_direction_dy (direction))
         && board->tiles[cell].kind == SP_TILE_FLOOR
         && sp_map_get_tile (rules, cell).kind != SP_TILE_FOOD
         && sp_map_get_tile (rules, cell).kind != SP_TILE_CRATE;
}

static void
trace_body (const SpBoard *board, const SpRules *rules, guint snake, SpCellWord *taken,
            GArray *body)
{
  const SpStart *start = &board->starts[snake];
  gboolean is_bent = rules->bodies != NULL && snake < g_strv_length (rules->bodies);
  guint length = sp_rules_get_start_length (rules, snake);
  SpSegment segment = { .cell = start->head, .direction = start->direction };
  SpMechanicId under_head = sp_map_get_tile (rules, start->head).kind;
  gboolean fits =
      under_head == SP_TILE_HEAD || under_head == SP_TILE_FLOOR || under_head == SP_TILE_UNKNOWN;

  g_array_set_size (body, 0);
  while (fits && !sp_cell_set_contains (taken, segment.cell))
    {
      SpDirection back = sp_direction_opposite (segment.direction);

      fits = body->len + 1 < length
             && (!is_bent || sp_direction_from_letter (rules->bodies[snake][body->len], &back))
             && body_may_step (board, rules, segment.cell, back);
      segment.direction = sp_direction_opposite (back);
      sp_cell_set_add (taken, segment.cell);
      g_array_append_val (body, segment);
      segment.cell = sp_board_get_neighbor (board, segment.cell, back);
    }
}

GArray *
sp_board_trace_start (const SpBoard *board, const SpRules *rules, guint snake)
{
  g_autofree SpCellWord *taken = g_new0 (SpCellWord, sp_cell_set_count_words (board->n_cells));
  GArray *body = g_array_new (FALSE, FALSE, sizeof (SpSegment));

  for (guint i = 0; i <= snake; i++)
    trace_body (board, rules, i, taken, body);
  return body;
}
