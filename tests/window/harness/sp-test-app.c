#include "window/harness/sp-test-app.h"

#include "config.h"
#include "window/harness/sp-test-desktop.h"
#include "window/harness/sp-test-screen.h"

#include <signal.h>

#define OBJECT_PATH "/org/serpentspath/SerpentsPath"
#define SETTINGS_GROUP "org/serpentspath/SerpentsPath"
#define INTERFACE "org.serpentspath.Game1"

struct _SpTestApp
{
  char *program;
  char *home;
  char *content_folder;
  char *data_folder;
  char *settings_path;
  GStrv environment;

  GSubprocess *process; /* NULL once it has ended */
  gboolean killed;

  guint subscription;
  GPtrArray *signals; /* of "(sv)": name and parameters */
  char *last_query;
};

static void
keep_signal (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
             const char *name, GVariant *parameters, gpointer data)
{
  SpTestApp *app = data;

  g_ptr_array_add (app->signals, g_variant_ref_sink (g_variant_new ("(sv)", name, parameters)));
}

static void
make_home (SpTestApp *app)
{
  const char *const folders[][2] = {
    { "HOME", "" },
    { "XDG_CONFIG_HOME", "config" },
    { "XDG_DATA_HOME", "data" },
    { "XDG_CACHE_HOME", "cache" },
    { "XDG_STATE_HOME", "state" },
    { "XDG_RUNTIME_DIR", "run" },
  };

  app->home = g_build_filename (sp_test_desktop_get_folder (), "home-XXXXXX", NULL);
  g_assert_nonnull (g_mkdtemp (app->home));
  for (gsize i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *path = g_build_filename (app->home, folders[i][1], NULL);

      g_assert_no_errno (g_mkdir_with_parents (path, 0700));
      sp_test_app_setenv (app, folders[i][0], path);
    }
  app->content_folder = g_build_filename (app->home, "config", SP_PROGRAM_NAME, NULL);
  app->data_folder = g_build_filename (app->home, "data", SP_PROGRAM_NAME, NULL);
  app->settings_path =
      g_build_filename (app->home, "config", "glib-2.0", "settings", "keyfile", NULL);
}

SpTestApp *
sp_test_app_new (void)
{
  SpTestApp *app = g_new0 (SpTestApp, 1);
  g_autofree char *built = g_test_build_filename (G_TEST_BUILT, "..", "src", SP_PROGRAM_NAME, NULL);

  sp_test_app_set_program (app, built);
  app->environment = g_get_environ ();
  make_home (app);
  sp_test_app_set_setting (app, "home-page", "'quick-play'");
  sp_test_app_setenv (app, "GSETTINGS_BACKEND", "keyfile");
  sp_test_app_setenv (app, "G_DEBUG", "fatal-warnings");
  /* The developer's speakers are no part of a test. */
  sp_test_app_setenv (app, "CANBERRA_DRIVER", "null");
  /* G_TEST_OPTION_ISOLATE_DIRS empties these, and with them the icon theme. */
  sp_test_app_setenv (app, "XDG_DATA_DIRS", NULL);
  sp_test_app_setenv (app, "XDG_CONFIG_DIRS", NULL);

  app->signals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  app->subscription = g_dbus_connection_signal_subscribe (
      sp_test_desktop_get_bus (), NULL, INTERFACE, NULL, OBJECT_PATH, NULL,
      G_DBUS_SIGNAL_FLAGS_NONE, keep_signal, app, NULL);
  return app;
}

void
sp_test_app_free (SpTestApp *app)
{
  if (app->process != NULL)
    sp_test_app_quit (app);
  g_dbus_connection_signal_unsubscribe (sp_test_desktop_get_bus (), app->subscription);
  g_ptr_array_unref (app->signals);
  g_strfreev (app->environment);
  g_free (app->program);
  g_free (app->home);
  g_free (app->content_folder);
  g_free (app->data_folder);
  g_free (app->settings_path);
  g_free (app->last_query);
  g_free (app);
}

void
sp_test_app_set_program (SpTestApp *app, const char *path)
{
  g_free (app->program);
  app->program = g_canonicalize_filename (path, NULL);
}

void
sp_test_app_setenv (SpTestApp *app, const char *name, const char *value)
{
  if (value != NULL)
    app->environment = g_environ_setenv (app->environment, name, value, TRUE);
  else
    app->environment = g_environ_unsetenv (app->environment, name);
}

