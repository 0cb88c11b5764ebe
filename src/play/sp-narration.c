#include "play/sp-narration.h"

#include "content/sp-translate.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static const SpFood *
find_nearest_good_food (const SpGame *game, SpCell from)
{
  const SpBoard *board = game->board;
  const SpFood *nearest = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < game->n_foods; i++)
    {
      const SpFood *food = &game->foods[i];
      int distance = abs (sp_board_x (board, food->cell) - sp_board_x (board, from))
                     + abs (sp_board_y (board, food->cell) - sp_board_y (board, from));

      if (distance < least && !sp_food_type_is_hazard (&game->rules->foods[food->type]))
        {
          least = distance;
          nearest = food;
        }
    }
  return nearest;
}

static gboolean
is_safe (const SpGame *game, SpCell cell)
{
  const SpFood *food;

  if (cell == SP_NO_CELL || game->board->tiles[cell] != SP_TILE_FLOOR
      || game->cells[cell].segments > 0)
    return FALSE;
  food = sp_game_get_food_at (game, cell);
  return food == NULL || !sp_food_type_is_hazard (&game->rules->foods[food->type]);
}

/* Ends even where the way wraps, since it then comes round to the snake itself. */
static guint
count_safe_cells_ahead (const SpGame *game, const SpSnake *snake)
{
  SpCell cell = sp_snake_get_head (snake);
  guint count = 0;

  while (is_safe (game, cell = sp_board_step (game->board, cell, snake->direction)))
    count++;
  return count;
}

static void
append_place (GString *text, const SpBoard *board, const char *name, SpCell cell)
{
  /* Translators: a thing on the board and its place, as in "Apple at column 3, row 7." */
  g_string_append_printf (text, _ ("%s at column %d, row %d."), name, sp_board_x (board, cell) + 1,
                          sp_board_y (board, cell) + 1);
  g_string_append_c (text, ' ');
}

char *
sp_narrate_board (const SpGame *game)
{
  static const char *const headings[SP_N_DIRECTIONS] = { N_ ("Heading up."), N_ ("Heading right."),
                                                         N_ ("Heading down."),
                                                         N_ ("Heading left.") };
  const SpSnake *snake = &game->snakes[0];
  const SpFood *food = find_nearest_good_food (game, sp_snake_get_head (snake));
  GString *text = g_string_new (NULL);

  append_place (text, game->board, _ ("Head"), sp_snake_get_head (snake));
  if (snake->alive)
    {
      guint ahead = count_safe_cells_ahead (game, snake);

      g_string_append_printf (text, "%s ", _ (headings[snake->direction]));
      g_string_append_printf (text, ngettext ("%u free cell ahead.", "%u free cells ahead.", ahead),
                              ahead);
      g_string_append_c (text, ' ');
    }
  if (food != NULL)
    append_place (text, game->board,
                  sp_translate_content (game->rules->foods[food->type].look.name), food->cell);
  if (sp_game_exit_is_open (game, 0))
    append_place (text, game->board, _ ("Exit"), game->board->exit);
  g_string_append_printf (text, _ ("Score %u, length %u."), snake->score, snake->length);
  return g_string_free (text, FALSE);
}
