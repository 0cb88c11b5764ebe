/* The game as a desktop meets it: installed under a prefix with a space in it. */

#include "config.h"
#include "support/sp-test-files.h"
#include "window/harness/sp-test-window.h"

#include <string.h>

#define DESKTOP_FILE "applications/" SP_APPLICATION_ID ".desktop"
#define REPLAY_TYPE "application/x-serpents-path-replay"
#define CONTENT_TYPE "application/x-serpents-path-content"

static char *destination;

static char *
locate (const char *folder, const char *name)
{
  g_autofree char *absolute = g_canonicalize_filename (folder, SP_PREFIX);

  return g_build_filename (destination, absolute, name, NULL);
}

/* Runs a tool that sees only the installed data, and returns what it prints. With a NULL @status
 * it must succeed. */
static char *
run (int *status, const char *const *argv)
{
  g_autofree char *data = locate (SP_DATADIR, NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "XDG_DATA_HOME", data, TRUE);
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int own_status;

  environment = g_environ_unsetenv (environment, "G_DEBUG");
  g_spawn_sync (NULL, (char **) argv, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL,
                status != NULL ? status : &own_status, &error);
  g_assert_no_error (error);
  if (status == NULL && own_status != 0)
    g_error ("%s failed: %s", argv[0], output);
  return output;
}

#define RUN(status, ...) run (status, (const char *const[]){ __VA_ARGS__, NULL })

/* With a DESTDIR, Meson leaves the caches to the package manager. */
static void
install (const char *meson)
{
  g_autofree char *build = g_test_build_filename (G_TEST_BUILT, "..", NULL);
  g_autofree char *schemas = locate (SP_DATADIR, "glib-2.0/schemas");
  g_autofree char *types = locate (SP_DATADIR, "mime");
  g_autofree char *applications = locate (SP_DATADIR, "applications");

  g_free (RUN (NULL, meson, "install", "--quiet", "-C", build, "--destdir", destination));
  g_free (RUN (NULL, "glib-compile-schemas", "--strict", schemas));
  g_free (RUN (NULL, "update-mime-database", types));
  g_free (RUN (NULL, "update-desktop-database", applications));
}

static char *
read_desktop_key (const char *group, const char *key)
{
  g_autofree char *path = locate (SP_DATADIR, DESKTOP_FILE);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  return g_key_file_get_string (file, group, key, NULL);
}

static void
test_desktop_file (void)
{
  g_autofree char *path = locate (SP_DATADIR, DESKTOP_FILE);
  g_autofree char *complaints = RUN (NULL, "desktop-file-validate", path);

  g_assert_cmpstr (complaints, ==, "");
}

/* The licence, the address and the author are the owner's to state. */
static void
test_metainfo (void)
{
  g_autofree char *path = locate (SP_DATADIR, "metainfo/" SP_APPLICATION_ID ".metainfo.xml");
  int status;
  g_autofree char *report =
      RUN (&status, "appstreamcli", "validate", "--no-net", "--no-color", path);
  g_autofree char *text = sp_test_read_file (path);

  g_assert_nonnull (strstr (text, "<release version=\"" SP_VERSION "\""));
  g_test_message ("%s", report);
  g_assert_nonnull (strstr (report, "Validation"));
  g_assert_false (g_regex_match_simple (
      "^[EW]: (?!.*(license|url-homepage|developer-info)-missing)", report, G_REGEX_MULTILINE, 0));
}

static void
assert_type (const char *name, const char *text, const char *type)
{
  g_autofree char *path = sp_test_write_file (destination, name, text);
  g_autofree char *info = RUN (NULL, "gio", "info", "--attributes=standard::content-type", path);
  g_autofree char *ending = g_strdup_printf (": %s\n", type);

  g_assert_true (g_str_has_suffix (info, ending));
}

