/* The gravity solver against plain breadth-first search, and within its budgets. */

#include "bot/gravity/sp-gravity-solver.h"
#include "engine/sp-line.h"
#include "support/sp-test-gravity.h"

#define NO_LINE 0
#define TOO_LARGE G_MAXUINT

/* The length of a shortest line. It has no bound, and tells like pieces apart. */
static guint
brute_force (const SpGravityState *start, guint max_positions)
{
  gsize size = start->level->position_words * sizeof (guint64);
  g_autoptr (SpGravityState) state = sp_gravity_state_new (start->level);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  g_autoptr (GPtrArray) queue = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree guint64 *position = g_malloc (size);
  guint layer_end = 0;
  guint depth = 0;

  sp_gravity_state_pack (start, position);
  g_ptr_array_add (queue, g_bytes_new (position, size));
  for (guint i = 0; i < queue->len; i++)
    {
      if (queue->len > max_positions)
        return TOO_LARGE;
      if (i == layer_end)
        {
          layer_end = queue->len;
          depth++;
        }
      for (guint move = 0; move < start->level->n_snakes * SP_N_DIRECTIONS; move++)
        {
          SpGravityOutcome outcome;
          GBytes *child;

          sp_gravity_state_load (state, g_bytes_get_data (queue->pdata[i], NULL));
          outcome = sp_gravity_state_move (state, move / 4, move % 4, NULL);
          if (outcome == SP_GRAVITY_WON)
            return depth;
          if (outcome != SP_GRAVITY_SETTLED)
            continue;

          sp_gravity_state_pack (state, position);
          child = g_bytes_new (position, size);
          if (g_hash_table_contains (seen, child))
            g_bytes_unref (child);
          else
            {
              g_hash_table_add (seen, child);
              g_ptr_array_add (queue, child);
            }
        }
    }
  return NO_LINE;
}

static void
test_against_brute_force (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_boards = g_test_thorough () ? 200000 : 6000;
  guint n_solved = 0;
  guint n_unsolvable = 0;

  for (guint i = 0; i < n_boards; i++)
    {
      g_autofree char *text = NULL;
      g_autoptr (SpGravityState) state = sp_test_gravity_new_random (random, &text);
      g_autoptr (SpSolution) solution = NULL;
      guint shortest;

      if (sp_gravity_state_settle (state, NULL) != SP_GRAVITY_SETTLED
          || (shortest = brute_force (state, 600)) == TOO_LARGE)
        continue;

      solution = sp_gravity_solve (state, &(SpSolverBudget){ 0 }, &(SpGravityLimits){ 0 });
      if (shortest != sp_line_count_moves (solution->moves))
        g_error ("%s takes %u moves, not %s", text, shortest, solution->moves);
      g_assert_cmpint (solution->verdict, ==,
                       shortest == NO_LINE ? SP_VERDICT_UNSOLVABLE : SP_VERDICT_SOLVED);
      if (shortest != NO_LINE)
        g_assert_cmpint (sp_test_gravity_play (state, solution->moves), ==, SP_GRAVITY_WON);
      n_solved += shortest != NO_LINE;
      n_unsolvable += shortest == NO_LINE;
    }
  g_test_message ("%u solved, %u unsolvable", n_solved, n_unsolvable);
  g_assert_cmpuint (n_solved, >, 1000);
  g_assert_cmpuint (n_unsolvable, >, 1000);
}

/* Large enough for many batches. */
static SpGravityState *
new_tower (void)
{
  SpGravityState *state = sp_test_gravity_new (
      "........X ......... ......... ......... ..@.o.@.. #########", "LL,RR", NULL);

  g_assert_cmpint (sp_gravity_state_settle (state, NULL), ==, SP_GRAVITY_SETTLED);
  return state;
}

static SpVerdict
get_verdict (SpSolverBudget budget, SpGravityLimits limits)
{
  g_autoptr (SpGravityState) state = new_tower ();
  g_autoptr (SpSolution) solution = sp_gravity_solve (state, &budget, &limits);

  return solution->verdict;
}

static void
test_threads (void)
{
  g_autoptr (SpGravityState) state = sp_test_gravity_new (
      "......X.. ......... ......... ......... ..@.@.@.. ##.###.##", "LL,L,RR", NULL);
  g_autoptr (SpSolution) alone = NULL;

  sp_gravity_state_settle (state, NULL);
  alone = sp_gravity_solve (state, &(SpSolverBudget){ .n_threads = 1 }, &(SpGravityLimits){ 0 });
  g_assert_cmpuint (alone->states, >, 10000);
  for (guint n = 2; n <= 5; n += 3)
    {
      g_autoptr (SpSolution) shared =
          sp_gravity_solve (state, &(SpSolverBudget){ .n_threads = n }, &(SpGravityLimits){ 0 });

      g_assert_cmpstr (shared->moves, ==, alone->moves);
      g_assert_cmpuint (shared->states, ==, alone->states);
    }
}

static void
test_move_limit (void)
{
  g_autoptr (SpGravityState) state = sp_test_gravity_new ("..... a.@.X #####", "L", NULL);

  sp_gravity_state_settle (state, NULL);
  for (guint n = brute_force (state, 1000), allowed = n - 1; allowed <= n; allowed++)
    {
      g_autoptr (SpSolution) solution = sp_gravity_solve (
          state, &(SpSolverBudget){ 0 }, &(SpGravityLimits){ .max_moves = allowed });

      g_assert_cmpint (solution->verdict, ==,
                       allowed < n ? SP_VERDICT_UNSOLVABLE : SP_VERDICT_SOLVED);
    }
}

static gboolean
has_got_far (gpointer data)
{
  return *(guint *) data >= 12;
}

static void
note_progress (guint done, guint total, gpointer data)
{
  g_assert_cmpuint (done, >=, *(guint *) data);
  *(guint *) data = done;
}

static void
test_giving_up (void)
{
  guint progress = 0;
  SpWatcher watcher = { has_got_far, note_progress, &progress };

  g_assert_cmpint (get_verdict ((SpSolverBudget){ .states = 100 }, (SpGravityLimits){ 0 }), ==,
                   SP_VERDICT_UNKNOWN);
  g_assert_cmpint (get_verdict ((SpSolverBudget){ 0 }, (SpGravityLimits){ .max_bytes = 100000 }),
                   ==, SP_VERDICT_UNKNOWN);
  g_assert_cmpint (get_verdict ((SpSolverBudget){ .watcher = &watcher }, (SpGravityLimits){ 0 }),
                   ==, SP_VERDICT_UNKNOWN);
  g_assert_cmpuint (progress, ==, 12);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/gravity-solver/against-brute-force", test_against_brute_force);
  g_test_add_func ("/gravity-solver/threads", test_threads);
  g_test_add_func ("/gravity-solver/move-limit", test_move_limit);
  g_test_add_func ("/gravity-solver/giving-up", test_giving_up);
  return g_test_run ();
}
