#include "engine/sp-game-private.h"

#include "engine/gravity/sp-gravity-play.h"

gboolean
sp_game_leads (const SpGame *game, SpCell cell, SpDirection *heading)
{
  const SpTile *tile = &game->tiles[cell];
  const SpMechanic *kind = sp_mechanics[tile->kind];

  if (kind->lead != NULL)
    *heading = kind->lead (tile, *heading);
  return kind->lead != NULL;
}

SpCause
sp_game_meet_ground (const SpGame *game, guint snake, SpCell cell, SpDirection direction,
                     guint wait)
{
  if (cell == SP_NO_CELL)
    return SP_CAUSE_EDGE;
  if (cell == game->board->exit)
    return game->rules->goal.exit && sp_game_meets_goals_but_exit (game, snake, game->tick + wait)
               ? SP_CAUSE_NONE
               : SP_CAUSE_WALL;
  if (game->cells[cell].food > 0
      && SP_ANY_TWIST (game, guards_food, sp_game_get_food_at (game, cell), direction))
    return SP_CAUSE_WALL;
  return sp_tile_meet (&game->tiles[cell], direction, wait);
}

gboolean
sp_game_segment_is_solid (const SpGame *game, guint snake, const SpSegment *segment)
{
  return !SP_ANY_TWIST (game, lets_through, snake, segment);
}

static gboolean
is_in_the_way (const SpGame *game, guint mover, guint owner, SpCell cell, guint leaving)
{
  const SpSnake *snake = &game->snakes[owner];
  guint length = snake->lifted ? 0 : snake->length - ((leaving >> owner) & 1);

  for (guint i = 0; i < length; i++)
    if (sp_snake_get_segment (snake, i)->cell == cell
        && sp_game_segment_is_solid (game, mover, sp_snake_get_segment (snake, i)))
      return TRUE;
  return FALSE;
}

gboolean
sp_game_is_vacated (const SpGame *game, SpCell cell, guint leaving)
{
  guint n_left = game->cells[cell].segments;

  for (guint i = 0; n_left > 0 && i < game->n_snakes; i++)
    n_left -= ((leaving >> i) & 1) && sp_snake_get_tail (&game->snakes[i]) == cell;
  return n_left == 0;
}

SpCause
sp_game_meet_body (const SpGame *game, guint snake, SpCell cell, guint leaving, guint wait)
{
  guint player = game->snakes[snake].player;
  gboolean phases = game->snakes[player].effects[SP_EFFECT_PHASE].last_tick >= game->tick + wait;
  SpCause cause = SP_CAUSE_NONE;

  if (sp_game_is_vacated (game, cell, leaving))
    return SP_CAUSE_NONE;

  for (guint i = 0; i < game->n_snakes && cause != SP_CAUSE_RIVAL; i++)
    {
      gboolean is_own = game->snakes[i].player == player;

      if (!(is_own && phases) && is_in_the_way (game, snake, i, cell, leaving))
        cause = is_own ? SP_CAUSE_SELF : SP_CAUSE_RIVAL;
    }
  return cause;
}

const SpFood *
sp_game_get_edible_at (const SpGame *game, SpCell cell)
{
  const SpFood *food = sp_game_get_food_at (game, cell);

  return food != NULL && !SP_ANY_TWIST (game, withholds_food, food) ? food : NULL;
}

SpCause
sp_game_meet_food (const SpGame *game, guint snake, SpCell cell)
{
  const SpFoodType *type = sp_game_get_food_type (game, sp_game_get_edible_at (game, cell));

  if (type == NULL || !sp_game_get_food_cost (game, snake, type).fatal)
    return SP_CAUSE_NONE;
  return type->lethal ? SP_CAUSE_LETHAL : SP_CAUSE_POISON;
}

SpCause
sp_game_meet_danger (const SpGame *game, guint snake, SpCell cell, guint wait)
{
  SpCause cause = sp_game_meet_food (game, snake, cell);

  for (SpMechanicSet left = game->in_force; left != 0 && cause == SP_CAUSE_NONE;)
    {
      const SpMechanic *mechanic = sp_mechanics[sp_mechanic_set_pop (&left)];

      if (mechanic->threatens != NULL)
        cause = mechanic->threatens (game, cell, wait);
    }
  return cause;
}

gboolean
sp_game_bears_crate (const SpGame *game, SpCell cell)
{
  const SpFood *food = cell != SP_NO_CELL ? sp_game_get_food_at (game, cell) : NULL;
  const SpMechanic *kind = cell != SP_NO_CELL ? sp_mechanics[game->tiles[cell].kind] : NULL;

  return kind != NULL && kind->bears_crate != NULL && kind->bears_crate (&game->tiles[cell])
         && (food == NULL || food->marks.hidden);
}

/* A bit for each snake whose tail would move, if only this one ate. */
static guint
guess_leaving (const SpGame *game, guint mover, SpCell target)
{
  const SpFoodType *food = sp_game_get_food_type (game, sp_game_get_edible_at (game, target));
  guint leaving = 0;

  for (guint i = 0; i < game->n_snakes; i++)
    if (game->snakes[i].alive && !sp_game_would_grow (game, i, i == mover ? food : NULL))
      leaving |= 1u << i;
  return leaving;
}

SpProbe
sp_game_probe (const SpGame *game, guint snake, SpDirection direction)
{
  SpCell cell = sp_board_step (game->board, sp_snake_get_head (&game->snakes[snake]), direction);
  SpCause cause;

  if (game->gravity != NULL)
    return sp_gravity_play_probe (game, snake, direction);

  cause = sp_game_meet_ground (game, snake, cell, direction, 1);
  if (cause == SP_CAUSE_NONE && game->cells[cell].segments > 0)
    cause = sp_game_meet_body (game, snake, cell, guess_leaving (game, snake, cell), 1);
  if (cause == SP_CAUSE_NONE && game->cells[cell].crate > 0
      && sp_game_plan_push (game, cell, direction, guess_leaving (game, snake, cell)) == NULL)
    cause = SP_CAUSE_WALL;
  if (cause != SP_CAUSE_NONE)
    return (SpProbe){ cell, cause, TRUE };
  return (SpProbe){ cell, sp_game_meet_danger (game, snake, cell, 1), FALSE };
}
