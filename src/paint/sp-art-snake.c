/* A snake: one cell of its body at a time, and its head.
 *
 * The pattern belongs to the cell and not to the segment, so a body looks the same from one tick
 * to the next, but near its ends.
 */

#include "paint/sp-art.h"

#define BODY_RADIUS 0.345
#define TIP_RADIUS 0.085
#define BULGE 0.14
#define BULGE_REACH 0.95
#define RIM 0.05
#define SAMPLES 12

SpSkin
sp_theme_get_skin (const SpTheme *theme, int snake)
{
  const SpColor *colors = theme->colors;
  SpColor own;

  if (snake == 0)
    return (SpSkin){ colors[SP_COLOR_HEAD], colors[SP_COLOR_BODY], colors[SP_COLOR_TAIL] };

  own = colors[snake % SP_MAX_PLAYERS > 0 ? SP_COLOR_SNAKE_2 + snake % SP_MAX_PLAYERS - 1
                                          : SP_COLOR_BODY];
  /* A theme has four colours of snake. A twin's is nearer to its player's than to any other. */
  if (snake >= SP_MAX_PLAYERS && theme->style != SP_THEME_STYLE_PIXELS)
    own = sp_color_turn_hue (own, 0.3);
  if (theme->style == SP_THEME_STYLE_PIXELS)
    return (SpSkin){ own, own, own };
  return (SpSkin){ sp_color_mix (own, SP_WHITE, 0.22), own, sp_color_darken (own, 0.22) };
}

SpPoint
sp_track_get_point (SpDirection in, SpDirection out, double along, double aside)
{
  double bend = (out == sp_direction_clockwise (in)) - (out == sp_direction_anticlockwise (in));
  double forward = along - 0.5;
  double right = aside;

  if (bend != 0 && along > 0)
    {
      double angle = MIN (along, 1) * G_PI_2;
      double radius = MAX (0, 0.5 - bend * aside);

      forward = radius * sin (angle) - 0.5;
      right = bend * (0.5 - radius * cos (angle) + MAX (0, along - 1));
    }
  return (SpPoint){ forward * sp_direction_dx (in) - right * sp_direction_dy (in),
                    forward * sp_direction_dy (in) + right * sp_direction_dx (in) };
}

double
sp_body_get_start (const SpSprite *body)
{
  return MAX (body->tail, body->state & SP_BODY_RISES ? 0.5 : 0);
}

double
sp_body_get_depth (guint flags, double along)
{
  if ((flags & (SP_BODY_SINKS | SP_BODY_RISES)) == 0)
    return 1;
  return sqrt (sp_ease_out (2 * fabs (along - 0.5)));
}

static double
get_bulge (const SpSprite *body, double along)
{
  static const SpBodyFlags meals[] = { SP_BODY_FED_BEHIND, SP_BODY_FED, SP_BODY_FED_AHEAD };
  double bulge = 0;

  for (int i = 0; i < 3; i++)
    {
      double distance = fabs (along + 0.5 - i) / BULGE_REACH;

      if (body->state & meals[i] && distance < 1)
        bulge += (1 + cos (distance * G_PI)) / 2;
    }
  return BULGE * MIN (bulge, 1);
}

double
sp_body_get_radius (const SpSprite *body, double along)
{
  double grown = sp_ease_out ((along - body->tail) / body->taper);

  return sp_lerp (TIP_RADIUS, BODY_RADIUS + get_bulge (body, along), grown)
         * sp_body_get_depth (body->state, along);
}

static void
line_to (cairo_t *cr, const SpSprite *body, double along, double aside)
{
  SpPoint point = sp_track_get_point (body->in, body->out, along, aside);

  cairo_line_to (cr, point.x, point.y);
}

/* Half a circle from one side of the track to the other, ahead if @way is 1 or behind if -1. */
static void
trace_cap (cairo_t *cr, const SpSprite *body, double along, double radius, int way)
{
  SpPoint centre = sp_track_get_point (body->in, body->out, along, 0);
  SpPoint side = sp_track_get_point (body->in, body->out, along, -0.1 * way);
  double angle = atan2 (side.y - centre.y, side.x - centre.x);

  cairo_arc (cr, centre.x, centre.y, radius, angle, angle + G_PI);
}

