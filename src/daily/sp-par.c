/* Each try goes to the nearest food, or now and then the next nearest, until none is left. */

#include "daily/sp-par.h"

#include <string.h>

#define TRIES 32
#define DETOUR_ONE_IN 5

/* How a head gets to a cell, facing one way: index cell * SP_N_DIRECTIONS + direction. */
typedef struct
{
  guint16 ticks; /* 1 where the head stands; 0 if it does not get there */
  guint16 turns;
  guint16 previous;
} Pose;

typedef struct
{
  SpGame *game;
  Pose *poses;
  guint16 *queue;
  guint n_queued;
  guint16 *blocked_ticks; /* for each cell */
} Walk;

static const SpFoodType *
get_food (const SpGame *game, SpCell cell)
{
  const SpFood *food = sp_game_get_food_at (game, cell);

  return food != NULL ? &game->rules->foods[food->type] : NULL;
}

static gboolean
is_target (const SpGame *game, SpCell cell)
{
  return cell == game->board->exit || get_food (game, cell) != NULL;
}

static gboolean
can_enter (const Walk *walk, SpCell cell, guint ticks)
{
  const SpGame *game = walk->game;

  if (cell == SP_NO_CELL || game->board->tiles[cell].kind == SP_TILE_WALL)
    return FALSE;
  if (cell == game->board->exit)
    return sp_game_exit_is_open (game, 0);
  return ticks > walk->blocked_ticks[cell]
         && (get_food (game, cell) == NULL || !get_food (game, cell)->lethal);
}

static void
step_from (Walk *walk, guint from)
{
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    {
      SpCell cell = sp_board_step (walk->game->board, from / SP_N_DIRECTIONS, direction);
      Pose next = { walk->poses[from].ticks + 1,
                    walk->poses[from].turns + (direction != from % SP_N_DIRECTIONS), from };
      Pose *known;

      if (direction == sp_direction_opposite (from % SP_N_DIRECTIONS)
          || !can_enter (walk, cell, walk->poses[from].ticks))
        continue;

      known = &walk->poses[cell * SP_N_DIRECTIONS + direction];
      if (known->ticks == 0)
        walk->queue[walk->n_queued++] = cell * SP_N_DIRECTIONS + direction;
      if (known->ticks == 0 || (known->ticks == next.ticks && known->turns > next.turns))
        *known = next;
    }
}

static void
begin_search (Walk *walk)
{
  const SpSnake *snake = &walk->game->snakes[0];
  gsize n_cells = walk->game->board->n_cells;

  memset (walk->poses, 0, n_cells * SP_N_DIRECTIONS * sizeof (Pose));
  memset (walk->blocked_ticks, 0, n_cells * sizeof (guint16));
  for (guint i = 0; i < snake->length; i++)
    walk->blocked_ticks[sp_snake_get_segment (snake, i)->cell] =
        snake->length - i + snake->growth_owed;
  walk->queue[0] = sp_snake_get_head (snake) * SP_N_DIRECTIONS + snake->direction;
  walk->n_queued = 1;
  walk->poses[walk->queue[0]].ticks = 1;
}

/* The pose in which the head gets to the nearest target, or to the next; -1 if there is none. */
static int
find_target (Walk *walk, gboolean detour)
{
  int found = -1;

  begin_search (walk);
  for (guint i = 0; i < walk->n_queued; i++)
    {
      int pose = walk->queue[i];

      if (!is_target (walk->game, pose / SP_N_DIRECTIONS))
        step_from (walk, pose);
      else if (!detour || (found >= 0 && found / SP_N_DIRECTIONS != pose / SP_N_DIRECTIONS))
        return pose;
      else if (found < 0)
        found = pose;
    }
  return found;
}

static void
go_to (Walk *walk, guint pose, GString *line)
{
  guint n_steps = 0;

  for (; walk->poses[pose].ticks > 1; pose = walk->poses[pose].previous)
    walk->queue[n_steps++] = pose % SP_N_DIRECTIONS;
  while (n_steps-- > 0)
    {
      sp_game_steer (walk->game, 0, walk->queue[n_steps]);
      sp_game_tick (walk->game);
      g_string_append_c (line, sp_direction_to_letter (walk->queue[n_steps]));
    }
}

char *
sp_par_find_line (const SpGame *start, SpRandom *random)
{
  gsize n_cells = start->board->n_cells;
  g_autoptr (SpGame) game = sp_game_copy (start);
  g_autofree Pose *poses = g_new (Pose, n_cells * SP_N_DIRECTIONS);
  g_autofree guint16 *queue = g_new (guint16, n_cells * SP_N_DIRECTIONS);
  g_autofree guint16 *blocked_ticks = g_new (guint16, n_cells);
  Walk walk = { game, poses, queue, 0, blocked_ticks };
  char *best = NULL;

  for (guint i = 0; i < TRIES; i++)
    {
      g_autoptr (GString) line = g_string_new (NULL);

      sp_game_assign (game, start);
      while (game->status == SP_STATUS_PLAYING)
        {
          int target = find_target (&walk, sp_random_below (random, DETOUR_ONE_IN) == 0);

          if (target < 0)
            break;
          go_to (&walk, target, line);
        }
      if (game->status == SP_STATUS_WON && (best == NULL || line->len < strlen (best)))
        {
          g_free (best);
          best = g_strdup (line->str);
        }
    }
  return best;
}
