#include "engine/sp-snake.h"

gboolean
sp_snake_queue_turn (SpSnake *snake, SpDirection direction)
{
  SpDirection intent = sp_snake_get_intent (snake);

  if (snake->n_queued == SP_MAX_QUEUED_TURNS || direction == intent
      || direction == sp_direction_opposite (intent))
    return FALSE;

  snake->queue[snake->n_queued++] = direction;
  return TRUE;
}

void
sp_snake_face (SpSnake *snake, SpDirection direction)
{
  guint n_waiting = snake->n_queued;

  snake->direction = direction;
  snake->n_queued = 0;
  for (guint i = 0; i < n_waiting; i++)
    sp_snake_queue_turn (snake, snake->queue[i]);
}
