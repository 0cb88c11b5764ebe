#include "engine/sp-placing.h"

/* The food is on the board all along, hidden on its plate. Any of the crates serves any plate. */

static gboolean
is_own_crate (const SpGame *game, SpCell cell)
{
  return game->cells[cell].crate > game->n_placed_crates;
}

static gboolean
is_own_plate (const SpGame *game, SpCell cell)
{
  return game->tiles[cell].kind == SP_TILE_PLATE && game->tiles[cell].twist == SP_TWIST_DELIVERIES;
}

static gboolean
is_clear (const SpGame *game, SpCell cell, SpCell crate)
{
  return cell == crate || sp_game_is_open (game, cell);
}

static guint
measure_to_plate (const SpGame *game, SpCell cell)
{
  const SpCellList *plates = sp_game_list_tiles (game, SP_TILE_PLATE);

  return plates->count > 0 ? sp_board_get_distance (game->board, cell, plates->cells[0]) : 0;
}

/* Whether some line of pushes takes the crate to a plate, with room behind it for each. The push
 * that gets nearest to one is followed first, so that an open board is not flooded. */
static gboolean
can_deliver (const SpGame *game, SpCell crate)
{
  SpCellWord *reached = game->scratch->marks;
  SpCell *stack = game->scratch->distances;
  guint depth = 1;

  sp_cell_set_clear (reached, game->scratch->n_words);
  sp_cell_set_add (reached, crate);
  stack[0] = crate;
  while (depth > 0)
    {
      SpCell from = stack[--depth];
      guint nearest = G_MAXUINT;

      for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
        {
          SpCell behind = sp_board_get_neighbor (game->board, from, sp_direction_opposite (way));
          SpCell next = sp_board_get_neighbor (game->board, from, way);
          guint distance;

          if (!sp_game_bears_crate (game, next) || sp_cell_set_contains (reached, next)
              || !is_clear (game, next, crate) || !is_clear (game, behind, crate))
            continue;
          if (is_own_plate (game, next))
            return TRUE;

          sp_cell_set_add (reached, next);
          distance = measure_to_plate (game, next);
          stack[depth++] = next;
          if (distance < nearest)
            nearest = distance;
          else
            {
              stack[depth - 1] = stack[depth - 2];
              stack[depth - 2] = next;
            }
        }
    }
  return FALSE;
}

static gboolean
can_take_crate (const SpGame *game, SpCell cell)
{
  return sp_game_has_room_round (game, cell) && can_deliver (game, cell);
}

/* The lowest that no crate has. */
static guint
find_number (const SpGame *game)
{
  const SpCellList *crates = sp_game_list_tiles (game, SP_TILE_CRATE);
  SpCellWord *taken = game->scratch->marks;
  guint index = 0;

  sp_cell_set_clear (taken, game->scratch->n_words);
  for (guint i = 0; i < crates->count; i++)
    sp_cell_set_add (taken, game->cells[crates->cells[i]].crate - 1);
  while (index < game->n_placed_crates || sp_cell_set_contains (taken, index))
    index++;
  return index + 1;
}

static gboolean
add_crate (SpGame *game)
{
  SpCell cell = sp_game_pick_cell (game, can_take_crate);

  if (cell != SP_NO_CELL)
    {
      sp_game_set_crate (game, cell, find_number (game), 0);
      sp_game_announce (game, "deliveries", cell);
    }
  return cell != SP_NO_CELL;
}

/* One of the map's crates may have been pushed onto the plate. With nowhere else for the food to
 * go, it expires. */
static void
move_from_under_crate (SpGame *game, SpFood *food)
{
  SpCell cell = sp_game_pick_cell (game, NULL);

  if (cell != SP_NO_CELL)
    sp_game_move_food (game, food, cell);
  else
    game->next_expiry_tick = food->last_tick = game->tick;
}

static void
reveal (SpGame *game, SpFood *food)
{
  food->marks.hidden = FALSE;
  food->born_tick = game->tick;
  if (is_own_plate (game, food->cell))
    sp_game_clear_tile (game, food->cell);
  if (game->cells[food->cell].crate > 0)
    move_from_under_crate (game, food);
}

static void
box_up (SpGame *game, SpFood *food)
{
  if (food->origin == SP_FOOD_SPECIAL || !sp_game_settle_food (game, food, sp_game_has_room_round))
    return;

  food->marks.hidden = TRUE;
  sp_game_set_tile (
      game, food->cell,
      (SpTile){ .kind = SP_TILE_PLATE, .twist = SP_TWIST_DELIVERIES, .settings = { 1 } });
  if (!add_crate (game))
    reveal (game, food);
}

/* Returns how many are still hidden. */
static guint
open_delivered (SpGame *game)
{
  guint n_hidden = 0;

  for (SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (food->marks.hidden && is_own_crate (game, food->cell))
      {
        sp_game_set_crate (game, food->cell, 0, 0);
        reveal (game, food);
        sp_game_announce (game, "delivered", food->cell);
      }
    else if (food->marks.hidden)
      {
        sp_food_keep_fresh (food);
        n_hidden++;
      }
  return n_hidden;
}

/* Only something that a mechanic did on this tick can have made a crate stuck. */
static gboolean
has_anything_changed (const SpGame *game)
{
  for (guint i = 0; i < game->n_events; i++)
    if (game->events[i].type == SP_EVENT_MECHANIC)
      return TRUE;
  return FALSE;
}

/* Takes away the crates that are stuck or not needed. Returns how many are left. */
static guint
sort_out_crates (SpGame *game, guint n_needed)
{
  const SpCellList *crates = sp_game_list_tiles (game, SP_TILE_CRATE);
  gboolean may_be_stuck = has_anything_changed (game);
  guint n_kept = 0;

  for (guint i = crates->count; i-- > 0;)
    {
      SpCell cell = crates->cells[i];

      if (!is_own_crate (game, cell))
        continue;
      if (n_kept == n_needed
          || (may_be_stuck && sp_game_count_open_sides (game, cell) < SP_N_DIRECTIONS
              && !can_deliver (game, cell)))
        sp_game_set_crate (game, cell, 0, 0);
      else
        n_kept++;
    }
  return n_kept;
}

static void
tend (SpGame *game)
{
  guint n_hidden = open_delivered (game);
  guint n_short = n_hidden - sort_out_crates (game, n_hidden);

  while (n_short > 0 && add_crate (game))
    n_short--;
  for (SpFood *food = game->foods; n_short > 0; food++)
    if (food->marks.hidden)
      {
        reveal (game, food);
        n_short--;
      }
  sp_game_tend_new_meals (game, SP_TWIST_DELIVERIES, box_up);
}

static void
stop (SpGame *game)
{
  sort_out_crates (game, 0);
  for (SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (food->marks.hidden)
      reveal (game, food);
  sp_game_forget_meals (game, SP_TWIST_DELIVERIES);
}

static gboolean
withholds (const SpGame *game, const SpFood *food)
{
  return food->marks.hidden;
}

const SpMechanic sp_mechanic_deliveries = {
  .id = "deliveries",
  .name = N_ ("Deliveries"),
  .help = N_ ("Food comes in a crate. Push it onto its plate to open it."),
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_TURNS,
  .places = SP_BIT (SP_TILE_CRATE) | SP_BIT (SP_TILE_PLATE),
  .refuses = SP_BIT (SP_TWIST_LOCKS) | SP_BIT (SP_TWIST_SHIELDS),
  .on = { [SP_ON_REFILLED] = tend, [SP_ON_STOP] = stop },
  .withholds_food = withholds,
};
