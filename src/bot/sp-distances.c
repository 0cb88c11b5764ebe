#include "bot/sp-distances.h"

#include <string.h>

#define MAX_BYTES (48 << 20)

/* A pose is a cell and a direction: cell * SP_N_DIRECTIONS + direction. */
struct _SpDistances
{
  SpBoard *board;
  SpMetric metric;
  guint n_poses;
  SpCell *came_from; /* for a pose, the floor that a head left to get there, or SP_NO_CELL */
  guint16 **tables;  /* for a target cell, the distance from each pose; or NULL */
  GQueue targets;    /* of the tables, oldest first */
  guint *queue;
};

static gboolean
is_deadly (const SpGame *game, SpCell cell)
{
  const SpFood *food = sp_game_get_food_at (game, cell);

  return food != NULL && food->origin == SP_FOOD_PLACED && game->rules->foods[food->type].lethal;
}

SpDistances *
sp_distances_new (const SpGame *game, SpMetric metric)
{
  SpDistances *distances = g_new0 (SpDistances, 1);
  const SpBoard *board = game->board;

  distances->board = sp_board_ref (board);
  distances->metric = metric;
  distances->n_poses = board->n_cells * SP_N_DIRECTIONS;
  distances->came_from = g_new (SpCell, distances->n_poses);
  distances->tables = g_new0 (guint16 *, board->n_cells);
  distances->queue = g_new (guint, distances->n_poses);

  memset (distances->came_from, 0xff, distances->n_poses * sizeof (SpCell));
  for (guint cell = 0; cell < board->n_cells; cell++)
    for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
      {
        SpCell next = sp_board_step (board, cell, direction);

        if (next != SP_NO_CELL && !is_deadly (game, cell)
            && !sp_tile_always_bars (&board->tiles[next], direction))
          distances->came_from[next * SP_N_DIRECTIONS + direction] = cell;
      }
  return distances;
}

void
sp_distances_free (SpDistances *distances)
{
  for (guint cell = 0; cell < distances->board->n_cells; cell++)
    g_free (distances->tables[cell]);
  g_queue_clear (&distances->targets);
  g_free (distances->tables);
  g_free (distances->queue);
  g_free (distances->came_from);
  sp_board_unref (distances->board);
  g_free (distances);
}

/* Where only turns cost, every pose straight behind this one is as near. */
static guint
reach (SpDistances *distances, guint16 *table, guint n_queued, SpCell cell, SpDirection direction,
       guint distance)
{
  while (cell != SP_NO_CELL && table[cell * SP_N_DIRECTIONS + direction] == SP_UNREACHABLE)
    {
      guint pose = cell * SP_N_DIRECTIONS + direction;

      table[pose] = MIN (distance, SP_UNREACHABLE - 1);
      distances->queue[n_queued++] = pose;
      cell = distances->metric == SP_METRIC_TURNS ? distances->came_from[pose] : SP_NO_CELL;
    }
  return n_queued;
}

static gboolean
can_leave (const SpDistances *distances, SpCell cell, SpDirection heading, SpDirection way)
{
  const SpTile *tile = cell != SP_NO_CELL ? &distances->board->tiles[cell] : NULL;

  if (tile != NULL && sp_mechanics[tile->kind]->lead != NULL)
    return way == sp_mechanics[tile->kind]->lead (tile, heading);
  return way != sp_direction_opposite (heading);
}

/* Breadth first, backwards from the target. */
static void
fill_table (SpDistances *distances, guint16 *table, SpCell target)
{
  guint n_queued = 0;

  memset (table, 0xff, distances->n_poses * sizeof (guint16));
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    n_queued = reach (distances, table, n_queued, target, direction, 0);

  for (guint i = 0; i < n_queued; i++)
    {
      guint pose = distances->queue[i];

      for (SpDirection before = 0; before < SP_N_DIRECTIONS; before++)
        if (can_leave (distances, distances->came_from[pose], before, pose % SP_N_DIRECTIONS))
          n_queued = reach (distances, table, n_queued, distances->came_from[pose], before,
                            table[pose] + 1);
    }
}

static const guint16 *
get_table (SpDistances *distances, SpCell target)
{
  gsize size = distances->n_poses * sizeof (guint16);

  if (G_LIKELY (distances->tables[target] != NULL))
    return distances->tables[target];

  if (distances->targets.length * size > MAX_BYTES)
    {
      guint oldest = GPOINTER_TO_UINT (g_queue_pop_head (&distances->targets));

      g_clear_pointer (&distances->tables[oldest], g_free);
    }
  g_queue_push_tail (&distances->targets, GUINT_TO_POINTER (target));
  distances->tables[target] = g_malloc (size);
  fill_table (distances, distances->tables[target], target);
  return distances->tables[target];
}

guint
sp_distances_get (SpDistances *distances, SpCell from, SpDirection direction, SpCell to)
{
  return get_table (distances, to)[from * SP_N_DIRECTIONS + direction];
}

guint
sp_distances_get_between (SpDistances *distances, SpCell from, SpCell to)
{
  const guint16 *poses = &get_table (distances, to)[(gsize) from * SP_N_DIRECTIONS];

  return MIN (MIN (poses[0], poses[1]), MIN (poses[2], poses[3]));
}

static guint
get_checker_color (const SpBoard *board, SpCell cell)
{
  return (guint) (sp_board_x (board, cell) + sp_board_y (board, cell)) % 2;
}

/* A portal, or an edge that wraps, can join two cells of one colour. */
gboolean
sp_distances_keep_parity (const SpDistances *distances)
{
  const SpBoard *board = distances->board;

  for (guint cell = 0; cell < board->n_cells; cell++)
    for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
      {
        SpCell next = sp_board_step (board, cell, direction);

        if (next != SP_NO_CELL
            && get_checker_color (board, next) == get_checker_color (board, cell))
          return FALSE;
      }
  return TRUE;
}
