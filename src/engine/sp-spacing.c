#include "engine/sp-spacing.h"

#include <string.h>

#define WORDS_A_ROW ((SP_MAX_BOARD_SIDE + SP_CELLS_A_WORD - 1) / SP_CELLS_A_WORD)

/* The cells within a radius of good food. Unlike in a cell set, each row starts a word, so a shift
 * never runs into the next row. */
typedef struct
{
  SpCellWord rows[SP_MAX_BOARD_SIDE][WORDS_A_ROW];
  guint width, height, radius;
} Reach;

static void
add_row (SpCellWord *restrict row, const SpCellWord *restrict other)
{
  for (guint i = 0; i < WORDS_A_ROW; i++)
    row[i] |= other[i];
}

static void
add_row_shifted_both_ways (SpCellWord *restrict row, const SpCellWord *restrict other, guint step)
{
  for (guint i = 0; i < WORDS_A_ROW; i++)
    row[i] |= other[i] << step | other[i] >> step;
  for (guint i = 1; i < WORDS_A_ROW; i++)
    row[i] |= other[i - 1] >> (SP_CELLS_A_WORD - step);
  for (guint i = 1; i < WORDS_A_ROW; i++)
    row[i - 1] |= other[i] << (SP_CELLS_A_WORD - step);
}

/* A diamond and four copies of it, each moved by up to one more than half its radius, cover the
 * larger diamond. No cell is then reached by way of one that is off the board. */
static void
widen (Reach *reach, guint radius)
{
  SpCellWord before[SP_MAX_BOARD_SIDE][WORDS_A_ROW];

  radius = MIN (radius, reach->width + reach->height);
  while (reach->radius < radius)
    {
      guint step = MIN (radius - reach->radius, reach->radius / 2 + 1);

      step = MIN (step, SP_CELLS_A_WORD - 1);
      memcpy (before, reach->rows, reach->height * sizeof before[0]);
      for (guint y = 0; y < reach->height; y++)
        {
          add_row_shifted_both_ways (reach->rows[y], before[y], step);
          if (y >= step)
            add_row (reach->rows[y], before[y - step]);
          if (y + step < reach->height)
            add_row (reach->rows[y], before[y + step]);
        }
      reach->radius += step;
    }
}

/* Up to a word of the set's cells, from @first on. */
static SpCellWord
get_cells (const SpCellWord *set, guint first, guint count)
{
  guint skipped = first % SP_CELLS_A_WORD;
  SpCellWord cells = set[first / SP_CELLS_A_WORD] >> skipped;

  if (skipped + count > SP_CELLS_A_WORD)
    cells |= set[first / SP_CELLS_A_WORD + 1] << (SP_CELLS_A_WORD - skipped);
  return count < SP_CELLS_A_WORD ? cells & (((SpCellWord) 1 << count) - 1) : cells;
}

/* Whether one of the cells is out of @too_near and within @near_enough. Either may be NULL. */
static gboolean
has_cell_between (const SpBoard *board, const SpCellWord *set, const Reach *too_near,
                  const Reach *near_enough)
{
  for (guint y = 0; y < board->height; y++)
    for (guint x = 0, i = 0; x < board->width; x += SP_CELLS_A_WORD, i++)
      {
        SpCellWord cells = too_near != NULL ? ~too_near->rows[y][i] : ~(SpCellWord) 0;

        if (near_enough != NULL)
          cells &= near_enough->rows[y][i];
        if (cells != 0
            && cells
                   & get_cells (set, y * board->width + x, MIN (board->width - x, SP_CELLS_A_WORD)))
          return TRUE;
      }
  return FALSE;
}

/* FALSE if there is none. */
static gboolean
start_at_good_food (Reach *reach, const SpGame *game)
{
  const SpBoard *board = game->board;
  gboolean found = FALSE;

  reach->width = board->width;
  reach->height = board->height;
  reach->radius = 0;
  memset (reach->rows, 0, board->height * sizeof reach->rows[0]);
  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (!sp_food_type_is_hazard (&game->rules->foods[food->type]))
      {
        sp_cell_set_add (reach->rows[sp_board_y (board, food->cell)],
                         sp_board_x (board, food->cell));
        found = TRUE;
      }
  return found;
}

gboolean
sp_game_lacks_room_at_distance (const SpGame *game, const SpFoodType *type,
                                const SpCellWord *allowed)
{
  const Reach *too_near = NULL;
  Reach inner;
  Reach outer;

  if (!start_at_good_food (&inner, game))
    return FALSE;

  if (type->distance.nearest > 0)
    {
      widen (&inner, type->distance.nearest - 1);
      too_near = &inner;
    }
  if (!has_cell_between (game->board, allowed, too_near, NULL))
    return TRUE;

  outer = inner;
  widen (&outer, type->distance.farthest);
  return !has_cell_between (game->board, allowed, too_near, &outer);
}
