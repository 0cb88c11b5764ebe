#include "paint/scene/sp-twist-look.h"

#include <stdlib.h>

/* angle: the way that its poles point */
static void
draw_magnet (cairo_t *cr, const SpTheme *theme, const SpSprite *magnet)
{
  cairo_rotate (cr, magnet->angle);
  sp_ink_trace (cr, "M20 -42 L-4 -42 C-58 -42 -58 42 -4 42 L20 42 L20 16 L-4 16 "
                    "C-24 16 -24 -16 -4 -16 L20 -16 Z");
  sp_art_fill_solid (cr, theme, theme->colors[SP_COLOR_DANGER]);
  sp_ink_trace (cr, "M20 -42 L43 -42 L43 -16 L20 -16 Z M20 42 L43 42 L43 16 L20 16 Z");
  sp_art_fill_solid (cr, theme, sp_color_mix (theme->colors[SP_COLOR_BORDER], SP_WHITE, 0.7));
}

static const SpSpriteKind magnet_kind = { draw_magnet, NULL, 0.64 };

/* angle: toward the head */
static void
draw_pull (cairo_t *cr, const SpTheme *theme, const SpSprite *pull)
{
  cairo_rotate (cr, pull->angle);
  sp_ink_stroke_outline (cr, "M-8 -16 L8 0 L-8 16", theme->colors[SP_COLOR_EFFECT_FOOD], 0.7,
                         0.085);
}

static void
draw_pull_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *pull)
{
  sp_pixels_draw (cr, (SpBitmap){ 0, 0, 0, 0x18, 0x18 }, theme->colors[SP_COLOR_EFFECT_FOOD], 0.6);
}

static const SpSpriteKind pull_kind = { draw_pull, draw_pull_pixels, 0.5 };

static void
stamp_pull (const SpBoard *board, SpStamps *stamps, SpCell head, int across, int down)
{
  int width = (int) board->width;
  int height = (int) board->height;
  int x = sp_board_x (board, head) + across;
  int y = sp_board_y (board, head) + down;
  SpSprite pull = { .kind = &pull_kind, .angle = sp_quantize_angle (atan2 (-down, -across)) };

  if (board->edges == SP_EDGES_WRAP && 2 * abs (across) <= width && 2 * abs (down) <= height)
    {
      x = (x + width) % width;
      y = (y + height) % height;
    }
  sp_stamps_add (stamps, &pull, (SpPoint){ x, y }, 1, SP_STAMP_IN_FIELD);
}

/* Marks the furthest cells that it reaches. They step, so most frames leave them alone. */
static void
stamp_reach (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;
  int reach = (int) sp_game_get_setting (game, SP_TWIST_MAGNET, 0);

  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    for (int i = 0; i < reach && snake->alive; i++)
      {
        stamp_pull (game->board, stamps, sp_snake_get_head (snake), i, i - reach);
        stamp_pull (game->board, stamps, sp_snake_get_head (snake), reach - i, i);
        stamp_pull (game->board, stamps, sp_snake_get_head (snake), -i, reach - i);
        stamp_pull (game->board, stamps, sp_snake_get_head (snake), i - reach, -i);
      }
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &magnet_kind, .angle = (float) -G_PI_4 },
                        SP_ORIGIN, 1);
}

const SpLook sp_look_magnet = {
  .under = stamp_reach,
  .dress_food = sp_food_pose_glide,
  .icon = stamp_icon,
  .dotted_icon = { 0x3b, 0x7b, 0xe0, 0xc0, 0xc0, 0xe0, 0x7b, 0x3b },
};
