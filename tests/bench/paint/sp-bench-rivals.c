/* The game beside GNOME Nibbles, and beside an empty window, which is the least that it could cost.
 */

#include "bench/paint/sp-bench.h"

#include <signal.h>
#include <stdio.h>

#define NIBBLES_PATH "/usr/games/gnome-nibbles"
#define NIBBLES_COUNTDOWN_MS 5000
#define N_PLAY_ROUNDS 5
#define SETTLE_MS 1000
#define LAUNCH_PATIENCE_MS 30000

typedef enum
{
  OURS,
  EMPTY,
  NIBBLES,
  N_PROGRAMS
} Program;

static char *
locate (Program program)
{
  if (program == OURS)
    return g_test_build_filename (G_TEST_BUILT, "..", "src", "serpents-path", NULL);
  if (program == EMPTY)
    return g_test_build_filename (G_TEST_BUILT, "bench", "paint", "empty-window", NULL);
  return g_strdup (NIBBLES_PATH);
}

/* Returns how many of the programs there are. */
static Program
print_heading (void)
{
  gboolean found = g_file_test (NIBBLES_PATH, G_FILE_TEST_IS_EXECUTABLE);

  printf ("%-30s %8s %8s %s\n", "", "ours", "empty",
          found ? " Nibbles  ratio  empty's" : " (install gnome-nibbles to compare)");
  return found ? N_PROGRAMS : NIBBLES;
}

static void
print_row (const char *what, const double values[N_PROGRAMS])
{
  printf ("%-30s %8.1f %8.1f", what, values[OURS], values[EMPTY]);
  if (values[NIBBLES] > 0)
    printf (" %8.1f %6.2f %8.2f", values[NIBBLES], values[OURS] / values[NIBBLES],
            values[EMPTY] / values[NIBBLES]);
  printf ("\n");
}

static GSubprocess *
spawn (SpTestApp *home, const char *const *argv)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);

  g_subprocess_launcher_setenv (launcher, "HOME", sp_test_app_get_home (home), TRUE);
  g_subprocess_launcher_unsetenv (launcher, "XDG_CONFIG_HOME");
  g_subprocess_launcher_unsetenv (launcher, "XDG_DATA_HOME");
  g_subprocess_launcher_unsetenv (launcher, "G_DEBUG");
  return sp_test_spawn (launcher, argv, SIGKILL);
}

static void
stop (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  sp_test_wait_until (sp_test_count_windows () == 0);
}

static int
get_pid (GSubprocess *process)
{
  return (int) g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10);
}

typedef struct
{
  GArray *mapped;
  GArray *painted;
  GArray *cpu;
} Launches;

static void
time_launch (SpTestApp *home, Program program, const Launches *launches)
{
  g_autofree char *path = locate (program);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process = spawn (home, (const char *[]){ path, NULL });

  for (; sp_test_count_windows () == 0; g_usleep (2000))
    g_assert_cmpfloat (sp_get_ms_since (start), <, LAUNCH_PATIENCE_MS);
  sp_samples_add (launches->mapped, sp_get_ms_since (start));
  for (; !sp_probe_title_is_painted (); g_usleep (2000))
    g_assert_cmpfloat (sp_get_ms_since (start), <, LAUNCH_PATIENCE_MS);
  sp_samples_add (launches->painted, sp_get_ms_since (start));
  sp_samples_add (launches->cpu, sp_probe_get_cpu_ms (get_pid (process)));
  stop (process);
}

/* The first launch, which fills the caches, does not count. */
static double
take_median (GArray *samples)
{
  g_autoptr (GArray) counted = g_array_remove_index (samples, 0);

  return sp_get_quantile (counted, 0.5);
}

