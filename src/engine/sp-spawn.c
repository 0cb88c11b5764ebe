/* Where and when food appears.
 *
 * A food takes the nth qualifying cell in reading order, for one draw of n. So its place depends on
 * the board as it stands and on the generator, never on how the board came to be so.
 */

#include "engine/sp-game-private.h"
#include "engine/sp-spacing.h"

#include <stdlib.h>
#include <string.h>

#define HAZARD_CLEAR_RADIUS 2
#define HAZARD_CLEAR_AHEAD 6
#define HAZARD_ROUND 2

static void
exclude_around_head (const SpBoard *board, const SpSnake *snake, SpCellWord *set)
{
  SpCell head = sp_snake_get_head (snake);
  SpCell ahead = head;
  SpCell travelled = head;

  for (int dy = -HAZARD_CLEAR_RADIUS; dy <= HAZARD_CLEAR_RADIUS; dy++)
    for (int dx = abs (dy) - HAZARD_CLEAR_RADIUS; dx <= HAZARD_CLEAR_RADIUS - abs (dy); dx++)
      {
        int width = (int) board->width;
        int height = (int) board->height;
        int x = sp_board_x (board, head) + dx;
        int y = sp_board_y (board, head) + dy;

        if (board->edges == SP_EDGES_WRAP)
          {
            x = (x + HAZARD_CLEAR_RADIUS * width) % width;
            y = (y + HAZARD_CLEAR_RADIUS * height) % height;
          }
        if (x >= 0 && y >= 0 && x < width && y < height)
          sp_cell_set_remove (set, sp_board_cell (board, x, y));
      }

  /* Straight ahead both as the eye sees it and as a portal would take the snake. */
  for (guint i = 0; i < HAZARD_CLEAR_AHEAD; i++)
    {
      if (ahead != SP_NO_CELL)
        ahead = sp_board_get_neighbor (board, ahead, snake->direction);
      if (ahead != SP_NO_CELL)
        sp_cell_set_remove (set, ahead);
      if (travelled != SP_NO_CELL)
        travelled = sp_board_step (board, travelled, snake->direction);
      if (travelled != SP_NO_CELL)
        sp_cell_set_remove (set, travelled);
    }
}

void
sp_game_keep_clear_of_heads (const SpGame *game, SpCellWord *set)
{
  for (guint i = 0; i < game->n_snakes; i++)
    if (game->snakes[i].alive)
      exclude_around_head (game->board, &game->snakes[i], set);
}

/* FALSE if the cell is off the board, too far, or as near to some other good food. */
static gboolean
bring_nearer (SpGame *game, const SpFoodType *type, int x, int y, guint distance)
{
  SpScratch *scratch = game->scratch;
  SpCell cell;

  if (x < 0 || y < 0 || x >= (int) game->board->width || y >= (int) game->board->height
      || distance > type->distance.farthest)
    return FALSE;

  cell = sp_board_cell (game->board, x, y);
  if (scratch->distances[cell] <= distance)
    return FALSE;

  scratch->distances[cell] = distance;
  if (distance >= type->distance.nearest && sp_cell_set_contains (scratch->allowed, cell))
    sp_cell_set_add (scratch->candidates, cell);
  else
    sp_cell_set_remove (scratch->candidates, cell);
  return TRUE;
}

/* Visits only the cells to which this good food is now the nearest: past the first that is as near
 * to another, so is the rest of that row or column. */
static void
measure_from (SpGame *game, const SpFoodType *type, SpCell good_food)
{
  int x = sp_board_x (game->board, good_food);
  int y = sp_board_y (game->board, good_food);

  for (int y_step = -1; y_step <= 1; y_step += 2)
    for (int dy = MAX (y_step, 0); bring_nearer (game, type, x, y + dy, abs (dy)); dy += y_step)
      for (int x_step = -1; x_step <= 1; x_step += 2)
        for (int dx = x_step; bring_nearer (game, type, x + dx, y + dy, abs (dx) + abs (dy));)
          dx += x_step;
}

