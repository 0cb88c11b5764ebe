/* The style of a small liquid-crystal screen: everything is made of square dots. */

#include "paint/sp-art.h"

#include <string.h>

#define DOT (1.0 / SP_DOTS)
/* From this many pixels a dot, there is room for a hairline between them. */
#define GAPPED_DOT 4

static const SpBitmap foods[SP_N_SHAPES] = {
  [SP_SHAPE_CIRCLE] = { 0x00, 0x3c, 0x5e, 0x7e, 0x7e, 0x7e, 0x3c, 0x00 },
  [SP_SHAPE_APPLE] = { 0x0c, 0x10, 0x6c, 0xfe, 0xbe, 0xfe, 0xfe, 0x6c },
  [SP_SHAPE_STAR] = { 0x10, 0x10, 0x38, 0xee, 0x38, 0x10, 0x10, 0x00 },
  [SP_SHAPE_DIAMOND] = { 0x10, 0x38, 0x6c, 0xee, 0xfe, 0x6c, 0x38, 0x10 },
  [SP_SHAPE_SKULL] = { 0x7e, 0xff, 0x99, 0x99, 0xff, 0x66, 0x7e, 0x5a },
  [SP_SHAPE_HOURGLASS] = { 0xfe, 0x44, 0x28, 0x10, 0x38, 0x7c, 0xfe, 0x00 },
  [SP_SHAPE_BOLT] = { 0x1c, 0x38, 0x70, 0x7e, 0x0c, 0x18, 0x30, 0x40 },
  [SP_SHAPE_GHOST] = { 0x38, 0x44, 0x82, 0xaa, 0x82, 0x82, 0xd6, 0xaa },
  [SP_SHAPE_CHERRIES] = { 0x0e, 0x14, 0x24, 0x44, 0xe4, 0xee, 0xee, 0x0e },
};

/* The dots that are left out of a body that runs to the right. */
static const SpBitmap patterns[SP_MAX_PLAYERS] = {
  { 0x00, 0x00, 0x00, 0x44, 0x22, 0x00, 0x00, 0x00 },
  { 0x00, 0x00, 0x55, 0x55, 0x55, 0x55, 0x00, 0x00 },
  { 0x00, 0x00, 0x18, 0x3c, 0x3c, 0x18, 0x00, 0x00 },
  { 0x00, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00, 0x00 },
};

static gboolean
is_set (const SpBitmap bitmap, int column, int row)
{
  return (bitmap[row] >> (SP_DOTS - 1 - column) & 1) != 0;
}

/* Adds a dot to the path, on whole pixels if it is large enough for them not to distort it. */
void
sp_pixels_dot (cairo_t *cr, double column, double row)
{
  SpPoint one = { column * DOT - 0.5, row * DOT - 0.5 };
  SpPoint other = { one.x + DOT, one.y + DOT };
  cairo_matrix_t matrix;
  double size;

  cairo_get_matrix (cr, &matrix);
  cairo_user_to_device (cr, &one.x, &one.y);
  cairo_user_to_device (cr, &other.x, &other.y);
  size = fabs (other.x - one.x);
  one = (SpPoint){ MIN (one.x, other.x), MIN (one.y, other.y) };
  other = (SpPoint){ one.x + size, one.y + size };
  if (size >= GAPPED_DOT)
    {
      double gap = MIN (1, size / 12);

      /* The bias settles a dot that ends on half a pixel the same way as its neighbour. */
      one = (SpPoint){ floor (one.x + 0.501), floor (one.y + 0.501) };
      other = (SpPoint){ floor (other.x + 0.501) - gap, floor (other.y + 0.501) - gap };
    }
  cairo_identity_matrix (cr);
  cairo_rectangle (cr, one.x, one.y, other.x - one.x, other.y - one.y);
  cairo_set_matrix (cr, &matrix);
}

