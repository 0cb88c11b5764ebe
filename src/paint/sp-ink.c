#include "paint/sp-ink.h"

#include <stdlib.h>
#include <string.h>

/* In pixels. From here on, no line is so fine that rougher smoothing shows. */
#define LARGE_CELL 64
/* A gradient is worked out at this many points across a shape, and as many down. */
#define GRADIENT_POINTS 40

cairo_t *
sp_ink_begin (cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return cr;
}

void
sp_ink_suit_cell (cairo_t *cr, int cell)
{
  if (cell < LARGE_CELL)
    return;

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  cairo_set_tolerance (cr, 0.25);
}

void
sp_ink_clip (cairo_t *cr, const cairo_rectangle_int_t *area)
{
  cairo_rectangle (cr, area->x, area->y, area->width, area->height);
  cairo_clip (cr);
}

double
sp_ink_get_pixel (cairo_t *cr)
{
  SpPoint pixel = { 1, 0 };

  cairo_device_to_user_distance (cr, &pixel.x, &pixel.y);
  return hypot (pixel.x, pixel.y);
}

void
sp_ink_set (cairo_t *cr, SpColor color, double alpha)
{
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
}

void
sp_ink_fill (cairo_t *cr, SpColor color, double alpha)
{
  sp_ink_set (cr, color, alpha);
  cairo_fill (cr);
}

void
sp_ink_stroke (cairo_t *cr, SpColor color, double alpha, double width)
{
  sp_ink_set (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
sp_ink_fill_preserve (cairo_t *cr, SpColor color, double alpha)
{
  sp_ink_set (cr, color, alpha);
  cairo_fill_preserve (cr);
}

void
sp_ink_stroke_preserve (cairo_t *cr, SpColor color, double alpha, double width)
{
  sp_ink_set (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

void
sp_ink_stroke_or_fill (cairo_t *cr, SpColor color, double alpha, double width)
{
  if (width > 0)
    sp_ink_stroke (cr, color, alpha, width);
  else
    sp_ink_fill (cr, color, alpha);
}

void
sp_ink_stroke_clear (cairo_t *cr, const SpTheme *theme, SpColor color, double width)
{
  sp_ink_stroke_preserve (cr, theme->colors[SP_COLOR_FLOOR], 0.9, width + 0.11);
  sp_ink_stroke (cr, color, 1, width);
}

void
sp_ink_add_stop (cairo_pattern_t *gradient, double offset, SpColor color, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, color.red, color.green, color.blue, alpha);
}

void
sp_ink_set_stretched (cairo_t *cr, cairo_surface_t *image, SpPoint corner, double step)
{
  g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_for_surface (image);

  cairo_pattern_set_matrix (
      pattern, &(cairo_matrix_t){ 1 / step, 0, 0, 1 / step, -corner.x / step, -corner.y / step });
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  cairo_set_source (cr, pattern);
}

/* Stretching a small picture of a gradient is many times quicker than working out each pixel. */
void
sp_ink_set_gradient (cairo_t *cr, cairo_pattern_t *gradient)
{
  g_autoptr (cairo_surface_t) points = NULL;
  g_autoptr (cairo_t) coarse = NULL;
  double left, top, right, bottom, step;
  cairo_matrix_t matrix;

  cairo_set_source (cr, gradient);
  cairo_get_matrix (cr, &matrix);
  cairo_identity_matrix (cr);
  cairo_path_extents (cr, &left, &top, &right, &bottom);
  step = MAX (right - left, bottom - top) / (GRADIENT_POINTS - 2);
  if (step > 1.5)
    {
      points = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, GRADIENT_POINTS, GRADIENT_POINTS);
      coarse = cairo_create (points);
      cairo_scale (coarse, 1 / step, 1 / step);
      cairo_translate (coarse, step - left, step - top);
      cairo_transform (coarse, &matrix);
      cairo_set_source (coarse, gradient);
      cairo_paint (coarse);

      sp_ink_set_stretched (cr, points, (SpPoint){ left - step, top - step }, step);
    }
  cairo_set_matrix (cr, &matrix);
}

void
sp_ink_trace (cairo_t *cr, const char *outline)
{
  while (*outline != '\0')
    {
      char command = *outline++;
      double n[6] = { 0 };

      for (gsize i = 0; i < G_N_ELEMENTS (n); i++)
        n[i] = (double) strtol (outline, (char **) &outline, 10) / 100;

      if (command == 'M')
        cairo_move_to (cr, n[0], n[1]);
      else if (command == 'L')
        cairo_line_to (cr, n[0], n[1]);
      else if (command == 'C')
        cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      else if (command == 'O')
        sp_ink_circle (cr, n[0], n[1], n[2]);
      else if (command == 'E')
        sp_ink_ellipse (cr, n[0], n[1], n[2], n[3]);
      else if (command == 'R')
        cairo_rectangle (cr, n[0], n[1], n[2], n[3]);
      else if (command == 'Z')
        cairo_close_path (cr);
    }
}

void
sp_ink_fill_outline (cairo_t *cr, const char *outline, SpColor color, double alpha)
{
  sp_ink_trace (cr, outline);
  sp_ink_fill (cr, color, alpha);
}

void
sp_ink_stroke_outline (cairo_t *cr, const char *outline, SpColor color, double alpha, double width)
{
  sp_ink_trace (cr, outline);
  sp_ink_stroke (cr, color, alpha, width);
}

void
sp_ink_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, SP_TURN);
  cairo_close_path (cr);
}

