/* Ticks a second of CPU: with no mechanic, with tiles, and with twists. */

#include "engine/sp-probe.h"
#include "support/sp-test-board.h"

#include <time.h>

#define N_TICKS 30000000
#define N_TICKS_WITH_TWISTS 1000000
#define N_TILES 100
/* Of a game with twists. */
#define MAX_TICKS 1500

static double
get_seconds_since (clock_t start)
{
  return (double) (clock () - start) / CLOCKS_PER_SEC;
}

/* Along each row and then down one, which on a wrapping board never meets the tail. */
static void
step (SpGame *game)
{
  if (game->tick % SP_MAX_BOARD_SIDE == SP_MAX_BOARD_SIDE - 1)
    sp_game_steer (game, 0, SP_DIRECTION_DOWN);
  else if (game->tick % SP_MAX_BOARD_SIDE == 0)
    sp_game_steer (game, 0, SP_DIRECTION_RIGHT);
  sp_game_tick (game);
}

static double
measure_classic (guint length)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (SP_MAX_BOARD_SIDE, SP_MAX_BOARD_SIDE);
  SpFoodType *apple = sp_test_food (rules, 'a');
  g_autoptr (SpGame) game = NULL;
  clock_t start;

  rules->edges = SP_EDGES_WRAP;
  rules->start_length = 1;
  apple->count = 1;
  apple->grow = 0;
  apple->lifetime_ticks = 100;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  game->snakes[0].growth_owed = length - 1;
  while (game->tick < length)
    step (game);

  start = clock ();
  for (guint i = 0; i < N_TICKS; i++)
    step (game);
  sp_assert_playing (game);
  return N_TICKS / get_seconds_since (start);
}

/* The board has room for fewer than half of the foods that are wanted. */
static double
measure_unmet_count (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (SP_MAX_BOARD_SIDE, SP_MAX_BOARD_SIDE);
  SpFoodType *apple = sp_test_food (rules, 'a');
  g_autoptr (SpGame) game = NULL;
  guint n_ticks = 20000;
  clock_t start;

  rules->edges = SP_EDGES_WRAP;
  apple->count = 1000;
  apple->grow = 0;
  apple->distance.nearest = 10;
  apple->distance.farthest = 400;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);

  start = clock ();
  for (guint i = 0; i < n_ticks; i++)
    step (game);
  sp_assert_playing (game);
  return n_ticks / get_seconds_since (start);
}

/* Ten of each kind. The snake runs round the top row, over a plate, ice, an arrow and a gate. */
static double
measure_tiles (void)
{
  static const char kinds[] = "PieBqDcuZM";
  g_autoptr (SpRules) rules = sp_test_rules_new_open (25, 25);
  g_autofree char *map = g_strnfill ((gsize) 25 * 25, SP_MAP_FLOOR);
  g_autoptr (SpGame) game = NULL;
  clock_t start;

  for (guint i = 0; i < N_TILES; i++)
    map[i < 4 ? 8 + 4 * i : 75 + 5 * i] = kinds[i % 10];
  map[2] = '>';
  rules->map = g_ref_string_new (map);
  rules->edges = SP_EDGES_WRAP;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);

  start = clock ();
  for (guint i = 0; i < N_TICKS / 3; i++)
    sp_game_tick (game);
  sp_assert_playing (game);
  return N_TICKS / 3.0 / get_seconds_since (start);
}

/* Toward the first key, crate or food, by a move that does not lose. */
static SpDirection
choose_key (const SpGame *game)
{
  const SpCellList *keys = sp_game_list_tiles (game, SP_TILE_KEY);
  const SpCellList *crates = sp_game_list_tiles (game, SP_TILE_CRATE);
  SpCell target = keys->count > 0 ? keys->cells[0] : crates->count > 0 ? crates->cells[0] : 0;
  SpDirection best = game->snakes[0].direction;
  guint least = G_MAXUINT;

  for (guint i = 0; keys->count + crates->count == 0 && i < game->n_foods; i++)
    if (sp_game_get_edible_at (game, game->foods[i].cell) != NULL)
      target = game->foods[i].cell;
  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    {
      SpProbe probe = sp_game_probe (game, 0, way);

      if (probe.cause == SP_CAUSE_NONE
          && sp_board_get_distance (game->board, probe.cell, target) < least)
        {
          least = sp_board_get_distance (game->board, probe.cell, target);
          best = way;
        }
    }
  return sp_game_get_key (game, 0, best);
}

/* Games are played once to find their keys, and only playing those again is timed. */
static double
measure_twists (SpMechanicSet twists, guint side, guint n_ticks)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (side, side);
  guint n_played = 0;
  double seconds = 0;

  sp_test_food (rules, 'a')->count = 1;
  while (twists != 0)
    sp_rules_add_twist (rules, sp_mechanic_set_pop (&twists));
  for (guint32 seed = 0; n_played < n_ticks; seed++)
    {
      g_autoptr (SpGame) trial = sp_game_new (rules, seed, SP_ASSIST_NONE);
      g_autoptr (SpGame) game = sp_game_copy (trial);
      SpDirection keys[MAX_TICKS];
      guint length = 0;
      clock_t start;

      for (; trial->status == SP_STATUS_PLAYING && length < MAX_TICKS; sp_game_tick (trial))
        sp_game_steer (trial, 0, keys[length++] = choose_key (trial));
      start = clock ();
      for (guint i = 0; i < length; i++)
        {
          sp_game_steer (game, 0, keys[i]);
          sp_game_tick (game);
        }
      seconds += get_seconds_since (start);
      n_played += length;
    }
  return n_played / seconds;
}

int
main (void)
{
  static const guint lengths[] = { 10, 10000 };
  /* Leaving these out lets all the rest combine. */
  SpMechanicSet most = SP_ALL_TWISTS & ~SP_BIT (SP_TWIST_MIRROR) & ~SP_BIT (SP_TWIST_DELIVERIES);

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    g_print ("length %5u  %5.1f million\n", lengths[i], measure_classic (lengths[i]) / 1e6);
  g_print ("food with no room: %.4f ms a tick\n", 1e3 / measure_unmet_count ());
  g_print ("%d tiles     %5.1f million\n", N_TILES, measure_tiles () / 1e6);
  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    if (sp_twists_combine (twist, SP_TWIST_LANTERN))
      g_print ("%-12s  %5.1f million\n", sp_mechanics[twist]->id,
               measure_twists (SP_BIT (twist), 25, N_TICKS_WITH_TWISTS) / 1e6);
    else
      most &= ~SP_BIT (twist);
  g_print ("%d twists on 200 by 200: %.4f ms a tick\n", __builtin_popcountll (most),
           1e3 / measure_twists (most, SP_MAX_BOARD_SIDE, N_TICKS_WITH_TWISTS / 10));
  return 0;
}
