#include "paint/scene/sp-twist-look.h"

#include "engine/sp-statue.h"

/* The snake's own art, in a theme of stone. */
static SpTheme
petrify (const SpTheme *theme)
{
  SpTheme stone = sp_theme_copy_look (theme);
  SpColor wall = theme->colors[SP_COLOR_WALL];
  SpColor grey = sp_color_mix (wall, sp_color_drain (wall), 0.7);

  stone.colors[SP_COLOR_HEAD] = stone.colors[SP_COLOR_BODY] = stone.colors[SP_COLOR_TAIL] = grey;
  stone.colors[SP_COLOR_EYE] = sp_color_darken (grey, 0.7);
  return stone;
}

enum
{
  HAS_HEAD = 1 << 0,
  IS_CRACKED = 1 << 1,
  OPEN_SIDES_SHIFT = 2,
};

/* A piece of body, with those flags in its detail. The plinth shows that the whole cell blocks. */
static void
draw_statue (cairo_t *cr, const SpTheme *theme, const SpSprite *piece)
{
  SpTheme stone = petrify (theme);
  SpColor grey = stone.colors[SP_COLOR_BODY];
  SpSprite head = sp_sprite_for_head (0, piece->in, SP_MOOD_SHUT);

  sp_sprite_body.art (cr, &stone, piece);
  cairo_save (cr);
  cairo_scale (cr, 0.92, 0.92);
  if (piece->detail & HAS_HEAD)
    sp_sprite_head.art (cr, &stone, &head);
  cairo_restore (cr);

  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  sp_ink_fill_outline (cr, "O-22 18 3 O20 -20 4 O28 22 2 O-12 -24 2", sp_color_darken (grey, 0.55),
                       0.7);
  if (piece->detail & IS_CRACKED)
    {
      sp_ink_stroke_outline (cr, "M-30 -40 L-8 -14 L-16 2 L10 14 L22 42 M-8 -14 L16 -18 L34 -6",
                             sp_color_darken (grey, 0.8), 1, 0.06);
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OVER);
  sp_art_fill_joined (cr, SP_JOINS_ALL_BUT (piece->detail >> OPEN_SIDES_SHIFT), 0.02, 0.14,
                      sp_color_mix (grey, theme->colors[SP_COLOR_FLOOR], 0.5));
}

static void
draw_statue_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *piece)
{
  static const SpBitmap weave = { 0xaa, 0x00, 0xaa, 0x00, 0xaa, 0x00, 0xaa, 0x00 };
  static const SpBitmap crack = { 0x20, 0x30, 0x18, 0x10, 0x18, 0x0c, 0x04, 0x04 };
  SpTheme stone = petrify (theme);
  SpSprite head = sp_sprite_for_head (0, piece->in, SP_MOOD_SHUT);

  stone.colors[SP_COLOR_HEAD] = stone.colors[SP_COLOR_BODY] = stone.colors[SP_COLOR_TAIL] =
      sp_color_mix (theme->colors[SP_COLOR_WALL], theme->colors[SP_COLOR_FLOOR], 0.45);
  cairo_save (cr);
  if (piece->detail & HAS_HEAD)
    sp_sprite_head.pixels (cr, &stone, &head);
  else
    sp_sprite_body.pixels (cr, &stone, piece);
  cairo_restore (cr);
  sp_pixels_draw (cr, weave, theme->colors[SP_COLOR_WALL], 1);
  if (piece->detail & IS_CRACKED)
    sp_pixels_draw (cr, crack, theme->colors[SP_COLOR_FLOOR], 1);
}

static const SpSpriteKind statue_kind = { draw_statue, draw_statue_pixels, 0.5 };

static void
draw_site (cairo_t *cr, const SpTheme *theme, const SpSprite *site)
{
  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.46, -0.46, 0.92, 0.92 }, 0.14);
  sp_ink_fill_preserve (cr, theme->colors[SP_COLOR_WALL], 0.3);
  cairo_set_dash (cr, (double[]){ 0.1, 0.115 }, 2, 0);
  sp_ink_stroke (cr, theme->colors[SP_COLOR_WALL], 1, 0.06);
}

static void
draw_site_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *site)
{
  sp_pixels_draw (cr, (SpBitmap){ 0xdb, 0x81, 0x00, 0x81, 0x81, 0x00, 0x81, 0xdb },
                  theme->colors[SP_COLOR_WALL], 1);
}

static const SpSpriteKind site_kind = { draw_site, draw_site_pixels, 0.5 };

/* It is rounded off where the next piece has not risen. */
static void
stamp_statue (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  SpStatue statue = sp_statue_unpack (spot->tile.settings[SP_STATUE_SHAPE]);
  SpSprite piece = sp_sprite_for_body (0);

  piece.kind = &statue_kind;
  piece.in = statue.in;
  piece.out = statue.out;
  piece.detail = (statue.is_head ? HAS_HEAD : 0)
                 | (spot->tile.settings[SP_STATUE_MEALS_LEFT] == 1 ? IS_CRACKED : 0)
                 | (~spot->joins & 15) << OPEN_SIDES_SHIFT;
  if (!(spot->joins & SP_SIDE (sp_direction_opposite (statue.in))))
    {
      piece.state |= SP_BODY_TIP;
      piece.tail = 0.14F;
      piece.taper = 0.5F;
    }
  if (statue.is_head || !(spot->joins & SP_SIDE (statue.out)))
    {
      piece.state |= SP_BODY_NECK;
      piece.end = 0.58F;
    }
  sp_spot_add (spot, stamps, piece);
}

static void
stamp_site (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (spot, stamps, (SpSprite){ .kind = &site_kind });
}

static void
draw_bust (cairo_t *cr, const SpTheme *theme, const SpSprite *bust)
{
  SpTheme stone = petrify (theme);
  SpSprite head = sp_sprite_for_head (0, SP_DIRECTION_DOWN, SP_MOOD_SHUT);

  sp_ink_trace (cr, "M-30 36 C-40 12 -8 12 -10 -10 L12 -10 C16 14 -6 18 0 24 C14 26 30 22 38 8 "
                    "C42 26 32 36 20 36 Z M-42 37 L42 37 L42 50 L-42 50 Z");
  sp_art_fill_solid (cr, theme, stone.colors[SP_COLOR_BODY]);
  cairo_translate (cr, 0, -0.23);
  cairo_scale (cr, 0.62, 0.62);
  sp_sprite_head.art (cr, &stone, &head);
}

static const SpSpriteKind bust_kind = { draw_bust, NULL, 0.6 };

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &bust_kind }, SP_ORIGIN, 1);
}

const SpLook sp_look_statues = {
  .wall = stamp_statue,
  .tile = stamp_site,
  .cues = { { "wall-crumbled", SP_RIPPLE_US, sp_cue_dust } },
  .icon = stamp_icon,
  .dotted_icon = { 0x1c, 0x2e, 0x38, 0x1c, 0x0c, 0x38, 0x7e, 0xff },
};
