#include "paint/scene/sp-twist-look.h"

static void
draw_pivot (cairo_t *cr, const SpTheme *theme, const SpSprite *pivot)
{
  for (int half = 0; half < 2; half++)
    {
      sp_ink_trace (cr, "M-30 -8 C-24 -36 16 -40 29 -12 M13 -15 L29 -12 L34 -28");
      cairo_rotate (cr, G_PI);
    }
  sp_ink_stroke (cr, theme->colors[SP_COLOR_TEXT], 0.35, 0.065);
}

static void
draw_pivot_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *pivot)
{
  sp_pixels_draw (cr, (SpBitmap){ 0x00, 0x38, 0x40, 0x42, 0x42, 0x02, 0x1c, 0x00 },
                  theme->colors[SP_COLOR_TEXT], 0.35);
}

static const SpSpriteKind pivot_kind = { draw_pivot, draw_pivot_pixels, 0.5 };

static void
draw_glint (cairo_t *cr, const SpTheme *theme, const SpSprite *glint)
{
  sp_ink_star (cr, 4, 0.09, 0.3);
  sp_ink_fill_preserve (cr, SP_WHITE, 1);
  sp_ink_stroke (cr, theme->colors[SP_COLOR_EYE], 0.8, 0.035);
}

static void
draw_glint_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *glint)
{
  sp_pixels_draw_clear (cr, theme, (SpBitmap){ 0, 0, 0x28, 0x10, 0x28 },
                        theme->colors[SP_COLOR_TEXT]);
}

static const SpSpriteKind glint_kind = { draw_glint, draw_glint_pixels, 0.5 };

/* The point about which the twin is turned. */
static void
stamp_pivot (const SpScene *scene, SpStamps *stamps)
{
  const SpBoard *board = scene->game->board;

  sp_stamps_add (stamps, &(SpSprite){ .kind = &pivot_kind },
                 (SpPoint){ (board->width - 1) / 2.0, (board->height - 1) / 2.0 }, 1,
                 SP_STAMP_IN_FIELD);
}

/* Among several players, a twin has the pattern of its own in another hue. */
static void
dress_snake (const SpScene *scene, SpPose *pose)
{
  if (pose->game->n_players > 1 && pose->number >= pose->game->n_players)
    pose->skin = pose->snake->player + SP_MAX_PLAYERS;
}

/* The twin glints like glass. Before the start, a pointer says which snake takes the keys. */
static void
stamp_glint (const SpScene *scene, SpStamps *stamps, const SpPose *pose)
{
  if (pose->number >= pose->game->n_players)
    sp_stamps_add (stamps, &(SpSprite){ .kind = &glint_kind },
                   sp_point_shift (pose->head_at, 0.375, -0.375), pose->opacity, SP_STAMP_ABOVE);
  else if (pose->game->tick == 0 && pose->game == scene->game && !scene->mark_heads)
    sp_stamps_add_pointer (stamps, pose->head_at, pose->head_angle);
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, sp_sprite_for_head (0, SP_DIRECTION_RIGHT, SP_MOOD_AWAKE),
                        (SpPoint){ -0.2, 0.25 }, 0.66);
  sp_stamps_add_scaled (stamps, sp_sprite_for_head (1, SP_DIRECTION_LEFT, SP_MOOD_AWAKE),
                        (SpPoint){ 0.2, -0.25 }, 0.66);
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &glint_kind }, (SpPoint){ -0.34, -0.33 }, 0.62);
}

const SpLook sp_look_mirror = {
  .under = stamp_pivot,
  .dress_snake = dress_snake,
  .over_snake = stamp_glint,
  .icon = stamp_icon,
  .dotted_icon = { 0x0e, 0xfb, 0x0e, 0x00, 0x00, 0x70, 0xdf, 0x70 },
};
