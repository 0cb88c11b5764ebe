#include "engine/sp-placing.h"

#include <stdlib.h>

static gboolean
is_within (const SpBoard *board, SpCell one, SpCell other, guint radius)
{
  guint across = abs (sp_board_x (board, one) - sp_board_x (board, other));
  guint down = abs (sp_board_y (board, one) - sp_board_y (board, other));

  if (board->edges == SP_EDGES_WRAP)
    {
      across = MIN (across, board->width - across);
      down = MIN (down, board->height - down);
    }
  return across * across + down * down <= radius * (radius + 1);
}

gboolean
sp_game_can_see (const SpGame *game, SpCell cell)
{
  guint radius = sp_game_get_setting (game, SP_TWIST_LANTERN, 0);

  if (!sp_game_has (game, SP_TWIST_LANTERN))
    return TRUE;

  for (guint i = 0; i < game->n_snakes; i++)
    if (!game->snakes[i].lifted
        && is_within (game->board, cell, sp_snake_get_head (&game->snakes[i]), radius))
      return TRUE;
  for (guint i = 0; i < game->n_foods; i++)
    if (is_within (game->board, cell, game->foods[i].cell, (radius + 1) / 2))
      return TRUE;
  return FALSE;
}

static void
light (SpGame *game, guint snake, SpCell meal)
{
  sp_game_announce (game, "lantern", meal);
}

const SpMechanic sp_mechanic_lantern = {
  .id = "lantern",
  .name = N_ ("Lantern"),
  .help = N_ ("It is night. Only your head and the food give light."),
  .parameters = { { "radius", SP_PARAMETER_NUMBER, N_ ("Radius"),
                    "How many cells a head lights. Food lights half as far.", 1, 100, 3 } },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .ate = light,
};
