/* The gravity solver on searches of three kinds, on one core and on all. */

#include "bot/gravity/sp-gravity-solver.h"
#include "support/sp-test-gravity.h"

#include <time.h>

#define MAX_STATES 2000000

static const struct
{
  const char *name;
  const char *rows;
  const char *bodies;
} levels[] = {
  { "three snakes",
    "...........X ............ ............ ............ ........#... ............ "
    "..@..@..@... ####.####.## ............",
    "LL,LL,RR" },
  { "crates and food",
    ".X........... ............. ............. .......a..... ............. ...AA...o.... "
    "..@.A...o.@.a ##########^## .............",
    "LL,RR" },
  { "portals and doors",
    "X.d.......... ###......k... ............. .....1....... ............. ..@.o...@..1. "
    "#####%##.#### .............",
    "LL,RR" },
};

static void
time_search (const char *name, const SpGravityState *state, guint n_threads)
{
  gint64 start = g_get_monotonic_time ();
  clock_t cpu_start = clock ();
  g_autoptr (SpSolution) solution =
      sp_gravity_solve (state, &(SpSolverBudget){ .states = MAX_STATES, .n_threads = n_threads },
                        &(SpGravityLimits){ 0 });
  double cpu = (double) (clock () - cpu_start) / CLOCKS_PER_SEC;

  g_print (
      "%-18s %2u threads  %-10s %8u states  %5.2f s of CPU  %5.2f s in all  %4.0f ns a state\n",
      name, n_threads, sp_verdict_to_nick (solution->verdict), (guint) solution->states, cpu,
      (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC,
      cpu * 1e9 / (double) solution->states);
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      g_autoptr (SpGravityState) state =
          sp_test_gravity_new (levels[i].rows, levels[i].bodies, NULL);

      if (sp_gravity_state_settle (state, NULL) != SP_GRAVITY_SETTLED)
        return 1;
      time_search (levels[i].name, state, 1);
      time_search (levels[i].name, state, g_get_num_processors ());
    }
  return 0;
}
