/* The real window beside GNOME Nibbles, on one X server with no GPU, both as they come. */

#include "bench/paint/sp-probe.h"
#include "engine/sp-mechanic.h"
#include "paint/sp-test-picture.h"
#include "support/sp-test-files.h"
#include "support/sp-test-pilot.h"
#include "window/harness/sp-test-window.h"

#include <signal.h>
#include <stdio.h>

#define NIBBLES "/usr/games/gnome-nibbles"
#define NIBBLES_COUNTDOWN_MS 5000
#define LAUNCHES 11
#define SETTLE_MS 3000
/* GLib lets a worker thread go after 15 seconds with nothing to do. */
#define THREADS_END_MS 17000
#define KEY_PRESSES 60
#define SEED 1
#define TRIES 3
#define SMOOTH_FRAMES 54

static int seconds = 20;
static int soak_seconds = 30;
static char *only;
/* Nibbles' own, where it is installed. */
static int window_width = 740;
static int window_height = 686;
/* What the bot plays. */
static const SpRules *played_rules;
static guint32 played_seed = SEED;

typedef struct
{
  double cpu_percent;
  double pss_mib;
  double frames_a_second;
} Figures;

static gint64
in_seconds (double from_now)
{
  return g_get_monotonic_time () + (gint64) (from_now * G_USEC_PER_SEC);
}

static double
get_ms_since (gint64 time)
{
  return (double) (g_get_monotonic_time () - time) / 1000;
}

