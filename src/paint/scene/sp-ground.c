#include "paint/scene/sp-ground.h"

#include "paint/art/sp-art-board.h"
#include "paint/scene/sp-look.h"
#include "paint/sp-offscreen.h"

/* With changes to more than one cell in this many, it is quicker to repaint all. */
#define FEW_CHANGES 25
#define N_STRIPS 16

struct _SpGround
{
  const SpLayout *layout;
  const SpTheme *theme;
  SpEdges edges;
  SpMechanicId viewer;
  cairo_rectangle_int_t bounds;
  cairo_t *copy;
  gboolean is_copied[N_STRIPS]; /* from the top */
  gboolean draws_afresh;        /* the area last prepared, in place of copying it */
  SpStamps *stamps;             /* of the area that is being drawn */
  SpTile *tiles;                /* as painted: walls, portals and floor */
  const SpFoodLook **foods;     /* as painted, for each cell */
};

SpGround *
sp_ground_new (const SpLayout *layout, const SpTheme *theme, const SpRules *rules,
               const cairo_rectangle_int_t *bounds)
{
  SpGround *ground = g_new (SpGround, 1);
  gsize n_cells = (gsize) layout->columns * layout->rows;

  *ground = (SpGround){ .layout = layout,
                        .theme = theme,
                        .edges = rules->edges,
                        .viewer = sp_rules_find_viewer (rules),
                        .bounds = *bounds,
                        .copy = sp_offscreen_new_uncleared (bounds),
                        .stamps = sp_stamps_new (layout, theme),
                        .tiles = g_new0 (SpTile, n_cells),
                        .foods = g_new0 (const SpFoodLook *, n_cells) };
  return ground;
}

void
sp_ground_free (SpGround *ground)
{
  cairo_destroy (ground->copy);
  sp_stamps_free (ground->stamps);
  g_free (ground->tiles);
  g_free (ground->foods);
  g_free (ground);
}

static cairo_rectangle_int_t
widen (const cairo_rectangle_int_t *area, int by)
{
  return (cairo_rectangle_int_t){ area->x - by, area->y - by, area->width + 2 * by,
                                  area->height + 2 * by };
}

