/* The Path in the real window, with 200 stops and with 2,000: frames a second and CPU time a frame
 * while the map scrolls through new scenery, and the time from Next to a ready board. */

#include "bench/paint/sp-probe.h"
#include "content/sp-catalog.h"
#include "support/sp-test-files.h"
#include "window/sp-test-playing.h"

#define SCROLL_SECONDS 5
#define KEY_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
/* Within one world: from its last stop, Next leads to the map. */
#define N_NEXTS 10
#define REST_MS 1500
#define PATIENCE (30 * G_TIME_SPAN_SECOND)

/* Shares new stops out among the shipped worlds, in place of their own. */
static void
write_path (SpTestApp *app, guint n_stops)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  g_autoptr (SpCatalog) catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
  const GPtrArray *worlds = sp_catalog_get_worlds (catalog);
  g_autoptr (GString) text = g_string_new ("{'challenges': {\n");

  for (guint i = 0; i < n_stops; i++)
    g_string_append_printf (text,
                            "'my-%u': {'goal': {'clear': true}, 'solution': 'RR', 'speed': "
                            "{'on_key': true}, 'board': {'map': ['.......', '..>.a..', '.......'],"
                            " 'legend': {'a': 'regular'}}},\n",
                            i);
  g_string_append (text, "}, 'worlds': {");
  for (guint world = 0; world < worlds->len; world++)
    {
      g_string_append_printf (text, "'%s': {'open': true, 'stops': [",
                              ((const SpWorld *) worlds->pdata[world])->id);
      for (guint i = world * n_stops / worlds->len; i < (world + 1) * n_stops / worlds->len; i++)
        g_string_append_printf (text, "'my-%u', ", i);
      g_string_append (text, "]},\n");
    }
  g_strdelimit (g_string_append (text, "}}")->str, "'", '"');
  g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "path.json", text->str));
}

static void
rest (void)
{
  sp_test_pass_time (REST_MS);
  sp_test_sync ();
}

static void
measure_scrolling (SpTestApp *app)
{
  int pid = sp_test_app_get_pid (app);
  double cpu_before = sp_probe_get_cpu_ms (pid);
  gint64 start = g_get_monotonic_time ();
  guint n_frames = 0;

  sp_probe_reset_frames ();
  for (gint64 next = start; next < start + SCROLL_SECONDS * G_TIME_SPAN_SECOND;)
    {
      sp_probe_tap ("Right");
      next += KEY_INTERVAL;
      n_frames += sp_probe_count_frames (next);
    }
  g_print ("  scrolling: %.1f frames a second, %.1f ms of CPU a frame\n",
           (double) n_frames / SCROLL_SECONDS, (sp_probe_get_cpu_ms (pid) - cpu_before) / n_frames);
}

static void
measure_next (SpTestApp *app)
{
  g_autoptr (GArray) waits = g_array_new (FALSE, FALSE, sizeof (double));

  sp_test_press ("Home Return");
  for (guint i = 0; i < N_NEXTS; i++)
    {
      gint64 started;
      double wait;

      sp_test_steer ("RR");
      sp_test_wait_for_result (app);
      rest ();
      sp_probe_reset_frames ();
      started = g_get_monotonic_time ();
      sp_probe_tap ("Return");
      /* The first frame may show only the pressed button, so the board is asked for too. */
      while (!g_str_equal (sp_test_app_query (app, "phase"), "ready"))
        g_assert_cmpint (g_get_monotonic_time (), <, started + PATIENCE);
      g_assert_cmpint (sp_probe_wait_for_frame (started + PATIENCE), !=, 0);
      sp_test_sync ();
      wait = (double) (g_get_monotonic_time () - started) / G_TIME_SPAN_MILLISECOND;
      g_array_append_val (waits, wait);
    }
  g_print ("  Next to a ready board: median %.0f ms, worst %.0f\n", sp_get_quantile (waits, 0.5),
           sp_get_quantile (waits, 1));
}

static void
measure_path (guint n_stops)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  write_path (app, n_stops);
  sp_test_app_set_setting (app, "home-page", "'path'");
  sp_test_app_launch (app, NULL);
  g_assert_cmpint (sp_test_app_query_int (app, "problems"), ==, 0);
  /* The map stands still for its first few stops, which are left of the middle. */
  sp_test_press ("Page_Down");
  rest ();

  g_print ("With %u stops\n", n_stops);
  measure_scrolling (app);
  measure_next (app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  measure_path (200);
  measure_path (2000);
  return 0;
}
