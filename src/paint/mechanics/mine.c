/* A bomb. Once lit, it counts down, its fuse burns, and the nine cells of its blast are striped. */

#include "paint/scene/sp-look.h"

#define FUSE_TICKS 3
#define FLICKER_PERIOD_US 420000
#define BLAST_US 420000
#define FLAME ((SpColor){ 1, 0.62, 0.1 })

static SpPoint
get_fuse_point (double along)
{
  return (SpPoint){ 0.14 + 0.26 * along, -0.24 - 0.36 * along + 0.26 * along * along };
}

/* number: the ticks left, or 0 while it is not lit; part: how much of the fuse is left. */
static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *mine)
{
  SpColor iron = mine->number > 0 ? theme->colors[SP_COLOR_DANGER] : sp_color_unpack (0x353a4a);
  SpPoint end = get_fuse_point (mine->part);

  sp_art_draw_shadow (cr, theme, (SpPoint){ -0.03, 0.37 }, 0.33);
  for (int i = 0; i <= 6; i++)
    cairo_line_to (cr, get_fuse_point (mine->part * i / 6).x,
                   get_fuse_point (mine->part * i / 6).y);
  sp_ink_stroke (cr, sp_theme_make_visible (theme, sp_color_unpack (0xc9a56a)), 1, 0.07);

  for (int pass = !sp_theme_is_dark (theme); pass < 2; pass++)
    {
      sp_ink_trace (cr, "O-4 8 31 M0 -20 L7 -31 L23 -21 L16 -10 Z");
      if (pass == 0)
        sp_ink_stroke (cr, theme->colors[SP_COLOR_TEXT], 0.75, 0.17);
      else
        sp_art_fill_solid (cr, theme, iron);
    }
  if (mine->number == 0)
    {
      sp_ink_stroke_outline (cr, "M-24 4 C-23 -4 -18 -10 -11 -12", SP_WHITE, 0.75, 0.06);
      return;
    }

  cairo_translate (cr, -0.04, 0.08);
  sp_ink_figures (cr, (char[]){ (char) ('0' + mine->number), '\0' }, 0.34);
  sp_ink_stroke (cr, sp_color_get_legible (iron), 1, 0.09);
  cairo_translate (cr, end.x + 0.04, end.y - 0.08);
  cairo_rotate (cr, 0.5 * mine->state);
  sp_ink_star (cr, 6, 0.08, 0.2);
  sp_ink_fill (cr, FLAME, 1);
  sp_ink_circle (cr, 0, 0, 0.06);
  sp_ink_fill (cr, sp_color_lighten (FLAME, 0.85), 1);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *mine)
{
  static const SpBitmap idle = { 0x92, 0x7c, 0x44, 0xd6, 0x44, 0x7c, 0x92, 0x00 };
  static const SpBitmap lit = { 0x00, 0x7c, 0xfe, 0xfe, 0xfe, 0xfe, 0xfe, 0x7c };

  if (mine->number > 0)
    sp_pixels_dot (cr, 6 + mine->state, 0);
  sp_pixels_draw (cr, mine->number > 0 ? lit : idle, theme->colors[SP_COLOR_DANGER], 1);
  if (mine->number > 0)
    sp_pixels_figures (cr, (char[]){ (char) ('0' + mine->number), '\0' }, 2, 2);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
}

/* state: which neighbours are in the blast too; number: the ticks left. */
static void
draw_reach (cairo_t *cr, const SpTheme *theme, const SpSprite *reach)
{
  SpColor danger = theme->colors[SP_COLOR_DANGER];
  double heat = (FUSE_TICKS + 1.0 - reach->number) / FUSE_TICKS;
  const SpInsets inner = { 0.08, 0.08, 0.08, 0.08 };

  sp_art_trace_joined (cr, reach->state, inner, 0.14);
  sp_ink_fill_preserve (cr, danger, 0.06 + 0.14 * heat);
  sp_art_draw_stripes (cr, danger, 0.1 + 0.25 * heat);
  sp_art_trace_joined (cr, reach->state, (SpInsets){ 0.01, 0.01, 0.01, 0.01 }, 0.2);
  sp_art_trace_joined (cr, reach->state, inner, 0.14);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  sp_ink_fill (cr, danger, 1);
}

static void
draw_reach_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *reach)
{
  static const SpBitmap stripes = { 0x11, 0x22, 0x44, 0x88, 0x11, 0x22, 0x44, 0x88 };

  sp_pixels_draw (cr, stripes, theme->colors[SP_COLOR_DANGER], 0.6 - 0.13 * reach->number);
  sp_pixels_outline (cr, reach->state);
  sp_ink_fill (cr, theme->colors[SP_COLOR_DANGER], 0.8);
}

