/* Walls as seen from above: one block that joins its neighbours, and the materials laid on it. */

#include "paint/art/sp-art-decor.h"
#include "paint/art/sp-art.h"

#define WALL_CORNER 0.2
#define WALL_FACE 0.17
/* How far the shadow reaches into the cell below. */
#define WALL_SHADOW 0.12
#define CREAM ((SpColor){ 1, 0.96, 0.88 })
#define MOSS ((SpColor){ 0.42, 0.62, 0.24 })
#define BRASS ((SpColor){ 0.96, 0.78, 0.36 })

typedef struct
{
  guint open; /* a bit for each side with no wall beyond it */
  guint variant;
  SpColor color; /* of its top */
  gboolean is_dark;
} Wall;

typedef struct
{
  void (*draw) (cairo_t *cr, const Wall *wall); /* clipped to the top */
  double corner;
  /* Marks along the kerb, in widths of it. Long dashes would look like an edge that wraps. A tone
   * is lighter, or darker if negative. */
  struct
  {
    double length, gap, width, tone;
    gboolean is_round;
  } trim;
} Material;

static gboolean
is_open (const Wall *wall, SpDirection side)
{
  return (wall->open & SP_SIDE (side)) != 0;
}

static SpColor
tone (SpColor color, double amount)
{
  return amount >= 0 ? sp_color_lighten (color, amount) : sp_color_darken (color, -amount);
}

/* Two courses to a cell, with no joint along an open side. */
static void
draw_mortar (cairo_t *cr, guint open, SpColor color, double alpha)
{
  double pixel = sp_ink_get_pixel (cr);
  double width = MAX (1, round (0.04 / pixel)) * pixel;
  double middle = round (0.42 / pixel) * pixel;
  gboolean ends = (open >> SP_DIRECTION_DOWN & 1) != 0;

  cairo_translate (cr, -0.5, -0.5);
  cairo_rectangle (cr, 0, middle, 1, width);
  cairo_rectangle (cr, round (0.5 / pixel) * pixel, middle, width,
                   1 - middle - (ends ? WALL_FACE : 0));
  if (!(open >> SP_DIRECTION_LEFT & 1))
    cairo_rectangle (cr, 0, 0, width, middle);
  if (!ends)
    cairo_rectangle (cr, 0, 1 - width, 1, width);
  sp_ink_fill (cr, color, alpha);
}

static void
draw_bricks (cairo_t *cr, const Wall *wall)
{
  static const char *const odd_ones[SP_WALL_VARIANTS] = { "R-50 -40 100 32", "R0 -8 50 58", "",
                                                          "R-50 -8 50 58" };

  sp_ink_fill_outline (cr, odd_ones[wall->variant], wall->variant == 1 ? SP_WHITE : SP_BLACK, 0.07);
  draw_mortar (cr, wall->open, sp_color_darken (wall->color, 0.6), 0.34);
}

/* Each piece is lit along its top, and they differ a little in tone. */
static void
lay_pieces (cairo_t *cr, const Wall *wall, const cairo_rectangle_t *boxes, gsize n_boxes,
            double corner)
{
  double height = is_open (wall, SP_DIRECTION_DOWN) ? 1 - WALL_FACE : 1;

  sp_ink_fill_outline (cr, "R-50 -50 100 100", tone (wall->color, -0.3), 1);
  for (gsize i = 0; i < n_boxes && boxes[i].width > 0; i++)
    {
      cairo_rectangle_t box = { boxes[i].x - 0.48, boxes[i].y * height - 0.48,
                                boxes[i].width - 0.04, boxes[i].height * height - 0.04 };
      SpColor color = tone (wall->color, 0.2 * sp_noise_2d (wall->variant, i) - 0.08);

      sp_ink_rounded (cr, box, corner);
      sp_ink_fill (cr, tone (color, 0.3), 1);
      box.y += 0.05;
      box.height -= 0.05;
      sp_ink_rounded (cr, box, corner);
      sp_ink_fill (cr, color, 1);
    }
}