void
sp_ink_ellipse (cairo_t *cr, double x, double y, double across, double down)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, across, down);
  sp_ink_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

void
sp_ink_rounded (cairo_t *cr, cairo_rectangle_t box, double radius)
{
  double left = box.x + radius;
  double top = box.y + radius;
  double right = box.x + box.width - radius;
  double bottom = box.y + box.height - radius;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, top, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
sp_ink_star (cairo_t *cr, int n_points, double inner, double outer)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * n_points; i++)
    {
      double radius = i % 2 == 0 ? outer : inner;
      double angle = G_PI * i / n_points;

      cairo_line_to (cr, radius * sin (angle), -radius * cos (angle));
    }
  cairo_close_path (cr);
}

void
sp_ink_spiral (cairo_t *cr, double radius, double turns)
{
  const int n_steps = 48;

  cairo_new_sub_path (cr);
  for (int i = 0; i <= n_steps; i++)
    {
      double along = (double) i / n_steps;

      cairo_line_to (cr, radius * along * cos (SP_TURN * turns * along),
                     radius * along * sin (SP_TURN * turns * along));
    }
}

void
sp_ink_dial (cairo_t *cr, double radius, double share)
{
  cairo_arc (cr, 0, 0, radius, -G_PI_2, -G_PI_2 + SP_TURN * share);
}

gsize
sp_ink_find_figure (char figure)
{
  static const char figures[] = SP_FIGURES;

  return strchr (figures, figure) - figures;
}

void
sp_ink_figures (cairo_t *cr, const char *text, double height)
{
  static const char *const font[] = {
    "M0 -50 C-40 -50 -40 50 0 50 C40 50 40 -50 0 -50 Z",
    "M-20 -30 L6 -50 L6 50",
    "M-27 -26 C-25 -58 29 -58 27 -22 C26 0 -10 22 -27 50 L29 50",
    "M-25 -34 C-15 -58 26 -55 25 -26 C24 -10 10 -4 -4 -4 C14 -4 28 4 28 22 C28 56 -18 58 -28 32",
    "M14 50 L14 -50 L-30 22 L32 22",
    "M24 -50 L-20 -50 L-24 -6 C0 -20 28 -8 28 20 C28 56 -16 58 -27 34",
    "M20 -46 C-14 -60 -28 -24 -28 14 C-28 62 28 60 28 18 C28 -18 -22 -20 -28 14",
    "M-28 -50 L28 -50 L-8 50",
    "M0 -6 C-32 -10 -32 -50 0 -50 C32 -50 32 -10 0 -6 C-38 -2 -38 50 0 50 C38 50 38 -2 0 -6",
    "M-20 46 C14 60 28 24 28 -14 C28 -62 -28 -60 -28 -18 C-28 18 22 20 28 -14",
    "M-27 2 L27 2 M0 -25 L0 29",
    "M-24 2 L24 2",
    "M-26 -28 C-24 -58 28 -58 27 -26 C26 -6 0 -8 0 16 M0 49 L0 50",
  };
  const double advance = 0.88;

  cairo_save (cr);
  cairo_scale (cr, height, height);
  cairo_translate (cr, -advance * (double) (strlen (text) - 1) / 2, 0);
  for (; *text != '\0'; text++)
    {
      sp_ink_trace (cr, font[sp_ink_find_figure (*text)]);
      cairo_translate (cr, advance, 0);
    }
  cairo_restore (cr);
}
