#include "paint/scene/sp-twist-look.h"

#include <string.h>

/* Darkness is worked out at the corners of cells, from 0 to DARK, and shaded between them. */
#define DARK 5
/* The cells over which light fades, about the edge of what can be seen. */
#define FADE 1.5
/* Cells that are all dark are laid in squares of this side. */
#define BLOCK 5
#define LAMPLIGHT 0xffcf70

static SpColor
get_night (const SpTheme *theme)
{
  if (theme->style == SP_THEME_STYLE_PIXELS && !sp_theme_is_dark (theme))
    return theme->colors[SP_COLOR_TEXT];
  return sp_color_darken (theme->colors[SP_COLOR_FLOOR], 0.94);
}

/* The detail has a byte for each corner, in reading order. @x and @y run from 0 to 1. */
static double
get_shade (const SpSprite *night, double x, double y)
{
  guint32 corners = night->detail;

  return sp_lerp (sp_lerp (corners & 255, corners >> 8 & 255, x),
                  sp_lerp (corners >> 16 & 255, corners >> 24, x), y)
         / DARK;
}

/* Four pixels, one for each corner, stretched over the cell. */
static void
draw_night (cairo_t *cr, const SpTheme *theme, const SpSprite *night)
{
  g_autoptr (cairo_surface_t) corners = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 2, 2);
  g_autoptr (cairo_t) small = cairo_create (corners);

  /* On a floor that is dark already, light has to be added to show. */
  sp_ink_set (small, sp_color_unpack (LAMPLIGHT), sp_theme_is_dark (theme) ? 0.17 : 0);
  cairo_paint (small);
  for (int y = 0; y < 2; y++)
    for (int x = 0; x < 2; x++)
      {
        cairo_rectangle (small, x, y, 1, 1);
        sp_ink_fill (small, get_night (theme), get_shade (night, x, y));
      }
  sp_ink_set_stretched (cr, corners, (SpPoint){ -1, -1 }, 1);
  cairo_paint (cr);
}

static void
draw_night_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *night)
{
  static const double thresholds[2][2] = { { 0.2, 0.6 }, { 0.8, 0.4 } };

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int row = 0; row < SP_DOTS; row++)
    for (int column = 0; column < SP_DOTS; column++)
      if (get_shade (night, (column + 0.5) / SP_DOTS, (row + 0.5) / SP_DOTS)
          > thresholds[row % 2][column % 2])
        cairo_rectangle (cr, (double) column / SP_DOTS - 0.5, (double) row / SP_DOTS - 0.5,
                         1.0 / SP_DOTS, 1.0 / SP_DOTS);
  sp_ink_fill (cr, get_night (theme), 1);
}

static const SpSpriteKind night_kind = { draw_night, draw_night_pixels, 0.5 };

typedef struct
{
  const SpBoard *board;
  int pitch;
  guint8 *corners;
  gboolean is_tinted;
} Darkness;

static void
shine (const Darkness *darkness, SpCell cell, int radius)
{
  const SpBoard *board = darkness->board;
  gboolean wraps = board->edges == SP_EDGES_WRAP;
  int width = (int) board->width;
  int height = (int) board->height;
  int lamp_x = sp_board_x (board, cell);
  int lamp_y = sp_board_y (board, cell);
  int across = MIN (radius + 1, width);
  int down = MIN (radius + 1, height);

  for (int y = lamp_y - down; y <= lamp_y + down + 1; y++)
    for (int x = lamp_x - across; x <= lamp_x + across + 1; x++)
      {
        double dx = x - lamp_x - 0.5;
        double dy = y - lamp_y - 0.5;
        double shade = DARK * (1 + (sqrt (dx * dx + dy * dy) - radius - 1) / FADE) + 0.5;
        int column = wraps ? (x + width) % width : x;
        int row = wraps ? (y + height) % height : y;

        if (column >= 0 && row >= 0 && column <= width && row <= height)
          {
            guint8 *corner = &darkness->corners[row * darkness->pitch + column];

            *corner = (guint8) CLAMP (shade, 0, *corner);
          }
      }
}

/* The far edges of a board that wraps are the near ones. */
static void
join_edges (const Darkness *darkness)
{
  const SpBoard *board = darkness->board;
  gsize pitch = darkness->pitch;

  for (guint y = 0; y < board->height; y++)
    darkness->corners[y * pitch + board->width] = darkness->corners[y * pitch];
  memcpy (darkness->corners + board->height * pitch, darkness->corners, pitch);
}

static gboolean
is_all_dark (const Darkness *darkness, int left, int top)
{
  for (int y = top; y <= top + BLOCK; y++)
    for (int x = left; x <= left + BLOCK; x++)
      if (darkness->corners[y * darkness->pitch + x] != DARK)
        return FALSE;
  return TRUE;
}

