#include "paint/scene/sp-twist-look.h"

#include "engine/sp-mechanic.h"

#define N_STARS 3
#define ORBIT_US 1100000
#define ORBIT_RADIUS 0.72

/* A food, but grey and with a spiral on it. */
static void
draw_twin (cairo_t *cr, const SpTheme *theme, const SpSprite *twin)
{
  SpTheme drained = sp_theme_copy_look (theme);
  SpSprite food = *twin;
  SpColor grey = sp_color_drain (theme->colors[SP_COLOR_WALL]);

  drained.colors[SP_COLOR_LEAF] = grey;
  food.color = sp_color_pack (grey);
  sp_sprite_food.art (cr, &drained, &food);
  cairo_translate (cr, -0.02, 0.08);
  sp_ink_spiral (cr, 0.29, 2);
  sp_ink_stroke (cr, sp_color_darken (grey, 0.85), 1, 0.07);
}

static void
draw_twin_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *twin)
{
  sp_pixels_draw (cr, sp_look_dizzy.dotted_icon, theme->colors[SP_COLOR_WALL], 0.75);
}

static const SpSpriteKind twin_kind = { draw_twin, draw_twin_pixels, 0.6 };

static void
draw_star (cairo_t *cr, const SpTheme *theme, const SpSprite *star)
{
  sp_ink_star (cr, 5, 0.09, 0.2);
  sp_art_fill_solid (cr, theme, sp_color_brighten (theme->colors[SP_COLOR_BONUS_FOOD], 0.8));
}

static void
draw_star_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *star)
{
  sp_pixels_draw_clear (cr, theme, (SpBitmap){ 0, 0, 0x10, 0x38, 0x10 },
                        theme->colors[SP_COLOR_TEXT]);
}

static const SpSpriteKind star_kind = { draw_star, draw_star_pixels, 0.5 };

/* part: how much of the time is left */
static void
draw_dial (cairo_t *cr, const SpTheme *theme, const SpSprite *dial)
{
  sp_ink_dial (cr, ORBIT_RADIUS, dial->part);
  sp_ink_stroke_clear (cr, theme, theme->colors[SP_COLOR_POISON_FOOD], 0.1);
}

static const SpSpriteKind dial_kind = { draw_dial, NULL, 0.85 };

static void
dress_food (const SpScene *scene, SpFoodPose *pose)
{
  if (pose->food->marks.grey)
    {
      pose->sprite.kind = &twin_kind;
      pose->animation = SP_ANIMATION_NONE;
    }
}

/* Stars circle a dizzy head, on a dial of the time left. */
static void
stamp_stars (const SpScene *scene, SpStamps *stamps, const SpPose *pose)
{
  guint length;
  guint left = sp_mechanic_dizzy.get_ticks_left (pose->game, pose->snake->player, &length);
  double turn = scene->lively ? (double) (scene->now % ORBIT_US) / ORBIT_US : 0;
  SpSprite dial = { .kind = &dial_kind, .part = (float) ceil (20.0 * left / length) / 20 };

  if (left == 0 || pose->game != scene->game)
    return;

  sp_stamps_add (stamps, &dial, pose->head_at, pose->opacity, SP_STAMP_ABOVE);
  for (int i = 0; i < N_STARS; i++)
    {
      double angle = SP_TURN * (turn + (double) i / N_STARS);
      SpPoint at =
          sp_point_shift (pose->head_at, ORBIT_RADIUS * sin (angle), -ORBIT_RADIUS * cos (angle));

      sp_cue_add (stamps, (SpSprite){ .kind = &star_kind }, at, 1, pose->opacity);
    }
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &twin_kind, .number = SP_SHAPE_APPLE },
                        (SpPoint){ 0, 0.04 }, 0.94);
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &star_kind }, (SpPoint){ -0.36, -0.33 }, 0.85);
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &star_kind }, (SpPoint){ 0.38, 0.34 }, 0.7);
}

const SpLook sp_look_dizzy = {
  .dress_food = dress_food,
  .over_snake = stamp_stars,
  .cues = { { "dizzy", SP_RIPPLE_US, sp_cue_dust } },
  .icon = stamp_icon,
  .dotted_icon = { 0x7c, 0x82, 0x99, 0xa5, 0xa9, 0xa1, 0x9e, 0x40 },
};
