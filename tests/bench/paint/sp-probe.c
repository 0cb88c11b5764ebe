#include "bench/paint/sp-probe.h"

#include "window/harness/sp-test-x11-private.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <string.h>
#include <time.h>

/* A frame may reach the screen in several pieces, none further apart than this. */
#define SAME_FRAME_US 5000
#define TITLE_ROW 24
#define TITLE_WIDTH 700

double
sp_probe_get_cpu_ms (int pid)
{
  struct timespec time;
  clockid_t clock;

  g_assert_cmpint (clock_getcpuclockid (pid, &clock), ==, 0);
  g_assert_no_errno (clock_gettime (clock, &time));
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static guint64
read_field (const char *path, const char *label)
{
  g_autofree char *text = NULL;
  const char *line;

  /* A thread may have ended since it was listed. */
  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  line = strstr (text, label);
  g_assert_nonnull (line);
  return g_ascii_strtoull (line + strlen (label), NULL, 10);
}

GHashTable *
sp_probe_read_threads (int pid)
{
  g_autofree char *folder = g_strdup_printf ("/proc/%d/task", pid);
  g_autoptr (GDir) threads = g_dir_open (folder, 0, NULL);
  GHashTable *sleeps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *thread; (thread = g_dir_read_name (threads)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, thread, "status", NULL);
      gsize count = read_field (path, "\nvoluntary_ctxt_switches:");

      if (count > 0)
        g_hash_table_insert (sleeps, g_strdup (thread), GSIZE_TO_POINTER (count));
    }
  return sleeps;
}

gsize
sp_probe_count_wakeups (int pid, GHashTable *before)
{
  g_autoptr (GHashTable) now = sp_probe_read_threads (pid);
  gsize count = 0;
  GHashTableIter iter;
  gpointer thread, sleeps;

  g_hash_table_iter_init (&iter, now);
  while (g_hash_table_iter_next (&iter, &thread, &sleeps))
    count += GPOINTER_TO_SIZE (sleeps) - GPOINTER_TO_SIZE (g_hash_table_lookup (before, thread));
  return count;
}

static double
read_memory_mib (int pid, const char *label)
{
  g_autofree char *path = g_strdup_printf ("/proc/%d/smaps_rollup", pid);

  return (double) read_field (path, label) / 1024;
}

double
sp_probe_get_pss_mib (int pid)
{
  return read_memory_mib (pid, "\nPss:");
}

double
sp_probe_get_anonymous_mib (int pid)
{
  return read_memory_mib (pid, "\nAnonymous:");
}

gboolean
sp_probe_title_is_painted (void)
{
  Display *display = sp_test_x11_get_display ();
  XImage *row = XGetImage (display, DefaultRootWindow (display), 0, TITLE_ROW, TITLE_WIDTH, 1,
                           AllPlanes, ZPixmap);
  guint n_edges = 0;

  for (int x = 1; x < TITLE_WIDTH; x++)
    n_edges += XGetPixel (row, x, 0) != XGetPixel (row, x - 1, 0);
  XDestroyImage (row);
  return n_edges > 20;
}

/* A connection that hears of nothing but changes to the screen. */
static Display *
get_watcher (void)
{
  static Display *display;

  if (display == NULL)
    {
      int first_event, first_error;

      display = XOpenDisplay (NULL);
      g_assert_true (XDamageQueryExtension (display, &first_event, &first_error));
      XDamageCreate (display, DefaultRootWindow (display), XDamageReportRawRectangles);
    }
  return display;
}

void
sp_probe_reset_frames (void)
{
  XSync (get_watcher (), True);
}

gint64
sp_probe_wait_for_frame (gint64 deadline)
{
  static gint64 last_frame;
  Display *display = get_watcher ();

  for (gint64 now; (now = g_get_monotonic_time ()) < deadline;)
    if (XPending (display) > 0)
      {
        XEvent event;

        XNextEvent (display, &event);
        if (now - last_frame > SAME_FRAME_US)
          return last_frame = now;
      }
    else
      g_poll (&(GPollFD){ .fd = ConnectionNumber (display), .events = G_IO_IN }, 1,
              (int) ((deadline - now) / 1000) + 1);
  return 0;
}

guint
sp_probe_count_frames (gint64 deadline)
{
  guint count = 0;

  while (sp_probe_wait_for_frame (deadline) != 0)
    count++;
  return count;
}

void
sp_probe_tap (const char *key)
{
  Display *display = sp_test_x11_get_display ();
  KeyCode code = XKeysymToKeycode (display, XStringToKeysym (key));

  XTestFakeKeyEvent (display, code, True, CurrentTime);
  XTestFakeKeyEvent (display, code, False, CurrentTime);
  XFlush (display);
}

gint64
sp_in_seconds (double from_now)
{
  return g_get_monotonic_time () + (gint64) (from_now * G_USEC_PER_SEC);
}

double
sp_get_ms_since (gint64 time)
{
  return (double) (g_get_monotonic_time () - time) / 1000;
}

GArray *
sp_samples_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

void
sp_samples_add (GArray *samples, double value)
{
  g_array_append_val (samples, value);
}

static int
compare_doubles (gconstpointer one, gconstpointer other)
{
  double difference = *(const double *) one - *(const double *) other;

  return (difference > 0) - (difference < 0);
}

double
sp_get_quantile (GArray *values, double share)
{
  g_array_sort (values, compare_doubles);
  return g_array_index (values, double, (guint) (share * (values->len - 1) + 0.5));
}
