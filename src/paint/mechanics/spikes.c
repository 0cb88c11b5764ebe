/* Four spikes. Those that come and go stand in a grate, which turns to the colour of danger when
 * they will be up after the next move. */

#include "paint/scene/sp-look.h"

#define PEEKING 0.36
#define SINKING 0.72

enum
{
  TIMED = 1 << 0,
  DEADLY = 1 << 1,
};

static void
draw (cairo_t *cr, const SpTheme *theme, const SpSprite *spikes)
{
  SpColor danger = theme->colors[SP_COLOR_DANGER];
  SpColor base = spikes->state & DEADLY ? danger : theme->colors[SP_COLOR_WALL];
  SpColor steel = sp_color_unpack (0xdde3ec);

  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.44, -0.44, 0.88, 0.88 }, 0.1);
  sp_ink_fill_preserve (cr, base, spikes->state & DEADLY ? 0.36 : 0.2);
  sp_ink_stroke (cr, base, (spikes->state & TIMED) != 0, 0.06);

  for (int i = 0; i < 4; i++)
    {
      double x = i % 2 == 0 ? -0.21 : 0.21;
      double y = i < 2 ? -0.2 + 0.14 * spikes->part : 0.2 + 0.14 * spikes->part;
      double half = 0.06 + 0.11 * spikes->part;
      double hole = 0.12 + 0.08 * spikes->part;
      double top = y - 0.42 * spikes->part;

      sp_ink_ellipse (cr, x, y, hole, hole * (0.75 - 0.3 * spikes->part));
      sp_ink_fill (cr, sp_color_darken (base, sp_theme_is_dark (theme) ? 0.1 : 0.55), 1);
      if (spikes->part == 0)
        continue;

      cairo_move_to (cr, x, top);
      cairo_line_to (cr, x + half, y);
      cairo_curve_to (cr, x + half / 2, y + 0.05, x - half / 2, y + 0.05, x - half, y);
      cairo_close_path (cr);
      sp_ink_fill_preserve (cr, steel, 1);
      sp_ink_stroke (cr, sp_color_darken (steel, 0.8), 1, 0.04);
      cairo_move_to (cr, x, top);
      cairo_line_to (cr, x + half, y);
      cairo_line_to (cr, x + half / 5, y + 0.04);
      sp_ink_fill (cr, sp_color_darken (steel, 0.8), 0.4);
    }
}

static void
draw_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *spikes)
{
  static const SpBitmap down = { 0x00, 0x00, 0x00, 0xd8, 0x00, 0x00, 0x00, 0x1b };
  static const SpBitmap peeking = { 0x00, 0x00, 0x20, 0xf8, 0x00, 0x00, 0x04, 0x1f };
  static const SpBitmap up = { 0x20, 0x20, 0x70, 0xf8, 0x04, 0x04, 0x0e, 0x1f };

  sp_pixels_draw (cr,
                  spikes->part > 0.5 ? up
                  : spikes->part > 0 ? peeking
                                     : down,
                  theme->colors[SP_COLOR_DANGER], spikes->state & DEADLY ? 1 : 0.6);
}

static const SpSpriteKind spikes_kind = { draw, draw_pixels, 0.52 };

static gboolean
are_up (const SpTile *tile, guint wait)
{
  return sp_tile_meet (tile, SP_DIRECTION_UP, wait) != SP_CAUSE_NONE;
}

static double
get_height (const SpTile *tile, guint wait)
{
  if (are_up (tile, wait))
    return are_up (tile, wait + 1) ? 1 : SINKING;
  return are_up (tile, wait + 1) ? PEEKING : 0;
}

static void
stamp (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  /* On a map their rhythm has not begun, so they are shown after their head start. */
  guint wait = scene->game == NULL ? spot->tile.settings[1] : 0;
  double height = sp_lerp (get_height (&spot->was, wait), get_height (&spot->tile, wait),
                           sp_ease_out (2 * sp_scene_get_glide (scene)));
  gboolean timed = !sp_tile_always_bars (&spot->tile, SP_DIRECTION_UP);

  sp_spot_add (
      spot, stamps,
      (SpSprite){ .kind = &spikes_kind,
                  .state = (timed ? TIMED : 0) | (are_up (&spot->tile, wait + 1) ? DEADLY : 0),
                  .part = sp_quantize (height, 11) });
}

const SpLook sp_look_spikes = { .tile = stamp };
