/* Measuring a program from outside: through /proc, and by what it does to the X server. */

#pragma once

#include <glib.h>

/* Of all its threads, since it started. */
double sp_probe_get_cpu_ms (int pid);
/* But for those of threads that have ended, as GLib's spare ones do after 15 seconds. */
gsize sp_probe_count_wakeups (int pid, GHashTable *before);
/* The moment to count them from. */
GHashTable *sp_probe_read_threads (int pid);
double sp_probe_get_pss_mib (int pid);
/* What it has allocated. Unlike PSS, that does not move when other programs come and go. */
double sp_probe_get_anonymous_mib (int pid);

/* Whether a window has got as far as painting its title bar. */
gboolean sp_probe_title_is_painted (void);

/* Forgets the frames so far. */
void sp_probe_reset_frames (void);
/* The monotonic time at which the next frame reaches the screen, or 0 if none does by @deadline. */
gint64 sp_probe_wait_for_frame (gint64 deadline);
guint sp_probe_count_frames (gint64 deadline);

/* Sends a key, and does not wait for it to be handled. */
void sp_probe_tap (const char *key);

/* Monotonic times. */
gint64 sp_in_seconds (double from_now);
double sp_get_ms_since (gint64 time);

GArray *sp_samples_new (void);
void sp_samples_add (GArray *samples, double value);
/* Sorts @values, of double, and returns the one that is @share of the way up. */
double sp_get_quantile (GArray *values, double share);
