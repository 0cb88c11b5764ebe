#include "paint/scene/sp-ground.h"

#include "paint/art/sp-art-decor.h"
#include "paint/scene/sp-look.h"
#include "paint/sp-offscreen.h"

/* With changes to more than one cell in this many, it is quicker to repaint all. */
#define FEW_CHANGES 25

struct _SpGround
{
  const SpLayout *layout;
  const SpTheme *theme;
  SpEdges edges;
  SpMechanicId viewer;
  cairo_rectangle_int_t bounds;
  cairo_t *picture;
  SpStamps *stamps;
  SpTile *tiles;            /* as painted: walls, portals and floor */
  const SpFoodLook **foods; /* as painted, for each cell */
  gboolean is_new;
};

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

static void
draw_floor (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, cairo_rectangle_int_t cells)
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

        cairo_rectangle (cr, column, row, 1, 1);
        sp_ink_fill (cr, weathers ? weather (color, layout, dark, column, row) : color, 1);
      }
  sp_art_decorate_floor (cr, layout, theme, cells);
  cairo_restore (cr);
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

static void
clear_around_field (const SpGround *ground)
{
  const cairo_rectangle_int_t *bounds = &ground->bounds;
  const cairo_rectangle_int_t *field = &ground->layout->field;
  cairo_t *cr = ground->picture;

  cairo_save (cr);
  cairo_rectangle (cr, bounds->x, bounds->y, bounds->width, bounds->height);
  cairo_rectangle (cr, field->x, field->y, field->width, field->height);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* Its shapes would cover the field many times over, so each is cut down to the border. */
static void
draw_border (const SpGround *ground)
{
  const SpLayout *layout = ground->layout;
  const cairo_rectangle_int_t *frame = &layout->frame;
  const cairo_rectangle_int_t *field = &layout->field;
  const cairo_rectangle_int_t sides[] = {
    { frame->x, frame->y, frame->width, layout->border },
    { frame->x, field->y + field->height, frame->width, layout->border },
    { frame->x, field->y, layout->border, field->height },
    { field->x + field->width, field->y, layout->border, field->height },
  };
  cairo_t *cr = ground->picture;

  clear_around_field (ground);
  for (const cairo_rectangle_int_t *side = sides; side < sides + G_N_ELEMENTS (sides); side++)
    {
      cairo_save (cr);
      cairo_rectangle (cr, side->x, side->y, side->width, side->height);
      cairo_clip (cr);
      (ground->edges == SP_EDGES_WRAP ? draw_dashes : draw_kerb) (cr, layout, ground->theme);
      cairo_restore (cr);
    }
  if (sp_looks[ground->viewer]->view != NULL)
    sp_looks[ground->viewer]->view->border (cr, layout, ground->theme);
}

SpGround *
sp_ground_new (const SpLayout *layout, const SpTheme *theme, const SpRules *rules,
               const cairo_rectangle_int_t *bounds)
{
  SpGround *ground = g_new (SpGround, 1);
  gsize n_cells = (gsize) layout->columns * layout->rows;

  *ground = (SpGround){ layout,
                        theme,
                        rules->edges,
                        sp_rules_find_viewer (rules),
                        *bounds,
                        sp_offscreen_new_uncleared (bounds),
                        sp_stamps_new (layout, theme),
                        g_new0 (SpTile, n_cells),
                        g_new0 (const SpFoodLook *, n_cells),
                        TRUE };
  draw_border (ground);
  return ground;
}

void
sp_ground_free (SpGround *ground)
{
  cairo_destroy (ground->picture);
  sp_stamps_free (ground->stamps);
  g_free (ground->tiles);
  g_free (ground->foods);
  g_free (ground);
}

/* The cells of the board that are within @reach of one. */
static cairo_rectangle_int_t
get_surround (const SpLayout *layout, int cell, int reach)
{
  int left = MAX (0, cell % layout->columns - reach);
  int top = MAX (0, cell / layout->columns - reach);

  return (cairo_rectangle_int_t){ left, top,
                                  MIN (layout->columns, cell % layout->columns + reach + 1) - left,
                                  MIN (layout->rows, cell / layout->columns + reach + 1) - top };
}

/* The cells that @area of the field touches. */
static cairo_rectangle_int_t
find_cells (const SpLayout *layout, const cairo_rectangle_int_t *area)
{
  int left = (area->x - layout->field.x) / layout->cell;
  int top = (area->y - layout->field.y) / layout->cell;
  int right = (area->x + area->width - 1 - layout->field.x) / layout->cell;
  int bottom = (area->y + area->height - 1 - layout->field.y) / layout->cell;

  return (cairo_rectangle_int_t){ left, top, right - left + 1, bottom - top + 1 };
}

static void
stamp_cell (SpGround *ground, SpCell cell)
{
  if (ground->tiles[cell].kind != SP_TILE_FLOOR)
    {
      SpSpot spot = sp_spot_new (ground->layout, ground->tiles, cell);

      sp_spot_stamp (&(SpScene){ .viewer = ground->viewer }, ground->stamps, &spot);
    }
  if (ground->foods[cell] != NULL)
    {
      SpFoodLook look = *ground->foods[cell];

      look.animation = SP_ANIMATION_NONE;
      sp_food_stamp (&look, sp_layout_locate (ground->layout, cell), ground->stamps);
    }
}

static void
paint_field (cairo_t *cr, const cairo_rectangle_int_t *area, gpointer user_data)
{
  const SpGround *ground = user_data;
  const SpLayout *layout = ground->layout;
  const SpView *view = sp_looks[ground->viewer]->view;

  if (view != NULL)
    view->floor (cr, layout, ground->theme);
  else
    draw_floor (cr, layout, ground->theme, find_cells (layout, area));
  if (view == NULL && ground->edges == SP_EDGES_KILL
      && ground->theme->style == SP_THEME_STYLE_SMOOTH)
    shade_floor (cr, layout);
  sp_stamps_paint (ground->stamps, cr, area);
}

static void
repaint (SpGround *ground, int cell, int reach, SpPanes *panes)
{
  const SpLayout *layout = ground->layout;
  cairo_rectangle_int_t cells = get_surround (layout, cell, reach);
  cairo_rectangle_int_t near = get_surround (layout, cell, reach + 1);
  cairo_rectangle_int_t area = { layout->field.x + cells.x * layout->cell,
                                 layout->field.y + cells.y * layout->cell,
                                 cells.width * layout->cell, cells.height * layout->cell };

  sp_stamps_clear (ground->stamps);
  for (int row = near.y; row < near.y + near.height; row++)
    for (int column = near.x; column < near.x + near.width; column++)
      stamp_cell (ground, row * layout->columns + column);

  sp_offscreen_paint (ground->picture, &area, paint_field, ground);
  if (panes != NULL)
    sp_panes_touch (panes, &area);
}

void
sp_ground_set_tiles (SpGround *ground, const SpTile *tiles, const SpTile *before,
                     const SpFoodLook *const *foods, SpPanes *panes)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  int n_cells = ground->layout->columns * ground->layout->rows;

  for (int cell = 0; cell < n_cells; cell++)
    {
      SpMechanicId kind = tiles[cell].kind;
      gboolean stays =
          (kind == SP_TILE_WALL || kind == SP_TILE_PORTAL) && before[cell].kind == kind;
      SpTile tile = stays ? tiles[cell] : (SpTile){ .kind = SP_TILE_FLOOR };
      const SpFoodLook *food = foods != NULL ? foods[cell] : NULL;

      if (!sp_tile_equal (&tile, &ground->tiles[cell]) || food != ground->foods[cell])
        g_array_append_val (cells, cell);
      ground->tiles[cell] = tile;
      ground->foods[cell] = food;
    }

  if (ground->is_new || (int) cells->len > n_cells / FEW_CHANGES)
    repaint (ground, 0, SP_MAX_BOARD_SIDE, panes);
  else
    /* A wall changes the shape of those beside it, which reach into the cells beyond. */
    for (guint i = 0; i < cells->len; i++)
      repaint (ground, g_array_index (cells, int, i), 2, panes);
  ground->is_new = FALSE;
}

void
sp_ground_paint (const SpGround *ground, cairo_t *cr)
{
  cairo_set_source_surface (cr, cairo_get_target (ground->picture), ground->bounds.x,
                            ground->bounds.y);
  cairo_paint (cr);
}
