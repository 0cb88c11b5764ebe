#include "paint/sp-ink.h"

#include <stdlib.h>
#include <string.h>

SpColor
sp_color_mix (SpColor from, SpColor to, double amount)
{
  return (SpColor){ sp_lerp (from.red, to.red, amount), sp_lerp (from.green, to.green, amount),
                    sp_lerp (from.blue, to.blue, amount) };
}

/* Light is warm and shade is cool, which keeps both from looking grey. */
SpColor
sp_color_lighten (SpColor color, double amount)
{
  return sp_color_mix (color, (SpColor){ 1, 1, 0.9 }, amount);
}

SpColor
sp_color_brighten (SpColor color, double amount)
{
  double peak = MAX (MAX (color.red, color.green), MAX (color.blue, 0.01));

  return sp_color_mix (color, (SpColor){ color.red / peak, color.green / peak, color.blue / peak },
                       amount);
}

SpColor
sp_color_darken (SpColor color, double amount)
{
  return sp_color_mix (color, (SpColor){ 0.02, 0.03, 0.09 }, amount);
}

SpColor
sp_color_turn_hue (SpColor color, double angle)
{
  /* A rotation in the YIQ colour space. */
  double y = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
  double i = 0.596 * color.red - 0.274 * color.green - 0.322 * color.blue;
  double q = 0.211 * color.red - 0.523 * color.green + 0.312 * color.blue;
  double new_i = i * cos (angle) - q * sin (angle);
  double new_q = i * sin (angle) + q * cos (angle);

  return (SpColor){ sp_saturate (y + 0.956 * new_i + 0.621 * new_q),
                    sp_saturate (y - 0.272 * new_i - 0.647 * new_q),
                    sp_saturate (y - 1.106 * new_i + 1.703 * new_q) };
}

static double
to_linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (SpColor color)
{
  return 0.2126 * to_linear (color.red) + 0.7152 * to_linear (color.green)
         + 0.0722 * to_linear (color.blue);
}

double
sp_color_get_contrast (SpColor one, SpColor other)
{
  double ratio = (get_luminance (one) + 0.05) / (get_luminance (other) + 0.05);

  return MAX (ratio, 1 / ratio);
}

SpColor
sp_color_get_legible (SpColor color)
{
  return sp_color_get_contrast (color, SP_WHITE) >= 3.5 ? SP_WHITE : sp_color_darken (color, 0.88);
}

guint32
sp_color_pack (SpColor color)
{
  return (guint32) (lround (color.red * 255) << 16 | lround (color.green * 255) << 8
                    | lround (color.blue * 255));
}

SpColor
sp_color_unpack (guint32 packed)
{
  return (SpColor){ (packed >> 16 & 255) / 255.0, (packed >> 8 & 255) / 255.0,
                    (packed & 255) / 255.0 };
}

SpTheme
sp_theme_copy_look (const SpTheme *theme)
{
  SpTheme look = { .style = theme->style, .decor = theme->decor, .marking = theme->marking };

  for (int role = 0; role < SP_N_COLORS; role++)
    look.colors[role] = theme->colors[role];
  return look;
}

gboolean
sp_themes_look_alike (const SpTheme *one, const SpTheme *other)
{
  for (int role = 0; role < SP_N_COLORS; role++)
    if (sp_color_pack (one->colors[role]) != sp_color_pack (other->colors[role]))
      return FALSE;
  return one->style == other->style && memcmp (&one->decor, &other->decor, sizeof one->decor) == 0
         && memcmp (&one->marking, &other->marking, sizeof one->marking) == 0;
}

gboolean
sp_theme_is_dark (const SpTheme *theme)
{
  return get_luminance (theme->colors[SP_COLOR_FLOOR]) < 0.2;
}

SpColor
sp_theme_get_rim (const SpTheme *theme, SpColor color)
{
  return theme->style == SP_THEME_STYLE_SMOOTH ? sp_color_darken (color, 0.45)
                                               : theme->colors[SP_COLOR_TEXT];
}

cairo_t *
sp_ink_begin (cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return cr;
}

double
sp_ink_get_pixel (cairo_t *cr)
{
  SpPoint pixel = { 1, 0 };

  cairo_device_to_user_distance (cr, &pixel.x, &pixel.y);
  return pixel.x;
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
sp_ink_stroke_clear (cairo_t *cr, const SpTheme *theme, SpColor color, double width)
{
  sp_ink_set (cr, theme->colors[SP_COLOR_FLOOR], 0.9);
  cairo_set_line_width (cr, width + 0.11);
  cairo_stroke_preserve (cr);
  sp_ink_stroke (cr, color, 1, width);
}

void
sp_ink_add_stop (cairo_pattern_t *gradient, double offset, SpColor color, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, color.red, color.green, color.blue, alpha);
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
sp_ink_spikes (cairo_t *cr, int n_points, double inner, double outer)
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
