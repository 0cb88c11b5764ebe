/* What the engine's files share: the only ways in which a game's cells change hands. */

#pragma once

#include "engine/sp-probe.h"

typedef struct
{
  SpCell cell;
  guint16 snake;
} SpMeal;

/* Room to work in, so that nothing allocates. It means nothing between calls. */
struct _SpScratch
{
  SpCellWord *allowed;    /* free, and safe for a hazard */
  SpCellWord *candidates; /* allowed, and at the right distance from good food */
  SpCellWord *marks;
  guint16 *distances; /* to the nearest good food, where that is within the farthest */
  SpCellList found;
  SpOccupancy *lifted; /* crates on their way */
  SpMeal *meals;       /* of this tick, that the mechanics have yet to hear of */
  guint n_meals;
  guint n_words;
};

/* Whether any twist in force answers yes to this hook. */
#define SP_ANY_TWIST(game, hook, ...)                                                              \
  ({                                                                                               \
    gboolean answer = FALSE;                                                                       \
    for (SpMechanicSet left = (game)->in_force & SP_ALL_TWISTS; left != 0 && !answer;)             \
      {                                                                                            \
        const SpMechanic *twist = sp_mechanics[sp_mechanic_set_pop (&left)];                       \
        answer = twist->hook != NULL && twist->hook (game, ##__VA_ARGS__);                         \
      }                                                                                            \
    answer;                                                                                        \
  })

/* Keeps room for the turn and the death of every snake. What does not fit goes to a spare place. */
static inline SpEvent *
sp_game_add_event (SpGame *game, SpEventType type, guint snake, SpCell cell)
{
  gboolean fits = type == SP_EVENT_TURNED || type == SP_EVENT_DIED
                  || game->n_events < SP_MAX_EVENTS - 2 * SP_MAX_SNAKES;
  SpEvent *event = &game->events[fits ? game->n_events++ : SP_MAX_EVENTS];

  *event = (SpEvent){ .type = type, .snake = snake, .cell = cell };
  return event;
}

static inline void
sp_game_announce (SpGame *game, const char *name, SpCell cell)
{
  sp_game_add_event (game, SP_EVENT_MECHANIC, 0, cell)->name = name;
}

/* After something has left a cell. */
static inline void
sp_game_release_cell (SpGame *game, SpCell cell)
{
  if (game->cells[cell].segments == 0 && game->cells[cell].food == 0
      && sp_cell_set_contains (game->floor, cell))
    sp_cell_set_add (game->free_cells, cell);
}

static inline void
sp_game_cover_cell (SpGame *game, guint snake, SpCell cell)
{
  game->n_covered += game->cells[cell].segments++ == 0;
  game->cells[cell].snake = snake;
  sp_cell_set_remove (game->free_cells, cell);
}

static inline void
sp_game_uncover_cell (SpGame *game, SpCell cell)
{
  game->n_covered -= --game->cells[cell].segments == 0;
  sp_game_release_cell (game, cell);
}

static inline SpSegment *
sp_snake_edit_segment (SpSnake *snake, guint index)
{
  return &snake->ring[(snake->ring_head - index) & snake->ring_mask];
}

static inline void
sp_game_push_head (SpGame *game, guint index, SpCell cell, SpDirection direction)
{
  SpSnake *snake = &game->snakes[index];

  snake->ring[++snake->ring_head & snake->ring_mask] =
      (SpSegment){ .cell = cell, .direction = direction, .layer = snake->layer };
  snake->length++;
  sp_game_cover_cell (game, index, cell);
}

static inline void
sp_game_pop_tail (SpGame *game, SpSnake *snake)
{
  sp_game_uncover_cell (game, sp_snake_get_tail (snake));
  snake->length--;
}

static inline const SpFoodType *
sp_game_get_food_type (const SpGame *game, const SpFood *food)
{
  return food != NULL ? &game->rules->foods[food->type] : NULL;
}

/* Whether a move that eats this food, which may be NULL, leaves the tail where it is. Passing
 * through itself is the only way in which a snake could outgrow the board. */
static inline gboolean
sp_game_would_grow (const SpGame *game, guint index, const SpFoodType *food)
{
  const SpSnake *snake = &game->snakes[index];

  return (snake->growth_owed > 0 || (food != NULL && food->grow > 0))
         && snake->length <= game->board->n_cells;
}

/* sp-game.c */
void sp_game_update_interval (SpGame *game);
/* Makes the next tick longer, for the player to take in a surprise. */
void sp_game_pause (SpGame *game, guint milliseconds);
/* Whether a move that would lose is not made. */
gboolean sp_game_spares_snakes (const SpGame *game);

/* sp-judging.c */
gboolean sp_game_meets_goals_but_exit (const SpGame *game, guint snake, guint tick);
void sp_game_kill (SpGame *game, guint index, SpCause cause, SpCell fatal_cell);
/* Ends the run if it is decided. If it is not, takes the dead off the board. */
void sp_game_judge (SpGame *game);

/* sp-eating.c */
/* Adds a food's growth to what is owed. That comes before the move, and the rest after it. */
void sp_game_owe_growth (SpGame *game, guint snake, const SpFood *food);
void sp_game_eat (SpGame *game, guint snake, SpCell cell);
/* Once no head can move again on this tick, so that what a meal places keeps clear of them all. */
void sp_game_tell_of_meals (SpGame *game);

/* sp-probe.c. @leaving has a bit for each snake whose tail moves on. */
gboolean sp_game_is_vacated (const SpGame *game, SpCell cell, guint leaving);
SpCause sp_game_meet_body (const SpGame *game, guint snake, SpCell cell, guint leaving, guint wait);
SpCause sp_game_meet_food (const SpGame *game, guint snake, SpCell cell);

/* sp-foods.c. Adding or removing food moves others about in the game's array. */
SpFood *sp_game_add_food (SpGame *game, SpCell cell, guint type, SpFoodOrigin origin);
void sp_game_remove_food (SpGame *game, SpCell cell);
/* To a cell with no food. */
void sp_game_move_food (SpGame *game, SpFood *food, SpCell cell);
void sp_game_expire_foods (SpGame *game);

/* sp-spawn.c */
/* Takes out of the set the cells on which a hazard would be too near a head. */
void sp_game_keep_clear_of_heads (const SpGame *game, SpCellWord *set);
void sp_game_refill_foods (SpGame *game);
void sp_game_draw_special (SpGame *game);

/* sp-terrain.c */
/* Gives a game that has mechanics its own tiles and floor. */
void sp_game_init_terrain (SpGame *game);
void sp_game_assign_terrain (SpGame *game, const SpGame *source);
void sp_terrain_free (SpTerrain *terrain);
/* The tiles, then the twists' parts. */
guint64 *sp_game_get_state (const SpGame *game, gsize *n_words);
gpointer sp_game_get_twist_state (const SpGame *game, SpMechanicId twist);
void sp_game_run_hooks (SpGame *game, SpMoment moment);

static inline void
sp_game_call_mechanics (SpGame *game, SpMoment moment)
{
  if (game->in_force != 0)
    sp_game_run_hooks (game, moment);
}

/* For a change of kind. Anything else about a tile may be changed in place. */
void sp_game_set_tile (SpGame *game, SpCell cell, SpTile tile);
void sp_game_clear_tile (SpGame *game, SpCell cell);
/* A @crate of 0 takes it away. */
void sp_game_set_crate (SpGame *game, SpCell cell, guint crate, guint joined);

/* mechanics/crate.c */
/* The cells of all the crates that a head entering @cell would shift, in the scratch; or NULL if
 * they are blocked. */
const SpCellList *sp_game_plan_push (const SpGame *game, SpCell cell, SpDirection direction,
                                     guint leaving);
/* Makes a push that has been found possible, once the tails have moved. */
void sp_game_push (SpGame *game, SpCell cell, SpDirection direction);
