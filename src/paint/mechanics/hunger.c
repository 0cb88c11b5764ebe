#include "paint/scene/sp-twist-look.h"

#include "engine/sp-mechanic.h"

/* The share of the time that is left when a snake starts to think of food. */
#define PECKISH 0.5
#define FAMISHED 0.2

/* part: how much of the dial is left; color */
static void
draw_plate (cairo_t *cr, const SpTheme *theme, const SpSprite *plate)
{
  SpColor color = sp_color_unpack (plate->color);

  sp_ink_circle (cr, 0, 0, 0.52);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
  sp_ink_circle (cr, 0, 0, 0.44);
  sp_ink_stroke (cr, color, 0.25, 0.11);
  sp_ink_dial (cr, 0.44, plate->part);
  sp_ink_stroke (cr, color, 1, 0.11);
  sp_ink_stroke_outline (
      cr, "M-21 -22 C-23 4 -1 4 -3 -22 M-12 -23 L-12 25 M13 25 L13 -24 C24 -16 24 2 13 4",
      theme->colors[SP_COLOR_TEXT], 1, 0.06);
}

static void
draw_plate_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *plate)
{
  SpBitmap dots = { 0xa2, 0xa6, 0xe6, 0x42, 0x42, 0x42 };

  dots[SP_DOTS - 1] = (guint8) (0xff00 >> (int) ceil ((double) plate->part * SP_DOTS));
  sp_pixels_draw_clear (cr, theme, dots, sp_color_unpack (plate->color));
}

static const SpSpriteKind plate_kind = { draw_plate, draw_plate_pixels, 0.63 };

static double
get_share_left (const SpPose *pose)
{
  guint length;
  guint left = sp_mechanic_hunger.get_ticks_left (pose->game, pose->snake->player, &length);

  return pose->snake->alive && pose->game->status == SP_STATUS_PLAYING ? (double) left / length : 1;
}

static void
dress_snake (const SpScene *scene, SpPose *pose)
{
  if (get_share_left (pose) <= FAMISHED)
    {
      pose->mood = SP_MOOD_HUNGRY;
      pose->tongue = 0;
    }
}

/* It rides behind the head, where it hides nothing that the snake could hit. */
static void
stamp_plate (const SpScene *scene, SpStamps *stamps, const SpPose *pose)
{
  double left = get_share_left (pose);
  SpSprite plate = {
    .kind = &plate_kind,
    .part = (float) ceil (16 * left / PECKISH) / 16,
    .color = sp_stamps_get_color (stamps, left <= FAMISHED ? SP_COLOR_DANGER : SP_COLOR_BONUS_FOOD),
  };

  if (left <= PECKISH && pose->game == scene->game)
    sp_cue_add (stamps, plate,
                sp_point_shift (pose->head_at, -cos (pose->head_angle), -sin (pose->head_angle)), 1,
                1);
}

static void
cue_wasted (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  sp_cue_add_dust (stamps, cell, SP_COLOR_TAIL, part);
}

static void
stamp_icon (SpStamps *stamps)
{
  SpSprite plate = { .kind = &plate_kind,
                     .part = 0.625F,
                     .color = sp_stamps_get_color (stamps, SP_COLOR_DANGER) };

  sp_stamps_add_scaled (stamps, plate, SP_ORIGIN, 1.06);
}

const SpLook sp_look_hunger = {
  .dress_snake = dress_snake,
  .over_snake = stamp_plate,
  .cues = { { "hunger", SP_RIPPLE_US, cue_wasted } },
  .icon = stamp_icon,
  .dotted_icon = { 0xa9, 0xab, 0xab, 0xfb, 0x73, 0x21, 0x21, 0x21 },
};
