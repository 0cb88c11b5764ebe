/* A wooden crate. Joined ones are one painted shape, with bolts that tell which belong together. */

#include "paint/scene/sp-look.h"

#include <stdlib.h>

#define N_PAINTS 4
#define LINKS_A_CELL 4
#define MOST_CHAIN_CHOICES 64

static SpColor
get_color (const SpTheme *theme, guint joined)
{
  static const guint32 paints[N_PAINTS] = { 0xc9683f, 0x6f93b8, 0xa07ac2, 0x9aa550 };

  return sp_theme_get_material (theme, joined == 0 ? 0xd09a52 : paints[joined % N_PAINTS]);
}

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *crate)
{
  static const char *const bolts[N_PAINTS] = { "O0 0 10", "O-12 0 7 O12 0 7",
                                               "O0 -12 7 O-12 9 7 O12 9 7",
                                               "O-11 -11 6 O11 -11 6 O-11 11 6 O11 11 6" };
  SpColor color = get_color (theme, crate->number);
  SpColor dark = sp_color_darken (color, 0.6);
  gboolean smooth = theme->style == SP_THEME_STYLE_SMOOTH;
  guint joins = crate->state;

  if (smooth)
    {
      sp_art_trace_joined (cr, joins, (SpInsets){ 0.1, 0.02, -0.07, 0.02 }, 0.12);
      sp_ink_fill (cr, SP_BLACK, 0.16);
    }
  sp_art_fill_joined (cr, joins, 0.02, 0.1, smooth ? dark : theme->colors[SP_COLOR_TEXT]);
  sp_art_fill_joined (cr, joins, 0.07, 0.06, sp_color_lighten (color, smooth ? 0.45 : 0.15));
  sp_art_trace_joined (cr, joins, (SpInsets){ 0.11, 0.07, 0.07, 0.07 }, 0.06);
  sp_ink_fill (cr, sp_color_lighten (color, 0.15), 1);
  sp_art_fill_joined (cr, joins, 0.19, 0.02, dark);
  sp_art_trace_joined (cr, joins, (SpInsets){ 0.25, 0.22, 0.22, 0.22 }, 0.01);
  sp_ink_fill (cr, sp_color_darken (color, 0.14), 1);

  if (crate->number != 0)
    {
      sp_ink_trace (cr, bolts[crate->number % N_PAINTS]);
      sp_ink_fill_preserve (cr, sp_color_lighten (color, 0.7), 1);
      sp_ink_stroke (cr, dark, 1, 0.035);
      return;
    }

  sp_ink_stroke_outline (cr, "M-10 -28 L-10 28 M10 -28 L10 28", dark, 0.55, 0.03);
  sp_ink_trace (cr, "M-30 30 L-30 18 L18 -30 L30 -30 L30 -18 L-18 30 Z");
  sp_ink_fill_preserve (cr, sp_color_lighten (color, 0.15), 1);
  sp_ink_stroke (cr, dark, 1, 0.03);
  sp_ink_fill_outline (cr, "O-36 -35 2 O36 -35 2 O-36 37 2 O36 37 2", dark, 1);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *crate)
{
  static const SpBitmap brace = { 0x00, 0x42, 0x24, 0x18, 0x18, 0x24, 0x42, 0x00 };
  static const SpBitmap bolts[N_PAINTS] = { { 0, 0, 0, 0x18, 0x18 },
                                            { 0, 0, 0, 0x24, 0x24 },
                                            { 0, 0, 0x18, 0, 0, 0x24 },
                                            { 0, 0, 0x24, 0, 0, 0x24 } };
  SpColor color = get_color (theme, crate->number);

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  sp_ink_fill (cr, sp_color_mix (theme->colors[SP_COLOR_FLOOR], color, 0.22), 1);
  sp_pixels_outline (cr, crate->state);
  sp_pixels_draw (cr, crate->number == 0 ? brace : bolts[crate->number % N_PAINTS], color, 1);
}

static const SpSpriteKind crate_kind = { draw, draw_pixels, 0.58 };

static void
draw_link (cairo_t *cr, const SpTheme *theme, const SpSprite *link)
{
  sp_ink_circle (cr, 0, 0, 0.05);
  sp_art_fill_solid (cr, theme, get_color (theme, link->number));
}

static void
draw_link_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *link)
{
  sp_pixels_dot (cr, 4, 4);
  sp_ink_fill (cr, get_color (theme, link->number), 1);
}

static const SpSpriteKind link_kind = { draw_link, draw_link_pixels, 0.5 };

static int
compare_cells (const void *one, const void *other)
{
  return *(const SpCell *) one - *(const SpCell *) other;
}

/* The crate's cell that is this far from one of them, or NULL. */
static const SpCell *
find_cell (const SpLayout *layout, const SpCellList *cells, SpCell from, int across, int down)
{
  int column = from % layout->columns + across;
  int row = from / layout->columns + down;
  SpCell wanted = (SpCell) (row * layout->columns + column);

  if (column < 0 || row < 0 || column >= layout->columns || row >= layout->rows)
    return NULL;
  return bsearch (&wanted, cells->cells, cells->count, sizeof wanted, compare_cells);
}

/* Marks all that hangs together with the cell at this index. */
static void
mark_part (const SpLayout *layout, const SpCellList *cells, guint first, gboolean *marks)
{
  g_autofree guint *stack = g_new (guint, cells->count);
  guint depth = 0;

  marks[stack[depth++] = first] = TRUE;
  while (depth > 0)
    {
      SpCell cell = cells->cells[stack[--depth]];

      for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
        {
          const SpCell *next =
              find_cell (layout, cells, cell, sp_direction_dx (side), sp_direction_dy (side));

          if (next != NULL && !marks[next - cells->cells])
            marks[stack[depth++] = next - cells->cells] = TRUE;
        }
    }
}

