/* A button in the floor. Its symbol lights, and shows through whatever presses it. */

#include "paint/scene/sp-look.h"

#define PRESS_US 100000

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *plate)
{
  SpColor color = sp_theme_get_group_color (theme, plate->number);
  SpColor line = sp_theme_make_visible (theme, color);
  SpColor top = sp_color_mix (theme->colors[SP_COLOR_FLOOR], color, 0.22 + 0.78 * plate->part);
  double lift = 0.07 * (1 - plate->part);

  sp_ink_stroke_outline (cr,
                         "M-45 -25 L-45 -45 L-25 -45 M25 -45 L45 -45 L45 -25 "
                         "M45 25 L45 45 L25 45 M-25 45 L-45 45 L-45 25",
                         line, 1, 0.07);
  sp_ink_circle (cr, 0, 0.02, 0.37);
  sp_ink_fill (cr, sp_color_darken (line, 0.25), 1);
  sp_ink_circle (cr, 0, 0.02 - lift, 0.33);
  sp_ink_fill_preserve (cr, top, 1);
  sp_ink_stroke (cr, line, 1, 0.06);
  sp_art_trace_symbol (cr, plate->number, (SpPoint){ 0, 0.02 - lift }, 0.37);
  sp_ink_fill (cr, plate->part < 0.5 ? line : sp_color_darken (color, 0.85), 1);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *plate)
{
  static const SpBitmap corners = { 0xc3, 0x81, 0x00, 0x00, 0x00, 0x00, 0x81, 0xc3 };

  sp_pixels_symbol (cr, plate->number, 2, 2);
  sp_pixels_draw (cr, corners, sp_theme_get_group_color (theme, plate->number), 1);
}

static void
draw_lamp (cairo_t *cr, const SpTheme *theme, const SpSprite *lamp)
{
  SpColor color = sp_theme_get_group_color (theme, lamp->number);

  sp_ink_circle (cr, 0, 0, 0.19);
  sp_art_fill_solid (cr, theme, color);
  sp_art_trace_symbol (cr, lamp->number, SP_ORIGIN, 0.25);
  sp_ink_fill (cr, sp_color_darken (color, 0.85), 1);
}

static void
draw_lamp_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *lamp)
{
  cairo_rectangle (cr, -0.375, -0.375, 0.75, 0.75);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
  sp_pixels_symbol (cr, lamp->number, 2, 2);
  sp_ink_fill (cr, theme->colors[SP_COLOR_TEXT], 1);
}

static const SpSpriteKind plate_kind = { draw, draw_pixels, 0.5 };
static const SpSpriteKind lamp_kind = { draw_lamp, draw_lamp_pixels, 0.5 };

static double
get_pressure (const SpScene *scene, const SpSpot *spot)
{
  gboolean pressed = spot->tile.active;
  double part = sp_scene_get_progress (scene, pressed ? "plate-pressed" : "plate-released",
                                       spot->cell, PRESS_US);

  return sp_quantize (pressed ? part : 1 - part, 8);
}

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  sp_spot_add (spot, stamps,
               (SpSprite){ .kind = &plate_kind,
                           .number = spot->tile.group,
                           .part = (float) get_pressure (scene, spot) });
}

static void
stamp_lamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  double activity = get_pressure (scene, spot);

  if (activity > 0 && spot->covered && !sp_spot_is_under_head (spot, scene))
    sp_spot_add (spot, stamps,
                 (SpSprite){ .kind = &lamp_kind,
                             .number = spot->tile.group,
                             .swell = (float) (activity * activity - 1) });
}

const SpLook sp_look_plate = { .tile = stamp, .over_tile = stamp_lamp };
