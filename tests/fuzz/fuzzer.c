/* libFuzzer's way in. SP_FUZZ_TARGET names the target, and its seeds go in SP_FUZZ_CORPUS. */

#include "fuzz/sp-fuzz.h"
#include "support/sp-test-files.h"

#include <stdint.h>
#include <string.h>

/* NOLINTBEGIN(readability-identifier-naming) */
int LLVMFuzzerInitialize (const int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed);
size_t LLVMFuzzerMutate (uint8_t *data, size_t size, size_t max_size);

static const SpFuzzTarget *target;

int
LLVMFuzzerInitialize (const int *argc, char ***argv)
{
  g_autoptr (GPtrArray) seeds = g_ptr_array_new_with_free_func (g_free);
  int n_arguments = 1;

  g_test_init (&n_arguments, &(char **){ (char *[]){ (*argv)[0], NULL } }, NULL);
  for (gsize i = 0; i < SP_N_FUZZ_TARGETS; i++)
    if (g_strcmp0 (g_getenv ("SP_FUZZ_TARGET"), sp_fuzz_targets[i].name) == 0)
      target = &sp_fuzz_targets[i];
  g_assert_nonnull (target);

  target->add_seeds (seeds);
  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *name = g_strdup_printf ("seed-%u", i);

      g_free (sp_test_write_file (g_getenv ("SP_FUZZ_CORPUS"), name, seeds->pdata[i]));
    }
  return 0;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  target->run ((const char *) data, size);
  return 0;
}

/* Half of the changes know about JSON, since most of libFuzzer's own stop at the syntax. */
size_t
LLVMFuzzerCustomMutator (uint8_t *data, size_t size, size_t max_size, unsigned int seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GString) text = g_string_new_len ((const char *) data, (gssize) size);

  if (g_rand_boolean (random))
    return LLVMFuzzerMutate (data, size, max_size);

  sp_fuzz_mutate (text, random);
  size = MIN (text->len, max_size);
  memcpy (data, text->str, size);
  return size;
}
/* NOLINTEND(readability-identifier-naming) */
