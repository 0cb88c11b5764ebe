/* Steps 8 and 9 of a tick: where food appears, how often, and for how long. */

#include "engine/sp-spacing.h"
#include "support/sp-test-board.h"

#include <stdlib.h>
#include <string.h>

#define N_SEEDS 1500

/* The board at tick 0, with every cell marked on which any seed puts this food. */
static void
assert_lands_on (SpRules *rules, char letter, const char *expected)
{
  g_autofree char *seen = NULL;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
      g_autofree char *board = sp_test_draw (game);

      if (seen == NULL)
        seen = g_strdup (board);
      for (char *at = strchr (board, letter); at != NULL; at = strchr (at + 1, letter))
        seen[at - board] = letter;
    }
  g_assert_cmpstr (seen, ==, expected);
}

static void
test_places (void)
{
  static const struct
  {
    const char *map;
    SpEdges edges;
    char letter;
    guint nearest, farthest;
    const char *expected;
  } cases[] = {
    { "..>.", SP_EDGES_KILL, 'a', 0, 0, "oo>a" },
    { "..>.#../....#..", SP_EDGES_KILL, 'a', 0, 0, "oo>a#../aaaa#.." },
    { "..>.#../....#..", SP_EDGES_WRAP, 'a', 0, 0, "oo>a#aa/aaaa#aa" },
    { "..>1#1./....#..", SP_EDGES_KILL, 'a', 0, 0, "oo>1#1a/aaaa#aa" },
    { "..>.X..", SP_EDGES_KILL, 'a', 0, 0, "oo>aX.." },
    { "........../........../........../..>......./..........", SP_EDGES_KILL, 'k', 0, 0,
      "kkkkkkkkkk/kk.kkkkkkk/k...kkkkkk/oo>......k/k...kkkkkk" },
    { "........>/........./........./........./.........", SP_EDGES_WRAP, 'k', 0, 0,
      "......oo>/.kkkkkk../kkkkkkkk./kkkkkkkk./.kkkkkk.." },
    { "..>1......./.........../.........../1..........", SP_EDGES_KILL, 'k', 0, 0,
      "oo>1.....kk/k...kkkkkkk/kk.kkkkkkkk/1......kkkk" },
    { "a....../......./......./......./....<..", SP_EDGES_WRAP, 'b', 2, 3,
      "a.bb.../.bb..../bb...../b....../....<oo" },
    { "a...a../......./....<..", SP_EDGES_KILL, 'b', 2, 2, "a.b.a.b/.b.b.b./b...<oo" },
    { "..>..../.......", SP_EDGES_KILL, 'k', 1, 9, "oo>..../......." },
    { "..>.", SP_EDGES_KILL, 'k', 0, 0, "oo>." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
      SpFoodType *food = sp_test_food (rules, cases[i].letter);

      rules->edges = cases[i].edges;
      food->count = 1;
      food->distance.nearest = cases[i].nearest;
      food->distance.farthest = cases[i].farthest;
      assert_lands_on (rules, cases[i].letter, cases[i].expected);
    }
}

static void
test_uniform (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>./....");
  guint hits[8] = { 0 };

  sp_test_food (rules, 'a')->count = 1;
  for (guint32 seed = 0; seed < 10000; seed++)
    {
      g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);

      hits[game->foods[0].cell]++;
    }
  for (guint cell = 3; cell < 8; cell++)
    g_assert_cmpfloat_with_epsilon (hits[cell], 2000, 160);
}

static void
test_as_many_as_fit (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (5, 5);
  g_autoptr (SpGame) game = NULL;

  sp_test_food (rules, 'a')->count = 99;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  g_assert_cmpuint (game->n_foods, ==, 22);
  sp_test_play (game, "ULLURRRRDLDRDDLULDLULD");
  sp_assert_ended (game, "won", "full");
}

static SpGame *
start_circling (SpRules *rules, SpAssists assists)
{
  /* The snake laps the top row for ever; food that harms never lands in its way. */
  rules->edges = SP_EDGES_WRAP;
  return sp_game_new (rules, 7, assists);
}

#define CIRCUIT "..>.../....../....../....../....../......"