static void
test_file_types (void)
{
  g_autofree char *cache_path = locate (SP_DATADIR, "applications/mimeinfo.cache");
  g_autofree char *cache = sp_test_read_file (cache_path);

  assert_type ("best.serpent-replay.json", "{}", REPLAY_TYPE);
  assert_type ("download", "{\n  \"format\": \"serpents-path-replay\"\n}", REPLAY_TYPE);
  assert_type ("maze.serpent.json", "{}", CONTENT_TYPE);
  assert_type ("package.json", "{}", "application/json");

  g_assert_nonnull (strstr (cache, REPLAY_TYPE "=" SP_APPLICATION_ID));
  g_assert_nonnull (strstr (cache, CONTENT_TYPE "=" SP_APPLICATION_ID));
  g_assert_null (strstr (cache, "application/json"));
}

static void
test_uninstalled (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, "--play", "novice", NULL);
  sp_test_app_wait_for (app, "phase", "ready");
}

static void
test_names_agree (void)
{
  const char *const files[] = {
    "icons/hicolor/scalable/apps/" SP_APPLICATION_ID ".svg",
    "icons/hicolor/symbolic/apps/" SP_APPLICATION_ID "-symbolic.svg",
    "glib-2.0/schemas/" SP_APPLICATION_ID ".gschema.xml",
  };
  g_autofree char *icon = read_desktop_key (G_KEY_FILE_DESKTOP_GROUP, "Icon");
  g_autofree char *class = read_desktop_key (G_KEY_FILE_DESKTOP_GROUP, "StartupWMClass");

  g_assert_cmpstr (icon, ==, SP_APPLICATION_ID);
  g_assert_cmpstr (class, ==, SP_APPLICATION_ID);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *path = locate (SP_DATADIR, files[i]);

      g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
    }
}

/* Runs the action's own arguments, as a second instance. */
static void
run_action (SpTestApp *app, const char *action)
{
  g_autofree char *group = g_strconcat ("Desktop Action ", action, NULL);
  g_autofree char *command = read_desktop_key (group, "Exec");
  g_auto (GStrv) argv = NULL;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_assert_true (g_str_has_suffix (argv[0], "/" SP_PROGRAM_NAME));
  g_assert_cmpint (sp_test_app_run (app, NULL, argv[1], argv[2], NULL), ==, 0);
}

static void
test_installed (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *program = locate (SP_BINDIR, SP_PROGRAM_NAME);
  g_autofree char *class = NULL;

  sp_test_app_set_program (app, program);
  sp_test_app_launch (app, NULL);
  class = sp_test_get_window_class ();
  g_assert_cmpstr (class, ==, SP_APPLICATION_ID "/" SP_APPLICATION_ID);
  g_assert_cmpint (sp_test_get_window_icon_width (), ==, 48);
  g_assert_cmpstr (sp_test_app_query (app, "id"), ==, "novice");
  g_assert_cmpint (sp_test_app_query_int (app, "problems"), ==, 0);

  run_action (app, "daily");
  g_assert_true (g_str_has_prefix (sp_test_app_query (app, "id"), "daily-"));
  run_action (app, "challenge-mode");
  sp_test_app_wait_for (app, "screen", "challenge-mode");
  g_assert_cmpuint (sp_test_count_windows (), ==, 1);
  run_action (app, "achievements");
  sp_test_wait_until (sp_test_count_windows () == 2);
  sp_test_app_quit (app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);
  sp_test_desktop_start ();
  destination = g_build_filename (sp_test_desktop_get_folder (), "my games", NULL);
  install (argv[1]);

  g_test_add_func ("/desktop/desktop-file", test_desktop_file);
  g_test_add_func ("/desktop/metainfo", test_metainfo);
  g_test_add_func ("/desktop/file-types", test_file_types);
  g_test_add_func ("/desktop/names-agree", test_names_agree);
  g_test_add_func ("/desktop/uninstalled", test_uninstalled);
  g_test_add_func ("/desktop/installed", test_installed);
  return g_test_run ();
}
