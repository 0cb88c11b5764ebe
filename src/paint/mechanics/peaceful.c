#include "paint/scene/sp-twist-look.h"

#include "engine/sp-probe.h"

static void
draw_halo (cairo_t *cr, const SpTheme *theme, const SpSprite *halo)
{
  SpColor gold = sp_color_brighten (theme->colors[SP_COLOR_BONUS_FOOD], 1);

  sp_ink_trace (cr, "M-32 0 C-32 -16 32 -16 32 0 C32 16 -32 16 -32 0 Z");
  sp_ink_stroke_preserve (cr, sp_color_darken (gold, 0.5), 1, 0.13);
  sp_ink_stroke (cr, sp_color_lighten (gold, 0.3), 1, 0.07);
}

static void
draw_halo_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *halo)
{
  sp_pixels_draw (cr, (SpBitmap){ 0, 0x3c, 0x42, 0x3c }, theme->colors[SP_COLOR_BONUS_FOOD], 1);
}

static const SpSpriteKind halo_kind = { draw_halo, draw_halo_pixels, 0.5 };

static gboolean
is_waiting (const SpPose *pose)
{
  return pose->snake->alive && !pose->snake->moved && pose->game->tick > 0
         && pose->game->status == SP_STATUS_PLAYING;
}

static void
dress_snake (const SpScene *scene, SpPose *pose)
{
  if (is_waiting (pose))
    {
      pose->mood = SP_MOOD_SHUT;
      pose->tongue = 0;
    }
}

/* A snake that waits points to the ways that are open. */
static void
stamp_halo (const SpScene *scene, SpStamps *stamps, const SpPose *pose)
{
  if (!pose->snake->alive || pose->game != scene->game)
    return;

  for (SpDirection way = 0; way < SP_N_DIRECTIONS && is_waiting (pose); way++)
    if (way != sp_direction_opposite (pose->snake->direction)
        && sp_game_probe (pose->game, pose->number, way).cause == SP_CAUSE_NONE)
      sp_stamps_add_pointer (stamps, pose->head_at, sp_direction_to_angle (way));
  sp_stamps_add (stamps, &(SpSprite){ .kind = &halo_kind },
                 sp_point_shift (pose->head_at, 0, -0.625), pose->opacity, SP_STAMP_ABOVE);
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, sp_sprite_for_head (0, SP_DIRECTION_DOWN, SP_MOOD_HAPPY),
                        (SpPoint){ 0, 0.17 }, 0.82);
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &halo_kind }, (SpPoint){ 0, -0.38 }, 1);
}

const SpLook sp_look_peaceful = {
  .dress_snake = dress_snake,
  .over_snake = stamp_halo,
  .icon = stamp_icon,
  .dotted_icon = { 0x3c, 0x42, 0x3c, 0x00, 0x7e, 0x99, 0xff, 0x7e },
};
