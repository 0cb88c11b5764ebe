#include "app/run/sp-clear-place.h"

#include <math.h>

/* What it costs to hide each thing. Any number of walls weigh less than one cell of a snake, and
 * one wall weighs more than leaving the board, since a map is studied before it is played. */
#define HEAD_COST 1e9
#define BODY_COST 1e6
#define THING_COST 50
#define WALL_COST 2
#define OUTSIDE_COST 1.5

#define BEST_HEIGHT 0.28
#define CLEARANCE 0.5 /* of a cell */
#define STEP 4

static double
get_cell_cost (const SpGame *game, SpCell cell)
{
  for (guint i = 0; i < game->n_snakes; i++)
    {
      const SpSnake *snake = &game->snakes[i];
      SpCell head = sp_snake_get_head (snake);

      if (cell == head || cell == sp_board_step (game->board, head, snake->direction))
        return HEAD_COST;
    }
  if (game->cells[cell].segments > 0)
    return BODY_COST;
  if (game->tiles[cell].kind == SP_TILE_WALL)
    return WALL_COST;
  return game->cells[cell].food > 0 || game->cells[cell].crate > 0
                 || game->tiles[cell].kind != SP_TILE_FLOOR
             ? THING_COST
             : 0;
}

/* For each row, what lies between the rectangle's left and right. The caller frees it. */
static double *
weigh_rows (const SpGame *game, const graphene_rect_t *first_cell, const GdkRectangle *rectangle)
{
  const SpBoard *board = game->board;
  double *costs = g_new0 (double, board->height);
  double side = first_cell->size.width;

  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      double left = first_cell->origin.x + side * sp_board_x (board, cell);

      if (left + side > rectangle->x && left < rectangle->x + rectangle->width)
        costs[sp_board_y (board, cell)] += get_cell_cost (game, cell);
    }
  return costs;
}

int
sp_find_clear_place (SpBoardView *view, const SpGame *game, const GdkRectangle *rectangle)
{
  int lowest = gtk_widget_get_height (GTK_WIDGET (view)) - rectangle->height;
  g_autofree double *row_costs = NULL;
  graphene_rect_t first_cell;
  double least = G_MAXDOUBLE;
  int best = 0;

  if (!sp_board_view_get_cell_bounds (view, 0, &first_cell))
    return 0;

  row_costs = weigh_rows (game, &first_cell, rectangle);
  for (int y = 0; y <= lowest; y += STEP)
    {
      double n_rows = game->board->height;
      double top = ((float) y - first_cell.origin.y) / first_cell.size.height;
      double bottom = top + (double) rectangle->height / first_cell.size.height;
      double cost = fabs ((top + bottom) / 2 / n_rows - BEST_HEIGHT)
                    + (top < 0 || bottom > n_rows ? OUTSIDE_COST : 0);

      for (int row = (int) MAX (top - CLEARANCE, 0); row < MIN (bottom + CLEARANCE, n_rows); row++)
        cost += row_costs[row];
      if (cost < least)
        {
          least = cost;
          best = y;
        }
    }
  return best;
}