void
sp_pixels_draw (cairo_t *cr, const SpBitmap bitmap, SpColor color, double alpha)
{
  for (int row = 0; row < SP_DOTS; row++)
    for (int column = 0; column < SP_DOTS; column++)
      if (is_set (bitmap, column, row))
        sp_pixels_dot (cr, column, row);
  sp_ink_fill (cr, color, alpha);
}

void
sp_pixels_figures (cairo_t *cr, const char *text, int left, int top)
{
  /* An octal digit a row, in the order of SP_FIGURES. */
  static const guint16 font[] = { 075557, 026227, 071747, 071317, 055711, 074717, 074757,
                                  071122, 075757, 075717, 002720, 000700, 071202 };

  for (; *text != '\0'; text++, left += 4)
    for (int dot = 0; dot < 15; dot++)
      if (font[sp_ink_find_figure (*text)] >> (14 - dot) & 1)
        {
          int row = top + dot / 3;

          sp_pixels_dot (cr, left + dot % 3, row);
        }
}

static gboolean
body_has_dot (const SpSprite *body, int column, int row)
{
  double x = (column + 0.5) * DOT - 0.5;
  double y = (row + 0.5) * DOT - 0.5;
  double inward = x * sp_direction_dx (body->in) + y * sp_direction_dy (body->in);
  double outward = x * sp_direction_dx (body->out) + y * sp_direction_dy (body->out);
  SpDirection leg = inward + outward < 0 ? body->in : body->out;
  double forward = leg == body->in ? inward : outward;
  double aside = y * sp_direction_dx (leg) - x * sp_direction_dy (leg);
  double along = 0.5 + (inward + outward < 0 ? MIN (inward, 0) : MAX (outward, 0));
  double radius = sp_body_get_radius (body, along) + DOT / 4;
  gboolean is_corner = inward > radius - DOT && -outward > radius - DOT;

  if (along < sp_body_get_start (body) || along > body->end || fabs (aside) > radius || is_corner)
    return FALSE;
  return fabs (aside) > radius - DOT
         || !is_set (patterns[body->number % SP_MAX_PLAYERS], (int) ((forward + 0.5) * SP_DOTS),
                     (int) ((aside + 0.5) * SP_DOTS));
}

void
sp_pixels_body (cairo_t *cr, const SpTheme *theme, const SpSprite *body)
{
  SpSkin skin = sp_theme_get_skin (theme, body->number);

  for (int row = 0; row < SP_DOTS; row++)
    for (int column = 0; column < SP_DOTS; column++)
      if (body_has_dot (body, column, row))
        sp_pixels_dot (cr, column, row);
  sp_ink_fill (
      cr, sp_color_mix (skin.tail, skin.body, sp_saturate ((0.5 - body->tail) / body->taper)), 1);
}

void
sp_pixels_head (cairo_t *cr, const SpTheme *theme, const SpSprite *head)
{
  static const SpBitmap skull = { 0x78, 0xfe, 0xff, 0xff, 0xff, 0xff, 0xfe, 0x78 };
  static const SpBitmap mouth = { 0x00, 0x00, 0x01, 0x03, 0x03, 0x01, 0x00, 0x00 };
  static const SpBitmap shut = { 0x00, 0x00, 0x38, 0x00, 0x00, 0x38, 0x00, 0x00 };
  static const SpBitmap dead = { 0x00, 0x28, 0x10, 0x28, 0x28, 0x10, 0x28, 0x00 };
  /* By where they look: ahead, to the right, back and to the left. */
  static const SpBitmap eyes[SP_N_DIRECTIONS] = {
    { 0x00, 0x18, 0x18, 0x00, 0x00, 0x18, 0x18, 0x00 },
    { 0x00, 0x00, 0x18, 0x18, 0x00, 0x18, 0x18, 0x00 },
    { 0x00, 0x60, 0x60, 0x00, 0x00, 0x60, 0x60, 0x00 },
    { 0x00, 0x18, 0x18, 0x00, 0x18, 0x18, 0x00, 0x00 },
  };
  long quarters = lround (head->angle / G_PI_2);
  guint gaze = (guint) (head->out - SP_DIRECTION_RIGHT - quarters) % SP_N_DIRECTIONS;
  SpColor floor_color = theme->colors[SP_COLOR_FLOOR];
  const guint8 *face = head->state == SP_MOOD_DEAD ? dead : shut;

  cairo_rotate (cr, (double) quarters * G_PI_2);
  sp_pixels_draw (cr, skull, sp_theme_get_skin (theme, head->number).head, 1);
  sp_pixels_draw (cr, head->state <= SP_MOOD_HUNGRY ? eyes[gaze] : face, floor_color, 1);
  if (head->state == SP_MOOD_HUNGRY)
    sp_pixels_draw (cr, mouth, floor_color, 1);
  if (head->part > 0.5)
    {
      sp_pixels_dot (cr, SP_DOTS, 3);
      sp_pixels_dot (cr, SP_DOTS + 1, 4);
      sp_ink_fill (cr, theme->colors[SP_COLOR_DANGER], 1);
    }
}

