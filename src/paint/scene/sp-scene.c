#include "paint/scene/sp-scene.h"

#include "paint/scene/sp-look.h"

#define GLOW_PERIOD_US 1800000
#define PULSE_PERIOD_US 900000
#define TONGUE_PERIOD_US 2300000
#define TONGUE_US 380000
#define BLINK_PERIOD_US 4100000
#define BLINK_US 130000
#define BUMP_REACH 0.2
#define RESTING_GLOW 0.7
#define GLOW_STEPS 16
#define MOST_SIZE_STEPS 64
#define GHOST_OPACITY 0.36
#define PHASING_OPACITY 0.6

double
sp_scene_get_glide (const SpScene *scene)
{
  return scene->motion != NULL ? sp_motion_get_glide (scene->motion, scene->now) : 1;
}

double
sp_scene_get_wave (const SpScene *scene, gint64 period_us)
{
  return scene->lively ? sin (SP_TURN * (double) (scene->now % period_us) / (double) period_us) : 0;
}

static void
stamp_glow (const SpScene *scene, SpStamps *stamps, guint32 color, SpPoint at, double strength)
{
  strength *= RESTING_GLOW + (1 - RESTING_GLOW) * sp_scene_get_wave (scene, GLOW_PERIOD_US);
  sp_stamps_add (stamps, &(SpSprite){ .kind = &sp_sprite_glow, .color = color }, at,
                 sp_quantize (strength, GLOW_STEPS), SP_STAMP_IN_FIELD);
}

static SpFoodPose
pose_food (SpStamps *stamps, const SpFoodLook *look, SpPoint at, double size)
{
  return (SpFoodPose){
    NULL, sp_sprite_for_food (sp_stamps_get_theme (stamps), look), look->animation, at, size, 1
  };
}

static void
stamp_food_pose (const SpScene *scene, SpStamps *stamps, SpFoodPose pose)
{
  double pulse =
      pose.animation == SP_ANIMATION_PULSE ? sp_scene_get_wave (scene, PULSE_PERIOD_US) : 0;
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  double scale = sp_layout_get_boost (layout);

  if (pose.animation == SP_ANIMATION_GLOW)
    stamp_glow (scene, stamps, pose.sprite.color, pose.at, pose.size * pose.opacity);

  /* Dots do not stretch, so there a pulse is a hop. */
  if (sp_stamps_get_theme (stamps)->style == SP_THEME_STYLE_PIXELS)
    pose.at.y -= pulse > 0 ? 0.125 : 0;
  else
    scale *= pose.size * (1 + 0.11 * pulse);
  /* A change of less than half a pixel is not worth a picture. */
  pose.sprite.swell = sp_quantize (scale - 1, MIN (2 * layout->cell, MOST_SIZE_STEPS));
  sp_stamps_add (stamps, &pose.sprite, pose.at, pose.opacity, SP_STAMP_ABOVE);
}

void
sp_food_stamp (const SpFoodLook *look, SpPoint at, SpStamps *stamps)
{
  stamp_food_pose (&(SpScene){ 0 }, stamps, pose_food (stamps, look, at, 1));
}

static void
stamp_food (const SpScene *scene, SpStamps *stamps, const SpFood *food)
{
  const SpGame *game = scene->game;
  gboolean expiring = sp_game_food_is_expiring (game, food);
  gboolean off = expiring && scene->motion != NULL && sp_game_food_is_blinked_off (game, food);
  SpFoodPose pose = pose_food (stamps, &game->rules->foods[food->type].look,
                               sp_layout_locate (sp_stamps_get_layout (stamps), food->cell), 1);

  pose.food = food;
  if (scene->crowd != NULL)
    pose.animation = SP_ANIMATION_NONE;
  if (food->born_tick == game->tick)
    pose.size = sp_quantize (sp_ease_out (sp_scene_get_glide (scene)), 8);
  SP_CALL_LOOKS (game, dress_food, scene, &pose);
  if (pose.opacity == 0)
    return;

  SP_CALL_LOOKS (game, under_food, scene, stamps, &pose);
  if (off || (expiring && scene->motion == NULL))
    {
      SpSprite cue = pose.sprite;

      cue.kind = off ? &sp_sprite_trace : &sp_sprite_dashes;
      sp_stamps_add (stamps, &cue, pose.at, pose.opacity, SP_STAMP_ABOVE);
    }
  if (!off)
    stamp_food_pose (scene, stamps, pose);
  SP_CALL_LOOKS (game, over_food, scene, stamps, &pose);
}

