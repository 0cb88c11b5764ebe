/* What the engine's files share: the only ways in which a game's cells change hands. */

#pragma once

#include "engine/sp-game.h"

static inline SpEvent *
sp_game_add_event (SpGame *game, SpEventType type, guint snake, SpCell cell)
{
  SpEvent *event = &game->events[game->n_events++];

  *event = (SpEvent){ .type = type, .snake = snake, .cell = cell };
  return event;
}

static inline void
sp_game_cover_cell (SpGame *game, guint snake, SpCell cell)
{
  game->n_covered += game->cells[cell].segments++ == 0;
  game->cells[cell].snake = snake;
  sp_cell_set_remove (game->free_cells, cell);
}

static inline void
sp_game_uncover_cell (SpGame *game, SpCell cell)
{
  if (--game->cells[cell].segments > 0)
    return;

  game->n_covered--;
  if (cell != game->board->exit)
    sp_cell_set_add (game->free_cells, cell);
}

static inline void
sp_game_push_head (SpGame *game, guint index, SpCell cell, SpDirection direction)
{
  SpSnake *snake = &game->snakes[index];

  snake->ring[++snake->ring_head & snake->ring_mask] = (SpSegment){ cell, direction, FALSE };
  snake->length++;
  sp_game_cover_cell (game, index, cell);
}

static inline void
sp_game_pop_tail (SpGame *game, SpSnake *snake)
{
  sp_game_uncover_cell (game, sp_snake_get_tail (snake));
  snake->length--;
}

/* sp-game.c */
void sp_game_update_interval (SpGame *game);
gboolean sp_game_meets_goals_but_exit (const SpGame *game, const SpSnake *snake, guint tick);

/* sp-foods.c */
void sp_game_add_food (SpGame *game, SpCell cell, guint type, SpFoodOrigin origin);
void sp_game_remove_food (SpGame *game, SpCell cell);
void sp_game_expire_foods (SpGame *game);

/* sp-spawn.c */
SpSpawnScratch *sp_spawn_scratch_new (const SpBoard *board);
void sp_spawn_scratch_free (SpSpawnScratch *scratch);
void sp_game_refill_foods (SpGame *game);
void sp_game_draw_special (SpGame *game);
