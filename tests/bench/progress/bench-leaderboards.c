/* Opening Leaderboards in the real window, with no boards and with ten years of daily challenges:
 * the CPU time that the program spends from the key until it rests. */

#include "bench/paint/sp-probe.h"
#include "support/sp-test-files.h"
#include "window/harness/sp-test-window.h"
#include "json/sp-json-io.h"

#define N_BOARDS 3650
#define ENTRIES_A_BOARD 2
#define N_LAUNCHES 3
#define REST_MS 400

static void
write_board (SpTestApp *app, guint number)
{
  g_autoptr (GDateTime) first = g_date_time_new_utc (2030, 1, 1, 12, 0, 0);
  g_autoptr (GDateTime) date = g_date_time_add_days (first, (int) number);
  g_autofree char *day = g_date_time_format (date, "%F");
  g_autofree char *id = g_strconcat ("daily-", day, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, id, -1);
  g_autofree char *name = g_strdup_printf ("%.16s-%.16s", digest, digest + 16);
  g_autofree char *path =
      g_strdup_printf ("%s/boards/%s.json", sp_test_app_get_data_folder (app), name);
  g_autofree char *spare = g_strconcat (path, ".bak", NULL);
  g_autoptr (GString) text = g_string_new ("{\"version\":1,\"scores\":[");

  for (guint i = 0; i < ENTRIES_A_BOARD; i++)
    g_string_append_printf (
        text,
        "%s{\"id\":\"20300101-120000-%016x\",\"serial\":%u,\"difficulty\":\"%s\","
        "\"difficulty_name\":\"Daily %s\",\"kind\":\"challenge\",\"fingerprint\":\"%.16s\","
        "\"name\":\"Ann\",\"date\":\"%sT12:00:00+02:00\",\"score\":50,\"length\":8,\"won\":true,"
        "\"cause\":\"goal\",\"ticks\":%u,\"time_us\":9000000,\"board\":\"%s\"}",
        i > 0 ? "," : "", number * ENTRIES_A_BOARD + i, number * ENTRIES_A_BOARD + i + 1, id, day,
        digest + 16, day, 60 + i, name);
  g_string_append (text, "]}\n");
  g_assert_true (sp_write_unsynced (path, text->str, text->len, NULL));
  g_assert_true (sp_write_unsynced (spare, text->str, text->len, NULL));
}

/* Returns the CPU time so far, once it has stopped growing. */
static double
rest (SpTestApp *app)
{
  double spent = 0;
  double before;

  do
    {
      before = spent;
      sp_test_pass_time (REST_MS);
      spent = sp_probe_get_cpu_ms (sp_test_app_get_pid (app));
    }
  while (spent - before > 1);
  return spent;
}

static void
measure (guint n_boards)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 0; i < n_boards; i++)
    write_board (app, i);
  g_free (sp_test_write_file (sp_test_app_get_home (app), "config/gtk-4.0/settings.ini",
                              "[Settings]\ngtk-enable-animations=false\n"));
  /* With a screen reader's bus, GTK would describe each row to it. */
  sp_test_app_setenv (app, "GTK_A11Y", "none");
  for (guint i = 0; i < N_LAUNCHES; i++)
    {
      double cost;

      sp_test_app_launch (app, NULL);
      cost = rest (app);
      sp_test_press ("ctrl+l");
      cost = rest (app) - cost;
      g_array_append_val (costs, cost);
      sp_test_app_quit (app);
    }
  g_print ("%4u boards: median %.0f ms of CPU, most %.0f\n", n_boards, sp_get_quantile (costs, 0.5),
           sp_get_quantile (costs, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();

  measure (0);
  measure (N_BOARDS);
  return 0;
}