/* A chain runs from each part that stands alone to the nearest cell before it. */
static void
stamp_chains (SpStamps *stamps, const SpCellList *cells, guint joined, double opacity)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  g_autofree gboolean *marks = g_new0 (gboolean, cells->count);

  for (guint i = 0; i < cells->count; i++)
    {
      SpPoint from = sp_layout_locate (layout, cells->cells[i]);
      SpPoint to = from;
      double shortest = i > 0 ? G_MAXDOUBLE : 0;

      if (marks[i])
        continue;
      mark_part (layout, cells, i, marks);
      for (guint j = i - MIN (i, MOST_CHAIN_CHOICES); j < i; j++)
        {
          SpPoint other = sp_layout_locate (layout, cells->cells[j]);

          if (hypot (other.x - from.x, other.y - from.y) < shortest)
            {
              shortest = hypot (other.x - from.x, other.y - from.y);
              to = other;
            }
        }
      for (int link = 1; link < shortest * LINKS_A_CELL; link++)
        {
          double along = link / (shortest * LINKS_A_CELL);

          sp_stamps_add (stamps, &(SpSprite){ .kind = &link_kind, .number = (gint32) joined },
                         sp_point_mix (from, to, along), opacity, SP_STAMP_IN_FIELD);
        }
    }
}

void
sp_crate_stamp (SpStamps *stamps, const SpCellList *cells, guint joined, double opacity,
                SpStampFlags flags)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);

  /* An edge that wraps can cut a crate in two, and a chain across the board would mislead. */
  if (cells->count > 1 && !(flags & SP_STAMP_WRAPS))
    stamp_chains (stamps, cells, joined, opacity);
  for (const SpCell *cell = cells->cells; cell < cells->cells + cells->count; cell++)
    {
      SpSprite crate = { .kind = &crate_kind, .number = (gint32) joined };

      for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
        {
          int across = sp_direction_dx (side);
          int down = sp_direction_dy (side);

          if (find_cell (layout, cells, *cell, across, down) != NULL)
            crate.state |= SP_SIDE (side);
          if (find_cell (layout, cells, *cell, across - down, down + across) != NULL)
            crate.state |= SP_CORNER (side);
        }
      sp_stamps_add (stamps, &crate, sp_layout_locate (layout, *cell), opacity, flags);
    }
}

static void
stamp_on_map (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (
      spot, stamps,
      (SpSprite){ .kind = &crate_kind, .state = spot->joins, .number = spot->tile.joined });
}

/* Whether a tick ago all of the crate was one step back; or, for SP_N_DIRECTIONS, where it is. */
static gboolean
came_by (const SpScene *scene, const SpCellList *own, SpDirection way)
{
  for (guint i = 0; i < own->count; i++)
    {
      SpCell cell = own->cells[i];
      SpCell from = way == SP_N_DIRECTIONS ? cell
                                           : sp_board_get_neighbor (scene->game->board, cell,
                                                                    sp_direction_opposite (way));

      if (from == SP_NO_CELL || scene->before->cells[from].crate != scene->game->cells[cell].crate)
        return FALSE;
    }
  return TRUE;
}

/* One that was not pushed here has just been placed. */
static void
stamp_sliding (const SpScene *scene, SpStamps *stamps, const SpCellList *own)
{
  gboolean wraps = scene->game->board->edges == SP_EDGES_WRAP;
  double left = came_by (scene, own, SP_N_DIRECTIONS) ? 0 : 1 - sp_scene_get_glide (scene);
  double opacity = sp_quantize (1 - left, 16);

  for (SpDirection way = 0; way < SP_N_DIRECTIONS && opacity < 1; way++)
    if (came_by (scene, own, way))
      {
        sp_stamps_shift (stamps, (SpShift){ .by = { -left * sp_direction_dx (way),
                                                    -left * sp_direction_dy (way) } });
        opacity = 1;
      }
  sp_crate_stamp (stamps, own, scene->game->cells[own->cells[0]].joined, opacity,
                  SP_STAMP_IN_FIELD | (wraps ? SP_STAMP_WRAPS : 0));
  sp_stamps_shift (stamps, (SpShift){ 0 });
}

static void
stamp_all (const SpScene *scene, SpStamps *stamps)
{
  const SpOccupancy *cells = scene->game->cells;
  const SpCellList *all = sp_game_list_tiles (scene->game, SP_TILE_CRATE);
  g_autofree SpCell *room = g_new (SpCell, all->count);
  gboolean is_laid[G_MAXUINT8 + 1] = { FALSE }; /* for each joined crate */

  /* Gravity lays its own. */
  for (guint i = 0; i < all->count && scene->game->gravity == NULL; i++)
    {
      guint joined = cells[all->cells[i]].joined;
      SpCellList own = { room, 1 };

      if (is_laid[joined])
        continue;
      is_laid[joined] = joined != 0;
      room[0] = all->cells[i];
      for (guint j = i + 1; j < all->count && joined != 0; j++)
        if (cells[all->cells[j]].joined == joined)
          room[own.count++] = all->cells[j];
      stamp_sliding (scene, stamps, &own);
    }
}

const SpLook sp_look_crate = { .tile = stamp_on_map, .pieces = stamp_all };