/* Food that was eaten from beside a head flies into its mouth. */
static SpPoint
locate_meal (const SpScene *scene, const SpLayout *layout, const SpEvent *meal)
{
  const SpGame *game = scene->game;
  SpPoint at = sp_layout_locate (layout, meal->cell);
  SpPoint head = sp_layout_locate (layout, sp_snake_get_head (&game->snakes[meal->snake]));
  double glide = sp_scene_get_glide (scene);

  if (game->gravity != NULL || game->cells[meal->cell].segments > 0
      || fabs (head.x - at.x) + fabs (head.y - at.y) != 1)
    return at;
  return (SpPoint){ sp_lerp (at.x, head.x, glide), sp_lerp (at.y, head.y, glide) };
}

/* The engine takes a food at the tick, when the head has only just set out for it. */
static void
stamp_meals (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;
  double glide = sp_scene_get_glide (scene);

  for (guint i = 0; i < game->n_events && glide < 0.8; i++)
    if (game->events[i].type == SP_EVENT_ATE)
      stamp_food_pose (
          scene, stamps,
          pose_food (stamps, &game->rules->foods[game->events[i].food_type].look,
                     locate_meal (scene, sp_stamps_get_layout (stamps), &game->events[i]),
                     sp_quantize (1 - glide * glide, 8)));
}

static void
stamp_exit (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;
  SpPoint at = sp_layout_locate (sp_stamps_get_layout (stamps), game->board->exit);
  SpSprite exit = { .kind = &sp_sprite_exit };

  for (guint i = 0; i < game->n_snakes; i++)
    exit.state |= sp_game_keeps_snake (game, i) && sp_game_exit_is_open (game, i);
  if (exit.state)
    stamp_glow (scene, stamps, sp_color_pack (sp_stamps_get_theme (stamps)->colors[SP_COLOR_EXIT]),
                at, 1);
  sp_stamps_add (stamps, &exit, at, 1, SP_STAMP_IN_FIELD);
}

/* An effect is shown by the food that gives it, in a dial of the time left. */
static void
add_badges (const SpGame *game, const SpTheme *theme, SpPose *pose)
{
  for (SpEffect effect = SP_EFFECT_NONE + 1; effect < SP_N_EFFECTS; effect++)
    {
      guint left = sp_game_get_effect_ticks_left (game, pose->number, effect);

      for (guint i = 0; i < game->rules->n_foods && left > 0; i++)
        {
          const SpFoodType *food = &game->rules->foods[i];

          if (food->effect.type == effect && food->effect.ticks >= left)
            {
              SpSprite *badge = &pose->badges[pose->n_badges++];

              *badge = sp_sprite_for_food (theme, &food->look);
              badge->kind = &sp_sprite_badge;
              badge->part = sp_quantize ((double) left / food->effect.ticks, 48);
              break;
            }
        }
    }
}

static gboolean
is_about_to_eat (const SpScene *scene, const SpSnake *snake)
{
  const SpGame *game = scene->game;
  SpCell ahead = sp_board_step (game->board, sp_snake_get_head (snake), snake->direction);
  const SpFood *food = ahead != SP_NO_CELL ? sp_game_get_food_at (game, ahead) : NULL;

  return (food != NULL && !sp_food_type_is_hazard (&game->rules->foods[food->type]))
         || (sp_snake_get_segment (snake, 0)->fed && sp_scene_get_glide (scene) < 0.7);
}

static void
enliven (const SpScene *scene, SpPose *pose)
{
  /* Each snake keeps its own time. */
  gint64 time = scene->now + (gint64) pose->number * TONGUE_PERIOD_US / 3;

  if (is_about_to_eat (scene, pose->snake))
    pose->mood = SP_MOOD_HUNGRY;
  else if (scene->lively && time % TONGUE_PERIOD_US < TONGUE_US)
    pose->tongue = sin (G_PI * (double) (time % TONGUE_PERIOD_US) / TONGUE_US);
  else if (scene->lively && time % BLINK_PERIOD_US < BLINK_US && pose->snake->n_queued == 0)
    pose->mood = SP_MOOD_SHUT;
}

static void
strike_dead (const SpScene *scene, SpPose *pose)
{
  const SpSnake *snake = pose->snake;
  double dying = sp_scene_get_dying (scene, pose->number);
  gboolean crashed = snake->cause != SP_CAUSE_LIMIT && snake->cause != SP_CAUSE_FORFEIT;

  if (dying >= 0)
    pose->mood = crashed ? SP_MOOD_DEAD : SP_MOOD_SHUT;
  if (crashed && !snake->moved)
    {
      /* It carries on into what it hit, and bounces back. */
      pose->glide = sp_saturate (8 * dying);
      pose->lunge = 0.3 * sin (2.5 * SP_TURN * dying) * pow (1 - dying, 3);
    }
  if (!sp_game_keeps_snake (scene->game, pose->number))
    pose->opacity = sp_quantize (1 - sp_ease_out (dying), 16);
}