static GArray *
new_samples (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

static void
add_sample (GArray *samples, double value)
{
  g_array_append_val (samples, value);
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

static void
time_launch (SpTestApp *home, const char *program, GArray *mapped, GArray *painted)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process = spawn (home, (const char *[]){ program, NULL });

  for (; sp_test_count_windows () == 0; g_usleep (2000))
    g_assert_cmpfloat (get_ms_since (start), <, 30000);
  add_sample (mapped, get_ms_since (start));
  for (; !sp_probe_title_is_painted (); g_usleep (2000))
    g_assert_cmpfloat (get_ms_since (start), <, 30000);
  add_sample (painted, get_ms_since (start));
  stop (process);
}

/* The first launch, which fills the caches, does not count. */
static double
get_usual_launch (GArray *samples)
{
  return samples->len > 0 ? sp_get_quantile (g_array_remove_index (samples, 0), 0.5) : 0;
}

typedef guint Player (gint64 deadline);

/* @play returns how many frames it saw. */
static void
measure_play (int pid, Player *play, Figures *figures)
{
  double cpu_before = sp_probe_get_cpu_ms (pid);
  gint64 start = g_get_monotonic_time ();
  guint n_frames;

  sp_probe_reset_frames ();
  n_frames = play (in_seconds (seconds));
  figures->frames_a_second = 1000 * n_frames / get_ms_since (start);
  figures->cpu_percent = 100 * (sp_probe_get_cpu_ms (pid) - cpu_before) / get_ms_since (start);
  figures->pss_mib = sp_probe_get_pss_mib (pid);
}

static void
measure_nibbles (Figures *figures)
{
  g_autoptr (SpTestApp) home = sp_test_app_new ();
  g_autoptr (GSubprocess) process =
      spawn (home, (const char *[]){ NIBBLES, "--mute", "--start", NULL });

  sp_test_wait_until (sp_test_count_windows () > 0);
  sp_test_pass_time (NIBBLES_COUNTDOWN_MS);
  sp_test_get_window_size (&window_width, &window_height);
  measure_play ((int) g_ascii_strtoll (g_subprocess_get_identifier (process), NULL, 10),
                sp_probe_count_frames, figures);
  stop (process);
}

/* @setting is the key of a switch, and @value its state. */
static SpTestApp *
launch_easy (const char *setting, const char *value)
{
  SpTestApp *app = sp_test_app_new ();

  if (setting != NULL)
    sp_test_app_set_setting (app, setting, value);
  sp_test_app_launch (app, "--play", "easy", "--seed", G_STRINGIFY (SEED), NULL);
  sp_test_resize_window (window_width, window_height);
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_pass_time (SETTLE_MS / 3);
  return app;
}

/* Asking the game how it stands would cost it time, so a bot plays a copy, and presses each key
 * half a tick before it is due. */
static guint
play_with_keys (gint64 deadline)
{
  static const char *const keys[SP_N_DIRECTIONS] = { "Up", "Right", "Down", "Left" };
  g_autoptr (SpGame) game = sp_game_new (played_rules, played_seed, SP_ASSIST_NONE);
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

static void
print_row (const char *what, double ours, double theirs)
{
  if (theirs > 0)
    printf ("%-34s %8.1f %8.1f %6.2f\n", what, ours, theirs, ours / theirs);
  else
    printf ("%-34s %8.1f\n", what, ours);
}

static gboolean
has_nibbles (void)
{
  gboolean found = g_file_test (NIBBLES, G_FILE_TEST_IS_EXECUTABLE);

  printf ("%-34s %8s %s\n", "", "ours",
          found ? " Nibbles  ratio" : " (install gnome-nibbles to compare)");
  return found;
}

static void
compare_launch (void)
{
  g_autofree char *program =
      g_test_build_filename (G_TEST_BUILT, "..", "src", "serpents-path", NULL);
  g_autoptr (SpTestApp) home = sp_test_app_new ();
  g_autoptr (GArray) our_maps = new_samples ();
  g_autoptr (GArray) our_paints = new_samples ();
  g_autoptr (GArray) their_maps = new_samples ();
  g_autoptr (GArray) their_paints = new_samples ();
  gboolean compared = has_nibbles ();

  sp_test_app_set_setting (home, "home-page", "'path'");
  /* By turns, so that whatever else the machine is doing falls on both alike. */
  for (int i = 0; i <= LAUNCHES; i++)
    {
      time_launch (home, program, our_maps, our_paints);
      if (compared)
        time_launch (home, NIBBLES, their_maps, their_paints);
    }
  print_row ("launch to window, ms", get_usual_launch (our_maps), get_usual_launch (their_maps));
  print_row ("launch to first picture, ms", get_usual_launch (our_paints),
             get_usual_launch (their_paints));
}

static void
compare_play (void)
{
  g_autoptr (SpTestApp) app = NULL;
  Figures ours = { 0 };
  Figures theirs = { 0 };

  if (has_nibbles ())
    measure_nibbles (&theirs);
  app = launch_easy (NULL, NULL);
  played_rules = sp_catalog_find_rules (sp_test_get_catalog (), "easy");
  measure_play (sp_test_app_get_pid (app), play_with_keys, &ours);
  g_assert_cmpstr (sp_test_app_query (app, "phase"), ==, "playing");

  print_row ("CPU in play, % of a core", ours.cpu_percent, theirs.cpu_percent);
  print_row ("PSS in play, MiB", ours.pss_mib, theirs.pss_mib);
  print_row ("frames a second", ours.frames_a_second, theirs.frames_a_second);
  printf ("  over %d s of Easy at %d×%d, scoring %s\n", seconds, window_width, window_height,
          sp_test_app_query (app, "game.snakes.0.score"));
}

/* The first on which the bot lasts. */
static guint32
find_lasting_seed (const SpRules *rules)
{
  for (guint32 seed = SEED;; seed++)
    {
      g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
      g_autoptr (SpTestPilot) pilot = sp_test_pilot_new (game);

      while (game->status == SP_STATUS_PLAYING)
        {
          if (game->elapsed_us > (guint64) (seconds + 2) * G_USEC_PER_SEC)
            return seed;
          sp_game_steer (game, 0, sp_game_get_key (game, 0, sp_test_pilot_choose (pilot, game)));
          sp_game_tick (game);
        }
    }
}

/* Easy with one twist, or with none for 0. FALSE if a key came late and lost the run. */
static gboolean
play_twist (SpMechanicId twist, Figures *figures)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (SpRules) rules =
      sp_rules_copy (sp_catalog_find_rules (sp_test_get_catalog (), "easy"));
  g_autofree char *twists =
      twist != 0 ? g_strdup_printf ("\"%s\": true", sp_mechanics[twist]->id) : g_strdup ("");
  g_autofree char *content = g_strdup_printf (
      "{ \"version\": 1, \"difficulties\": { \"my-twist\": { \"extends\": \"easy\", "
      "\"twists\": { %s } } } }",
      twists);
  g_autofree char *seed = NULL;

  if (twist != 0)
    sp_rules_add_twist (rules, twist);
  played_rules = rules;
  played_seed = find_lasting_seed (rules);
  seed = g_strdup_printf ("%u", played_seed);
  g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "twist.json", content));
  sp_test_app_launch (app, "--play", "my-twist", "--seed", seed, NULL);
  sp_test_resize_window (window_width, window_height);
  sp_test_app_wait_for (app, "phase", "ready");
  sp_test_pass_time (SETTLE_MS / 3);
  measure_play (sp_test_app_get_pid (app), play_with_keys, figures);
  return g_str_equal (sp_test_app_query (app, "phase"), "playing");
}

