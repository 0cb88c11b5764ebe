/* What the art of tiles shares: materials, shapes that join, and the symbols of groups. */

#include "paint/art/sp-art.h"

void
sp_art_trace_symbol (cairo_t *cr, guint group, SpPoint centre, double size)
{
  static const char *const outlines[SP_MAX_GROUPS] = {
    "O0 0 48 M26 0 C26 -35 -26 -35 -26 0 C-26 35 26 35 26 0 Z",
    "M0 -56 L54 38 L-54 38 Z",
    "M-42 -42 L42 -42 L42 42 L-42 42 Z",
    "M-30 -52 L0 -22 L30 -52 L52 -30 L22 0 L52 30 L30 52 L0 22 L-30 52 L-52 30 L-22 0 L-52 -30 Z",
  };

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size, size);
  sp_ink_trace (cr, outlines[(group - 1) % SP_MAX_GROUPS]);
  cairo_restore (cr);
}

void
sp_pixels_symbol (cairo_t *cr, guint group, int left, int top)
{
  /* A hexadecimal digit a row. */
  static const guint16 symbols[SP_MAX_GROUPS] = { 0x6996, 0x137f, 0xffff, 0x9669 };

  for (int dot = 0; dot < 16; dot++)
    if (symbols[(group - 1) % SP_MAX_GROUPS] >> (15 - dot) & 1)
      {
        int row = top + dot / 4;

        sp_pixels_dot (cr, left + dot % 4, row);
      }
}

void
sp_art_trace_joined (cairo_t *cr, guint joins, const SpInsets insets, double corner)
{
  cairo_new_sub_path (cr);
  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    {
      SpDirection next = sp_direction_clockwise (side);
      guint both = SP_SIDE (side) | SP_SIDE (next);
      double radius = (joins & both) == 0 ? corner : 0;
      double out = 0.5 - (joins & SP_SIDE (side) ? 0 : insets[side]);
      double along = 0.5 - (joins & SP_SIDE (next) ? 0 : insets[next]);

      /* From here, x runs out through the side, and y through the next. */
      cairo_save (cr);
      cairo_transform (cr,
                       &(cairo_matrix_t){ sp_direction_dx (side), sp_direction_dy (side),
                                          sp_direction_dx (next), sp_direction_dy (next), 0, 0 });
      if ((joins & (both | SP_CORNER (side))) == both)
        {
          cairo_line_to (cr, 0.5, 0.5 - MAX (0, insets[next]));
          cairo_line_to (cr, 0.5 - MAX (0, insets[side]), 0.5 - MAX (0, insets[next]));
          cairo_line_to (cr, 0.5 - MAX (0, insets[side]), 0.5);
        }
      else
        cairo_arc (cr, out - radius, along - radius, radius, 0, G_PI_2);
      cairo_restore (cr);
    }
  cairo_close_path (cr);
}

void
sp_art_fill_joined (cairo_t *cr, guint joins, double inset, double corner, SpColor color)
{
  sp_art_trace_joined (cr, joins, (SpInsets){ inset, inset, inset, inset }, corner);
  sp_ink_fill (cr, color, 1);
}

void
sp_pixels_outline (cairo_t *cr, guint joins)
{
  const int last = SP_DOTS - 1;

  for (int row = 0; row <= last; row++)
    for (int column = 0; column <= last; column++)
      {
        const gboolean on[SP_N_DIRECTIONS] = { row == 0, column == last, row == last, column == 0 };
        guint needed = 0;

        for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
          if (on[side])
            needed |= SP_SIDE (side) | (on[sp_direction_clockwise (side)] ? SP_CORNER (side) : 0);
        if ((needed & ~joins) != 0)
          sp_pixels_dot (cr, column, row);
      }
}

void
sp_art_fill_solid (cairo_t *cr, const SpTheme *theme, SpColor color)
{
  g_autoptr (cairo_pattern_t) shading = NULL;
  double left, top, right, bottom;

  /* The rim goes under the fill, so that shapes that overlap share one. */
  sp_ink_set (cr,
              theme->style == SP_THEME_STYLE_SMOOTH ? sp_color_darken (color, 0.58)
                                                    : theme->colors[SP_COLOR_TEXT],
              1);
  cairo_set_line_width (cr, 0.1);
  cairo_stroke_preserve (cr);
  if (theme->style != SP_THEME_STYLE_SMOOTH)
    {
      sp_ink_fill (cr, color, 1);
      return;
    }

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  shading = cairo_pattern_create_linear (sp_lerp (left, right, 0.3), top,
                                         sp_lerp (left, right, 0.7), bottom);
  sp_ink_add_stop (shading, 0, sp_color_lighten (sp_color_brighten (color, 0.4), 0.32), 1);
  sp_ink_add_stop (shading, 0.5, color, 1);
  sp_ink_add_stop (shading, 1, sp_color_darken (color, 0.16), 1);
  sp_ink_set_gradient (cr, shading);
  cairo_fill (cr);
}

void
sp_art_draw_shadow (cairo_t *cr, const SpTheme *theme, SpPoint centre, double radius)
{
  if (theme->style != SP_THEME_STYLE_SMOOTH)
    return;

  sp_ink_ellipse (cr, centre.x, centre.y, radius, 0.36 * radius);
  sp_ink_fill (cr, SP_BLACK, 0.16);
}

void
sp_art_draw_stripes (cairo_t *cr, SpColor color, double alpha)
{
  cairo_save (cr);
  cairo_clip (cr);
  for (int i = -2; i <= 2; i++)
    {
      cairo_move_to (cr, i / 2.0 - 1, 1);
      cairo_rel_line_to (cr, 2, -2);
    }
  sp_ink_stroke (cr, color, alpha, 0.13);
  cairo_restore (cr);
}
