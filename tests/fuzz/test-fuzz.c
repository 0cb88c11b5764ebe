/* A short, seeded run of each fuzz target. build-aux/fuzz gives them to libFuzzer. */

#include "fuzz/sp-fuzz.h"

#include <string.h>

#define N_RUNS 80

static void
test_target (gconstpointer data)
{
  const SpFuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint n_accepted = 0;

  target->add_seeds (seeds);
  g_assert_true (seeds->len > 0);
  for (guint i = 0; i < seeds->len; i++)
    g_assert_true (target->run (seeds->pdata[i], strlen (seeds->pdata[i])));

  for (guint i = 0; i < N_RUNS; i++)
    {
      g_autoptr (GString) text = g_string_new (seeds->pdata[i % seeds->len]);

      for (guint n = 0; n <= i % 2; n++)
        sp_fuzz_mutate (text, random);
      n_accepted += target->run (text->str, text->len);
    }
  /* Both the refusals and the code behind them were reached. */
  g_assert_cmpuint (n_accepted, >, 0);
  g_assert_cmpuint (n_accepted, <, N_RUNS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < SP_N_FUZZ_TARGETS; i++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", sp_fuzz_targets[i].name, NULL);

      g_test_add_data_func (path, &sp_fuzz_targets[i], test_target);
    }
  return g_test_run ();
}