static void
draw_stones (cairo_t *cr, const Wall *wall)
{
  static const cairo_rectangle_t stones[SP_WALL_VARIANTS][4] = {
    { { 0, 0, 0.62, 0.5 }, { 0.62, 0, 0.38, 0.5 }, { 0, 0.5, 0.4, 0.5 }, { 0.4, 0.5, 0.6, 0.5 } },
    { { 0, 0, 0.42, 0.55 }, { 0.42, 0, 0.58, 0.55 }, { 0, 0.55, 1, 0.45 } },
    { { 0, 0, 0.55, 0.45 }, { 0, 0.45, 0.55, 0.55 }, { 0.55, 0, 0.45, 1 } },
    { { 0, 0, 1, 0.46 }, { 0, 0.46, 0.56, 0.54 }, { 0.56, 0.46, 0.44, 0.54 } },
  };

  lay_pieces (cr, wall, stones[wall->variant], G_N_ELEMENTS (stones[0]), 0.14);
  if (wall->variant == 2)
    sp_ink_fill_outline (cr, "O2 -8 8 O-9 -5 6 O5 4 6", sp_color_mix (wall->color, MOSS, 0.7), 1);
}

static void
draw_hedge (cairo_t *cr, const Wall *wall)
{
  for (guint i = 0; i < 9; i++)
    {
      guint row = i / 3;
      double x = (i % 3 - 1.0) * 0.32 + 0.12 * (sp_noise_2d (wall->variant, i) - 0.5);
      double y = (row - 1.0) * 0.31 + 0.1 * (sp_noise_2d (i, wall->variant + 9) - 0.5);

      sp_ink_circle (cr, x, y + 0.035, 0.14);
      sp_ink_fill (cr, tone (wall->color, -0.22), 1);
      sp_ink_circle (cr, x, y - 0.025, 0.145);
      sp_ink_fill (cr, tone (sp_color_brighten (wall->color, 0.08), 0.16 * sp_noise_2d (i, 31)), 1);
    }
  if (wall->variant == 0)
    sp_ink_fill_outline (cr, "O-16 -14 5 O18 10 4",
                         sp_color_mix (wall->color, sp_color_unpack (0xffd0e4), 0.8), 1);
}

static void
draw_canvas (cairo_t *cr, const Wall *wall)
{
  sp_ink_fill_outline (cr, "R-25 -50 50 100", CREAM, 0.34);
  if (is_open (wall, SP_DIRECTION_DOWN))
    sp_ink_fill_outline (
        cr, "M-50 50 L-50 12 C-42 30 -33 28 -25 14 C-14 34 14 34 25 14 C33 28 42 30 50 12 L50 50 Z",
        sp_color_darken (BRASS, 0.08), 1);
}

static void
draw_timber (cairo_t *cr, const Wall *wall)
{
  static const cairo_rectangle_t beams[] = { { -0.1, 0, 1.2, 0.5 }, { -0.1, 0.5, 1.2, 0.5 } };
  static const char *const joints[SP_WALL_VARIANTS] = { "M-10 -46 L-10 -10", "M18 2 L18 48", "",
                                                        "M-20 2 L-20 48" };
  static const char *const bolts[SP_WALL_VARIANTS] = { "O-22 -26 4 O2 -26 4", "O6 17 4 O30 17 4",
                                                       "", "O-32 17 4 O-8 17 4" };
  Wall even = *wall;

  /* A beam keeps its tone from one cell to the next. */
  even.variant = 0;
  lay_pieces (cr, &even, beams, G_N_ELEMENTS (beams), 0);
  sp_ink_stroke_outline (
      cr, wall->variant % 2 ? "M-36 -24 L-6 -24 M12 -18 L34 -18" : "M4 14 L38 14 M-8 22 L14 22",
      tone (wall->color, -0.16), 1, 0.03);
  sp_ink_stroke_outline (cr, joints[wall->variant], tone (wall->color, -0.3), 1, 0.04);
  sp_ink_fill_outline (cr, bolts[wall->variant], tone (wall->color, 0.55), 1);
}

static void
draw_panels (cairo_t *cr, const Wall *wall)
{
  lay_pieces (cr, wall, &(cairo_rectangle_t){ 0, 0, 1, 1 }, 1, 0.06);
  if (is_open (wall, SP_DIRECTION_DOWN))
    cairo_transform (cr, &(cairo_matrix_t){ 1, 0, 0, 1, 0, -0.06 });
  sp_ink_stroke_outline (cr, "M-31 -23 L31 -23 L31 25 L-31 25 Z", tone (wall->color, -0.16), 1,
                         0.035);
  sp_ink_fill_outline (cr, "O-31 -23 5 O31 -23 5 O-31 25 5 O31 25 5", BRASS, 1);
}

