/* The bar and its windows, in a plain window of the test's own. */

#include "app/mods/sp-mod-bar.h"
#include "content/sp-share-code.h"
#include "support/sp-test-files.h"
#include "window/harness/sp-test-window.h"

#include <adwaita.h>

typedef struct
{
  char *folder;
  SpContentWatcher *watcher;
  GtkWindow *window;
  GtkWidget *bar;
  GString *signals;
} Fixture;

static void
note_signal (GString *signals, const char *text)
{
  g_string_append_printf (signals, "%s;", text);
}

static void
set_up (Fixture *fixture, gconstpointer name)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");

  fixture->folder = g_build_filename (sp_test_desktop_get_folder (), name, NULL);
  fixture->watcher = sp_content_watcher_new (&(SpContentSources){ shipped, fixture->folder, NULL });
  fixture->bar = sp_mod_bar_new (fixture->watcher);
  fixture->signals = g_string_new (NULL);
  g_signal_connect_swapped (fixture->bar, "play", G_CALLBACK (note_signal), fixture->signals);
  g_signal_connect_swapped (fixture->bar, "message", G_CALLBACK (note_signal), fixture->signals);
  fixture->window = g_object_new (GTK_TYPE_WINDOW, "title", "Game", "child", fixture->bar,
                                  "default-width", 360, "default-height", 480, NULL);
  gtk_window_present (fixture->window);
  sp_test_wait_until (sp_test_count_windows () == 1);
}

static void
tear_down (Fixture *fixture, gconstpointer name)
{
  gtk_window_destroy (fixture->window);
  sp_test_wait_until (sp_test_count_windows () == 0);
  g_object_unref (fixture->watcher);
  g_string_free (fixture->signals, TRUE);
  g_free (fixture->folder);
}

static const SpRules *
find_rules (const Fixture *fixture, const char *id)
{
  return sp_catalog_find_rules (sp_content_watcher_get_catalog (fixture->watcher), id);
}

static void
assert_all_named (void)
{
  g_autofree char *unnamed = sp_test_a11y_list_unnamed ();

  g_assert_cmpstr (unnamed, ==, "");
}

static void
test_problems (Fixture *fixture, gconstpointer name)
{
  g_autofree char *filler = g_strnfill (100, 'x');
  g_autofree char *long_line =
      g_strdup_printf ("{\"foods\": {\"a\": {/* %s */ \"ponts\": 1 /* %s */}}}", filler, filler);

  g_free (
      sp_test_write_file (fixture->folder, "<b>&.json",
                          "{\"foods\": {\"a\": {\n    \"ponts\": 1,\n    \"grow\": \"<i>\"}}}"));
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "2 problems in your files");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Show");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "<b>&.json, line 2");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "*Did you mean “points”?");
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "\"grow\": \"<i>\"*");
  assert_all_named ();

  g_free (sp_test_write_file (fixture->folder, "<b>&.json", long_line));
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "…xxx*\"ponts\"*xxx…");

  g_free (sp_test_write_file (fixture->folder, "<b>&.json", "{}"));
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "All Mended");
  sp_test_press ("Escape");
  sp_test_wait_until (sp_test_count_windows () == 1);
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "*in your files"));
}

static char *
try_sample (Fixture *fixture)
{
  g_autofree char *source = sp_test_source_path ("tests/fuzz/sample.json");
  g_autofree char *text = sp_test_read_file (source);
  char *path = sp_test_write_file (sp_test_desktop_get_folder (), "sample.serpent.json", text);

  sp_mod_bar_try_mod (SP_MOD_BAR (fixture->bar), path);
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "* difficulty");
  return path;
}

static void
test_try_and_let_go (Fixture *fixture, gconstpointer name)
{
  g_autofree char *path = try_sample (fixture);

  assert_all_named ();
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "New food");
  sp_test_press ("Return");
  sp_test_wait_until (sp_test_count_windows () == 1);
  g_assert_cmpstr (fixture->signals->str, ==, "my-feast;");
  g_assert_nonnull (find_rules (fixture, "my-feast"));

  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Details");
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Let It Go");
  sp_test_wait_until (find_rules (fixture, "my-feast") == NULL);
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Trying*"));
  g_assert_false (g_file_test (fixture->folder, G_FILE_TEST_EXISTS));
}

