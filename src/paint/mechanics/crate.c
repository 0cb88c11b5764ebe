/* A wooden crate. Joined ones are one painted shape, with bolts that tell which belong together. */

#include "paint/sp-look.h"

#define N_PAINTS 4

static SpColor
get_color (const SpTheme *theme, guint joined)
{
  static const guint32 paints[N_PAINTS] = { 0xc9683f, 0x6f93b8, 0xa07ac2, 0x9aa550 };

  return sp_theme_adapt (theme, joined == 0 ? 0xd09a52 : paints[joined % N_PAINTS]);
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
      sp_ink_set (cr, sp_color_lighten (color, 0.7), 1);
      cairo_fill_preserve (cr);
      sp_ink_stroke (cr, dark, 1, 0.035);
      return;
    }

  sp_ink_trace (cr, "M-10 -28 L-10 28 M10 -28 L10 28");
  sp_ink_stroke (cr, dark, 0.55, 0.03);
  sp_ink_trace (cr, "M-30 30 L-30 18 L18 -30 L30 -30 L30 -18 L-18 30 Z");
  sp_ink_set (cr, sp_color_lighten (color, 0.15), 1);
  cairo_fill_preserve (cr);
  sp_ink_stroke (cr, dark, 1, 0.03);
  sp_ink_trace (cr, "O-36 -35 2 O36 -35 2 O-36 37 2 O36 37 2");
  sp_ink_fill (cr, dark, 1);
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

static gboolean
has_cell (const SpLayout *layout, const SpCellList *cells, SpPoint at)
{
  for (guint i = 0; i < cells->count; i++)
    {
      SpPoint other = sp_layout_locate (layout, cells->cells[i]);

      if (other.x == at.x && other.y == at.y)
        return TRUE;
    }
  return FALSE;
}

void
sp_crate_stamp (SpStamps *stamps, const SpCellList *cells, guint joined, double opacity,
                SpStampFlags flags)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);

  for (guint i = 0; i < cells->count; i++)
    {
      SpPoint at = sp_layout_locate (layout, cells->cells[i]);
      SpSprite crate = { .kind = &crate_kind, .number = (gint32) joined };

      for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
        {
          SpPoint step = { sp_direction_dx (side), sp_direction_dy (side) };

          if (has_cell (layout, cells, (SpPoint){ at.x + step.x, at.y + step.y }))
            crate.state |= SP_SIDE (side);
          if (has_cell (layout, cells, (SpPoint){ at.x + step.x - step.y, at.y + step.y + step.x }))
            crate.state |= SP_CORNER (side);
        }
      sp_stamps_add (stamps, &crate, at, opacity, flags);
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
  g_autofree SpCell *room = g_new0 (SpCell, all->count);

  /* Gravity lays its own. */
  for (guint i = 0; i < all->count && scene->game->gravity == NULL; i++)
    {
      SpOccupancy crate = cells[all->cells[i]];
      SpCellList own = { room, 0 };

      if (crate.joined == 0)
        room[own.count++] = all->cells[i];
      for (guint j = 0; j < all->count && crate.joined != 0; j++)
        if (cells[all->cells[j]].crate == crate.crate)
          room[own.count++] = all->cells[j];
      if (room[0] == all->cells[i])
        stamp_sliding (scene, stamps, &own);
    }
}

const SpLook sp_look_crate = { .tile = stamp_on_map, .pieces = stamp_all };
