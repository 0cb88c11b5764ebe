#include "paint/scene/sp-twist-look.h"

#define FAINT 0.3

static void
draw_moon (cairo_t *cr, const SpTheme *theme, const SpSprite *moon)
{
  sp_ink_trace (cr, "M4 -25 C-30 -26 -34 24 2 25 C12 25 20 20 24 11 C-2 16 -12 -12 4 -25 Z");
  sp_art_fill_solid (cr, theme, theme->colors[SP_COLOR_PORTAL]);
}

static void
draw_moon_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *moon)
{
  sp_pixels_draw_clear (cr, theme, (SpBitmap){ 0, 0, 0x18, 0x20, 0x20, 0x18 },
                        theme->colors[SP_COLOR_PORTAL]);
}

static const SpSpriteKind moon_kind = { draw_moon, draw_moon_pixels, 0.5 };

/* A piece is faint only if no head could hit it. */
static void
dress_segment (const SpPose *pose, const SpSegment *segment, SpSprite *body, double *opacity)
{
  const SpGame *game = pose->game;
  gboolean is_solid = segment->layer == pose->snake->layer;

  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    is_solid |= snake->alive && snake->layer == segment->layer;
  if (!is_solid)
    *opacity *= FAINT;
}

/* A moon marks a head in the second layer and, among several snakes, each piece there too. */
static void
stamp_moons (const SpScene *scene, SpStamps *stamps, const SpPose *pose)
{
  const SpSprite moon = { .kind = &moon_kind };

  if (pose->snake->layer > 0)
    sp_stamps_add (stamps, &moon, sp_point_shift (pose->head_at, -0.375, -0.5), pose->opacity,
                   SP_STAMP_ABOVE);
  for (guint i = 2; pose->game->n_snakes > 1 && i + 1 < pose->snake->length; i++)
    {
      const SpSegment *segment = sp_snake_get_segment (pose->snake, i);

      if (segment->layer > 0)
        sp_stamps_add (stamps, &moon, sp_stamps_locate (stamps, segment->cell), pose->opacity,
                       SP_STAMP_IN_FIELD);
    }
}

static void
stamp_icon (SpStamps *stamps)
{
  SpSprite faint = sp_sprite_for_body (0);

  faint.in = faint.out = SP_DIRECTION_UP;
  for (int row = -1; row <= 1; row++)
    sp_stamps_add (stamps, &faint, (SpPoint){ 0.14, row }, FAINT + 0.1, SP_STAMP_ABOVE);
  sp_stamps_add_scaled (stamps, sp_sprite_for_body (0), (SpPoint){ -0.36, 0.12 }, 0.66);
  sp_stamps_add_scaled (stamps, sp_sprite_for_head (0, SP_DIRECTION_RIGHT, SP_MOOD_AWAKE),
                        (SpPoint){ 0.06, 0.12 }, 0.69);
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &moon_kind }, (SpPoint){ -0.34, -0.34 }, 0.8);
}

const SpLook sp_look_shadow = {
  .dress_segment = dress_segment,
  .over_snake = stamp_moons,
  .icon = stamp_icon,
  .dotted_icon = { 0x14, 0x08, 0x00, 0xff, 0xff, 0x00, 0x08, 0x14 },
};
