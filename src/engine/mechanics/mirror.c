#include "engine/sp-placing.h"

/* A snake that has to be moved for its twin gets this much room between their heads. */
#define ROOM_BETWEEN 6
#define ROOM_AHEAD 3

static SpCell
turn_about (const SpBoard *board, SpCell cell)
{
  return board->n_cells - 1 - cell;
}

static SpCell
shift (const SpBoard *board, SpCell cell, int dx, int dy)
{
  guint x = sp_board_x (board, cell) + dx;
  guint y = sp_board_y (board, cell) + dy;

  return x < board->width && y < board->height ? sp_board_cell (board, x, y) : SP_NO_CELL;
}

/* Claims a cell for the snake and its image for the twin. */
static gboolean
claim (const SpGame *game, SpCellWord *taken, SpCell cell)
{
  if (cell == SP_NO_CELL || cell == turn_about (game->board, cell)
      || sp_cell_set_contains (taken, cell) || !sp_cell_set_contains (game->free_cells, cell)
      || !sp_cell_set_contains (game->free_cells, turn_about (game->board, cell)))
    return FALSE;

  sp_cell_set_add (taken, cell);
  sp_cell_set_add (taken, turn_about (game->board, cell));
  return TRUE;
}

/* The snake is off the board, but its segments say where the map put it. */
static gboolean
fits (const SpGame *game, const SpSnake *snake, int dx, int dy, gboolean with_room)
{
  SpCellWord *taken = game->scratch->marks;
  SpCell head = shift (game->board, sp_snake_get_head (snake), dx, dy);
  SpCell ahead = head;

  sp_cell_set_clear (taken, game->scratch->n_words);
  for (guint i = 0; i < snake->length; i++)
    if (!claim (game, taken, shift (game->board, sp_snake_get_segment (snake, i)->cell, dx, dy)))
      return FALSE;
  for (guint i = 0; with_room && i < ROOM_AHEAD; i++)
    if (!claim (game, taken, ahead = sp_board_get_neighbor (game->board, ahead, snake->direction)))
      return FALSE;
  return !with_room
         || sp_board_get_distance (game->board, head, turn_about (game->board, head))
                >= ROOM_BETWEEN;
}

/* Finds the shortest shift that fits, across the board before along it. */
static gboolean
find_shift (const SpGame *game, const SpSnake *snake, gboolean with_room, int *dx, int *dy)
{
  for (int far = 0; far < (int) (game->board->width + game->board->height); far++)
    for (int across = 0; across <= far; across++)
      for (guint corner = 0; corner < 4; corner++)
        {
          *dx = corner & 1 ? across : -across;
          *dy = corner & 2 ? far - across : across - far;
          if (fits (game, snake, *dx, *dy, with_room))
            return TRUE;
        }
  return FALSE;
}

static void
lay_pair (SpGame *game, guint player)
{
  SpSnake *snake = &game->snakes[player];
  guint twin = player + game->n_players;
  int dx = 0;
  int dy = 0;
  gboolean has_twin = fits (game, snake, 0, 0, FALSE) || find_shift (game, snake, TRUE, &dx, &dy)
                      || find_shift (game, snake, FALSE, &dx, &dy);

  game->snakes[twin].direction = sp_direction_opposite (snake->direction);
  for (guint i = snake->length; i-- > 0;)
    {
      SpSegment *segment = sp_snake_edit_segment (snake, i);

      if (has_twin)
        {
          segment->cell = shift (game->board, segment->cell, dx, dy);
          sp_game_push_head (game, twin, turn_about (game->board, segment->cell),
                             sp_direction_opposite (segment->direction));
        }
      sp_game_cover_cell (game, player, segment->cell);
    }
}

static void
start (SpGame *game)
{
  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_players; snake++)
    for (guint i = 0; i < snake->length; i++)
      sp_game_uncover_cell (game, sp_snake_get_segment (snake, i)->cell);
  for (guint i = 0; i < game->n_players; i++)
    lay_pair (game, i);
  while (game->n_snakes < 2 * game->n_players && game->snakes[game->n_snakes].length > 0)
    game->n_snakes++;
}

/* A twin that ice or an arrow has put out of step falls back in as soon as it can. */
static void
copy_turns (SpGame *game)
{
  for (SpSnake *twin = game->snakes + game->n_players; twin < game->snakes + game->n_snakes; twin++)
    {
      const SpSnake *first = &game->snakes[twin->player];
      SpDirection heading = first->direction;

      if (!sp_game_leads (game, sp_snake_get_head (first), &heading) && first->n_queued > 0)
        heading = first->queue[0];
      twin->n_queued = 0;
      sp_snake_queue_turn (twin, sp_direction_opposite (heading));
    }
}

static void
note_meal (SpGame *game, guint snake, SpCell meal)
{
  if (snake >= game->n_players)
    sp_game_announce (game, "mirror", meal);
}

static const char *
find_mistake (const SpGame *game, SpCell *cell)
{
  return game->n_snakes < 2 * game->n_players
             ? N_ ("There is no room for the twin that “mirror” adds. Clear some floor on both "
                   "sides of the middle of the board.")
             : NULL;
}

/* A twin may start in a room of its own, if the image of the whole body is bare floor. */
static void
list_jumps (const SpRules *rules, const SpBoard *board, SpCell *jumps)
{
  for (guint player = 0; player < board->n_starts; player++)
    {
      g_autoptr (GArray) body = sp_board_trace_start (board, rules, player);
      gboolean has_room = TRUE;

      for (guint i = 0; i < body->len && has_room; i++)
        {
          SpCell image = turn_about (board, g_array_index (body, SpSegment, i).cell);

          has_room = sp_map_get_tile (rules, image).kind == SP_TILE_FLOOR;
        }
      if (has_room)
        jumps[board->starts[player].head] = turn_about (board, board->starts[player].head);
    }
}

const SpMechanic sp_mechanic_mirror = {
  .id = "mirror",
  .name = N_ ("Mirror"),
  .help = N_ ("A twin copies each move from the other side. Its meals are yours, and its death."),
  .since_engine = 2,
  .keeps = SP_KEEPS_FOOD,
  .refuses = SP_BIT (SP_TWIST_WORMHOLES) | SP_BIT (SP_TWIST_TWO_HEADED),
  .lasts_all_run = TRUE,
  .doubles_snakes = TRUE,
  .on = { [SP_ON_START] = start, [SP_ON_TICK] = copy_turns },
  .ate = note_meal,
  .list_jumps = list_jumps,
  .find_mistake = find_mistake,
};
