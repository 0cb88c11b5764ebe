/* What libFuzzer and the seeded test both run. A target aborts when it finds a fault. */

#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  /* Adds sound inputs, as strings, to start from. */
  void (*add_seeds) (GPtrArray *seeds);
  /* Returns whether the input was accepted without complaint. */
  gboolean (*run) (const char *data, gsize length);
} SpFuzzTarget;

#define SP_N_FUZZ_TARGETS 4
extern const SpFuzzTarget sp_fuzz_targets[SP_N_FUZZ_TARGETS];

void sp_fuzz_add_save_seeds (GPtrArray *seeds);
gboolean sp_fuzz_run_save (const char *data, gsize length);

/* The game checks a replay for as long as that takes, which the fuzzer would take for a hang. */
gboolean sp_fuzz_claims_many_ticks (const char *data, gsize length);

/* Makes one small change, which more often than not leaves the text valid JSON. */
void sp_fuzz_mutate (GString *text, GRand *random);
