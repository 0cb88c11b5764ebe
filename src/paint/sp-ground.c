#include "paint/sp-ground.h"

#include "paint/sp-art.h"
#include "paint/sp-stamps.h"

#define WALL_CORNER 0.2
#define WALL_FACE 0.17
/* Finer things than a cell are left out below this many pixels. */
#define DETAILED_CELL 8

static gboolean
is_wall (const SpMap *map, int column, int row)
{
  return sp_map_get (map, column, row) == SP_MAP_WALL;
}

/* A bit for each SpDirection in which there is no wall. */
static guint
get_open_sides (const SpMap *map, int column, int row)
{
  guint sides = 0;

  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    if (!is_wall (map, column + sp_direction_dx (side), row + sp_direction_dy (side)))
      sides |= 1U << side;
  return sides;
}

/* How far a layer of the walls stands back from each open side, by SpDirection. */
typedef double Insets[SP_N_DIRECTIONS];

/* A corner is round only where both of its sides are open, so neighbours join into one shape. */
static void
trace_wall (cairo_t *cr, const SpMap *map, int column, int row, const Insets insets, double corner)
{
  guint open = get_open_sides (map, column, row);
  double reach[SP_N_DIRECTIONS];

  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    reach[side] = 0.5 - (open >> side & 1 ? insets[side] : 0);

  cairo_new_sub_path (cr);
  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    {
      SpDirection next = sp_direction_clockwise (side);
      double radius = open >> side & open >> next & 1 ? corner : 0;
      double x = column + 0.5 + sp_direction_dx (side) * (reach[side] - radius)
                 + sp_direction_dx (next) * (reach[next] - radius);
      double y = row + 0.5 + sp_direction_dy (side) * (reach[side] - radius)
                 + sp_direction_dy (next) * (reach[next] - radius);

      cairo_arc (cr, x, y, radius, sp_direction_to_angle (side),
                 sp_direction_to_angle (side) + G_PI_2);
    }
  cairo_close_path (cr);
}

static void
fill_walls (cairo_t *cr, const SpMap *map, const Insets insets, SpColor color, double alpha)
{
  double corner = sp_ink_get_pixel (cr) * DETAILED_CELL > 1 ? 0 : WALL_CORNER;

  for (int row = 0; row < (int) map->height; row++)
    {
      for (int column = 0; column < (int) map->width; column++)
        if (is_wall (map, column, row))
          trace_wall (cr, map, column, row, insets, corner);
      sp_ink_fill (cr, color, alpha);
    }
}

/* Two courses to a cell, with no joint along an open side. */
static void
draw_mortar (cairo_t *cr, const SpMap *map, SpColor color, double alpha)
{
  double pixel = sp_ink_get_pixel (cr);
  double width = MAX (1, round (0.04 / pixel)) * pixel;
  double middle = round (0.42 / pixel) * pixel;
  double half = round (0.5 / pixel) * pixel;

  for (int row = 0; row < (int) map->height; row++)
    {
      for (int column = 0; column < (int) map->width; column++)
        {
          gboolean below = is_wall (map, column, row + 1);

          if (!is_wall (map, column, row))
            continue;
          cairo_rectangle (cr, column, row + middle, 1, width);
          cairo_rectangle (cr, column + half, row + middle, width,
                           1 - middle - (below ? 0 : WALL_FACE));
          if (is_wall (map, column - 1, row))
            cairo_rectangle (cr, column, row, width, middle);
          if (below)
            cairo_rectangle (cr, column, row + 1 - width, 1, width);
        }
      sp_ink_fill (cr, color, alpha);
    }
}

static void
draw_dotted_walls (cairo_t *cr, const SpTheme *theme, const SpMap *map)
{
  for (int row = 0; row < (int) map->height; row++)
    for (int column = 0; column < (int) map->width; column++)
      if (is_wall (map, column, row))
        {
          cairo_save (cr);
          cairo_translate (cr, column + 0.5, row + 0.5);
          sp_pixels_wall (cr, theme, get_open_sides (map, column, row));
          cairo_restore (cr);
        }
}

