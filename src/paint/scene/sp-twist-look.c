#include "paint/scene/sp-twist-look.h"

#include "engine/sp-probe.h"

#include <stdlib.h>

#define CELLS_AHEAD 5
/* Wings and a magnet can each move a food on one tick. */
#define LONGEST_DRIFT 2

void
sp_stamps_add_scaled (SpStamps *stamps, SpSprite sprite, SpPoint at, double size)
{
  sprite.swell = sp_quantize (size - 1, 32);
  sp_stamps_add (stamps, &sprite, at, 1, SP_STAMP_ABOVE);
}

SpSprite
sp_stamps_get_apple (const SpStamps *stamps)
{
  return (SpSprite){ .kind = &sp_sprite_food,
                     .number = SP_SHAPE_APPLE,
                     .color = sp_stamps_get_color (stamps, SP_COLOR_FOOD) };
}

void
sp_stamps_add_tile_and_apple (SpStamps *stamps, SpMechanicId kind, SpPoint meal_at)
{
  SpTile tile = sp_tile_new (kind);

  sp_spot_stamp (&(SpScene){ .game = NULL }, stamps, &(SpSpot){ tile, tile, .presence = 1 });
  sp_stamps_add_scaled (stamps, sp_stamps_get_apple (stamps), meal_at, 0.53);
}

void
sp_stamps_add_pointer (SpStamps *stamps, SpPoint at, double angle)
{
  sp_stamps_add_scaled (
      stamps, (SpSprite){ .kind = &sp_sprite_pointer, .angle = sp_quantize_angle (angle) }, at,
      0.875);
}

gboolean
sp_pose_has_event_at_head (const SpPose *pose, const char *event)
{
  const SpGame *game = pose->game;

  for (const SpEvent *it = game->events; it < game->events + game->n_events; it++)
    if (it->type == SP_EVENT_MECHANIC && it->cell == sp_snake_get_head (pose->snake)
        && g_str_equal (it->name, event))
      return TRUE;
  return FALSE;
}

void
sp_cue_ring (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  SpSprite ring = { .kind = &sp_sprite_ring, .color = sp_stamps_get_color (stamps, SP_COLOR_TEXT) };

  sp_cue_add (stamps, ring, sp_stamps_locate (stamps, cell), 1.9 - sp_ease_out (1.5 * part),
              sp_quantize (0.8 * sp_ease_out (2 - 2 * part), 8));
}

void
sp_cue_add_dust (SpStamps *stamps, SpCell cell, SpColorRole role, double part)
{
  SpSprite dust = { .kind = &sp_sprite_crumbs,
                    .color = sp_stamps_get_color (stamps, role),
                    .part = sp_quantize (part, 16) };

  sp_cue_add (stamps, dust, sp_stamps_locate (stamps, cell), 1.2, 1);
}

void
sp_cue_dust (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  sp_cue_add_dust (stamps, cell, SP_COLOR_WALL, part);
}

const SpFood *
sp_pose_find_meal_ahead (const SpPose *pose)
{
  const SpGame *game = pose->game;
  SpCell cell = sp_snake_get_head (pose->snake);

  for (int i = 0; i < CELLS_AHEAD && pose->snake->alive && game->status == SP_STATUS_PLAYING; i++)
    {
      const SpFood *food;

      cell = sp_board_step (game->board, cell, pose->snake->direction);
      if (cell == SP_NO_CELL || game->tiles[cell].kind == SP_TILE_WALL)
        break;
      food = sp_game_get_edible_at (game, cell);
      if (food != NULL && sp_game_food_is_meal (game, food))
        return food;
    }
  return NULL;
}

void
sp_food_pose_glide (const SpScene *scene, SpFoodPose *pose)
{
  const SpGame *before = scene->before;
  const SpFood *food = pose->food;
  guint index = food - scene->game->foods;
  double glide = sp_scene_get_glide (scene);

  /* A food keeps its place in the list, unless it fills the gap that another has left. */
  for (guint i = index; i < before->n_foods; i = MAX (i + 1, scene->game->n_foods))
    {
      const SpFood *old = &before->foods[i];
      int across = sp_board_x (before->board, old->cell) - sp_board_x (before->board, food->cell);
      int down = sp_board_y (before->board, old->cell) - sp_board_y (before->board, food->cell);

      if (old->born_tick == food->born_tick && old->type == food->type
          && MAX (abs (across), abs (down)) <= LONGEST_DRIFT)
        {
          pose->at = (SpPoint){ sp_board_x (before->board, food->cell) + across * (1 - glide),
                                sp_board_y (before->board, food->cell) + down * (1 - glide) };
          return;
        }
    }
}