/* The cells that @area touches. */
static cairo_rectangle_int_t
find_cells (const SpLayout *layout, const cairo_rectangle_int_t *area)
{
  cairo_rectangle_int_t part;
  int left, top;

  if (!sp_rectangle_intersect (area, &layout->field, &part))
    return (cairo_rectangle_int_t){ 0 };

  part.x -= layout->field.x;
  part.y -= layout->field.y;
  left = part.x / layout->cell;
  top = part.y / layout->cell;
  return (cairo_rectangle_int_t){ left, top, (part.x + part.width - 1) / layout->cell - left + 1,
                                  (part.y + part.height - 1) / layout->cell - top + 1 };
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

/* What stands on a cell may reach into the next. */
static void
lay_stamps (SpGround *ground, const cairo_rectangle_int_t *area)
{
  cairo_rectangle_int_t near = widen (area, ground->layout->cell);
  cairo_rectangle_int_t cells = find_cells (ground->layout, &near);

  sp_stamps_clear (ground->stamps);
  for (int row = cells.y; row < cells.y + cells.height; row++)
    for (int column = cells.x; column < cells.x + cells.width; column++)
      stamp_cell (ground, row * ground->layout->columns + column);
}

/* Returns FALSE, and does nothing, if @part lies outside @area. */
static gboolean
save_and_clip (cairo_t *cr, const cairo_rectangle_int_t *part, const cairo_rectangle_int_t *area)
{
  cairo_rectangle_int_t both;

  if (!sp_rectangle_intersect (part, area, &both))
    return FALSE;

  cairo_save (cr);
  sp_ink_clip (cr, &both);
  return TRUE;
}

static void
draw_border (const SpGround *ground, cairo_t *cr, const cairo_rectangle_int_t *area)
{
  const cairo_rectangle_int_t *all = &ground->bounds;
  const cairo_rectangle_int_t *field = &ground->layout->field;
  const SpView *view = sp_looks[ground->viewer]->view;
  int right = field->x + field->width;
  int bottom = field->y + field->height;
  const cairo_rectangle_int_t sides[] = {
    { all->x, all->y, all->width, field->y - all->y },
    { all->x, bottom, all->width, all->y + all->height - bottom },
    { all->x, field->y, field->x - all->x, field->height },
    { right, field->y, all->x + all->width - right, field->height },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (save_and_clip (cr, &sides[i], area))
      {
        cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
        cairo_paint (cr);
        cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
        sp_art_border (cr, ground->layout, ground->theme, ground->edges);
        if (view != NULL)
          view->border (cr, ground->layout, ground->theme);
        cairo_restore (cr);
      }
}

static void
draw_area (cairo_t *cr, const cairo_rectangle_int_t *area, gpointer user_data)
{
  const SpGround *ground = user_data;
  const SpLayout *layout = ground->layout;
  const SpView *view = sp_looks[ground->viewer]->view;

  sp_ink_suit_cell (cr, layout->cell);
  draw_border (ground, cr, area);
  if (!save_and_clip (cr, &layout->field, area))
    return;

  if (view != NULL)
    view->floor (cr, layout, ground->theme);
  else
    sp_art_floor (cr, layout, ground->theme, ground->edges, find_cells (layout, area));
  sp_stamps_paint (ground->stamps, cr, area);
  cairo_restore (cr);
}

static void
update_copy (SpGround *ground, const cairo_rectangle_int_t *area)
{
  lay_stamps (ground, area);
  sp_offscreen_paint (ground->copy, area, draw_area, ground);
}

static void
change_cell (SpGround *ground, int cell, SpChanges *changes)
{
  const SpLayout *layout = ground->layout;
  cairo_rectangle_int_t area = { layout->field.x + cell % layout->columns * layout->cell,
                                 layout->field.y + cell / layout->columns * layout->cell,
                                 layout->cell, layout->cell };

  /* A wall changes the shape of those beside it, which reach into the cells beyond. */
  area = widen (&area, 2 * layout->cell);
  sp_rectangle_intersect (&area, &layout->field, &area);
  update_copy (ground, &area);
  sp_changes_add (changes, area);
}

void
sp_ground_set_tiles (SpGround *ground, const SpTile *tiles, const SpTile *before,
                     const SpFoodLook *const *foods, SpChanges *changes)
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

  if (changes != NULL && (int) cells->len <= n_cells / FEW_CHANGES)
    {
      for (guint i = 0; i < cells->len; i++)
        change_cell (ground, g_array_index (cells, int, i), changes);
      return;
    }

  memset (ground->is_copied, 0, sizeof ground->is_copied);
  if (changes != NULL)
    sp_changes_add (changes, ground->bounds);
}

void
sp_ground_prepare (SpGround *ground, const cairo_rectangle_int_t *area)
{
  const cairo_rectangle_int_t *all = &ground->bounds;

  ground->draws_afresh = area->width == all->width && area->height == all->height;
  if (ground->draws_afresh)
    {
      lay_stamps (ground, area);
      return;
    }

  for (int i = 0; i < N_STRIPS; i++)
    {
      int top = all->y + all->height * i / N_STRIPS;
      int bottom = all->y + all->height * (i + 1) / N_STRIPS;

      if (!ground->is_copied[i] && MAX (top, area->y) < MIN (bottom, area->y + area->height))
        {
          update_copy (ground, &(cairo_rectangle_int_t){ all->x, top, all->width, bottom - top });
          ground->is_copied[i] = TRUE;
        }
    }
}

void
sp_ground_paint (SpGround *ground, cairo_t *cr, const cairo_rectangle_int_t *area)
{
  if (ground->draws_afresh)
    {
      draw_area (cr, area, ground);
      return;
    }

  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_set_source_surface (cr, cairo_get_target (ground->copy), ground->bounds.x,
                            ground->bounds.y);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
}
