#include "engine/sp-placing.h"
#include "engine/sp-statue.h"

/* rising.c turns the marked cells to wall, and crumbles them. */
static void
mark_body (SpGame *game, guint index, SpCell meal)
{
  const SpSnake *snake = &game->snakes[index];
  SpTile mark = { .kind = SP_TILE_RISING,
                  .twist = SP_TWIST_STATUES,
                  .settings = { sp_game_get_setting (game, SP_TWIST_STATUES, 0) } };

  for (guint i = 0; i < snake->length; i++)
    {
      SpCell cell = sp_snake_get_segment (snake, i)->cell;

      mark.settings[SP_STATUE_SHAPE] = sp_statue_pack (
          (SpStatue){ sp_snake_get_segment (snake, i)->direction,
                      sp_snake_get_segment (snake, MAX (i, 1) - 1)->direction, i == 0 });
      if (sp_cell_set_contains (game->floor, cell) && game->cells[cell].food == 0)
        sp_game_set_tile (game, cell, mark);
    }
  sp_game_announce (game, "statues", meal);
}

const SpMechanic sp_mechanic_statues = {
  .id = "statues",
  .name = N_ ("Statues"),
  .help = N_ ("Each meal leaves your shape behind in stone, for a while."),
  .parameters = { { "meals", SP_PARAMETER_NUMBER, N_ ("Meals That They Last"),
                    "A statue crumbles this many meals after it was made.", 1, 100, 3 } },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .places = SP_BIT (SP_TILE_RISING),
  .ate = mark_body,
};