void
sp_test_app_excuse_leaks (SpTestApp *app)
{
  const char *options = g_environ_getenv (app->environment, "ASAN_OPTIONS");
  g_autofree char *excused = g_strconcat (options != NULL ? options : "", ":detect_leaks=0", NULL);

  sp_test_app_setenv (app, "ASAN_OPTIONS", excused);
}

const char *
sp_test_app_get_content_folder (SpTestApp *app)
{
  return app->content_folder;
}

const char *
sp_test_app_get_data_folder (SpTestApp *app)
{
  return app->data_folder;
}

const char *
sp_test_app_get_home (SpTestApp *app)
{
  return app->home;
}

static GKeyFile *
load_settings (SpTestApp *app)
{
  GKeyFile *settings = g_key_file_new ();

  g_key_file_load_from_file (settings, app->settings_path, G_KEY_FILE_NONE, NULL);
  return settings;
}

void
sp_test_app_set_setting (SpTestApp *app, const char *key, const char *value)
{
  g_autoptr (GKeyFile) settings = load_settings (app);
  g_autofree char *folder = g_path_get_dirname (app->settings_path);

  g_key_file_set_value (settings, SETTINGS_GROUP, key, value);
  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_key_file_save_to_file (settings, app->settings_path, NULL));
}

char *
sp_test_app_get_setting (SpTestApp *app, const char *key)
{
  g_autoptr (GKeyFile) settings = load_settings (app);

  return g_key_file_get_value (settings, SETTINGS_GROUP, key, NULL);
}

static GSubprocess *
spawn (SpTestApp *app, GSubprocessFlags flags, va_list arguments)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (flags);
  g_autoptr (GPtrArray) argv = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (char *argument = app->program; argument != NULL; argument = va_arg (arguments, char *))
    g_ptr_array_add (argv, argument);
  g_subprocess_launcher_set_environ (launcher, app->environment);
  g_subprocess_launcher_set_cwd (launcher, app->home);
  return sp_test_spawn (launcher, (const char *const *) argv->pdata, SIGKILL);
}

static void
note_exit (GObject *process, GAsyncResult *result, gpointer data)
{
  SpTestApp *app = data;
  g_autoptr (GError) error = NULL;

  if (!g_subprocess_wait_check_finish (app->process, result, &error) && !app->killed)
    g_error ("The program did not end cleanly: %s", error->message);
  g_clear_object (&app->process);
}

static gboolean
is_on_bus (void)
{
  g_autoptr (GVariant) reply =
      sp_test_bus_call ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                        "GetNameOwner", g_variant_new ("(s)", SP_APPLICATION_ID), NULL);

  return reply != NULL;
}

void
sp_test_app_launch (SpTestApp *app, ...)
{
  va_list arguments;

  g_assert_null (app->process);
  va_start (arguments, app);
  app->process = spawn (app, G_SUBPROCESS_FLAGS_STDOUT_SILENCE, arguments);
  va_end (arguments);
  app->killed = FALSE;
  g_subprocess_wait_check_async (app->process, NULL, note_exit, app);

  sp_test_wait_until (app->process == NULL || (sp_test_count_windows () > 0 && is_on_bus ()));
  g_assert_nonnull (app->process);
  sp_test_give_focus_back ();
}

int
sp_test_app_run (SpTestApp *app, char **output, ...)
{
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *printed = NULL;
  va_list arguments;

  va_start (arguments, output);
  process = spawn (app, G_SUBPROCESS_FLAGS_STDOUT_PIPE, arguments);
  va_end (arguments);
  g_subprocess_communicate_utf8 (process, NULL, NULL, &printed, NULL, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));
  if (output != NULL)
    *output = g_steal_pointer (&printed);
  return g_subprocess_get_exit_status (process);
}

static GVariant *
activate (const char *action, GVariant *parameter, GError **error)
{
  GVariant *boxed = parameter != NULL ? g_variant_new_variant (parameter) : NULL;
  GVariant *parameters = g_variant_new_array (G_VARIANT_TYPE_VARIANT, &boxed, boxed != NULL);

  return sp_test_bus_call (SP_APPLICATION_ID, OBJECT_PATH, "org.freedesktop.Application",
                           "ActivateAction",
                           g_variant_new ("(s@ava{sv})", action, parameters, NULL), error);
}

void
sp_test_app_quit (SpTestApp *app)
{
  /* It may be gone before it answers. */
  g_autoptr (GVariant) reply = activate ("quit", NULL, NULL);

  sp_test_app_wait_for_exit (app);
}

