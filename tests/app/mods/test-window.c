/* Editing, in the real program. */

#include "support/sp-test-files.h"
#include "window/harness/sp-test-window.h"

static void
save (SpTestApp *app, const char *keys)
{
  g_autofree char *text = g_strdup_printf ("{'difficulties': {'easy': {%s}}}", keys);

  g_free (sp_test_write_file (sp_test_app_get_content_folder (app), "mine.json",
                              g_strdelimit (text, "'", '"')));
}

static void
test_live_reload (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  sp_test_app_launch (app, NULL);
  save (app, "'name': 'Breezy'");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "Breezy");

  sp_test_app_command (app, "Play", "easy");
  save (app, "'board': {'width': 30}");
  sp_test_app_wait_for (app, "game.width", "30");
  g_assert_cmpstr (sp_test_app_query (app, "phase"), ==, "ready");

  save (app, "'board': {'width': 3}, 'strs': 1");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "2 problems in your files");
  g_assert_cmpint (sp_test_app_query_int (app, "problems"), ==, 2);
  g_assert_cmpint (sp_test_app_query_int (app, "game.width"), ==, 30);

  sp_test_press ("space");
  sp_test_app_wait_for (app, "phase", "playing");
  save (app, "'board': {'width': 9}");
  sp_test_app_wait_for (app, "problems", "0");
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "*in your files"));
  g_assert_cmpint (sp_test_app_query_int (app, "game.width"), ==, 30);

  sp_test_press ("ctrl+r");
  sp_test_app_wait_for (app, "game.width", "9");
}

/* An "editor" that makes a link to what it is given, at the path that is returned. It
 * refuses if it has inherited the game's choice of renderer. */
static char *
install_editor (SpTestApp *app)
{
  g_autofree char *config = g_path_get_dirname (sp_test_app_get_content_folder (app));
  g_autofree char *data = g_path_get_dirname (sp_test_app_get_data_folder (app));
  char *copy = g_build_filename (sp_test_app_get_home (app), "opened", NULL);
  g_autofree char *entry =
      g_strdup_printf ("[Desktop Entry]\nType=Application\nName=Editor\n"
                       "Exec=sh -c 'test -z \"$GSK_RENDERER$GDK_DEBUG$GDK_DISABLE\" && ln \"$0\" "
                       "\"$1\"' %%f \"%s\"\n",
                       copy);
  const char *const renderer_variables[] = { "GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE" };

  for (gsize i = 0; i < G_N_ELEMENTS (renderer_variables); i++)
    sp_test_app_setenv (app, renderer_variables[i], NULL);
  g_free (sp_test_write_file (data, "applications/editor.desktop", entry));
  g_free (sp_test_write_file (config, "mimeapps.list",
                              "[Default Applications]\ntext/plain=editor.desktop\n"));
  return copy;
}

static void
test_edit_difficulties (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *opened = install_editor (app);
  g_autofree char *text = NULL;
  g_autoptr (GRegex) schema_line = g_regex_new ("\"\\$schema\": \"(.*)\"", 0, 0, NULL);
  g_auto (GStrv) parts = NULL;
  g_autofree char *schema = NULL;

  sp_test_app_launch (app, NULL);
  g_variant_unref (sp_test_bus_call (
      "org.serpentspath.SerpentsPath", "/org/serpentspath/SerpentsPath/window/1", "org.gtk.Actions",
      "Activate", g_variant_new_parsed ("('edit-difficulties', @av [], @a{sv} {})"), NULL));
  sp_test_wait_until (g_file_test (opened, G_FILE_TEST_EXISTS));
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "Frenzy");
  g_assert_cmpint (sp_test_app_query_int (app, "problems"), ==, 0);

  text = sp_test_read_file (opened);
  parts = g_regex_split (schema_line, text, 0);
  schema = g_filename_from_uri (parts[1], NULL, NULL);
  g_assert_true (g_file_test (schema, G_FILE_TEST_IS_REGULAR));
}

static void
test_copy_preset (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *opened = install_editor (app);

  sp_test_app_launch (app, NULL);
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "Copy to My Presets*");
  sp_test_app_wait_for (app, "id", "my-novice");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "Novice (Copy)");
  sp_test_wait_until (g_file_test (opened, G_FILE_TEST_EXISTS));
}

static void
test_open_mod (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();
  g_autofree char *mod = sp_test_source_path ("tests/fuzz/sample.json");
  g_autofree char *kept =
      g_build_filename (sp_test_app_get_content_folder (app), "sample.json", NULL);

  sp_test_app_launch (app, mod, NULL);
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Feast");
  sp_test_app_wait_for (app, "phase", "ready");
  g_assert_cmpstr (sp_test_app_query (app, "id"), ==, "my-feast");

  g_assert_false (g_file_test (kept, G_FILE_TEST_EXISTS));
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Keep");
  sp_test_wait_until (g_file_test (kept, G_FILE_TEST_EXISTS));
  sp_test_wait_until (!sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Trying*"));
  g_assert_cmpstr (sp_test_app_query (app, "id"), ==, "my-feast");
}

static void
test_quit_from_the_list_of_problems (void)
{
  g_autoptr (SpTestApp) app = sp_test_app_new ();

  save (app, "'strs': 1");
  sp_test_app_launch (app, NULL);
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Show");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "mine.json, line 1");
  sp_test_wait_until (sp_test_count_windows () == 2);
  sp_test_press ("ctrl+q");
  sp_test_app_wait_for_exit (app);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  g_test_add_func ("/mods/live-reload", test_live_reload);
  g_test_add_func ("/mods/edit-difficulties", test_edit_difficulties);
  g_test_add_func ("/mods/copy-preset", test_copy_preset);
  g_test_add_func ("/mods/open-mod", test_open_mod);
  g_test_add_func ("/mods/quit-from-the-list-of-problems", test_quit_from_the_list_of_problems);
  return g_test_run ();
}