/* A busy machine drops frames and keys, so it has a few tries. All zero if each run was lost. */
static Figures
measure_twist (SpMechanicId twist)
{
  Figures best = { 0 };
  Figures figures;

  for (int i = 0; i < TRIES && best.frames_a_second < SMOOTH_FRAMES; i++)
    if (play_twist (twist, &figures) && figures.frames_a_second > best.frames_a_second)
      best = figures;
  return best;
}

/* The ratio is of the CPU for each frame. */
static void
compare_twists (void)
{
  Figures plain = measure_twist (0);

  printf ("%-12s %8s %8s %s\n%-12s %8.1f %8.1f\n", "", "CPU, %", "frames/s", "to plain", "plain",
          plain.cpu_percent, plain.frames_a_second);
  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    if (twist != SP_TWIST_GRAVITY)
      {
        Figures twisted = measure_twist (twist);

        printf ("%-12s %8.1f %8.1f %8.2f\n", sp_mechanics[twist]->id, twisted.cpu_percent,
                twisted.frames_a_second,
                twisted.cpu_percent / twisted.frames_a_second
                    / (plain.cpu_percent / plain.frames_a_second));
        fflush (stdout);
      }
}

static void
report_idle (SpTestApp *app, const char *keys, const char *path, const char *state)
{
  g_autoptr (GHashTable) before = NULL;
  guint n_frames;

  sp_test_press (keys);
  sp_test_app_wait_for (app, path, state);
  sp_test_pass_time (THREADS_END_MS);
  before = sp_probe_read_threads (sp_test_app_get_pid (app));
  sp_probe_reset_frames ();
  n_frames = sp_probe_count_frames (in_seconds (seconds / 2.0));
  printf ("%-7s %zu wake-ups and %u frames in %d s\n", state,
          sp_probe_count_wakeups (sp_test_app_get_pid (app), before), n_frames, seconds / 2);
}

static void
measure_idle (void)
{
  g_autoptr (SpTestApp) app = launch_easy (NULL, NULL);

  report_idle (app, "Up", "phase", "ready");
  report_idle (app, "space p", "phase", "paused");
  sp_test_press ("p");
  sp_test_app_wait_for (app, "phase", "playing");
  report_idle (app, "Escape Escape", "phase", "over");
  report_idle (app, "Escape", "screen", "menu");
}

/* With animation off, each tick is one frame. Its lateness is against the earliest of them, so it
 * includes any unevenness in painting. */
