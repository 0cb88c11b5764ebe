#include "engine/sp-placing.h"

/* Pairs are told apart by a number, which goes round after this many. */
#define N_PAIR_MARKS 32

static guint
find_unused_mark (const SpGame *game)
{
  guint64 used = 1;

  for (guint i = 0; i < game->n_foods; i++)
    used |= (guint64) 1 << game->foods[i].marks.pair;
  return (__builtin_ctzll (~used) - 1) % N_PAIR_MARKS + 1;
}

/* Food that the map placed pairs off in reading order. */
static SpFood *
find_placed_twin (SpGame *game, SpFood *food)
{
  for (SpFood *other = food + 1; other < game->foods + game->n_foods; other++)
    if (other->origin == SP_FOOD_PLACED && other->marks.pair == 0
        && sp_game_food_is_meal (game, other))
      return other;
  return NULL;
}

/* Both ends have room round them, so that the head does not come out at a wall. */
static SpFood *
add_twin (SpGame *game, SpFood *food)
{
  SpFood *twin;
  SpCell cell;

  if (!sp_game_has_room_round (game, food->cell))
    sp_game_settle_food (game, food, sp_game_has_room_round);
  cell = sp_game_pick_cell (game, sp_game_has_room_round);
  if (cell == SP_NO_CELL)
    return NULL;

  twin = sp_game_add_food (game, cell, food->type, SP_FOOD_EXTRA);
  twin->last_tick = food->last_tick;
  twin->marks.number = food->marks.number;
  sp_food_mark_seen (twin, SP_TWIST_DELIVERIES);
  return twin;
}

static void
pair_up (SpGame *game, SpFood *food)
{
  SpFood *twin = (food->origin == SP_FOOD_PLACED ? find_placed_twin : add_twin) (game, food);

  if (twin == NULL)
    return;

  sp_food_mark_seen (twin, SP_TWIST_WORMHOLES);
  food->marks.pair = twin->marks.pair = find_unused_mark (game);
  food->marks.twin = twin->cell + 1;
  twin->marks.twin = food->cell + 1;
}

static void
tend (SpGame *game)
{
  /* One whose twin has expired goes too. */
  for (guint i = game->n_foods; i-- > 0;)
    if (game->foods[i].marks.pair > 0 && game->foods[i].marks.twin == 0)
      sp_game_remove_food (game, game->foods[i].cell);
  sp_game_tend_new_meals (game, SP_TWIST_WORMHOLES, pair_up);
}

static void
travel (SpGame *game, guint index, const SpFood *food)
{
  SpSegment *head = sp_snake_edit_segment (&game->snakes[index], 0);
  SpCell other = food->marks.twin - 1;

  if (food->marks.twin == 0)
    return;

  sp_game_remove_food (game, other);
  if (game->cells[other].segments > 0)
    return;

  sp_game_uncover_cell (game, head->cell);
  head->cell = other;
  sp_game_cover_cell (game, index, other);
  sp_game_announce (game, "wormholes", other);
  sp_game_pause (game, sp_game_get_setting (game, SP_TWIST_WORMHOLES, 0));
}

static void
stop (SpGame *game)
{
  for (guint i = game->n_foods; i-- > 0;)
    if (game->foods[i].marks.pair > 0 && game->foods[i].origin == SP_FOOD_EXTRA)
      sp_game_remove_food (game, game->foods[i].cell);
  for (guint i = 0; i < game->n_foods; i++)
    game->foods[i].marks.pair = game->foods[i].marks.twin = 0;
  sp_game_forget_meals (game, SP_TWIST_WORMHOLES);
}

static void
list_jumps (const SpRules *rules, const SpBoard *board, SpCell *jumps)
{
  SpCell first = SP_NO_CELL;

  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      SpTile tile = sp_map_get_tile (rules, cell);

      if (tile.kind != SP_TILE_FOOD || sp_food_type_is_hazard (&rules->foods[tile.food]))
        continue;
      if (first != SP_NO_CELL)
        {
          jumps[first] = cell;
          jumps[cell] = first;
        }
      first = first == SP_NO_CELL ? cell : SP_NO_CELL;
    }
}

const SpMechanic sp_mechanic_wormholes = {
  .id = "wormholes",
  .name = N_ ("Wormholes"),
  .help = N_ ("Food comes in pairs. Eat one, and you come out at the other."),
  .parameters = { SP_PAUSE_PARAMETER },
  .since_engine = 2,
  .on = { [SP_ON_REFILLED] = tend, [SP_ON_STOP] = stop },
  .moves_head = travel,
  .list_jumps = list_jumps,
};
