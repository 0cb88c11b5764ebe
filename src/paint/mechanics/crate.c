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

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  gboolean wraps = scene->game != NULL && scene->game->board->edges == SP_EDGES_WRAP;

  sp_stamps_add (
      stamps, &(SpSprite){ .kind = &crate_kind, .state = spot->joins, .number = spot->tile.joined },
      spot->at, spot->presence, SP_STAMP_IN_FIELD | (wraps ? SP_STAMP_WRAPS : 0));
}

/* Whether all of the crate on @cell was one step back, or in the same place for SP_N_DIRECTIONS. */
static gboolean
came_by (const SpScene *scene, SpCell cell, SpDirection way)
{
  const SpGame *game = scene->game;
  const SpCellList own = game->cells[cell].joined != 0 ? *sp_game_list_tiles (game, SP_TILE_CRATE)
                                                       : (SpCellList){ &cell, 1 };

  for (guint i = 0; i < own.count; i++)
    {
      SpCell from = way == SP_N_DIRECTIONS ? own.cells[i]
                                           : sp_board_get_neighbor (game->board, own.cells[i],
                                                                    sp_direction_opposite (way));

      if (game->cells[own.cells[i]].crate == game->cells[cell].crate
          && (from == SP_NO_CELL || scene->before->cells[from].crate != game->cells[cell].crate))
        return FALSE;
    }
  return TRUE;
}

static void
slide (const SpScene *scene, SpSpot *spot)
{
  double left = 1 - sp_scene_get_glide (scene);

  if (scene->before == scene->game || came_by (scene, spot->cell, SP_N_DIRECTIONS))
    return;

  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    if (came_by (scene, spot->cell, way))
      {
        spot->at.x -= left * sp_direction_dx (way);
        spot->at.y -= left * sp_direction_dy (way);
        return;
      }
  spot->presence = sp_quantize (1 - left, 16);
}

static void
stamp_all (const SpScene *scene, SpStamps *stamps)
{
  const SpCellList *crates = sp_game_list_tiles (scene->game, SP_TILE_CRATE);

  for (guint i = 0; i < crates->count; i++)
    {
      SpSpot spot = sp_spot_new_for_crate (scene->game, crates->cells[i]);

      slide (scene, &spot);
      stamp (scene, stamps, &spot);
    }
}

const SpLook sp_look_crate = { .tile = stamp, .pieces = stamp_all };
