#include "engine/sp-placing.h"

static gboolean
lets_through (const SpGame *game, guint snake, const SpSegment *segment)
{
  return (sp_board_x (game->board, segment->cell) + sp_board_y (game->board, segment->cell)) % 2;
}

static void
note_crossings (SpGame *game)
{
  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    if (snake->moved && game->cells[sp_snake_get_head (snake)].segments > 1)
      sp_game_announce (game, "beads", sp_snake_get_head (snake));
}

const SpMechanic sp_mechanic_beads = {
  .id = "beads",
  .name = N_ ("Beads"),
  .help = N_ ("Your body is a string of beads. Slip through between them."),
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .on = { [SP_ON_MOVED] = note_crossings },
  .lets_through = lets_through,
};
