#include "engine/sp-placing.h"

static void
reverse (SpSnake *snake)
{
  guint last = snake->length - 1;

  /* Each segment will have been entered from the one that was ahead of it. */
  for (guint i = last; i > 0; i--)
    sp_snake_edit_segment (snake, i)->direction = sp_snake_get_segment (snake, i - 1)->direction;
  for (guint i = 0; i <= last; i++)
    sp_snake_edit_segment (snake, i)->direction =
        sp_direction_opposite (sp_snake_get_segment (snake, i)->direction);
  for (guint i = 0; i < last - i; i++)
    {
      SpSegment front = *sp_snake_get_segment (snake, i);

      *sp_snake_edit_segment (snake, i) = *sp_snake_get_segment (snake, last - i);
      *sp_snake_edit_segment (snake, last - i) = front;
    }
}

static void
swap_ends (SpGame *game, guint index, const SpFood *food)
{
  SpSnake *snake = &game->snakes[index];
  SpMechanicId under_tail = game->tiles[sp_snake_get_tail (snake)].kind;

  /* A starting body can lie where no head may be. */
  if (under_tail == SP_TILE_PORTAL || under_tail == SP_TILE_EXIT)
    return;

  reverse (snake);
  snake->direction = sp_snake_get_segment (snake, 0)->direction;
  snake->n_queued = 0;
  snake->tail_moved = FALSE;
  sp_game_announce (game, "two-headed", sp_snake_get_head (snake));
  sp_game_pause (game, sp_game_get_setting (game, SP_TWIST_TWO_HEADED, 0));
}

const SpMechanic sp_mechanic_two_headed = {
  .id = "two-headed",
  .name = N_ ("Two-Headed"),
  .help = N_ ("Each meal swaps your head and your tail."),
  .parameters = { SP_PAUSE_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_FOOD,
  .moves_head = swap_ends,
};
