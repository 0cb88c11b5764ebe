#include "paint/scene/sp-cues.h"

#include "paint/scene/sp-look.h"

#define DYING_US 650000
#define CRUMBS_US 380000
#define RIPPLE_US 600000
/* The share of a glide after which the mouth is on the food. */
#define BITE 0.55
#define LATEST_BITE_US (SP_MOTION_LINGER_US - SP_LONGEST_CUE_US)
/* Cues are drawn no smaller than they are on cells of this many units. */
#define LEGIBLE_CELL 18
#define LONGEST_PATH 2000

static double
get_emphasis (const SpStamps *stamps)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  double most = MAX (1, MIN (layout->columns, layout->rows) / 12.0);

  return CLAMP (LEGIBLE_CELL * layout->scale / layout->cell, 1, most);
}

void
sp_cue_add (SpStamps *stamps, SpSprite sprite, SpPoint at, double size, double opacity)
{
  sprite.swell = sp_quantize (size * get_emphasis (stamps) - 1, 16);
  sp_stamps_add (stamps, &sprite, at, opacity, SP_STAMP_ABOVE);
}

void
sp_cue_add_sparks (SpStamps *stamps, SpCell cell, SpColor color, double part)
{
  SpSprite sparks = { .kind = &sp_sprite_sparks,
                      .color = sp_color_pack (color),
                      .part = sp_quantize (part, 16) };

  sp_cue_add (stamps, sparks, sp_stamps_locate (stamps, cell), 1, 1);
}

static SpSprite
get_ring (const SpStamps *stamps, SpColorRole role)
{
  return (SpSprite){ .kind = &sp_sprite_ring, .color = sp_stamps_get_color (stamps, role) };
}

/* In microseconds since the head got to the event's cell. */
static double
get_age_since_bite (const SpScene *scene, const SpPastEvent *past)
{
  return (double) (scene->now - past->time) - MIN ((double) past->glide_us * BITE, LATEST_BITE_US);
}

double
sp_scene_get_progress (const SpScene *scene, const char *event, SpCell cell, int duration_us)
{
  for (guint i = scene->motion != NULL ? scene->motion->n_events : 0; i-- > 0;)
    {
      const SpPastEvent *past = &scene->motion->events[i];

      if (past->event.type == SP_EVENT_MECHANIC && past->event.cell == cell
          && g_str_equal (past->event.name, event))
        return sp_saturate (get_age_since_bite (scene, past) / duration_us);
    }
  return 1;
}

double
sp_scene_get_dying (const SpScene *scene, guint snake)
{
  gboolean arrives = scene->game->snakes[snake].moved || scene->game->gravity != NULL;

  for (guint i = 0; scene->motion != NULL && i < scene->motion->n_events; i++)
    {
      const SpPastEvent *past = &scene->motion->events[i];
      double age = (double) MAX (0, scene->now - past->time);

      if (past->event.type == SP_EVENT_DIED && past->event.snake == snake)
        return MIN (1, (arrives ? get_age_since_bite (scene, past) : age) / DYING_US);
    }
  return 1;
}

static const SpEvent *
find_event (const SpGame *game, SpEventType type, guint snake)
{
  for (guint i = 0; i < game->n_events; i++)
    if (game->events[i].type == type && game->events[i].snake == snake)
      return &game->events[i];
  return NULL;
}

gboolean
sp_game_keeps_snake (const SpGame *game, guint snake)
{
  return game->snakes[snake].alive || game->n_players == 1
         || (game->status != SP_STATUS_PLAYING && find_event (game, SP_EVENT_DIED, snake) != NULL);
}

