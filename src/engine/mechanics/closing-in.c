#include "engine/sp-placing.h"

#define WARNING_TICKS 10
#define SMALLEST_SIDE 7

typedef struct
{
  guint8 insets[SP_N_DIRECTIONS]; /* how far each side has been told to move in */
  guint16 next_side;
  guint16 ticks; /* since a side last moved */
} State;

static guint
get_span (const SpGame *game, const State *state, SpDirection side)
{
  return (sp_direction_dx (side) != 0 ? game->board->width : game->board->height)
         - state->insets[side] - state->insets[sp_direction_opposite (side)];
}

/* The one whose turn it is, or -1 once the board is as small as it gets. */
static int
find_side (const SpGame *game, const State *state)
{
  for (guint i = 0; i < SP_N_DIRECTIONS; i++)
    if (get_span (game, state, (state->next_side + i) % SP_N_DIRECTIONS) > SMALLEST_SIDE)
      return (int) ((state->next_side + i) % SP_N_DIRECTIONS);
  return -1;
}

static SpCell
get_line_cell (const SpBoard *board, SpDirection side, guint inset, guint along)
{
  if (sp_direction_dx (side) != 0)
    return sp_board_cell (board, side == SP_DIRECTION_LEFT ? inset : board->width - 1 - inset,
                          along);
  return sp_board_cell (board, along, side == SP_DIRECTION_UP ? inset : board->height - 1 - inset);
}

/* What the map placed stays. What twists placed makes way, as does food that came by chance. */
static void
mark_cell (SpGame *game, SpCell cell)
{
  const SpTile *tile = &game->tiles[cell];
  const SpFood *food = sp_game_get_food_at (game, cell);
  SpTile mark = { .kind = SP_TILE_RISING, .twist = SP_TWIST_CLOSING_IN, .timer = WARNING_TICKS };

  if (!sp_cell_set_contains (game->board->reachable, cell) || tile->twist == SP_TWIST_CLOSING_IN
      || (tile->kind != SP_TILE_FLOOR && tile->twist == 0)
      || (food != NULL && food->origin == SP_FOOD_PLACED))
    return;

  if (tile->kind == SP_TILE_WALL)
    mark = (SpTile){ .kind = SP_TILE_WALL, .twist = SP_TWIST_CLOSING_IN };
  sp_game_set_tile (game, cell, mark);
  if (food != NULL)
    sp_game_remove_food (game, cell);
}

/* An arrow or ice beside the new wall could lead a head into it, and a rock could seal a corner. */
static void
clear_approach (SpGame *game, SpCell cell)
{
  const SpTile *tile = &game->tiles[cell];

  if (tile->twist != 0 && tile->twist != SP_TWIST_CLOSING_IN && !sp_game_is_open (game, cell))
    sp_game_clear_tile (game, cell);
}

static void
warn (SpGame *game, State *state, SpDirection side)
{
  const SpBoard *board = game->board;
  guint length = sp_direction_dx (side) != 0 ? board->height : board->width;
  guint inset = state->insets[side]++;

  for (guint along = 0; along < length; along++)
    {
      mark_cell (game, get_line_cell (board, side, inset, along));
      clear_approach (game, get_line_cell (board, side, inset + 1, along));
    }
  state->next_side = sp_direction_clockwise (side);
  sp_game_announce (game, "closing-in", get_line_cell (board, side, inset, length / 2));
}

static void
count_tick (SpGame *game)
{
  State *state = sp_game_get_twist_state (game, SP_TWIST_CLOSING_IN);
  guint every = sp_game_get_setting (game, SP_TWIST_CLOSING_IN, 0);
  int side = find_side (game, state);

  state->ticks = (state->ticks + 1u) % every;
  if (side >= 0 && (state->ticks + WARNING_TICKS) % every == 0)
    warn (game, state, side);
}

static guint
get_ticks_left (const SpGame *game, guint player, guint *length)
{
  const State *state = sp_game_get_twist_state (game, SP_TWIST_CLOSING_IN);

  *length = sp_game_get_setting (game, SP_TWIST_CLOSING_IN, 0);
  return find_side (game, state) >= 0 ? *length - state->ticks : 0;
}

const SpMechanic sp_mechanic_closing_in = {
  .id = "closing-in",
  .name = N_ ("Closing In"),
  .help = N_ ("The walls move in, one side at a time."),
  .parameters = { { "every_ticks", SP_PARAMETER_NUMBER, N_ ("Moves Between"),
                    "One side moves in each time this many moves have passed.", 1, 10000, 100 } },
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_TURNS,
  .places = SP_BIT (SP_TILE_RISING),
  .state_size = sizeof (State),
  .on = { [SP_ON_END_OF_TICK] = count_tick },
  .get_ticks_left = get_ticks_left,
};
