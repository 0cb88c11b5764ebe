/* Two rails, and flaps between them that swing only the way they point. */

#include "paint/scene/sp-look.h"

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *gate)
{
  SpColor color = sp_theme_get_material (theme, 0x9a72ee);
  double angle = sp_direction_to_angle (gate->out);

  cairo_rectangle (cr, -0.45, -0.45, 0.9, 0.9);
  sp_ink_fill (cr, color, 0.16);

  cairo_save (cr);
  cairo_rotate (cr, angle);
  for (int flap = 0; flap < 4; flap++)
    {
      double side = flap % 2 == 0 ? -1 : 1;
      double hinge = flap < 2 ? -0.38 : -0.02;
      double tip = side * 0.33 * gate->part;

      cairo_move_to (cr, hinge, side * 0.38);
      cairo_line_to (cr, hinge + 0.3, tip);
      cairo_line_to (cr, hinge + 0.42, tip);
      cairo_line_to (cr, hinge + 0.12, side * 0.38);
      cairo_close_path (cr);
    }
  cairo_restore (cr);
  sp_art_fill_solid (cr, theme, color);

  cairo_save (cr);
  cairo_rotate (cr, angle);
  sp_ink_trace (cr, "M-45 -45 L45 -45 L45 -38 L-45 -38 Z M-45 38 L45 38 L45 45 L-45 45 Z");
  cairo_restore (cr);
  sp_art_fill_solid (cr, theme, theme->colors[SP_COLOR_WALL]);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *gate)
{
  static const SpBitmap shut = { 0xff, 0x48, 0x24, 0x12, 0x12, 0x24, 0x48, 0xff };
  static const SpBitmap open = { 0xff, 0x66, 0x00, 0x00, 0x00, 0x00, 0x66, 0xff };

  cairo_rotate (cr, sp_direction_to_angle (gate->out));
  sp_pixels_draw (cr, gate->part > 0.5 ? open : shut, theme->colors[SP_COLOR_WALL], 1);
}

static const SpSpriteKind gate_kind = { draw, draw_pixels, 0.5 };

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  gboolean was_covered = scene->game != NULL && scene->before->cells[spot->cell].segments > 0;
  gboolean covered = scene->game != NULL && scene->game->cells[spot->cell].segments > 0;

  sp_spot_add (spot, stamps,
               (SpSprite){ .kind = &gate_kind,
                           .out = spot->tile.direction,
                           .part = sp_quantize (
                               sp_lerp (was_covered, covered, sp_scene_get_glide (scene)), 8) });
}

static void
stamp_over (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  if (scene->game->cells[spot->cell].crate > 0)
    sp_spot_add (spot, stamps,
                 (SpSprite){ .kind = &gate_kind, .out = spot->tile.direction, .swell = -0.5F });
}

const SpLook sp_look_gate = { .tile = stamp, .over_tile = stamp_over };
