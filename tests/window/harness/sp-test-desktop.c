#include "window/harness/sp-test-desktop.h"

#include "window/harness/sp-test-x11-private.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>

#define PATIENCE_SECONDS 60

/* The accessibility registry shares the session bus, and is the only service that it can start. */
#define BUS_CONFIG                                                                                 \
  "<busconfig><type>session</type><listen>unix:dir=%s</listen>"                                    \
  "<servicedir>/usr/share/dbus-1/accessibility-services</servicedir>"                              \
  "<limit name='max_replies_per_connection'>1000000</limit>"                                       \
  "<policy context='default'><allow own='*'/><allow user='*'/>"                                    \
  "<allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>"

#define OPENBOX_CONFIG                                                                             \
  "<openbox_config><applications><application class='*'>"                                          \
  "<position force='yes'><x>0</x><y>0</y></position>"                                              \
  "</application></applications></openbox_config>"

static struct
{
  char *folder;
  GSubprocess *sweeper;
  GSubprocess *x_server;
  GSubprocess *bus_daemon;
  GDBusConnection *bus;
} desktop;

static void
die_with_parent (gpointer signal_number)
{
  prctl (PR_SET_PDEATHSIG, GPOINTER_TO_INT (signal_number));
}

GSubprocess *
sp_test_spawn (GSubprocessLauncher *launcher, const char *const *argv, int death_signal)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *process;

  g_subprocess_launcher_set_child_setup (launcher, die_with_parent, GINT_TO_POINTER (death_signal),
                                         NULL);
  process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);
  return process;
}

/* Both servers print where they are, on a line, once they listen. */
static char *
start_server (GSubprocess **server, const char *const *argv, const char *const *environment)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GDataInputStream) output = NULL;
  char *line;

  g_subprocess_launcher_set_environ (launcher, (char **) environment);
  *server = sp_test_spawn (launcher, argv, SIGTERM);
  output = g_data_input_stream_new (g_subprocess_get_stdout_pipe (*server));
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (output), FALSE);
  line = g_data_input_stream_read_line (output, NULL, NULL, NULL);
  if (line == NULL)
    g_error ("%s did not start", argv[0]);
  return line;
}

static void
stop_server (GSubprocess **server)
{
  g_subprocess_send_signal (*server, SIGTERM);
  g_subprocess_wait (*server, NULL, NULL);
  g_clear_object (server);
}

static void
stop_desktop (void)
{
  stop_server (&desktop.bus_daemon);
  stop_server (&desktop.x_server);
  g_output_stream_close (g_subprocess_get_stdin_pipe (desktop.sweeper), NULL, NULL);
  g_subprocess_wait (desktop.sweeper, NULL, NULL);
}

/* The sweeper's input ends when this process does, even by a crash. */
static void
make_folder (void)
{
  g_autoptr (GError) error = NULL;

  desktop.folder = g_dir_make_tmp ("serpents-path-test-XXXXXX", &error);
  g_assert_no_error (error);
  desktop.sweeper =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE, &error, "sh", "-c",
                        "trap '' INT TERM; read -r _; rm -rf \"$0\"", desktop.folder, NULL);
  g_assert_no_error (error);
}

