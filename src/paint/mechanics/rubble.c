#include "paint/scene/sp-twist-look.h"

#define N_SHAPES 3
#define DROP_HEIGHT 2.5

/* number: which of the shapes */
static void
draw_rock (cairo_t *cr, const SpTheme *theme, const SpSprite *rock)
{
  static const struct
  {
    const char *outline, *top, *side, *crack;
  } shapes[N_SHAPES] = {
    { "M-46 12 L-34 -28 L-4 -45 L30 -34 L47 4 L38 38 L-2 45 L-36 38 Z",
      "M-31 -26 L-4 -42 L27 -32 L14 -6 L-20 -2 Z", "M14 -6 L45 5 L36 36 L-2 43 L10 22 Z",
      "M-20 -2 L-24 16 L-16 26" },
    { "M-47 0 L-24 -40 L18 -44 L44 -16 L46 26 L22 45 L-34 41 Z",
      "M-22 -37 L17 -41 L34 -22 L6 -4 L-34 -12 Z", "M6 -4 L42 -12 L44 25 L21 43 L2 42 Z",
      "M-26 8 L-14 16 L-18 30" },
    { "M-45 30 L-42 -14 L-16 -34 L12 -46 L38 -24 L47 30 L30 44 L-24 44 Z",
      "M-38 -14 L-15 -31 L12 -43 L22 -14 L-8 2 Z", "M22 -14 L37 -21 L45 29 L29 42 L14 42 Z",
      "M-8 2 L-4 18 L-14 30" },
  };
  SpColor color = theme->colors[SP_COLOR_WALL];

  sp_art_draw_shadow (cr, theme, (SpPoint){ 0, 0.38 }, 0.5);
  sp_ink_trace (cr, shapes[rock->number].outline);
  sp_art_fill_solid (cr, theme, color);
  sp_ink_fill_outline (cr, shapes[rock->number].top, sp_color_lighten (color, 0.6), 0.55);
  sp_ink_fill_outline (cr, shapes[rock->number].side, sp_color_darken (color, 0.55), 0.5);
  sp_ink_stroke_outline (cr, shapes[rock->number].crack, sp_color_darken (color, 0.6), 0.8, 0.04);
}

static void
draw_rock_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *rock)
{
  sp_pixels_draw (cr, (SpBitmap){ 0x3c, 0x46, 0x8b, 0x97, 0xab, 0xd7, 0xff, 0x7e },
                  theme->colors[SP_COLOR_WALL], 1);
}

static const SpSpriteKind rock_kind = { draw_rock, draw_rock_pixels, 0.62 };

static void
draw_streaks (cairo_t *cr, const SpTheme *theme, const SpSprite *streaks)
{
  sp_ink_stroke_outline (cr, "M-24 -48 L-24 -26 M0 -54 L0 -38 M24 -48 L24 -26",
                         theme->colors[SP_COLOR_TEXT], 0.7, 0.065);
}

static const SpSpriteKind streaks_kind = { draw_streaks, NULL, 0.6 };

/* It is solid from the tick on which it starts to fall, so its cell is marked at once. */
static void
stamp_rock (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  SpSprite rock = { .kind = &rock_kind, .number = (int) (spot->at.x + 2 * spot->at.y) % N_SHAPES };
  double height = DROP_HEIGHT * sqrt (1 - spot->presence);

  if (spot->presence == 1 || scene->game->tiles[spot->cell].kind != SP_TILE_WALL)
    {
      sp_spot_add (spot, stamps, rock);
      return;
    }

  sp_stamps_add (stamps, &rock, spot->at, 0.35, SP_STAMP_IN_FIELD);
  sp_stamps_add (stamps, &rock, sp_point_shift (spot->at, 0, -height), spot->presence,
                 SP_STAMP_IN_FIELD);
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &streaks_kind }, SP_ORIGIN, 1);
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &rock_kind }, (SpPoint){ 0, 0.13 }, 0.84);
}

const SpLook sp_look_rubble = {
  .wall = stamp_rock,
  .cues = { { "rubble", SP_RIPPLE_US, sp_cue_dust } },
  .icon = stamp_icon,
  .dotted_icon = { 0x54, 0x54, 0x00, 0x3c, 0x4e, 0x97, 0xaf, 0x7e },
};
