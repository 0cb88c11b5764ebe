#include "bot/sp-solver.h"
#include "engine/sp-snapshot.h"
#include "support/sp-test-board.h"

#include <string.h>

#define BRUTE_FORCE_TICKS 10

static SpSolution *
solve (const SpRules *rules, SpSolverBudget budget)
{
  g_autoptr (SpGame) game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  SpSolution *solution = sp_solve (game, &budget);

  if (solution->verdict == SP_VERDICT_SOLVED)
    {
      g_assert_true (sp_play_line (game, solution->moves));
      g_assert_cmpuint (game->tick, ==, strlen (solution->moves));
    }
  return solution;
}

static void
assert_shortest (const SpRules *rules, const char *moves)
{
  g_autoptr (SpSolution) solution = solve (rules, (SpSolverBudget){ .states = 100000 });

  g_assert_cmpstr (solution->moves, ==, moves);
  g_assert_true (solution->shortest);
}

static void
assert_verdict (const SpRules *rules, guint64 states, const char *verdict)
{
  g_autoptr (SpSolution) solution =
      solve (rules, (SpSolverBudget){ .states = states, .any_line = TRUE });

  g_assert_cmpstr (sp_verdict_to_nick (solution->verdict), ==, verdict);
}

static void
test_fewest_turns (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>.../....../....../.....X");

  rules->goal.exit = TRUE;
  assert_shortest (rules, "RRRDDD");
}

static void
test_limits (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>.#./....#./.#...X/.#####");

  rules->goal.exit = TRUE;
  rules->limit = (SpLimit){ .ticks = 5, .turns = 2 };
  assert_verdict (rules, 1000, "solved");
  rules->limit.ticks = 4;
  assert_verdict (rules, 1000, "unsolvable");
  rules->limit = (SpLimit){ .ticks = SP_UNLIMITED, .turns = 1 };
  assert_verdict (rules, 1000, "unsolvable");
}

/* The loop at the right is too short to turn in until the snake has been cut. */
static void
test_toxic_as_a_tool (void)
{
  g_autoptr (SpRules) rules =
      sp_test_rules_new ("######.t.###/######.#.###/X....>....../##########.a");

  rules->start_length = 5;
  rules->goal = (SpGoal){ .clear = TRUE, .exit = TRUE };
  assert_verdict (rules, 10000, "unsolvable");
  sp_test_food (rules, 't')->shrink.min = 3;
  assert_shortest (rules, "RUURRDDRRRDLULLLLLLLLLL");
}

static void
test_endless_loop_is_proved (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>../...../##.##/##a##");

  rules->goal = (SpGoal){ .clear = TRUE, .length = 5 };
  sp_test_food (rules, 'a')->grow = 3;
  assert_verdict (rules, 100000, "unsolvable");
}

static void
test_random_food (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (12, 9);

  sp_test_food (rules, 'a')->count = 1;
  rules->goal.eat = 30;
  assert_verdict (rules, 20000, "solved");
  assert_verdict (rules, 50, "unknown");
}

static void
test_fills_the_board (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (6, 6);

  sp_test_food (rules, 'a')->count = 1;
  assert_verdict (rules, 500000, "solved");
}

static gboolean
is_cancelled (gpointer data)
{
  return ++*(guint *) data > 3;
}

static void
test_stops (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (200, 200);
  guint n_asked = 0;
  const SpWatcher watcher = { .is_cancelled = is_cancelled, .data = &n_asked };
  g_autoptr (SpSolution) cancelled = NULL;
  g_autoptr (SpSolution) timed_out = NULL;

  sp_test_food (rules, 'a')->count = 1;
  cancelled = solve (rules, (SpSolverBudget){ .watcher = &watcher });
  timed_out = solve (rules, (SpSolverBudget){ .milliseconds = 10 });
  g_assert_cmpint (cancelled->verdict, ==, SP_VERDICT_UNKNOWN);
  g_assert_cmpuint (n_asked, ==, 4);
  g_assert_cmpint (timed_out->verdict, ==, SP_VERDICT_UNKNOWN);
}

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