static void
set_environment (const char *display, const char *bus_address)
{
  const char *const variables[][2] = {
    { "DISPLAY", display },
    { "DBUS_SESSION_BUS_ADDRESS", bus_address },
    { "AT_SPI_BUS_ADDRESS", bus_address },
    { "GDK_BACKEND", "x11" },
    { "GTK_IM_MODULE", "gtk-im-context-simple" },
  };
  const char *const unwanted[] = { "WAYLAND_DISPLAY", "GDK_SCALE", "GSK_RENDERER",
                                   "GTK_A11Y",        "GTK_THEME", "XDG_CURRENT_DESKTOP" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    g_setenv (variables[i][0], variables[i][1], TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (unwanted); i++)
    g_unsetenv (unwanted[i]);
}

static char *
start_x_server (gboolean with_gl)
{
  const char *const argv[] = { "Xvfb",    "-displayfd", "1",
                               "-screen", "0",          "1920x1200x24",
                               "-dpi",    "96",         "-nolisten",
                               "tcp",     "-noreset",   with_gl ? "+extension" : "-extension",
                               "GLX",     NULL };
  g_auto (GStrv) environment = g_get_environ ();
  g_autofree char *number =
      start_server (&desktop.x_server, argv, (const char *const *) environment);

  return g_strconcat (":", number, NULL);
}

static char *
start_bus (const char *display)
{
  g_autofree char *folder = g_dbus_address_escape_value (desktop.folder);
  g_autofree char *config = g_strdup_printf (BUS_CONFIG, folder);
  g_autofree char *path = g_build_filename (desktop.folder, "bus.conf", NULL);
  g_autofree char *address = g_strdup_printf ("unix:path=%s/bus", folder);
  const char *const argv[] = { "dbus-daemon", "--nofork",  "--print-address", "--config-file",
                               path,          "--address", address,           NULL };
  g_auto (GStrv) environment = g_get_environ ();

  /* For the registry, which inherits them. */
  environment = g_environ_setenv (environment, "DISPLAY", display, TRUE);
  environment = g_environ_setenv (environment, "AT_SPI_BUS_ADDRESS", address, TRUE);
  environment = g_environ_unsetenv (environment, "G_DEBUG");
  g_assert_true (g_file_set_contents (path, config, -1, NULL));
  return start_server (&desktop.bus_daemon, argv, (const char *const *) environment);
}

static void
start_desktop (gboolean with_gl)
{
  g_autofree char *display = NULL;
  g_autofree char *bus_address = NULL;
  g_autoptr (GError) error = NULL;

  g_assert_null (desktop.folder);
  make_folder ();
  display = start_x_server (with_gl);
  bus_address = start_bus (display);
  atexit (stop_desktop);
  set_environment (display, bus_address);

  sp_test_x11_connect ();
  desktop.bus =
      g_dbus_connection_new_for_address_sync (bus_address,
                                              G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
                                                  | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                              NULL, NULL, &error);
  g_assert_no_error (error);
}

void
sp_test_desktop_start (void)
{
  start_desktop (FALSE);
  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  /* Or GTK would still load a software GL, which is slow to start. */
  if (SP_TEST_OLD_GTK)
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
  else
    g_setenv ("GDK_DISABLE", "gl,vulkan", TRUE);
}

void
sp_test_desktop_start_managed (void)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autofree char *path = NULL;

  start_desktop (TRUE);
  path = g_build_filename (desktop.folder, "openbox.xml", NULL);
  g_assert_true (g_file_set_contents (path, OPENBOX_CONFIG, -1, NULL));
  g_subprocess_launcher_set_environ (launcher, (char *[]){ NULL });
  g_subprocess_launcher_setenv (launcher, "DISPLAY", g_getenv ("DISPLAY"), TRUE);
  g_subprocess_launcher_setenv (launcher, "HOME", desktop.folder, TRUE);
  g_object_unref (sp_test_spawn (
      launcher, (const char *[]){ "openbox", "--config-file", path, NULL }, SIGTERM));
  sp_test_x11_wait_for_manager ();
}

GDBusConnection *
sp_test_desktop_get_bus (void)
{
  g_assert_nonnull (desktop.bus);
  return desktop.bus;
}

const char *
sp_test_desktop_get_folder (void)
{
  g_assert_nonnull (desktop.folder);
  return desktop.folder;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

GVariant *
sp_test_bus_call (const char *name, const char *path, const char *interface, const char *method,
                  GVariant *parameters, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  g_dbus_connection_call (sp_test_desktop_get_bus (), name, path, interface, method, parameters,
                          NULL, G_DBUS_CALL_FLAGS_NONE, PATIENCE_SECONDS * 1000, NULL, keep_result,
                          &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return g_dbus_connection_call_finish (desktop.bus, result, error);
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
sp_test_pass_time (guint milliseconds)
{
  gboolean passed = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &passed);
  while (!passed)
    g_main_context_iteration (NULL, TRUE);
}

gboolean
sp_test_wait_is_over (const SpTestWait *wait)
{
  return wait->waited_ms / 1000 >= PATIENCE_SECONDS;
}

void
sp_test_wait_step (SpTestWait *wait, const char *what)
{
  if (sp_test_wait_is_over (wait))
    g_error ("Gave up waiting for %s", what);
  if (wait->started == 0)
    wait->started = g_get_monotonic_time ();
  wait->waited_ms = (g_get_monotonic_time () - wait->started) / 1000;

  sp_test_x11_tend_focus ();
  /* Short waits end promptly, and long ones cost little. */
  sp_test_pass_time ((guint) CLAMP (wait->waited_ms / 8, 1, 20));
}