void
sp_test_app_send_signal (SpTestApp *app, int signal_number)
{
  g_assert_nonnull (app->process);
  app->killed |= signal_number == SIGKILL;
  g_subprocess_send_signal (app->process, signal_number);
}

void
sp_test_app_wait_for_exit (SpTestApp *app)
{
  sp_test_wait_until (app->process == NULL && !is_on_bus () && sp_test_count_windows () == 0);
}

int
sp_test_app_get_pid (SpTestApp *app)
{
  g_assert_nonnull (app->process);
  return (int) g_ascii_strtoll (g_subprocess_get_identifier (app->process), NULL, 10);
}

GVariant *
sp_test_app_call (SpTestApp *app, const char *method, GVariant *parameters, GError **error)
{
  g_autoptr (GError) unexpected = NULL;
  GVariant *reply = sp_test_bus_call (SP_APPLICATION_ID, OBJECT_PATH, INTERFACE, method, parameters,
                                      error != NULL ? error : &unexpected);

  g_assert_no_error (unexpected);
  return reply;
}

void
sp_test_app_command (SpTestApp *app, const char *method, const char *id)
{
  g_variant_unref (
      sp_test_app_call (app, method, id != NULL ? g_variant_new ("(s)", id) : NULL, NULL));
}

static gboolean
is_named (gconstpointer signal, gconstpointer name)
{
  const char *own_name;

  g_variant_get_child ((GVariant *) signal, 0, "&s", &own_name);
  return g_str_equal (own_name, name);
}

GVariant *
sp_test_app_take_signal (SpTestApp *app, const char *name)
{
  SpTestWait wait = { 0 };
  GVariant *parameters;
  guint index;

  while (!g_ptr_array_find_with_equal_func (app->signals, name, is_named, &index))
    sp_test_wait_step (&wait, name);
  g_variant_get_child (app->signals->pdata[index], 1, "v", &parameters);
  g_ptr_array_remove_index (app->signals, index);
  return parameters;
}

guint
sp_test_app_count_signals (SpTestApp *app, const char *name)
{
  guint count = 0;

  /* Its answer comes after every signal that it has sent so far. */
  if (app->process != NULL)
    sp_test_app_command (app, "GetState", NULL);
  for (guint i = 0; i < app->signals->len; i++)
    count += is_named (app->signals->pdata[i], name);
  return count;
}

JsonNode *
sp_test_app_get_state (SpTestApp *app)
{
  g_autoptr (GVariant) reply = sp_test_app_call (app, "GetState", NULL, NULL);
  g_autoptr (GError) error = NULL;
  const char *text;
  JsonNode *state;

  g_variant_get (reply, "(&s)", &text);
  state = json_from_string (text, &error);
  g_assert_no_error (error);
  return state;
}

JsonNode *
sp_test_json_find (JsonNode *node, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, ".", -1);

  for (GStrv step = steps; *step != NULL && node != NULL; step++)
    {
      guint64 index = g_ascii_strtoull (*step, NULL, 10);

      if (JSON_NODE_HOLDS_OBJECT (node))
        node = json_object_get_member (json_node_get_object (node), *step);
      else if (JSON_NODE_HOLDS_ARRAY (node)
               && index < json_array_get_length (json_node_get_array (node)))
        node = json_array_get_element (json_node_get_array (node), (guint) index);
      else
        node = NULL;
    }
  return node;
}

const char *
sp_test_app_query (SpTestApp *app, const char *path)
{
  g_autoptr (JsonNode) state = sp_test_app_get_state (app);
  JsonNode *node = sp_test_json_find (state, path);

  g_free (app->last_query);
  if (node == NULL)
    app->last_query = g_strdup ("null");
  else if (json_node_get_value_type (node) == G_TYPE_STRING)
    app->last_query = json_node_dup_string (node);
  else
    app->last_query = json_to_string (node, FALSE);
  return app->last_query;
}

gint64
sp_test_app_query_int (SpTestApp *app, const char *path)
{
  g_autoptr (GError) error = NULL;
  gint64 number = 0;

  g_ascii_string_to_signed (sp_test_app_query (app, path), 10, G_MININT64, G_MAXINT64, &number,
                            &error);
  g_assert_no_error (error);
  return number;
}

void
sp_test_app_wait_for (SpTestApp *app, const char *path, const char *value)
{
  SpTestWait wait = { 0 };

  while (!g_str_equal (sp_test_app_query (app, path), value))
    {
      g_autofree char *what =
          g_strdup_printf ("%s to be %s; it is %s", path, value, app->last_query);

      sp_test_wait_step (&wait, what);
    }
}
