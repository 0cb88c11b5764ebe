#include "bot/sp-solver.h"
#include "engine/sp-line.h"
#include "support/sp-test-board.h"

#include <string.h>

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

/* The exit is an odd number of steps away, so waiting for 20 ticks takes 21. */
static void
test_odd_and_even (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("........../..>......./........../.........X/"
                                                 "........../........../........../..........");
  g_autoptr (SpSolution) solution = NULL;

  rules->goal = (SpGoal){ .survive_ticks = 20, .exit = TRUE };
  rules->limit.ticks = 20;
  assert_verdict (rules, 10, "unsolvable");
  rules->limit.ticks = SP_UNLIMITED;
  solution = solve (rules, (SpSolverBudget){ .states = 100000 });
  g_assert_cmpuint (strlen (solution->moves), ==, 21);
  g_assert_true (solution->shortest);
}

static void
test_threads (void)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (12, 9);
  g_autoptr (SpSolution) alone = NULL;
  g_autoptr (SpSolution) shared = NULL;

  sp_test_food (rules, 'a')->count = 2;
  rules->goal.eat = 8;
  alone = solve (rules, (SpSolverBudget){ .states = 60000, .n_threads = 1 });
  shared = solve (rules, (SpSolverBudget){ .states = 60000, .n_threads = 5 });
  g_assert_cmpuint (alone->states, >=, 60000);
  g_assert_nonnull (alone->moves);
  g_assert_cmpstr (shared->moves, ==, alone->moves);
  g_assert_cmpuint (shared->states, ==, alone->states);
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

/* The food lies in dead ends, which only the twist gets a snake out of. */
static void
test_dead_ends_that_a_twist_opens (void)
{
  static const struct
  {
    SpMechanicId twist;
    const char *map;
    guint most_moves;
  } cases[] = {
    { SP_TWIST_TWO_HEADED,
      "###a###a###/###.###.###/#.........#/a......>..a/#.........#/###.###.###/###a###a###", 30 },
    { SP_TWIST_SHADOW,
      "...###.......###.../a#........>......#a/...###.......###.../#########.#########/"
      "########...########/########.#.########/########.a.########",
      46 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SpRules) rules = sp_test_rules_new (cases[i].map);
      g_autoptr (SpSolution) solution = NULL;

      rules->start_length = cases[i].twist == SP_TWIST_SHADOW ? 9 : 5;
      rules->goal.clear = TRUE;
      sp_rules_add_twist (rules, cases[i].twist);
      solution = solve (rules, (SpSolverBudget){ .states = 20000 });
      g_assert_nonnull (solution->moves);
      g_assert_cmpuint (strlen (solution->moves), <=, cases[i].most_moves);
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
  g_test_add_func ("/solver/odd-and-even", test_odd_and_even);
  g_test_add_func ("/solver/dead-ends-that-a-twist-opens", test_dead_ends_that_a_twist_opens);
  g_test_add_func ("/solver/threads", test_threads);
  g_test_add_func ("/solver/stops", test_stops);
  return g_test_run ();
}
