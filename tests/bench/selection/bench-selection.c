/* Challenge Selection in the real window, with the shipped challenges and with 10,000 more: the
 * time from a key to the next frame, and the CPU time that the program spends until it rests. Also
 * what it costs the window when a file is saved among so many. */

#include "bench/paint/sp-probe.h"
#include "support/sp-test-files.h"
#include "window/harness/sp-test-window.h"

#define N_CHALLENGES 10000
#define N_CATEGORIES 40
#define N_SAVES 6
#define REST_MS 250
#define PATIENCE (30 * G_TIME_SPAN_SECOND)

static void
write_challenges (SpTestApp *app, guint count, const char *more)
{
  g_autoptr (GString) text = g_string_new ("{\"challenges\": {\n");

  for (guint i = 0; i < count; i++)
    g_string_append_printf (
        text,
        "\"my-%u\": {\"name\": \"Trail %u\", \"description\": \"Eat the apple at the end of the "
        "lane.\", "
        "\"category\": \"set-%u\", \"goal\": {\"clear\": true}, \"solution\": \"RRRR\", \"board\": "
        "{\"map\": [\".......\", \"..>...a\", \".......\"], \"legend\": {\"a\": \"regular\"}}},\n",
        i, i, i % N_CATEGORIES);
  g_string_append_printf (text, "}%s}", more);
  g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "many.json", text->str));
}

/* Fades would add their frames to each cost. */
static void
switch_off_animations (SpTestApp *app)
{
  g_free (sp_test_write_file (sp_test_app_get_home (app), "config/gtk-4.0/settings.ini",
                              "[Settings]\ngtk-enable-animations=false\n"));
}

/* Long enough for a search that waits for the typing to stop. */
static void
rest (void)
{
  sp_test_sync ();
  sp_test_pass_time (REST_MS);
  sp_test_sync ();
}

static void
measure (SpTestApp *app, const char *what, const char *keys, guint rounds)
{
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));
  int pid = sp_test_app_get_pid (app);
  guint n_keys = g_strv_length (names);

  rest ();
  for (guint i = 0; i < rounds * n_keys; i++)
    {
      double cpu_before = sp_probe_get_cpu_ms (pid);
      double wait, cost;
      gint64 started, shown;

      sp_probe_reset_frames ();
      started = g_get_monotonic_time ();
      sp_probe_tap (names[i % n_keys]);
      shown = sp_probe_wait_for_frame (started + PATIENCE);
      g_assert_cmpint (shown, !=, 0);
      rest ();

      wait = (double) (shown - started) / G_TIME_SPAN_MILLISECOND;
      cost = sp_probe_get_cpu_ms (pid) - cpu_before;
      g_array_append_val (waits, wait);
      g_array_append_val (costs, cost);
    }
  g_print ("  %-16s %7.1f %7.1f %7.1f %7.1f\n", what, sp_get_quantile (waits, 0.5),
           sp_get_quantile (waits, 1), sp_get_quantile (costs, 0.5), sp_get_quantile (costs, 1));
}

static double
get_main_thread_cpu_ms (SpTestApp *app)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/schedstat", sp_test_app_get_pid (app));
  g_autofree char *text = sp_test_read_file (path);

  return g_ascii_strtod (text, NULL) / 1e6;
}

/* All that the main thread does about a save, drawing included, which no stall can be longer than.
 * Every other save has an unknown key, so the count of problems shows when it has been read. */
static void
measure_saves (SpTestApp *app, const char *what, guint n_in_file)
{
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < N_SAVES; i++)
    {
      guint n_problems = 1 - i % 2;
      double before, cost;

      rest ();
      before = get_main_thread_cpu_ms (app);
      if (n_in_file > 0)
        write_challenges (app, n_in_file, n_problems > 0 ? ", \"odd\": 1" : "");
      else
        g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "one.json",
                                    n_problems > 0 ? "{\"challenges\": {\"my-one\": {\"odd\": 1}}}"
                                                   : "{}"));
      do
        rest ();
      while (sp_test_app_query_int (app, "problems") != n_problems);
      rest ();
      cost = get_main_thread_cpu_ms (app) - before;
      g_array_append_val (costs, cost);
    }
  g_print ("  %-32s %7.1f %7.1f\n", what, sp_get_quantile (costs, 0.5), sp_get_quantile (costs, 1));
}

static void
measure_saves_on (const char *page, const char *keys)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *setting = g_strdup_printf ("'%s'", page);

  write_challenges (app, N_CHALLENGES, "");
  switch_off_animations (app);
  sp_test_app_set_setting (app, "home-page", setting);
  sp_test_app_launch (app, NULL);
  if (keys != NULL)
    sp_test_press (keys);

  g_print ("A save on %s, in ms of the main thread's CPU (median, most)\n",
           keys != NULL ? "the list" : page);
  measure_saves (app, "a small file beside 10,000", 0);
  measure_saves (app, "the file that holds them", N_CHALLENGES);
}

static void
measure_list (guint n_added)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  write_challenges (app, n_added, "");
  switch_off_animations (app);
  sp_test_app_launch (app, NULL);
  g_assert_cmpint (sp_test_app_query_int (app, "problems"), ==, 0);
  sp_test_press ("End k k k");

  g_print ("With %u added, in ms: to the frame (median, most), then CPU (median, most)\n", n_added);
  measure (app, "open", "Return", 1);
  g_assert_cmpstr (sp_test_app_query (app, "screen"), ==, "challenge-selection");
  measure (app, "move a row", "j", 20);
  measure (app, "jump to an end", "End Home", 3);
  sp_test_press ("slash");
  measure (app, "search", "t r a BackSpace BackSpace BackSpace", 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  measure_saves_on ("path", NULL);
  measure_saves_on ("create", NULL);
  measure_saves_on ("quick-play", "End k k k Return");
  measure_list (0);
  measure_list (N_CHALLENGES);
  return 0;
}