/* It lies in one sheet, and draws back from each open side to show the rock. */
static void
draw_snow (cairo_t *cr, const Wall *wall)
{
  static const char *const facets[SP_WALL_VARIANTS] = {
    "M-50 10 L-12 -22 L22 8 L-4 50 L-50 50 Z",
    "M50 -10 L8 -30 L-22 14 L10 50 L50 50 Z",
    "M-30 -50 L30 -50 L14 6 L-26 22 Z",
    "M-50 -20 L-6 0 L34 -18 L50 20 L0 34 Z",
  };
  static const char *const drifts[SP_WALL_VARIANTS] = {
    "M4 8 C8 -4 26 -6 34 8 Z",
    "M-34 14 C-28 0 -8 0 -2 14 Z",
    "",
    "M-12 18 C-8 8 8 8 14 18 Z",
  };
  SpColor snow = sp_color_mix (wall->color, SP_WHITE, wall->is_dark ? 0.72 : 0.9);

  sp_ink_fill_outline (cr, facets[wall->variant], tone (wall->color, -0.13), 1);
  sp_ink_fill_outline (cr, drifts[wall->variant], sp_color_mix (wall->color, snow, 0.5), 1);
  if (is_open (wall, SP_DIRECTION_UP))
    sp_ink_fill_outline (
        cr,
        "M-50 -50 L50 -50 L50 -20 C40 -6 26 -8 18 -20 C10 0 -10 0 -18 -18 C-28 -8 -42 -8 -50 -20 Z",
        snow, 1);
}

static void
draw_logs (cairo_t *cr, const Wall *wall)
{
  sp_ink_fill_outline (cr, "R-50 -50 100 100", tone (wall->color, -0.28), 1);
  for (guint i = 0; i < 4; i++)
    {
      double x = i % 2 == 0 ? -0.24 : 0.24;
      double y = i < 2 ? -0.25 : is_open (wall, SP_DIRECTION_DOWN) ? 0.13 : 0.24;
      double radius = 0.22 + 0.03 * sp_noise_2d (wall->variant, i);

      sp_ink_circle (cr, x, y, radius);
      sp_ink_fill (cr, tone (wall->color, -0.1), 1);
      sp_ink_circle (cr, x, y, radius - 0.05);
      sp_ink_fill (cr, tone (wall->color, 0.08 + 0.2 * sp_noise_2d (i, wall->variant)), 1);
      sp_ink_circle (cr, x, y, 0.08);
      sp_ink_stroke (cr, tone (wall->color, -0.05), 1, 0.03);
    }
}

static void
draw_sandstone (cairo_t *cr, const Wall *wall)
{
  static const cairo_rectangle_t blocks[2][3] = {
    { { 0, 0, 1, 1 } },
    { { 0, 0, 1, 0.5 }, { 0, 0.5, 1, 0.5 } },
  };
  static const char *const pits[SP_WALL_VARIANTS] = {
    "O-22 -14 3 O18 12 4 O26 2 2", "O20 -24 3 O-18 18 3", "O-10 8 4 O-20 16 2",
    "M18 -46 L46 -46 L46 -22 L34 -34 Z O-16 4 3"
  };

  lay_pieces (cr, wall, blocks[wall->variant == 1], G_N_ELEMENTS (blocks[0]), 0.09);
  sp_ink_fill_outline (cr, pits[wall->variant], tone (wall->color, -0.16), 1);
}

static void
draw_carved (cairo_t *cr, const Wall *wall)
{
  static const char *const frets[SP_WALL_VARIANTS] = {
    "M-26 20 L-26 -20 L26 -20 L26 20 L-8 20 L-8 0 L8 0",
    "M-28 16 L-14 16 L-14 -16 L14 -16 L14 16 L28 16",
    "M26 20 L26 -20 L-26 -20 L-26 20 L8 20 L8 0 L-8 0",
    "M-28 -8 L-14 -18 L0 -8 L14 -18 L28 -8 M-28 18 L-14 8 L0 18 L14 8 L28 18",
  };

  lay_pieces (cr, wall, &(cairo_rectangle_t){ 0, 0, 1, 1 }, 1, 0.05);
  cairo_translate (cr, 0, is_open (wall, SP_DIRECTION_DOWN) ? -0.03 : 0.04);
  sp_ink_stroke_outline (cr, frets[wall->variant], tone (wall->color, 0.24), 1, 0.06);
  cairo_translate (cr, 0, -0.03);
  sp_ink_stroke_outline (cr, frets[wall->variant], tone (wall->color, -0.28), 1, 0.06);
}

