/* What lies behind a board that is seen from the side. */

#include "paint/art/sp-art-decor.h"
#include "paint/art/sp-art-side.h"
#include "paint/art/sp-art.h"
#include "paint/landscape/sp-landscapes.h"

/* The most contrast that a landscape's sky has with the floor, for which colours were chosen. */
#define SKY_CONTRAST 1.4

/* Faint and smooth, so that they are not taken for ground. */
static void
draw_hills (cairo_t *cr, const SpLayout *layout, SpColor color, double alpha)
{
  for (int range = 0; range < 2; range++)
    {
      double height = layout->rows * (0.34 - 0.14 * range);

      cairo_move_to (cr, 0, layout->rows);
      for (int i = 0; i <= 8 * layout->columns; i++)
        {
          double along = i * 0.55 / layout->rows + 2.3 * range;

          cairo_line_to (cr, i / 8.0,
                         layout->rows
                             - height * (1 + 0.28 * sin (along) + 0.14 * sin (2.3 * along + 1)));
        }
      cairo_line_to (cr, layout->columns, layout->rows);
      sp_ink_fill (cr, color, alpha);
    }
}

static void
draw_cloud (cairo_t *cr, const SpTheme *theme)
{
  static const SpBitmap halves[] = { { 0, 0, 0x07, 0x08, 0x70, 0x80, 0x7f },
                                     { 0, 0, 0x80, 0x40, 0x3c, 0x02, 0xfc } };

  if (theme->style == SP_THEME_STYLE_PIXELS)
    for (gsize i = 0; i < G_N_ELEMENTS (halves); i++)
      {
        sp_pixels_draw (cr, halves[i], theme->colors[SP_COLOR_WALL], 0.3);
        cairo_translate (cr, 1, 0);
      }
  else
    {
      sp_ink_fill_outline (cr,
                           "M-60 30 C-98 30 -98 -14 -56 -12 C-54 -52 6 -62 22 -22 "
                           "C46 -38 74 -22 70 -2 C100 0 98 30 70 30 Z",
                           SP_WHITE, sp_theme_is_dark (theme) ? 0.07 : 0.75);
    }
}

static void
draw_gradient (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, SpColor top,
               SpColor horizon)
{
  /* Level bands are filled twice as fast as a gradient, and this many do not show. */
  const int n_bands = 128;

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_scale (cr, layout->columns, (double) layout->rows / n_bands);
  for (int band = 0; band < n_bands; band++)
    {
      cairo_rectangle (cr, 0, band, 1, 1);
      sp_ink_fill (cr, sp_color_mix (top, horizon, (band + 0.5) / n_bands), 1);
    }
  cairo_restore (cr);

  for (int star = 0; sp_theme_is_dark (theme) && star < layout->columns * layout->rows / 5; star++)
    sp_ink_circle (cr, layout->columns * sp_noise_2d (star, 1),
                   0.6 * layout->rows * sp_noise_2d (star, 2),
                   0.015 + 0.025 * sp_noise_2d (star, 3));
  sp_ink_fill (cr, SP_WHITE, 0.45);
}

static void
draw_air (cairo_t *cr, const SpLayout *layout, const SpTheme *theme)
{
  gboolean dark = sp_theme_is_dark (theme);
  SpColor floor_color = theme->colors[SP_COLOR_FLOOR];
  SpColor blue = sp_color_unpack (dark ? 0x2b4a8c : 0x9fd6ff);

  draw_gradient (cr, layout, theme,
                 dark ? sp_color_darken (floor_color, 0.5) : sp_color_mix (floor_color, blue, 0.9),
                 sp_color_mix (floor_color, blue, dark ? 0.3 : 0.1));
  draw_hills (cr, layout, dark ? SP_BLACK : sp_color_mix (theme->colors[SP_COLOR_WALL], blue, 0.6),
              dark ? 0.14 : 0.16);
}

/* A row of one prop along the bottom, at most @height of the board tall. */
static void
draw_range (cairo_t *cr, const SpLayout *layout, const SpProp *prop, const SpLighting *lighting,
            double height, double haze)
{
  double size = height * layout->rows / prop->height;
  double step = 1.25 * size * prop->reach;

  for (guint i = 0; i * step < layout->columns + step; i++)
    {
      double noise = sp_noise_2d (i, (guint) (100 * height) + layout->columns);

      sp_prop_draw (cr, prop, lighting, (SpPoint){ (i + noise / 2 - 0.3) * step, layout->rows },
                    size * sp_lerp (0.6, 1, noise), haze);
    }
}

/* The map's own sky and horizon, in so much haze that nothing of it is taken for ground. */
static void
draw_landscape (cairo_t *cr, const SpLayout *layout, const SpTheme *theme)
{
  const SpLandscapeLook *look = sp_landscape_get_look (theme->decor.landscape);
  gboolean dark = sp_theme_is_dark (theme);
  const SpProp *landmark = look->landmarks[0];
  double side = (layout->columns + layout->rows) % 2 == 0 ? 0.14 : 0.86;
  const SpSky *sky = dark ? &look->night : &look->day;
  SpLighting lighting = sp_landscape_get_lighting (look, dark);
  SpColor top = sp_theme_soften (theme, sky->top, SKY_CONTRAST);
  SpColor horizon = sp_theme_soften (theme, sky->horizon, SKY_CONTRAST);

  draw_gradient (cr, layout, theme, top, horizon);
  lighting.haze = sp_color_mix (top, horizon, 0.7);
  lighting.lamps_are_lit = FALSE;
  draw_range (cr, layout, look->far, &lighting, 0.5, 0.78);
  sp_prop_draw (cr, landmark, &lighting, (SpPoint){ layout->columns * side, layout->rows },
                0.72 * layout->rows / landmark->height, 0.84);
  if (look->near != NULL)
    draw_range (cr, layout, look->near, &lighting, 0.28, 0.7);
}

void
sp_art_sky (cairo_t *cr, const SpLayout *layout, const SpTheme *theme)
{
  const int cloud_spacing = 5;

  cairo_save (cr);
  cairo_translate (cr, layout->field.x, layout->field.y);
  cairo_scale (cr, layout->cell, layout->cell);
  if (theme->style == SP_THEME_STYLE_SMOOTH && theme->decor.landscape != SP_LANDSCAPE_THEME)
    draw_landscape (cr, layout, theme);
  else if (theme->style == SP_THEME_STYLE_SMOOTH
           || (theme->style == SP_THEME_STYLE_OUTLINED && !sp_theme_is_dark (theme)))
    draw_air (cr, layout, theme);
  else
    {
      sp_ink_set (cr, theme->colors[SP_COLOR_FLOOR], 1);
      cairo_paint (cr);
    }

  for (int column = 1; column < layout->columns; column += cloud_spacing)
    {
      cairo_save (cr);
      cairo_translate (cr, column + floor (2 * sp_noise_2d (column, 4)) + 0.5,
                       floor (layout->rows * 0.35 * sp_noise_2d (column, 5)) + 0.5);
      draw_cloud (cr, theme);
      cairo_restore (cr);
    }

  /* A puzzle is solved by counting cells. */
  for (int row = 0; row < layout->rows; row++)
    {
      for (int column = row % 2; column < layout->columns; column += 2)
        cairo_rectangle (cr, column, row, 1, 1);
      sp_ink_fill (cr, theme->colors[SP_COLOR_TEXT], sp_theme_is_dark (theme) ? 0.028 : 0.032);
    }
  cairo_restore (cr);
}
