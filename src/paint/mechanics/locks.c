#include "paint/scene/sp-twist-look.h"

/* number: the group of its key, or 0 for a keyhole; part: how far the shackle has sprung */
static void
draw_padlock (cairo_t *cr, const SpTheme *theme, const SpSprite *padlock)
{
  SpColor color = sp_theme_get_group_color (theme, MAX (padlock->number, 1));

  cairo_save (cr);
  cairo_translate (cr, 0, -0.12 * padlock->part);
  sp_ink_trace (cr, padlock->part > 0 ? "M-15 4 L-15 -20 C-15 -42 15 -42 15 -20"
                                      : "M-15 -4 L-15 -20 C-15 -42 15 -42 15 -20 L15 -4");
  sp_ink_stroke_clear (cr, theme, theme->colors[SP_COLOR_TEXT], 0.075);
  cairo_restore (cr);
  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.27, -0.12, 0.54, 0.46 }, 0.08);
  sp_art_fill_solid (cr, theme, color);
  cairo_translate (cr, 0, 0.11);
  if (padlock->number > 0)
    sp_art_trace_symbol (cr, padlock->number, SP_ORIGIN, 0.3);
  else
    sp_ink_trace (cr, "O0 -4 7 M-3 0 L3 0 L5 13 L-5 13 Z");
  sp_ink_fill (cr, sp_color_get_legible (color), 1);
}

static void
draw_padlock_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *padlock)
{
  sp_pixels_draw_clear (cr, theme, (SpBitmap){ 0x3c, 0x24, 0x7e, 0x7e, 0x7e, 0x7e, 0x7e, 0x7e },
                        theme->colors[SP_COLOR_TEXT]);
  sp_pixels_symbol (cr, MAX (padlock->number, 1), 2, 3);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 1);
}

static const SpSpriteKind padlock_kind = { draw_padlock, draw_padlock_pixels, 0.63 };

static void
draw_cage (cairo_t *cr, const SpTheme *theme, const SpSprite *cage)
{
  SpColor iron = theme->colors[SP_COLOR_WALL];

  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.45, -0.45, 0.9, 0.9 }, 0.12);
  sp_ink_trace (cr, "M-16 -45 L-16 45 M16 -45 L16 45");
  sp_ink_stroke_preserve (cr, sp_theme_get_rim (theme, iron), 1, 0.115);
  sp_ink_stroke (cr, sp_color_lighten (iron, 0.2), 1, 0.055);
}

static void
draw_cage_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *cage)
{
  sp_pixels_draw (cr, (SpBitmap){ 0xff, 0xa5, 0xa5, 0xa5, 0xa5, 0xa5, 0xa5, 0xff },
                  theme->colors[SP_COLOR_WALL], 1);
}

static const SpSpriteKind cage_kind = { draw_cage, draw_cage_pixels, 0.53 };

static SpSprite
get_padlock (guint group)
{
  return (SpSprite){ .kind = &padlock_kind, .number = (gint32) group };
}

static void
dress_food (const SpScene *scene, SpFoodPose *pose)
{
  if (pose->food->marks.key > 0)
    {
      pose->size *= 0.875;
      pose->animation = SP_ANIMATION_NONE;
    }
}

static void
stamp_lock (const SpScene *scene, SpStamps *stamps, const SpFoodPose *pose)
{
  guint key = pose->food->marks.key;

  if (key == 0)
    return;

  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &cage_kind }, pose->at, 1);
  sp_cue_add (stamps, get_padlock (scene->game->tiles[key - 1].group),
              sp_point_shift (pose->at, -0.375, 0.25), 1, 1);
}

static void
cue_unlocked (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  SpSprite padlock = get_padlock (0);

  padlock.part = 1;
  sp_cue_add (stamps, padlock,
              sp_point_shift (sp_stamps_locate (stamps, cell), 0, -sp_ease_out (part)), 1.25,
              sp_quantize (sp_ease_out (2 - 2 * part), 8));
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, sp_stamps_get_apple (stamps), (SpPoint){ -0.14, -0.1 }, 0.82);
  sp_stamps_add_scaled (stamps, get_padlock (0), (SpPoint){ 0.22, 0.17 }, 1.06);
}

const SpLook sp_look_locks = {
  .dress_food = dress_food,
  .over_food = stamp_lock,
  .cues = { { "locks", SP_RIPPLE_US, sp_cue_ring },
            { "unlocked", SP_LONGEST_CUE_US, cue_unlocked } },
  .icon = stamp_icon,
  .dotted_icon = { 0x3c, 0x42, 0x42, 0xff, 0xe7, 0xe7, 0xf7, 0xff },
};