static void
stamp_block (const Darkness *darkness, SpStamps *stamps, int left, int top)
{
  SpSprite night = { .kind = &night_kind, .detail = DARK * 0x01010101u };

  if (is_all_dark (darkness, left, top))
    {
      night.swell = BLOCK - 1;
      sp_stamps_add (stamps, &night, (SpPoint){ left + night.swell / 2, top + night.swell / 2 }, 1,
                     SP_STAMP_IN_FIELD);
      return;
    }

  for (int y = top; y < top + BLOCK; y++)
    for (int x = left; x < left + BLOCK; x++)
      {
        const guint8 *corner = &darkness->corners[y * darkness->pitch + x];

        night.detail = corner[0] | corner[1] << 8 | corner[darkness->pitch] << 16
                       | corner[darkness->pitch + 1] << 24;
        if (night.detail != 0 || darkness->is_tinted)
          sp_stamps_add (stamps, &night, (SpPoint){ x, y }, 1, SP_STAMP_IN_FIELD);
      }
}

/* The light steps from cell to cell, so most frames leave it alone. When the run is over, the
 * whole board shows. */
static void
stamp_night (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;
  const SpBoard *board = game->board;
  int radius = (int) sp_game_get_setting (game, SP_TWIST_LANTERN, 0);
  gsize size = (gsize) (board->width + BLOCK) * (board->height + BLOCK);
  g_autofree guint8 *corners = memset (g_malloc (size), DARK, size);
  Darkness darkness = { board, (int) board->width + BLOCK, corners,
                        sp_theme_is_dark (sp_stamps_get_theme (stamps)) };

  if (game->status != SP_STATUS_PLAYING)
    return;

  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    if (!snake->lifted)
      shine (&darkness, sp_snake_get_head (snake), radius);
  for (guint i = 0; i < game->n_foods; i++)
    shine (&darkness, game->foods[i].cell, (radius + 1) / 2);
  if (board->edges == SP_EDGES_WRAP)
    join_edges (&darkness);

  for (int top = 0; top < (int) board->height; top += BLOCK)
    for (int left = 0; left < (int) board->width; left += BLOCK)
      stamp_block (&darkness, stamps, left, top);
}

/* A tail that moves deep in the dark is left out, or its pane would be painted on every frame. A
 * ghost is see-through, and is lit by another game's lamps. */
static void
dress_segment (const SpPose *pose, const SpSegment *segment, SpSprite *body, double *opacity)
{
  SpCell ring[SP_RING_SIZE];

  if (body->tail == sp_sprite_for_body (0).tail || pose->opacity < 1
      || pose->game->status != SP_STATUS_PLAYING || body->state & (SP_BODY_SINKS | SP_BODY_RISES))
    return;

  sp_board_get_ring (pose->game->board, segment->cell, ring);
  for (guint i = 0; i < SP_RING_SIZE; i++)
    if (ring[i] != SP_NO_CELL && sp_game_can_see (pose->game, ring[i]))
      return;
  if (!sp_game_can_see (pose->game, segment->cell))
    *opacity = 0;
}

static void
draw_lantern (cairo_t *cr, const SpTheme *theme, const SpSprite *lantern)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_radial (0, 0.06, 0.1, 0, 0.06, 0.62);
  SpColor flame = sp_color_brighten (theme->colors[SP_COLOR_BONUS_FOOD], 1);
  SpColor iron = sp_color_mix (theme->colors[SP_COLOR_WALL], SP_WHITE, 0.25);

  sp_ink_add_stop (light, 0, sp_color_darken (flame, 0.2), 1);
  sp_ink_add_stop (light, 1, get_night (theme), 1);
  cairo_set_source (cr, light);
  cairo_paint (cr);
  sp_ink_stroke_outline (cr, "M-13 -30 C-18 -54 18 -54 13 -30", iron, 1, 0.055);
  sp_ink_fill_outline (cr, "M-18 -20 C-30 0 -28 20 -18 32 L18 32 C28 20 30 0 18 -20 Z",
                       sp_color_lighten (flame, 0.75), 1);
  sp_ink_fill_outline (cr, "M0 -10 C16 8 12 24 0 24 C-12 24 -14 10 0 -10 Z",
                       theme->colors[SP_COLOR_DANGER], 1);
  sp_ink_trace (cr, "M-24 -19 L-11 -33 L11 -33 L24 -19 Z M-22 32 L22 32 L26 44 L-26 44 Z");
  sp_art_fill_solid (cr, theme, iron);
}

static const SpSpriteKind lantern_kind = { draw_lantern, NULL, 0.75 };

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &lantern_kind }, SP_ORIGIN, 1);
}

const SpLook sp_look_lantern = {
  .dress_segment = dress_segment,
  .top = stamp_night,
  .icon = stamp_icon,
  .dotted_icon = { 0x18, 0x24, 0x7e, 0x42, 0x5a, 0x5a, 0x42, 0x7e },
};
