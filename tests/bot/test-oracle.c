/* The solver against brute force, on random boards with every mechanic alone and in pairs. It runs
 * over the engine's table, so a new mechanic needs nothing here. */

#include "bot/sp-solver.h"
#include "engine/sp-line.h"
#include "engine/sp-probe.h"
#include "engine/sp-snapshot.h"
#include "support/sp-test-board.h"

#include <string.h>

#define BRUTE_FORCE_TICKS 10
/* Fewer, since with some twists hardly a move loses. */
#define TICKS_WITH_TWISTS 7

static guint
sometimes (SpRandom *random, guint one_in, guint most)
{
  return sp_random_below (random, one_in) == 0 ? 1 + sp_random_below (random, most) : 0;
}

static char *
draw_random_map (SpRandom *random)
{
  static const char tiles[] = "..............###aaabtkm";
  char *map = g_strdup ("...../..>../...../.....");

  for (char *cell = map; *cell != '\0'; cell++)
    if (*cell == '.' && (cell < map + 6 || cell > map + 8))
      *cell = tiles[sp_random_below (random, sizeof tiles - 1)];
  map[12 + sp_random_below (random, 5)] = 'X';
  if (sometimes (random, 3, 1))
    map[sp_random_below (random, 5)] = map[18 + sp_random_below (random, 5)] = '1';
  return map;
}

static SpRules *
draw_random_rules (SpRandom *random)
{
  g_autofree char *map = draw_random_map (random);
  SpRules *rules = sp_test_rules_new (map);
  SpFoodType *bonus = sp_test_food (rules, 'b');

  rules->edges = sometimes (random, 3, 1) ? SP_EDGES_WRAP : SP_EDGES_KILL;
  rules->start_length = 1 + sp_random_below (random, 3);
  rules->special_every_ticks = 3;
  rules->goal.eat = sometimes (random, 3, 4);
  rules->goal.score = 10 * sometimes (random, 3, 7);
  rules->goal.length = sometimes (random, 4, 8);
  rules->goal.survive_ticks = sometimes (random, 5, 9);
  rules->goal.clear = sometimes (random, 4, 1);
  rules->goal.exit = sometimes (random, 3, 1);
  rules->limit.turns = sometimes (random, 3, 6) - 1;
  sp_test_food (rules, 'a')->count = sometimes (random, 3, 2);
  sp_test_food (rules, 'a')->lifetime_ticks = sometimes (random, 2, 4);
  sp_test_food (rules, 'k')->count = sometimes (random, 6, 1);
  sp_test_food (rules, 't')->points = 10 * sometimes (random, 4, 3);
  bonus->chance = sometimes (random, 3, 1) * SP_MILLION / 2;
  bonus->lifetime_ticks = 4;
  bonus->effect.type = sp_random_below (random, SP_N_EFFECTS);
  bonus->effect.ticks = 4;
  return rules;
}

static guint
draw_setting (const SpParameter *parameter, SpRandom *random)
{
  if (parameter->key == NULL || parameter->type == SP_PARAMETER_TWISTS)
    return 0;
  return parameter->min + sp_random_below (random, MIN (parameter->max - parameter->min, 3) + 1);
}

/* With small settings, so that they matter within a few ticks. */
static void
add_mechanic (SpRules *rules, SpMechanicId id, SpRandom *random)
{
  const SpParameter *parameters = sp_mechanics[id]->parameters;
  g_autofree SpTile *tiles = sp_map_read (rules);

  if (id >= SP_FIRST_TWIST)
    {
      rules->twists[sp_twist_index (id)].on = TRUE;
      for (guint i = 0; i < SP_MAX_TWIST_SETTINGS; i++)
        rules->twists[sp_twist_index (id)].settings[i] = draw_setting (&parameters[i], random);
      return;
    }

  for (guint n_tiles = 2 + sp_random_below (random, 4); n_tiles > 0; n_tiles--)
    {
      guint cell = sp_random_below (random, rules->width * rules->height);

      if (tiles[cell].kind > SP_TILE_WALL || cell == rules->width || cell == rules->width + 1)
        continue;
      tiles[cell] = (SpTile){ .kind = id };
      for (guint i = 0; i < SP_MAX_TILE_SETTINGS; i++)
        tiles[cell].settings[i] = draw_setting (&parameters[i], random);
    }
  g_assert_true (sp_map_write (rules, tiles, rules->width, rules->height));
  rules->goal.plates |= id == SP_TILE_PLATE && sometimes (random, 2, 1);
}

/* The fewest ticks to a win, if no more than @most; otherwise one more than that. It presses each
 * key that the engine takes, or none, so it also queues turns on ice as the solver never does. */
static guint
try_every_line (SpGame **games, guint most)
{
  guint fewest = most + 1;

  if (games[0]->status != SP_STATUS_PLAYING || most == 0)
    return games[0]->status == SP_STATUS_WON ? 0 : fewest;

  for (guint key = 0; key <= SP_N_DIRECTIONS && fewest > 1; key++)
    {
      sp_game_assign (games[1], games[0]);
      if (key < SP_N_DIRECTIONS && !sp_game_steer (games[1], 0, key))
        continue;
      sp_game_tick (games[1]);
      fewest = 1 + try_every_line (games + 1, fewest - 2);
    }
  return fewest;
}