static void
test_keep (Fixture *fixture, gconstpointer name)
{
  g_autofree char *own = sp_test_write_file (fixture->folder, "sample.json", "{}");
  g_autofree char *own_text = NULL;

  /* The second time, it is there already. */
  for (guint i = 0; i < 2; i++)
    {
      g_free (try_sample (fixture));
      g_string_truncate (fixture->signals, 0);
      sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Keep");
      sp_test_wait_until (fixture->signals->len > 0 && sp_test_count_windows () == 1);
      g_assert_cmpstr (fixture->signals->str, ==, "Kept in your files as “sample-2.json”;");
    }
  own_text = sp_test_read_file (own);
  g_assert_cmpstr (own_text, ==, "{}");
  g_assert_nonnull (find_rules (fixture, "my-feast"));
}

#define MY_LEVEL(map)                                                                              \
  "{\"challenges\": {\"my-level\": {\"board\": {\"map\": [\"" map                                  \
  "\"]}, \"goal\": {\"exit\": true}}}}"

static void
test_keep_same_id (Fixture *fixture, gconstpointer name)
{
  g_autofree char *gift = sp_test_write_file (sp_test_desktop_get_folder (),
                                              "my-level.serpent.json", MY_LEVEL ("..>.X"));
  const GPtrArray *challenges;
  guint widths = 0;

  g_free (sp_test_write_file (fixture->folder, "my-level.json", MY_LEVEL ("..>X")));
  sp_mod_bar_try_mod (SP_MOD_BAR (fixture->bar), gift);
  g_assert_cmpuint (find_rules (fixture, "my-level")->width, ==, 4);
  sp_test_a11y_press (ATSPI_ROLE_PUSH_BUTTON, "*Keep");
  sp_test_wait_until (fixture->signals->len > 0 && sp_test_count_windows () == 1);

  challenges = sp_catalog_get_challenges (sp_content_watcher_get_catalog (fixture->watcher));
  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];

      widths += g_str_has_prefix (rules->id, "my-level") ? rules->width : 0;
    }
  g_assert_cmpuint (widths, ==, 4 + 5);
}

static void
try_code (Fixture *fixture, const SpRules *rules)
{
  g_autofree char *code = sp_rules_to_share_code (rules);

  sp_mod_bar_try_code (SP_MOD_BAR (fixture->bar), code);
  sp_test_wait_until (sp_test_count_windows () == 2);
}

static void
test_code_is_named (Fixture *fixture, gconstpointer name)
{
  g_autoptr (SpRules) gift = sp_rules_copy (find_rules (fixture, "easy"));

  gift->width++;
  try_code (fixture, gift);
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "Trying “Easy”");
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "*.json*"));
}

/* Neither playing nor closing leaves a second Easy in the game. */
static void
test_known_code (Fixture *fixture, gconstpointer name)
{
  static const char *const keys[] = { "Escape", "Return" };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      try_code (fixture, find_rules (fixture, "easy"));
      sp_test_a11y_wait_for (ATSPI_ROLE_PUSH_BUTTON, "*Keep a Copy");
      sp_test_press (keys[i]);
      sp_test_wait_until (sp_test_count_windows () == 1);
      g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Trying*"));
    }
  g_assert_cmpstr (fixture->signals->str, ==, "easy;");
  g_assert_false (g_file_test (fixture->folder, G_FILE_TEST_EXISTS));
}

static void
test_not_a_mod (Fixture *fixture, gconstpointer name)
{
  g_autofree char *path =
      sp_test_write_file (sp_test_desktop_get_folder (), "photo.png", "\x89PNG");

  sp_mod_bar_try_mod (SP_MOD_BAR (fixture->bar), path);
  sp_test_a11y_wait_for (ATSPI_ROLE_LABEL, "There is nothing in this file*");
  g_assert_false (sp_test_a11y_has_state (ATSPI_ROLE_PUSH_BUTTON, "*Keep", ATSPI_STATE_SENSITIVE));
  sp_test_press ("Escape");
  sp_test_wait_until (sp_test_count_windows () == 1);
  g_assert_false (sp_test_a11y_exists (ATSPI_ROLE_LABEL, "Trying*"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  sp_test_desktop_start ();
  adw_init ();
  g_test_add ("/mods/problems", Fixture, "problems", set_up, test_problems, tear_down);
  g_test_add ("/mods/try-and-let-go", Fixture, "let-go", set_up, test_try_and_let_go, tear_down);
  g_test_add ("/mods/keep-same-id", Fixture, "same-id", set_up, test_keep_same_id, tear_down);
  g_test_add ("/mods/keep", Fixture, "keep", set_up, test_keep, tear_down);
  g_test_add ("/mods/code-is-named", Fixture, "code", set_up, test_code_is_named, tear_down);
  g_test_add ("/mods/known-code", Fixture, "known", set_up, test_known_code, tear_down);
  g_test_add ("/mods/not-a-mod", Fixture, "not-a-mod", set_up, test_not_a_mod, tear_down);
  return g_test_run ();
}
