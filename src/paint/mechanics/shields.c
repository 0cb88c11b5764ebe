#include "paint/sp-props.h"

/* state: a bit for each SpDirection that blocks. Neighbours meet, so a gap is always a way in. */
static void
draw_shields (cairo_t *cr, const SpTheme *theme, const SpSprite *shields)
{
  SpColor steel = sp_color_mix (theme->colors[SP_COLOR_BORDER], theme->colors[SP_COLOR_TEXT], 0.3);

  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    if (shields->state >> side & 1)
      {
        cairo_save (cr);
        cairo_rotate (cr, sp_direction_to_angle (side));
        sp_ink_trace (cr, "M33 -33 L50 -50 C58 -36 61 -22 62 -11 L72 0 L62 11 C61 22 58 36 50 50 "
                          "L33 33 C41 14 41 -14 33 -33 Z");
        sp_art_fill_solid (cr, theme, steel);
        sp_ink_trace (cr, "O47 -26 4 O52 0 4 O47 26 4");
        sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 0.9);
        cairo_restore (cr);
      }
}

static void
dot_shields (cairo_t *cr, const SpTheme *theme, const SpSprite *shields)
{
  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    {
      for (int column = -2; column < SP_DOTS + 2 && shields->state >> side & 1; column++)
        {
          sp_pixels_dot (cr, column, -2);
          if (column >= 0 && column < SP_DOTS)
            sp_pixels_dot (cr, column, -3);
        }
      cairo_rotate (cr, G_PI_2);
    }
  sp_ink_fill (cr, theme->colors[SP_COLOR_WALL], 1);
}

static const SpSpriteKind shields_kind = { draw_shields, dot_shields, 0.88 };

static void
dress_food (const SpScene *scene, SpFoodPose *pose)
{
  if (pose->food->marks.shields != 0)
    pose->size *= 0.8125;
}

static void
stamp_shields (const SpScene *scene, SpStamps *stamps, const SpFoodPose *pose)
{
  if (pose->food->marks.shields != 0)
    sp_prop_add (stamps, (SpSprite){ .kind = &shields_kind, .state = pose->food->marks.shields },
                 pose->at, sp_layout_get_boost (sp_stamps_get_layout (stamps)));
}

static void
stamp_icon (SpStamps *stamps)
{
  SpSprite shields = { .kind = &shields_kind,
                       .state = SP_SIDE (SP_DIRECTION_LEFT) | SP_SIDE (SP_DIRECTION_RIGHT)
                                | SP_SIDE (SP_DIRECTION_DOWN) };

  sp_prop_add (stamps, sp_prop_apple (stamps), (SpPoint){ 0, -0.12 }, 0.66);
  sp_prop_add (stamps, shields, (SpPoint){ 0, -0.04 }, 0.8);
}

const SpLook sp_look_shields = {
  .dress_food = dress_food,
  .over_food = stamp_shields,
  .icon = stamp_icon,
  .dotted_icon = { 0xfe, 0x9e, 0x9e, 0xf2, 0xf2, 0x74, 0x38, 0x10 },
};