/* The fewest ticks to a win, if no more than @most; otherwise one more than that. */
static guint
try_every_line (SpGame **games, guint most)
{
  guint fewest = most + 1;

  if (games[0]->status != SP_STATUS_PLAYING || most == 0)
    return games[0]->status == SP_STATUS_WON ? 0 : fewest;

  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS && fewest > 1; direction++)
    if (direction != sp_direction_opposite (games[0]->snakes[0].direction))
      {
        sp_game_assign (games[1], games[0]);
        sp_game_steer (games[1], 0, direction);
        sp_game_tick (games[1]);
        fewest = 1 + try_every_line (games + 1, fewest - 2);
      }
  return fewest;
}

static guint
check_against_brute_force (const SpGame *game)
{
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_game_free);
  g_autoptr (SpSolution) solution = sp_solve (game, &(SpSolverBudget){ .states = 20000 });
  guint fewest;

  for (guint i = 0; i <= BRUTE_FORCE_TICKS; i++)
    g_ptr_array_add (games, sp_game_copy (game));
  fewest = try_every_line ((SpGame **) games->pdata, BRUTE_FORCE_TICKS);

  if (fewest <= BRUTE_FORCE_TICKS)
    {
      g_assert_true (solution->shortest);
      g_assert_cmpuint (strlen (solution->moves), ==, fewest);
    }
  if (solution->moves != NULL)
    g_assert_true (sp_play_line (games->pdata[0], solution->moves));
  return solution->verdict;
}

static void
test_agrees_with_brute_force (void)
{
  guint n_verdicts[3] = { 0 };

  for (guint seed = 0; seed < (g_test_slow () ? 50000 : 600); seed++)
    {
      SpRandom random = { seed };
      g_autoptr (SpRules) rules = draw_random_rules (&random);
      g_autoptr (SpGame) game = NULL;

      rules->limit.ticks = seed % 8 == 0 ? SP_UNLIMITED : BRUTE_FORCE_TICKS;
      game = sp_game_new (rules, seed, seed % 5 == 0 ? SP_ASSIST_LONG_TIMERS : SP_ASSIST_NONE);
      sp_play_line (game, seed % 3 == 0 ? "RU" : "");
      n_verdicts[check_against_brute_force (game)]++;
    }
  g_assert_cmpuint (n_verdicts[SP_VERDICT_SOLVED], >, 100);
  g_assert_cmpuint (n_verdicts[SP_VERDICT_UNSOLVABLE], >, 100);
}

/* One game plays straight through; the other goes through a snapshot before every tick. */
static void
test_snapshot_keeps_the_future (void)
{
  for (guint seed = 0; seed < 500; seed++)
    {
      SpRandom random = { seed };
      g_autoptr (SpRules) rules = draw_random_rules (&random);
      g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
      g_autoptr (SpGame) twin = sp_game_copy (game);
      g_autoptr (SpSnapshotFormat) format = sp_snapshot_format_new (game);
      g_autofree guint8 *bytes = g_malloc (sp_snapshot_format_get_max_size (format));

      while (game->status == SP_STATUS_PLAYING)
        {
          const char key[] = { sp_direction_to_letter (sp_random_below (&random, 4)), '\0' };
          g_autofree char *expected = NULL;

          sp_snapshot_pack (format, twin, bytes);
          sp_test_play (twin, "DL");
          sp_snapshot_unpack (format, bytes, game->tick, twin);
          sp_test_play (game, key);
          sp_test_play (twin, key);

          expected = sp_test_draw (game);
          sp_assert_board (twin, expected);
          g_assert_cmpint (twin->status, ==, game->status);
          g_assert_cmpuint (twin->random.state, ==, game->random.state);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/fewest-turns", test_fewest_turns);
  g_test_add_func ("/solver/limits", test_limits);
  g_test_add_func ("/solver/toxic-as-a-tool", test_toxic_as_a_tool);
  g_test_add_func ("/solver/endless-loop-is-proved", test_endless_loop_is_proved);
  g_test_add_func ("/solver/random-food", test_random_food);
  g_test_add_func ("/solver/fills-the-board", test_fills_the_board);
  g_test_add_func ("/solver/stops", test_stops);
  g_test_add_func ("/solver/agrees-with-brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/snapshot/keeps-the-future", test_snapshot_keeps_the_future);
  return g_test_run ();
}
