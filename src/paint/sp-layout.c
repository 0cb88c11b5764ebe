#include "paint/sp-layout.h"

#include <math.h>

/* Rounding cells smaller than this down to whole pixels would waste much of the room. */
#define SMALLEST_CELL 3
#define MOST_OVERSAMPLING 8

/* In cells: thinner around a few big ones, and still plain to see around many small ones. */
static double
get_border_width (guint columns, guint rows)
{
  double longer = MAX (columns, rows);

  return CLAMP (0.4, longer / 80, longer / 28);
}

static double
get_ideal_cell (guint columns, guint rows, double width, double height)
{
  double borders = 2 * get_border_width (columns, rows);

  return MIN (width / (columns + borders), height / (rows + borders));
}

SpLayout
sp_layout_fit (guint columns, guint rows, double width, double height, double scale)
{
  SpLayout layout = { .columns = (int) columns, .rows = (int) rows, .scale = scale };
  double ideal = get_ideal_cell (columns, rows, width, height);
  cairo_rectangle_int_t *field = &layout.field;

  while (ideal * layout.scale < SMALLEST_CELL && layout.scale < scale * MOST_OVERSAMPLING)
    layout.scale *= 2;

  layout.cell = MAX (1, (int) (ideal * layout.scale));
  layout.border = MAX (1, (int) (layout.cell * get_border_width (columns, rows)));
  field->width = layout.columns * layout.cell;
  field->height = layout.rows * layout.cell;
  field->x = MAX (layout.border, ((int) (width * layout.scale) - field->width) / 2);
  field->y = MAX (layout.border, ((int) (height * layout.scale) - field->height) / 2);
  layout.frame = (cairo_rectangle_int_t){ field->x - layout.border, field->y - layout.border,
                                          field->width + 2 * layout.border,
                                          field->height + 2 * layout.border };
  return layout;
}

double
sp_layout_get_aspect (guint columns, guint rows)
{
  double borders = 2 * get_border_width (columns, rows);

  return (columns + borders) / (rows + borders);
}

static cairo_rectangle_t
to_units (const SpLayout *layout, cairo_rectangle_int_t pixels)
{
  return (cairo_rectangle_t){ pixels.x / layout->scale, pixels.y / layout->scale,
                              pixels.width / layout->scale, pixels.height / layout->scale };
}

cairo_rectangle_t
sp_layout_get_frame (const SpLayout *layout)
{
  return to_units (layout, layout->frame);
}

cairo_rectangle_t
sp_layout_get_cell (const SpLayout *layout, int column, int row)
{
  return to_units (layout, (cairo_rectangle_int_t){ layout->field.x + column * layout->cell,
                                                    layout->field.y + row * layout->cell,
                                                    layout->cell, layout->cell });
}

gboolean
sp_layout_find_cell (const SpLayout *layout, double x, double y, int *column, int *row)
{
  double across = floor ((x * layout->scale - layout->field.x) / layout->cell);
  double down = floor ((y * layout->scale - layout->field.y) / layout->cell);

  *column = (int) CLAMP (across, 0, layout->columns - 1);
  *row = (int) CLAMP (down, 0, layout->rows - 1);
  return *column == across && *row == down;
}