/* The tops of six-sided columns, which carry on into the next cell. */
static void
draw_basalt (cairo_t *cr, const Wall *wall)
{
  static const char column[] = "M0 -31 L23 -17 L23 17 L0 31 L-23 17 L-23 -17 Z";
  static const SpPoint centres[] = { { -0.25, 0 },  { 0.25, 0 },  { 0, -0.5 },    { 0, 0.5 },
                                     { -0.5, 0.5 }, { 0.5, 0.5 }, { -0.5, -0.5 }, { 0.5, -0.5 } };

  sp_ink_fill_outline (cr, "R-50 -50 100 100", tone (wall->color, -0.24), 1);
  if (wall->variant == 0)
    sp_ink_stroke_outline (cr, "M-25 -33 L0 -17 L0 17 L25 33", sp_color_unpack (0xf08a3c), 1, 0.05);
  for (gsize i = 0; i < G_N_ELEMENTS (centres); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, centres[i].x, centres[i].y);
      sp_ink_fill_outline (cr, column,
                           tone (wall->color, i < 2   ? 0.26 * sp_noise_2d (wall->variant, i) - 0.06
                                              : i < 4 ? -0.08
                                                      : 0.04),
                           1);
      cairo_restore (cr);
    }
}

static void
draw_crystal (cairo_t *cr, const Wall *wall)
{
  static const SpPoint corners[] = { { -0.5, -0.5 }, { 0.5, -0.5 }, { 0.5, 0.5 }, { -0.5, 0.5 } };
  static const double tones[] = { 0.26, -0.04, -0.16, 0.1 };
  SpPoint tip = { 0.4 * sp_noise_2d (wall->variant, 1) - 0.2,
                  0.3 * sp_noise_2d (wall->variant, 2) - 0.2 };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      cairo_move_to (cr, tip.x, tip.y);
      cairo_line_to (cr, corners[i].x, corners[i].y);
      cairo_line_to (cr, corners[(i + 1) % 4].x, corners[(i + 1) % 4].y);
      sp_ink_fill (cr, tone (wall->color, tones[i]), 1);
    }
  if (wall->variant == 0)
    {
      cairo_translate (cr, tip.x, tip.y);
      sp_ink_star (cr, 4, 0.035, 0.14);
      sp_ink_fill (cr, CREAM, 0.9);
    }
}

static const Material materials[SP_N_WALL_MATERIALS] = {
  [SP_WALLS_BRICKS] = { draw_bricks, WALL_CORNER, { 0 } },
  [SP_WALLS_STONES] = { draw_stones, WALL_CORNER, { 1, 1, 0.72, 0.22, TRUE } },
  [SP_WALLS_HEDGE] = { draw_hedge, 0.3, { 0.01, 0.85, 0.7, 0.16, TRUE } },
  [SP_WALLS_CANVAS] = { draw_canvas, WALL_CORNER, { 0.01, 1.5, 0.45, 0.75, TRUE } },
  [SP_WALLS_TIMBER] = { draw_timber, 0.1, { 0.01, 3, 0.34, 0.55, TRUE } },
  [SP_WALLS_PANELS] = { draw_panels, 0.12, { 0.14, 1.2, 0.55, 0.55, FALSE } },
  [SP_WALLS_SNOW] = { draw_snow, 0.26, { 1, 0, 0.36, 0.6, TRUE } },
  [SP_WALLS_LOGS] = { draw_logs, 0.24, { 0.01, 1, 0.72, 0.24, TRUE } },
  [SP_WALLS_SANDSTONE] = { draw_sandstone, WALL_CORNER, { 0.14, 3, 1, -0.25, FALSE } },
  [SP_WALLS_CARVED] = { draw_carved, 0.08, { 0.6, 0.6, 0.45, -0.25, FALSE } },
  [SP_WALLS_BASALT] = { draw_basalt, 0.14, { 0.16, 1.3, 1, -0.4, FALSE } },
  [SP_WALLS_CRYSTAL] = { draw_crystal, 0.12, { 0.01, 2.4, 0.4, 0.7, TRUE } },
};