void
sp_bench_launch (int seconds)
{
  g_autoptr (SpTestApp) home = sp_test_app_new ();
  Program n_programs = print_heading ();
  gint64 deadline = sp_in_seconds (seconds);
  Launches launches[N_PROGRAMS];
  double mapped[N_PROGRAMS] = { 0 };
  double painted[N_PROGRAMS] = { 0 };
  double cpu[N_PROGRAMS] = { 0 };
  guint n_rounds = 0;

  sp_test_app_set_setting (home, "home-page", "'path'");
  for (Program program = 0; program < n_programs; program++)
    launches[program] = (Launches){ sp_samples_new (), sp_samples_new (), sp_samples_new () };
  /* By turns, so that whatever else the machine is doing falls on all alike. */
  for (; n_rounds < 2 || g_get_monotonic_time () < deadline; n_rounds++)
    for (Program program = 0; program < n_programs; program++)
      time_launch (home, program, &launches[program]);
  for (Program program = 0; program < n_programs; program++)
    {
      mapped[program] = take_median (launches[program].mapped);
      painted[program] = take_median (launches[program].painted);
      cpu[program] = take_median (launches[program].cpu);
    }
  print_row ("launch to window, ms", mapped);
  print_row ("launch to first picture, ms", painted);
  print_row ("CPU until then, ms", cpu);
  printf ("  medians of %u launches\n", n_rounds - 1);
}

static SpPlayFigures
measure_rival (Program program, int seconds)
{
  g_autoptr (SpTestApp) home = sp_test_app_new ();
  g_autofree char *path = locate (program);
  g_autoptr (GSubprocess) process =
      spawn (home, (const char *[]){ path, "--mute", "--start", NULL });
  SpPlayFigures figures;

  sp_test_wait_until (sp_probe_title_is_painted ());
  sp_test_pass_time (program == NIBBLES ? NIBBLES_COUNTDOWN_MS : SETTLE_MS);
  figures = sp_bench_measure (get_pid (process), NULL, 0, seconds);
  stop (process);
  return figures;
}

static SpPlayFigures
measure_ours (int seconds)
{
  g_autoptr (SpTestApp) app = sp_bench_open (NULL, NULL, NULL);
  SpPlayFigures figures;

  sp_bench_load (app, "easy", SP_BENCH_SEED);
  figures =
      sp_bench_measure (sp_test_app_get_pid (app), sp_bench_get_easy (), SP_BENCH_SEED, seconds);
  g_assert_cmpstr (sp_test_app_query (app, "phase"), ==, "playing");
  return figures;
}

static void
print_medians (const char *what, double rounds[N_PLAY_ROUNDS][N_PROGRAMS])
{
  double medians[N_PROGRAMS];

  for (Program program = 0; program < N_PROGRAMS; program++)
    {
      g_autoptr (GArray) samples = sp_samples_new ();

      for (int round = 0; round < N_PLAY_ROUNDS; round++)
        sp_samples_add (samples, rounds[round][program]);
      medians[program] = sp_get_quantile (samples, 0.5);
    }
  print_row (what, medians);
}

void
sp_bench_cpu (int seconds)
{
  Program n_programs = print_heading ();
  double cpu[N_PLAY_ROUNDS][N_PROGRAMS] = { 0 };
  double memory[N_PLAY_ROUNDS][N_PROGRAMS] = { 0 };
  double frames[N_PLAY_ROUNDS][N_PROGRAMS] = { 0 };

  for (int round = 0; round < N_PLAY_ROUNDS; round++)
    {
      for (Program program = 0; program < n_programs; program++)
        {
          SpPlayFigures figures =
              program == OURS ? measure_ours (seconds) : measure_rival (program, seconds);

          cpu[round][program] = figures.cpu_percent;
          memory[round][program] = figures.pss_mib;
          frames[round][program] = figures.frames_a_second;
        }
      print_row ("  CPU in one round", cpu[round]);
    }
  print_medians ("CPU in play, % of a core", cpu);
  print_medians ("PSS in play, MiB", memory);
  print_medians ("frames a second", frames);
}
