#include "engine/sp-placing.h"

static gboolean
can_take_arrow (const SpGame *game, SpCell cell)
{
  return sp_cell_set_contains (game->floor, cell) && game->cells[cell].food == 0
         && !sp_game_might_cut (game, cell) && !sp_game_would_leave_dead_end (game, cell);
}

/* arrow.c takes them away again. */
static void
lay_arrows (SpGame *game)
{
  for (guint i = 0; i < game->n_events; i++)
    {
      const SpEvent *event = &game->events[i];
      const SpSnake *snake = &game->snakes[event->snake];
      SpTile arrow = { .kind = SP_TILE_ARROW, .twist = SP_TWIST_ARROWS };

      if (event->type != SP_EVENT_TURNED || !snake->moved || !can_take_arrow (game, event->cell))
        continue;
      arrow.direction = snake->last_move;
      sp_game_set_tile (game, event->cell, arrow);
      sp_game_announce (game, "arrows", event->cell);
    }
}

const SpMechanic sp_mechanic_arrows = {
  .id = "arrows",
  .name = N_ ("Arrows"),
  .help = N_ ("Each turn leaves an arrow, which will turn you the same way again."),
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_FOOD,
  .places = SP_BIT (SP_TILE_ARROW),
  .on = { [SP_ON_MOVED] = lay_arrows },
};
