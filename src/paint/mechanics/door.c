/* Two leaves with their group's symbol, which slide apart and leave four posts. */

#include "paint/scene/sp-look.h"

#define SWING_US 260000

static void
draw_leaves (cairo_t *cr, const SpTheme *theme, SpColor color, guint group)
{
  SpColor dark = sp_color_darken (color, 0.85);

  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.44, -0.44, 0.88, 0.88 }, 0.05);
  sp_art_fill_solid (cr, theme, color);
  sp_ink_stroke_outline (cr, "M0 -45 L0 45 M-44 -24 L44 -24 M-44 24 L44 24", dark, 0.45, 0.04);
  sp_ink_circle (cr, 0, 0, 0.31);
  sp_ink_fill (cr, dark, 1);
  sp_art_trace_symbol (cr, group, SP_ORIGIN, 0.39);
  sp_ink_fill (cr, sp_color_lighten (color, 0.65), 1);
}

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *door)
{
  SpColor color = sp_theme_get_group_color (theme, door->number);
  SpColor line = sp_theme_make_visible (theme, color);

  cairo_rectangle (cr, -0.42, -0.42, 0.84, 0.84);
  sp_ink_fill (cr, color, 0.14);
  sp_ink_stroke_outline (cr,
                         "M-18 -42 L-8 -42 M8 -42 L18 -42 M-18 42 L-8 42 M8 42 L18 42 "
                         "M-42 -18 L-42 -8 M-42 8 L-42 18 M42 -18 L42 -8 M42 8 L42 18",
                         line, 0.8, 0.04);
  sp_art_trace_symbol (cr, door->number, SP_ORIGIN, 0.34);
  sp_ink_fill (cr, line, 0.5);

  for (int side = -1; side <= 1 && door->part < 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, side * 0.5 * door->part, 0);
      if (door->part > 0)
        cairo_rectangle (cr, 0, -0.5, side * 0.5, 1);
      else
        cairo_rectangle (cr, -0.5, -0.5, 1, 1);
      cairo_clip (cr);
      draw_leaves (cr, theme, color, door->number);
      cairo_restore (cr);
    }

  sp_ink_trace (cr, "M-45 -45 L-35 -45 L-35 -35 L-45 -35 Z M35 -45 L45 -45 L45 -35 L35 -35 Z "
                    "M-45 35 L-35 35 L-35 45 L-45 45 Z M35 35 L45 35 L45 45 L35 45 Z");
  sp_art_fill_solid (cr, theme, color);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *door)
{
  static const SpBitmap posts = { 0x81, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x81 };
  SpColor color = sp_theme_get_group_color (theme, door->number);
  int width = (int) lround ((1 - door->part) * SP_DOTS / 2);
  SpBitmap leaves;

  for (int row = 0; row < SP_DOTS; row++)
    leaves[row] = (guint8) (0xff00 >> width | ((1 << width) - 1) | posts[row]);
  sp_pixels_draw (cr, leaves, color, 1);
  sp_pixels_symbol (cr, door->number, 2, 2);
  if (width > 2)
    sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
  else
    sp_ink_fill (cr, color, 0.35);
}

static const SpSpriteKind door_kind = { draw, draw_pixels, 0.5 };

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  gboolean open = spot->tile.active;
  double swing = sp_ease_out (
      sp_scene_get_progress (scene, open ? "door-opened" : "door-closed", spot->cell, SWING_US));

  sp_spot_add (spot, stamps,
               (SpSprite){ .kind = &door_kind,
                           .number = spot->tile.group,
                           .part = sp_quantize (open ? swing : 1 - swing, 12) });
}

const SpLook sp_look_door = { .tile = stamp };