static void
test_lifetime (void)
{
  for (guint times = 1; times <= 2; times++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (CIRCUIT);
      g_autoptr (SpGame) game = NULL;
      guint lifetime = 60 * times;

      sp_test_food (rules, 'k')->count = 1;
      game = start_circling (rules, times == 2 ? SP_ASSIST_LONG_TIMERS : SP_ASSIST_NONE);
      for (guint tick = 0; tick <= lifetime; tick++)
        {
          g_assert_cmpuint (game->n_foods, ==, 1);
          g_assert_cmpuint (sp_game_get_food_ticks_left (game, &game->foods[0]), ==,
                            lifetime - tick % lifetime);
          sp_game_tick (game);
        }
    }
}

static void
test_eaten_on_its_last_tick (void)
{
  for (guint lifetime = 1; lifetime <= 2; lifetime++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new ("..>m.");
      g_autoptr (SpGame) game = NULL;

      sp_test_food (rules, 'b')->count = 1;
      sp_test_food (rules, 'b')->lifetime_ticks = lifetime + 1;
      game = sp_game_new (rules, 1, SP_ASSIST_NONE);
      sp_test_play (game, ".");
      g_assert_cmpuint (sp_game_get_food_ticks_left (game, sp_game_get_food_at (game, 4)), ==,
                        lifetime);
      sp_test_play (game, ".");
      g_assert_cmpuint (game->snakes[0].score, ==, 25);
    }
}

static void
test_ending_ages_nothing (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>./##.#");
  g_autoptr (SpGame) crashed = NULL;
  g_autoptr (SpGame) forfeited = NULL;

  sp_test_food (rules, 'b')->count = 2;
  crashed = sp_game_new (rules, 1, SP_ASSIST_NONE);
  sp_test_play (crashed, ".");
  forfeited = sp_game_copy (crashed);
  sp_game_forfeit (forfeited);
  sp_test_play (crashed, ".");

  sp_assert_ended (crashed, "lost", "edge");
  g_assert_cmpuint (sp_game_get_food_ticks_left (crashed, sp_game_get_food_at (crashed, 6)), ==,
                    59);
  g_assert_cmpuint (sp_game_get_food_ticks_left (forfeited, sp_game_get_food_at (forfeited, 6)), ==,
                    59);
}

static void
test_placed_food_stays (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>a../k.....");
  g_autoptr (SpGame) game = start_circling (rules, SP_ASSIST_NONE);

  for (guint tick = 0; tick < 120; tick++)
    sp_game_tick (game);
  sp_assert_board (game, "oo>..o/k.....");
  g_assert_cmpuint (sp_game_get_food_ticks_left (game, &game->foods[0]), ==, SP_UNLIMITED);
}

static void
test_placed_food_is_not_counted (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>a../......");
  g_autoptr (SpGame) game = NULL;

  sp_test_food (rules, 'a')->count = 2;
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  g_assert_cmpuint (game->n_foods, ==, 3);
  sp_test_play (game, ".");
  g_assert_cmpuint (game->n_foods, ==, 2);
}

static void
test_chances (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (CIRCUIT);
  SpFoodType *toxic = sp_test_food (rules, 't');
  SpFoodType *lethal = sp_test_food (rules, 'k');
  g_autoptr (SpGame) game = NULL;
  guint n_toxic = 0;
  guint n_lethal = 0;

  toxic->chance = 120000;
  lethal->chance = 60000;
  toxic->lifetime_ticks = lethal->lifetime_ticks = 10;
  game = start_circling (rules, SP_ASSIST_NONE);
  while (game->tick < 200000)
    {
      sp_game_tick (game);
      sp_assert_playing (game);
      if (game->n_events > 0)
        {
          g_assert_cmpint (game->events[0].type, ==, SP_EVENT_SPECIAL_APPEARED);
          g_assert_cmpuint (game->tick % 10, ==, 0);
          n_toxic += &rules->foods[game->events[0].food_type] == toxic;
          n_lethal += &rules->foods[game->events[0].food_type] == lethal;
        }
    }
  g_assert_cmpfloat_with_epsilon (n_toxic, 2400, 180);
  g_assert_cmpfloat_with_epsilon (n_lethal, 1200, 130);
}

static void
test_one_special_at_a_time (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (CIRCUIT);
  g_autoptr (SpGame) game = NULL;

  sp_test_food (rules, 'k')->chance = SP_MILLION;
  game = start_circling (rules, SP_ASSIST_NONE);
  while (game->tick < 200)
    {
      sp_game_tick (game);
      g_assert_cmpuint (game->n_foods, ==, game->tick >= 10);
      if (game->n_foods > 0)
        g_assert_cmpuint (game->foods[0].born_tick % 60, ==, 10);
    }
}