static void
fill_block (cairo_t *cr, const Wall *wall, const SpInsets insets, double corner, SpColor color,
            double alpha)
{
  sp_art_trace_joined (cr, SP_JOINS_ALL_BUT (wall->open), insets, corner);
  sp_ink_fill (cr, color, alpha);
}

static void
draw_wall (cairo_t *cr, const SpTheme *theme, const SpSprite *sprite)
{
  static const SpInsets whole = { 0 };
  static const SpInsets top = { 0.04, 0.04, WALL_FACE, 0.04 };
  const Material *material = &materials[theme->decor.walls];
  SpColor color = theme->colors[SP_COLOR_WALL];
  gboolean dark = sp_theme_is_dark (theme);
  const Wall wall = { sprite->state, sprite->number, sp_color_brighten (color, dark ? 0 : 0.2),
                      dark };

  if (sp_ink_get_pixel (cr) * SP_DETAILED_CELL > 1)
    sp_ink_fill_outline (cr, "R-50 -50 100 100", color, 1);
  else if (theme->style == SP_THEME_STYLE_OUTLINED)
    {
      fill_block (cr, &wall, whole, WALL_CORNER, theme->colors[SP_COLOR_TEXT], 1);
      fill_block (cr, &wall, (SpInsets){ 0.06, 0.06, WALL_FACE, 0.06 }, WALL_CORNER, color, 1);
      draw_mortar (cr, wall.open, theme->colors[SP_COLOR_TEXT], 0.55);
    }
  else
    {
      double corner = material->corner;

      fill_block (cr, &wall, (SpInsets){ 0, 0, -WALL_SHADOW, 0 }, corner, SP_BLACK, 0.14);
      fill_block (cr, &wall, whole, corner, sp_color_darken (color, 0.4), 1);
      fill_block (cr, &wall, top, corner, sp_color_lighten (color, 0.35), 1);
      fill_block (cr, &wall, (SpInsets){ 0.1, 0.04, WALL_FACE, 0.04 }, corner, wall.color, 1);
      sp_art_trace_joined (cr, SP_JOINS_ALL_BUT (wall.open), top, corner);
      cairo_clip (cr);
      material->draw (cr, &wall);
    }
}

static void
draw_wall_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *wall)
{
  static const SpBitmap sides[SP_N_DIRECTIONS] = {
    { 0xff, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00 },
    { 0x01, 0x01, 0x01, 0x01, 0x01, 0x01, 0x01, 0x01 },
    { 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0xff, 0xff },
    { 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80 },
  };
  SpBitmap weave = { 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55 };

  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    for (int row = 0; row < SP_DOTS && wall->state >> side & 1; row++)
      weave[row] |= sides[side][row];
  if (sp_ink_get_pixel (cr) * SP_DETAILED_CELL > 1)
    draw_wall (cr, theme, wall);
  else
    sp_pixels_draw (cr, weave, theme->colors[SP_COLOR_WALL], 1);
}

void
sp_art_trim_kerb (cairo_t *cr, const SpTheme *theme, double width)
{
  const Material *material = &materials[theme->decor.walls];
  const double dashes[] = { material->trim.length * width, material->trim.gap * width };

  cairo_save (cr);
  if (material->trim.length > 0)
    {
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      cairo_set_line_cap (cr, material->trim.is_round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_BUTT);
      sp_ink_stroke (cr, tone (theme->colors[SP_COLOR_BORDER], material->trim.tone), 1,
                     material->trim.width * width);
    }
  cairo_new_path (cr);
  cairo_restore (cr);
}

void
sp_wall_add_shadow (const SpSprite *wall, SpExtent *extent)
{
  if (wall->state & SP_SIDE (SP_DIRECTION_DOWN))
    extent->bottom += WALL_SHADOW;
}

const SpSpriteKind sp_sprite_wall = { draw_wall, draw_wall_pixels, 0.5 };
