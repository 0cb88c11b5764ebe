#include "engine/sp-placing.h"

#include <string.h>

/* Blind draws to try before every cell is tested. */
#define QUICK_DRAWS 12
/* Keeps a tick short on a board with thousands of foods. The rest are tended on later ticks. */
#define MAX_MEALS_A_TICK 32

gboolean
sp_game_is_open (const SpGame *game, SpCell cell)
{
  const SpMechanic *kind;
  const SpFood *food;

  if (cell == SP_NO_CELL || !sp_cell_set_contains (game->board->reachable, cell))
    return FALSE;
  if (sp_cell_set_contains (game->free_cells, cell))
    return TRUE;

  kind = sp_mechanics[game->tiles[cell].kind];
  food = sp_game_get_food_at (game, cell);
  return kind->meet == NULL && kind->lead == NULL && game->cells[cell].crate == 0
         && (food == NULL || (food->marks.key == 0 && food->marks.shields == 0));
}

guint
sp_game_count_open_sides (const SpGame *game, SpCell cell)
{
  guint count = 0;

  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    count += sp_game_is_open (game, sp_board_step (game->board, cell, direction));
  return count;
}

static gboolean
is_bare (const SpGame *game, SpCell cell)
{
  return sp_cell_set_contains (game->floor, cell) && game->cells[cell].food == 0;
}

gboolean
sp_game_has_room_round (const SpGame *game, SpCell cell)
{
  SpCell ring[SP_RING_SIZE];

  sp_board_get_ring (game->board, cell, ring);
  for (guint i = 0; i < SP_RING_SIZE; i++)
    if (ring[i] == SP_NO_CELL || !is_bare (game, ring[i]))
      return FALSE;
  return TRUE;
}

static gboolean
leads_elsewhere (const SpGame *game, SpCell cell)
{
  return cell != SP_NO_CELL
         && (game->tiles[cell].kind == SP_TILE_PORTAL || game->tiles[cell].kind == SP_TILE_EXIT);
}

gboolean
sp_game_might_cut (const SpGame *game, SpCell cell)
{
  SpCell ring[SP_RING_SIZE];
  gboolean open[SP_RING_SIZE];
  guint n_arcs = 0;

  sp_board_get_ring (game->board, cell, ring);
  for (guint i = 0; i < SP_RING_SIZE; i++)
    open[i] = sp_game_is_open (game, ring[i]);

  /* An arc of open cells ends at each neighbour that is not joined to the next by their corner. */
  for (guint i = 0; i < SP_RING_SIZE; i += 2)
    {
      if (leads_elsewhere (game, ring[i]))
        return TRUE;
      n_arcs += open[i] && !(open[i + 1] && open[(i + 2) % SP_RING_SIZE]);
    }
  return n_arcs > 1;
}

const SpCellWord *
sp_game_flood (const SpGame *game, SpCell from, SpCell closed)
{
  SpCellWord *reached = game->scratch->candidates;
  SpCell *queue = game->scratch->distances;
  guint n_found = 1;

  sp_cell_set_clear (reached, game->scratch->n_words);
  sp_cell_set_add (reached, from);
  queue[0] = from;
  for (guint i = 0; i < n_found; i++)
    for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
      {
        SpCell next = sp_board_step (game->board, queue[i], direction);

        if (next != closed && sp_game_is_open (game, next) && !sp_cell_set_contains (reached, next))
          {
            sp_cell_set_add (reached, next);
            queue[n_found++] = next;
          }
      }
  return reached;
}

gboolean
sp_game_would_cut (const SpGame *game, SpCell cell)
{
  const SpCellWord *reached = NULL;

  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    {
      SpCell next = sp_board_step (game->board, cell, direction);

      if (next == game->board->exit && next != SP_NO_CELL)
        return TRUE;
      if (next == cell || !sp_game_is_open (game, next))
        continue;
      if (reached == NULL)
        reached = sp_game_flood (game, next, cell);
      else if (!sp_cell_set_contains (reached, next))
        return TRUE;
    }
  return FALSE;
}

gboolean
sp_game_would_leave_dead_end (const SpGame *game, SpCell cell)
{
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    {
      SpCell next = sp_board_step (game->board, cell, direction);

      if (sp_game_is_open (game, next) && sp_game_count_open_sides (game, next) <= 2)
        return TRUE;
    }
  return FALSE;
}

gboolean
sp_game_can_block (const SpGame *game, SpCell cell)
{
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    {
      SpCell next = sp_board_get_neighbor (game->board, cell, direction);

      if (next != SP_NO_CELL && !is_bare (game, next) && game->tiles[next].kind != SP_TILE_WALL
          && game->tiles[next].kind != SP_TILE_RISING)
        return FALSE;
    }
  return !sp_game_might_cut (game, cell) && !sp_game_would_leave_dead_end (game, cell);
}