static SpVerdict
check_against_brute_force (const SpGame *game, guint most)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_game_free);
  g_autoptr (SpSolution) solution = sp_solve (game, &(SpSolverBudget){ .states = 20000 });
  guint fewest;

  for (guint i = 0; i <= most; i++)
    g_ptr_array_add (games, sp_game_copy (game));
  fewest = try_every_line ((SpGame **) games->pdata, most);

  /* The small budget keeps hopeless boards quick, and is too small for a rare few of the others. */
  if (fewest <= most && solution->verdict == SP_VERDICT_UNKNOWN)
    {
      sp_solution_free (solution);
      solution = sp_solve (game, &(SpSolverBudget){ .states = 200000 });
    }
  if (fewest <= most)
    {
      g_assert_true (solution->shortest);
      g_assert_cmpuint (strlen (solution->moves), ==, fewest);
    }
  if (solution->moves != NULL)
    g_assert_true (sp_play_line (games->pdata[0], solution->moves));
  return solution->verdict;
}

/* One game plays straight through; the other goes through a snapshot before every tick. On the
 * way, a move that the probe says would crash must not be made, and any other must. */
static void
check_snapshots_and_probe (const SpGame *start, SpRandom *random)
{
  g_autoptr (SpGame) game = sp_game_copy (start);
  g_autoptr (SpGame) twin = sp_game_copy (start);
  g_autoptr (SpSnapshotFormat) format = sp_snapshot_format_new (game);
  g_autofree guint8 *bytes = g_malloc (sp_snapshot_format_get_max_size (format));

  while (game->status == SP_STATUS_PLAYING && game->tick < 40)
    {
      SpDirection way = game->snakes[0].direction;
      g_autofree char *expected = NULL;
      char key[2] = "";
      SpProbe probe;

      if (!sp_game_leads (game, sp_snake_get_head (&game->snakes[0]), &way))
        way = (sp_direction_anticlockwise (way) + sp_random_below (random, 3)) % SP_N_DIRECTIONS;
      key[0] = sp_direction_to_letter (sp_game_get_key (game, 0, way));
      probe = sp_game_probe (game, 0, way);
      sp_snapshot_pack (format, twin, bytes);
      sp_test_play (twin, "DL");
      sp_snapshot_unpack (format, bytes, game->tick, twin);
      sp_test_play (game, key);
      sp_test_play (twin, key);

      expected = sp_test_draw (game);
      sp_assert_board (twin, expected);
      g_assert_cmpint (twin->status, ==, game->status);
      g_assert_cmpuint (twin->random.state, ==, game->random.state);
      if (sp_rules_get_keeps (game->rules) & SP_KEEPS_PACE)
        g_assert_cmpint (game->snakes[0].moved, ==, !probe.crashes);
    }
}

static void
check_boards (SpMechanicSet mechanics, guint n_boards, guint *n_verdicts)
{
  guint most = mechanics & SP_ALL_TWISTS ? TICKS_WITH_TWISTS : BRUTE_FORCE_TICKS;

  for (guint seed = 0; seed < n_boards * (g_test_slow () ? 50 : 1); seed++)
    {
      SpRandom random = { seed + mechanics * 1000003 };
      g_autoptr (SpRules) rules = draw_random_rules (&random);
      g_autoptr (SpGame) game = NULL;

      for (SpMechanicSet left = mechanics; left != 0;)
        add_mechanic (rules, sp_mechanic_set_pop (&left), &random);
      rules->limit.ticks = seed % 8 == 7 ? SP_UNLIMITED : most;
      game = sp_game_new (rules, seed, seed % 5 == 0 ? SP_ASSIST_LONG_TIMERS : SP_ASSIST_NONE);
      sp_play_line (game, seed % 3 == 0 ? "RU" : "");
      sp_game_clear_turns (game);
      n_verdicts[check_against_brute_force (game, most)]++;
      check_snapshots_and_probe (game, &random);
    }
}

/* A twist that combines with nothing has a solver and a test of its own. */
static gboolean
is_tried (SpMechanicId id)
{
  return id < SP_FIRST_TWIST ? sp_mechanics[id]->letter != 0
                             : sp_twists_combine (id, SP_TWIST_LANTERN);
}

static void
assert_both_verdicts (const guint *n_verdicts, guint least)
{
  g_test_message ("%u solved, %u unsolvable, %u unknown", n_verdicts[SP_VERDICT_SOLVED],
                  n_verdicts[SP_VERDICT_UNSOLVABLE], n_verdicts[SP_VERDICT_UNKNOWN]);
  g_assert_cmpuint (n_verdicts[SP_VERDICT_SOLVED], >, least);
  g_assert_cmpuint (n_verdicts[SP_VERDICT_UNSOLVABLE], >, least);
}

static void
test_classic (void)
{
  guint n_verdicts[3] = { 0 };

  check_boards (0, 600, n_verdicts);
  assert_both_verdicts (n_verdicts, 100);
}

static void
test_each_alone (void)
{
  guint n_verdicts[3] = { 0 };

  for (SpMechanicId id = SP_FIRST_TILE; id < SP_N_MECHANICS; id++)
    if (is_tried (id))
      check_boards (SP_BIT (id), id < SP_FIRST_TWIST ? 120 : 40, n_verdicts);
  assert_both_verdicts (n_verdicts, 300);
}

static void
test_pairs (void)
{
  guint n_verdicts[3] = { 0 };

  for (SpMechanicId one = SP_FIRST_TILE; one < SP_N_MECHANICS; one++)
    for (SpMechanicId other = one + 1; other < SP_N_MECHANICS; other++)
      if (is_tried (one) && is_tried (other) && sp_twists_combine (one, other))
        check_boards (SP_BIT (one) | SP_BIT (other), other < SP_FIRST_TWIST ? 40 : 3, n_verdicts);
  assert_both_verdicts (n_verdicts, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/oracle/classic", test_classic);
  g_test_add_func ("/oracle/each-alone", test_each_alone);
  g_test_add_func ("/oracle/pairs", test_pairs);
  return g_test_run ();
}
