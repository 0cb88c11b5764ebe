/* A snake's head. It is drawn facing right, and then turned. */

#include "paint/art/sp-art.h"

#define RIM 0.055
#define SHADOW 0.07

static void
draw_tongue (cairo_t *cr, const SpTheme *theme, double out)
{
  cairo_save (cr);
  cairo_translate (cr, -0.4 * (1 - out), 0);
  sp_ink_stroke_outline (cr, "M45 0 L74 0 C80 0 84 -4 89 -10 M74 0 C80 0 84 4 89 10",
                         theme->colors[SP_COLOR_DANGER], 1, 0.065);
  cairo_restore (cr);
}

void
sp_head_add_tongue (const SpSprite *head, SpExtent *extent)
{
  if (head->part > 0)
    sp_extent_add_circle (extent, (SpPoint){ 0.75 * cos (head->angle), 0.75 * sin (head->angle) },
                          0.2);
}

/* Wider by @more all round. Filling that is several times quicker than stroking the outline. */
static void
trace_skull (cairo_t *cr, double more)
{
  cairo_save (cr);
  cairo_scale (cr, 1 + more / 0.5, 1 + more / 0.45);
  sp_ink_trace (cr, "M-48 0 C-48 -27 -33 -46 -10 -46 C18 -46 52 -28 52 0 "
                    "C52 28 18 46 -10 46 C-33 46 -48 27 -48 0 Z");
  cairo_restore (cr);
}

static void
draw_skull (cairo_t *cr, const SpTheme *theme, SpSkin skin)
{
  g_autoptr (cairo_pattern_t) shading = cairo_pattern_create_radial (0.16, 0, 0.05, 0.08, 0, 0.58);
  gboolean smooth = theme->style == SP_THEME_STYLE_SMOOTH;
  SpColor bright = sp_color_brighten (skin.head, 0.55);

  if (smooth)
    {
      trace_skull (cr, SHADOW);
      sp_ink_fill (cr, SP_BLACK, 0.09);
    }
  trace_skull (cr, RIM / 2);
  sp_ink_fill (cr, sp_theme_get_rim (theme, skin.body), 1);

  sp_ink_add_stop (shading, 0, sp_color_lighten (bright, 0.3), 1);
  sp_ink_add_stop (shading, 0.65, bright, 1);
  sp_ink_add_stop (shading, 1, sp_color_mix (skin.head, skin.body, 0.5), 1);
  trace_skull (cr, -RIM / 2);
  if (smooth)
    sp_ink_set_gradient (cr, shading);
  else
    sp_ink_set (cr, skin.head, 1);
  cairo_fill (cr);
}

static void
draw_eye (cairo_t *cr, const SpTheme *theme, const SpSprite *head, SpSkin skin)
{
  SpColor pupil = theme->colors[SP_COLOR_EYE];
  double gaze = sp_direction_to_angle (head->out) - head->angle;
  gboolean shut = head->state == SP_MOOD_SHUT || head->state == SP_MOOD_HAPPY;

  sp_ink_circle (cr, 0, 0, 0.208);
  sp_ink_fill (
      cr, theme->style == SP_THEME_STYLE_SMOOTH ? sp_theme_get_rim (theme, skin.body) : pupil, 1);
  sp_ink_circle (cr, 0, 0, 0.173);
  sp_ink_fill (cr, shut ? sp_color_lighten (skin.head, 0.3) : SP_WHITE, 1);

  /* A smile is the right way up for the player, whichever way the head faces. */
  if (head->state == SP_MOOD_HAPPY)
    cairo_rotate (cr, -head->angle);
  if (shut || head->state == SP_MOOD_DEAD)
    {
      sp_ink_stroke_outline (cr,
                             head->state == SP_MOOD_DEAD    ? "M-8 -8 L8 8 M-8 8 L8 -8"
                             : head->state == SP_MOOD_HAPPY ? "M-10 4 C-7 -9 7 -9 10 4"
                                                            : "M0 -11 C7 -6 7 6 0 11",
                             pupil, 1, 0.06);
      return;
    }

  cairo_translate (cr, 0.072 * cos (gaze), 0.072 * sin (gaze));
  sp_ink_circle (cr, 0, 0, 0.112);
  sp_ink_fill (cr, pupil, 1);
  sp_ink_circle (cr, -0.035, -0.04, 0.034);
  sp_ink_fill (cr, SP_WHITE, 0.95);
}

static void
draw_head (cairo_t *cr, const SpTheme *theme, const SpSprite *head)
{
  SpSkin skin = sp_theme_get_skin (theme, head->number);

  cairo_rotate (cr, head->angle);
  /* Keeps the nose in its own cell. */
  cairo_translate (cr, -0.05, 0);
  if (head->part > 0)
    draw_tongue (cr, theme, head->part);
  draw_skull (cr, theme, skin);

  if (head->state == SP_MOOD_HUNGRY)
    {
      sp_ink_fill_outline (cr, "M42 -22 C22 -18 22 18 42 22 C57 12 57 -12 42 -22 Z",
                           sp_color_darken (theme->colors[SP_COLOR_DANGER], 0.55), 1);
      sp_ink_fill_outline (cr, "M33 -16 L48 -12 L30 -6 Z M33 16 L48 12 L30 6 Z", SP_WHITE, 1);
    }
  else
    {
      sp_ink_fill_outline (cr, "O37 -9 3 O37 9 3", sp_color_darken (skin.body, 0.55), 0.9);
    }

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, -0.03, side * 0.255);
      draw_eye (cr, theme, head, skin);
      cairo_restore (cr);
    }
}

static void
draw_head_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *head)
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

const SpSpriteKind sp_sprite_head = { draw_head, draw_head_pixels, 0.62 };