/* The food that killed is under the head, so it is held up beside it. */
static void
stamp_last_meal (const SpScene *scene, SpStamps *stamps, guint snake, double dying)
{
  const SpEvent *meal = find_event (scene->game, SP_EVENT_ATE, snake);
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  SpDirection way = scene->game->snakes[snake].direction;
  SpSprite badge;
  SpPoint at;

  if (meal == NULL || meal->cell != scene->game->snakes[snake].fatal_cell)
    return;

  for (int tries = 0; tries < SP_N_DIRECTIONS; tries++, way = sp_direction_anticlockwise (way))
    {
      at = sp_point_step (sp_layout_locate (layout, meal->cell), way, 1);
      if (at.x >= 0 && at.y >= 0 && at.x < layout->columns && at.y < layout->rows && tries != 2)
        break;
    }
  badge = sp_sprite_for_food (sp_stamps_get_theme (stamps),
                              &scene->game->rules->foods[meal->food_type].look);
  badge.kind = &sp_sprite_badge;
  badge.part = 1;
  at = sp_point_step (sp_layout_locate (layout, meal->cell), way,
                      1.15 * get_emphasis (stamps) * sp_ease_out (2 * dying));
  sp_cue_add (stamps, badge, at, 1.1 * sp_ease_out (2 * dying), 1);
}

static void
stamp_death (const SpScene *scene, SpStamps *stamps, guint number)
{
  const SpSnake *snake = &scene->game->snakes[number];
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  double dying = sp_scene_get_dying (scene, number);
  double opacity = sp_game_keeps_snake (scene->game, number) ? 1 : sp_ease_out (2 - 2 * dying);
  double pop = sp_ease_out (5 * dying) * (1 + 0.6 * (1 - sp_ease_out (1.5 * dying)));
  SpPoint head = sp_layout_locate (layout, sp_snake_get_head (snake));
  SpSprite impact = { .kind = &sp_sprite_impact };

  if (dying < 0)
    return;

  if (snake->cause == SP_CAUSE_EDGE)
    {
      SpSprite edge = { .kind = &sp_sprite_edge,
                        .angle = (float) sp_direction_to_angle (snake->direction) };

      sp_cue_add (stamps, edge,
                  sp_point_step (head, snake->direction, (1 - get_emphasis (stamps)) / 2), 1,
                  opacity * sp_ease_out (4 * dying));
      sp_cue_add (stamps, impact, sp_point_step (head, snake->direction, 0.5), pop, opacity);
    }
  else if (snake->fatal_cell != SP_NO_CELL)
    {
      SpPoint fatal = sp_layout_locate (layout, snake->fatal_cell);
      double closing = sp_ease_out (1.4 * dying);

      sp_cue_add (stamps, get_ring (stamps, SP_COLOR_DANGER), fatal, 2.2 - 1.2 * closing,
                  opacity * closing);
      if (snake->fatal_cell == sp_snake_get_head (snake))
        stamp_last_meal (scene, stamps, number, dying);
      else
        sp_cue_add (stamps, impact, sp_point_step (fatal, snake->direction, -0.3), pop, opacity);
    }
}

static void
stamp_points (const SpPastEvent *past, SpStamps *stamps, double age)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  gint64 points = CLAMP (past->event.points, -G_MAXINT32, G_MAXINT32);
  double share = age / SP_LONGEST_CUE_US;
  double emphasis = get_emphasis (stamps);
  SpColor color =
      sp_stamps_get_theme (stamps)->colors[points < 0 ? SP_COLOR_DANGER : SP_COLOR_TEXT];
  SpSprite sprite = { .kind = &sp_sprite_points,
                      .number = (gint32) points,
                      .color = sp_color_pack (color) };
  SpPoint at = sp_layout_locate (layout, past->event.cell);
  double margin =
      MIN (sp_sprite_get_extent (&sprite).right * emphasis, layout->columns / 2.0) - 0.5;
  double rise = (0.6 + 0.9 * sp_ease_out (share)) * emphasis;

  at.x = CLAMP (at.x, margin, layout->columns - 1 - margin);
  /* With no room above, they sink. */
  at.y += at.y >= 1.5 * emphasis ? -rise : rise;
  sp_cue_add (stamps, sprite, at, 0.5 + 0.5 * sp_ease_out (8 * share),
              sp_quantize (sp_ease_out (2 - 2 * share), 16));
}

static void
stamp_looks_cues (const SpScene *scene, SpStamps *stamps, const SpEvent *event, double age)
{
  for (SpMechanicId id = SP_FIRST_TILE; id < SP_N_MECHANICS; id++)
    for (const SpCue *cue = sp_looks[id]->cues; cue < sp_looks[id]->cues + SP_MAX_CUES; cue++)
      if (age < cue->duration_us && g_str_equal (cue->event, event->name))
        cue->stamp (scene, stamps, event->cell, age / cue->duration_us);
}