/* Fills the scratch's candidates. FALSE if there was no good food to keep a distance from. */
static gboolean
find_candidates (SpGame *game, const SpFoodType *type)
{
  SpScratch *scratch = game->scratch;
  gsize set_size = scratch->n_words * sizeof (SpCellWord);
  gboolean hazard = sp_food_type_is_hazard (type);
  gboolean measured = FALSE;

  memcpy (scratch->allowed, game->free_cells, set_size);
  if (hazard)
    sp_game_keep_clear_of_heads (game, scratch->allowed);

  if (type->distance.farthest > 0)
    {
      memset (scratch->candidates, 0, set_size);
      if (sp_game_lacks_room_at_distance (game, type, scratch->allowed))
        return TRUE;

      memset (scratch->distances, 0xff, game->board->n_cells * sizeof (guint16));
      for (guint i = 0; i < game->n_foods; i++)
        if (!sp_food_type_is_hazard (&game->rules->foods[game->foods[i].type]))
          {
            measure_from (game, type, game->foods[i].cell);
            measured = TRUE;
          }
    }

  /* The first good food of all has to go somewhere; a hazard can wait for it. */
  if (type->distance.farthest == 0 || (!measured && !hazard))
    memcpy (scratch->candidates, scratch->allowed, set_size);
  return measured;
}

/* Returns the cell of the last one that fitted, or SP_NO_CELL. */
static SpCell
spawn (SpGame *game, guint type_index, SpFoodOrigin origin, guint wanted)
{
  const SpFoodType *type = &game->rules->foods[type_index];
  SpScratch *scratch = game->scratch;
  gboolean attracts_itself = type->distance.farthest > 0 && !sp_food_type_is_hazard (type);
  gboolean measured = find_candidates (game, type);
  SpCell cell = SP_NO_CELL;

  for (; wanted > 0; wanted--)
    {
      guint n_candidates = sp_cell_set_count (scratch->candidates, scratch->n_words);

      if (n_candidates == 0)
        break;

      cell =
          sp_cell_set_get_nth (scratch->candidates, sp_random_below (&game->random, n_candidates));
      sp_game_add_food (game, cell, type_index, origin);
      sp_cell_set_remove (scratch->allowed, cell);
      sp_cell_set_remove (scratch->candidates, cell);

      if (attracts_itself && measured)
        measure_from (game, type, cell);
      else if (attracts_itself)
        measured = find_candidates (game, type);
    }
  return cell;
}

/* Those that measure from good food come after it, and hazards last. */
static guint
get_refill_round (const SpFoodType *type)
{
  return sp_food_type_is_hazard (type) ? HAZARD_ROUND : type->distance.farthest > 0;
}

void
sp_game_refill_foods (SpGame *game)
{
  const SpRules *rules = game->rules;

  if (game->n_missing == 0)
    return;

  for (guint round = SP_ANY_TWIST (game, delays_refill) ? HAZARD_ROUND : 0; round <= HAZARD_ROUND;
       round++)
    for (guint i = 0; i < rules->n_foods; i++)
      {
        guint wanted = MIN (rules->foods[i].count, game->board->n_cells) - game->n_counted[i];

        if (wanted > 0 && get_refill_round (&rules->foods[i]) == round)
          spawn (game, i, SP_FOOD_COUNTED, wanted);
      }
}

void
sp_game_draw_special (SpGame *game)
{
  const SpRules *rules = game->rules;
  guint first = 0;
  guint draw;

  while (first < rules->n_foods && rules->foods[first].chance == 0)
    first++;
  if (first == rules->n_foods)
    return;

  draw = sp_random_below (&game->random, SP_MILLION);
  for (guint i = first; i < rules->n_foods; i++)
    {
      if (draw < rules->foods[i].chance)
        {
          SpCell cell = spawn (game, i, SP_FOOD_SPECIAL, 1);

          if (cell != SP_NO_CELL)
            sp_game_add_event (game, SP_EVENT_SPECIAL_APPEARED, 0, cell)->food_type = i;
          return;
        }
      draw -= rules->foods[i].chance;
    }
}