/* A ball of fire that hollows out as it spreads. */
static void
draw_blast (cairo_t *cr, const SpTheme *theme, const SpSprite *blast)
{
  const SpColor colors[] = { theme->colors[SP_COLOR_DANGER], FLAME, sp_color_lighten (FLAME, 0.8) };
  double radius = 0.6 + sp_ease_out (2 * blast->part);

  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      double size = radius * (1 - 0.26 * (double) i);

      sp_ink_star (cr, 11, 0.72 * size, size);
      sp_ink_fill (cr, colors[i], 1);
      cairo_rotate (cr, 0.3);
    }
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
  sp_ink_circle (cr, 0, 0, 1.6 * sp_saturate (1.4 * blast->part - 0.4));
  sp_ink_fill (cr, SP_BLACK, 1);
}

static void
draw_blast_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *blast)
{
  for (int row = -SP_DOTS; row < 2 * SP_DOTS; row++)
    for (int column = -SP_DOTS; column < 2 * SP_DOTS; column++)
      if ((row + column) % 2 == 0
          && fabs (hypot (column - 3.5, row - 3.5) / SP_DOTS - 0.4 - 1.2 * blast->part) < 0.35)
        sp_pixels_dot (cr, column, row);
  sp_ink_fill (cr, theme->colors[SP_COLOR_DANGER], 1);
}

static const SpSpriteKind mine_kind = { draw, draw_pixels, 0.62 };
static const SpSpriteKind reach_kind = { draw_reach, draw_reach_pixels, 0.5 };
static const SpSpriteKind blast_kind = { draw_blast, draw_blast_pixels, 1.6 };

static SpSprite
get_sprite (const SpScene *scene, const SpTile *tile)
{
  double left = (tile->timer + 1 - sp_scene_get_glide (scene)) / (FUSE_TICKS + 1);

  if (!tile->active)
    return (SpSprite){ .kind = &mine_kind, .part = 1 };
  return (SpSprite){ .kind = &mine_kind,
                     .state = sp_scene_get_wave (scene, FLICKER_PERIOD_US) > 0,
                     .number = CLAMP (tile->timer, 1, FUSE_TICKS),
                     .part = sp_quantize (left, 12) };
}

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (spot, stamps, get_sprite (scene, &spot->tile));
}

static void
stamp_reach (const SpGame *game, SpStamps *stamps, SpCell mine)
{
  SpCell cells[SP_RING_SIZE + 1] = { [SP_RING_SIZE] = mine };

  sp_board_get_ring (game->board, mine, cells);
  for (guint i = 0; i <= SP_RING_SIZE; i++)
    {
      /* The sides that face away from the mine are the edge of the blast. */
      guint outer = i < SP_RING_SIZE ? SP_SIDE (i / 2) | SP_SIDE ((i + 1) / 2 % 4) : 0;

      if (cells[i] != SP_NO_CELL)
        sp_stamps_add (stamps,
                       &(SpSprite){ .kind = &reach_kind,
                                    .state = SP_JOINS_ALL_BUT (outer),
                                    .number = game->tiles[mine].timer },
                       sp_stamps_locate (stamps, cells[i]), 1, SP_STAMP_IN_FIELD);
    }
}

static void
stamp_reaches (const SpScene *scene, SpStamps *stamps)
{
  const SpCellList *mines = sp_game_list_tiles (scene->game, SP_TILE_MINE);
  const SpCellList *earlier = sp_game_list_tiles (scene->before, SP_TILE_MINE);

  for (guint i = 0; i < mines->count; i++)
    if (scene->game->tiles[mines->cells[i]].active)
      stamp_reach (scene->game, stamps, mines->cells[i]);
  /* The game has lost a mine before its blast shows, and the warning lasts until then. */
  for (guint i = 0; i < earlier->count; i++)
    if (sp_scene_get_progress (scene, "mine-exploded", earlier->cells[i], BLAST_US) == 0)
      stamp_reach (scene->before, stamps, earlier->cells[i]);
}

/* Its count must show over the stripes, and over a snake. */
static void
stamp_lit (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  SpSprite sprite = get_sprite (scene, &spot->tile);

  sprite.swell = spot->covered ? -0.3F : 0;
  if (spot->tile.active)
    sp_spot_add (spot, stamps, sprite);
}

static void
stamp_blast (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  sp_stamps_add (stamps, &(SpSprite){ .kind = &blast_kind, .part = sp_quantize (part, 14) },
                 sp_stamps_locate (stamps, cell), 1,
                 scene->game->board->edges == SP_EDGES_WRAP ? SP_STAMP_IN_FIELD | SP_STAMP_WRAPS
                                                            : SP_STAMP_ABOVE);
}

const SpLook sp_look_mine = {
  .tile = stamp,
  .under = stamp_reaches,
  .over_tile = stamp_lit,
  .cues = { { "mine-exploded", BLAST_US, stamp_blast } },
};
