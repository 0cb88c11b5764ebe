#include "paint/sp-pixels.h"

/* From this many pixels a dot, there is room for a hairline between them. */
#define GAPPED_DOT 4

gboolean
sp_bitmap_has_dot (const SpBitmap bitmap, int column, int row)
{
  return (bitmap[row] >> (SP_DOTS - 1 - column) & 1) != 0;
}

/* Adds a dot to the path, on whole pixels if it is large enough for them not to distort it. */
void
sp_pixels_dot (cairo_t *cr, double column, double row)
{
  SpPoint one = { column * SP_DOT - 0.5, row * SP_DOT - 0.5 };
  SpPoint other = { one.x + SP_DOT, one.y + SP_DOT };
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
      if (sp_bitmap_has_dot (bitmap, column, row))
        sp_pixels_dot (cr, column, row);
  sp_ink_fill (cr, color, alpha);
}

void
sp_pixels_draw_clear (cairo_t *cr, const SpTheme *theme, const SpBitmap bitmap, SpColor color)
{
  for (int row = 0; row < SP_DOTS; row++)
    for (int column = 0; column < SP_DOTS; column++)
      if (sp_bitmap_has_dot (bitmap, column, row))
        cairo_rectangle (cr, (column - 1.0) / SP_DOTS - 0.5, (row - 1.0) / SP_DOTS - 0.5,
                         3.0 / SP_DOTS, 3.0 / SP_DOTS);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
  sp_pixels_draw (cr, bitmap, color, 1);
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