static void
stamp_event (const SpScene *scene, SpStamps *stamps, const SpPastEvent *past)
{
  const SpEvent *event = &past->event;
  double age = get_age_since_bite (scene, past);
  SpPoint at = sp_stamps_locate (stamps, event->cell);

  if (age < 0)
    return;

  if (event->type == SP_EVENT_MECHANIC)
    stamp_looks_cues (scene, stamps, event, age);
  if (event->type == SP_EVENT_ATE && age < CRUMBS_US)
    {
      const SpFoodLook *look = &scene->game->rules->foods[event->food_type].look;
      /* They fly half a cell, and a step of less than a pixel is not worth a picture. */
      int steps = CLAMP (sp_stamps_get_layout (stamps)->cell / 2, 8, 20);
      SpSprite crumbs = { .kind = &sp_sprite_crumbs,
                          .part = sp_quantize (age / CRUMBS_US, steps),
                          .color = sp_sprite_for_food (sp_stamps_get_theme (stamps), look).color };

      sp_cue_add (stamps, crumbs, at, 1, 1);
    }
  if (event->type == SP_EVENT_ATE && event->points != 0)
    stamp_points (past, stamps, age);
  if (event->type == SP_EVENT_EXIT_OPENED && age < RIPPLE_US)
    sp_cue_add (stamps, get_ring (stamps, SP_COLOR_EXIT), at,
                0.8 + 1.6 * sp_ease_out (age / RIPPLE_US), 1 - age / RIPPLE_US);
}

/* As the engine does, this takes a move straight back for no turn at all. */
static SpDirection
read_move (char letter, SpDirection facing)
{
  SpDirection wanted;

  return sp_direction_from_letter (letter, &wanted) && wanted != sp_direction_opposite (facing)
             ? wanted
             : facing;
}

static void
stamp_path (const SpScene *scene, SpStamps *stamps)
{
  const SpPath *path = &scene->path;
  gssize used = (gssize) scene->game->tick - path->tick;
  SpDirection facing = path->direction;
  SpCell cell = path->start;

  for (gssize i = 0; path->moves[i] != '\0' && i < used + LONGEST_PATH; i++)
    {
      SpSprite step = { .kind = &sp_sprite_step, .state = path->moves[i + 1] == '\0' };

      facing = read_move (path->moves[i], facing);
      cell = sp_board_step (scene->game->board, cell, facing);
      if (cell == SP_NO_CELL)
        return;

      step.in = facing;
      step.out = read_move (path->moves[i + 1], facing);
      /* Later moves are fainter, which tells the passes over one cell apart. */
      if (i >= used)
        sp_stamps_add (stamps, &step, sp_stamps_locate (stamps, cell),
                       MAX (0.4, 1 - 0.025 * (double) (i - used)), SP_STAMP_IN_FIELD);
    }
}

static void
stamp_head_mark (const SpSnake *snake, SpStamps *stamps)
{
  SpPoint at = sp_stamps_locate (stamps, sp_snake_get_head (snake));
  SpDirection next = snake->n_queued > 0 ? snake->queue[0] : snake->direction;

  sp_cue_add (stamps, get_ring (stamps, SP_COLOR_TEXT), at, 1.05, 1);
  sp_cue_add (
      stamps,
      (SpSprite){ .kind = &sp_sprite_pointer, .angle = (float) sp_direction_to_angle (next) }, at,
      1, 1);
}

void
sp_cues_stamp (const SpScene *scene, SpStamps *stamps)
{
  /* A path knows nothing of falls. */
  if (scene->path.moves != NULL && scene->game->gravity == NULL)
    stamp_path (scene, stamps);
  for (guint i = 0; i < scene->game->n_snakes; i++)
    if (!scene->game->snakes[i].alive)
      stamp_death (scene, stamps, i);
    else if (scene->mark_heads && scene->game->gravity == NULL)
      stamp_head_mark (&scene->game->snakes[i], stamps);
  for (guint i = 0; scene->motion != NULL && i < scene->motion->n_events; i++)
    stamp_event (scene, stamps, &scene->motion->events[i]);
}
