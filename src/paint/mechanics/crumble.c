/* A cracked flagstone. Its cracks widen underfoot, and its shards drop into the pit. */

#include "paint/scene/sp-look.h"

#define FALL_US 480000

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *crumble)
{
  static const struct
  {
    const char *outline;
    SpPoint middle;
  } shards[] = {
    { "M-47 -47 L6 -47 L-4 -24 L4 -6 L-22 2 L-47 -10 Z", { -0.22, -0.25 } },
    { "M6 -47 L47 -47 L47 -4 L26 -12 L4 -6 L-4 -24 Z", { 0.24, -0.27 } },
    { "M-47 -10 L-22 2 L-16 26 L-24 47 L-47 47 Z", { -0.33, 0.22 } },
    { "M-22 2 L4 -6 L16 20 L8 47 L-24 47 L-16 26 Z", { -0.03, 0.21 } },
    { "M4 -6 L26 -12 L47 -4 L47 47 L8 47 L16 20 Z", { 0.29, 0.19 } },
  };
  SpColor stone = sp_color_mix (theme->colors[SP_COLOR_FLOOR], sp_color_unpack (0xc4a070), 0.7);
  SpColor gap = sp_color_darken (stone, 0.72);

  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.48, -0.48, 0.96, 0.96 }, 0.08);
  sp_ink_fill (cr, gap, crumble->part == 0);
  for (gsize i = 0; i < G_N_ELEMENTS (shards); i++)
    {
      SpPoint middle = shards[i].middle;
      double fallen = sp_saturate (1.5 * crumble->part - 0.12 * (double) (i * 2 % 5));
      double size = (crumble->state ? 0.76 : 0.89) * (1 - fallen * fallen);

      if (size <= 0)
        continue;
      cairo_save (cr);
      cairo_translate (cr, middle.x * (1 - 0.5 * fallen), middle.y * (1 - 0.5 * fallen));
      cairo_rotate (cr, (i % 2 == 0 ? 1 : -1) * (fallen + 0.06 * crumble->state));
      cairo_scale (cr, size, size);
      cairo_translate (cr, -middle.x, -middle.y);
      sp_ink_trace (cr, shards[i].outline);
      cairo_restore (cr);
      sp_ink_fill (
          cr, sp_color_mix (sp_color_lighten (stone, 0.07 * (double) (i % 3)), gap, 0.8 * fallen),
          1);
    }
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *crumble)
{
  static const SpBitmap stages[] = { { 0xf6, 0xee, 0xee, 0x30, 0xd6, 0xd6, 0xb6, 0x00 },
                                     { 0x66, 0xc6, 0x00, 0x10, 0x96, 0xc6, 0x12, 0x00 },
                                     { 0x00, 0x00, 0x24, 0x00, 0x10, 0x04, 0x00, 0x00 } };

  sp_pixels_draw (cr, stages[crumble->part > 0.5 ? 2 : crumble->state],
                  sp_color_mix (theme->colors[SP_COLOR_FLOOR], theme->colors[SP_COLOR_WALL], 0.85),
                  1);
}

static const SpSpriteKind crumble_kind = { draw, draw_pixels, 0.5 };

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  if (spot->presence == 1)
    sp_spot_add (spot, stamps, (SpSprite){ .kind = &crumble_kind, .state = spot->tile.timer > 0 });
}

static void
stamp_falling (const SpScene *scene, SpStamps *stamps)
{
  const SpCellList *pits = sp_game_list_tiles (scene->game, SP_TILE_PIT);

  for (guint i = 0; i < pits->count; i++)
    {
      double part = sp_scene_get_progress (scene, "crumble-fell", pits->cells[i], FALL_US);

      if (part < 1)
        sp_stamps_add (stamps,
                       &(SpSprite){ &crumble_kind, .state = TRUE, .part = sp_quantize (part, 16) },
                       sp_stamps_locate (stamps, pits->cells[i]), 1, SP_STAMP_IN_FIELD);
    }
}

const SpLook sp_look_crumble = { .tile = stamp, .under = stamp_falling };
