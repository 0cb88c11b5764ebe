/* A key, with its group's symbol on the bow. */

#include "paint/scene/sp-look.h"

#define BOB_PERIOD_US 1900000

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *key)
{
  SpColor color = sp_theme_get_group_color (theme, key->number);

  sp_ink_trace (cr, "O-17 -17 27 M2 -8 L42 32 L41 41 L32 42 L28 38 L20 44 L13 37 L19 29 L15 25 "
                    "L8 31 L1 24 L7 17 L-8 2 Z");
  sp_art_fill_solid (cr, theme, color);
  sp_art_trace_symbol (cr, key->number, (SpPoint){ -0.17, -0.17 }, 0.33);
  sp_ink_fill (cr, sp_color_darken (color, 0.85), 1);
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *key)
{
  static const SpBitmap shaft = { 0x00, 0x00, 0x00, 0x1f, 0x05, 0x05, 0x00, 0x00 };

  sp_pixels_symbol (cr, key->number, 0, 1);
  sp_pixels_draw (cr, shaft, sp_theme_get_group_color (theme, key->number), 1);
}

static const SpSpriteKind key_kind = { draw, draw_pixels, 0.52 };

/* It hovers, and leaps up as it is taken. */
static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  SpSpot lifted = *spot;

  lifted.at.y += 0.04 * sp_scene_get_wave (scene, BOB_PERIOD_US) - 0.5 * (1 - spot->presence);
  sp_spot_add (&lifted, stamps, (SpSprite){ .kind = &key_kind, .number = spot->tile.group });
}

static void
stamp_taken (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  guint group = MAX (1, scene->game->board->tiles[cell].group);

  sp_cue_add_sparks (stamps, cell, sp_theme_get_group_color (sp_stamps_get_theme (stamps), group),
                     part);
}

const SpLook sp_look_key = { .tile = stamp, .cues = { { "key-taken", 450000, stamp_taken } } };
