#include "engine/sp-placing.h"

static void
feel_weight (SpGame *game)
{
  const SpCellList *plates = sp_game_list_tiles (game, SP_TILE_PLATE);

  for (guint i = 0; i < plates->count; i++)
    {
      SpCell cell = plates->cells[i];
      gboolean is_pressed = game->cells[cell].segments > 0 || game->cells[cell].crate > 0;

      if (is_pressed != game->tiles[cell].active)
        {
          game->tiles[cell].active = is_pressed;
          sp_game_announce (game, is_pressed ? "plate-pressed" : "plate-released", cell);
        }
    }
}

/* By now a rival that has died has left the board, and a twist may have moved a head again. */
static void
feel_again (SpGame *game)
{
  if (game->n_players > 1 || (game->in_force & SP_ALL_TWISTS))
    feel_weight (game);
}

guint
sp_game_count_pressed_plates (const SpGame *game, guint *n_plates)
{
  const SpCellList *plates = sp_game_list_tiles (game, SP_TILE_PLATE);
  guint n_pressed = 0;

  *n_plates = 0;
  for (guint i = 0; i < plates->count; i++)
    if (game->tiles[plates->cells[i]].twist == 0)
      {
        (*n_plates)++;
        n_pressed += game->tiles[plates->cells[i]].active;
      }
  return n_pressed;
}

const SpMechanic sp_mechanic_plate = {
  .id = "plate",
  .name = N_ ("Plate"),
  .help = N_ ("Its doors are open while a snake or a crate lies on every plate of its kind."),
  .letter = 'p',
  .parameters = { SP_GROUP_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .bears_start = TRUE,
  .bears_crate = sp_tile_bears_any_crate,
  .on = { [SP_ON_START] = feel_weight,
          [SP_ON_MOVED] = feel_weight,
          [SP_ON_END_OF_TICK] = feel_again },
};
