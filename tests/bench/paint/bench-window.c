/* The real window, under Openbox on an X server with no GPU. */

#include "bench/paint/sp-bench.h"

#include <stdio.h>
#include <stdlib.h>

#define SETTLE_MS 1000
/* Scroll bars fade out within this, and GLib's threads go back to their pool. */
#define CALM_MS 4000

static SpTestApp *
launch_easy (const char *setting, const char *value)
{
  SpTestApp *app = sp_bench_open (NULL, setting, value);

  sp_bench_load (app, "easy", SP_BENCH_SEED);
  return app;
}

static void
report_idle (SpTestApp *app, const char *where, int seconds)
{
  g_autoptr (GHashTable) before = NULL;
  guint n_frames;

  sp_test_pass_time (CALM_MS);
  before = sp_probe_read_threads (sp_test_app_get_pid (app));
  sp_probe_reset_frames ();
  n_frames = sp_probe_count_frames (sp_in_seconds (seconds));
  printf ("%-20s %zu wake-ups and %u frames in %d s\n", where,
          sp_probe_count_wakeups (sp_test_app_get_pid (app), before), n_frames, seconds);
  fflush (stdout);
}

static void
measure_idle (int seconds)
{
  /* Each goes on from the one before. */
  static const struct
  {
    const char *where;
    const char *keys;
    const char *path;
    const char *state;
  } places[] = {
    { "ready", "Up", "phase", "ready" },
    { "paused", "space p", "phase", "paused" },
    { "result", "p Escape Escape", "phase", "over" },
    { "Path", "Escape", "screen", "menu" },
    { "Quick Play", "alt+2", "screen", "menu" },
    { "Create", "alt+3", "screen", "menu" },
  };
  g_autoptr (SpTestApp) app = launch_easy (NULL, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      sp_test_press (places[i].keys);
      sp_test_app_wait_for (app, places[i].path, places[i].state);
      report_idle (app, places[i].where, seconds);
    }
}

/* With animation off, each tick is one frame. Its lateness is against the earliest of them, so it
 * includes any unevenness in painting. */
static void
measure_ticks (int seconds)
{
  g_autoptr (SpTestApp) app = launch_easy ("animations", "false");
  g_autoptr (GArray) offsets = sp_samples_new ();
  gint64 interval = sp_test_app_query_int (app, "game.interval_us");
  gint64 first, last, deadline;

  sp_test_press ("space");
  sp_test_pass_time (SETTLE_MS);
  sp_probe_reset_frames ();
  deadline = sp_in_seconds (seconds);
  first = last = sp_probe_wait_for_frame (deadline);
  for (gint64 time = first; time != 0; time = sp_probe_wait_for_frame (deadline))
    {
      sp_samples_add (offsets, (double) (time - first - offsets->len * interval) / 1000);
      last = time;
    }
  g_assert_cmpint (sp_test_app_query_int (app, "game.interval_us"), ==, interval);
  printf ("%u ticks: mean off by %.3f%%; ", offsets->len,
          100 * ((double) (last - first) / (offsets->len - 1) / (double) interval - 1));
  printf ("late by %.1f ms at the median, %.1f ms at 99%%\n",
          sp_get_quantile (offsets, 0.5) - sp_get_quantile (offsets, 0),
          sp_get_quantile (offsets, 0.99) - sp_get_quantile (offsets, 0));
}

/* A gliding snake changes every frame, key or no key. So each press comes while the board is still:
 * between two ticks without animation, and between two moves on a key with it. */
static void
report_keys (const char *setting, const char *value, gboolean has_clock, int seconds)
{
  g_autoptr (SpTestApp) app = launch_easy (setting, value);
  g_autoptr (GArray) delays = sp_samples_new ();

  sp_test_press ("space");
  for (gint64 deadline = sp_in_seconds (seconds); g_get_monotonic_time () < deadline;)
    {
      gint64 pressed, shown;

      if (has_clock)
        sp_probe_wait_for_frame (sp_in_seconds (1));
      while (sp_probe_wait_for_frame (sp_in_seconds (has_clock ? 0.03 : 0.1)) != 0)
        continue;
      pressed = g_get_monotonic_time ();
      sp_probe_tap (delays->len % 2 == 0 ? "Down" : "Right");
      shown = sp_probe_wait_for_frame (sp_in_seconds (1));
      g_assert_cmpint (shown, !=, 0);
      sp_samples_add (delays, (double) (shown - pressed) / 1000);
    }
  printf ("key to changed frame, animation %s: median %.1f ms, worst %.1f ms\n",
          has_clock ? "off" : "on", sp_get_quantile (delays, 0.5), sp_get_quantile (delays, 1));
}

static void
measure_keys (int seconds)
{
  report_keys ("animations", "false", TRUE, seconds);
  report_keys ("assist-on-key", "true", FALSE, seconds);
}

static void
measure_soak (int seconds)
{
  g_autoptr (SpTestApp) app = launch_easy (NULL, NULL);
  guint n_runs = 0;

  printf ("PSS (and its anonymous part) over %d s of short runs, MiB:", seconds);
  for (int sixth = 0; sixth < 6; sixth++)
    {
      for (gint64 deadline = sp_in_seconds (seconds / 6.0); g_get_monotonic_time () < deadline;
           n_runs++)
        {
          sp_bench_play (sp_bench_get_easy (), SP_BENCH_SEED, sp_in_seconds (1));
          sp_test_press ("Escape Escape");
          sp_test_app_wait_for (app, "phase", "over");
          sp_test_pass_time (SETTLE_MS / 3);
          sp_test_app_command (app, "Play", "easy");
        }
      printf (" %.1f (%.1f)", sp_probe_get_pss_mib (sp_test_app_get_pid (app)),
              sp_probe_get_anonymous_mib (sp_test_app_get_pid (app)));
    }
  printf ("; %u runs\n", n_runs);
}

static const struct
{
  const char *name;
  SpBenchPart *run;
  int seconds;
} parts[] = {
  { "launch", sp_bench_launch, 20 },
  { "play", sp_bench_cpu, 15 },
  { "crowd", sp_bench_crowd, 5 },
  /* GLib looks for a watched folder that is missing every four seconds. */
  { "idle", measure_idle, 5 },
  { "ticks", measure_ticks, 10 },
  { "keys", measure_keys, 5 },
  { "soak", measure_soak, 12 },
  { "twists", sp_bench_twists, 3 },
};

static gboolean
is_a_part (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (g_str_equal (name, parts[i].name))
      return TRUE;
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) only = NULL;
  int seconds = 0;
  const GOptionEntry options[] = {
    { "seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "How long each measurement takes", "N" },
    { "only", 0, 0, G_OPTION_ARG_STRING_ARRAY, &only, "A part to run; may be repeated",
      "launch|play|crowd|idle|ticks|keys|soak|twists" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  double load = 0;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return 2;
    }
  for (GStrv name = only; name != NULL && *name != NULL; name++)
    if (!is_a_part (*name))
      {
        g_printerr ("There is no part “%s”. See --help.\n", *name);
        return 2;
      }

  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start_managed ();
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (only == NULL || g_strv_contains ((const char *const *) only, parts[i].name))
      {
        getloadavg (&load, 1);
        printf ("\n%s, at a load of %.1f\n", parts[i].name, load);
        parts[i].run (seconds > 0 ? seconds : parts[i].seconds);
        fflush (stdout);
      }
  return 0;
}