void
sp_pixels_food (cairo_t *cr, const SpTheme *theme, const SpSprite *food)
{
  sp_pixels_draw (cr, foods[food->number], sp_color_unpack (food->color), 1);
}

void
sp_pixels_trace (cairo_t *cr, const SpTheme *theme, const SpSprite *food)
{
  sp_pixels_draw (cr, foods[food->number], sp_color_unpack (food->color), 0.3);
}

void
sp_pixels_glow (cairo_t *cr, const SpTheme *theme, const SpSprite *glow)
{
  for (int row = -1; row <= SP_DOTS; row += SP_DOTS + 1)
    for (int column = -1; column <= SP_DOTS; column += SP_DOTS + 1)
      sp_pixels_dot (cr, column, row);
  sp_ink_fill (cr, sp_color_unpack (glow->color), 0.5);
}

void
sp_pixels_points (cairo_t *cr, const SpTheme *theme, const SpSprite *points)
{
  g_autofree char *text = g_strdup_printf (SP_POINTS_FORMAT, points->number);

  sp_pixels_figures (cr, text, SP_DOTS / 2 - 2 * (int) strlen (text), 1);
  sp_ink_set (cr, theme->colors[SP_COLOR_FLOOR], 1);
  cairo_set_line_width (cr, 2 * DOT);
  cairo_stroke_preserve (cr);
  sp_ink_fill (cr, sp_color_unpack (points->color), 1);
}

void
sp_pixels_portal (cairo_t *cr, const SpTheme *theme, const SpSprite *portal)
{
  static const SpBitmap disc = { 0x38, 0x7c, 0xfe, 0xfe, 0xfe, 0xfe, 0x7c, 0x00 };
  const char digit[] = { (char) ('0' + portal->number), '\0' };

  sp_pixels_draw (cr, disc, theme->colors[SP_COLOR_PORTAL], 1);
  sp_pixels_figures (cr, digit, 2, 1);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
}

void
sp_pixels_exit (cairo_t *cr, const SpTheme *theme, const SpSprite *exit)
{
  static const SpBitmap closed = { 0x7c, 0xaa, 0xaa, 0xfe, 0xaa, 0xaa, 0xfe, 0xaa };
  static const SpBitmap open = { 0x7c, 0x82, 0x92, 0xba, 0x92, 0x92, 0x82, 0x82 };

  sp_pixels_draw (cr, exit->state ? open : closed, theme->colors[SP_COLOR_EXIT], 1);
}

void
sp_pixels_wall (cairo_t *cr, const SpTheme *theme, const SpSprite *wall)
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
    sp_art_wall (cr, theme, wall);
  else
    sp_pixels_draw (cr, weave, theme->colors[SP_COLOR_WALL], 1);
}
