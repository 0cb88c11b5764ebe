#include "engine/sp-placing.h"

typedef struct
{
  guint is_due;
} State;

static void
call (SpGame *game, SpMechanicId twist, SpMoment moment)
{
  if (sp_mechanics[twist]->on[moment] != NULL)
    sp_mechanics[twist]->on[moment](game);
}

/* To another twist, if it has more than one. */
static void
switch_twist (SpGame *game)
{
  SpMechanicSet all = sp_rules_get_blended_twists (game->rules);
  SpMechanicSet old = all & game->in_force;
  SpMechanicSet others = all & ~old;
  SpMechanicId next;

  if (others == 0)
    return;

  for (guint i = sp_random_below (&game->random, __builtin_popcountll (others)); i > 0; i--)
    sp_mechanic_set_pop (&others);
  next = sp_mechanic_set_pop (&others);

  game->in_force ^= old | SP_BIT (next);
  if (old != 0)
    call (game, sp_mechanic_set_pop (&old), SP_ON_STOP);
  /* At the start of the run, the engine is about to do this. */
  if (game->tick > 0)
    call (game, next, SP_ON_START);
  sp_game_announce (game, "blender", sp_snake_get_head (&game->snakes[0]));
}

/* The twist that was on still has its way with this meal. */
static void
note_meal (SpGame *game, guint snake, SpCell meal)
{
  ((State *) sp_game_get_twist_state (game, SP_TWIST_BLENDER))->is_due = TRUE;
}

static void
switch_if_due (SpGame *game)
{
  State *state = sp_game_get_twist_state (game, SP_TWIST_BLENDER);

  /* A body that could be crossed, or a wall that was harmless, may kill from now on. */
  if (state->is_due)
    {
      switch_twist (game);
      sp_game_pause (game,
                     MAX (game->pause_us / 1000, sp_game_get_setting (game, SP_TWIST_BLENDER, 1)));
    }
  state->is_due = FALSE;
}

static const char *
find_mistake (const SpGame *game, SpCell *cell)
{
  return sp_rules_get_blended_twists (game->rules) == 0
             ? N_ ("The blender has nothing to switch to. List twists that are not on already, "
                   "and that combine with those that are.")
             : NULL;
}

const SpMechanic sp_mechanic_blender = {
  .id = "blender",
  .name = N_ ("Blender"),
  .help = N_ ("Each meal switches to another twist."),
  .parameters = { { "twists", SP_PARAMETER_TWISTS, N_ ("Twists"),
                    "The twists to switch between, each with its defaults. Without it, all.", 0,
                    G_MAXUINT, 0 },
                  SP_PAUSE_PARAMETER },
  .since_engine = 2,
  .keeps = SP_KEEPS_ALL,
  .lasts_all_run = TRUE,
  .state_size = sizeof (State),
  .on = { [SP_ON_START] = switch_twist, [SP_ON_END_OF_TICK] = switch_if_due },
  .ate = note_meal,
  .find_mistake = find_mistake,
};