/* The outline of the piece at @share of its width, and then wider by @more on each side. */
static void
trace_ribbon (cairo_t *cr, const SpSprite *body, double share, double more)
{
  double ends[] = { sp_body_get_start (body), body->end };

  cairo_new_sub_path (cr);
  for (int way = 1; way >= -1; way -= 2)
    {
      double along = 0;
      double radius = 0;

      for (int i = 0; i <= SAMPLES; i++)
        {
          along = sp_lerp (ends[way < 0], ends[way > 0], (double) i / SAMPLES);
          radius = CLAMP (sp_body_get_radius (body, along) * share + more, 0, 0.5);
          line_to (cr, body, along, -way * radius);
        }
      if (body->state & (way > 0 ? SP_BODY_NECK : SP_BODY_TIP))
        trace_cap (cr, body, along, radius, way);
    }
  cairo_close_path (cr);
}

static double
get_tail_shade (const SpSprite *body, double along)
{
  double share = 1 - sp_saturate ((along - body->tail) / body->taper);

  return share * share * (3 - 2 * share);
}

static double
get_portal_shade (const SpSprite *body, double along)
{
  return sp_saturate (1.2 - 3 * fabs (along - 0.5));
}

/* Cairo has no gradient that follows a bend, so this lays thin slices edge to edge. */
static void
shade (cairo_t *cr, const SpSprite *body, SpColor color,
       double (*get_alpha) (const SpSprite *, double))
{
  int n_slices = (int) CLAMP (1 / (3 * sp_ink_get_pixel (cr)), 4, 32);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int i = body->state & SP_BODY_TIP ? -n_slices / 4 : 0; i < n_slices; i++)
    {
      double from = (double) i / n_slices;
      double to = (double) (i + 1) / n_slices;
      double alpha = get_alpha (body, (from + to) / 2);

      if (alpha == 0)
        continue;
      line_to (cr, body, from, -0.6);
      line_to (cr, body, to, -0.6);
      line_to (cr, body, to, 0.6);
      line_to (cr, body, from, 0.6);
      sp_ink_fill (cr, color, alpha);
    }
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
}

static void
draw_surround (cairo_t *cr, const SpTheme *theme, const SpSprite *body)
{
  gboolean aura = (body->state & SP_BODY_AURA) != 0;

  if (!aura && theme->style != SP_THEME_STYLE_SMOOTH)
    return;

  for (int i = 1; i <= (aura ? 4 : 2); i++)
    {
      trace_ribbon (cr, body, 1, i * 0.04);
      sp_ink_fill (cr, aura ? sp_color_unpack (body->color) : SP_BLACK, aura ? 0.24 : 0.07);
    }
}

/* Only OVER is quick for a shape, so other operators are applied once, to a group. */
static void
merge_group (cairo_t *cr, cairo_operator_t how)
{
  cairo_pop_group_to_source (cr);
  cairo_set_operator (cr, how);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
}

void
sp_art_body (cairo_t *cr, const SpTheme *theme, const SpSprite *body)
{
  SpSkin skin = sp_theme_get_skin (theme, body->number);

  trace_ribbon (cr, body, 1, -RIM);
  sp_ink_fill (cr, skin.body, 1);
  for (int i = 0; i < 3 && theme->style == SP_THEME_STYLE_SMOOTH; i++)
    {
      trace_ribbon (cr, body, 0.75 - 0.18 * i, -0.02);
      sp_ink_fill (cr, sp_color_brighten (skin.head, 0.5), 0.16);
    }

  cairo_push_group (cr);
  sp_art_draw_marking (cr, theme, body);
  shade (cr, body, skin.tail, get_tail_shade);
  merge_group (cr, CAIRO_OPERATOR_ATOP);

  cairo_push_group (cr);
  draw_surround (cr, theme, body);
  trace_ribbon (cr, body, 1, 0.01);
  sp_ink_fill (cr, sp_theme_get_rim (theme, skin.body), 1);
  merge_group (cr, CAIRO_OPERATOR_DEST_OVER);

  if (body->state & (SP_BODY_SINKS | SP_BODY_RISES))
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
      shade (cr, body, SP_BLACK, get_portal_shade);
    }
}

/* The head is drawn facing right. */

