#include "paint/scene/sp-twist-look.h"

#define N_MARKS 6

static SpColor
get_color (const SpTheme *theme, int pair)
{
  if (theme->style == SP_THEME_STYLE_PIXELS)
    return theme->colors[SP_COLOR_PORTAL];
  return sp_theme_get_portal_color (theme, MAX (1, pair));
}

/* number: the pair, or 0 for a hole that a snake is going through */
static void
draw_hole (cairo_t *cr, const SpTheme *theme, const SpSprite *hole)
{
  const int n_arms = 5;
  SpColor color = get_color (theme, hole->number);

  sp_ink_circle (cr, 0, 0, 0.5);
  sp_ink_fill (cr, hole->number > 0 ? color : sp_color_darken (color, 0.7),
               hole->number > 0 ? 0.3 : 1);
  cairo_rotate (cr, hole->angle);
  for (int i = 0; i < n_arms; i++)
    {
      sp_ink_trace (cr, "M-30 -30 C-8 -58 30 -66 58 -34 C30 -50 4 -46 -8 -30 Z");
      cairo_rotate (cr, SP_TURN / n_arms);
    }
  sp_ink_fill (cr, color, 1);
}

static void
draw_hole_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *hole)
{
  for (int side = 0; side < SP_N_DIRECTIONS; side++)
    {
      for (int column = -1; column < 4; column++)
        sp_pixels_dot (cr, column, column < 1 ? -1 : -2);
      cairo_rotate (cr, G_PI_2);
    }
  sp_ink_fill (cr, get_color (theme, hole->number), 1);
}

static const SpSpriteKind hole_kind = { draw_hole, draw_hole_pixels, 0.76 };

/* number: the pair. Each has a shape as well as a colour. */
static void
draw_mark (cairo_t *cr, const SpTheme *theme, const SpSprite *mark)
{
  static const char *const outlines[N_MARKS] = {
    "O0 0 11",
    "M0 -15 L14 10 L-14 10 Z",
    "M-4 -15 L4 -15 L4 -4 L15 -4 L15 4 L4 4 L4 15 L-4 15 L-4 4 L-15 4 L-15 -4 L-4 -4 Z",
    "M-15 -5 L15 -5 L15 5 L-15 5 Z",
    "M-12 -13 L12 -13 L-12 13 L12 13 Z",
    "O-9 0 6 O9 0 6",
  };
  SpColor color = get_color (theme, mark->number);

  sp_ink_circle (cr, 0, 0, 0.24);
  sp_ink_fill_preserve (cr, color, 1);
  sp_ink_stroke (cr, theme->colors[SP_COLOR_FLOOR], 1, 0.04);
  sp_ink_fill_outline (cr, outlines[(mark->number - 1) % N_MARKS], sp_color_get_legible (color), 1);
}

static void
draw_mark_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *mark)
{
  static const SpBitmap marks[N_MARKS] = {
    { 0, 0, 0x38, 0x28, 0x38 }, { 0, 0, 0x20, 0x30, 0x38 }, { 0, 0, 0x10, 0x38, 0x10 },
    { 0, 0, 0x38, 0x00, 0x38 }, { 0, 0, 0x28, 0x10, 0x28 }, { 0, 0, 0x28, 0x28, 0x28 },
  };

  sp_pixels_draw_clear (cr, theme, marks[(mark->number - 1) % N_MARKS],
                        theme->colors[SP_COLOR_TEXT]);
}

static const SpSpriteKind mark_kind = { draw_mark, draw_mark_pixels, 0.5 };

static void
stamp_hole (const SpScene *scene, SpStamps *stamps, const SpFoodPose *pose)
{
  if (pose->food->marks.pair > 0)
    sp_stamps_add (stamps, &(SpSprite){ .kind = &hole_kind, .number = pose->food->marks.pair },
                   pose->at, pose->opacity, SP_STAMP_ABOVE);
}

/* The hole is sign enough, and two foods that glow would cost twice what one does. */
static void
dress_food (const SpScene *scene, SpFoodPose *pose)
{
  if (pose->food->marks.pair > 0)
    {
      pose->size *= 0.875;
      pose->animation = SP_ANIMATION_NONE;
    }
}

static void
stamp_mark (const SpScene *scene, SpStamps *stamps, const SpFoodPose *pose)
{
  if (pose->food->marks.pair > 0)
    sp_cue_add (stamps, (SpSprite){ .kind = &mark_kind, .number = pose->food->marks.pair },
                sp_point_shift (pose->at, -0.375, -0.375), 1, 1);
}

/* Where a body sinks and rises with no portal there. */
static void
stamp_tunnels (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;

  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    for (guint i = 1; i < snake->length && !snake->lifted; i++)
      {
        const SpSegment *ahead = sp_snake_get_segment (snake, i - 1);
        SpCell from = sp_snake_get_segment (snake, i)->cell;
        SpCell ends[] = {
          sp_board_get_neighbor (game->board, from, ahead->direction),
          sp_board_get_neighbor (game->board, ahead->cell,
                                 sp_direction_opposite (ahead->direction)),
        };

        for (int end = 0; end < 2 && ends[0] != ahead->cell; end++)
          if (ends[end] != SP_NO_CELL && game->tiles[ends[end]].kind == SP_TILE_FLOOR)
            sp_stamps_add (stamps, &(SpSprite){ .kind = &hole_kind, .swell = -0.25F },
                           sp_stamps_locate (stamps, ends[end]), 1, SP_STAMP_IN_FIELD);
      }
}

/* Shows where the head is about to come out, or has just, and which way. */
static void
stamp_way_out (const SpScene *scene, SpStamps *stamps, const SpPose *pose)
{
  const SpFood *food = pose->game == scene->game ? sp_pose_find_meal_ahead (pose) : NULL;

  if (pose->game == scene->game && sp_pose_has_event_at_head (pose, "wormholes"))
    sp_stamps_add_pointer (stamps, sp_stamps_locate (stamps, sp_snake_get_head (pose->snake)),
                           sp_direction_to_angle (pose->snake->direction));
  else if (food != NULL && food->marks.twin > 0)
    sp_stamps_add_pointer (stamps, sp_stamps_locate (stamps, food->marks.twin - 1),
                           sp_direction_to_angle (pose->snake->direction));
}

static void
stamp_icon (SpStamps *stamps)
{
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &hole_kind, .number = 1 }, SP_ORIGIN, 0.88);
  sp_stamps_add_scaled (stamps, sp_stamps_get_apple (stamps), SP_ORIGIN, 0.6);
}

const SpLook sp_look_wormholes = {
  .under = stamp_tunnels,
  .dress_food = dress_food,
  .under_food = stamp_hole,
  .over_food = stamp_mark,
  .over_snake = stamp_way_out,
  .cues = { { "wormholes", SP_RIPPLE_US, sp_cue_ring } },
  .icon = stamp_icon,
  .dotted_icon = { 0x60, 0x96, 0x91, 0x61, 0x86, 0x89, 0x69, 0x06 },
};
