#include "paint/scene/sp-twist-look.h"

#define FLAP_US 320000

/* part: from -1 with the wings down to 1 with them up */
static void
draw_wings (cairo_t *cr, const SpTheme *theme, const SpSprite *wings)
{
  SpColor line = theme->style == SP_THEME_STYLE_SMOOTH && sp_theme_is_dark (theme)
                     ? theme->colors[SP_COLOR_BORDER]
                     : theme->colors[SP_COLOR_TEXT];

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_scale (cr, side, 1);
      cairo_translate (cr, 0.24, 0);
      cairo_rotate (cr, -0.4 * wings->part);
      sp_ink_trace (cr, "M0 -6 C10 -28 36 -34 58 -32 C60 -22 54 -15 46 -13 C50 -4 42 3 32 2 "
                        "C34 12 22 17 0 12 Z");
      sp_ink_fill_preserve (cr, SP_WHITE, 1);
      sp_ink_stroke (cr, line, 1, 0.04);
      sp_ink_stroke_outline (cr, "M46 -13 L28 -12 M32 2 L19 -1", theme->colors[SP_COLOR_BORDER], 1,
                             0.035);
      cairo_restore (cr);
    }
}

static void
draw_wings_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *wings)
{
  for (int out = 1; out <= 3; out++)
    for (int down = 0; down < (out < 3 ? 2 : 1); down++)
      {
        int row = 3 + down + (wings->part >= 0 ? -out : out - 1);

        sp_pixels_dot (cr, -out, row);
        sp_pixels_dot (cr, SP_DOTS - 2 + out, row);
      }
  sp_ink_fill (cr, theme->colors[SP_COLOR_TEXT], 1);
}

static const SpSpriteKind wings_kind = { draw_wings, draw_wings_pixels, 0.95 };

/* angle: the way that it flies */
static void
draw_course (cairo_t *cr, const SpTheme *theme, const SpSprite *course)
{
  cairo_rotate (cr, course->angle);
  sp_ink_stroke_outline (cr, "M-14 0 L14 0 M2 -11 L15 0 L2 11", theme->colors[SP_COLOR_TEXT], 0.75,
                         0.075);
}

static const SpSpriteKind course_kind = { draw_course, NULL, 0.5 };

static void
stamp_wings (const SpScene *scene, SpStamps *stamps, const SpFoodPose *pose)
{
  guint heading = pose->food->marks.heading;
  SpSprite wings = { .kind = &wings_kind,
                     .part = sp_quantize (sp_scene_get_wave (scene, FLAP_US), 2),
                     .swell = sp_quantize (pose->size - 1, 4) };
  double angle = sp_direction_to_angle (heading - 1) + G_PI_4;

  if (heading == 0 || pose->food->marks.hidden)
    return;

  sp_stamps_add (stamps, &(SpSprite){ .kind = &course_kind, .angle = (float) angle },
                 sp_point_shift (pose->at, cos (angle), sin (angle)), pose->opacity,
                 SP_STAMP_IN_FIELD);
  sp_stamps_add (stamps, &wings, pose->at, pose->opacity, SP_STAMP_ABOVE);
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &wings_kind, .part = 1 }, (SpPoint){ 0, 0.08 },
                        0.84);
  sp_stamps_add_scaled (stamps, sp_stamps_get_apple (stamps), (SpPoint){ 0, 0.14 }, 0.66);
}

const SpLook sp_look_wings = {
  .dress_food = sp_food_pose_glide,
  .under_food = stamp_wings,
  .icon = stamp_icon,
  .dotted_icon = { 0x81, 0xc3, 0xe7, 0x42, 0x18, 0x3c, 0x3c, 0x18 },
};