static void
draw_tongue (cairo_t *cr, const SpTheme *theme, double out)
{
  cairo_save (cr);
  cairo_translate (cr, -0.4 * (1 - out), 0);
  sp_ink_trace (cr, "M45 0 L74 0 C80 0 84 -4 89 -10 M74 0 C80 0 84 4 89 10");
  sp_ink_stroke (cr, theme->colors[SP_COLOR_DANGER], 1, 0.065);
  cairo_restore (cr);
}

static void
draw_skull (cairo_t *cr, const SpTheme *theme, SpSkin skin)
{
  static const char outline[] = "M-48 0 C-48 -27 -33 -46 -10 -46 C18 -46 52 -28 52 0 "
                                "C52 28 18 46 -10 46 C-33 46 -48 27 -48 0 Z";
  g_autoptr (cairo_pattern_t) shading = cairo_pattern_create_radial (0.16, 0, 0.05, 0.08, 0, 0.58);
  gboolean smooth = theme->style == SP_THEME_STYLE_SMOOTH;
  SpColor bright = sp_color_brighten (skin.head, 0.55);

  if (smooth)
    {
      sp_ink_trace (cr, outline);
      sp_ink_stroke (cr, SP_BLACK, 0.09, 0.14);
    }
  sp_ink_add_stop (shading, 0, sp_color_lighten (bright, 0.3), 1);
  sp_ink_add_stop (shading, 0.65, bright, 1);
  sp_ink_add_stop (shading, 1, sp_color_mix (skin.head, skin.body, 0.5), 1);
  sp_ink_trace (cr, outline);
  if (smooth)
    cairo_set_source (cr, shading);
  else
    sp_ink_set (cr, skin.head, 1);
  cairo_fill_preserve (cr);
  sp_ink_stroke (cr, sp_theme_get_rim (theme, skin.body), 1, RIM + 0.005);
}

static void
draw_eye (cairo_t *cr, const SpTheme *theme, const SpSprite *head, SpSkin skin)
{
  SpColor pupil = theme->colors[SP_COLOR_EYE];
  double gaze = sp_direction_to_angle (head->out) - head->angle;
  gboolean shut = head->state == SP_MOOD_SHUT || head->state == SP_MOOD_HAPPY;

  sp_ink_circle (cr, 0, 0, 0.19);
  sp_ink_set (cr, shut ? sp_color_lighten (skin.head, 0.3) : SP_WHITE, 1);
  cairo_fill_preserve (cr);
  sp_ink_stroke (
      cr, theme->style == SP_THEME_STYLE_SMOOTH ? sp_theme_get_rim (theme, skin.body) : pupil, 1,
      0.035);

  /* A smile is the right way up for the player, whichever way the head faces. */
  if (head->state == SP_MOOD_HAPPY)
    cairo_rotate (cr, -head->angle);
  if (shut || head->state == SP_MOOD_DEAD)
    {
      sp_ink_trace (cr, head->state == SP_MOOD_DEAD    ? "M-8 -8 L8 8 M-8 8 L8 -8"
                        : head->state == SP_MOOD_HAPPY ? "M-10 4 C-7 -9 7 -9 10 4"
                                                       : "M0 -11 C7 -6 7 6 0 11");
      sp_ink_stroke (cr, pupil, 1, 0.06);
      return;
    }

  cairo_translate (cr, 0.072 * cos (gaze), 0.072 * sin (gaze));
  sp_ink_circle (cr, 0, 0, 0.112);
  sp_ink_fill (cr, pupil, 1);
  sp_ink_circle (cr, -0.035, -0.04, 0.034);
  sp_ink_fill (cr, SP_WHITE, 0.95);
}

void
sp_art_head (cairo_t *cr, const SpTheme *theme, const SpSprite *head)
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
      sp_ink_trace (cr, "M42 -22 C22 -18 22 18 42 22 C57 12 57 -12 42 -22 Z");
      sp_ink_fill (cr, sp_color_darken (theme->colors[SP_COLOR_DANGER], 0.55), 1);
      sp_ink_trace (cr, "M33 -16 L48 -12 L30 -6 Z M33 16 L48 12 L30 6 Z");
      sp_ink_fill (cr, SP_WHITE, 1);
    }
  else
    {
      sp_ink_trace (cr, "O37 -9 3 O37 9 3");
      sp_ink_fill (cr, sp_color_darken (skin.body, 0.55), 0.9);
    }

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, -0.03, side * 0.255);
      draw_eye (cr, theme, head, skin);
      cairo_restore (cr);
    }
}
