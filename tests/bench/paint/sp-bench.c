#include "bench/paint/sp-bench.h"

#include "paint/sp-test-picture.h"
#include "support/sp-test-files.h"
#include "support/sp-test-pilot.h"

#define SETTLE_MS 700

const SpRules *
sp_bench_get_easy (void)
{
  return sp_catalog_find_rules (sp_test_get_catalog (), "easy");
}

SpTestApp *
sp_bench_open (const char *preset, const char *setting, const char *value)
{
  SpTestApp *app = sp_test_app_new ();

  sp_test_app_set_setting (app, "home-page", "'path'");
  sp_test_app_set_setting (app, "window-width", G_STRINGIFY (SP_BENCH_WIDTH));
  sp_test_app_set_setting (app, "window-height", G_STRINGIFY (SP_BENCH_HEIGHT));
  if (setting != NULL)
    sp_test_app_set_setting (app, setting, value);
  if (preset != NULL)
    {
      g_autofree char *content =
          g_strdup_printf ("{ \"version\": 1, \"difficulties\": { \"my-bench\": %s } }", preset);

      g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "bench.json", content));
    }
  sp_test_app_launch (app, NULL);
  sp_test_wait_until (sp_probe_title_is_painted ());
  return app;
}

void
sp_bench_load (SpTestApp *app, const char *id, guint32 seed)
{
  g_autofree char *digits = g_strdup_printf ("%u", seed);

  g_assert_cmpint (sp_test_app_run (app, NULL, "--play", id, "--seed", digits, NULL), ==, 0);
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_pass_time (SETTLE_MS);
}

/* Asking the game how it stands would cost it time, so a bot plays a copy, and presses each key
 * half a tick before it is due. */
guint
sp_bench_play (const SpRules *rules, guint32 seed, gint64 deadline)
{
  static const char *const keys[SP_N_DIRECTIONS] = { "Up", "Right", "Down", "Left" };
  g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  g_autoptr (SpTestPilot) pilot = sp_test_pilot_new (game);
  gint64 start = g_get_monotonic_time ();
  guint n_frames = 0;

  sp_probe_tap ("space");
  while (g_get_monotonic_time () < deadline)
    {
      SpDirection direction = sp_game_get_key (game, 0, sp_test_pilot_choose (pilot, game));

      n_frames += sp_probe_count_frames (start + (gint64) game->elapsed_us
                                         + sp_game_get_interval_us (game) / 2);
      if (sp_game_steer (game, 0, direction))
        sp_probe_tap (keys[direction]);
      sp_game_tick (game);
    }
  return n_frames;
}

SpPlayFigures
sp_bench_measure (int pid, const SpRules *rules, guint32 seed, int seconds)
{
  double cpu_before = sp_probe_get_cpu_ms (pid);
  gint64 start = g_get_monotonic_time ();
  SpPlayFigures figures;
  guint n_frames;

  sp_probe_reset_frames ();
  n_frames = rules != NULL ? sp_bench_play (rules, seed, sp_in_seconds (seconds))
                           : sp_probe_count_frames (sp_in_seconds (seconds));
  figures.frames_a_second = 1000 * n_frames / sp_get_ms_since (start);
  figures.cpu_percent = 100 * (sp_probe_get_cpu_ms (pid) - cpu_before) / sp_get_ms_since (start);
  figures.pss_mib = sp_probe_get_pss_mib (pid);
  return figures;
}