/* The head nods toward what is in its way, and winces. */
static void
bump (const SpScene *scene, SpPose *pose)
{
  double part = sp_motion_get_bump (scene->motion, scene->now);
  double reach = BUMP_REACH * sin (G_PI * sp_ease_out (part));

  if (part == 1 || scene->motion->bump.snake != pose->number)
    return;

  pose->nod = (SpPoint){ reach * sp_direction_dx (scene->motion->bump.direction),
                         reach * sp_direction_dy (scene->motion->bump.direction) };
  pose->mood = SP_MOOD_SHUT;
  pose->tongue = 0;
}

static SpPose
get_plain_pose (const SpGame *game, guint number, double glide, double opacity)
{
  return (SpPose){ .game = game,
                   .snake = &game->snakes[number],
                   .skin = number,
                   .number = number,
                   .wraps = game->board->edges == SP_EDGES_WRAP,
                   .glide = glide,
                   .opacity = opacity };
}

static void
stamp_pose (const SpScene *scene, SpStamps *stamps, SpPose *pose)
{
  SP_CALL_LOOKS (pose->game, dress_snake, scene, pose);
  if (pose->opacity == 0)
    return;

  if (sp_game_has (pose->game, scene->viewer))
    sp_looks[scene->viewer]->view->snake (scene, stamps, pose);
  else if (pose->snake->length > 0)
    sp_pose_stamp (pose, stamps);
  SP_CALL_LOOKS (pose->game, over_snake, scene, stamps, pose);
}

static void
stamp_snake (const SpScene *scene, SpStamps *stamps, guint number)
{
  const SpGame *game = scene->game;
  SpPose pose = get_plain_pose (game, number, sp_scene_get_glide (scene), 1);

  pose.bulges = scene->motion != NULL;
  if (!pose.snake->alive)
    strike_dead (scene, &pose);
  else if (game->winner == (int) pose.snake->player)
    pose.mood = SP_MOOD_HAPPY;
  else if (game->status == SP_STATUS_PLAYING)
    {
      add_badges (game, sp_stamps_get_theme (stamps), &pose);
      if (sp_game_get_effect_ticks_left (game, number, SP_EFFECT_PHASE) > 0)
        pose.opacity = PHASING_OPACITY;
      if (game->tick == 0)
        pose.tongue = 1;
      else if (scene->motion != NULL && pose.snake->length > 0)
        enliven (scene, &pose);
      if (scene->motion != NULL)
        bump (scene, &pose);
    }
  stamp_pose (scene, stamps, &pose);
}

static void
stamp_ghost (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *ghost = scene->ghost;
  /* One whose run has ended lies where it stopped. */
  double glide = ghost->status == SP_STATUS_PLAYING || ghost->tick == scene->game->tick
                     ? sp_scene_get_glide (scene)
                     : 1;

  if (ghost->board->width != scene->game->board->width
      || ghost->board->height != scene->game->board->height)
    return;

  for (guint i = 0; i < ghost->n_snakes; i++)
    if (sp_game_keeps_snake (ghost, i))
      {
        SpPose pose = get_plain_pose (ghost, i, glide, GHOST_OPACITY);

        pose.mood = pose.snake->alive ? SP_MOOD_AWAKE : SP_MOOD_DEAD;
        stamp_pose (scene, stamps, &pose);
      }
}

void
sp_scene_stamp (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;

  sp_tiles_stamp (scene, stamps);
  SP_CALL_LOOKS (game, under, scene, stamps);
  if (scene->ghost != NULL)
    stamp_ghost (scene, stamps);
  if (game->board->exit != SP_NO_CELL)
    stamp_exit (scene, stamps);
  SP_CALL_LOOKS (game, pieces, scene, stamps);
  for (guint i = 0; i < game->n_foods; i++)
    if (scene->crowd == NULL || scene->crowd[game->foods[i].cell] == NULL)
      stamp_food (scene, stamps, &game->foods[i]);
  stamp_meals (scene, stamps);
  for (guint i = 0; i < game->n_snakes; i++)
    stamp_snake (scene, stamps, i);
  sp_tiles_stamp_over (scene, stamps);
  SP_CALL_LOOKS (game, over, scene, stamps);
  if (sp_looks[scene->viewer]->view != NULL)
    sp_looks[scene->viewer]->view->front (scene, stamps);
  SP_CALL_LOOKS (game, top, scene, stamps);
  sp_cues_stamp (scene, stamps);
}

SpPath
sp_path_from_game (const SpGame *game, const char *moves)
{
  return (SpPath){ moves, sp_snake_get_head (&game->snakes[0]), game->snakes[0].direction,
                   game->tick };
}
