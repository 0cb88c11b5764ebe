/* The parts of the window benchmark, and what they share. */

#pragma once

#include "bench/paint/sp-probe.h"
#include "engine/sp-rules.h"
#include "window/harness/sp-test-window.h"

/* Nibbles' own, as it comes. */
#define SP_BENCH_WIDTH 740
#define SP_BENCH_HEIGHT 686
#define SP_BENCH_SEED 1

/* @seconds is how long each of its measurements takes. */
typedef void SpBenchPart (int seconds);
SpBenchPart sp_bench_launch, sp_bench_cpu, sp_bench_twists, sp_bench_crowd;

typedef struct
{
  double cpu_percent;
  double pss_mib;
  double frames_a_second;
} SpPlayFigures;

/* The game on the Path, as a player opens it. @preset, if not NULL, is the JSON of the preset
 * my-bench. @setting, if not NULL, is the key of a switch, and @value its state. */
SpTestApp *sp_bench_open (const char *preset, const char *setting, const char *value);
/* Goes on to a run, and leaves it ready. */
void sp_bench_load (SpTestApp *app, const char *id, guint32 seed);
/* Starts that run, and steers it with real keys. Returns how many frames it saw. */
guint sp_bench_play (const SpRules *rules, guint32 seed, gint64 deadline);
/* Measures that; or with NULL for @rules, whatever the program does by itself. */
SpPlayFigures sp_bench_measure (int pid, const SpRules *rules, guint32 seed, int seconds);

const SpRules *sp_bench_get_easy (void);
