#include "play/sp-sounds.h"

#include "engine/gravity/sp-gravity-play.h"

static void
add (SpSounds *sounds, const char *name, guint room)
{
  guint count = g_strv_length ((char **) sounds->names);

  if (name != NULL && count < room && !g_strv_contains (sounds->names, name))
    sounds->names[count] = name;
}

static const char *
get_food_sound (const SpFoodType *food)
{
  if (sp_food_type_is_hazard (food))
    return "hazard";
  return food->chance > 0 || food->effect.type != SP_EFFECT_NONE ? "bonus" : "eat";
}

/* Of the events that every game has. */
static const char *
get_plain_sound (const SpGame *game, const SpEvent *event)
{
  switch (event->type)
    {
    case SP_EVENT_ATE:
      return get_food_sound (&game->rules->foods[event->food_type]);
    case SP_EVENT_DIED:
      return "hazard";
    case SP_EVENT_EXIT_OPENED:
      return "bonus";
    default:
      return NULL;
    }
}

/* Whether something fell and then came to rest on the board. */
static gboolean
has_landed (const SpGravityTrace *trace)
{
  guint64 resting = 0;

  for (const SpGravityStep *step = trace->steps; step < trace->steps + trace->n_steps; step++)
    if (step->kind == SP_GRAVITY_STEP_DROP)
      resting |= (guint64) 1 << step->piece % 64;
    else if (step->kind == SP_GRAVITY_STEP_LEAVE || step->kind == SP_GRAVITY_STEP_SINK
             || step->kind == SP_GRAVITY_STEP_LOSE)
      resting &= ~((guint64) 1 << step->piece % 64);
  return resting != 0;
}

SpTickSounds
sp_list_sounds (const SpGame *game, gboolean ended_well)
{
  gboolean is_over = game->status != SP_STATUS_PLAYING;
  SpTickSounds sounds = { 0 };
  SpSounds *next = &sounds.at_once;

  /* The end of a run drowns its last meal, and there is always room for it. */
  for (const SpEvent *event = game->events; event < game->events + game->n_events; event++)
    if (event->type == SP_EVENT_MECHANIC)
      {
        add (next, event->name, SP_MAX_SOUNDS - 1);
        if (g_str_equal (event->name, "dropped"))
          next = &sounds.after_fall;
      }
    else if (!is_over)
      add (next, get_plain_sound (game, event), SP_MAX_SOUNDS);

  if (game->gravity != NULL && game->cause == SP_CAUSE_FELL)
    add (next, "splashed", SP_MAX_SOUNDS - 1);
  else if (game->gravity != NULL && has_landed (&game->gravity->trace))
    add (next, "landed", SP_MAX_SOUNDS - 1);
  if (is_over)
    add (next, ended_well ? "win" : "loss", SP_MAX_SOUNDS);
  return sounds;
}