static void
measure_ticks (void)
{
  g_autoptr (SpTestApp) app = launch_easy ("animations", "false");
  g_autoptr (GArray) offsets = new_samples ();
  gint64 interval = sp_test_app_query_int (app, "game.interval_us");
  gint64 first, last, deadline;

  sp_test_press ("space");
  sp_test_pass_time (SETTLE_MS / 3);
  sp_probe_reset_frames ();
  deadline = in_seconds (seconds);
  first = last = sp_probe_wait_for_frame (deadline);
  for (gint64 time = first; time != 0; time = sp_probe_wait_for_frame (deadline))
    {
      add_sample (offsets, (double) (time - first - offsets->len * interval) / 1000);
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
report_keys (const char *setting, const char *value, gboolean has_clock)
{
  g_autoptr (SpTestApp) app = launch_easy (setting, value);
  g_autoptr (GArray) delays = new_samples ();

  sp_test_press ("space");
  for (int i = 0; i < KEY_PRESSES; i++)
    {
      gint64 pressed, shown;

      if (has_clock)
        sp_probe_wait_for_frame (in_seconds (1));
      while (sp_probe_wait_for_frame (in_seconds (has_clock ? 0.03 : 0.1)) != 0)
        continue;
      pressed = g_get_monotonic_time ();
      sp_probe_tap (i % 2 == 0 ? "Down" : "Right");
      shown = sp_probe_wait_for_frame (in_seconds (1));
      g_assert_cmpint (shown, !=, 0);
      add_sample (delays, (double) (shown - pressed) / 1000);
    }
  printf ("key to changed frame, animation %s: median %.1f ms, worst %.1f ms\n",
          has_clock ? "off" : "on", sp_get_quantile (delays, 0.5), sp_get_quantile (delays, 1));
}

static void
measure_keys (void)
{
  report_keys ("animations", "false", TRUE);
  report_keys ("assist-on-key", "true", FALSE);
}

static void
measure_soak (void)
{
  g_autoptr (SpTestApp) app = launch_easy (NULL, NULL);
  guint n_runs = 0;

  printf ("PSS (and its anonymous part) over %d s of short runs, MiB:", soak_seconds);
  for (int sixth = 0; sixth < 6; sixth++)
    {
      for (gint64 deadline = in_seconds (soak_seconds / 6.0); g_get_monotonic_time () < deadline;
           n_runs++)
        {
          play_with_keys (in_seconds (1));
          sp_test_press ("Escape Escape");
          sp_test_app_wait_for (app, "phase", "over");
          sp_test_pass_time (SETTLE_MS / 10);
          sp_test_app_command (app, "Play", "easy");
        }
      printf (" %.1f (%.1f)", sp_probe_get_pss_mib (sp_test_app_get_pid (app)),
              sp_probe_get_anonymous_mib (sp_test_app_get_pid (app)));
    }
  printf ("; %u runs\n", n_runs);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    void (*run) (void);
  } parts[] = { { "launch", compare_launch }, { "play", compare_play }, { "idle", measure_idle },
                { "ticks", measure_ticks },   { "keys", measure_keys }, { "soak", measure_soak },
                { "twists", compare_twists } };
  const GOptionEntry options[] = {
    { "seconds", 0, 0, G_OPTION_ARG_INT, &seconds, "How long to measure play for", "20" },
    { "soak", 0, 0, G_OPTION_ARG_INT, &soak_seconds,
      "How many seconds of runs to watch memory over", "30" },
    { "only", 0, 0, G_OPTION_ARG_STRING, &only, "One part",
      "launch|play|idle|ticks|keys|soak|twists" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || seconds < 2 || soak_seconds < 6)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "That is too short to measure.");
      return 2;
    }

  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start_with_gl ();
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (only == NULL || g_str_equal (only, parts[i].name))
      {
        parts[i].run ();
        fflush (stdout);
      }
  return 0;
}
