#include "engine/sp-placing.h"

static gboolean
is_own_key (const SpGame *game, SpCell cell)
{
  return game->tiles[cell].kind == SP_TILE_KEY && game->tiles[cell].twist == SP_TWIST_LOCKS;
}

static gboolean
guards (const SpGame *game, const SpFood *food, SpDirection direction)
{
  return food->marks.key > 0;
}

static gboolean
has_way_through (const SpGame *game, SpCell cell)
{
  return sp_game_count_open_sides (game, cell) >= 2;
}

/* The one that the fewest keys have, so that a key is easily matched with its food. */
static guint
choose_group (const SpGame *game)
{
  const SpCellList *keys = sp_game_list_tiles (game, SP_TILE_KEY);
  guint n_keys[SP_MAX_GROUPS + 1] = { 0 };
  guint group = 1;

  for (guint i = 0; i < keys->count; i++)
    n_keys[game->tiles[keys->cells[i]].group]++;
  for (guint other = 2; other <= SP_MAX_GROUPS; other++)
    group = n_keys[other] < n_keys[group] ? other : group;
  return group;
}

static void
lock (SpGame *game, SpFood *food)
{
  SpTile key = { .kind = SP_TILE_KEY, .settings = { choose_group (game) } };
  SpCell cell;

  /* Its designer has seen to it that placed food cuts nothing off that matters. */
  if (food->origin != SP_FOOD_PLACED && !sp_game_settle_food (game, food, sp_game_can_block))
    return;

  cell = sp_game_place_tile (game, SP_TWIST_LOCKS, key, has_way_through);
  food->marks.key = cell != SP_NO_CELL ? cell + 1 : 0;
}

static void
unlock (SpGame *game)
{
  for (SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (food->marks.key > 0 && !is_own_key (game, food->marks.key - 1))
      {
        food->marks.key = 0;
        sp_game_announce (game, "unlocked", food->cell);
      }
}

/* Keeps locked food fresh, and takes away the keys whose food has gone. */
static void
match_keys (SpGame *game)
{
  const SpCellList *keys = sp_game_list_tiles (game, SP_TILE_KEY);

  for (SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    if (food->marks.key > 0)
      {
        sp_food_keep_fresh (food);
        game->tiles[food->marks.key - 1].timer = 1;
      }
  for (guint i = keys->count; i-- > 0;)
    if (is_own_key (game, keys->cells[i]) && game->tiles[keys->cells[i]].timer == 0)
      sp_game_clear_tile (game, keys->cells[i]);
    else
      game->tiles[keys->cells[i]].timer = 0;
}

static void
tend (SpGame *game)
{
  unlock (game);
  match_keys (game);
  sp_game_tend_new_meals (game, SP_TWIST_LOCKS, lock);
}

static void
stop (SpGame *game)
{
  for (guint i = 0; i < game->n_foods; i++)
    game->foods[i].marks.key = 0;
  match_keys (game);
  sp_game_forget_meals (game, SP_TWIST_LOCKS);
}

const SpMechanic sp_mechanic_locks = {
  .id = "locks",
  .name = N_ ("Locks"),
  .help = N_ ("Food is as hard as a wall until you have taken its key."),
  .since_engine = 2,
  .keeps = SP_KEEPS_PACE | SP_KEEPS_TURNS,
  .places = SP_BIT (SP_TILE_KEY),
  .on = { [SP_ON_REFILLED] = tend, [SP_ON_STOP] = stop },
  .guards_food = guards,
};
