#include "paint/art/sp-art-board.h"

#include "paint/art/sp-art-decor.h"

/* The outline of the field, pushed out by @distance pixels. */
static void
trace_surround (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, double distance)
{
  const cairo_rectangle_int_t *field = &layout->field;
  double radius = theme->style == SP_THEME_STYLE_PIXELS ? 0 : MAX (0, 1.15 * distance);

  sp_ink_rounded (cr,
                  (cairo_rectangle_t){ field->x - distance, field->y - distance,
                                       field->width + 2 * distance, field->height + 2 * distance },
                  radius);
}

/* An edge that kills is a solid kerb. */
static void
draw_kerb (cairo_t *cr, const SpLayout *layout, const SpTheme *theme)
{
  const cairo_rectangle_int_t *frame = &layout->frame;
  SpColor color = theme->colors[SP_COLOR_BORDER];
  double line = MAX (1, round (layout->border / 7.0));
  g_autoptr (cairo_pattern_t) light =
      cairo_pattern_create_linear (0, frame->y, 0, frame->y + frame->height);

  trace_surround (cr, layout, theme, layout->border);
  if (theme->style != SP_THEME_STYLE_SMOOTH || layout->border < 4)
    {
      /* A line of floor on both sides sets it off from a window of its own colour. */
      double margin = floor (layout->border / 5.0 + 0.25);

      sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
      trace_surround (cr, layout, theme, layout->border - margin);
      sp_ink_fill (cr, color, 1);
      trace_surround (cr, layout, theme, margin);
      sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
      return;
    }

  sp_ink_fill (cr, sp_color_darken (color, 0.25), 1);
  sp_ink_add_stop (light, 0, sp_color_mix (color, SP_WHITE, 0.12), 1);
  sp_ink_add_stop (light, 1, color, 1);
  trace_surround (cr, layout, theme, layout->border - line);
  cairo_set_source (cr, light);
  cairo_fill (cr);
  trace_surround (cr, layout, theme, layout->border / 2.0);
  sp_art_trim_kerb (cr, theme, layout->border - 2 * line);
  trace_surround (cr, layout, theme, line);
  sp_ink_fill (cr, sp_color_darken (color, 0.4), 1);
}

/* An edge that wraps is open floor, with a dashed line where the other side begins. */
static void
draw_dashes (cairo_t *cr, const SpLayout *layout, const SpTheme *theme)
{
  const cairo_rectangle_int_t *field = &layout->field;
  int period = layout->cell * MAX (1, (layout->border + layout->cell / 2) * 2 / layout->cell);
  double width = MAX (1, round (layout->border * 0.28));
  double out = floor ((layout->border - width) / 2) + width / 2;
  double dashes[] = { period * 0.4, period * 0.6 };
  SpColor color = theme->colors[SP_COLOR_BORDER];

  trace_surround (cr, layout, theme, layout->border);
  sp_ink_fill (cr, sp_color_mix (theme->colors[SP_COLOR_FLOOR], color, 0.14), 1);

  cairo_save (cr);
  for (int side = 0; side <= 1; side++)
    {
      cairo_move_to (cr, field->x, field->y - out + side * (field->height + 2 * out));
      cairo_rel_line_to (cr, field->width, 0);
      cairo_move_to (cr, field->x - out + side * (field->width + 2 * out), field->y);
      cairo_rel_line_to (cr, 0, field->height);
    }
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), period * 0.7);
  if (theme->style == SP_THEME_STYLE_PIXELS)
    cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  sp_ink_stroke (cr, color, 1, width);
  cairo_restore (cr);
}

void
sp_art_border (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, SpEdges edges)
{
  (edges == SP_EDGES_WRAP ? draw_dashes : draw_kerb) (cr, layout, theme);
}

/* The kerb's shadow, which sinks the floor below it. */
static void
shade_floor (cairo_t *cr, const SpLayout *layout)
{
  const cairo_rectangle_int_t *field = &layout->field;
  int n_rings = layout->border / 2;

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int ring = 0; ring < n_rings; ring++)
    {
      for (int depth = ring; depth <= ring + 1; depth++)
        cairo_rectangle (cr, field->x + depth, field->y + 2 * depth, field->width - 2 * depth,
                         field->height - 2 * depth);
      sp_ink_fill (cr, SP_BLACK, 0.25 * (n_rings - ring) / layout->border);
    }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

/* Lights the middle and makes no two cells quite alike, always towards more contrast. */
static SpColor
weather (SpColor color, const SpLayout *layout, gboolean dark, int column, int row)
{
  double x = 2 * (column + 0.5) / layout->columns - 1;
  double y = 2 * (row + 0.5) / layout->rows - 1;
  double outward = (x * x + y * y) / 2;
  double grain = (double) (sp_hash_mix (sp_hash_mix (1, column), row) % 16) / 16;

  return dark ? sp_color_mix (color, SP_BLACK, 0.3 * outward + 0.06 * grain)
              : sp_color_mix (color, SP_WHITE, 0.2 * (1 - outward) + 0.1 * grain);
}

void
sp_art_floor (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, SpEdges edges,
              cairo_rectangle_int_t cells)
{
  gboolean weathers = theme->style == SP_THEME_STYLE_SMOOTH && layout->cell >= SP_DETAILED_CELL;
  gboolean dark = sp_theme_is_dark (theme);

  cairo_save (cr);
  cairo_translate (cr, layout->field.x, layout->field.y);
  cairo_scale (cr, layout->cell, layout->cell);
  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      {
        SpColor color =
            theme->colors[(column + row) % 2 == 0 ? SP_COLOR_FLOOR : SP_COLOR_FLOOR_ALT];

        if (weathers)
          color = weather (color, layout, dark, column, row);
        cairo_rectangle (cr, column, row, 1, 1);
        sp_ink_fill (cr, color, 1);
        sp_art_decorate_cell (cr, layout, theme, column, row, color);
      }
  cairo_restore (cr);
  if (edges == SP_EDGES_KILL && theme->style == SP_THEME_STYLE_SMOOTH)
    shade_floor (cr, layout);
}