gboolean
sp_game_can_stand_alone (const SpGame *game, SpCell cell)
{
  SpCell ring[SP_RING_SIZE];

  sp_board_get_ring (game->board, cell, ring);
  for (guint i = 0; i < SP_RING_SIZE; i++)
    if (ring[i] != SP_NO_CELL && !sp_cell_set_contains (game->floor, ring[i]))
      return FALSE;
  return sp_game_can_block (game, cell);
}

const SpCellWord *
sp_game_find_clear_cells (const SpGame *game)
{
  SpCellWord *clear = game->scratch->candidates;

  memset (clear, 0xff, game->scratch->n_words * sizeof (SpCellWord));
  sp_game_keep_clear_of_heads (game, clear);
  return clear;
}

static SpCell
draw_member (SpGame *game, const SpCellWord *set)
{
  guint count = sp_cell_set_count (set, game->scratch->n_words);

  return count > 0 ? sp_cell_set_get_nth (set, sp_random_below (&game->random, count)) : SP_NO_CELL;
}

SpCell
sp_game_pick_cell (SpGame *game, SpCellTest test)
{
  guint n_words = game->scratch->n_words;
  SpCellWord *cells = memcpy (game->scratch->allowed, game->free_cells, n_words * sizeof *cells);

  sp_game_keep_clear_of_heads (game, cells);
  for (guint i = 0; i < QUICK_DRAWS; i++)
    {
      SpCell cell = draw_member (game, cells);

      if (cell == SP_NO_CELL || test == NULL || test (game, cell))
        return cell;
    }

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    if (sp_cell_set_contains (cells, cell) && !test (game, cell))
      sp_cell_set_remove (cells, cell);
  return draw_member (game, cells);
}

SpCell
sp_game_place_tile (SpGame *game, SpMechanicId twist, SpTile tile, SpCellTest test)
{
  SpCell cell = sp_game_pick_cell (game, test);

  if (cell != SP_NO_CELL)
    {
      tile.twist = twist;
      sp_game_set_tile (game, cell, tile);
      sp_game_announce (game, sp_mechanics[twist]->id, cell);
    }
  return cell;
}

gboolean
sp_game_settle_food (SpGame *game, SpFood *food, SpCellTest test)
{
  SpCell cell;

  if (game->cells[food->cell].segments == 0
      && sp_cell_set_contains (sp_game_find_clear_cells (game), food->cell)
      && test (game, food->cell))
    return TRUE;

  cell = food->origin != SP_FOOD_PLACED ? sp_game_pick_cell (game, test) : SP_NO_CELL;
  if (cell != SP_NO_CELL)
    sp_game_move_food (game, food, cell);
  return cell != SP_NO_CELL;
}

static gboolean
has_unshielded_way_in (const SpGame *game, const SpFood *food, SpCell cell)
{
  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    if (!(food->marks.shields >> side & 1)
        && sp_game_is_open (game, sp_board_step (game->board, cell, side)))
      return TRUE;
  return FALSE;
}

gboolean
sp_game_food_can_drift (const SpGame *game, const SpFood *food, SpCell cell)
{
  if (cell == SP_NO_CELL || !sp_cell_set_contains (game->free_cells, cell) || food->marks.hidden)
    return FALSE;
  if (sp_game_food_is_meal (game, food) && food->marks.key == 0 && food->marks.shields == 0)
    return TRUE;
  return sp_cell_set_contains (sp_game_find_clear_cells (game), cell)
         && !sp_game_might_cut (game, cell) && has_unshielded_way_in (game, food, cell);
}

void
sp_game_tend_new_meals (SpGame *game, SpMechanicId twist, void (*tend) (SpGame *game, SpFood *food))
{
  guint n_tended = 0;

  for (SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (!(food->seen_by >> (twist - SP_FIRST_TWIST) & 1) && sp_game_food_is_meal (game, food))
      {
        sp_food_mark_seen (food, twist);
        tend (game, food);
        if (++n_tended == MAX_MEALS_A_TICK)
          return;
      }
}

void
sp_game_forget_meals (SpGame *game, SpMechanicId twist)
{
  for (guint i = 0; i < game->n_foods; i++)
    game->foods[i].seen_by &= ~(1u << (twist - SP_FIRST_TWIST));
}

gboolean
sp_game_is_nth_meal (SpGame *game, SpMechanicId twist, guint every)
{
  guint *meals = sp_game_get_twist_state (game, twist);
  gboolean is_due = *meals == 0;

  *meals = (*meals + 1) % every;
  return is_due;
}

gboolean
sp_tile_bears_any_crate (const SpTile *tile)
{
  return TRUE;
}
