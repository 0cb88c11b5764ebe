/* A desktop of the test's own: an X server, a session bus and a scratch folder.
 *
 * They last as long as the test program, and go with it however it ends.
 */

#pragma once

#include <gio/gio.h>

/* Points this process's environment at the new desktop, so call it before any thread starts. A test
 * of widgets then calls gtk_init() or adw_init(), and may use input, screen and a11y on its own
 * windows. */
void sp_test_desktop_start (void);
/* For benchmarks: the same with Openbox and software GL, and the choice of renderer left to the
 * program. Windows open in the top left corner. */
void sp_test_desktop_start_managed (void);

GDBusConnection *sp_test_desktop_get_bus (void);
const char *sp_test_desktop_get_folder (void);

/* Spawns a process that is sent @death_signal if this one ends first. */
GSubprocess *sp_test_spawn (GSubprocessLauncher *launcher, const char *const *argv,
                            int death_signal);

/* Calls a method and runs the main loop meanwhile, so that this process may be the one to answer.
 */
GVariant *sp_test_bus_call (const char *name, const char *path, const char *interface,
                            const char *method, GVariant *parameters, GError **error);

/* Runs the main loop until @condition holds, and fails the test if that takes very long. */
#define sp_test_wait_until(condition)                                                              \
  for (SpTestWait wait_ = { 0 }; !(condition);)                                                    \
  sp_test_wait_step (&wait_, G_STRLOC ": " #condition)

/* Lets time pass with the main loop running: only for showing that nothing happens in it. */
void sp_test_pass_time (guint milliseconds);

typedef struct
{
  gint64 started;
  gint64 waited_ms;
} SpTestWait;

/* Whether the next turn will fail the test. */
gboolean sp_test_wait_is_over (const SpTestWait *wait);
/* One turn of a waiting loop. @what names the wait if it fails. */
void sp_test_wait_step (SpTestWait *wait, const char *what);