static void
assert_blinks (guint rate, guint lifetime, const char *expected)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (CIRCUIT);
  g_autoptr (GString) seen = g_string_new (NULL);
  g_autoptr (SpGame) game = NULL;

  rules->speed.rate = rate * SP_MILLION;
  sp_test_food (rules, 'k')->count = 1;
  sp_test_food (rules, 'k')->lifetime_ticks = lifetime;
  for (game = start_circling (rules, SP_ASSIST_NONE); game->tick < lifetime; sp_game_tick (game))
    if (sp_game_food_is_expiring (game, &game->foods[0]))
      g_string_append_c (seen, sp_game_food_is_blinked_off (game, &game->foods[0]) ? '-' : 'O');
    else
      g_assert_false (sp_game_food_is_blinked_off (game, &game->foods[0]));
  g_assert_cmpstr (seen->str, ==, expected);
}

static void
test_blink (void)
{
  assert_blinks (8, 60, "-----OOOOO----");
  assert_blinks (25, 100, "-----OOOOO-----OOOOO----");
  assert_blinks (60, 100, "----------OOOOOOOOOO----");
}

static void
test_generator (void)
{
  SpRandom random;

  /* The high halves of SplitMix64's first outputs for seed 0. */
  sp_random_init (&random, 0);
  g_assert_cmphex (sp_random_next (&random), ==, 0xe220a839);
  g_assert_cmphex (sp_random_next (&random), ==, 0x6e789e6a);
  g_assert_cmphex (sp_random_next (&random), ==, 0x06c45d18);
}

static guint
measure_to_food (const SpGame *game, SpCell cell)
{
  const SpBoard *board = game->board;
  guint nearest = G_MAXUINT;

  for (const SpFood *food = game->foods; food < game->foods + game->n_foods; food++)
    {
      guint distance = abs (sp_board_x (board, cell) - sp_board_x (board, food->cell))
                       + abs (sp_board_y (board, cell) - sp_board_y (board, food->cell));

      nearest = MIN (nearest, distance);
    }
  return nearest;
}

/* The quick answer against plain measuring, for one allowed cell at a time, at and around the
 * bounds of the distance. */
static void
test_room_at_distance (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint32 seed = 0; seed < 60; seed++)
    {
      static const guint sides[] = { 7, 8, 63, 64, 65, 128, 129, 200 };
      g_autoptr (SpRules) rules =
          sp_test_rules_new_open (sides[seed % 8], sides[g_rand_int_range (random, 0, 8)]);
      g_autoptr (SpGame) game = NULL;

      sp_test_food (rules, 'a')->count = 1 + seed % 5 * (seed % 3);
      game = sp_game_new (rules, seed, SP_ASSIST_NONE);
      for (guint i = 0; i < 60; i++)
        {
          SpCellWord allowed[SP_MAX_BOARD_SIDE * SP_MAX_BOARD_SIDE / SP_CELLS_A_WORD] = { 0 };
          SpCell cell = g_rand_int_range (random, 0, (int) game->board->n_cells);
          guint distance = measure_to_food (game, cell);
          guint nearest = MAX (distance + g_rand_int_range (random, 0, 4), 2) - 2;
          guint farthest = nearest + g_rand_int_range (random, 0, 3);
          SpFoodType type = { .distance = { .nearest = nearest, .farthest = farthest } };

          sp_cell_set_add (allowed, cell);
          g_assert_cmpint (sp_game_lacks_room_at_distance (game, &type, allowed), ==,
                           distance < nearest || distance > farthest);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/spawning/places", test_places);
  g_test_add_func ("/spawning/uniform", test_uniform);
  g_test_add_func ("/spawning/as-many-as-fit", test_as_many_as_fit);
  g_test_add_func ("/spawning/lifetime", test_lifetime);
  g_test_add_func ("/spawning/eaten-on-its-last-tick", test_eaten_on_its_last_tick);
  g_test_add_func ("/spawning/ending-ages-nothing", test_ending_ages_nothing);
  g_test_add_func ("/spawning/placed-food-stays", test_placed_food_stays);
  g_test_add_func ("/spawning/placed-food-is-not-counted", test_placed_food_is_not_counted);
  g_test_add_func ("/spawning/chances", test_chances);
  g_test_add_func ("/spawning/one-special-at-a-time", test_one_special_at_a_time);
  g_test_add_func ("/spawning/blink", test_blink);
  g_test_add_func ("/spawning/generator", test_generator);
  g_test_add_func ("/spawning/room-at-distance", test_room_at_distance);
  return g_test_run ();
}