void
sp_ground_draw_walls (cairo_t *cr, const SpTheme *theme, const SpMap *map)
{
  SpColor color = theme->colors[SP_COLOR_WALL];

  if (sp_ink_get_pixel (cr) * DETAILED_CELL > 1)
    fill_walls (cr, map, (Insets){ 0 }, color, 1);
  else if (theme->style == SP_THEME_STYLE_PIXELS)
    draw_dotted_walls (cr, theme, map);
  else if (theme->style == SP_THEME_STYLE_OUTLINED)
    {
      fill_walls (cr, map, (Insets){ 0 }, theme->colors[SP_COLOR_TEXT], 1);
      fill_walls (cr, map, (Insets){ 0.06, 0.06, WALL_FACE, 0.06 }, color, 1);
      draw_mortar (cr, map, theme->colors[SP_COLOR_TEXT], 0.55);
    }
  else
    {
      fill_walls (cr, map, (Insets){ 0, 0, -0.12, 0 }, SP_BLACK, 0.14);
      fill_walls (cr, map, (Insets){ 0 }, sp_color_darken (color, 0.4), 1);
      fill_walls (cr, map, (Insets){ 0.04, 0.04, WALL_FACE, 0.04 }, sp_color_lighten (color, 0.35),
                  1);
      fill_walls (cr, map, (Insets){ 0.1, 0.04, WALL_FACE, 0.04 },
                  sp_color_brighten (color, sp_theme_is_dark (theme) ? 0 : 0.3), 1);
      draw_mortar (cr, map, sp_color_darken (color, 0.5), 0.32);
    }
}

static void
draw_floor (cairo_t *cr, const SpTheme *theme, const SpMap *map)
{
  cairo_rectangle (cr, 0, 0, map->width, map->height);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
  for (guint row = 0; row < map->height; row++)
    {
      for (guint column = 1 - row % 2; column < map->width; column += 2)
        cairo_rectangle (cr, column, row, 1, 1);
      sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR_ALT], 1);
    }
}

/* Lights the middle and makes no two cells quite alike, always towards more contrast. */
static void
weather_floor (cairo_t *cr, const SpTheme *theme, const SpMap *map)
{
  gboolean dark = sp_theme_is_dark (theme);

  for (guint row = 0; row < map->height; row++)
    for (guint column = 0; column < map->width; column++)
      {
        double x = 2 * (column + 0.5) / map->width - 1;
        double y = 2 * (row + 0.5) / map->height - 1;
        double outward = (x * x + y * y) / 2;
        double grain = (double) (sp_hash_mix (sp_hash_mix (1, column), row) % 16) / 16;

        cairo_rectangle (cr, column, row, 1, 1);
        if (dark)
          sp_ink_fill (cr, SP_BLACK, 0.3 * outward + 0.06 * grain);
        else
          sp_ink_fill (cr, SP_WHITE, 0.2 * (1 - outward) + 0.1 * grain);
      }
}

static void
draw_portals (cairo_t *cr, const SpTheme *theme, const SpMap *map)
{
  for (int row = 0; row < (int) map->height; row++)
    for (int column = 0; column < (int) map->width; column++)
      if (g_ascii_isdigit (sp_map_get (map, column, row)))
        {
          SpSprite portal = { .kind = SP_SPRITE_PORTAL,
                              .number = sp_map_get (map, column, row) - '0' };

          cairo_save (cr);
          cairo_translate (cr, column + 0.5, row + 0.5);
          sp_sprite_draw (cr, theme, &portal);
          cairo_restore (cr);
        }
}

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

/* The kerb's shadow, which sinks the floor below it. */
static void
shade_floor (cairo_t *cr, const SpLayout *layout)
{
  const cairo_rectangle_int_t *field = &layout->field;

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (int depth = 1; depth <= layout->border / 2; depth++)
    {
      cairo_rectangle (cr, field->x, field->y, field->width, field->height);
      cairo_rectangle (cr, field->x + depth, field->y + 2 * depth, field->width - 2 * depth,
                       field->height - 2 * depth);
      sp_ink_fill (cr, SP_BLACK, 0.26 / layout->border);
    }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
}

static void
use_cells (cairo_t *cr, const SpLayout *layout)
{
  cairo_translate (cr, layout->field.x, layout->field.y);
  cairo_scale (cr, layout->cell, layout->cell);
}

void
sp_ground_draw (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpMap *map)
{
  if (map->edges == SP_EDGES_WRAP)
    draw_dashes (cr, layout, theme);
  else
    draw_kerb (cr, layout, theme);

  cairo_save (cr);
  use_cells (cr, layout);
  draw_floor (cr, theme, map);
  if (theme->style == SP_THEME_STYLE_SMOOTH && layout->cell >= DETAILED_CELL)
    weather_floor (cr, theme, map);
  cairo_restore (cr);

  if (map->edges == SP_EDGES_KILL && theme->style == SP_THEME_STYLE_SMOOTH)
    shade_floor (cr, layout);

  cairo_save (cr);
  use_cells (cr, layout);
  cairo_rectangle (cr, 0, 0, map->width, map->height);
  cairo_clip (cr);
  sp_ground_draw_walls (cr, theme, map);
  draw_portals (cr, theme, map);
  cairo_restore (cr);
}
