#include "paint/scene/sp-twist-look.h"

/* state: a bit for each SpDirection that blocks. An arrow points in at each side that does not. */
static void
draw_shields (cairo_t *cr, const SpTheme *theme, const SpSprite *shields)
{
  SpColor steel = sp_color_drain (theme->colors[SP_COLOR_WALL]);

  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    {
      cairo_save (cr);
      cairo_rotate (cr, sp_direction_to_angle (side));
      if (shields->state >> side & 1)
        {
          sp_ink_trace (cr, "M38 -38 L50 -46 C58 -30 60 -16 60 0 C60 16 58 30 50 46 L38 38 "
                            "C43 14 43 -14 38 -38 Z");
          sp_art_fill_solid (cr, theme, steel);
          sp_ink_fill_outline (cr, "O48 -24 3 O51 0 3 O48 24 3", sp_color_lighten (steel, 0.8), 1);
        }
      else
        {
          sp_ink_stroke_outline (cr, "M78 -15 L62 0 L78 15", theme->colors[SP_COLOR_EXIT], 1, 0.09);
        }
      cairo_restore (cr);
    }
}

static void
draw_shields_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *shields)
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

static const SpSpriteKind shields_kind = { draw_shields, draw_shields_pixels, 0.88 };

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
    sp_stamps_add_scaled (stamps,
                          (SpSprite){ .kind = &shields_kind, .state = pose->food->marks.shields },
                          pose->at, sp_layout_get_boost (sp_stamps_get_layout (stamps)));
}

static void
stamp_icon (SpStamps *stamps)
{
  SpSprite shields = { .kind = &shields_kind,
                       .state = SP_SIDE (SP_DIRECTION_LEFT) | SP_SIDE (SP_DIRECTION_RIGHT)
                                | SP_SIDE (SP_DIRECTION_DOWN) };

  sp_stamps_add_scaled (stamps, sp_stamps_get_apple (stamps), (SpPoint){ 0, 0.09 }, 0.6);
  sp_stamps_add_scaled (stamps, shields, (SpPoint){ 0, 0.09 }, 0.75);
}

const SpLook sp_look_shields = {
  .dress_food = dress_food,
  .over_food = stamp_shields,
  .icon = stamp_icon,
  .dotted_icon = { 0xfe, 0x9e, 0x9e, 0xf2, 0xf2, 0x74, 0x38, 0x10 },
};
