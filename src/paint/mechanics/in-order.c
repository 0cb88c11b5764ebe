#include "paint/scene/sp-twist-look.h"

#include "engine/sp-mechanic.h"

#include <string.h>

#define WAITING_OPACITY 0.45

/* number; state: whether it is the one to eat, which has light and dark swapped */
static void
draw_tag (cairo_t *cr, const SpTheme *theme, const SpSprite *tag)
{
  g_autofree char *text = g_strdup_printf ("%d", tag->number);
  SpColor ink = theme->colors[tag->state ? SP_COLOR_FLOOR : SP_COLOR_TEXT];
  double half = 0.2 + 0.11 * (double) strlen (text);

  sp_ink_rounded (cr, (cairo_rectangle_t){ -half, -0.31, 2 * half, 0.62 }, 0.31);
  sp_ink_fill_preserve (cr, theme->colors[tag->state ? SP_COLOR_TEXT : SP_COLOR_FLOOR], 1);
  sp_ink_stroke (cr, ink, tag->state ? 1 : 0.5, 0.04);
  sp_ink_figures (cr, text, 0.34);
  sp_ink_stroke (cr, ink, 1, 0.08);
}

static void
draw_tag_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *tag)
{
  g_autofree char *text = g_strdup_printf ("%d", tag->number);
  int width = 4 * (int) strlen (text) + 1;
  int left = (SP_DOTS - width + 1) / 2;

  cairo_rectangle (cr, (double) left / SP_DOTS - 0.5, -0.5, (double) width / SP_DOTS, 0.875);
  sp_ink_fill (cr, theme->colors[tag->state ? SP_COLOR_TEXT : SP_COLOR_FLOOR], 1);
  sp_pixels_figures (cr, text, left + 1, 1);
  sp_ink_fill (cr, theme->colors[tag->state ? SP_COLOR_FLOOR : SP_COLOR_TEXT], 1);
}

static const SpSpriteKind tag_kind = { draw_tag, draw_tag_pixels, 0.63 };

static gboolean
is_waiting (const SpScene *scene, const SpFood *food)
{
  return sp_mechanic_in_order.withholds_food (scene->game, food);
}

static void
dress_food (const SpScene *scene, SpFoodPose *pose)
{
  if (is_waiting (scene, pose->food))
    {
      pose->opacity *= WAITING_OPACITY;
      pose->animation = SP_ANIMATION_NONE;
    }
}

static void
stamp_tag (const SpScene *scene, SpStamps *stamps, const SpFoodPose *pose)
{
  SpSprite tag = { .kind = &tag_kind,
                   .number = pose->food->marks.number,
                   .state = !is_waiting (scene, pose->food) };
  /* Dots do not stretch. */
  double size = sp_stamps_get_theme (stamps)->style == SP_THEME_STYLE_PIXELS ? 1 : 1.2;

  if (tag.number > 0)
    sp_cue_add (stamps, tag, sp_point_shift (pose->at, 0.375, 0.25), size, 1);
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, sp_stamps_get_apple (stamps), (SpPoint){ -0.14, -0.1 }, 0.82);
  sp_stamps_add_scaled (stamps, (SpSprite){ &tag_kind, TRUE, .number = 1 }, (SpPoint){ 0.23, 0.23 },
                        1);
}

const SpLook sp_look_in_order = {
  .dress_food = dress_food,
  .over_food = stamp_tag,
  .icon = stamp_icon,
  .dotted_icon = { 0x40, 0xc0, 0x47, 0x41, 0xe7, 0x04, 0x07, 0x00 },
};
